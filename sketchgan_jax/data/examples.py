"""One prepared example from one item. This runs in worker processes."""

import dataclasses
import os
import zipfile
import zlib
from typing import Literal, NamedTuple

import cv2
import numpy as np

from sketchgan_jax.controls import canonical
from sketchgan_jax.data import builtin, parsing, teacher
from sketchgan_jax.data.framing import Framed, framed
from sketchgan_jax.data.sources import Item
from sketchgan_jax.data.variety import varied
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import frame, matting, parts
from sketchgan_jax.imaging.filters import FILTERS
from sketchgan_jax.imaging.io import to_bytes
from sketchgan_jax.imaging.sitter import Sitter, Traits
from sketchgan_jax.imaging.strokes import styles

Example = dict[str, np.ndarray | bytes]
_JPEG_QUALITY = 93


class Recipe(NamedTuple):
    """Everything but the source that decides what an example holds."""

    layout: str
    size: int
    faces: bool
    large: int = 0  # The side of a face's large photo; 0 is none.
    attributes: tuple[str, ...] = ()  # The names of an item's labels.

    @property
    def styles(self) -> list[str]:
        """The sketches that each example has. "drawn" is the source's own."""
        traced = ["contour", "freehand", "pencil", "unfinished"] * self.faces
        return [*FILTERS, *traced] + ["drawn"] * (self.layout in ("paired", "side_by_side"))


class Field(NamedTuple):
    """One field of an example. As "jpeg" or "png" it is a file's bytes, which decode to `shape`."""

    shape: tuple[int, ...]
    dtype: type = np.uint8
    encoding: Literal["zlib", "raw", "jpeg", "png", "text"] = "zlib"


def fields(recipe: Recipe) -> dict[str, Field]:
    """What each example of this recipe holds."""
    square = (recipe.size, recipe.size)
    table = {"name": Field((), str, "text")}
    table["photo"] = Field((*square, 3), encoding="raw")  # zlib would save a fifth, and slowly.
    table |= dict.fromkeys(recipe.styles, Field(square))
    table["attributes"] = Field((len(recipe.attributes),), encoding="raw")
    if recipe.faces:
        table |= {
            "masks": Field((*square, len(parts.MASKS))),
            "parts": Field(square),  # Each pixel's index in PARTS.
            "annotated": Field((1,)),  # 1 if the parts are the source's own, 0 if the parser's.
            "known": Field(square),  # 255 where the frame lies inside the source photo.
            "depth": Field(square, np.float16),
            "anchors": Field((3, 2), np.float32),
            "landmarks": Field((teacher.POINTS, 3), np.float32),  # Zero for a built-in face.
        }
    if recipe.faces and recipe.large:
        large = (recipe.large, recipe.large)
        table |= {
            "large_photo": Field((*large, 3), encoding="jpeg"),
            "large_person": Field(large, encoding="png"),
            "sharpness": Field((1,), np.float32),  # Source pixels for each large one, at most 1.
        }
    return table


def make_examples(recipe: Recipe, items: list[Item]) -> list[Example | str]:
    """For each item its example, or else why it has none."""
    results: list[Example | str] = []
    for item in items:
        try:
            results.append(_example(recipe, item))
        except (UserError, OSError, zipfile.BadZipFile, zlib.error) as error:
            results.append(f"{item.name}: {error}")
    return results


def _example(recipe: Recipe, item: Item) -> Example:
    name, size = os.fsencode(item.name), recipe.size
    rng = np.random.default_rng(zlib.crc32(os.path.basename(name)))
    labels = dict(zip(map(canonical, recipe.attributes), map(bool, item.labels), strict=True))
    if isinstance(item.photo, int):
        view, sitter = _built_in(recipe, item, rng)
    else:
        view = framed(item, recipe.layout, recipe.faces, size, max(size, recipe.large))
        if recipe.faces:
            sitter = _sitter(view, labels)
            if item.split == "train" and view.drawn is None:
                view, sitter = varied(view, sitter, rng)

    photo = frame.resize(view.photo, size, size)
    example: Example = {"name": name, "attributes": np.frombuffer(item.labels, np.uint8)}
    example["photo"] = photo
    for style, sketch in FILTERS.items():
        example[style] = np.maximum(sketch(photo), to_bytes(1 - view.known))
    if view.drawn is not None:
        example["drawn"] = view.drawn
    if not recipe.faces:
        return example
    sitter = dataclasses.replace(sitter, photo=photo, known=view.known, traits=_traits(labels))
    example |= {
        "contour": styles.contour(sitter),
        "freehand": styles.freehand(sitter, rng),
        "pencil": _coarse(styles.pencil(sitter, rng) / np.float32(255)),
        "unfinished": styles.unfinished(sitter, rng),
        "masks": _coarse(sitter.masks),
        "parts": sitter.parts.argmax(-1).astype(np.uint8),
        "annotated": np.array([view.parts is not None], np.uint8),
        "known": to_bytes(view.known),
        "depth": (sitter.depth * (sitter.face > 0)).astype(np.float16),
        "anchors": sitter.outlines.anchors,
        "landmarks": np.asarray(view.mesh, np.float32),
    }
    return example | (_large(view, sitter, recipe.large) if recipe.large else {})


def _built_in(recipe: Recipe, item: Item, rng: np.random.Generator) -> tuple[Framed, Sitter]:
    size = recipe.size
    whole = builtin.draw(item.labels, max(size, recipe.large), rng)
    shares, face, depth = (parts.resized(x, size) for x in (whole.parts, whole.face, whole.depth))
    known, mesh = np.ones((size, size), np.float32), np.zeros((teacher.POINTS, 3))
    sitter = dataclasses.replace(whole, parts=shares, face=face, depth=depth)
    return Framed(whole.photo, known, 1, None, mesh, shares), sitter


def _sitter(view: Framed, labels: dict[str, bool]) -> Sitter:
    size, shares = len(view.known), view.parts
    assert view.mesh is not None
    photo = frame.resize(view.photo, size, size)
    if shares is None:
        shares = teacher.load().parse(photo)
        shares = parsing.corrected(shares, labels.get("eyeglasses"), labels.get("wearing_hat"))
    return teacher.load().annotate(photo, view.mesh * size, shares)


def _traits(labels: dict[str, bool]) -> Traits:
    bearded = not labels["no_beard"] if "no_beard" in labels else labels.get("beard")
    is_old = not labels.get("young", True)
    return Traits(
        bearded,
        labels.get("eyeglasses"),
        is_old,
        *(labels.get(name, False) for name in ("bald", "heavy_makeup")),
    )


def _large(view: Framed, sitter: Sitter, large: int) -> Example:
    photo, alpha = matting.cut_out(
        frame.resize(view.photo, large, large), 1 - sitter.part("background")
    )
    alpha *= frame.resize(view.known, large, large) > 0.5
    quality = [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY]
    return {
        "large_photo": cv2.imencode(".jpg", cv2.cvtColor(photo, cv2.COLOR_RGB2BGR), quality)[
            1
        ].tobytes(),
        "large_person": cv2.imencode(".png", alpha)[1].tobytes(),
        "sharpness": np.array([view.sharpness], np.float32),
    }


def _coarse(unit: np.ndarray) -> np.ndarray:
    """uint8 with 18 levels, which takes half the room on disk."""
    return np.rint(unit * 17).astype(np.uint8) * np.uint8(15)
