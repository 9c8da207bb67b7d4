"""Faces drawn in seconds: a ring, two marks and a smile, each only roughly in its place.

Lengths are as in cartoons.py. The ranges follow what players of Quick, Draw! draw.
"""

import numpy as np
from numpy.random import Generator

from sketchgan_jax.imaging.pages.cartoons import Cartoon, Pen
from sketchgan_jax.imaging.pages.doodles import ring
from sketchgan_jax.imaging.pages.marks import Stroke, arc, scribble, spot


def smiley(rng: Generator) -> Cartoon:
    """A random face."""
    drop = 1.2 * 5.5 ** rng.beta(2, 2)
    pen = Pen(rng, drop, rng.uniform(0, 0.1))
    eyes = np.array([-1, 1]) + 1j * rng.normal(0, 0.13, 2)
    mouth = 1j * drop + rng.normal(0, 0.15 * drop)
    features = [*_eyes(pen, eyes, drop), _mouth(pen, mouth)]
    if rng.random() < 0.3:
        _nose(pen, mouth * rng.uniform(0.35, 0.6), drop)
    _head(pen, np.concatenate(features))
    return Cartoon(pen.ink, pen.person, pen.pixels(np.append(eyes, mouth)))


def _eyes(pen: Pen, eyes: Stroke, drop: float) -> list[Stroke]:
    rng, pick, drawn = pen.rng, pen.rng.uniform, []
    kind = rng.choice(["stroke", "ring", "dot", "arch"], p=[0.38, 0.32, 0.23, 0.07])
    width, slant, has_pupil = pick(0.15, 0.8), rng.normal(0, 0.15), rng.random() < 0.25
    height = drop * pick(0.06, 0.5) if kind == "stroke" else width * 0.7 * 4 ** rng.random() ** 1.5
    for eye in eyes:
        w, h = width * pick(0.8, 1.2), min(height * pick(0.75, 1.25), 0.55 * drop)
        if kind == "stroke":
            mark = np.array([-1j * h, rng.normal(0, 0.06 * h), 1j * h])
        elif kind == "ring":
            mark = ring(rng, w, h, int(rng.choice([6, 8, 13])))
        elif kind == "dot":
            mark = 0.25 * w * scribble(rng)[0]
        else:
            mark = arc(w, 0.5 * h, 0.5, 1, int(rng.choice([2, 3, 7]))) + 0.2j * h
        drawn.append(eye + mark * np.exp(1j * (slant + rng.normal(0, 0.12))))
        if kind == "ring" and has_pupil:
            pen.blot(eye + spot(rng, 0.2 * w) + w * pick(0.1, 0.5) * arc(1, 1, points=7))
    pen.line(*drawn)
    return drawn


def _mouth(pen: Pen, at: complex) -> Stroke:
    """From a frown to a U whose corners reach the eyes; lopsided, and at times open."""
    rng, pick, drop = pen.rng, pen.rng.uniform, at.imag
    width = max(drop * pick(0.3, 1.3), 0.6)
    depth = min(width * (pick(0.2, 1.4) if rng.random() < 0.85 else pick(-0.5, 0.2)), 0.9 * drop)
    across = np.sin(np.linspace(-0.5, 0.5, 13) * np.pi)
    bow = (1 - np.abs(across) ** pick(1.2, 3)) ** pick(0.5, 1)
    line = width * (across + rng.normal(0, 0.15) * bow) + 1j * depth * (bow - 0.65)
    line = line[rng.integers(3) : len(line) - rng.integers(3)]
    if rng.random() < 0.2:
        lip = np.linspace(line[-1], line[0], 7) + 1j * depth * pick(-0.1, 0.5) * bow[::2]
        line = np.concatenate([line, lip])
    line = at + line * np.exp(1j * rng.normal(0, 0.15))
    pen.line(line)
    return line


def _nose(pen: Pen, at: complex, drop: float) -> None:
    rng, size = pen.rng, drop * pen.rng.uniform(0.03, 0.2)
    hook = np.array([-1j, rng.normal(0, 0.6) + 0.7j, rng.normal(0, 0.6) + 0.8j])
    pen.line(at + size * (hook if rng.random() < 0.7 else ring(rng, 0.7, 0.7, 8)))


def _head(pen: Pen, features: Stroke) -> None:
    """An outline that may touch the features or leave them far inside, and a few marks on it."""
    rng, pick = pen.rng, pen.rng.uniform
    xs, ys = features.real, features.imag
    wide, tall = (np.ptp(side) / 2 * (1.15 + 1.4 * rng.random() ** 1.5) for side in (xs, ys))
    wide, tall = max(wide, 0.55 * tall), max(tall, 0.65 * wide)
    centre = complex(xs.min() + xs.max(), ys.min() + ys.max()) / 2 + spot(rng, 0.1 * tall)
    outline = ring(rng, wide, tall, int(rng.choice([10, 25, 25])))
    pen.cover(centre + outline)
    if rng.random() < 0.17:
        return
    pen.line(centre + outline)
    if rng.random() < 0.15:
        ear = arc(wide * pick(0.15, 0.5), tall * pick(0.15, 0.35), -0.3, 0.3, 7) + wide
        pen.line(centre + ear, centre - ear.conj() + spot(rng, 0.1 * tall))
    if rng.random() < 0.2:
        for root in rng.choice(outline[outline.imag < -0.3 * tall], rng.integers(2, 9)):
            pen.line(centre + root * (1 + pick(0.1, 0.6) * (np.linspace(0, 1, 3) + spot(rng, 0.3))))
