"""The papers' generators and discriminators. Pictures are [n, h, w, c] in -1..1."""

import flax.linen as nn
import jax.numpy as jnp
from jax import Array

from sketchgan_jax.models.layers import Conv, InstanceNorm, dense, leaky


def _normed(x: Array, conv: Conv, condition: Array | None = None) -> Array:
    return InstanceNorm()(conv(x), condition)


def _down(features: int) -> Conv:
    return Conv(features, 4, 2, use_bias=False)


def _up(features: int) -> Conv:
    return Conv(features, 4, up=True, use_bias=False)


class ResidualGenerator(nn.Module):
    """The attribute paper's: two down, residual blocks, two up; attributes enter both halves."""

    channels: int
    widths: tuple[int, ...] = (64, 128, 256)
    blocks: int = 6

    @property
    def multiple(self) -> int:
        """Picture sizes are multiples of this."""
        return 2 ** (len(self.widths) - 1)

    @nn.compact
    def __call__(self, sketch: Array, attributes: Array) -> Array:
        x = nn.relu(_normed(sketch, Conv(self.widths[0], 7, use_bias=False), attributes))
        for width in self.widths[1:]:
            x = nn.relu(_normed(x, _down(width), attributes))
        for _ in range(self.blocks):
            inner = nn.relu(_normed(x, Conv(self.widths[-1], use_bias=False)))
            x += _normed(inner, Conv(self.widths[-1], use_bias=False))
        for width in self.widths[-2::-1]:
            x = nn.relu(_normed(x, _up(width), attributes))
        return Conv(self.channels, 7, gain=0.3)(x)


class UNet(nn.Module):
    """pix2pix's U-Net. With one skip and other widths it is AttGAN's encoder and decoder."""

    channels: int
    widths: tuple[int, ...] = (64, 128, 256, 512, 512, 512)
    skips: int = 5  # Counted from the innermost.

    @property
    def multiple(self) -> int:
        """Picture sizes are multiples of this."""
        return 2 ** len(self.widths)

    @nn.compact
    def __call__(self, sketch: Array, attributes: Array) -> Array:
        levels = [Conv(self.widths[0], 4, 2)(sketch)]
        for width in self.widths[1:-1]:
            levels.append(_normed(leaky(levels[-1]), _down(width)))
        x = Conv(self.widths[-1], 4, 2)(leaky(levels[-1]))
        for depth, level in enumerate(reversed(levels)):
            x = _normed(nn.relu(x), _up(level.shape[-1]), attributes)
            if depth < self.skips:
                x = jnp.concatenate([x, level], -1)
        return Conv(self.channels, 4, up=True, gain=0.3)(nn.relu(x))


class GlobalCritic(nn.Module):
    """The attribute paper's discriminator and classifier: one trunk, then a dense layer each."""

    attributes: int
    widths: tuple[int, ...] = (64, 128, 256, 512, 1024)

    @nn.compact
    def __call__(self, photo: Array, sketch: Array, features: list[Array]) -> tuple[list, Array]:
        x = leaky(Conv(self.widths[0], 4, 2)(photo))
        for width in self.widths[1:]:
            x = leaky(_normed(x, _down(width)))
        logits = dense(x.reshape(len(x), -1), 1 + self.attributes)
        return [logits[:, :1]], logits[:, 1:]


class PatchCritic(nn.Module):
    """pix2pix's discriminator, which judges 70 px patches of the photo beside the sketch."""

    attributes: int
    widths: tuple[int, ...] = (64, 128, 256, 512)

    @nn.compact
    def __call__(self, photo: Array, sketch: Array, features: list[Array]) -> tuple[list, Array]:
        x = leaky(Conv(self.widths[0], 4, 2)(jnp.concatenate([photo, sketch], -1)))
        for width in self.widths[1:-1]:
            x = leaky(_normed(x, _down(width)))
        x = leaky(_normed(x, Conv(self.widths[-1], 4, use_bias=False)))
        logits = Conv(1 + self.attributes, 4)(x)
        return [logits[..., 0]], logits[..., 1:].mean((1, 2))
