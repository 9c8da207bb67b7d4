"""From a triangle mesh to a depth map."""

import numpy as np

from sketchgan_jax.imaging.filters import blur


def mesh_to_depth(vertices: np.ndarray, triangles: np.ndarray, size: int) -> np.ndarray:
    """The largest z at each pixel centre, and NaN where no triangle lies.

    `vertices` is [n, 3], with x and y in pixels.
    """
    corners = vertices[triangles]
    first = np.clip(np.ceil(corners[..., :2].min(1) - 0.5), 0, size).astype(int)
    extent = np.clip(np.floor(corners[..., :2].max(1) + 0.5), 0, size).astype(int) - first
    origin, u, v = corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    area = u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]
    counts = extent.prod(1) * (np.abs(area) > 1e-9)

    # One entry for each pixel of each triangle's bounding box.
    owner = np.repeat(np.arange(len(corners)), counts)
    place = np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
    row, column = np.divmod(place, extent[owner, 0])
    row, column = row + first[owner, 1], column + first[owner, 0]
    origin, u, v, area = origin[owner], u[owner], v[owner], area[owner]
    x, y = column + 0.5 - origin[:, 0], row + 0.5 - origin[:, 1]
    a, b = (x * v[:, 1] - y * v[:, 0]) / area, (y * u[:, 0] - x * u[:, 1]) / area
    hit = (a >= -1e-6) & (b >= -1e-6) & (a + b <= 1 + 1e-6)

    depth = np.full(size * size, -np.inf)
    np.maximum.at(
        depth, (row * size + column)[hit], (origin[:, 2] + a * u[:, 2] + b * v[:, 2])[hit]
    )
    return np.where(depth > -np.inf, depth, np.nan).reshape(size, size).astype(np.float32)


def spread(depth: np.ndarray, sigma: float) -> np.ndarray:
    """Smooths a depth map without mixing in its NaNs, and carries it a little past its rim."""
    known = np.isfinite(depth)
    weight = blur(known.astype(np.float32), sigma)
    return blur(np.where(known, depth, 0).astype(np.float32), sigma) / np.maximum(weight, 1e-12)
