"""The teacher: MediaPipe's face detector, face mesh and person mask, run by LiteRT."""

import functools
import re
import threading
from pathlib import Path

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from sketchgan_jax.data import parsing
from sketchgan_jax.data.teacher_files import DETECTOR, EDGES, MESH, PERSON, locate_files
from sketchgan_jax.errors import UserError
from sketchgan_jax.geometry.raster import mesh_to_depth, spread
from sketchgan_jax.imaging import frame, parts
from sketchgan_jax.imaging.sitter import Sitter

POINTS = 468  # Of the mesh.

# fmt: off
_OUTLINES = {
    "oval": [10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400,
             377, 152, 148, 176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67,
             109],
    "eyes": [[33, 246, 161, 160, 159, 158, 157, 173, 133, 155, 154, 153, 145, 144, 163, 7],
             [263, 466, 388, 387, 386, 385, 384, 398, 362, 382, 381, 380, 374, 373, 390, 249]],
    "brows": [[70, 63, 105, 66, 107, 55, 65, 52, 53, 46],
              [300, 293, 334, 296, 336, 285, 295, 282, 283, 276]],
    "lips": [61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291, 375, 321, 405, 314, 17, 84, 181, 91,
             146],
    "mouth": [78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308, 324, 318, 402, 317, 14, 87, 178,
              88, 95],
    "nose_base": [49, 64, 98, 97, 2, 326, 327, 294, 279],
    "nose_sides": [[193, 122, 174, 198, 49], [417, 351, 399, 420, 279]],
    "cheeks": [50, 280],
}
# fmt: on


class Teacher:
    """Finds a face in a photo, and gives its mesh, outlines, depth and masks."""

    def __init__(self, folder: Path) -> None:
        from ai_edge_litert.interpreter import Interpreter

        self._lock = threading.Lock()
        self._networks = {
            name: Interpreter(str(folder / name), num_threads=1)
            for name in (DETECTOR, MESH, PERSON)
        }
        for network in self._networks.values():
            network.allocate_tensors()
        self._triangles = _read_triangles((folder / EDGES).read_text())
        self._cells = np.vstack([_cell_centres(16, 2), _cell_centres(8, 6)])

    def mesh(self, photo: np.ndarray) -> np.ndarray | None:
        """The clearest face's 468 points (x, y, z toward the viewer) in pixels, or None."""
        view = self._detect(photo)
        if view is None:
            return None
        for _ in range(2):  # The second look is centred by the first.
            points, presence = self._run(MESH, frame.warp(photo, view, 192) / np.float32(255))
            points, back = points.reshape(-1, 3), frame.invert(view)
            flat = frame.apply(back, points[:, :2])
            mesh = np.column_stack([flat, -points[:, 2] * frame.scale_of(back)])
            view = _upright_view(flat, flat[263] - flat[33])
        return mesh if presence.item() > 0 else None

    def align(self, photo: np.ndarray, size: int) -> np.ndarray:
        """The transform that takes a photo's face to the frame."""
        mesh = self.mesh(photo)
        if mesh is None:
            raise UserError("No face was found in the photo.")
        return frame.fit_transform(outlines_of(mesh).anchors, size)

    def person(self, photo: np.ndarray) -> np.ndarray:
        """The soft mask of the person."""
        (mask,) = self._run(PERSON, frame.resize(photo, 256, 256) / np.float32(255))
        return np.clip(frame.resize(mask[0, ..., 0], *photo.shape[1::-1]) * 1.6 - 0.3, 0, 1)

    def parse(
        self, photo: UInt8[np.ndarray, "size size 3"]
    ) -> Float[np.ndarray, "size size parts"]:
        """Each pixel's shares of PARTS: the parser's, with a second opinion on the background."""
        return parsing.with_person(parsing.parse(photo), self.person(photo))

    def annotate(
        self,
        photo: UInt8[np.ndarray, "size size 3"],
        mesh: Float[np.ndarray, "468 3"],
        shares: Float[np.ndarray, "size size parts"] | None = None,
    ) -> Sitter:
        """The person in a square photo with this mesh. The parser finds `shares` if none come."""
        size = len(photo)
        facets = mesh_to_depth(mesh - [0, 0, mesh[:, 2].mean()], self._triangles, size)
        return Sitter(
            photo,
            outlines_of(mesh / size),
            self.parse(photo) if shares is None else shares,
            face=np.isfinite(facets).astype(np.float32),
            depth=spread(facets, size / 110) / size,
        )

    def _run(self, name: str, image: np.ndarray) -> list[np.ndarray]:
        network = self._networks[name]
        with self._lock:
            network.set_tensor(network.get_input_details()[0]["index"], image[None])
            network.invoke()
            return [network.get_tensor(out["index"]) for out in network.get_output_details()]

    def _detect(self, photo: np.ndarray) -> np.ndarray | None:
        """Looks at the whole photo, then at ever smaller tiles, until a face shows."""
        extent = np.array(photo.shape[1::-1])
        for zoom in (1, 2, 4):
            side = extent.max() / zoom
            small = frame.resize(photo, *np.maximum(extent * 128 / side, 1).astype(int))
            shrink, found = small.shape[1] / extent[0], []
            for tile in np.ndindex(2 * zoom - 1, 2 * zoom - 1):
                centre = extent / 2 + (np.array(tile) - zoom + 1) * side / 2
                view = frame.box_transform(centre * shrink, 128, 128)
                pixels = frame.warp(small, view, 128, fill=0) / np.float32(127.5) - 1
                boxes, scores = self._run(DETECTOR, pixels)
                best = scores.argmax()
                middle, box, left_eye, right_eye = boxes[0, best, :8].reshape(4, 2)
                corners = self._cells[best] + middle + parts.ellipse(np.zeros(2), box / 2)
                points = frame.apply(frame.invert(view), corners) / shrink
                found.append((scores.max(), points, right_eye - left_eye))
            score, points, eye_line = max(found, key=lambda candidate: candidate[0])
            if score > (0 if zoom == 1 else 1):
                return _upright_view(points, eye_line)
        return None


