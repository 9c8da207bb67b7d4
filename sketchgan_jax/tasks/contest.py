"""The contest between a GAN's generator and its critic: what each learns from the other."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from sketchgan_jax import config as configs
from sketchgan_jax import losses
from sketchgan_jax.imaging import augment
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.critics import CRITICS, Features, Photos, Sketches, Verdict
from sketchgan_jax.tasks.backbones import Backbones, features

LIKENESSES = ("perceptual", "semantic")  # The term for each of Features.
# The classifier also learns to see through feigned labels, or mere scratches would satisfy it.
_DOUBT = 0.1


class Labels(NamedTuple):
    """Attributes that a batch shows, or should show, and how much each of them counts."""

    values: Float[Array, "n attributes"]
    weights: Float[Array, "n attributes"]


class Entry(NamedTuple):
    """What goes before the critic. Pictures are in -1..1."""

    real: Photos
    fake: Photos
    sketch: Sketches
    shown: Labels | None = None  # In `real`.
    wanted: Labels | None = None  # In `fake`.
    feigned: Float[Array, "n attributes"] | None = None  # 1 where `wanted` is against the sketch.
    trust: Float[Array, " n"] | float = 1.0  # How real `real` is.
    likeness: Float[Array, " n"] | None = None  # How much `fake` should look like `real`; else all.


class Contest:
    """A critic, with any frozen backbones whose features it reads."""

    def __init__(
        self, settings: Mapping[str, Any], attributes: int, loss_kind: str, dtype: jnp.dtype
    ) -> None:
        fields, self.dtype = dict(settings), dtype
        self.backbones = Backbones(*(fields.pop(name, "") for name in Backbones._fields))
        self.loss_kind = configs.match_name(loss_kind, ["logistic", "hinge"], "loss")
        kind = CRITICS[fields.pop("kind")]
        self.critic = configs.build(kind, fields, "critic.", attributes=attributes)

    def load_frozen(self, size: int) -> Tree:
        """The backbones' weights, for photos of this size."""
        return self.backbones.load(self.critic.side(size))

    def init_params(self, key: Array, frozen: Tree, size: int) -> Tree:
        """The critic's fresh parameters."""
        side = self.critic.side(size)
        photo, sketch = (jnp.zeros((1, side, side, channels)) for channels in (3, 1))
        return self.critic.init(key, photo, sketch, features(frozen, photo))["params"]

    def terms(self, params: Tree, frozen: Tree, entry: Entry, key: Array) -> Terms:
        """Unweighted: "critic" and "classifier" teach the critic, and the others the generator."""
        hold = jax.lax.stop_gradient
        side = self.critic.side(entry.real.shape[1])
        real, fake, sketch = (augment.window(key, x, side).astype(self.dtype) for x in entry[:3])
        real_features, fake_features = features(frozen, real), features(frozen, fake)

        def judge(params: Tree, photo: Array, seen: Features) -> Verdict:
            return self.critic.bind({"params": params})(photo, sketch, seen)

        # The last two calls differ only in where gradients go; XLA computes their values once.
        on_real = judge(params, real, real_features)
        on_fake = judge(params, hold(fake), hold(fake_features))
        fooled = judge(hold(params), fake, fake_features)

        terms = {
            "critic": losses.tells_apart(
                on_real.scores, on_fake.scores, self.loss_kind, entry.trust
            ),
            "adversarial": losses.looks_real(fooled.scores, self.loss_kind),
        }
        if entry.shown and entry.wanted:
            terms["classifier"] = losses.cross_entropy(on_real.logits, *entry.shown)
            terms["attributes"] = losses.cross_entropy(fooled.logits, *entry.wanted)
            if entry.feigned is not None:
                doubt = losses.cross_entropy(on_fake.logits, entry.shown.values, entry.feigned)
                terms["classifier"] += _DOUBT * doubt
        likeness = 1.0 if entry.likeness is None else entry.likeness
        for name, *both in zip(LIKENESSES, fake_features, real_features, strict=True):
            if distances := [losses.l1(a, b, likeness) for a, b in zip(*both, strict=True)]:
                terms[name] = jnp.stack(distances).mean()
        return terms
