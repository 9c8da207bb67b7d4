"""Turns a stored batch into what a sketch-to-photo model is asked for, and should answer."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from sketchgan_jax.imaging import augment, backdrop
from sketchgan_jax.imaging.filters import FILTERS
from sketchgan_jax.imaging.recolour import recolour
from sketchgan_jax.models import palette
from sketchgan_jax.tasks.base import Batch, pick_sketch, unit

_TRACED = ("contour", "freehand")


class Pairs(NamedTuple):
    """Ink and photos in 0..1, with masks and depth where the data has them."""

    ink: Array
    is_filtered: Array  # Whether the ink was filtered from the photo, and so fits it exactly.
    is_traced: Array  # Whether it is outlines alone.
    photo: Array
    masks: Array | None
    depth: Array | None


def augmented(key: Array, batch: Batch, styles: list[str], is_rough: bool) -> Pairs:
    """Mirrors half the pairs and puts people on the backdrop.

    With `is_rough`, they also vary as drawings do: in background, page, focus and pressure.
    """
    count = len(batch["photo"])
    flip, style, clear, cut, press, blur = jax.random.split(key, 6)
    flipped = augment.chance(flip, 0.5, count)
    ink, choice = pick_sketch(style, batch, styles)
    ink = augment.mirror(ink, flipped)
    is_filtered, is_traced = (
        jnp.array([style in kinds for style in styles])[choice] for kinds in (FILTERS, _TRACED)
    )
    photo = unit(augment.mirror(batch["photo"], flipped))
    if "masks" not in batch:
        return Pairs(ink, is_filtered, is_traced, photo, None, None)
    masks = unit(augment.mirror(batch["masks"], flipped))
    if is_rough:
        # The strokes along the silhouette stay; those of the background go.
        outside, is_drawn = _widened(masks[..., :1]) < 0.1, ~is_filtered[:, None, None, None]
        ink = jnp.where(augment.chance(clear, 0.3, count) & outside, 0, ink)
        ink = augment.cut_page(cut, ink, jnp.where(is_drawn, 0.45, 0.05))
        ink = augment.soften(ink, is_drawn * jnp.maximum(augment.between(blur, -1, 1, count), 0))
        ink = jnp.minimum(ink * augment.between(press, 0.8, 1.25, count), 1)
    depth = None
    if "depth" in batch:
        depth = augment.mirror(batch["depth"][..., None], flipped)[..., 0].astype(jnp.float32)
    photo = backdrop.behind(photo, masks[..., :1])
    return Pairs(ink, is_filtered, is_traced, photo, masks, depth)


def turn_on(labels: Array, switched: Array | np.ndarray, rivals: np.ndarray) -> Array:
    """Labels with the `switched` attributes on, and their rivals off."""
    return jnp.maximum(labels * (switched @ rivals == 0), switched)


def draw_edits(key: Array, labels: Array, rivals: np.ndarray) -> tuple[Array, Array]:
    """Possible labels that differ from the true ones, and which attributes were turned on.

    Each attribute is as likely as any other, so the rare ones come up more often than in the data.
    """
    count, attributes = labels.shape
    first, second, pair, tie = jax.random.split(key, 4)
    rank = labels * jax.random.uniform(tie, labels.shape, minval=1, maxval=2)
    labels *= rank >= (rank[:, None] * rivals).max(-1)  # A few photos have two hair colours.
    switched = jax.nn.one_hot(jax.random.randint(first, (count,), 0, attributes), attributes)
    other = jax.nn.one_hot(jax.random.randint(second, (count,), 0, attributes), attributes)
    switched = turn_on(switched, other * jax.random.bernoulli(pair, 0.5, (count, 1)), rivals)
    return turn_on(labels, switched, rivals), switched


def repaint(key: Array, pairs: Pairs, own: Array, wanted: Array, selected: Array) -> tuple:
    """Repaints the `selected` photos in about the `wanted` palette, or at times in odd colours.

    Returns the photos, and which regions [n, regions] took an odd colour.
    """
    assert pairs.masks is not None
    count = len(own)
    jitter, odd, hue, tone = jax.random.split(key, 4)
    lightness, cast = jnp.split(jax.random.normal(jitter, (count, own.shape[1], 4)), [1], -1)
    spread = (0.3 * lightness + 0.05 * cast) * palette.SPREAD
    wanted = jnp.where(wanted == own, own, wanted + spread)
    is_odd = jax.random.bernoulli(odd, jnp.array([0.14, 0.11, 0, 0, 0]), own.shape[:2]) & selected
    any_hair = jax.random.uniform(hue, (count, 1, 3), minval=0.05, maxval=0.85)
    vivid, shade = jax.random.uniform(tone, (2, count, 1, 1), minval=0.3, maxval=0.9)
    any_hair = vivid * any_hair + (1 - vivid) * any_hair.mean(-1, keepdims=True)
    darker = own[:, 1:] * shade ** jnp.array([0.8, 1, 1.15])
    wanted = jnp.where(is_odd[..., None], jnp.concatenate([any_hair, darker], 1), wanted)
    wanted = jnp.where(selected[..., None], wanted, own)
    return recolour(pairs.photo, pairs.masks, own, wanted), is_odd


def _widened(mask: Array) -> Array:
    for axis in (1, 2):
        mask = jnp.maximum(mask, jnp.maximum(jnp.roll(mask, 2, axis), jnp.roll(mask, -2, axis)))
    return mask
