"""How a face is lit and photographed, as a few numbers that a generator is told.

A sketch does not say these. Untold, a generator would average over them; told, it can be asked
for even light, and a seed can draw another.
"""

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from sketchgan_jax.imaging.augment import grey
from sketchgan_jax.models.layers import enlarge, shrink

CODES = ("side_light", "top_light", "contrast", "texture")
# Each code's mean and spread over CelebA-HQ.
_CENTRE, _SPREAD = np.array([[0, -0.18, 0.18, 0.038], [0.8, 0.4, 0.08, 0.011]], np.float32)


def measure(photo: Float[Array, "n h w 3"], skin: Float[Array, "n h w"]) -> Float[Array, "n codes"]:
    """CODES, in units of their spread, from photos in 0..1 and masks of the face's skin."""
    light = jnp.log(grey(photo) + 0.1)
    weights = skin**2 / ((skin**2).sum((1, 2), keepdims=True) + 1e-3)

    def mean(values: Array) -> Array:
        return (values * weights).sum((1, 2), keepdims=True)

    axis = jnp.linspace(0, 1, skin.shape[1])
    shading = light[..., 0] - mean(light[..., 0])
    slopes = [
        mean(shading * (x - mean(x))) / (mean((x - mean(x)) ** 2) + 1e-4)
        for x in (axis, axis[:, None])
    ]
    texture = mean(jnp.abs(light - enlarge(shrink(light)))[..., 0])
    codes = jnp.concatenate([*slopes, mean(jnp.abs(shading)), texture], 1)[..., 0]
    return jnp.clip((codes - _CENTRE) / _SPREAD, -3, 3)
