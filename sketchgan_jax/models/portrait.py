"""`portrait`: the compact model, painted as drawn and as steered, with a detail stage."""

from typing import Any, ClassVar, Self

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from sketchgan_jax.config import ModelSettings
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import augment
from sketchgan_jax.models.base import Arrays
from sketchgan_jax.models.compact import Decoding, Encoding
from sketchgan_jax.models.detail import PLACE_FEATURES, Coarse, DetailStage
from sketchgan_jax.models.layers import Wishes
from sketchgan_jax.models.matching import ColourMatcher
from sketchgan_jax.models.painter import Painting
from sketchgan_jax.models.palette import Colours
from sketchgan_jax.models.settling import Settler
from sketchgan_jax.models.steering import vagueness

_BLUR = 1.25  # Makes `soften` a [1, 2, 1] filter.
_BALD = 0.005  # A head with less of the frame in hair has none.
_TRIM = 0.3  # Taken off a vague drawing's alpha channel, whose unsure rim is ragged.


class Portrait(Settler):
    """Its `photo` and `alpha` are UPSCALE times the sketch's size.

    It also gives the `attributes` and `colors` that it painted; asked for, they give the same face.
    """

    detail_widths: tuple[int, ...] = (128, 64, 32)
    detail_blocks: tuple[int, ...] = (3, 2, 1)

    makes: ClassVar[str] = "portrait"

    @classmethod
    def from_settings(cls, settings: ModelSettings, **more: Any) -> Self:
        if not settings.faces:
            raise UserError("A portrait needs data.faces.")
        model = super().from_settings(settings, depth=False, alpha=True, **more)
        if not len(model.detail_widths) == len(model.detail_blocks) == 3:
            raise UserError("model.detail_widths and detail_blocks need three numbers each.")
        return model

    def setup(self) -> None:
        super().setup()
        self.matcher = ColourMatcher()
        self.detail = DetailStage(self.detail_widths, self.detail_blocks)
        shape = (self.size // 2, self.size // 2, PLACE_FEATURES)
        self.place = self.param("place", nn.initializers.normal(0.05), shape)

    def match(
        self, decoding: Decoding, colours: Colours
    ) -> tuple[Decoding, Float[Array, "n h w pickable"]]:
        """A decoding whose pickable regions have these colours, and those regions' logits."""
        photo, alpha = jnp.split(decoding.channels.astype(jnp.float32), [3], -1)
        photo, logits = self.matcher(photo, decoding.features, self.palette.picked(colours))
        return decoding._replace(channels=jnp.concatenate([photo, alpha], -1)), logits

    def coarse(self, decoding: Decoding) -> Coarse:
        """What the detail stage takes. It teaches the features, but not the painting itself."""
        painting = jax.lax.stop_gradient(decoding.channels).astype(jnp.float32)
        painting = jnp.clip(painting, -1.5, 1.5)
        place = jnp.broadcast_to(self.place, (painting.shape[0], *self.place.shape))
        return Coarse(painting, augment.soften(painting, _BLUR), decoding.features, place)

    def predict(self, inputs: Arrays) -> Arrays:
        encoding = self.encode(self.read(inputs)[0])
        wishes, colours, chosen, codes, as_drawn, steered = self.settle(encoding, inputs)
        light = self.lighting_embedding(codes)

        def paint(encoding: Encoding, wishes: Wishes, colours: Colours) -> tuple[Decoding, Array]:
            decoding = self.decode(encoding, wishes, colours, inputs["noise"][..., :1], light)
            return self.match(decoding, colours)

        first, regions = paint(encoding, as_drawn, colours)
        is_worn = np.isin(self.palette.pickable, ("hair", "clothes"))
        worn, vague = jnp.clip(regions, 0, 1) * is_worn, vagueness(first)
        if self.steering:
            steered = self.steerer.completed(steered, self.of_traits(wishes.strengths), vague)
        second, _ = paint(steered, wishes, self._with_bare_scalp(colours, worn[..., :1]))
        # All but the skin stays as drawn; a trait would shorten the hair, or make it a collar.
        kept = jnp.maximum(worn.max(-1), 1 - Painting.of(first.channels).alpha)[..., None]
        kept *= 1 - vague[:, None, None, None]
        decoding = second.under(first, augment.soften(kept, _BLUR))
        large = self.detail(self.coarse(decoding), decoding.style, inputs["noise"])
        large -= _TRIM * vague[:, None, None, None] * (np.arange(4) == 3)
        return self.outputs(Painting.of(large)) | {"attributes": wishes.strengths, "colors": chosen}

    def _with_bare_scalp(self, colours: Colours, hair: Float[Array, "n h w 1"]) -> Colours:
        """Where a first painting has no sure hair, the hair's colour would only stain the scalp."""
        sure, named = hair.mean((1, 2)), self.palette.named(colours)
        named["hair"] += jnp.clip(2 - sure / _BALD, 0, 1) * (named["skin"] - named["hair"])
        return jnp.stack(list(named.values()), 1)
