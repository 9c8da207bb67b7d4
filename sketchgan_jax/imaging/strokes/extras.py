"""What only some faces have: glasses, beards, wrinkles, moles and scars."""

import cv2
import numpy as np

from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.filters import blur
from sketchgan_jax.imaging.parts import Line, at, axis, closed, ellipse, lower
from sketchgan_jax.imaging.sitter import Sitter
from sketchgan_jax.imaging.strokes.pen import Hand, Stroke, Strokes, drawn, runs, traced

# Somewhere below this `Sitter.beard_strength`, a beard is drawn as dots and dashes.
_STUBBLE = (0.14, 0.3)
_THICK = 0.42  # Above this one, it may be filled.
_CREASE = 0.006  # By this share a wrinkle is darker than the skin around it.


def glasses(sitter: Sitter, hand: Hand) -> Strokes:
    """Two rims, a bridge and the arms, each as one line. Dark lenses may be filled."""
    if not sitter.wears_glasses:
        return []
    eyes, weight = sitter.outlines.eyes.mean(1), max(hand.picks(0.2, 1.8), 1)
    rims = [_rim(sitter, eye, eyes.mean(0)[0]) for eye in eyes]
    if hand.does(0.45):
        squareness = hand.picks(0.4, 1)
        rims = [_rounded_box(rim.min(0), rim.max(0), squareness) for rim in rims]
    solid = sitter.wears_sunglasses and hand.does(0.6)
    strokes = [Stroke(closed(rim), weight, solid) for rim in rims]

    rise, oval = hand.picks(0, 0.015), sitter.outlines.oval
    hinges = [
        rim[(np.abs(rim[:, 1] - eye[1] + rise) - side * rim[:, 0]).argmin()]
        for rim, eye in zip(rims, eyes, strict=True)
        for side in (-1, 1)
    ]
    bridge = np.linspace(hinges[1], hinges[2], 3) - [[0, 0], [0, hand.picks(0, 0.008)], [0, 0]]
    temples = min(oval[:, 0].min(), hinges[0][0]), max(oval[:, 0].max(), hinges[3][0])
    arms = [
        np.array([end, [x, end[1] - 0.005]]) for end, x in zip(hinges[::3], temples, strict=True)
    ]
    return strokes + drawn([bridge, *arms * hand.does(0.85)], weight)


def beard(sitter: Sitter, hand: Hand) -> Strokes:
    """The whiskers as stubble or hatching, or a full beard outlined or filled too."""
    zone = sitter.mask("beard") > 0.5
    if not zone.any():
        return []
    # A beard grows on both sides, where a shadow lies on one.
    shift = round((2 * sitter.outlines.lips[:, 0].mean() - 1) * sitter.size)
    mirrored = np.where(zone, sitter.whiskers, 1)[:, ::-1]
    both = np.minimum(sitter.whiskers, np.roll(mirrored, shift, 1))
    whiskers = both > 0.5 * np.quantile(both[zone], 0.7)
    grown = blur((zone & whiskers).astype(np.float32), sitter.size / 100)
    region = frame.resize(grown, 128, 128) > 0.5
    strength, rng = sitter.beard_strength, hand.rng or np.random.default_rng(0)
    is_full = strength > hand.picks(*_STUBBLE)
    strokes = []
    if is_full and hand.does(0.4):
        if strength > _THICK and hand.does(0.5):  # Row by row, since the mouth is a hole in it.
            rows = np.stack(np.meshgrid(axis(128), axis(128)), -1)
            return drawn((run[1:-1] for row in rows for run in runs(row, region, 3)), 1.3)
        shaggy = hand.picks(0, 0.004)
        loops = [loop[::2] for loop in traced(region) if len(loop) > 24]
        strokes = drawn(loop + rng.normal(0, shaggy, loop.shape) for loop in loops)
        if hand.does(0.5):
            return strokes
    roots = (np.argwhere(region)[:, ::-1] + 0.5) / 128
    length = hand.picks(0.015, 0.05) if is_full else hand.picks(0.002, 0.016)
    count = int(
        len(roots) * (hand.picks(0.15, 0.7) * strength if is_full else hand.picks(0.03, 0.09))
    )
    roots = roots[rng.permutation(len(roots))[:count]]
    fan = (roots[:, 0] - sitter.outlines.lips[:, 0].mean()) * hand.picks(-2, 2)
    slant = fan + rng.normal(0, hand.picks(0.05, 0.3), count)
    reach = np.column_stack([np.sin(slant), np.cos(slant)]) * length / 2
    return strokes + drawn(np.stack([roots - reach, roots + reach], 1), hand.picks(0.6, 1))


