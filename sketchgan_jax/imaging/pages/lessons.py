"""Views of a made page, with what the finder should say of each."""

from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Complex, Float32
from numpy.random import Generator

from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.pages.compose import SIDE, Page
from sketchgan_jax.imaging.pages.marks import heading, spot
from sketchgan_jax.imaging.pages.paper import anywhere
from sketchgan_jax.imaging.poses import MIDDLE, VIEW, Pose, Pyramid, as_points

MASK = 32  # The side of a silhouette, in pixels.
SCANNED_SIDES = (33, 78)  # The frames that a scan finds, in its pixels: a little over an octave.

# How far a view may be from a face's frame: shift in frame widths, log of scale, turn in radians.
_IS_FACE = np.array([0.13, 0.36, 0.55])
_IS_NO_FACE = np.array([0.27, 0.7, 1.05])


class Window(NamedTuple):
    """A piece of a page for the scan, with the poses of its faces in its pixels, or NaN."""

    relief: Float32[np.ndarray, "64 64"]
    faces: Complex[np.ndarray, "faces 2"]
    place: Complex[np.ndarray, "2"]  # The window's own pose on the page.


class Look(NamedTuple):
    """A view for the second look. Between `is_face` and not `is_near`, either answer will do."""

    view: Float32[np.ndarray, "64 64 4"]
    anchors: Float32[np.ndarray, "3 2"]
    person: Float32[np.ndarray, "32 32"]
    is_face: np.float32
    is_near: np.float32
    is_photo: np.float32
    is_inverted: np.float32


def window(page: Page, rng: Generator) -> Window:
    """A piece at any angle, mostly with a face of a size that the scan should find."""
    turn = heading(rng) if rng.random() < 0.45 else np.exp(1j * rng.normal(0, 0.25))
    faces = [Pose.of(anchors) for anchors in page.anchors]
    if np.isfinite(faces[0].centre) and rng.random() < 0.9:
        side = VIEW * faces[0].side / float(np.exp(rng.uniform(*np.log(SCANNED_SIDES))))
        middle = faces[0].centre + spot(rng, 0.1 * side)
    else:
        side, middle = 45 * 5 ** rng.random(), (anywhere(rng, SIDE) + SIDE * (0.5 + 0.5j)) / 2
    place = Pose(middle + side * turn * (MIDDLE - 0.5 - 0.5j), side * turn)
    seen = [
        (VIEW * place.to_frame(np.array(face.centre)), VIEW * face.axis / place.axis)
        for face in faces
    ]
    relief = Pyramid(page.pixels).view(place)[..., 0]
    return Window(relief, np.array(seen, np.complex64), np.array(place, np.complex64))


def near_miss(page: Page, rng: Generator, is_close: bool) -> Pose:
    """A guess at the first face: as good as a scan's, or else turned or scaled wrongly."""
    face = Pose.of(page.anchors[0])
    if not np.isfinite(face.centre):
        face = Pose(SIDE * (0.5 + 0.45j) + spot(rng, 20), rng.uniform(50, 150))
    error = rng.uniform(0.3, 1.3)
    change = np.exp(error * complex(rng.normal(0, 0.19), rng.normal(0, 0.28)))
    if not is_close:
        change *= rng.choice([-1, -1, 1j, -1j, 0.35, 2.6, heading(rng)])
    return Pose(face.centre + face.axis * spot(rng, 0.055 * error), face.axis * change)


def look(page: Page, pose: Pose) -> Look:
    """What a pose shows, and how it stands to the face that is nearest to it."""
    errors = np.full((len(page.anchors), 3), np.inf)
    for row, face in enumerate(map(Pose.of, page.anchors)):
        if np.isfinite(face.centre):
            change = np.log(pose.axis / face.axis)
            errors[row] = np.abs(
                [(pose.centre - face.centre) / pose.side, change.real, change.imag]
            )
    nearest = (errors / _IS_NO_FACE).max(1).argmin()
    anchors = np.nan_to_num(pose.to_frame(page.anchors[nearest]))
    person = frame.resize(pose.cut(page.people[nearest], VIEW, cv2.BORDER_REPLICATE), MASK, MASK)
    verdicts = (errors[nearest] < _IS_FACE).all(), (errors[nearest] < _IS_NO_FACE).all()
    return Look(
        Pyramid(page.pixels).view(pose),
        as_points(anchors).astype(np.float32),
        person * np.float32(1 / 255),
        *np.array([*verdicts, page.is_photo, page.is_inverted], np.float32),
    )
