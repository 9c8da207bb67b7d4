"""Faces that no photo gives: children's drawings, cartoons and manga.

Lengths are in units of half the distance between the eyes, from the point between them. The bare
numbers are the ranges of proportion that such drawings show.
"""

from typing import NamedTuple, SupportsFloat

import numpy as np
from numpy.random import Generator

from sketchgan_jax.imaging.pages.marks import Canvas, Stroke, arc, draw, fill, spot, wobbled

SIDE = 160  # Of the canvas, in pixels.
_UNIT = 15  # In pixels.
_ORIGIN = SIDE * (0.5 + 0.48j)


class Cartoon(NamedTuple):
    """Ink and silhouette on a square canvas, with the eyes and mouth in its pixels."""

    ink: Canvas
    person: Canvas
    anchors: Stroke


class Pen:
    """Draws unsteadily in the units of a face whose mouth lies `drop` below its eyes."""

    def __init__(self, rng: Generator, drop: float, shake: float) -> None:
        self.rng, self.shake = rng, shake
        self.unit = _UNIT * min(1.1, 2.6 / (0.5 + drop))
        self.ink, self.person = np.zeros((2, SIDE, SIDE), np.uint8)
        self.width = int(rng.choice([1] * 8 + [2, 2, 3, 4]))  # A small face has thick lines.

    def pixels(self, stroke: Stroke) -> Stroke:
        return _ORIGIN + self.unit * stroke

    def line(self, *strokes: Stroke, bold: bool = False) -> None:
        shaken = [self.pixels(wobbled(stroke, self.rng, self.shake, 1.5)) for stroke in strokes]
        draw(self.ink, shaken, self.width + bold)

    def blot(self, outline: Stroke, level: SupportsFloat = 255) -> None:
        fill(self.ink, self.pixels(outline), float(level))

    def cover(self, outline: Stroke) -> None:
        fill(self.person, self.pixels(outline))


def cartoon(rng: Generator) -> Cartoon:
    """A random face."""
    pick, is_manga = rng.uniform, rng.random() < 0.35
    drop = pick(1.1, 2.1) if is_manga else 1.05 * 5 ** rng.beta(2, 2)  # From the eyes to the mouth.
    pen = Pen(rng, drop, pick(0, 0.04 if is_manga else 0.16))
    turn = rng.normal(0, 0.45 if is_manga else 0.3)  # How far the features lie from the middle.
    eyes = np.array([-1, 1]) + 1j * rng.normal(0, 0.05, 2)
    mouth = 1j * drop + rng.normal(0.15 * turn, 0.1)
    wide = pick(1.6, 2.2) if is_manga else 1.4 + 2.4 * rng.random() ** 2
    top, chin = pick(1.8, 3) if is_manga else pick(0.8, 1.6 + 0.6 * wide), drop + pick(0.5, 1)
    chin += pick(0, 0.7 * wide) * (not is_manga)
    head = arc(wide, (top + chin) / 2, 0.75, 1.75, int(rng.choice([8, 12, 25, 25])))
    if is_manga or rng.random() < 0.25:  # A pointed chin.
        head -= head.real * pick(0.1, 0.5) * np.clip(head.imag / head.imag.max(), 0, 1) ** 2
    head += 0.5j * (chin - top) - turn * (1 - np.clip(head.imag / chin, 0, 1))
    pen.cover(head)
    pen.cover(arc(pick(2, 4), 3) + 1j * (chin + 3))
    has_hair = is_manga or rng.random() < 0.65
    if has_hair:
        _back_hair(pen, head, is_manga)
    pen.blot(head, 0 if rng.random() < 0.85 else pick(0, 80))
    if rng.random() < 0.88:
        pen.line(head[rng.integers(2) :])
    if rng.random() < 0.55:
        _ears(pen, wide, turn)
    if rng.random() < 0.5:
        neck = np.array([0.6, 0.65 + 0.7j, pick(1, 3) + 1.4j]) + 1j * (chin - 0.2)
        pen.line(neck - turn, -neck.conj() - turn)
    _eyes(pen, eyes, turn, is_manga)
    if rng.random() < 0.75:
        _nose(pen, mouth * pick(0.45, 0.7) + 0.3 * turn, drop, is_manga)
    _mouth(pen, mouth, pick(0.15, 0.7) if is_manga else pick(0.4, 0.7 * wide), drop)
    if not is_manga:
        _trimmings(pen, mouth, head)
    if has_hair and rng.random() < 0.7:
        _fringe(pen, wide, top, turn)
    return Cartoon(pen.ink, pen.person, pen.pixels(np.append(eyes, mouth)))