def wrinkles(sitter: Sitter, hand: Hand) -> Strokes:
    """The lines that people draw for age, each moved onto a crease of the photo, if it has one."""
    size, outlines = sitter.size, sitter.outlines
    light = np.log(sitter.light + 0.05)
    creases = frame.resize(blur(light, size / 60) - blur(light, size / 256), 256, 256)
    bare = blur(sitter.part("face"), size / 100) > 0.8
    creases = np.clip(creases, -0.08, 0.08) * frame.resize(bare.astype(np.float32), 256, 256)
    least, lines = _CREASE * hand.picks(0.5, 1.2), []

    def settle(line: Line, reach: list[float], most: int = 1) -> None:
        """Keeps the darkest places of a line that slides as far as `reach`."""
        places = line + np.linspace(0, 1, 24)[:, None, None] * reach
        depth = at(creases, places).mean(1)
        for _ in range(most):
            if depth[best := depth.argmax()] > least:
                lines.extend(runs(places[best], bare, 3))
            depth[max(best - 3, 0) : best + 4] = -1

    brows, centre = outlines.brows, outlines.lips[:, 0].mean()
    top = np.array(
        [[x, brow[:, 1].min() - 0.02] for x, brow in zip(brows[..., 0].mean(1), brows, strict=True)]
    )
    span = hand.picks(0, 0.2)
    settle(
        _bowed(top[0] + span * (top[0] - top[1]), top[1] + span * (top[1] - top[0]), [0, -0.01]),
        [0, -0.11],
        3,
    )
    corners = outlines.lips[[0, len(outlines.lips) // 2]]
    bags, feet, folds, jowls = (hand.does(chance) for chance in (0.7, 0.6, 0.85, 0.4))
    for eye, wing, corner in zip(outlines.eyes, outlines.nose_base[[0, -1]], corners, strict=True):
        out = np.sign(corner[0] - centre)
        if bags:
            lid = lower(eye) + np.array([0, 0.012])
            settle(_bowed(lid[1], lid[-2], [0, 0.012]), [0, 0.025])
        if folds:
            fold = _bowed(wing, corner + np.array([out * 0.012, 0.01]), [out * 0.012, -0.008])
            settle(fold, [out * 0.03, 0])
        if jowls:
            jowl = corner + np.array([[0, 0.015], [out * 0.005, 0.08]])
            settle(_bowed(jowl[0], jowl[1], [out * 0.004, 0]), [out * 0.04, 0])
    if feet and len(lines) > 3:  # Too fine to be found, they come with the other lines.
        for eye, out in zip(outlines.eyes, (-1, 1), strict=True):
            tail = eye[(out * eye[:, 0]).argmax()]
            for slope in (-0.35, 0.1, 0.55):
                lines += runs(tail + np.outer(np.linspace(0.02, 0.055, 5), [out, slope]), bare, 3)
    return drawn(lines, hand.picks(0.55, 1))


def marks(sitter: Sitter) -> Strokes:
    """A dot for a mole and a line for a scar."""
    return [Stroke(closed(mark), filled=len(mark) > 2) for mark in sitter.marks]


def _rim(sitter: Sitter, eye: np.ndarray, nose: float) -> Line:
    """Around the glasses' mask on this eye's side, or the usual rim where the mask has none."""
    x = axis(128)
    side = (np.sign(eye[0] - nose) * (x - nose) > 0.018) & (np.abs(x - eye[0]) < 0.125)
    lens = ((frame.resize(sitter.part("glasses"), 128, 128) > 0.4) & side).astype(np.uint8)
    lens = cv2.morphologyEx(
        lens, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
    )
    if lens.mean() < 0.008:
        inner = min(0.085, 0.8 * abs(eye[0] - nose))
        return _rounded_box(eye - [inner, 0.04], eye + np.array([inner, 0.06]), 0.6)
    cv2.fillConvexPoly(lens, cv2.convexHull(cv2.findNonZero(lens)), 1)
    return max(traced(lens > 0), key=len)


def _rounded_box(low: np.ndarray, high: np.ndarray, power: float) -> Line:
    """An ellipse at a `power` of 1, and ever more a box below it."""
    ring = ellipse(np.zeros(2), 1, 40)
    return (low + high) / 2 + np.sign(ring) * np.abs(ring) ** power * (high - low) / 2


def _bowed(start: np.ndarray, end: np.ndarray, bow: list[float]) -> Line:
    return np.linspace(start, end, 16) + np.outer(np.sin(np.linspace(0, np.pi, 16)), bow)
