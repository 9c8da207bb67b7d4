"""The palette: one colour for each region of a face, through which attributes and pickers act.

A palette is [n, 5, 3], in the order of REGIONS. Hair and skin are mean RGB in 0..1. Cheeks, lips
and eyelids are the logarithm of their ratio to the skin, so they suit any skin tone.
"""

import flax.linen as nn
import jax.numpy as jnp
import numpy as np
from jax import Array

from sketchgan_jax.attributes import regions_of
from sketchgan_jax.imaging.augment import planes
from sketchgan_jax.imaging.parts import REGIONS
from sketchgan_jax.models.layers import dense, embed_attributes, leaky

PICKABLE = REGIONS[:2]
# A rough centre and spread of each entry, so that networks see numbers of about unit size.
CENTRE = np.array([[0.35, 0.28, 0.24], [0.7, 0.52, 0.44], [0.1] * 3, [0, -0.2, -0.1], [-0.3] * 3])
SPREAD = np.array([0.18, 0.1, 0.08, 0.14, 0.18])[:, None]


def standardise(palette: Array) -> Array:
    """Entries in units of their usual spread."""
    return (palette - CENTRE) / SPREAD


def measure(photo: Array, masks: Array) -> Array:
    """The palette of photos in 0..1. A region that is absent counts as mid-grey."""
    weights = planes(masks)[:, -len(REGIONS) :] ** 2
    totals = jnp.einsum("nrp,ncp->nrc", weights, planes(photo))
    means = (totals + 0.03) / (weights.sum(-1, keepdims=True) + 0.1)
    logs = jnp.log(jnp.maximum(means, 0) + 0.03)
    return jnp.concatenate([means[:, :2], logs[:, 2:] - logs[:, 1:2]], 1)


def reach(attributes: tuple[str, ...]) -> np.ndarray:
    """[attributes, regions], 1 where the attribute sets the region's colour."""
    rows = [[region in regions_of(name) for region in REGIONS] for name in attributes]
    return np.array(rows, np.float32).reshape(len(attributes), len(REGIONS))


def impose(palette: Array, strengths: Array, looks: np.ndarray, reaches: np.ndarray) -> Array:
    """Applies each attribute's look [attributes, 5, 3] to its regions, at a strength in 0..1.

    A look replaces hair and skin, and adds to the regions that are relative to the skin.
    """
    shares = strengths[..., None] * reaches
    is_absolute = np.arange(len(REGIONS)) < len(PICKABLE)
    kept = 1 - jnp.minimum(shares.sum(1), 1) * is_absolute
    return palette * kept[..., None] + (shares[..., None] * looks).sum(1)


class PaletteGuesser(nn.Module):
    """The model's own choice of colours.

    A region hears only of its own attributes and of those that set no colour, so that a request
    for blond hair cannot lighten the skin.
    """

    attributes: tuple[str, ...]

    @nn.compact
    def __call__(self, summary: Array, signs: Array) -> Array:
        reaches = reach(self.attributes)
        hears = np.maximum(reaches, 1 - reaches.any(1, keepdims=True))
        guesses = []
        for region, heard in zip(REGIONS, hears.T, strict=True):
            hidden = dense(summary.astype(jnp.float32), 32)
            hidden += embed_attributes(signs * heard, 32, f"_{region}")
            guesses.append(dense(leaky(hidden), 3, 0.1))
        return jnp.stack(guesses, 1) * SPREAD + CENTRE
