"""One calling convention for all generators."""

from collections.abc import Callable

import flax.linen as nn
import jax.numpy as jnp
from jax import Array

from sketchgan_jax.models import palette
from sketchgan_jax.models.compact import CompactGenerator
from sketchgan_jax.models.layers import embed_attributes


class Generator(nn.Module):
    """Runs `network` on a sketch, under attributes and, if `has_palette`, under colours.

    `signs` is 1 for on, -1 for off and 0 for not given. The model guesses a palette from the
    sketch and `hints` (signs too); `choose` turns that guess into the palette to paint with.
    Returns the network's output and the guess.
    """

    network: nn.Module
    attributes: tuple[str, ...]
    has_palette: bool

    @nn.compact
    def __call__(
        self,
        sketch: Array,
        noise: Array,
        signs: Array,
        hints: Array,
        choose: Callable[[Array], Array],
    ) -> tuple[Array, Array | None]:
        if not isinstance(self.network, CompactGenerator):
            return self.network(sketch, signs).astype(jnp.float32), None
        guess = None

        def steer(summary: Array) -> Array:
            nonlocal guess
            if not self.has_palette:
                return embedding
            guess = guesser(summary, hints)
            colours = palette.standardise(choose(guess)).reshape(signs.shape[0], -1)
            return embedding + from_colours(colours)

        width = 2 * self.network.widths[0]
        embedding = embed_attributes(signs, width)
        guesser, from_colours = palette.PaletteGuesser(self.attributes), nn.Dense(width)
        return self.network(sketch, noise, steer).astype(jnp.float32), guess
