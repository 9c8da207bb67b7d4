"""Eyes, brows, nose and mouth, as people draw them."""

import numpy as np

from sketchgan_jax.imaging.parts import (
    SHUT,
    Line,
    Outlines,
    closed,
    ellipse,
    gap,
    lower,
    middle,
    openness,
    upper,
)
from sketchgan_jax.imaging.sitter import IRIS, Sitter
from sketchgan_jax.imaging.strokes.pen import Hand, Stroke, Strokes, drawn

_NARROW = 0.25  # Eyes with less `openness` are not drawn taller than they are.
_SMILE = 0.87  # The least width of smiling lips, in distances between the eyes.
_OPEN = 0.012  # The gap between the lips of an open mouth, in frame widths.


def features(sitter: Sitter, outlines: Outlines, hand: Hand) -> dict[str, Strokes]:
    """The strokes of each feature, along `outlines`: the sitter's own, or exaggerated ones."""
    return {
        "eyes": [] if sitter.wears_sunglasses else _eyes(sitter, outlines, hand),
        "brows": _brows(outlines, hand) * hand.does(0.93),
        "nose": _nose(outlines, hand),
        "mouth": _mouth(sitter, outlines, hand),
    }


def smiley(sitter: Sitter, hand: Hand) -> dict[str, Strokes]:
    """A ring with two dots and a curve, and perhaps brows and a nose, in no face's proportions."""
    outlines = sitter.outlines
    growth = np.array([hand.picks(0.95, 1.8), hand.picks(0.95, 1.45)])
    centre = outlines.oval.mean(0) - [hand.picks(-0.04, 0.04), hand.picks(-0.02, 0.07)]
    head = ellipse(centre, np.ptp(outlines.oval, axis=0) / 2 * growth, int(hand.picks(10, 40)))
    groups = {
        "outline": [Stroke(closed(head))] * hand.does(0.85),
        "eyes": _eyes(sitter, outlines, hand) if _is_shut(sitter) else _dots(outlines, hand),
        "brows": drawn(map(middle, outlines.brows)) * hand.does(0.2),
        "nose": drawn([outlines.nose_base[2:-2], outlines.nose_sides[0]])[: int(hand.picks(0, 3))],
        "mouth": [_curve(outlines, hand)],
    }
    length, pivot = 2 ** hand.picks(-0.4, 0.9), outlines.anchors.mean(0)
    stretch = length ** np.array([-0.65, 0.35])  # The eyes and mouth still fit the frame best so.
    return {
        name: [stroke._replace(line=pivot + (stroke.line - pivot) * stretch) for stroke in strokes]
        for name, strokes in groups.items()
    }


def exaggerate(outlines: Outlines, rng: np.random.Generator, amount: float = 1) -> Outlines:
    """Parts change size and slip; eyes and lips are drawn too large, and brows too high."""

    def scaled(part: np.ndarray, factors: np.ndarray) -> np.ndarray:
        centre = part.mean(-2, keepdims=True)
        return centre + (part - centre) * factors**amount

    def slip() -> np.ndarray:
        return amount * rng.normal(0, 0.004, 2)

    size, lips = rng.uniform([0.85, 0.9], [1.15, 1.15]), outlines.lips.copy()
    is_upper = np.arange(len(lips)) <= len(lips) // 2
    for side, edge in ((is_upper, upper(outlines.mouth)), (~is_upper, lower(outlines.mouth))):
        heights = np.interp(lips[side, 0], *edge.T)
        lips[side, 1] = heights + (lips[side, 1] - heights) * rng.uniform(0.9, 1.9) ** amount
    centre = outlines.mouth.mean(0)
    eyes = rng.uniform(0.95, 1.3) * np.array([1, rng.uniform(1, 1.4)])
    if openness(outlines.eyes) < _NARROW:
        eyes[1] = eyes[0]
    lift = amount * np.array([0, max(rng.uniform(-0.06, 0.05), 0)])
    return outlines._replace(
        eyes=scaled(outlines.eyes, eyes),
        brows=scaled(outlines.brows, rng.uniform(0.85, 1.1, 2)) + slip() - lift,
        nose_base=scaled(outlines.nose_base, rng.uniform(0.7, 1.15, 2)) + slip(),
        lips=centre + (lips - centre) * size**amount,
        mouth=scaled(outlines.mouth, size),
    )


