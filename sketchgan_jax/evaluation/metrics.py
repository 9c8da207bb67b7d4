"""The measures, as pure functions of arrays."""

import numpy as np
from skimage.color import rgb2lab
from skimage.metrics import structural_similarity

from sketchgan_jax.imaging.frame import BACKDROP


def on_grey(photos: np.ndarray, person: np.ndarray) -> np.ndarray:
    """uint8 photos on the backdrop, by a uint8 mask."""
    cover = person[..., None] / np.float32(255)
    return np.rint(photos * cover + BACKDROP * (1 - cover)).astype(np.uint8)


def psnr(results: np.ndarray, photos: np.ndarray) -> np.ndarray:
    """Each picture's peak signal-to-noise ratio in dB."""
    error = np.square(results.astype(np.float32) - photos).mean((1, 2, 3))
    return 10 * np.log10(255**2 / np.maximum(error, 1e-5))


def ssim(results: np.ndarray, photos: np.ndarray) -> np.ndarray:
    """Each picture's structural similarity, with scikit-image's 7x7 window."""
    pairs = zip(results, photos, strict=True)
    return np.array([structural_similarity(a, b, channel_axis=-1) for a, b in pairs])


def unit_length(features: np.ndarray) -> np.ndarray:
    """Rows scaled to length 1."""
    return features / np.linalg.norm(features, axis=1, keepdims=True)


def _squared_mmd(within_a: np.ndarray, within_b: np.ndarray, across: np.ndarray) -> float:
    means = [(k.sum() - k.trace()) / (len(k) * (len(k) - 1)) for k in (within_a, within_b)]
    return float(sum(means) - 2 * across.mean())


def realism_gap(a: np.ndarray, b: np.ndarray) -> float:
    """100 x the unbiased squared MMD of unit-length features, with kernel exp(2 (cos - 1))."""
    a, b = unit_length(a.astype(float)), unit_length(b.astype(float))
    return 100 * _squared_mmd(*(np.exp(2 * (x @ y.T - 1)) for x, y in ((a, a), (b, b), (a, b))))


def kid(a: np.ndarray, b: np.ndarray) -> float:
    """1000 x the kernel Inception distance."""
    a, b = a.astype(float), b.astype(float)
    return 1000 * _squared_mmd(
        *((x @ y.T / a.shape[1] + 1) ** 3 for x, y in ((a, a), (b, b), (a, b)))
    )


def fid(a: np.ndarray, b: np.ndarray) -> float:
    """The Fréchet distance between Gaussians fitted to two sets of features."""
    x, y = (
        np.asarray(np.linalg.qr(s - s.mean(0, float), "r")) / np.sqrt(len(s) - 1) for s in (a, b)
    )
    spread = np.square(x).sum() + np.square(y).sum() - 2 * np.linalg.svdvals(x @ y.T).sum()
    return float(np.square(a.mean(0) - b.mean(0)).sum() + spread)


def sitter_ranks(results: np.ndarray, photos: np.ndarray) -> np.ndarray:
    """How many photos lie nearer to each result than its own, by mean-centred cosine."""
    likeness = unit_length(results - results.mean(0)) @ unit_length(photos - photos.mean(0)).T
    return (likeness > likeness.diagonal()[:, None]).sum(1)


def change_within(before: np.ndarray, after: np.ndarray, region: np.ndarray) -> np.ndarray:
    """Each picture's mean change in grey levels under a mask."""
    change = np.abs(before.astype(np.float32) - after).mean(-1)
    return (change * region).sum((1, 2)) / np.maximum(region.sum((1, 2)), 1)


def depth_error(found: np.ndarray, true: np.ndarray, eye_distance: float) -> float:
    """The mean absolute error where both are known, less its offset, in % of `eye_distance`."""
    error = (found - true)[np.isfinite(found - true)]
    return float(100 * np.abs(error - error.mean()).mean() / eye_distance) if error.size else np.nan


def skin_tone(photos: np.ndarray, skin: np.ndarray) -> np.ndarray:
    """Dark, medium or light, by the lightness of the skin as photographed: L* 45 and 62 divide."""
    mean = np.einsum("nhw,nhwc->nc", skin / 255, photos) / np.maximum(skin.sum((1, 2)), 1)[:, None]
    return np.array(["dark", "medium", "light"])[np.digitize(rgb2lab(mean)[:, 0], [45, 62])]
