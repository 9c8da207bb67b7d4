"""Pages to test the finder on. They share no drawing code and no clutter with its training pages.

The bare numbers are chances and ranges of variation.
"""

import io
from collections.abc import Callable

import cv2
import numpy as np
from jaxtyping import Float, UInt8
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from sketchgan_jax.imaging import frame

Ink = UInt8[np.ndarray, "h w"]
Pixels = UInt8[np.ndarray, "h w 3"]

HEIGHT, WIDTH = 800, 600
_HEAD = 0.7  # A head's height, in frame widths.
_SMALLEST_HEAD = 0.08  # In page heights.
_WORDS = "the a portrait of my sister study in pencil monday 12 march 1987 buy milk & eggs no. 4"


def face_page(
    sketch: UInt8[np.ndarray, "size size"], anchors: Float[np.ndarray, "3 2"], rng: Generator
) -> tuple[Pixels, Float[np.ndarray, "3 2"]]:
    """A photo of a page with this sketch at any size and angle, and where its anchors went."""
    smallest = _SMALLEST_HEAD * HEIGHT / _HEAD
    side, size = smallest * (HEIGHT / smallest) ** rng.random(), len(sketch)
    margin = min(0.4 * side + 40, WIDTH / 2)
    centre = rng.uniform(margin, [WIDTH - margin, HEIGHT - margin])
    angle = rng.uniform(0, 360) if rng.random() < 0.5 else rng.normal(0, 10)
    move = cv2.getRotationMatrix2D((size / 2, 0.55 * size), angle, side / size)
    move[:, 2] += centre - [size / 2, 0.55 * size]
    face, taken = (
        frame.warp(layer, move, HEIGHT, fill=0)[:, :WIDTH]
        for layer in (255 - sketch, np.full_like(sketch, 255))
    )
    clutter = np.maximum.reduce([kind(rng) for kind in rng.choice(_BESIDE, 2)])
    pixels, tilt = _photographed(np.where(taken > 0, face, clutter), rng)
    return pixels, cv2.perspectiveTransform(frame.apply(move, anchors * size)[None], tilt)[0]


def faceless_page(kind: str, rng: Generator) -> Pixels:
    """A page of one of FACELESS."""
    if kind in _SCENES:
        return _SCENES[kind](rng)
    return _photographed(_DRAWN[kind](rng), rng)[0]


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (WIDTH, HEIGHT))
    return image, ImageDraw.Draw(image)


