"""Things in a smiley's hasty hand, which are no faces: as cakes, boats, flowers and clocks are."""

import numpy as np
from numpy.random import Generator

from sketchgan_jax.imaging.pages.marks import Stroke, arc, box, heading, spot, wobbled


def doodle(rng: Generator) -> list[Stroke]:
    """A shape about two units across, with others that grow from it or lie in it."""
    pick, body = rng.uniform, _shape(rng, rng.uniform(0.5, 1), rng.uniform(0.25, 1))
    strokes = [body]
    for _ in range(rng.choice([0, 1, 1, 2])):
        strokes += _limbs(rng, body)
    if rng.random() < 0.25:  # A hub, and its spokes or hands.
        hub = spot(rng, 0.12)
        strokes += [hub + ring(rng, pick(0.1, 0.4), pick(0.1, 0.4), 9)] * (rng.random() < 0.5)
        ends = hub + (rng.choice(body, rng.choice([0, 2, 2, 4, 7])) - hub) * rng.choice([0.6, 1])
        strokes += [np.array([hub, end]) for end in ends]
    elif rng.random() < 0.3:  # Crumbs.
        size = 0.02 * 8 ** rng.random()
        places = [rng.choice(body) * pick(0.1, 0.8) for _ in range(rng.integers(1, 9))]
        strokes += [at + size * ring(rng, pick(0.5, 1.5), pick(0.5, 1.5), 6) for at in places]
    turn = rng.choice([1, 1, -1, heading(rng)]) * np.exp(1j * rng.normal(0, 0.1))
    return [turn * wobbled(stroke, rng, 0.025) for stroke in strokes]


def ring(rng: Generator, width: float, height: float, points: int) -> Stroke:
    """An ellipse that is lumpy, and falls short of its start or runs past it."""
    start = rng.random()
    circle = arc(1, 1, start, start + rng.uniform(0.92, 1.15), points)
    circle *= 1 + (spot(rng, 0.07) * circle**2 + spot(rng, 0.05) * circle**3).real
    circle *= 1 + rng.normal(0, 0.05) * np.linspace(-1, 1, points)
    return width * circle.real + 1j * height * circle.imag


def _shape(rng: Generator, width: float, height: float) -> Stroke:
    """A ring, a cloud, a box or a bowl."""
    kind = rng.choice(["ring", "cloud", "box", "bowl"], p=[0.35, 0.15, 0.25, 0.25])
    if kind == "ring":
        return ring(rng, width, height, 25)
    if kind == "cloud":
        puffs = np.abs(np.sin(np.linspace(0, np.pi * rng.integers(4, 11), 61)))
        return ring(rng, width, height, 61) * (1 - rng.uniform(0.1, 0.5) * (1 - puffs))
    if kind == "box":
        corners = box(width, height) + [spot(rng, 0.1 * min(width, height)) for _ in range(5)]
        return np.linspace(corners[:-1], corners[1:], 5).T.ravel()
    bowl = arc(width, 1.5 * height, 0, 0.5, 13)
    return np.append(bowl, np.linspace(-width, width, 9)) - 0.6j * height


def _limbs(rng: Generator, body: Stroke) -> list[Stroke]:
    """Sticks, a stalk or wheels above or below a body, perhaps with a shape on each."""
    pick, way = rng.uniform, rng.choice([-1j, -1j, 1j])
    edge = body[(body / way).real > 0.5 * (body / way).real.max()]
    count, long = rng.choice([1, 2, 2, 3, 5]), pick(0.2, 1.1) * (rng.random() < 0.8)
    places = rng.normal(0, 0.12) + (np.arange(count) - (count - 1) / 2) * pick(0.3, 1.2) / count
    roots = places + 1j * np.interp(places, *np.array([edge.real, edge.imag])[:, edge.argsort()])
    tips = roots + long * way * (1 + np.array([spot(rng, 0.08) for _ in roots]))
    strokes = [*np.column_stack([roots, tips]), *[tips] * (rng.random() < 0.4)]
    if not long or rng.random() < 0.35:
        size = pick(0.1, 0.6) / count**0.7
        strokes += [tip + 0.7 * size * way + _shape(rng, size, size) for tip in tips]
    return strokes
