"""Reading a drawing as if it showed another sex or age than it does.

A decoder that is only told so has to overrule every line, and paints harsh skin to be believed.
Moving the encoder's features by the mean difference between the two kinds of drawing changes
brows, nose and jaw as real ones differ.
"""

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from sketchgan_jax.models.compact import Encoding
from sketchgan_jax.models.layers import rms, rms_norm

_FACE_CENTRE, _FACE_RADII = (0.5, 0.63), (0.24, 0.3)  # As (x, y), in frame widths.
_RIM = 0.3  # The width of the oval's soft edge, in radii.


class Steering(nn.Module):
    """Holds each trait's difference at each level, within the face, so that hair stays as drawn."""

    traits: int
    gain: float

    @nn.compact
    def differences(self, encoding: Encoding) -> list[Float[Array, "traits cells width"]]:
        """In units of the features' size."""
        shapes = [(self.traits, x.shape[1] ** 2, x.shape[-1]) for x in encoding.levels]
        return [self.param(f"level_{n}", nn.initializers.zeros, s) for n, s in enumerate(shapes)]

    def __call__(self, encoding: Encoding, changes: Float[Array, "n traits"]) -> Encoding:
        """The deepest level holds the face's layout, so it moves by no more than the difference."""
        gains = [self.gain] * (len(encoding.levels) - 1) + [1]
        moves = zip(encoding.levels, gains, self._moves(encoding, changes), strict=True)
        return encoding._replace(
            levels=[x + gain * _oval(x.shape[1]) * rms(x) * move for x, gain, move in moves]
        )

    def misfit(
        self, encoding: Encoding, labels: Float[Array, "n traits"], weights: Float[Array, " n"]
    ) -> Float[Array, ""]:
        """The loss of a regression of the features on the labels. It teaches nothing else."""
        shares = weights / jnp.maximum(weights.sum(), 1)
        total = jnp.zeros(())
        for x, move in zip(encoding.levels, self._moves(encoding, labels), strict=True):
            left = rms_norm(jax.lax.stop_gradient(x).astype(jnp.float32)) - move
            left -= jnp.tensordot(shares, left, 1)
            total += weights @ ((_oval(x.shape[1]) > 0) * left**2).mean((1, 2, 3))
        return total / len(weights)

    def _moves(self, encoding: Encoding, amounts: Float[Array, "n traits"]) -> list[Array]:
        pairs = zip(encoding.levels, self.differences(encoding), strict=True)
        return [(amounts @ rows.reshape(self.traits, -1)).reshape(x.shape) for x, rows in pairs]


def _oval(side: int) -> Float[np.ndarray, "side side 1"]:
    along = (np.arange(side, dtype=np.float32) + 0.5) / side
    x, y = ((along - at) / radius for at, radius in zip(_FACE_CENTRE, _FACE_RADII, strict=True))
    return np.clip((1.1 - np.hypot(x, y[:, None])) / _RIM, 0, 1)[..., None]
