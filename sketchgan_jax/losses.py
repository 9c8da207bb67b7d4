"""Loss terms. Each is a mean, in float32, and is least when its name's wish holds."""

from collections.abc import Mapping
from typing import Any

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

Terms = dict[str, Float[Array, ""]]


def weighted(terms: Terms, weights: Mapping[str, Any]) -> Terms:
    """Each term times the weight of its name, if there is one. A term of weight 0 is left out."""
    return {name: weights.get(name, 1) * x for name, x in terms.items() if weights.get(name, 1)}


def weighted_mean(values: Array, weights: Array | float = 1.0) -> Array:
    """The mean under weights, which cover the leading axes. It is 0 if nothing has weight."""
    weights = jnp.asarray(weights, jnp.float32)
    values = values.astype(jnp.float32)
    trailing = tuple(range(weights.ndim, values.ndim))
    if not values.size:
        return jnp.zeros(())
    values = values.mean(trailing)
    return (values * weights).sum() / jnp.maximum(
        jnp.broadcast_to(weights, values.shape).sum(), 1e-6
    )


def l1(result: Array, target: Array, weights: Array | float = 1.0) -> Array:
    """The mean absolute difference."""
    return weighted_mean(jnp.abs(result - target), weights)


def cross_entropy(logits: Array, targets: Array, weights: Array | float = 1.0) -> Array:
    """Sigmoid cross-entropy, for hard or soft targets."""
    return weighted_mean(_surprise(logits.astype(jnp.float32), targets), weights)


@jax.custom_jvp
def _surprise(logits: Array, targets: Array) -> Array:
    """Its gradient is given, so that one array is kept for it and not three."""
    return jax.nn.softplus(logits) - logits * targets


_surprise.defjvps(
    lambda step, _, logits, targets: step * (jax.nn.sigmoid(logits) - targets),
    lambda step, _, logits, targets: -step * logits,
)


def surface_distance(
    depth: Float[Array, "n h w"], target: Float[Array, "n h w"], face: Float[Array, "n h w"]
) -> Array:
    """L1 between depth maps on the face, and between their slopes, which carry relief."""
    error, inside = depth - target, face > 0.99
    down = l1(error[:, 1:], error[:, :-1], inside[:, 1:] & inside[:, :-1])
    across = l1(error[..., 1:], error[..., :-1], inside[..., 1:] & inside[..., :-1])
    return l1(depth, target, face) + depth.shape[-1] / 24 * (down + across)


def grid_pattern(photos: Float[Array, "n h w c"]) -> Array:
    """How much the 16 places of a 4x4 block differ on average, within each quarter of a photo."""
    count, size, _, channels = photos.shape
    rows = photos.reshape(count, 2, size // 8, 4, -1).mean(2)
    places = rows.reshape(count, 2, 4, 2, size // 8, 4, channels).mean(4)
    return l1(places, places.mean((2, 4), keepdims=True))


def looks_real(scores: list[Array], kind: str) -> Array:
    """The generator's adversarial loss: -log D(fake), or its hinge form."""
    terms = [-score if kind == "hinge" else jax.nn.softplus(-score) for score in scores]
    return jnp.stack([weighted_mean(term) for term in terms]).mean()


def tells_apart(
    real: list[Array], fake: list[Array], kind: str, real_weights: Array | float = 1.0
) -> Array:
    """The discriminator's loss: -log D(real) - log(1 - D(fake)), or its hinge form."""

    def wrong(score: Array) -> Array:
        return jax.nn.relu(1 + score) if kind == "hinge" else jax.nn.softplus(score)

    terms = [
        weighted_mean(wrong(-on_real), real_weights) + weighted_mean(wrong(on_fake))
        for on_real, on_fake in zip(real, fake, strict=True)
    ]
    return jnp.stack(terms).mean()