@functools.cache
def load() -> Teacher:
    """This process's teacher."""
    return Teacher(locate_files())


def outlines_of(mesh: np.ndarray) -> parts.Outlines:
    """The mesh's outlines, in the mesh's units."""
    return parts.Outlines(**{name: mesh[np.array(at), :2] for name, at in _OUTLINES.items()})


def with_closed_eyes(mesh: Float[np.ndarray, "468 3"]) -> Float[np.ndarray, "468 3"]:
    """The mesh with each upper lid on its lower one."""
    mesh = mesh.copy()
    for eye in np.array(_OUTLINES["eyes"]):
        mesh[eye[1:8]] = mesh[eye[:8:-1]]
    return mesh


def _cell_centres(cells: int, repeats: int) -> np.ndarray:
    grid = np.mgrid[:cells, :cells][::-1].reshape(2, -1).T
    return np.repeat((grid + 0.5) * 128 / cells, repeats, axis=0)


def _upright_view(points: np.ndarray, eye_line: np.ndarray) -> np.ndarray:
    """The mesh network's view: eyes level, with a margin of a quarter around the points."""
    centre = (points.min(0) + points.max(0)) / 2
    angle = np.angle(complex(*eye_line), deg=True)
    scale = 192 / (1.5 * np.ptp(points, axis=0).max())
    view = cv2.getRotationMatrix2D(tuple(map(float, centre)), float(angle), float(scale))
    view[:, 2] += 96 - centre
    return view


def _read_triangles(source: str) -> np.ndarray:
    """The listed edges come three to a triangle; fans close the eyes and the mouth."""
    starts = re.findall(r"\((\d+), *\d+\)", source.partition("FACEMESH_TESSELATION")[2])
    holes = [*np.array(_OUTLINES["eyes"]), np.array(_OUTLINES["mouth"])]
    fans = [(hole[0], *hole[i : i + 2]) for hole in holes for i in range(1, len(hole) - 1)]
    return np.vstack([np.array(starts, int).reshape(-1, 3), fans])
