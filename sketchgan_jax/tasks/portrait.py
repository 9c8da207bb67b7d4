"""The palette GAN with a detail stage, which a second critic teaches on windows of large photos."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any, ClassVar

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float
from ml_collections import ConfigDict

from sketchgan_jax import losses
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import backdrop
from sketchgan_jax.losses import Terms
from sketchgan_jax.models import lighting
from sketchgan_jax.models.base import Tree, unit
from sketchgan_jax.models.detail import UPSCALE, Coarse
from sketchgan_jax.models.layers import bilinear, shrink
from sketchgan_jax.models.painter import MASK_GAIN, Painting
from sketchgan_jax.models.portrait import Portrait
from sketchgan_jax.models.steering import vagueness
from sketchgan_jax.tasks import palette_gan, props
from sketchgan_jax.tasks.contest import Contest, Entry
from sketchgan_jax.tasks.pairs import Pairs
from sketchgan_jax.tasks.palette_gan import Attempt, PaletteGan
from sketchgan_jax.tasks.windows import Windows, is_sharper

_REGION_WEIGHTS = {"eyes": 20}  # Irises are a few pixels.
_SHADED = 0.15  # The share of line drawings that are given a pencil's tone.
_SMUDGED = 0.35  # Of the sketches that have tone.
_TRACED_LIKENESS = 0.4  # A drawing fixes the fine detail less than a filtered photo does.
_FRONTAL = 0.012  # The most that a frontal face's mouth is off the middle, in frame widths.
_MOUTH_WIDTH, _MOUTH_SPREAD = 0.19, 0.035


@dataclasses.dataclass(frozen=True, kw_only=True)
class Loss(palette_gan.Loss):
    """The weight of each term."""

    regions: float  # For the masks that colours are matched in.
    traits: float  # For guessing them from the sketch.
    detail_l1: float
    detail_kept: float  # For keeping all that the painting shows.
    detail_perceptual: float
    detail_semantic: float
    detail_adversarial: float
    detail_grid: float
    detail_alpha: float


@dataclasses.dataclass(frozen=True, kw_only=True)
class Recipe(palette_gan.Recipe):
    """The config explains these."""

    loss: Loss
    detail_critic: Mapping[str, Any]


class PortraitGan(PaletteGan):
    """No loss counts beyond the edge of a photo that was cropped tighter than the frame."""

    model: Portrait
    recipe: Recipe

    networks: ClassVar[tuple[str, ...]] = ("model", "critic", "detail_critic")

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        if config.data.large != UPSCALE * self.size or self.size % 16:
            raise UserError(
                f"image_size must be a multiple of 16, and data.large {UPSCALE} times it."
            )
        if config.train.batch_size % 2:
            raise UserError("train.batch_size must be even: windows come from one of each pair.")

    @functools.cached_property
    def detail_contest(self) -> Contest:
        """The second critic, on the first one's backbones."""
        settings = {**self.recipe.detail_critic, **self.contest.backbones._asdict()}
        return Contest(settings, 0, self.recipe.loss.kind, self.dtype)

    @property
    def fields(self) -> list[str]:
        return [*super().fields, "large_photo", "large_person", "sharpness", "anchors"]

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        first, second = jax.random.split(key)
        critic = self.detail_contest.init_params(second, frozen, self.size)
        return super().init_params(first, frozen) | {"detail_critic": critic}

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        first, second, third = jax.random.split(key, 3)
        attempt = self.attempt(params, batch, first)
        model, pairs = self.model.using(params["model"]), attempt.pairs
        unmatched = attempt.decoding.channels[..., :3].astype(jnp.float32)
        decoding, regions = model.match(attempt.decoding, attempt.target.colours)
        attempt, painting = attempt._replace(decoding=decoding), Painting.of(decoding.channels)
        terms = self.photo_terms(attempt, painting)
        terms |= self.palette_terms(params, attempt, unmatched)
        masks = jnp.stack(list(map(pairs.mask, self.palette.pickable)), -1)
        weights = pairs.known * np.array([_REGION_WEIGHTS.get(n, 1) for n in self.palette.pickable])
        terms["regions"] = losses.cross_entropy(regions, masks, weights)
        terms |= self.contest.terms(params["critic"], frozen, self.entry(attempt, painting), second)
        logits = model.trait_guesser(attempt.encoding.summary)
        labels, labelled = attempt.labels
        terms["traits"] = losses.cross_entropy(logits, labels, labelled * self.model.is_trait)
        if self.model.steering:
            terms["steering"] = self._steering_term(params, batch, attempt)
        # Only a filtered photo shows its light; a drawing's is to be even.
        shown = _light_of(pairs) * pairs.is_filtered[:, None]
        terms["guess"] += jnp.square(model.light_guesser(attempt.encoding.summary) - shown).mean()
        detail = self._detail_terms(params, frozen, batch, attempt, third)
        return losses.weighted(terms | {f"detail_{k}": v for k, v in detail.items()}, self.weights)

    def pairs(self, key: Array, batch: Batch) -> Pairs:
        vary, shade, blur, add = jax.random.split(key, 4)
        pairs = super().pairs(vary, batch).shaded(shade, _SHADED).smudged(blur, _SMUDGED)
        return props.added(add, pairs, batch["anchors"], self.may_reshape(batch))

    def may_reshape(self, batch: Batch) -> Bool[Array, " n"]:
        """The others must stay like their large photos."""
        return ~is_sharper(batch["sharpness"][:, 0])

    def further_condition(
        self, params: Tree, pairs: Pairs, flips: Float[Array, "n attributes"]
    ) -> Float[Array, "n features"]:
        codes = self.model.aged(_light_of(pairs), self.model.strength("Young", -flips))
        return self.model.using(params["model"]).lighting_embedding(codes)

    def _steering_term(self, params: Tree, batch: Batch, attempt: Attempt) -> Array:
        """What is typical is learned from finished, frontal line drawings with no glasses."""
        pairs, (traits, labelled) = attempt.pairs, map(self.model.of_traits, attempt.labels)
        smile = (pairs.mask("lips").max(1).mean(1) - _MOUTH_WIDTH) / _MOUTH_SPREAD
        misfit = self.model.using(params["model"]).steerer.misfit(attempt.encoding, traits, smile)
        is_plain = pairs.is_traced & (pairs.mask("glasses").max((1, 2)) < 0.5)
        is_plain &= abs(batch["anchors"][:, 2, 0] - 0.5) < _FRONTAL
        counts = is_plain * (1 - vagueness(attempt.decoding))
        return (misfit * counts * labelled.any(1)).mean()

    def _detail_terms(
        self, params: Tree, frozen: Tree, batch: Batch, attempt: Attempt, key: Array
    ) -> Terms:
        place, grain, look = jax.random.split(key, 3)
        pairs, model = attempt.pairs, self.model.using(params["model"])
        windows = Windows.draw(place, batch["sharpness"][:, 0], pairs.mask("person"))
        whole = model.coarse(attempt.decoding)
        coarse = Coarse(*map(windows.cut, whole))
        noise = jax.random.normal(grain, coarse.painting.shape)
        channels = model.detail(coarse, windows.each(attempt.decoding.style), noise)

        person = unit(windows.cut(batch["large_person"][..., None], pairs.is_mirrored))
        real = backdrop.behind(unit(windows.cut(batch["large_photo"], pairs.is_mirrored)), person)
        # The stage is to add detail, so its target takes the painting's colours and broad shading.
        missed = pairs.known * ((whole.painting[..., :3] + 1) / 2 - attempt.target.photo)
        shift = attempt.target.photo - pairs.photo + bilinear(shrink(missed, 4), 4)
        real = 2 * jnp.clip(real + person * bilinear(windows.cut(shift), UPSCALE), 0, 1) - 1
        known = bilinear(windows.cut(pairs.known), UPSCALE) > 0.99
        fake = jnp.where(known, channels[..., :3], real)

        likeness = windows.each(
            self.likeness(attempt) * jnp.where(pairs.is_filtered, 1, _TRACED_LIKENESS)
        )
        rows = jnp.linspace(-1, 1, self.size)[:, None, None]  # The critic is told the height.
        height = bilinear(windows.cut(jnp.broadcast_to(rows, pairs.ink.shape)), UPSCALE)
        entry = Entry(
            real, fake, height, trust=windows.each(self.trust(attempt)), likeness=likeness
        )
        return self.detail_contest.terms(params["detail_critic"], frozen, entry, look) | {
            "l1": losses.l1(fake, real, likeness),
            "kept": losses.l1(shrink(channels[..., :3], UPSCALE), coarse.painting[..., :3]),
            "grid": losses.grid_pattern(fake - real) + losses.grid_pattern(shrink(fake - real)),
            "alpha": losses.cross_entropy(MASK_GAIN * channels[..., 3:], person, known),
        }


def _light_of(pairs: Pairs) -> Float[Array, "n codes"]:
    return lighting.measure(pairs.photo, pairs.mask("skin") * pairs.mask("face"))
