"""From the attributes and colours that a user asks for to the arrays that a model takes."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from PIL import ImageColor

from sketchgan_jax.attributes import regions_of, rivals
from sketchgan_jax.config import match_name
from sketchgan_jax.errors import UserError
from sketchgan_jax.models.palette import PICKABLE

Choices = Mapping[str, Any] | None


def resolve(
    names: Sequence[str], regions: Sequence[str], attributes: Choices, colors: Choices
) -> dict[str, np.ndarray]:
    """Strengths [attributes] and colours [2, 3], in 0..1, with NaN for the model's choice."""
    strengths = np.full(len(names), np.nan, np.float32)
    for index, value in _by_index(attributes, names, "attribute").items():
        strengths[index] = _strength(names[index], value)
    is_on, excludes = strengths > 0, rivals(list(names))
    for first, second in np.argwhere(excludes & np.outer(is_on, is_on)):
        raise UserError(f"{names[first]} and {names[second]} cannot both be on: choose one.")
    strengths[excludes[is_on].any(0)] = 0

    picked = np.full((len(PICKABLE), 3), np.nan, np.float32)
    for index, value in _by_index(colors, regions, "colour control").items():
        picked[index] = _rgb(regions[index], value) / 255
    return {"attributes": strengths, "colors": picked}


def with_one_on(names: Sequence[str], resolved: Mapping[str, np.ndarray], name: str) -> dict:
    """`resolved` with one more attribute fully on, in place of any colour picked for its region."""
    alone = resolve(names, (), {name: 1}, None)["attributes"]
    is_replaced = np.isin(PICKABLE, regions_of(name))[:, None]
    return {
        "attributes": np.where(np.isnan(alone), resolved["attributes"], alone),
        "colors": np.where(is_replaced, np.nan, resolved["colors"]),
    }


def describe(names: Sequence[str], resolved: Mapping[str, np.ndarray]) -> dict[str, dict]:
    """The choices that give `resolved`, in their plainest form."""
    strengths = zip(names, resolved["attributes"].tolist(), strict=True)
    colours = zip(PICKABLE, resolved["colors"] * 255, strict=True)
    return {
        "attributes": {name: round(value, 4) for name, value in strengths if not np.isnan(value)},
        "colors": {
            region: "#" + np.rint(rgb).astype(np.uint8).tobytes().hex()
            for region, rgb in colours
            if not np.isnan(rgb[0])
        },
    }


def _by_index(choices: Choices, valid: Sequence[str], kind: str) -> dict[int, Any]:
    if choices is None:
        return {}
    if not isinstance(choices, Mapping):
        raise UserError(f"Give each {kind} as a name with a value, not as {choices!r}.")
    return {
        valid.index(match_name(name, list(valid), kind)): value
        for name, value in choices.items()
        if value is not None
    }


def _strength(name: str, value: Any) -> float:
    try:
        if 0 <= float(value) <= 1:
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UserError(f"{name} is {value!r}; give a strength from 0 (off) to 1 (on).")


def _rgb(region: str, value: Any) -> np.ndarray:
    try:
        rgb = np.array(ImageColor.getrgb(value) if isinstance(value, str) else value, np.float32)
        is_fractions = not isinstance(value, str) and 0 < rgb.max() <= 1 and (rgb % 1).any()
        if rgb.shape == (3,) and rgb.min() >= 0 and rgb.max() <= 255 and not is_fractions:
            return rgb
    except (TypeError, ValueError, OverflowError):
        pass
    raise UserError(
        f"The {region} colour is {value!r}; give '#b5523b', or three numbers in 0..255."
    )
