"""Smooth weights and blends, on points and on pictures."""

import cv2
import numpy as np
from jaxtyping import Float

from sketchgan_jax.imaging.filters import blur
from sketchgan_jax.imaging.parts import ramp


def ease(values: np.ndarray | float, zero: float, one: float) -> np.ndarray:
    """0 at `zero` and beyond, 1 at `one` and beyond, and an S between them."""
    share = ramp(np.asarray(values), zero, one)
    return share * share * (3 - 2 * share)


def mix(old: np.ndarray | float, new: np.ndarray | float, share: np.ndarray | float) -> np.ndarray:
    """`old` at share 0, and `new` at 1."""
    mixed = old + (new - old) * share
    return np.asarray(mixed)


def squared_distances(
    a: Float[np.ndarray, "n 3"], b: Float[np.ndarray, "m 3"]
) -> Float[np.ndarray, "n m"]:
    """Between every point of `a` and every point of `b`."""
    return np.maximum((a * a).sum(1)[:, None] - 2 * a @ b.T + (b * b).sum(1), 0)


def fill_in(
    picture: Float[np.ndarray, "h w *c"], known: Float[np.ndarray, "h w"], sigma: float
) -> Float[np.ndarray, "h w *c"]:
    """The known pixels blurred, and carried ever more smoothly over all the others."""
    weight = known.reshape(known.shape + (1,) * (picture.ndim - 2))
    total, count = blur(picture * weight, sigma), blur(known, sigma).reshape(weight.shape)
    if min(known.shape) <= 2:
        return total / np.maximum(count, 1e-12)
    half = (known.shape[1] // 2, known.shape[0] // 2)
    small, share = (cv2.resize(x, half, interpolation=cv2.INTER_AREA) for x in (total, count))
    coarse = small / np.maximum(share, 1e-12).reshape(share.shape + weight.shape[2:])
    far = cv2.resize(fill_in(coarse, share, 1), known.shape[::-1])
    return (total + 0.05 * far) / (count + 0.05)


def signed_distance(mask: np.ndarray) -> Float[np.ndarray, "h w"]:
    """Pixels from the edge of a boolean mask: positive inside it, and at most its own size."""
    inside, outside = (cv2.distanceTransform(np.uint8(m), cv2.DIST_L2, 5) for m in (mask, ~mask))
    return np.clip(np.where(mask, inside - 0.5, 0.5 - outside), -len(mask), len(mask))
