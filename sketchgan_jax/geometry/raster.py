"""From triangles to pixels, and from pixels back to points."""

from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, Int, Shaped

from sketchgan_jax.geometry.mesh import Points, Triangles, floats
from sketchgan_jax.imaging.filters import blur

_ROW = 4096  # OpenCV samples at most 32,766 points to a row.


class Hits(NamedTuple):
    """Pixels, counted row by row, each with a triangle that covers its centre."""

    pixels: Int[np.ndarray, " k"]
    triangles: Int[np.ndarray, " k"]
    shares: Float[np.ndarray, "k 3"]  # Of the triangle's corners.
    depth: Float[np.ndarray, " k"]

    def interpolate(
        self, values: Float[np.ndarray, "n c"], triangles: Triangles
    ) -> Float[np.ndarray, "k c"]:
        """What the vertices' values come to at each pixel."""
        corners = triangles[self.triangles]
        at_corners = values[corners]
        return np.einsum("kic,ki->kc", at_corners, self.shares)


def nearest_hits(vertices: Points, triangles: Triangles, size: int) -> Hits:
    """For each covered pixel, the triangle with the largest z. x and y are in pixels."""
    pixels, owners, a, b, z = _cover(vertices, triangles, size)
    winner = np.full(size * size, -1)
    in_front = np.flatnonzero(z == _largest(pixels, z, size)[pixels])
    winner[pixels[in_front]] = in_front
    won = winner[winner >= 0]
    a, b = a[won], b[won]
    return Hits(pixels[won], owners[won], np.column_stack([1 - a - b, a, b]), z[won])


def mesh_to_depth(vertices: Points, triangles: Triangles, size: int) -> Float[np.ndarray, "h w"]:
    """The largest z at each pixel centre, and NaN where no triangle lies. x and y are in pixels."""
    pixels, *_, z = _cover(vertices, triangles, size)
    depth = _largest(pixels, z, size)
    return np.where(depth > -np.inf, depth, np.nan).reshape(size, size).astype(np.float32)


def spread(depth: Float[np.ndarray, "h w"], sigma: float) -> Float[np.ndarray, "h w"]:
    """Smooths a depth map without mixing in its NaNs, and carries it a little past its rim."""
    known = np.isfinite(depth)
    weight = blur(known.astype(np.float32), sigma)
    return blur(np.where(known, depth, 0).astype(np.float32), sigma) / np.maximum(weight, 1e-12)


def sample(
    picture: Shaped[np.ndarray, "h w *c"], points: Float[np.ndarray, "*n 2"]
) -> Shaped[np.ndarray, "..."]:
    """The picture, bilinearly, at (x, y) from 0 to 1. Its edge repeats."""
    count = points.size // 2
    places = np.zeros((-(-count // _ROW) or 1, min(count, _ROW) or 1, 2), np.float32)
    places.reshape(-1, 2)[:count] = points.reshape(-1, 2)
    height, width = picture.shape[:2]
    places = cv2.transform(places, floats([[width, 0, -0.5], [0, height, -0.5]]))
    found = cv2.remap(picture, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    channels = picture.shape[2:]
    return found.reshape(-1, *channels)[:count].reshape(*points.shape[:-1], *channels)


def _largest(pixels: np.ndarray, z: np.ndarray, size: int) -> np.ndarray:
    depth = np.full(size * size, -np.inf, z.dtype)
    np.maximum.at(depth, pixels, z)
    return depth


def _cover(vertices: Points, triangles: Triangles, size: int) -> tuple[np.ndarray, ...]:
    """Each pixel of each triangle: the two, the shares of its second and third corner, and z."""
    xs, ys, zs = np.ascontiguousarray(vertices.T).take(triangles.T, axis=1)
    left, top = (np.clip(np.ceil(v.min(0) - 0.5), 0, size).astype(int) for v in (xs, ys))
    right, bottom = (np.clip(np.floor(v.max(0) + 0.5), 0, size).astype(int) for v in (xs, ys))
    (ux, vx), (uy, vy), (uz, vz) = (v[1:] - v[0] for v in (xs, ys, zs))
    area, width = ux * vy - uy * vx, right - left
    counts = width * (bottom - top) * (np.abs(area) > 1e-9)

    # One entry for each pixel of each triangle's bounding box.
    owner = np.repeat(np.arange(len(counts)), counts)
    place = np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
    row, column = np.divmod(place, width[owner])
    row, column, area = row + top[owner], column + left[owner], area[owner]
    x, y = column + 0.5 - xs[0, owner], row + 0.5 - ys[0, owner]
    a, b = (x * vy[owner] - y * vx[owner]) / area, (y * ux[owner] - x * uy[owner]) / area
    hit = np.flatnonzero((a >= -1e-6) & (b >= -1e-6) & (a + b <= 1 + 1e-6))
    owner, a, b = owner[hit], a[hit], b[hit]
    return (row * size + column)[hit], owner, a, b, zs[0, owner] + a * uz[owner] + b * vz[owner]