def _dots(outlines: Outlines, hand: Hand) -> Strokes:
    centres = outlines.eyes.mean(1)
    if hand.does(0.2):
        reach = np.array([hand.picks(-0.01, 0.01), hand.picks(0.008, 0.045)])
        return drawn(np.stack([centres - reach, centres + reach], 1))
    radii, solid = hand.picks(0.05, 0.25) ** 2 * np.array([1, hand.picks(0.7, 1.7)]), hand.does(0.3)
    eyes = [Stroke(closed(ellipse(eye, radii * hand.picks(0.7, 1.2))), 1, solid) for eye in centres]
    return eyes + drawn(closed(ellipse(eye, 0.004)) for eye in centres) * hand.does(0.25)


def _curve(outlines: Outlines, hand: Hand) -> Stroke:
    """A mouth as one line, which bends far more than the lips do if they smile."""
    gapes = gap(outlines.mouth) > _OPEN and hand.does(0.3)
    line = closed(outlines.mouth) if gapes else lower(outlines.mouth)
    smiles = np.ptp(outlines.lips[:, 0]) > _SMILE * np.ptp(outlines.anchors[:2, 0])
    depth = np.ptp(line[:, 1]) + 1e-3
    wanted = hand.picks(0.04, 0.15) if smiles else min(depth * hand.picks(1, 3), depth + 0.03)
    growth = np.array([hand.picks(0.9, 1.9), max(wanted / depth, 1)])
    line = outlines.lips.mean(0) + (line - line.mean(0)) * growth
    return Stroke(line, filled=gapes and hand.does(0.3))


def _is_shut(sitter: Sitter) -> bool:
    return openness(sitter.outlines.eyes) < SHUT


def _eyes(sitter: Sitter, outlines: Outlines, hand: Hand) -> Strokes:
    if _is_shut(sitter):
        sag = hand.picks(0, 0.016) * np.outer(np.sin(np.linspace(0, np.pi, 9)), [0, 1])
        return drawn(lower(eye) + sag - sag.mean(0) for eye in outlines.eyes)
    strokes = []
    lower_lid, iris, pupil, crease, solid = (hand.does(p) for p in (0.88, 0.8, 0.4, 0.25, 0.35))
    lashes = hand.picks(0.01, 0.022) * hand.does(0.3 * sitter.traits.made_up)
    for eye, out in zip(outlines.eyes, (-1, 1), strict=True):
        if lashes:
            lid = upper(eye)
            outward = (out * lid[:, 0]).argsort()
            roots = lid[outward[[-1, -3, -4]]]
            tips = roots + lashes * np.array([[out, -0.4], [0.7 * out, -0.7], [0.4 * out, -0.9]])
            strokes += drawn(np.stack([roots, tips], 1))
        width, height = np.ptp(eye, axis=0)
        centre = eye.mean(0) + sitter.gaze * [width, 0]
        radii = np.minimum([IRIS * width, 0.48 * height], 0.021)
        strokes.append(Stroke(closed(eye) if lower_lid else upper(eye)))
        strokes += [Stroke(closed(ellipse(centre, radii, 10)), filled=solid)] * iris
        strokes += [Stroke(closed(ellipse(centre, radii * 0.4, 6)), filled=True)] * pupil
        strokes += [Stroke(upper(eye) - [0, 0.012])] * crease
    return strokes


def _brows(outlines: Outlines, hand: Hand) -> Strokes:
    if not hand.does(0.55):
        return drawn(map(middle, outlines.brows), hand.picks(0.9, 1.8))
    solid = hand.does(0.35)
    return [Stroke(closed(brow), filled=solid) for brow in outlines.brows]


def _nose(outlines: Outlines, hand: Hand) -> Strokes:
    wings = 0 if hand.does(0.75) else 2
    sides = [side[int(hand.picks(0, 2.5)) :] for side in outlines.nose_sides if hand.does(0.55)]
    return drawn([outlines.nose_base[wings : len(outlines.nose_base) - wings], *sides])


def _mouth(sitter: Sitter, outlines: Outlines, hand: Hand) -> Strokes:
    is_open = gap(sitter.outlines.mouth) > _OPEN
    solid = is_open and hand.does(0.55 if sitter.shows_hollow else 0.02)
    lines: list[Line] = []
    if hand.does(0.55 if solid else 0.85):
        lines.append(closed(outlines.lips))
    elif hand.does(0.6) and not solid:
        lines.append(lower(outlines.lips)[2:-2])
    opening = closed(outlines.mouth) if is_open else middle(outlines.mouth)
    return [Stroke(opening, filled=solid), *drawn(lines)]
