"""Drawings made of pen strokes, traced from a photo and its parts.

A stroke is a line [points, 2] in fractions of the frame. Tracing with no random generator gives
the plain contour drawing; with one, each choice that a person makes is made at random.
"""

import cv2
import numpy as np

from sketchgan_jax.imaging import filters
from sketchgan_jax.imaging.io import to_bytes
from sketchgan_jax.imaging.parts import MASKS, Outlines, ellipse, fixed_point

Strokes = list[np.ndarray]

PEN = 1 / 160  # The standard pen's width, as a fraction of the frame.
_CANVAS = 512
_PERSON, _FACE, _HAIR = (MASKS.index(name) for name in ("person", "face", "hair"))


class _Hand:
    """Makes a drawer's choices: the usual one, or a random one when given a generator."""

    def __init__(self, rng: np.random.Generator | None) -> None:
        self.rng = rng

    def does(self, chance: float) -> bool:
        return chance > 0.5 if self.rng is None else self.rng.random() < chance

    def picks(self, low: float, high: float) -> float:
        return (low + high) / 2 if self.rng is None else self.rng.uniform(low, high)


def contour(photo: np.ndarray, outlines: Outlines, masks: np.ndarray, size: int = 0) -> np.ndarray:
    """Eyes, brows, nose, lips, jaw, silhouette and a few hair edges, with the standard pen."""
    hand = _Hand(None)
    strokes = _features(outlines, hand) + _surroundings(photo, outlines, masks, hand)
    return to_bytes(1 - ink(strokes, size or len(photo), PEN))


