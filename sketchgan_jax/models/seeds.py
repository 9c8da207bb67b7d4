"""What a seed draws: each control that is left out, the features' shapes, light and grain."""

import functools
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import UInt8
from PIL import ImageColor

from sketchgan_jax.controls import Controls, Request, as_hex
from sketchgan_jax.models.base import Arrays
from sketchgan_jax.models.lighting import CODES

_TRAIT_SPREAD = 1.6  # In logits: a clear beard stays, and an unclear sex goes either way.
_LIGHT_SPREAD = 0.6
_HARDEST_LIGHT = np.array([1.5, 1.5, 0.4, 0.4], np.float32)  # More is harsh on old skin.
SHADED = {"eyelids": 0.12, "lips": 0.07}  # The spread of each one's lightness, in logs.
_GOLDEN = (5**0.5 - 1) / 2
_LOOK_CHANCE = 0.2  # Of makeup, or of rosy cheeks.
_NATURAL = {  # From the darkest. A picker's swatches are more vivid than most people are.
    "hair": ("#1f1a19", "#2b2320", "#403028", "#564234", "#65402e", "#8f785c", "#b39f80"),
    "eyes": ("#2e1c12", "#452c18", "#5c3d20", "#6b5f3e", "#5a6b57", "#546c84", "#707e86"),
}
# For eye, brow, nose and mouth, as (x from the middle, y) in frame widths: its centre and radii,
# and the most that it is shifted and stretched. No line moves by much over 2% of the frame.
_FEATURES = np.array(
    [
        [(0.11, 0.52), (0.06, 0.035), (0.007, 0), (0.17, 0.38)],
        [(0.11, 0.455), (0.09, 0.03), (0, 0.013), (0, 0.3)],
        [(0, 0.665), (0.07, 0.05), (0, 0.011), (0.3, 0)],
        [(0, 0.77), (0.11, 0.045), (0, 0.005), (0.12, 0.28)],
    ]
)


class Luck(NamedTuple):
    """A request with more filled in, and a model's other random inputs."""

    request: Request
    inputs: Arrays


def draw(controls: Controls, request: Request, size: int) -> Luck:
    """With no seed, nothing is filled in, the light is even, and the grain is always the same.

    Each control's draw is made whether it is needed or not, so that asking for one moves no other.
    """
    count = len(controls.attributes)
    if request.seed is None:
        still = {
            "trait_luck": np.zeros(count, np.float32),
            "light": np.zeros(len(CODES), np.float32),
            "shades": np.zeros(len(SHADED), np.float32),
        }
        return Luck(request, still | {"noise": _grain(0, size)})
    rng = np.random.default_rng([request.seed, 1])
    inputs = {
        "trait_luck": _TRAIT_SPREAD * rng.standard_normal(count, np.float32),
        "light": _LIGHT_SPREAD
        * rng.standard_normal(len(CODES), np.float32).clip(-1.5, _HARDEST_LIGHT),
        "shades": rng.standard_normal(len(SHADED), np.float32).clip(-1.5, 1.5),
        "noise": _grain(request.seed + 1, size),
    }
    attributes, colors = {}, {}
    tone = request.seed * _GOLDEN % 1  # Any few seeds in a row cover the range evenly.
    for row in controls.rows:
        place, chance, strength = rng.random(3).tolist()
        if row.kind == "color":
            # Skin's swatches run from light to dark, and darker skin brings darker hair and eyes.
            place = (
                tone
                if row.name == "skin"
                else place * (1 - 0.85 * tone**2 * (row.name != "clothes"))
            )
            colors[row.name] = _among(_NATURAL.get(row.name, row.swatches), place)
        elif row.group == "skin" and row.kind == "attribute" and row.region not in controls.colors:
            attributes[row.name] = round(0.6 * strength, 2) * (chance < _LOOK_CHANCE)
    return Luck(controls.filled(request, Request(attributes, colors)), inputs)


def reshaped(sketch: UInt8[np.ndarray, "size size"], seed: int | None) -> np.ndarray:
    """A sketch in the frame whose features differ, on both sides alike, as a hand's might."""
    if seed is None:
        return sketch
    size, draws = (
        len(sketch),
        np.random.default_rng([seed, 2]).uniform(-1, 1, (len(_FEATURES), 2, 2)),
    )
    y, x = (np.mgrid[:size, :size] + 0.5) / size
    places, moves = np.dstack([abs(x - 0.5), y]), np.zeros((size, size, 2))
    for (centre, radii, shift, stretch), (shifted, stretched) in zip(_FEATURES, draws, strict=True):
        nearness = np.exp(-0.5 * np.square((places - centre) / radii).sum(-1, keepdims=True))
        moves += nearness * (shifted * shift + stretched * stretch * (places - centre))
    moves[..., 0] *= np.sign(x - 0.5)
    sources = (size * (np.dstack([x, y]) - moves) - 0.5).astype(np.float32)
    return cv2.remap(
        sketch, sources[..., 0], sources[..., 1], cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE
    )


def _among(swatches: tuple[str, ...], place: float) -> str:
    """The swatch at a share of the row, or a little darker."""
    index, shade = divmod(place * len(swatches), 1)
    rgb = np.array(ImageColor.getrgb(swatches[int(index)]))
    return as_hex(rgb * (0.88 + 0.12 * shade))


@functools.lru_cache(maxsize=16)
def _grain(seed: int, size: int) -> np.ndarray:
    return np.random.default_rng(seed).standard_normal((size, size, 4), np.float32)
