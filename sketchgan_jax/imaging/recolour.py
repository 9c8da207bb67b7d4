"""Gives a photo another palette, to make training targets that its sketch cannot foretell."""

from collections.abc import Mapping

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from sketchgan_jax.imaging.augment import grey, planes
from sketchgan_jax.imaging.parts import MASKS

_DYED = ("hair", "eyes", "clothes")
_TINTED = {"cheeks": 1.7, "lips": 1.05, "eyelids": 1.2}  # Boosts that make up for soft masks.
RECOLOURED = ("skin", *_DYED, *_TINTED)
Planes = Float[Array, "n channels pixels"]
Colours = Mapping[str, Float[Array, "n 3"]]


def recolour(
    photo: Float[Array, "n h w 3"], masks: Float[Array, "n h w masks"], old: Colours, new: Colours
) -> Float[Array, "n h w 3"]:
    """Moves photos in 0..1 from the palette `old` to about `new`. Equal entries change nothing."""
    shape, photo = photo.shape, planes(photo)
    old, new = jax.tree.map(lambda colour: colour[..., None], (old, new))
    mask = dict(zip(MASKS, jnp.split(planes(masks), len(MASKS), 1), strict=True))

    toned = _toned(photo, mask, old, new)
    for name in _DYED:
        if name in new:
            is_dyed = jnp.any(new[name] != old[name], 1, keepdims=True)
            cover = jnp.minimum(1.15 * mask[name], 1) * is_dyed
            toned += cover * (_dyed(photo, mask[name], new[name]) - toned)
    result = jax.lax.optimization_barrier(jnp.clip(toned, 0, 1))
    return result.swapaxes(1, 2).reshape(shape)


def _toned(photo: Planes, mask: Mapping[str, Planes], old: Colours, new: Colours) -> Planes:
    """Skin lightens by a gamma, which cannot clip, and darkens partly by a gain, as details do."""
    before, after = jnp.log(jnp.clip(jnp.stack([old["skin"], new["skin"]]), 0.03, 0.97))
    dimming = 0.6 * jnp.minimum(after - before, 0)
    gamma, dimming = jax.lax.optimization_barrier(  # Or XLA computes these for each pixel.
        ((after - dimming) / before, dimming)
    )
    # Brows follow the skin, but the whites of the eyes and the teeth, which are less red, do not.
    is_flesh = jnp.clip((_redness(photo) / _redness(old["skin"]) - 0.5) / 0.35, 0, 1)
    skin = jnp.clip(mask["skin"] + mask["lips"], is_flesh * mask["face"] * (1 - mask["hair"]), 1)
    gain = skin * dimming + sum(
        mask[name] * boost * (new[name] - old[name])
        for name, boost in _TINTED.items()
        if name in new
    )
    return jnp.exp(jnp.log(photo + 1e-3) * (1 + skin * (gamma - 1)) + gain) - 1e-3


def _dyed(photo: Planes, mask: Planes, colour: Array) -> Planes:
    """A region's pattern of light and dark, laid around a new colour."""

    def mean(values: Array) -> Array:
        return (values * mask).sum(-1, keepdims=True) / (mask.sum(-1, keepdims=True) + 1e-3)

    dye = jax.lax.optimization_barrier(1.08 * _logit(jnp.clip(colour, 0.02, 0.97)))
    light = _logit(grey(photo, 1) * 0.93 + 0.035)
    light -= mean(light)
    light = jnp.where(light > 0, light * mask, light)  # Light at the rim is not the region's.
    contrast = jnp.clip(0.75 * jax.lax.rsqrt(mean(light**2) + 1e-4), 0.6, 1.5)
    return 0.5 + 0.5 * jnp.tanh((dye + 1.7 * jnp.tanh(light * contrast / 1.7)) / 2)


def _redness(colours: Array) -> Array:
    return jnp.maximum((colours[:, :1] - colours[:, 2:]) / (colours[:, :1] + 0.05), 0.02)


def _logit(share: Array) -> Array:
    return jnp.log(share / (1 - share))