def freehand(
    photo: np.ndarray, outlines: Outlines, masks: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """As people draw: wobbly, with parts missing or out of proportion, down to a smiley."""
    hand = _Hand(rng)
    if hand.does(0.1):
        strokes = _smiley(outlines, hand)
    else:
        strokes = _features(_exaggerate(outlines, rng), hand)
        strokes += _surroundings(photo, outlines, masks, hand)
        if hand.does(0.45):
            strokes += _strands(photo, masks, rng, int(hand.picks(3, 9) ** 2), hand.picks(3, 14))
        if hand.does(0.25):
            strokes = _sketchy(strokes, hand.picks(0.001, 0.005), rng)
    shake = hand.picks(0, 0.0035)
    strokes = [_wobble(stroke, shake, rng) for stroke in strokes if hand.does(0.97)]
    return to_bytes(1 - ink(strokes, len(photo), PEN * hand.picks(0.7, 1.5)))


def pencil(
    photo: np.ndarray, outlines: Outlines, masks: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """An artist's pencil sketch: light lines, shading that ignores skin tone, hatched hair."""
    hand, size = _Hand(rng), len(photo)
    person, face, hair = masks[..., _PERSON], masks[..., _FACE], masks[..., _HAIR]
    light = filters.grey(photo) + 0.05
    around = filters.blur(light * person, size * hand.picks(0.01, 0.03)) + 1e-3
    around /= filters.blur(person, size * 0.02) + 1e-3
    detail = np.clip((1 - light / around - hand.picks(0, 0.08)) * hand.picks(0.2, 1.5), 0, 0.85)
    detail *= 1 - face * hand.picks(0, 0.8)
    darkness = np.clip(1 - light / np.average(light, weights=face + 1e-6), 0, 1)
    tone = darkness * (hand.picks(0, 0.3) + hair * hand.picks(0, 0.9))
    tone *= 1 + 0.12 * rng.standard_normal(tone.shape, np.float32)
    strands = _strands(photo, masks, rng, int(hand.picks(7, 20) ** 2), hand.picks(5, 12))
    hatching = ink(strands, size, PEN * hand.picks(0.6, 1.3)) * hand.picks(0.4, 0.9)
    lines = _features(_exaggerate(outlines, rng, 0.7), hand)
    lines += _surroundings(photo, outlines, masks, hand)
    if hand.does(0.3):
        lines = _sketchy(lines, hand.picks(0.001, 0.003), rng)
    paper = 1 - ink(lines, size, PEN * hand.picks(0.5, 1.1)) * hand.picks(0.2, 0.8)
    for layer in (detail, tone, hatching * (0.45 + 0.55 * darkness)):
        paper *= 1 - np.clip(layer, 0, 1) * person
    darkest = np.quantile(1 - paper, 1 - 0.03 * np.mean(paper < 0.95))
    return to_bytes(1 - (1 - paper) / max(darkest, 0.3))  # As cleaning a real drawing does.


def ink(strokes: Strokes, size: int, pen: float) -> np.ndarray:
    """How much of each pixel the strokes cover."""
    canvas = np.zeros((_CANVAS, _CANVAS), np.uint8)
    lines = [fixed_point(stroke, _CANVAS) for stroke in strokes]
    cv2.polylines(canvas, lines, False, 255, 2, cv2.LINE_8, 4)  # Three pixels wide.
    cover = cv2.resize(canvas, (size, size), interpolation=cv2.INTER_AREA).astype(np.float32)
    return np.minimum(cover / 255 * (pen * _CANVAS / 3), 1)


def _closed(loop: np.ndarray) -> np.ndarray:
    return np.vstack([loop, loop[:1]])


def _upper(loop: np.ndarray) -> np.ndarray:
    return loop[: len(loop) // 2 + 1]


def _middle(loop: np.ndarray) -> np.ndarray:
    return (_upper(loop) + _upper(_closed(loop)[::-1])) / 2


def _features(outlines: Outlines, hand: _Hand) -> Strokes:
    strokes = []
    lower_lid, iris, pupil, crease = (hand.does(p) for p in (0.88, 0.75, 0.4, 0.25))
    for eye in outlines.eyes:
        strokes.append(_closed(eye) if lower_lid else _upper(eye))
        radius = np.minimum(np.ptp(eye, axis=0) * [0.2, 0.48], 0.02)
        strokes += [_closed(ellipse(eye.mean(0), radius, 8))] * iris
        strokes += [_closed(ellipse(eye.mean(0), radius * 0.45, 6))] * pupil
        strokes += [_upper(eye) - [0, 0.012]] * crease
    if hand.does(0.93):
        outlined, filled = hand.does(0.55), hand.does(0.3)
        for brow in outlines.brows:
            strokes += [_closed(brow)] * outlined + [_middle(brow)] * (filled or not outlined)
    wings = 0 if hand.does(0.75) else 2
    strokes.append(outlines.nose_base[wings : len(outlines.nose_base) - wings])
    strokes += [side[int(hand.picks(0, 2.5)) :] for side in outlines.nose_sides if hand.does(0.55)]
    if hand.does(0.85):
        strokes.append(_closed(outlines.lips))
    elif hand.does(0.6):
        strokes.append(_upper(outlines.lips[::-1])[2:-3])
    return [*strokes, (_closed if _is_open(outlines.mouth) else _middle)(outlines.mouth)]


def _is_open(mouth: np.ndarray) -> bool:
    return bool(np.abs(_upper(mouth) - _middle(mouth)).max() > 0.006)


def _smiley(outlines: Outlines, hand: _Hand) -> Strokes:
    centre = outlines.oval.mean(0)
    growth = np.array([hand.picks(1, 1.7), hand.picks(1, 1.45)])
    head = ellipse(
        centre - [0, hand.picks(0, 0.07)], np.ptp(outlines.oval, axis=0) / 2 * growth, 32
    )
    radii = hand.picks(0.05, 0.21) ** 2 * np.array([1, hand.picks(0.7, 1.7)])
    strokes = [_closed(ellipse(eye.mean(0), radii)) for eye in outlines.eyes]
    strokes += [_closed(ellipse(eye.mean(0), 0.004)) for eye in outlines.eyes] * hand.does(0.25)
    strokes += [_middle(brow) for brow in outlines.brows] * hand.does(0.2)
    mouth = _upper(outlines.mouth[::-1])
    if _is_open(outlines.mouth) and hand.does(0.3):
        mouth = _closed(outlines.mouth)
    growth = np.array([hand.picks(1, 1.9), hand.picks(1, 3.5)])
    strokes.append(outlines.lips.mean(0) + (mouth - mouth.mean(0)) * growth)
    strokes += [_closed(head)] * hand.does(0.85)
    nose = [outlines.nose_base[2:-2], outlines.nose_sides[0]]
    return strokes + nose[: int(hand.picks(0, 3))]


def _exaggerate(outlines: Outlines, rng: np.random.Generator, amount: float = 1) -> Outlines:
    """Parts stay near their places but change size; eyes and lips are drawn too large."""

    def scaled(part: np.ndarray, factors: np.ndarray) -> np.ndarray:
        centre = part.mean(-2, keepdims=True)
        return centre + (part - centre) * factors**amount

    def slip() -> np.ndarray:
        return amount * rng.normal(0, 0.004, 2)

    size, shift, lips = rng.uniform([0.85, 0.9], [1.15, 1.15]), slip(), outlines.lips.copy()
    is_upper = np.arange(len(lips)) <= len(lips) // 2
    for side, opening in ((is_upper, outlines.mouth), (~is_upper, outlines.mouth[::-1])):
        edge = np.interp(lips[side, 0], *_upper(opening).T)
        lips[side, 1] = edge + (lips[side, 1] - edge) * rng.uniform(0.9, 1.9) ** amount
    centre = outlines.mouth.mean(0)
    return outlines._replace(
        eyes=scaled(outlines.eyes, rng.uniform([0.95, 0.95], [1.35, 1.8])),
        brows=scaled(outlines.brows, rng.uniform(0.85, 1.1, 2)) + slip(),
        nose_base=scaled(outlines.nose_base, rng.uniform(0.65, 1.15, 2)) + slip(),
        lips=centre + (lips - centre) * size**amount + shift,
        mouth=scaled(outlines.mouth, size) + shift,
    )


def _surroundings(photo: np.ndarray, outlines: Outlines, masks: np.ndarray, hand: _Hand) -> Strokes:
    """Jaw, silhouette, hairline, neck and the longer edges."""
    size = len(photo)
    person, face, hair = masks[..., _PERSON], masks[..., _FACE], masks[..., _HAIR]
    y = np.linspace(0, 1, size)[:, None]
    brow, chin = outlines.brows[..., 1].mean(), outlines.oval[:, 1].max()
    inside = filters.blur(person, size / 64) > 0.9
    off_face = filters.blur(face, size / 64) < 0.1
    wanted = np.pad(np.ones((size - 2, size - 2), bool), 1)
    wanted &= y < (1 if hand.does(0.7) else chin + hand.picks(-0.08, 0.1))

    strokes = _runs(_closed(outlines.oval), (y > brow) & (hair < 0.7), shortest=2)
    strokes += _borders(person, wanted)
    if hand.does(0.85):
        strokes += _borders(hair, wanted & inside & (off_face | (y < brow + 0.03)))
    if hand.does(0.75):
        skin = masks[..., MASKS.index("skin")]
        strokes += _borders(skin, wanted & inside & off_face & (filters.blur(hair, 2) < 0.15))
    if hand.does(0.6):
        low = hand.picks(15, 55)
        smooth = to_bytes(filters.blur(filters.grey(photo), size / 110))
        edges = cv2.Canny(smooth, low, 2.2 * low, L2gradient=True)
        features = np.zeros((size, size), np.uint8)
        loops = [*outlines.eyes, *outlines.brows, outlines.lips, outlines.oval, outlines.nose_base]
        lines = [fixed_point(loop, size) for loop in loops]
        cv2.polylines(features, lines, True, 1, max(size // 22, 1), shift=4)
        edges *= wanted & inside & (features == 0) & (off_face | hand.does(0.45))
        shortest = size * hand.picks(0.1, 0.3)
        strokes += [line for line in _traced(edges) if len(line) > shortest]
    return strokes


def _traced(binary: np.ndarray) -> Strokes:
    loops, _ = cv2.findContours(binary, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    lines = [(loop[:, 0].astype(np.float32) + 0.5) / len(binary) for loop in loops if len(loop) > 8]
    return [cv2.blur(_closed(line), (1, 5), borderType=cv2.BORDER_REPLICATE) for line in lines]


def _borders(mask: np.ndarray, allowed: np.ndarray) -> Strokes:
    region = (filters.blur(mask, len(mask) / 90) > 0.5).astype(np.uint8)
    shortest = len(mask) // 16
    return [run for loop in _traced(region) for run in _runs(loop, allowed, shortest)]


def _at(image: np.ndarray, points: np.ndarray) -> np.ndarray:
    index = np.clip((points * len(image)).astype(int), 0, len(image) - 1)
    return image[index[..., 1], index[..., 0]]


def _runs(line: np.ndarray, allowed: np.ndarray, shortest: int) -> Strokes:
    """The stretches of a line that lie on allowed pixels."""
    changes = np.flatnonzero(np.diff(_at(allowed, line), prepend=False, append=False))
    return [line[start:end] for start, end in changes.reshape(-1, 2) if end - start >= shortest]


def _strands(
    photo: np.ndarray, masks: np.ndarray, rng: np.random.Generator, count: int, steps: float
) -> Strokes:
    """Strokes that follow the grain of the hair."""
    size, hair = len(photo), masks[..., _HAIR] > 0.5
    roots = np.argwhere(hair)[:, ::-1]
    if not len(roots):
        return []
    dx, dy = filters.gradient(np.sqrt(filters.grey(photo)))
    across = filters.blur(dx * dx - dy * dy, size / 36) + 1j * filters.blur(2 * dx * dy, size / 36)
    grain = np.exp(0.5j * np.angle(-across))
    path = [(rng.choice(roots, count) + 0.5) / size]
    heading = np.exp(2j * np.pi * rng.random(count))
    for _ in range(int(steps)):
        along = _at(grain, path[-1])
        heading = along * np.sign((along * heading.conj()).real)
        ahead = path[-1] + 0.018 * np.column_stack([heading.real, heading.imag])
        path.append(np.where(_at(hair, ahead)[:, None], ahead, path[-1]))
    return list(np.stack(path, 1))


def _sketchy(strokes: Strokes, slip: float, rng: np.random.Generator) -> Strokes:
    """Each line as short strokes that miss each other, with some left out and some drawn twice."""
    pieces = []
    for stroke in strokes:
        length = np.linalg.norm(np.diff(stroke, axis=0), axis=1).sum()
        step = max(len(stroke) // int(1 + length / rng.uniform(0.05, 0.15)), 2)
        for start in range(0, len(stroke) - 1, step):
            slips = rng.normal(0, slip, (rng.choice(3, p=[0.08, 0.67, 0.25]), 1, 2))
            pieces += list(stroke[start : start + step + 1] + slips)
    return pieces


def _wobble(stroke: np.ndarray, shake: float, rng: np.random.Generator) -> np.ndarray:
    waves = np.sin(stroke @ rng.normal(0, 35, (2, 2)) + rng.uniform(0, 2 * np.pi, 2))
    return stroke + shake * (waves + rng.normal(0, 0.6, 2))
