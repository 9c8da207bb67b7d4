"""Puts into a photo what people draw but photos rarely show."""

from collections.abc import Callable

import cv2
import numpy as np
from jaxtyping import UInt8

from sketchgan_jax.imaging import frame, parts
from sketchgan_jax.imaging.filters import blur
from sketchgan_jax.imaging.parts import Line, Outlines, axis, ramp

Photo = UInt8[np.ndarray, "size size 3"]
Fall = Callable[[np.ndarray, np.ndarray], np.ndarray]  # How far down the points (x, y) move.


def moved_mouth(outlines: Outlines, drop: float) -> Fall:
    """Lowers the mouth by `drop`, and nose and chin by some of that."""
    eyes, top, bottom = outlines.eyes[..., 1].max(), *np.sort(outlines.lips[:, 1])[[0, -1]]
    rows = [eyes, top, bottom, max(outlines.oval[:, 1].max(), bottom) + 0.01, 1.2]
    return lambda x, y: np.interp(y, rows, drop * np.array([0, 1, 1, 0.6, 0])) + 0 * x


def dropped_jaw(outlines: Outlines, drop: float) -> Fall:
    """Opens an open mouth wider by `drop`, by stretching the hollow above its lower lip."""
    mouth, chin = outlines.mouth, outlines.oval[:, 1].max()
    centre, half = (mouth[:, 0].min() + mouth[:, 0].max()) / 2, np.ptp(mouth[:, 0]) / 2

    def fall(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        top, bottom = _height(parts.upper(mouth), x), _height(parts.lower(mouth), x)
        lip = np.clip(1 - ((x - centre) / (1.05 * half)) ** 2, 0, 1) ** 0.7
        jaw = 0.8 * np.exp(-(((x - centre) / 0.2) ** 2))
        opened = ramp((y - top) / (bottom - top + 0.004), 0.55, 0.8)
        share = opened * lip + ramp(y - bottom, 0.005, 0.1) * (jaw - lip)
        return drop * share * ramp(-y, -chin - 0.25, -chin)

    return fall


def darken_hollow(photo: Photo, outlines: Outlines) -> Photo:
    """Shades the part of an open mouth that `dropped_jaw` stretches, in case teeth lie there."""
    top, bottom = parts.upper(outlines.mouth), parts.lower(outlines.mouth)
    hollow = np.vstack([top + 0.52 * (bottom - top), (top + 0.92 * (bottom - top))[::-1]])
    cover = blur(parts.fill(len(photo), hollow), len(photo) / 500)[..., None]
    return np.rint(photo * (1 - cover * [0.8, 0.92, 0.91])).astype(np.uint8)


def stretched(images: list[np.ndarray], fall: Fall) -> list[np.ndarray]:
    """Pictures of the frame, with each point lowered as `fall` says."""
    along = axis(256)
    x, y = along[:, None], along[None]
    landing = along + fall(x, y)
    lifts = np.stack([np.interp(along, column, column - along) for column in landing], 1)
    return [
        _take_rows(image, axis(len(image))[:, None] - frame.resize(lifts, *image.shape[:2]))
        for image in images
    ]


def close_eyes(photo: Photo, outlines: Outlines) -> Photo:
    """Pulls each upper lid, with its lashes, down to the lower one."""
    size = len(photo)
    y = axis(size)[:, None]
    sources, seam = np.repeat(y, size, 1), np.zeros((size, size), np.float32)
    for eye, brow in zip(outlines.eyes, outlines.brows, strict=True):
        top, bottom = (_height(edge, axis(size)) for edge in (parts.upper(eye), parts.lower(eye)))
        margin = 0.0035 * ramp(bottom - top, 0, 0.01)  # The mesh's eye is a little too small.
        drop = blur((bottom - top + 2 * margin)[None], size / 170)[0]
        start = min(brow[:, 1].mean() + 0.01, top.min() - 0.02)
        lashes = bottom + margin
        lid = ramp((y - start) / (lashes - start), 0.15, 1)
        sources -= drop * lid * (y < lashes)
        seam += ramp(-np.abs(y - lashes + 0.001), -0.0045, -0.001) * ramp(drop, 0, 0.008)
    shade = 1 - 0.65 * blur(seam, size / 600)[..., None]
    return np.rint(_take_rows(photo, sources) * shade).astype(np.uint8)


def add_mark(photo: Photo, outlines: Outlines, rng: np.random.Generator) -> tuple[Photo, Line]:
    """Paints a mole or, more rarely, a scar on a cheek. Gives its loop or its ends too."""
    size, place = len(photo), outlines.cheeks[rng.integers(2)]
    place = place + rng.uniform([-0.03, -0.035], [0.03, 0.07])
    if rng.random() < 0.75:
        mark = parts.ellipse(place, rng.uniform(0.005, 0.01) * rng.uniform(0.9, 1.1, 2), 10)
        loop, tint = mark, np.array([0.42, 0.32, 0.3]) * rng.uniform(0.8, 1.3)
    else:
        turn = rng.uniform(0.25, 0.75) * np.pi
        along = np.array([np.cos(turn), np.sin(turn)])
        mark = place + np.outer([-1, 1], along) * rng.uniform(0.025, 0.055)
        spindle = parts.ellipse(np.zeros(2), np.array([1, 0.003]), 24)
        loop = place + spindle @ [mark[1] - place, [-along[1], along[0]]]
        loop, tint = loop + rng.normal(0, 0.0006, loop.shape), np.array([0.8, 0.6, 0.6])
    cover = blur(parts.fill(size, loop), size / 400)[..., None]
    return np.rint(photo * (1 - cover * (1 - tint))).astype(np.uint8), mark


def _height(line: Line, x: np.ndarray) -> np.ndarray:
    return np.interp(x, *line[line[:, 0].argsort()].T)


def _take_rows(image: np.ndarray, sources: np.ndarray) -> np.ndarray:
    columns = np.tile(np.arange(len(image), dtype=np.float32), (len(image), 1))
    rows = (sources * len(image) - 0.5).astype(np.float32)
    method = cv2.INTER_CUBIC if image.dtype == np.uint8 else cv2.INTER_LINEAR
    return cv2.remap(image, columns, rows, method, None, cv2.BORDER_REPLICATE)
