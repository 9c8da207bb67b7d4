"""A model's result, and the files that it can become."""

import dataclasses
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from sketchgan_jax import files
from sketchgan_jax.errors import UserError
from sketchgan_jax.geometry import mesh_files, surface
from sketchgan_jax.imaging.io import encode

PHOTO_FORMATS = ("png", "jpg", "jpeg")
FORMATS = ("depth.png", *PHOTO_FORMATS, *mesh_files.FORMATS)
_DEPTH_LEVELS = 128  # Levels of a 16-bit depth PNG in one pixel.


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class Face:
    """A face in the frame."""

    photo: np.ndarray  # uint8 [h, w, 3].
    depth: np.ndarray | None  # float32 [h, w] in pixels, larger is nearer, NaN off the face.
    sketch: np.ndarray | None  # uint8 [h, w]: the drawing as the model saw it.
    transform: np.ndarray  # 2x3, from (x, y) in the input to (x, y) here.
    settings: dict[str, Any]  # The model and choices, which saved photos record.
    source: Path | None = None

    def encode(self, kind: str) -> bytes:
        """The content of a file of one of FORMATS."""
        kind, notes = format_of(f"x.{kind}"), {"sketchgan": json.dumps(self.settings)}
        if kind in PHOTO_FORMATS:
            return encode(self.photo, kind, notes)
        if self.depth is None:
            raise UserError(
                f'A {kind} file needs depth: save sg.load("vrn").predict(face), or use pix2rgbd.'
            )
        if kind == "depth.png":
            levels = np.nan_to_num(np.clip(32768 + _DEPTH_LEVELS * self.depth, 1, 65535))
            return encode(np.rint(levels).astype(np.uint16), "png", notes)
        return mesh_files.encode(surface.depth_to_mesh(self.depth), self.photo, kind)

    def save(self, path: files.PathLike) -> None:
        """Writes the photo, the mesh or, as NAME.depth.png, the depth."""
        target = Path(path).expanduser()
        refuse_overwriting([self.source] if self.source else [], [target])
        files.write_bytes(target, self.encode(format_of(target)))

    def __repr__(self) -> str:
        return f"Face({len(self.photo)} px, {self.settings})"

    def _repr_png_(self) -> bytes:
        return self.encode("png")


def format_of(path: files.PathLike) -> str:
    """The format that a file's name asks for."""
    for kind in FORMATS:
        if str(path).lower().endswith(f".{kind}"):
            return kind
    raise UserError(
        f"Cannot write {Path(path).suffix or path!r}; choose from: {', '.join(FORMATS)}."
    )


def refuse_overwriting(sources: Iterable[Path], targets: Iterable[Path]) -> None:
    """Raises if a target is one of the sources under any name."""
    inputs = {source.stat()[1:3] for source in sources if source.exists()}  # Inode and device.
    for target in targets:
        if target.exists() and target.stat()[1:3] in inputs:
            raise UserError(
                f"{target} is an input, and would be overwritten. Choose another output."
            )