def _text(rng: Generator) -> Ink:
    (image, pen), size = _canvas(), int(rng.uniform(12, 60))
    font, top = ImageFont.load_default(size), int(rng.integers(HEIGHT // 2))
    for y in range(top, min(top + size * int(rng.integers(2, 20)), HEIGHT), int(1.4 * size)):
        pen.text(
            (rng.uniform(0, 80), y), " ".join(rng.choice(_WORDS.split(), 600 // size)), 255, font
        )
    return np.asarray(image)


def _scribbles(rng: Generator) -> Ink:
    (image, pen), time = _canvas(), np.linspace(0, 2 * np.pi, 300)[:, None, None]
    for _ in range(rng.integers(1, 5)):
        waves = np.sin(time * rng.uniform(0.3, 7, (3, 2)) + rng.uniform(0, 7, (3, 2)))
        line = (waves * rng.uniform(10, 80, (3, 2))).sum(1) + rng.uniform(100, [500, 700])
        pen.line(line.ravel().tolist(), 255, int(rng.integers(1, 5)))
    return np.asarray(image)


def _house(rng: Generator) -> Ink:
    (image, pen), width = _canvas(), int(rng.integers(2, 6))
    size, corner = (
        rng.uniform(150, 400) * np.array([1, rng.uniform(0.6, 1)]),
        rng.uniform([20, 250], [180, 380]),
    )

    def line(*points: tuple[float, float]) -> None:
        pen.line((corner + size * rng.normal(points, 0.008)).ravel().tolist(), 255, width)

    line((0, 0), (0, 1), (1, 1), (1, 0), (-0.1, 0), (0.5, -rng.uniform(0.3, 0.6)), (1.1, 0), (1, 0))
    line((0.75, -0.25), (0.75, -0.5), (0.87, -0.5), (0.87, -0.15))
    door = rng.uniform(0.2, 0.6)
    line((door, 1), (door, 0.55), (door + 0.2, 0.55), (door + 0.2, 1))
    for x in np.linspace(0.12, 0.68, rng.integers(1, 4)):
        line((x, 0.15), (x + 0.2, 0.15), (x + 0.2, 0.4), (x, 0.4), (x, 0.15))
        if width % 2:
            line((x + 0.1, 0.15), (x + 0.1, 0.4), (x + 0.1, 0.27), (x, 0.27), (x + 0.2, 0.27))
    sun = rng.uniform(20, [450, 100])
    pen.ellipse([*sun, *(sun + 90)], None, 255, width)
    return np.asarray(image)


def _shoe(rng: Generator) -> Ink:
    (image, pen), width = _canvas(), int(rng.integers(2, 5))
    size, corner, shaft = (
        rng.uniform(250, 520),
        rng.uniform([20, 400], [70, 650]),
        rng.uniform(0.35, 0.8),
    )
    upper = [(0, 0), (0, -shaft), (0.15, 0.05 - shaft), (0.35, -shaft), (0.45, -0.3), (0.7, -0.18)]
    sole = [
        (0.95, -0.13),
        (1, 0),
        (0, 0),
        (0, 0.08),
        (0.25, 0.08),
        (0.3, 0.04),
        (0.95, 0.05),
        (1, 0),
    ]
    outline = corner + size * rng.normal([*upper, *sole], 0.01)
    pen.line(outline.ravel().tolist(), 255, width, "curve")
    for share in np.linspace(0, 1, rng.integers(3, 7)):
        hole = outline[3] + share * (outline[5] - outline[3]) + size * np.array([-0.08, 0.06])
        pen.circle(hole.tolist(), 0.015 * size, None, 255, width)
        pen.line([*hole, *(hole + size * np.array([0.08, -0.05]))], 255, width)
    return np.asarray(image)


def _noise(rng: Generator) -> Pixels:
    grain = int(rng.choice([1, 2, 5, 12, 30]))
    cells = rng.integers(0, 256, (HEIGHT // grain, WIDTH // grain, rng.choice([1, 3])), np.uint8)
    return np.broadcast_to(
        np.atleast_3d(frame.resize(cells, WIDTH, HEIGHT)), (HEIGHT, WIDTH, 3)
    ).copy()


def _landscape(rng: Generator) -> Pixels:
    rows = np.arange(HEIGHT, dtype=np.float32)[:, None]
    view = np.zeros((HEIGHT, WIDTH, 3), np.float32) + [110, 160, 230] + rows[..., None] / 8
    for level in np.sort(rng.uniform(200, 700, 4)):
        ridge = level + np.cumsum(rng.normal(rng.normal(0, 0.2), 2.5, WIDTH))
        view[rows > ridge] = rng.uniform([30, 60, 20], [140, 160, 110])
    for x, y in rng.integers([0, 350], [WIDTH, HEIGHT], (rng.integers(20), 2)).tolist():
        cv2.line(view, (x, y), (x, y + y // 12), (70, 45, 25), y // 90)
        cv2.circle(view, (x, y), y // 20, rng.uniform([10, 50, 10], [60, 120, 50]).tolist(), -1)
    return cv2.convertScaleAbs(view + 8 * rng.standard_normal((HEIGHT, WIDTH, 1), np.float32))


def _photographed(ink: Ink, rng: Generator) -> tuple[Pixels, np.ndarray]:
    """On dotted, staved or stained paper, tilted on a cloth, vignetted and saved as a JPEG."""
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    step, (ring_x, ring_y) = rng.integers(14, 30), rng.uniform(0, [WIDTH, HEIGHT])
    papers = [
        lambda: (x % step < 2) & (y % step < 2),
        lambda: (y % (step // 2) == 0) & (y // (step // 2) % 9 < 5),
        lambda: np.abs(np.hypot(x - ring_x, y - ring_y) - 90) < 4,
        lambda: x == WIDTH // 2,
    ]
    inked = ink * np.float32(rng.uniform(0.5, 1) / 255)
    printed = papers[rng.integers(4)]() * np.float32(0.25)
    cover = np.maximum(inked, printed)
    paper, pen = rng.uniform(215, 255, 3), rng.uniform(0, [70, 70, 140])
    paper, pen = (pen, paper) if rng.random() < 0.1 else (paper, pen)
    sheet = cv2.LUT(
        cv2.cvtColor(cv2.convertScaleAbs(cover, alpha=255), cv2.COLOR_GRAY2RGB),
        np.linspace(paper, pen, 256).astype(np.uint8)[None],
    )
    cloth = rng.integers(30, 200, (2, 3), np.uint8)[
        (x // (3 * step) + y // (3 * step)).astype(int) % 2
    ]
    corners = np.array([[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]], np.float32)
    moved = corners + np.sign(1 - corners) * rng.uniform(-20, 60, (4, 2))
    tilt = cv2.getPerspectiveTransform(corners, np.float32(moved))
    photo = cv2.warpPerspective(
        sheet, tilt, (WIDTH, HEIGHT), cloth, borderMode=cv2.BORDER_TRANSPARENT
    )
    light = 1 - rng.uniform(0, 0.5) * ((x - ring_x) ** 2 + (y - ring_y) ** 2) / (
        HEIGHT**2 + WIDTH**2
    )
    file = io.BytesIO()
    lit = cv2.multiply(photo, cv2.merge([light.astype(np.float32)] * 3), dtype=cv2.CV_8U)
    Image.fromarray(lit).save(file, "JPEG", quality=int(rng.integers(40, 90)))
    return np.asarray(Image.open(file)), tilt


_DRAWN: dict[str, Callable[[Generator], Ink]] = {
    "text": _text,
    "shoes": _shoe,
    "houses": _house,
    "scribbles": _scribbles,
}
_SCENES: dict[str, Callable[[Generator], Pixels]] = {"noise": _noise, "landscapes": _landscape}
_BESIDE = np.array(list(_DRAWN.values()))
FACELESS = (*_DRAWN, *_SCENES)
