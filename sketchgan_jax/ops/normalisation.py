"""Instance normalisation, with a gradient that keeps one map and reads it twice."""

import jax
import jax.numpy as jnp
from jax import Array

_PIXELS = (1, 2)


@jax.custom_vjp
def instance_norm(x: Array, scale: Array, shift: Array) -> Array:
    """Gives each map of [n, h, w, c] the spread `scale` [c] and the mean `shift` [n, c]."""
    return _forward(x, scale, shift)[0]


def _forward(x: Array, scale: Array, shift: Array) -> tuple[Array, tuple[Array, ...]]:
    mean = x.mean(_PIXELS, keepdims=True)
    variance = jnp.maximum((x * x).mean(_PIXELS, keepdims=True) - mean * mean, 0)
    factor = jax.lax.rsqrt(variance + 1e-5)
    return (x - mean) * (factor * scale) + shift[:, None, None], (x, mean, factor, scale)


def _backward(saved: tuple[Array, ...], grad: Array) -> tuple[Array, Array, Array]:
    x, mean, factor, scale = saved
    sums = grad.sum(_PIXELS, keepdims=True), (grad * x).sum(_PIXELS, keepdims=True)
    total, moment = jax.lax.optimization_barrier(sums)  # Or XLA sums the maps again for `shift`.
    area, along = grad.shape[1] * grad.shape[2], (moment - mean * total) * factor
    x_grad = (grad - total / area - (x - mean) * (along * factor / area)) * (factor * scale)
    return x_grad, along.sum((0, 1, 2)), total[:, 0, 0]


instance_norm.defvjp(_forward, _backward)
