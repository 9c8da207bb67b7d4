"""The average head, and the ways in which it varies. tools/head_template.py makes its file.

It is upright and faces +z, with its origin midway between the centres of the eyeballs. Its data is
MakeHuman's, with Mika Suominen's face units; both are CC0.
"""

import dataclasses
import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from sketchgan_jax.geometry.mesh import Points, Triangles, floats, vertex_normals

FILE = Path(__file__).with_name("template.npz")
PARTS = ("skin", "base", "eyes", "teeth", "tongue")
# "lids" is what a blink stretches, "mouth" and "sockets" are hollows, and "open" is how much of the
# sky a point sees.
REGIONS = ("ears", "lids", "mouth", "sockets", "open")
EYE_RADIUS = 14.0
BASE = -200.0  # The height of the flat base.

# Landmarks by their numbers in the teacher's mesh. Loops start at a corner, along the upper edge.
# fmt: off
EYES = np.array([[33, 246, 161, 160, 159, 158, 157, 173, 133, 155, 154, 153, 145, 144, 163, 7],
                 [263, 466, 388, 387, 386, 385, 384, 398, 362, 382, 381, 380, 374, 373, 390, 249]])
LIPS = np.array([61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291, 375, 321, 405, 314, 17, 84, 181,
                 91, 146])
MOUTH = np.array([78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308, 324, 318, 402, 317, 14, 87, 178,
                  88, 95])
# fmt: on
LANDMARKS = 468


class Layout(NamedTuple):
    """How a part is made of the template's points."""

    points: Int[np.ndarray, " n"]  # For each vertex. The two sides of a seam share a point.
    triangles: Triangles
    uv: Float[np.ndarray, "n 2"]

    @property
    def welded(self) -> Triangles:
        """The triangles, as the template's points."""
        return self.points[self.triangles]


@dataclasses.dataclass(frozen=True, eq=False)
class Template:
    """A linear model of all parts but the hair."""

    points: Points
    identity: Float[np.ndarray, "k n 3"]  # One standard deviation each.
    shapes: Float[np.ndarray, "52 n 3"]
    shape_names: tuple[str, ...]
    parts: dict[str, Layout]
    regions: dict[str, Float[np.ndarray, " n"]]
    landmark_points: Int[np.ndarray, "468 3"]  # The triangle in which each landmark lies,
    landmark_shares: Float[np.ndarray, "468 3"]  # where in it,
    landmark_bias: Float[np.ndarray, "468 3"]  # and how far from there the teacher sees it.
    landmark_twins: Int[np.ndarray, " 468"]  # Each landmark's mirror image.

    def shape(self, name: str) -> Points:
        """What a blend shape adds to each point."""
        return self.shapes[self.shape_names.index(name)]

    def at_landmarks(self, values: Float[np.ndarray, "*k n 3"]) -> Float[np.ndarray, "*k 468 3"]:
        """Positions or movements of the points, as those of the landmarks."""
        return (values[..., self.landmark_points, :] * self.landmark_shares[..., None]).sum(-2)

    def normals(self, points: Points) -> Points:
        """Smooth normals of all parts, but for the flat base."""
        return vertex_normals(points, self._curved)

    @functools.cached_property
    def eyeballs(self) -> list[Int[np.ndarray, " k"]]:
        """The points of each, the picture's left one first."""
        return np.split(np.unique(self.parts["eyes"].points), 2)

    @functools.cached_property
    def _curved(self) -> Triangles:
        return np.vstack([part.welded for name, part in self.parts.items() if name != "base"])


@functools.cache
def load() -> Template:
    """The shipped template."""
    with np.load(FILE) as file:
        stored = dict(file)
    return Template(
        points=stored["points"],
        identity=_expand(stored["identity"], stored["identity_steps"]),
        shapes=_expand(stored["shapes"], stored["shapes_steps"]),
        shape_names=tuple(stored["shape_names"].tolist()),
        parts={
            name: Layout(
                stored[f"{name}_points"].astype(int),
                stored[f"{name}_triangles"].astype(int),
                stored[f"{name}_uv"],
            )
            for name in PARTS
        },
        regions=dict(zip(REGIONS, stored["regions"] / floats(255), strict=True)),
        landmark_points=stored["landmark_points"].astype(int),
        landmark_shares=stored["landmark_shares"],
        landmark_bias=stored["landmark_bias"],
        landmark_twins=stored["landmark_twins"].astype(int),
    )


def _expand(levels: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Movements are stored as whole numbers of a step, axis by axis, which compresses well."""
    moves = levels.swapaxes(1, 2) * steps.reshape(-1, 1, 1)
    return np.ascontiguousarray(moves, np.float32)
