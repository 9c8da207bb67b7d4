"""Real drawings: taking the ink off any paper, and redrawing it with the standard pen."""

import dataclasses
import functools

import cv2
import numpy as np

from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.io import flatten, to_bytes
from sketchgan_jax.imaging.strokes import PEN

_FAINTEST = 20  # Grey levels of contrast below which a page is blank.


@dataclasses.dataclass(frozen=True, eq=False)
class Ink:
    """The inked part of a page."""

    cover: np.ndarray  # float32 in 0..1.
    corner: np.ndarray  # Where `cover` starts on the page.
    page_shape: tuple[int, ...]

    @functools.cached_property
    def core(self) -> tuple[np.ndarray, np.ndarray]:
        """The centre and extent, on the page, of all ink but stray specks."""
        sums = [np.cumsum(self.cover.sum(axis)) for axis in (0, 1)]
        low, high = np.array([np.searchsorted(s, [0.004 * s[-1], 0.996 * s[-1]]) for s in sums]).T
        return self.corner + (low + high + 1) / 2, np.maximum(high - low + 1.0, 4)

    @functools.cached_property
    def weight(self) -> float:
        """Ink per length of stroke, in pixels: a black pen's width."""
        solid = self.cover > 0.3
        crossings = np.count_nonzero(solid[1:] != solid[:-1])
        crossings += np.count_nonzero(solid[:, 1:] != solid[:, :-1])
        return float(self.cover.sum()) / max(crossings * np.pi / 8, 1)  # Crofton's formula.

    @functools.cached_property
    def is_shaded(self) -> bool:
        """Whether there is grey away from any black, as with pencil but not with a pen."""
        inked = self.cover > 0.08
        near_black = cv2.dilate((self.cover > 0.6).view(np.uint8), np.ones((5, 5), np.uint8))
        return bool(np.count_nonzero(inked > near_black) > 0.05 * np.count_nonzero(inked))


def as_grey(page: np.ndarray) -> np.ndarray:
    """An RGBA page on white. Strokes that are held only in alpha come out dark."""
    grey = cv2.cvtColor(flatten(page), cv2.COLOR_RGB2GRAY)
    return 255 - page[..., 3] if np.ptp(grey) < _FAINTEST <= np.ptp(page[..., 3]) else grey


def find_ink(page: np.ndarray) -> Ink:
    """The ink of an RGBA page, whatever the paper's tone, lighting and polarity."""
    grey = as_grey(page)
    levels, around = np.arange(256), cv2.blur(grey, [n // 6 + 1 for n in grey.shape[::-1]])
    if _histogram(cv2.addWeighted(grey, 0.5, around, -0.5, 128)) @ (levels - 128) ** 3 > 0:
        grey = 255 - grey  # Ink is what strays far from its surroundings.
    small = np.pad(frame.resize(grey, 48, 48), 20, "edge")
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((21, 21), np.uint8))[20:-20, 20:-20]
    paper = np.maximum(cv2.blur(paper, (3, 3)), np.uint8(np.median(paper) * 0.6))
    darkness = 255 - cv2.divide(grey, cv2.resize(paper, grey.shape[::-1]), scale=255)

    share = _histogram(darkness).cumsum()
    grain = min(8 + 2.5 * int(np.searchsorted(share, 0.4)), 60)
    marked = 1 - share[int(grain) + _FAINTEST // 2]
    if np.ptp(grey) < _FAINTEST or marked * grey.size < 3:
        raise UserError("The drawing is blank.")
    darkest = np.searchsorted(share, 1 - 0.03 * marked)
    darkness = cv2.LUT(darkness, to_bytes((levels - grain) / (darkest - grain)))
    x, y, width, height = cv2.boundingRect(darkness)
    cover = np.pad(darkness[y : y + height, x : x + width], 2) * np.float32(1 / 255)
    return Ink(cover, np.array([x - 2, y - 2]), grey.shape)


def place(ink: Ink, transform: np.ndarray, size: int, thin: bool = True) -> np.ndarray:
    """The ink in the frame with the standard pen: uint8, dark on white.

    Fine pens are darkened. Broad ones are thinned, or without `thin` only lightened.
    """
    cover, wanted = ink.cover, PEN * size / frame.scale_of(transform)
    gain = wanted / ink.weight
    if ink.is_shaded or thin:
        gain = max(gain, 1)
    if thin and not ink.is_shaded and wanted + 1.5 < ink.weight < 10 * wanted:
        cover = _thinned(cover, ink.weight, wanted)
    margin = min(int(4 / frame.scale_of(transform)), 256)  # A sliver would not shrink evenly.
    shifted = np.column_stack([transform[:, :2], frame.apply(transform, ink.corner - margin)])
    finer = max(512 // size, 1) if thin else 1  # Warping at the frame's size would blur the lines.
    placed = frame.warp(np.pad(cover, margin), shifted * finer, size * finer, fill=0)
    return to_bytes(1 - gain * frame.resize(placed, size, size))


def _histogram(grey: np.ndarray) -> np.ndarray:
    counts = cv2.calcHist([grey], [0], None, [256], [0, 256]).ravel().astype(np.float64)
    return counts / counts.sum()


def _thinned(cover: np.ndarray, width: float, wanted: float) -> np.ndarray:
    """Pares strokes of about `width` down to `wanted`, leaving finer ones whole."""
    inside = cv2.distanceTransform((cover > 0.5).astype(np.uint8), cv2.DIST_L2, 5)
    spine = cv2.dilate(inside, np.ones((int(width) | 1,) * 2, np.uint8))
    pared = np.clip(spine - wanted / 2, 0, (width - wanted) / 2)
    return np.clip(inside - pared, 0, 1)
