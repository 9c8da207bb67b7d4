"""Our own GAN. The generator is told a photo's colours, and some photos are repainted first.

A sketch leaks tone, which a generator would trust over the request. A repainted target keeps its
sketch, so an edit has a true answer, and one pass of the generator serves every loss.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float
from ml_collections import ConfigDict

from sketchgan_jax import losses
from sketchgan_jax.controls import Rgb, canonical
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.compact import Decoding, Encoding
from sketchgan_jax.models.layers import Wishes, shrink
from sketchgan_jax.models.painter import Painting
from sketchgan_jax.models.palette_painter import PalettePainter
from sketchgan_jax.tasks import edits, gan, repainting
from sketchgan_jax.tasks import pairs as pairing
from sketchgan_jax.tasks.contest import LIKENESSES, Entry, Labels
from sketchgan_jax.tasks.pairs import Pairs
from sketchgan_jax.tasks.repainting import Target

_REPAINTED_TRUST = 0.3  # How real the critic is told that a repainted photo is.
_LOOSE_LIKENESS = 0.4  # How like its photo a result should be, if flipped or loosely drawn.
_FEATURES = ("eyes", "eyelids", "lips", "glasses")
_FLIPPED_WEIGHT = 4  # Flipped labels are few beside the others that the critic should see.
_OFF_THE_FACE = 0.35  # How much of the critic's say reaches the hair and outline of a flipped one.
_HELD = 1.2  # The extra weight of L1 there.


@dataclasses.dataclass(frozen=True, kw_only=True)
class Loss(gan.Loss):
    """The weight of each term."""

    face: float  # Extra weight of the face's pixels in L1.
    features: float = 0.0  # And of eyes, lips and glasses.
    perceptual: float  # On the features of critic.backbone.
    semantic: float = 0.0  # On those of critic.token_backbone.
    tone: float  # Squared error of 4x4 blocks, for filtered sketches only.
    grid: float  # Against checkerboard patterns.
    palette: float  # For painting the colours that it is told.
    guess: float  # For guessing them.
    alpha: float = 0.0  # For a model with alpha.


@dataclasses.dataclass(frozen=True, kw_only=True)
class Recipe(gan.Recipe):
    """The config explains these."""

    loss: Loss
    repainted_share: float
    flipped_share: float
    usual_colours: Mapping[str, Rgb]
    looks: Mapping[str, Any]
    mouth_drop: float = 0.0
    insistence: Mapping[str, float] = dataclasses.field(default_factory=dict)


class Attempt(NamedTuple):
    """A batch, what was asked of the generator, and what it made."""

    pairs: Pairs
    labels: Labels
    hints: Wishes  # The true labels that the guess of colours is told.
    wishes: Wishes
    flipped: Float[Array, "n attributes"]  # 1 where a wish is against the target.
    target: Target
    encoding: Encoding
    decoding: Decoding


class PaletteGan(gan.Gan):
    """An attribute that cannot be repainted is flipped instead, and the critic must see it."""

    model: PalettePainter
    recipe: Recipe

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        self.palette = self.model.palette
        for term, (key, name) in zip(
            LIKENESSES, self.contest.backbones._asdict().items(), strict=True
        ):
            if self.weights[term] and not name:
                raise UserError(f"loss.{term} would be ignored without critic.{key}: make it 0.")
        if self.model.alpha and not self.recipe.loss.alpha:
            raise UserError("model.alpha needs a loss.alpha above 0.")

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        first, second = jax.random.split(key)
        attempt = self.attempt(params, batch, first)
        painting = Painting.of(attempt.decoding.channels)
        terms = self.photo_terms(attempt, painting)
        terms |= self.palette_terms(params, attempt, painting.photo)
        terms |= self.contest.terms(params["critic"], frozen, self.entry(attempt, painting), second)
        terms |= self.depth_terms(frozen, painting, attempt.pairs)
        return losses.weighted(terms, self.weights)

    @property
    def weights(self) -> dict[str, Any]:
        """Each term's weight, by its name."""
        return vars(self.recipe.loss) | {"face": 1}

    def attempt(self, params: Tree, batch: Batch, key: Array) -> Attempt:
        """Draws a request for each example, and runs the generator."""
        vary, hide, repaint, flip, grain = jax.random.split(key, 5)
        pairs = self.pairs(vary, batch)
        labels = Labels(jnp.float32(batch["attributes"]), jnp.float32(batch["labelled"]))
        hints = Wishes(labels.values, edits.draw_given(hide, labels.weights))
        target = repainting.draw(
            repaint, pairs, hints, self.palette, self.rivals, self.recipe.repainted_share
        )
        flipped = self._draw_flips(flip, labels.weights) * (1 - target.is_repainted[:, None])
        strengths = jnp.where(flipped, 1 - target.wishes.strengths, target.wishes.strengths)
        strengths = edits.turn_on(strengths, flipped * strengths, self.rivals)
        wishes = Wishes(strengths, jnp.maximum(target.wishes.given, flipped))

        model = self.model.using(params["model"])
        encoding = model.encode(pairs.sketch.astype(self.dtype))
        noise = jax.random.normal(grain, pairs.ink.shape, self.dtype)
        decoding = model.decode(
            encoding,
            wishes,
            target.colours,
            noise,
            self.further_condition(params, pairs, flipped * (2 * strengths - 1)),
        )
        return Attempt(pairs, labels, hints, wishes, flipped, target, encoding, decoding)

    def pairs(self, key: Array, batch: Batch) -> Pairs:
        """The batch's sketches and photos, varied."""
        vary, move = jax.random.split(key)
        pairs = pairing.augmented(vary, batch, self.styles, self.recipe.rough_sketches)
        if not (self.model.faces and self.recipe.mouth_drop):
            return pairs
        drops = self.recipe.mouth_drop * jax.random.uniform(move, pairs.is_loose.shape, minval=-1)
        return pairs.with_mouths_moved(drops * self.may_reshape(batch))

    def may_reshape(self, batch: Batch) -> Bool[Array, " n"]:
        """The examples whose features may be changed: one of each pair."""
        return jnp.arange(len(batch["photo"])) % 2 == 1

    def further_condition(
        self, params: Tree, pairs: Pairs, flips: Float[Array, "n attributes"]
    ) -> Float[Array, "n features"] | float:
        """What else the generator is told. `flips` is 1 for a label turned on, and -1 for off."""
        return 0.0

    def photo_terms(self, attempt: Attempt, painting: Painting) -> Terms:
        """The terms that compare a painting with the target."""
        pairs, real = attempt.pairs, 2 * attempt.target.photo - 1
        error, likeness = pairs.within(painting.photo, real) - real, self.likeness(attempt)
        focus = likeness[:, None, None]
        if pairs.masks is not None:
            features = jnp.minimum(sum(map(pairs.mask, _FEATURES)), 1)
            loss = self.recipe.loss
            focus *= 1 + loss.face * pairs.mask("face") + loss.features * features
            focus += _HELD * _off_flipped_faces(attempt)
        terms = {
            "l1": losses.weighted_mean(jnp.abs(error), focus),
            "grid": losses.grid_pattern(error),
            "tone": losses.weighted_mean(shrink(error, 4) ** 2, pairs.is_filtered * likeness),
        }
        if painting.person is not None:
            person, known = pairs.mask("person"), pairs.known[..., 0]
            terms["alpha"] = losses.cross_entropy(painting.person, person, known)
        return terms

    def palette_terms(
        self, params: Tree, attempt: Attempt, photo: Float[Array, "n h w 3"]
    ) -> Terms:
        """The terms for painting the target's colours, and for guessing its own."""
        if attempt.pairs.masks is None:
            return {}
        painted = self.palette.measure((photo + 1) / 2, attempt.pairs.masks, attempt.target.colours)
        both = map(self.palette.standardise, (painted, attempt.target.colours))
        return {"palette": losses.l1(*both), "guess": self._misguess(params, attempt)}

    def entry(self, attempt: Attempt, painting: Painting) -> Entry:
        """What the critic is shown."""
        target, wishes, photo = attempt.target, attempt.wishes, painting.on_backdrop
        pairs, real = attempt.pairs, 2 * target.photo - 1
        if pairs.masks is not None:  # Or a flipped label would be feigned by scratches in the hair.
            held = (1 - _OFF_THE_FACE) * _off_flipped_faces(attempt)[..., None]
            photo += held * (jax.lax.stop_gradient(photo) - photo)
        entry = Entry(real, pairs.within(photo, real), pairs.sketch, trust=self.trust(attempt))
        if self.attributes and self.recipe.loss.attributes:
            known = attempt.labels.weights * (1 - target.is_repainted[:, None])
            painted = wishes.given * wishes.strengths * self.palette.reach.any(1)
            factors = {canonical(name): x for name, x in self.recipe.insistence.items()}
            insistence = np.array([factors.get(canonical(name), 1) for name in self.attributes])
            asked = jnp.maximum(painted, _FLIPPED_WEIGHT * insistence * attempt.flipped)
            entry = entry._replace(
                shown=Labels(attempt.labels.values, known), wanted=Labels(wishes.strengths, asked)
            )
            entry = entry._replace(feigned=attempt.flipped)
        return entry._replace(likeness=self.likeness(attempt))

    def likeness(self, attempt: Attempt) -> Float[Array, " n"]:
        """How much each result should look like its target."""
        return jnp.where(attempt.flipped.any(1) | attempt.pairs.is_loose, _LOOSE_LIKENESS, 1)

    def trust(self, attempt: Attempt) -> Float[Array, " n"]:
        """How real the critic is told that each target is."""
        return jnp.where(attempt.target.is_repainted, _REPAINTED_TRUST, 1)

    def _draw_flips(self, key: Array, labelled: Array) -> Float[Array, "n attributes"]:
        """For some examples, one of the attributes that set no colour."""
        colourless = np.flatnonzero(~self.palette.reach.any(1))
        if not len(colourless):
            return jnp.zeros_like(labelled)
        which, coin = jax.random.split(key)
        chosen = jax.random.choice(which, colourless, (len(labelled),))
        is_flipped = jax.random.bernoulli(coin, self.recipe.flipped_share, (len(labelled), 1))
        return jax.nn.one_hot(chosen, len(self.attributes)) * is_flipped * labelled

    def _misguess(self, params: Tree, attempt: Attempt) -> Array:
        pairs, own = attempt.pairs, attempt.target.own_colours
        guess = self.model.using(params["model"]).guess(attempt.encoding, attempt.hints)
        # Traced outlines betray colours as no person's drawing does, so that is not learned.
        usual, regions = self.recipe.usual_colours, self.palette.regions
        is_open = pairs.is_traced[:, None] & (attempt.hints.given @ self.palette.reach == 0)
        is_open &= np.isin(regions, list(usual))
        usual_colours = np.array([usual.get(name, (0, 0, 0)) for name in regions])
        error = jnp.abs(guess - jnp.where(is_open[..., None], usual_colours, own))
        # Where the sketch says little, the median colour is less muddy than the mean.
        error *= jnp.where(pairs.is_filtered[:, None, None], error, 0.1)
        return losses.weighted_mean(self.palette.column("prominence") * error)


def _off_flipped_faces(attempt: Attempt) -> Bool[Array, "n h w"]:
    return attempt.flipped.any(1)[:, None, None] & (attempt.pairs.mask("face") < 0.5)
