"""An input as it was read, and the faces on it."""

import dataclasses
import functools
import os
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import drawing, io
from sketchgan_jax.imaging.poses import Pose, Pyramid, as_points
from sketchgan_jax.inference import search
from sketchgan_jax.inference.network import Network
from sketchgan_jax.inference.search import Sighting
from sketchgan_jax.storage import saved

ENOUGH = 2000  # A larger picture is read shrunk, to no fewer pixels than this on its longer side.
_LEAST_AREA = 0.03  # Of three anchors' triangle, in squares of its longest side.


class NoFaceError(UserError):
    """No face was found in a picture."""


class FoundFace(NamedTuple):
    """A face in a picture. Pass it to a model's `predict` as `face=`."""

    anchors: Float[np.ndarray, "3 2"]  # Both eyes and the mouth, as (x, y) in the picture's pixels.
    confidence: float  # From 0.5 to 1.
    is_photo: bool  # Or else it is drawn.


@dataclasses.dataclass(frozen=True, eq=False)
class Page:
    """A decoded picture. It is searched for faces once, when they are first needed."""

    pixels: UInt8[np.ndarray, "h w 4"]
    shape: tuple[int, int]  # At full size, which `pixels` may not have.
    original: io.Picture

    @property
    def source(self) -> Path | None:
        """The file that it came from."""
        return self.original if isinstance(self.original, Path) else None

    @property
    def shrink(self) -> float:
        """The picture's own pixels to one of `pixels`."""
        return max(self.shape) / max(self.pixels.shape[:2])

    @functools.cached_property
    def colours(self) -> UInt8[np.ndarray, "h w 3"]:
        """The pixels on white."""
        return drawing.as_colours(self.pixels)

    @property
    def grey(self) -> drawing.Grey:
        """Their brightness."""
        return cv2.cvtColor(self.colours, cv2.COLOR_RGB2GRAY)

    @property
    def sightings(self) -> list[Sighting]:
        """Its faces, the largest first, with points in `pixels`."""
        # A cached property would let only one thread search at a time.
        if "_sightings" not in vars(self):
            vars(self)["_sightings"] = search.search(shipped_finder().run, Pyramid(self.colours))
        return vars(self)["_sightings"]

    @property
    def faces(self) -> list[FoundFace]:
        """Its faces, the largest first."""
        return [
            FoundFace(as_points(seen.anchors) * self.shrink, seen.confidence, seen.is_photo)
            for seen in self.sightings
        ]

    def choose(self, face: Any = None) -> Sighting:
        """The largest face, or the one at a `FoundFace` or at three points."""
        if face is None:
            if self.sightings:
                return self.sightings[0]
            if np.ptp(self.grey) < drawing.FAINTEST:
                raise NoFaceError("No face was found: the picture is blank.")
            raise NoFaceError(
                "No face was found. If there is one, give its eyes and mouth with "
                "--anchors X,Y,X,Y,X,Y (face= in Python), or use --no-fit (fit=False) for a "
                "picture that is in the frame already."
            )
        anchors = self._checked(face.anchors if isinstance(face, FoundFace) else face) / self.shrink
        for seen in self.sightings:
            if np.allclose(seen.anchors, anchors):
                return seen
        seen = search.look(shipped_finder().run, Pyramid(self.colours), Pose.of(anchors))
        return seen._replace(anchors=anchors, is_given=True)

    def _checked(self, points: Any) -> np.ndarray:
        """Three points as x + iy, with the eyes in the frame's order."""
        try:
            anchors = np.asarray(points, float).reshape(3, 2) @ np.array([1, 1j])
        except (TypeError, ValueError):
            raise UserError(
                f"A face is one of find_faces' or three points: eyes and mouth. Not {points!r}."
            ) from None
        height, width = self.shape
        if not ((as_points(anchors) >= 0) & (as_points(anchors) <= [width, height])).all():
            raise UserError(
                f"The anchors must lie in the picture, which is {width}x{height} pixels."
            )
        area = ((anchors[2] - anchors[0]) * (anchors[1] - anchors[0]).conj()).imag / 2
        if abs(area) <= _LEAST_AREA * max(np.abs(anchors - np.roll(anchors, 1)).max(), 8) ** 2:
            raise UserError(
                "The anchors lie in a line or too close: give both eyes, then the mouth."
            )
        return anchors if area > 0 else anchors[[1, 0, 2]]


def read(picture: io.Picture, enough: int = ENOUGH) -> Page:
    """Decodes an input, remembering where it came from."""
    pixels, shape = io.decode(picture, enough)
    is_file = isinstance(picture, str | os.PathLike)
    return Page(pixels, shape, Path(picture).expanduser().absolute() if is_file else picture)  # type: ignore[arg-type]


def find_faces(picture: io.Picture) -> list[FoundFace]:
    """The faces, drawn or photographed, in a path, a PIL image or an array: the largest first."""
    return read(picture).faces


@functools.cache
def shipped_finder() -> Network:
    """The finder that every model uses."""
    return Network("finder", saved.read("shipped:finder"))
