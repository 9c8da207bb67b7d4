"""Discriminators, which only training builds. Pictures are in -1..1."""

from typing import NamedTuple

import flax.linen as nn
import jax.numpy as jnp
from jaxtyping import Array, Float

from sketchgan_jax.models.layers import Conv, NormedConv, dense, leaky
from sketchgan_jax.ops.convolution import fold
from sketchgan_jax.registry import Registry

Photos = Float[Array, "n h w 3"]
Sketches = Float[Array, "n h w 1"]


class Features(NamedTuple):
    """What a critic's backbones see, from the shallowest. Without a backbone, its list is empty."""

    maps: list[Float[Array, "n h w width"]]
    tokens: list[Float[Array, "n tokens width"]]  # The class token is the first.


class Verdict(NamedTuple):
    """How real a critic finds a batch at each of its scales, and which attributes it sees."""

    scores: list[Array]
    logits: Float[Array, "n attributes"]


class Critic(nn.Module):
    """Its further fields are the config's `critic`."""

    attributes: int
    widths: tuple[int, ...]

    @property
    def smallest(self) -> int:
        """The smallest picture that it can judge."""
        return 2 ** len(self.widths)

    @nn.nowrap
    def side(self, size: int) -> int:
        """The width of the window that it looks at, in pictures of this size."""
        return size

    def __call__(self, photo: Photos, sketch: Sketches, features: Features) -> Verdict:
        raise NotImplementedError


class GlobalCritic(Critic):
    """The attribute paper's discriminator and classifier: one trunk, then a dense layer each."""

    @nn.compact
    def __call__(self, photo: Photos, sketch: Sketches, features: Features) -> Verdict:
        x = leaky(Conv(self.widths[0], 4, 2, name="stem")(photo))
        for level, width in enumerate(self.widths[1:], 1):
            x = leaky(NormedConv(width, 4, 2, name=f"down_{level}")(x))
        logits = dense(x.reshape(len(x), -1), 1 + self.attributes, name="output")
        return Verdict([logits[:, :1]], logits[:, 1:])


class PatchCritic(Critic):
    """pix2pix's discriminator, which judges 70 px patches of the photo beside the sketch."""

    @nn.compact
    def __call__(self, photo: Photos, sketch: Sketches, features: Features) -> Verdict:
        x = leaky(Conv(self.widths[0], 4, 2, name="stem")(jnp.concatenate([photo, sketch], -1)))
        for level, width in enumerate(self.widths[1:-1], 1):
            x = leaky(NormedConv(width, 4, 2, name=f"down_{level}")(x))
        x = leaky(NormedConv(self.widths[-1], 4, name="widen")(x))
        logits = Conv(1 + self.attributes, 4, name="output")(x)
        return Verdict([logits[..., 0]], logits[..., 1:].mean((1, 2)))


class PyramidCritic(Critic):
    """Judges patches of a random window at up to three scales, from pixels, sketch and features."""

    @property
    def smallest(self) -> int:
        return 24

    @nn.nowrap
    def side(self, size: int) -> int:
        """A window costs about half as much, and favours no fixed pixel grid."""
        return size * 3 // 4 // 16 * 16

    @nn.compact
    def __call__(self, photo: Photos, sketch: Sketches, features: Features) -> Verdict:
        x, scores = jnp.concatenate([fold(photo, 4), fold(1 - sketch, 4) / 2], -1), []
        for level, width in enumerate(self.widths):
            x = Conv(width, 1, name=f"down_{level}")(fold(x, 2) if level else x)
            if level < len(features.maps):
                x += Conv(width, 1, use_bias=False, name=f"features_{level}")(features.maps[level])
            x = leaky(Conv(width, gain=1.4, name=f"conv_{level}")(leaky(x)))
            scores.append(Conv(1, 1, name=f"score_{level}")(x))
        read = [tokens[:, None, 1:] for tokens in features.tokens]
        read += [tokens[:, None, :1] for tokens in features.tokens[-1:]]
        for level, tokens in enumerate(read):
            hidden = leaky(Conv(self.widths[-1], 1, name=f"tokens_{level}")(tokens))
            scores.append(Conv(1, 1, gain=0.1, name=f"token_score_{level}")(hidden))
        if not self.attributes:
            return Verdict(scores, jnp.zeros((x.shape[0], 0), x.dtype))
        seen = jnp.concatenate([x, *features.maps[len(self.widths) - 1 :][:1]], -1)
        seen = leaky(Conv(self.widths[-1], 1, name="gather")(seen))
        return Verdict(scores, dense(seen.mean((1, 2)), self.attributes, 2.0, name="labels"))


CRITICS: Registry[Critic] = Registry(
    "critic.kind",
    {
        "global": f"{__name__}:GlobalCritic",
        "patch": f"{__name__}:PatchCritic",
        "pyramid": f"{__name__}:PyramidCritic",
    },
)
