"""Turns a stored batch into what a sketch-to-photo model is asked for, and should answer."""

from typing import Any, NamedTuple, cast

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from sketchgan_jax.data.batch import Batch
from sketchgan_jax.imaging import augment, backdrop
from sketchgan_jax.imaging.filters import FILTERS
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.models.base import unit

_TRACED = ("contour", "freehand", "unfinished")


class Pairs(NamedTuple):
    """Ink and photos in 0..1, with masks and depth where the data has them."""

    ink: Float[Array, "n h w 1"]
    is_filtered: Bool[Array, " n"]  # Whether the ink was filtered from the photo, and so fits it.
    is_traced: Bool[Array, " n"]  # Whether it is outlines alone.
    is_mirrored: Bool[Array, "n 1 1 1"]
    is_loose: Bool[Array, " n"]  # Whether an artist drew it, so that it fits only roughly.
    photo: Float[Array, "n h w 3"]
    known: Float[Array, "n h w 1"]  # 0 beyond the edge of the source's photo.
    masks: Float[Array, "n h w masks"] | None = None
    depth: Float[Array, "n h w"] | None = None

    @property
    def sketch(self) -> Float[Array, "n h w 1"]:
        """From -1 for ink to 1 for paper."""
        return 1 - 2 * self.ink

    def within(self, result: Array, target: Array) -> Float[Array, "n h w 3"]:
        """A result, with the target in its place wherever the source's photo has no pixels."""
        return jnp.where(self.known > 0.99, result, target)

    def with_mouths_moved(self, drops: Float[Array, " n"]) -> "Pairs":
        """The same pairs, with each mouth lower by its drop in frame widths."""
        layers = {name: getattr(self, name) for name in ("ink", "photo", "masks", "depth")}
        return self._replace(**jax.tree.map(lambda x: augment.move_mouths(x, drops), layers))

    def shaded(self, key: Array, share: float) -> "Pairs":
        """Some line drawings in full tone, with lit skin left as bare paper whatever its colour."""
        coin, exposure, pressure, tooth = jax.random.split(key, 4)
        count, skin = len(self.ink), self.mask("skin")[..., None]
        grey = augment.grey(self.photo)
        totals = [x.sum((1, 2), keepdims=True) + 1e-3 for x in (grey * skin, skin)]
        lit = totals[0] / totals[1] * augment.between(exposure, 1, 1.35, count)
        tone = (1 - grey / lit) * augment.between(pressure, 0.7, 1.9, count)
        tone *= jax.random.uniform(tooth, tone.shape[1:], minval=0.8, maxval=1.2)
        is_shaded = augment.chance(coin, share, count)[:, 0, 0, 0] & self.is_traced
        tone = jnp.clip(tone, 0, 1) * self.mask("person")[..., None]
        ink = jnp.where(
            is_shaded[:, None, None, None], 1 - (1 - 0.5 * self.ink) * (1 - tone), self.ink
        )
        return self._replace(
            ink=jax.lax.optimization_barrier(ink), is_traced=self.is_traced & ~is_shaded
        )

    def smudged(self, key: Array, share: float) -> "Pairs":
        """Blurs some sketches that have tone, or soft pencil would stand for a blurred photo."""
        is_smudged = (
            augment.chance(key, share, len(self.ink)) & ~self.is_traced[:, None, None, None]
        )
        return self._replace(ink=augment.soften(self.ink, 1.25 * is_smudged))

    def mask(self, name: str) -> Float[Array, "n h w"]:
        """One of MASKS."""
        assert self.masks is not None
        return self.masks[..., MASKS.index(name)]


def sketches(batch: Batch, styles: list[str]) -> dict[str, Any]:
    """A batch's uint8 sketches [n, h, w] of these styles."""
    return {style: cast(dict, batch)[style] for style in styles}


def pick_sketch(
    key: Array, batch: Batch, styles: list[str]
) -> tuple[Float[Array, "n h w 1"], Int[Array, " n"]]:
    """For each example the ink, in 0..1, of a random style, and that style's index."""
    drawn = sketches(batch, styles)
    sketch = drawn[styles[0]]
    choice = jax.random.randint(key, (len(sketch), 1, 1), 0, len(styles))
    for index, style in enumerate(styles):
        sketch = jnp.where(choice == index, drawn[style], sketch)
    return 1 - unit(sketch)[..., None], choice[:, 0, 0]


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
    # A lone source of drawings is taken to line up; one that is mixed with others is not.
    is_loose = batch["is_drawn"] & ("drawn" not in styles)
    is_filtered, is_traced = is_filtered & ~is_loose, is_traced & ~is_loose
    photo = unit(augment.mirror(batch["photo"], flipped))
    if "masks" not in batch:
        return Pairs(ink, is_filtered, is_traced, flipped, is_loose, photo, jnp.ones_like(ink))
    masks = unit(augment.mirror(batch["masks"], flipped))
    known = unit(augment.mirror(batch["known"][..., None], flipped))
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
    return Pairs(ink, is_filtered, is_traced, flipped, is_loose, photo, known, masks, depth)


def _widened(mask: Array) -> Array:
    for axis in (1, 2):
        mask = jnp.maximum(mask, jnp.maximum(jnp.roll(mask, 2, axis), jnp.roll(mask, -2, axis)))
    return mask
