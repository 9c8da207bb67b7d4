"""The compact generator: a U-Net on pixels folded 4x4, which a condition steers in its decoder."""

from typing import NamedTuple

import flax.linen as nn
import jax.numpy as jnp
from jaxtyping import Array, Float

from sketchgan_jax.models.layers import (
    Block,
    Conv,
    bilinear,
    dense,
    enlarge,
    leaky,
    rms,
    rms_norm,
    shrink,
)
from sketchgan_jax.ops.convolution import fold, unfold

_SKIP_PACE = 0.3  # So that a skip's noise in training is no more than another layer's.
_ALL_PERSON = 0.5  # Where the alpha channel starts, so that a model that gains it loses nothing.


class Encoding(NamedTuple):
    """What the encoder made of a sketch."""

    ink: Float[Array, "n h/4 w/4 16"]
    levels: list[Array]  # From the finest.
    summary: Float[Array, "n features"]


class Decoding(NamedTuple):
    """The decoder's pictures, and what a finer stage can go on from."""

    channels: Float[Array, "n h w channels"]  # A photo in about -1..1, then any others.
    features: Float[Array, "n h/4 w/4 width"]
    style: Float[Array, "n width"]

    def under(self, other: "Decoding", cover: Float[Array, "n h w 1"]) -> "Decoding":
        """With another's pictures and features laid over it, as far as they cover it."""
        return self._replace(
            channels=self.channels + cover * (other.channels - self.channels),
            features=self.features + shrink(cover, 4) * (other.features - self.features),
        )


class Encoder(nn.Module):
    """Halves the size at each level, and ends in a summary of the whole sketch."""

    widths: tuple[int, ...]
    blocks: tuple[int, ...]

    @nn.compact
    def __call__(self, sketch: Float[Array, "n h w 1"]) -> Encoding:
        ink = fold(1 - sketch, 4)
        x, levels = Conv(self.widths[0], gain=1.5, name="stem")(ink), []
        for level, (width, blocks) in enumerate(zip(self.widths, self.blocks, strict=True)):
            if level:
                x = Conv(width, 1, name=f"down_{level}")(fold(x, 2))
                place = self.param(f"place_{level}", nn.initializers.normal(0.1), x.shape[1:])
                x += place.astype(x.dtype)
            for block in range(blocks):
                x = Block(name=f"block_{level}_{block}")(x)
            levels.append(x)
        x = leaky(Conv(self.widths[0] // 2, 1, name="squeeze")(rms_norm(x)))
        summary = dense(rms_norm(x.reshape(x.shape[0], -1)), 2 * self.widths[0], name="summary")
        return Encoding(ink, levels, leaky(summary))


class Decoder(nn.Module):
    """Depth and alpha are smooth, and have layers of their own, which a photo model can gain."""

    widths: tuple[int, ...]
    blocks: tuple[int, ...]
    depth: bool
    alpha: bool
    scaled_skips: bool

    @nn.compact
    def __call__(
        self,
        encoding: Encoding,
        condition: Float[Array, "n features"],
        noise: Float[Array, "n h w 1"],
    ) -> Decoding:
        ink, levels, summary = encoding
        x, width = levels[-1], self.widths[0]
        style = condition.astype(x.dtype) + dense(summary, 2 * width, 0.3, name="recall")
        style = leaky(dense(leaky(style), width, 1.4, name="style"))
        for level in reversed(range(len(levels))):
            if level < len(levels) - 1:
                x = enlarge(Conv(self.widths[level], 1, name=f"up_{level}")(x)) + levels[level]
                if self.scaled_skips:  # In training x grows a hundredfold, and drowns a plain one.
                    skip = Conv(self.widths[level], gain=0, name=f"skip_{level}")
                    x += _SKIP_PACE * rms(x) * skip(rms_norm(levels[level]))
            if level == 0:
                x += Conv(width, 1, gain=0.1, use_bias=False, name="noise")(fold(noise, 4))
            for block in range(self.blocks[level]):
                x = Block(name=f"block_{level}_{block}")(x, style)

        features = rms_norm(x)
        fine = Conv(2 * width, 1, name="fine")(jnp.concatenate([features, ink], -1))
        fine = Block(name="fine_block")(unfold(fine, 2), style)
        channels = unfold(Conv(4 * 3, 1, gain=0.1, name="photo")(leaky(fine)), 2)
        if self.depth or self.alpha:
            rough = leaky(Block(name="extra_block")(features))
            extra = [Conv(4 * 2, gain=0.1, name="extra")(rough)] if self.depth else []
            extra += [Conv(4, gain=0.1, name="alpha")(rough) + _ALL_PERSON] if self.alpha else []
            smooth = bilinear(jnp.concatenate([unfold(x, 2) for x in extra], -1), 2)
            channels = jnp.concatenate([channels, smooth], -1)
        return Decoding(channels, features, style)


class CompactGenerator(nn.Module):
    """Encoder and decoder are called apart, so that the condition can depend on the sketch."""

    widths: tuple[int, ...]
    encoder_blocks: tuple[int, ...]
    decoder_blocks: tuple[int, ...]
    depth: bool = False
    alpha: bool = False
    scaled_skips: bool = False

    def setup(self) -> None:
        self.encoder = Encoder(self.widths, self.encoder_blocks)
        self.decoder = Decoder(
            self.widths, self.decoder_blocks, self.depth, self.alpha, self.scaled_skips
        )

    def encode(self, sketch: Float[Array, "n h w 1"]) -> Encoding:
        """Reads a sketch in -1..1."""
        return self.encoder(sketch)

    def decode(
        self,
        encoding: Encoding,
        condition: Float[Array, "n features"],
        noise: Float[Array, "n h w 1"],
    ) -> Decoding:
        """Paints under a condition of the summary's shape."""
        return self.decoder(encoding, condition, noise)
