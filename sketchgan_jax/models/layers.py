"""Layers that the networks share. Parameters are float32; arithmetic follows the input's dtype."""

from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from sketchgan_jax.imaging.augment import neighbours
from sketchgan_jax.ops import convolution
from sketchgan_jax.ops.normalisation import instance_norm

Maps = Float[Array, "n h w c"]
PER_ATTRIBUTE = "attribute_"  # Starts the name of each parameter with a row for each attribute.


class Wishes(NamedTuple):
    """Attributes as a model is asked for them."""

    strengths: Float[Array, "n attributes"]  # From 0 (off) to 1 (on).
    given: Float[Array, "n attributes"]  # 1 where asked for, 0 where left to the model.


class Conv(nn.Module):
    """A square convolution that keeps the size, or divides it by `stride`, or doubles it."""

    features: int
    size: int = 3
    stride: int = 1
    up: bool = False
    use_bias: bool = True
    gain: float = 1.0

    @nn.compact
    def __call__(self, x: Maps) -> Maps:
        initial = nn.initializers.variance_scaling(self.gain**2, "fan_in", "uniform")
        shape = (self.size, self.size, x.shape[-1], self.features)
        kernel = self.param("kernel", initial, shape).astype(x.dtype)
        y = convolution.conv_up(x, kernel) if self.up else convolution.conv(x, kernel, self.stride)
        if not self.use_bias:
            return y
        return y + self.param("bias", nn.initializers.zeros, (self.features,)).astype(x.dtype)


def dense(
    x: Float[Array, "n inputs"], features: int, gain: float = 1.0, *, name: str
) -> Float[Array, "n features"]:
    """A dense layer of the calling module, in the dtype of `x`."""
    initial = nn.initializers.variance_scaling(gain**2, "fan_in", "uniform")
    return nn.Dense(features, dtype=x.dtype, kernel_init=initial, name=name)(x)


class AttributeEmbedding(nn.Module):
    """A straight line from off to on for each attribute that is given; 0 for one left out."""

    features: int

    @nn.compact
    def __call__(self, wishes: Wishes) -> Float[Array, "n features"]:
        shape = (wishes.given.shape[-1], self.features)
        if not shape[0]:
            return jnp.zeros((wishes.given.shape[0], self.features))
        slope = self.param("attribute_slope", nn.initializers.normal(0.35), shape)
        middle = self.param("attribute_middle", nn.initializers.zeros, shape)
        return (wishes.given * (2 * wishes.strengths - 1)) @ slope + wishes.given @ middle


def rms(x: Maps) -> Float[Array, "n h w 1"]:
    """The size of each pixel's channels."""
    return jnp.sqrt(_power(x)).astype(x.dtype)


def rms_norm(x: Float[Array, "*shape"]) -> Float[Array, "*shape"]:
    """Gives each pixel's channels unit size."""
    return x * jax.lax.rsqrt(_power(x)).astype(x.dtype)


def _power(x: Array) -> Array:
    return jnp.square(x.astype(jnp.float32)).mean(-1, keepdims=True) + 1e-4


class Block(nn.Module):
    """Adds a convolution of the normalised input, which `style` scales and shifts."""

    gain: float = 0.7

    @nn.compact
    def __call__(self, x: Maps, style: Float[Array, "n features"] | None = None) -> Maps:
        inner = rms_norm(x)
        if style is not None:
            film = dense(style, 2 * x.shape[-1], 0.3, name="film")
            scale, shift = jnp.split(film[:, None, None], 2, -1)
            inner = inner * (1 + scale) + shift
        return x + Conv(x.shape[-1], gain=self.gain, name="conv")(leaky(inner))


class NormedConv(nn.Module):
    """Convolution, instance norm, then a shift by the attributes, which the norm would erase."""

    features: int
    size: int = 3
    stride: int = 1
    up: bool = False

    @nn.compact
    def __call__(self, x: Maps, wishes: Wishes | None = None) -> Maps:
        x = Conv(self.features, self.size, self.stride, self.up, use_bias=False, name="conv")(x)
        scale = self.param("scale", nn.initializers.ones, (self.features,))
        shift = self.param("bias", nn.initializers.zeros, (self.features,))
        if wishes is not None:
            shift = shift + AttributeEmbedding(self.features, name="attributes")(wishes)
        shift = jnp.broadcast_to(shift, (x.shape[0], self.features))
        return instance_norm(x.astype(jnp.float32), scale, shift).astype(x.dtype)


def leaky(x: Array) -> Array:
    """The leaky rectifier of the GAN papers."""
    return nn.leaky_relu(x, 0.2)


def shrink(x: Maps, factor: int = 2) -> Maps:
    """Averages blocks of pixels."""
    n, h, w, c = x.shape
    return x.reshape(n, h // factor, factor, w // factor, factor, c).mean((2, 4))


def max_pool(x: Maps) -> Maps:
    """The largest of each 2x2 block."""
    n, h, w, c = x.shape
    pairs = x.reshape(n, h // 2, 2, w // 2, 2 * c)
    rows = jnp.where(pairs[:, :, 0] > pairs[:, :, 1], pairs[:, :, 0], pairs[:, :, 1])
    return jnp.where(rows[..., :c] > rows[..., c:], rows[..., :c], rows[..., c:])


def bilinear(x: Maps, factor: int) -> Maps:
    """The values of `jax.image.resize`, without its dense matrices and transposes."""
    if factor == 1:
        return x
    offsets = [(phase + 0.5) / factor - 0.5 for phase in range(factor)]
    for axis in (2, 1):
        before, after = neighbours(x, axis)
        phases = [x + abs(at) * ((before if at < 0 else after) - x) for at in offsets]
        shape = (*x.shape[:axis], x.shape[axis] * factor, *x.shape[axis + 1 :])
        x = jnp.stack(phases, axis + 1).reshape(shape)
    return x


def enlarge(x: Maps) -> Maps:
    """Repeats each pixel 2x2."""
    return x.repeat(2, 1).repeat(2, 2)
