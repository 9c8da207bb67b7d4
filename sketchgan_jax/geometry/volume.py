"""Depth maps as occupancy volumes, solid behind the surface, and back.

Depth is in frame widths from the face's mean. The slices run from BACK to FRONT, which makes each
of the paper's 200 slices half a pixel at 192 px.
"""

import jax
import jax.numpy as jnp
from jax import Array

BACK = -0.33
FRONT = BACK + 100 / 192
_SOFTNESS = 0.6  # In slices. A soft edge holds the depth to a small fraction of a slice.


def depth_to_volume(depth: Array, face: Array, slices: int, only: Array | None = None) -> Array:
    """[..., slices] occupancy from depth and a mask in 0..1, both [...]; or `only` some slices."""
    chosen = jnp.arange(slices) if only is None else only
    level = (depth[..., None] - BACK) / (FRONT - BACK) * slices
    return face[..., None] * jax.nn.sigmoid((level - chosen - 0.5) / _SOFTNESS)


def volume_to_depth(volume: Array) -> tuple[Array, Array]:
    """The surface of a soft volume, between slices, and how surely each column holds a face.

    The surface is where a column falls to half its peak. Measured against the peak, it does not
    sink where the volume fades at the rim.
    """
    face = volume.max(-1)
    return BACK + volume.mean(-1) / jnp.maximum(face, 1e-6) * (FRONT - BACK), face