def _ears(pen: Pen, wide: float, turn: float) -> None:
    """From a person's to an elephant's."""
    pick, size = pen.rng.uniform, 0.4 * 8 ** pen.rng.random() ** 3
    ear = arc(size * pick(0.6, 1.5), size * pick(0.8, 1.6), -0.4, 0.4, int(pen.rng.choice([4, 9])))
    ear = (ear - ear[0].real) * np.exp(1j * pick(-0.4, 0.3)) + wide + 1j * pick(-0.3, 1)
    pen.line(ear - turn, -ear.conj() - turn)


def _eyes(pen: Pen, eyes: Stroke, turn: float, is_manga: bool) -> None:
    rng, pick = pen.rng, pen.rng.uniform
    kinds = (
        ["lashed"] * 5 + ["shut", "ring"]
        if is_manga
        else ["dot", "ring", "ring", "almond"] * 2 + ["shut", "dash", "dash", "lashed"]
    )
    kind, gaze = rng.choice(kinds), spot(rng, 0.07)
    width = pick(0.08, 0.7) if kind in ("ring", "dash") else pick(0.35, 0.65)
    height, iris, dot = width * pick(0.6, 1.4), pick(0.3, 0.75), 0.04 * 6 ** rng.random()
    has_pupil, has_brow, has_glasses, is_upright = rng.random(4) < [0.65, 0.55, 0.1, 0.6]
    bend, brow, slant, shade = pick(-0.3, 0.35), pick(0.25, 0.7), rng.normal(0, 0.2), pick(90, 255)
    dash = pick(0.6, 1.8) * np.exp(1j * rng.normal(0, 0.15))
    for eye, side in zip(eyes, (-1, 1), strict=True):
        w = width * np.clip(1 - 0.35 * turn * side, 0.5, 1.3) * pick(0.85, 1.15)
        h = height * pick(0.85, 1.15)
        if kind == "dot":
            pen.blot(arc(dot, dot * pick(1, 1.6), points=9) + eye)
        elif kind == "dash":
            pen.line(np.array([-1, 1]) * w * dash * (1j if is_upright else 1) + eye)
        elif kind == "shut":
            pen.line(arc(w, bend, 0.5, 1, 7) + eye + 0.5j * bend, bold=is_manga)
        elif kind == "lashed":
            pen.blot(arc(w * iris, 0.8 * h) + eye + gaze, shade)
            pen.blot(arc(0.1, 0.12, points=7) + eye - 0.1 - 0.15j, 0 if has_pupil else 255)
            pen.line(arc(w, 0.8 * h, 0.52, 0.98, 7) + eye, bold=True)
            pen.line(arc(w, 0.85 * h, 0.15, 0.35, 4) + eye, arc(w * iris, 0.8 * h) + eye + gaze)
        else:
            h *= 0.5 if kind == "almond" else 1
            pen.line(arc(w, h, points=11) + eye)
            pupil = iris * min(w, h) * arc(1, 1, points=9) + eye + gaze
            if has_pupil:
                (pen.blot if is_upright else pen.line)(pupil)
        if has_brow:
            line = arc(w * 1.1, 0.15, 0.55, 0.95, 5) * np.exp(1j * slant * side)
            pen.line(line + eye - 1j * (0.7 * h + brow), bold=shade > 210)
        if has_glasses:
            pen.line(arc(0.85, 0.7) + eye, np.array([0, 0.15 * side + 0j]))


def _nose(pen: Pen, at: complex, drop: float, is_manga: bool) -> None:
    rng = pen.rng
    width = rng.uniform(0.05, 0.2) if is_manga else 0.12 * 8 ** rng.random()
    long = width if is_manga else drop * rng.uniform(0.15, 0.6)
    shapes = [
        np.array([-1j * long, rng.choice([-1, 1]) * width, 0.1j]),
        np.array([-1j * long, width, -width, -1j * long]),
        arc(width, 0.6 * width, points=9),
        arc(width, long, 0, 0.5, 7) - 0.7j * long,
        arc(width, 0.12, 0, 0.5, 5),
        np.concatenate(
            [[0.3 - 2j * long], arc(width, 0.5 * width, -0.1, 0.6, 9), [-0.3 - 2j * long]]
        ),
    ]
    pen.line(shapes[rng.integers(len(shapes))] + at)


def _mouth(pen: Pen, at: complex, width: float, drop: float) -> None:
    rng, across = pen.rng, np.linspace(-1, 1, 9)
    bow = 1 - np.abs(across) ** rng.uniform(1.5, 3)
    smile = np.clip(width * rng.normal(0.3, 0.35), -0.3 * drop, 0.55 * drop)
    line = (width * across + 1j * smile * (bow - 0.65)) * np.exp(1j * rng.normal(0, 0.12)) + at
    if rng.random() < 0.55:
        tongue = arc(width * rng.uniform(0.2, 0.6), drop * rng.uniform(0.2, 0.8), 0, 0.5, 9)
        pen.line(line, *[tongue + rng.choice(line[2:-2])] * (rng.random() < 0.2))
    else:
        gap = 1j * rng.uniform(0.08, 0.25) * drop * bow
        loop = np.concatenate([line - gap, (line + gap)[::-1]])
        pen.blot(loop, rng.choice([0, 0, 0, 100, 255]))
        teeth = list(np.column_stack([line - gap, line + gap])[1:-1])
        pen.line(loop, *[[], [line], teeth, [line, *teeth]][rng.choice(4, p=[0.5, 0.3, 0.1, 0.1])])


