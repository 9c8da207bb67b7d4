"""A made page: up to two faces, with bodies and clutter, on paper or in a photo.

The bare numbers are chances and ranges of variation.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Bool, Complex, UInt8
from numpy.random import Generator

from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.pages import marks, paper
from sketchgan_jax.imaging.pages.cartoons import cartoon
from sketchgan_jax.imaging.pages.doodles import doodle
from sketchgan_jax.imaging.pages.marks import Canvas, Stroke, spot
from sketchgan_jax.imaging.pages.smileys import smiley
from sketchgan_jax.imaging.poses import Pose

SIDE = 192
MOST_FACES = 2
_CARTOONS, _SHADED, _PHOTOS = 0.46, 0.09, 0.2  # Shares of drawn faces, and of all pages.
_SMILEYS = 0.45  # Of the cartoons.


class Source(NamedTuple):
    """One person in the frame. `sketch` is dark on white, and `anchors` are in frame widths."""

    photo: UInt8[np.ndarray, "size size 3"]
    sketch: Canvas
    person: Canvas
    anchors: Complex[np.ndarray, "3"]


class Page(NamedTuple):
    """A picture and the truth about it. The anchors of a face that is not there are NaN."""

    pixels: UInt8[np.ndarray, "side side 3"]
    anchors: Complex[np.ndarray, "faces 3"]
    people: UInt8[np.ndarray, "faces side side"]
    is_photo: Bool[np.ndarray, ""]
    is_inverted: Bool[np.ndarray, ""]


BLANK = Page(
    np.zeros((SIDE, SIDE, 3), np.uint8),
    np.full((MOST_FACES, 3), np.nan, np.complex64),
    np.zeros((MOST_FACES, SIDE, SIDE), np.uint8),
    np.array(False),
    np.array(False),
)


class _Figure(NamedTuple):
    """Ink or a photo, its silhouette, and its anchors in pixels."""

    picture: np.ndarray
    person: Canvas
    anchors: Stroke


def make_page(sources: Sequence[Source], rng: Generator) -> Page:
    """A random page with none, one or both of two sources, or cartoons in their place."""
    is_photo = rng.random() < _PHOTOS
    is_inverted = not is_photo and rng.random() < 0.08
    poses = _poses(rng)
    count = rng.choice(3, p=[0.32, 0.56, 0.12])
    anchors, people = BLANK.anchors.copy(), BLANK.people.copy()
    canvas = paper.scenery(rng, SIDE) if is_photo else _clutter(rng, poses[0], is_alone=not count)
    if is_photo and rng.random() < 0.3:
        canvas = paper.patchwork(sources[1].photo, rng, SIDE).astype(np.float32)
    elif not is_photo and rng.random() < (0.06 if count else 0.15):
        canvas = cv2.max(canvas, 255 - paper.patchwork(sources[1].sketch, rng, SIDE))
    elif is_photo and count and rng.random() < 0.3:  # A plain wall.
        canvas = canvas * 0.02 + rng.choice([frame.BACKDROP, 245]).item()
    if not count and rng.random() < 0.35:
        canvas = _lone_object(canvas, sources[1], poses[0], rng)
    for index in reversed(range(max(count, rng.random() < 0.2))):
        figure = _photo(sources[index], rng) if is_photo else _drawing(sources[index], rng)
        if not count:
            figure = _faceless(figure, rng)
        lay = _lay_photo if is_photo else _lay_drawing
        canvas, placed = lay(canvas, figure, poses[index], rng)
        if count:
            people[index], anchors[index] = placed.person, placed.anchors
            people[index + 1 :] &= ~placed.person
    if not is_photo:
        canvas = paper.on_paper(canvas, rng, is_inverted, poses[0].axis / poses[0].side)
    if rng.random() < 0.3 and count < 2:
        sheet = marks.box(*rng.uniform(0.4, 1.1, 2))[:4] + [spot(rng, 0.06) for _ in range(4)]
        sheet = poses[0].centre + poses[0].axis * np.exp(1j * rng.normal(0, 0.15)) * (sheet - 0.05j)
        canvas, on_sheet = paper.on_desk(canvas, sheet, rng)
        people &= on_sheet
    pixels = paper.photographed(canvas, rng)
    return Page(pixels, anchors, people, np.array(is_photo), np.array(is_inverted))


def _poses(rng: Generator) -> list[Pose]:
    """Where a face and its neighbour go. Views turn the page, so here they are upright."""
    side = rng.uniform(64, 128)
    first = Pose(SIDE * (0.5 + 0.45j) + spot(rng, 20), side * np.exp(1j * rng.normal(0, 0.1)))
    step = rng.choice([-1, 1]) * rng.uniform(0.6, 1) + 1j * rng.normal(0, 0.2)
    return [first, Pose(first.centre + side * step, first.axis * np.exp(spot(rng, 0.15)))]


def _clutter(rng: Generator, pose: Pose, is_alone: bool) -> Canvas:
    ink, width = np.zeros((SIDE, SIDE), np.uint8), int(rng.choice([1, 1, 1, 1, 2, 2, 4]))
    if is_alone and rng.random() < 0.75:
        size = pose.axis * rng.uniform(0.25, 0.7)
        strokes = (doodle if rng.random() < 0.55 else marks.thing)(rng)
        marks.draw(ink, [pose.centre + size * line for line in strokes], width)
    kinds = [marks.scribble, marks.hatching, marks.thing, doodle, marks.handwriting]
    for _ in range(rng.choice([0, 0, 1, 3, 6, 10] if is_alone else [0, 0, 0, 1, 3, 7])):
        size = rng.uniform(12, 90) * np.exp(1j * rng.normal(0, 0.3))
        at, strokes = paper.anywhere(rng, SIDE), kinds[rng.integers(len(kinds))](rng)
        marks.draw(ink, [at + size * line for line in strokes], width, rng.uniform(120, 255))
        if rng.random() < 0.1 and strokes:
            marks.fill(ink, at + size * strokes[0], rng.uniform(60, 255))
    while rng.random() < (0.25 if is_alone else 0.12):
        marks.print_text(ink, rng)
    return ink


def _lone_object(canvas: np.ndarray, source: Source, pose: Pose, rng: Generator) -> np.ndarray:
    """A blob of real texture, in the place of a head: outlined on paper, or on a plain wall."""
    blob = marks.wobbled(marks.arc(1, rng.uniform(0.4, 1), points=33), rng, 0.15, 2)
    outline = pose.centre + pose.side * rng.uniform(0.3, 0.8) * marks.heading(rng) * blob
    mask = np.zeros((SIDE, SIDE), np.uint8)
    marks.fill(mask, outline)
    if canvas.ndim == 3:
        texture = paper.patchwork(source.photo, rng, SIDE) * np.float32(rng.uniform(0.4, 1.1))
        return paper.laid_over(canvas * 0.02 + 245, (3 * texture + canvas) / 4, mask)
    ink = cv2.min(255 - paper.patchwork(source.sketch, rng, SIDE), mask)
    for _ in range(rng.integers(5)):
        seam = outline[rng.integers(24) :][: rng.integers(3, 14)]
        marks.draw(ink, [seam + rng.uniform(0.1, 0.7) * (outline.mean() - seam)])
    marks.draw(ink, [outline])
    return ink


def _drawing(source: Source, rng: Generator) -> _Figure:
    kind = rng.random()
    if kind < _CARTOONS:
        figure = _Figure(*(smiley if rng.random() < _SMILEYS else cartoon)(rng))
        return _caricature(figure, rng) if rng.random() < 0.3 else figure
    ink = _shaded(source, rng) if kind < _CARTOONS + _SHADED else 255 - source.sketch
    if rng.random() < 0.12 and ink.mean() < 25:  # A marker.
        ink = cv2.convertScaleAbs(cv2.GaussianBlur(ink, (5, 5), rng.uniform(0.6, 1.2)), alpha=3.5)
    elif rng.random() < 0.5:
        curve = (np.arange(256) / 255) ** np.exp(rng.normal(0, 0.35)) * 255
        ink = cv2.LUT(ink, curve.astype(np.uint8))
    if rng.random() < 0.8:  # Filters also draw what is behind a person.
        ink = cv2.multiply(ink, cv2.dilate(source.person, np.ones((7, 7), np.uint8)), scale=1 / 255)
    figure = _Figure(ink, source.person, source.anchors * len(ink))
    return _caricature(figure, rng) if rng.random() < 0.5 else figure


def _shaded(source: Source, rng: Generator) -> Canvas:
    """A portrait in full tone or as a stencil, with lit skin left as bare paper."""
    grey, size = cv2.cvtColor(source.photo, cv2.COLOR_RGB2GRAY), len(source.photo)
    lit = (
        np.quantile(grey[size // 2 : 3 * size // 4 : 2, 3 * size // 8 : 5 * size // 8 : 2], 0.6) + 1
    )
    tone = 1 - grey / np.float32(lit * rng.uniform(0.8, 1.15))
    tone = (tone - 0.2) * 6 if rng.random() < 0.25 else tone * rng.uniform(0.7, 1.4)
    tone = (np.clip(tone, 0, 1) * source.person).astype(np.uint8)
    return np.maximum(tone, cv2.convertScaleAbs(255 - source.sketch, alpha=rng.uniform(0.1, 0.8)))


def _caricature(figure: _Figure, rng: Generator) -> _Figure:
    """Stretches bands of rows and columns: large eyes, a short nose, a far cheek."""
    size = len(figure.person)
    knots = np.array([[0, 0.3, 0.45, 0.55, 0.7, 1], [0, 0.45, 0.57, 0.7, 0.82, 1]]) * size
    moved = np.cumsum(np.diff(knots, prepend=0) * np.exp(rng.normal(0, 0.28, knots.shape)), 1)
    moved *= size / moved[:, -1:]
    x, y = (
        np.interp(np.arange(size) + 0.5, *pair) - 0.5 for pair in zip(moved, knots, strict=True)
    )
    maps = np.meshgrid(x.astype(np.float32), y.astype(np.float32))
    anchors = np.interp(figure.anchors.real, knots[0], moved[0])
    anchors = anchors + 1j * np.interp(figure.anchors.imag, knots[1], moved[1])
    picture, person = (cv2.remap(layer, *maps, cv2.INTER_LINEAR) for layer in figure[:2])
    return _Figure(picture, person, anchors)


def _photo(source: Source, rng: Generator) -> _Figure:
    photo = source.photo
    if rng.random() < 0.1:
        photo = cv2.cvtColor(cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return _Figure(photo, source.person, source.anchors * len(photo))


def _faceless(figure: _Figure, rng: Generator) -> _Figure:
    """The figure in shuffled, turned tiles: the same strokes or colours, but no face."""
    picture, side = figure.picture, len(figure.picture) // 8
    corners = rng.integers(0, 7 * side, (8, 8, 2))
    rows = [[np.rot90(picture[y : y + side, x : x + side], x) for x, y in row] for row in corners]
    shuffled = picture.copy()
    shuffled[2 * side : 7 * side, 2 * side : 6 * side] = np.vstack(
        [np.hstack(row[:4]) for row in rows[:5]]
    )
    return figure._replace(picture=shuffled)


def _placed(figure: _Figure, pose: Pose, rng: Generator, border: int) -> _Figure:
    """The figure on the page, mirrored or not, and squashed as by perspective."""
    own, squash = Pose.of(figure.anchors), spot(rng, 0.05)
    is_mirrored = rng.random() < 0.5

    def move(points: Stroke) -> Stroke:
        local = (points - own.centre) / own.side
        local = -local.conj() if is_mirrored else local
        return pose.centre + pose.axis * (local + squash * local.conj())

    origin, right, down = move(np.array([0, 1, 1j]) + (0.5 + 0.5j)) - (0.5 + 0.5j)
    columns = np.array([right - origin, down - origin, origin])
    matrix, shape = np.array([columns.real, columns.imag]), (SIDE, SIDE)
    picture = cv2.warpAffine(figure.picture, matrix, shape, borderMode=border)
    person = cv2.warpAffine(figure.person, matrix, shape)
    return _Figure(picture, person, move(figure.anchors)[[1, 0, 2] if is_mirrored else [0, 1, 2]])


def _lay_drawing(
    ink: Canvas, figure: _Figure, pose: Pose, rng: Generator
) -> tuple[Canvas, _Figure]:
    placed = _placed(figure, pose, rng, cv2.BORDER_CONSTANT)
    if rng.random() < 0.55:
        body = [pose.centre + pose.axis * (line + 0.33j) for line in marks.body(rng)]
        if rng.random() < 0.4:
            marks.fill(
                ink,
                np.concatenate([body[0], 2 * pose.centre.real - body[0][::-1].conj()]),
                rng.uniform(30, 230),
            )
        marks.draw(ink, body, int(rng.choice([1, 1, 2])), rng.uniform(130, 255))
    behind = cv2.multiply(ink, 255 - placed.person, scale=1 / 255)
    return cv2.max(behind, placed.picture), placed


def _lay_photo(
    scene: np.ndarray, figure: _Figure, pose: Pose, rng: Generator
) -> tuple[np.ndarray, _Figure]:
    placed = _placed(figure, pose, rng, cv2.BORDER_REPLICATE)
    mask = placed.person
    if rng.random() < 0.6:  # With its own background.
        mask = mask.copy()
        marks.fill(mask, pose.centre + pose.axis * (marks.box(0.45, 0.5) - 0.1j))
    return paper.laid_over(scene, placed.picture.astype(np.float32), mask), placed
