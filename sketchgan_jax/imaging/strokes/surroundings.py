"""What surrounds the features: the face's outline, ears, hair, neck and clothes."""

import functools

import cv2
import numpy as np

from sketchgan_jax.imaging import filters, frame
from sketchgan_jax.imaging.io import to_bytes
from sketchgan_jax.imaging.parts import Line, Mask, at, axis, ellipse, fill, fixed_point, ramp
from sketchgan_jax.imaging.sitter import Sitter
from sketchgan_jax.imaging.strokes.pen import Hand, Strokes, drawn, runs, traced

_TRACED = 256  # Borders are traced at this size.


def surroundings(sitter: Sitter, hand: Hand) -> dict[str, Strokes]:
    """The strokes of the outline, ears, hair and body, and of the photo's longer edges."""
    y, chin = axis(sitter.size)[:, None], sitter.outlines.oval[:, 1].max()
    above = np.broadcast_to(y < chin + hand.picks(-0.05, 0.1), sitter.light.shape)
    borders = dict(_borders(sitter))
    borders["edges"] = _edges(sitter, hand) if hand.does(0.55) else []
    if not hand.does(0.7):
        for name in ("hair", "body", "edges"):
            borders[name] = [run for line in borders[name] for run in runs(line, above)]
    return {name: drawn(lines) for name, lines in borders.items()}


def strands(sitter: Sitter, rng: np.random.Generator, count: int, steps: float) -> list[Line]:
    """Lines that follow the grain of the hair: `count` of them on a full head of it."""
    size, hair = sitter.size, sitter.mask("hair") > 0.5
    roots = np.argwhere(hair)[:, ::-1]
    count = int(count * min(hair.mean() / 0.15, 1))
    if not count or sitter.is_bald:
        return []
    grain = _grain(sitter)
    path = [(rng.choice(roots, count) + 0.5) / size]
    heading = np.exp(2j * np.pi * rng.random(count))
    for _ in range(int(steps)):
        along = at(grain, path[-1])
        heading = along * np.sign((along * heading.conj()).real)
        ahead = path[-1] + 0.018 * np.column_stack([heading.real, heading.imag])
        path.append(np.where(at(hair, ahead)[:, None], ahead, path[-1]))
    return list(np.stack(path, 1))


def filled_hair(sitter: Sitter, hand: Hand) -> Mask | float:
    """The hair, or only the fringe, as some people black it in, mostly when it is dark."""
    hair = sitter.mask("hair")
    is_dark = np.average(sitter.light, weights=hair + 1e-9) < 0.25
    if sitter.is_bald or not hand.does(0.16 if is_dark else 0.03):
        return 0.0
    if hand.does(0.35):
        forehead = sitter.outlines.brows.mean((0, 1)) - [0, 0.1]
        hair = hair * fill(
            sitter.size, ellipse(forehead, hand.picks(1, 1.4) * np.array([0.22, 0.17]))
        )
    return ramp(filters.blur(hair, sitter.size / 128), 0.4, 0.6)


@functools.lru_cache(1)
def _borders(sitter: Sitter) -> dict[str, list[Line]]:
    """From the face outward, the border that each part adds to those before it."""
    on_face = ramp(filters.blur(sitter.face, sitter.size / 128), 0.1, 0.5)
    head = sitter.part("face") + sitter.part("glasses") * on_face
    scalp = sitter.part("hair") * sitter.is_bald
    layers = [
        ("outline", head + scalp),
        ("ears", sitter.part("ears")),
        ("hair", sitter.part("hat")),
        ("hair", sitter.part("hair") - scalp + sitter.part("glasses") * (1 - on_face) * 0.5),
        ("body", sitter.part("neck")),
        ("body", sitter.part("clothes")),
    ]
    known = frame.resize(sitter.known * np.ones_like(head), _TRACED, _TRACED) > 0.5
    free = cv2.erode(known.astype(np.uint8), np.ones((5, 5), np.uint8), borderValue=0) > 0
    borders: dict[str, list[Line]] = {name: [] for name, _ in layers}
    covered = np.zeros_like(head)
    for name, layer in layers:
        covered += layer
        if layer.max() > 0.5:
            region = frame.resize(filters.blur(covered, sitter.size / 110), _TRACED, _TRACED) > 0.5
            loops = [loop for loop in traced(region, 7) if len(loop) > _TRACED // 4]
            borders[name] += [run for loop in loops for run in runs(loop, free, _TRACED // 24)]
            free &= cv2.dilate(region.astype(np.uint8), np.ones((3, 3), np.uint8)) == 0
    return borders


def _edges(sitter: Sitter, hand: Hand) -> list[Line]:
    """The photo's longer edges inside hair, hat and clothes, and now and then on the skin."""
    size, outlines, low = sitter.size, sitter.outlines, hand.picks(15, 55)
    smooth = to_bytes(filters.blur(sitter.light, size / 110))
    edges = cv2.Canny(smooth, low, 2.2 * low, L2gradient=True) > 0
    names = ["hat", "clothes"] + ["hair"] * (not sitter.is_bald)
    allowed = filters.blur(sitter.part(*names) * sitter.known, size / 64) > 0.9
    if hand.does(0.25):
        taken = np.zeros((size, size), np.uint8)
        loops = [*outlines.eyes, *outlines.brows, outlines.lips, outlines.nose_base]
        lines = [fixed_point(loop, size) for loop in loops]
        cv2.polylines(taken, lines, True, 1, max(size // 22, 1), shift=4)
        allowed |= (filters.blur(sitter.part("face"), size / 64) > 0.9) & (taken == 0)
    shortest = size * hand.picks(0.15, 0.4)
    return [line for line in traced(edges & allowed) if len(line) > shortest]


@functools.lru_cache(1)
def _grain(sitter: Sitter) -> np.ndarray:
    """The direction of the photo's lines at each pixel, as a complex number."""
    dx, dy = filters.gradient(np.sqrt(sitter.light))
    across = [filters.blur(part, sitter.size / 36) for part in (dx * dx - dy * dy, 2 * dx * dy)]
    angle = np.arctan2(-across[1], -across[0]) / 2
    return np.cos(angle) + 1j * np.sin(angle)