def _trimmings(pen: Pen, mouth: complex, head: Stroke) -> None:
    """Cheeks, wrinkles, a beard and a moustache, which may hide the mouth."""
    rng, pick, drop = pen.rng, pen.rng.uniform, mouth.imag
    has_cheeks, has_wrinkles, has_beard, has_moustache = rng.random(4) < [0.2, 0.3, 0.2, 0.3]
    halves = [arc(0.3, 0.25, 0, rng.choice([0.3, 1]), 7) + 1.3 + 0.5j * drop] * int(has_cheeks)
    if has_wrinkles:
        halves += [
            arc(0.6, pick(0.5, 1), 0.05, 0.45, 5) + 1,
            arc(1.2, 0.5 * drop, 0.8, 1, 5) + 1j * drop,
        ]
        halves += [arc(1.2, 0.2, 0.75, 0.95, 4) - 1j * pick(1, 2.2) for _ in range(rng.integers(3))]
    pen.line(*halves, *(-half.conj() for half in halves))
    if has_beard:
        jaw = head[head.imag > 0.5 * drop]
        beard = np.append(jaw + 1j * pick(0, 0.5) * jaw.imag * rng.random(len(jaw)), mouth + 0.5j)
        pen.blot(beard, rng.choice([0, 120, 230]))
        pen.line(beard)
    if has_moustache:
        long, level = pick(0.4, 1.6), rng.choice([0, 0, 120, 230])
        half = (arc(long, long * pick(0.2, 0.6)) + 0.9 * long) * np.exp(1j * pick(-0.2, 0.9))
        for whiskers in (half, -half.conj()):
            pen.blot(whiskers + mouth - 0.2j * drop, level)
            pen.line(whiskers + mouth - 0.2j * drop)


def _back_hair(pen: Pen, head: Stroke, is_long: bool) -> None:
    rng, centre = pen.rng, head.mean()
    wide, tall = np.ptp(head.real) / 2, np.ptp(head.imag) / 2
    reach = rng.uniform(0, 0.12) if is_long else rng.uniform(-0.12, 0.08)
    roots = arc(wide, tall, 0.5 - reach, 1 + reach, int(rng.integers(7, 26)))
    tips = roots * rng.uniform(1.1, 1.5)
    kind = rng.choice(["spikes", "curls", "mass", "mass"] + ["mass"] * 4 * is_long)
    if kind == "spikes":
        spikes = np.column_stack([roots, tips + rng.normal(0, 0.15, len(tips))]) + centre
        pen.line(*(spikes if rng.random() < 0.5 else [spikes.ravel()]))
    elif kind == "curls":
        pen.line(*(arc(0.4, 0.4, points=7) + ((roots + tips) / 2 + centre)[:, None]))
    else:
        fall = 1j * rng.uniform(0, 4) + rng.normal(0, 0.4)
        tips = np.concatenate([tips[:1] + fall, tips, tips[-1:] - fall.conjugate()])
        pen.blot(tips + centre, rng.choice([0, 0, 60, 140, 240]))
        pen.line(*(tips * share + centre for share in np.linspace(1, 0.7, rng.integers(1, 6))))
    pen.cover(tips * 1.05 + centre)


def _fringe(pen: Pen, wide: float, top: float, turn: float) -> None:
    rng = pen.rng
    count, crown = rng.integers(5, 16), rng.normal(-turn, 0.5) - 1j * top
    across = np.linspace(-1, 1, count)
    hem = rng.uniform(0.2, 0.7 * top) + rng.normal(0, 0.2, count) - rng.uniform(0, 2) * across**4
    ends = wide * across - turn - 1j * hem
    bends = (ends + crown) / 2 + 0.3 * wide * across - 0.2j
    if rng.random() < 0.5:
        pen.line(*np.column_stack([(bends + crown) / 2 - 0.1j, bends, ends]))
    else:
        zigzag = np.column_stack([ends, ends + wide / count - 1j * rng.uniform(0, 0.9)]).ravel()
        cap = np.concatenate([zigzag, arc(wide, top, 1, 0.5, 9) - turn])
        pen.blot(cap, rng.choice([0, 0, 100, 240]))
        pen.line(zigzag)
