"""What lies between ink and a picture of it: the pen, the paper, the desk, the light, the camera.

Pictures here are float32 in 0..255. The bare numbers are chances and ranges of variation.
"""

import cv2
import numpy as np
from jaxtyping import Float32, UInt8
from numpy.random import Generator

from sketchgan_jax.imaging.pages import marks
from sketchgan_jax.imaging.pages.marks import Canvas, Stroke, heading, noise, spot
from sketchgan_jax.imaging.poses import Pose

Colours = Float32[np.ndarray, "side side 3"]


def on_paper(ink: Canvas, rng: Generator, is_inverted: bool, turn: complex) -> Colours:
    """The ink in some pen on some paper, whose rules mostly run along `turn`."""
    side = len(ink)
    cover = ink * np.float32(1 / 255)
    if rng.random() < 0.35:  # Pencil catches on the grain, and the hand's pressure varies.
        cover *= 0.8 + rng.uniform(0, 0.25) * noise(rng, side, 1) + 0.15 * noise(rng, side, 16)
    if rng.random() < 0.15:  # Smudges, or colouring in.
        cover += np.maximum(noise(rng, side, 32), 0) * rng.uniform(0, 0.2)
    strength = 1 - 0.7 * rng.random() ** 2
    if rng.random() < 0.25:
        rules = _rules(rng, side, turn if rng.random() < 0.8 else heading(rng))
        cover = np.maximum(cover, rules * np.float32(rng.uniform(0.08, 0.55) / 255))
    paper = 255 - rng.uniform(0, 50, 3) * (rng.random() < 0.5)
    pen = rng.uniform(0, [220, 120, 220]) if rng.random() < 0.25 else np.full(3, rng.uniform(0, 40))
    if is_inverted:
        paper, pen = 255 - paper + rng.uniform(0, 50), 255 - pen
    layers = cv2.merge([np.clip(cover, 0, 1), np.ones_like(cover), noise(rng, side, 32)])
    wash = rng.normal(0, 14, 3) * (rng.random() < 0.15)
    return cv2.transform(layers, np.column_stack([strength * (pen - paper), paper, wash]))


def patchwork(picture: np.ndarray, rng: Generator, side: int) -> np.ndarray:
    """A portrait's hair or clothes, turned and repeated: real texture, with no face in it."""
    rows = len(picture) * 3 // 8
    patch = picture[:rows] if rng.random() < 0.7 else picture[-rows // 3 :]
    pose = Pose(anywhere(rng, rows), side * heading(rng) * rng.uniform(0.4, 1.3))
    return pose.cut(patch, side, cv2.BORDER_REFLECT)


def scenery(rng: Generator, side: int) -> Colours:
    """A desk or a view: streaks, clouds and overlapping shapes, in related colours."""
    layers = [
        noise(rng, side, grain)
        for grain in (64, int(rng.choice([8, 16])), int(rng.choice([1, 2, 4])))
    ]
    if rng.random() < 0.4:
        layers[2] = cv2.resize(layers[2][:, : rng.integers(4, 30)], (side, side))
    mix = (1 + rng.normal(0, 0.25, (3, 3))) * rng.uniform(0, [30, 20, 15]) * rng.choice([0.2, 1, 1])
    tone = rng.uniform(10, 220) * rng.uniform(0.7, 1.3, 3)
    shapes = np.empty((side, side, 3), np.uint8)
    cv2.rectangle(shapes, (0, 0), (side, side), tone.tolist(), cv2.FILLED)
    variety, roundest = rng.choice([15, 15, 45]), rng.uniform(0.1, 1.2)
    for size in np.sort(4 * 40 ** rng.random(rng.choice([0, 0, 4, 12, 25])) ** 1.5)[::-1]:
        squash = min(rng.uniform(roundest / 2, 2 * roundest), 1)
        shape = marks.arc(1, squash, points=int(rng.choice([4, 5, 17, 17]))) * heading(rng)
        colour = tone * rng.uniform(0.2, 1.7) + rng.normal(0, variety, 3)
        marks.fill(shapes, shape * size + anywhere(rng, side), colour.tolist())
    return cv2.transform(cv2.merge(layers), mix) + shapes


def on_desk(picture: Colours, sheet: Stroke, rng: Generator) -> tuple[Colours, Canvas]:
    """The picture cut to a sheet's outline and laid on a desk, and the sheet's mask."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    marks.fill(mask, sheet)
    return laid_over(scenery(rng, len(mask)), picture, mask), mask


def laid_over(below: Colours, above: Colours, mask: Canvas) -> Colours:
    """`above` where the mask is set."""
    share = mask * np.float32(1 / 255)
    return cv2.blendLinear(above, below, share, 1 - share)


def photographed(picture: Colours, rng: Generator) -> UInt8[np.ndarray, "side side 3"]:
    """Under uneven, tinted light with shadows, through a poor lens. A third are left as scans."""
    side = len(picture)
    if rng.random() < 0.67:
        light = 0.9 + rng.uniform(0, 0.1) * noise(rng, side, 128)
        if rng.random() < 0.3:
            shadow = np.zeros((side, side), np.uint8)
            outline = marks.box(side, side / 3) + spot(rng, 20) * rng.normal(size=5)
            marks.fill(shadow, outline * heading(rng) + anywhere(rng, side))
            shadow = cv2.blur(shadow, (int(30 ** rng.random()),) * 2)
            light *= 1 - shadow * np.float32(rng.uniform(0.15, 0.6) / 255)
        light += 0.03 * rng.random() ** 3 * noise(rng, side, int(rng.choice([1, 2])))
        tint = (1 - 0.75 * rng.random() ** 3) * (1 - 0.45 * rng.random() ** 2 * rng.random(3))
        picture = picture * cv2.merge([light * float(share) for share in tint])
    pixels = cv2.convertScaleAbs(cv2.max(picture, (0, 0, 0, 0)))
    return cv2.GaussianBlur(pixels, (5, 5), rng.uniform(0.5, 1.1)) if rng.random() < 0.2 else pixels


def anywhere(rng: Generator, side: int) -> complex:
    """A point on a square page."""
    return side * complex(rng.random(), rng.random())


def _rules(rng: Generator, side: int, turn: complex) -> Canvas:
    rules = np.zeros((side, side), np.uint8)
    rows = 1j * np.arange(-side * 0.7, side * 0.7, 5 * 6 ** rng.random())[:, None] + [-side, side]
    lines = [*rows, *rows * 1j] if rng.random() < 0.35 else [*rows, 1j * rows[len(rows) // 3]]
    marks.draw(rules, [line * turn + side * (0.5 + 0.5j) for line in lines])
    return rules
