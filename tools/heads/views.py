"""A small renderer, for pictures of heads."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from sketchgan_jax.geometry.mesh import Part, unit
from sketchgan_jax.geometry.raster import nearest_hits, sample
from sketchgan_jax.imaging.io import to_bytes

_LIGHT = unit(np.array([-0.35, 0.45, 0.8]))
_CLAY = np.array([0.86, 0.82, 0.78])


def render(
    parts: Sequence[Part],
    size: int,
    turn: float = 0,
    clay: bool = False,
    centre: Sequence[float] = (0, -0.025, -0.06),
    width: float = 0.38,
    ground: int = 61,
) -> np.ndarray:
    """The parts turned by degrees, in a window of `width` metres."""
    rotation = Rotation.from_euler("y", turn, degrees=True).as_matrix()
    side, starts = 2 * size, np.cumsum([0, *(len(part.vertices) for part in parts)])
    triangles = np.vstack([p.triangles + start for p, start in zip(parts, starts, strict=False)])
    seen = (np.vstack([part.vertices for part in parts]) - centre) @ rotation.T
    hits = nearest_hits((seen * [1, -1, 1] / width + 0.5) * side, triangles, side)
    values = hits.interpolate(np.vstack([np.hstack([p.normals, p.uv]) for p in parts]), triangles)
    lit = np.maximum(unit(values[:, :3] @ rotation.T) @ _LIGHT, 0)[:, None]
    colours = _CLAY * (0.25 + 0.75 * lit)
    if not clay:  # A photo has its own shading, so it gets little more.
        owner = np.searchsorted(starts, triangles[hits.triangles, 0], "right") - 1
        for i, part in enumerate(parts):
            colours[owner == i] = sample(part.texture, values[owner == i, 3:]) / 255
        colours *= 0.68 + 0.4 * lit
    picture = np.full((side * side, 3), ground / 255)
    picture[hits.pixels] = colours
    picture = to_bytes(picture.reshape(side, side, 3))
    return cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)
