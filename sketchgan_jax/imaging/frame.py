"""The one frame that every face model works in, and moving pictures into it.

Points are (x, y) with y down. Pixel (i, j) covers x in j..j+1 and y in i..i+1, so that scaling a
picture scales its points. A transform is a 2x3 matrix that acts on such points.
"""

import cv2
import numpy as np

# The centres of both eyes and of the lips, as fractions of the frame: their medians in CelebA.
ANCHORS = np.array([[0.39, 0.519], [0.61, 0.519], [0.5, 0.756]], np.float32)
BACKDROP = 185  # The grey behind every generated person.


def fit_transform(anchors: np.ndarray, size: int) -> np.ndarray:
    """The rotation, scale and shift that best take eyes and mouth to a frame of `size` pixels."""
    source, target = anchors @ [1, 1j], (ANCHORS * size) @ [1, 1j]
    centred = source - source.mean()
    turn = np.vdot(centred, target - target.mean()) / np.vdot(centred, centred)
    shift = target.mean() - turn * source.mean()
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])


def box_transform(centre: np.ndarray, side: float, size: int) -> np.ndarray:
    """The transform that takes a square around `centre` to a frame of `size` pixels."""
    scale = size / side
    return np.column_stack([np.eye(2) * scale, size / 2 - scale * np.asarray(centre)])


def page_transform(shape: tuple[int, ...], size: int) -> np.ndarray:
    """The transform that takes the central square of a page to the frame."""
    return box_transform(np.array(shape[1::-1]) / 2, min(shape[:2]), size)


def whole_page_transform(shape: tuple[int, ...], size: int) -> np.ndarray:
    """The transform that fits all of a page inside the frame."""
    return box_transform(np.array(shape[1::-1]) / 2, max(shape[:2]), size)


def apply(transform: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Moves points [..., 2]."""
    return points @ transform[:, :2].T + transform[:, 2]


def chain(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The transform that does one and then the other."""
    return second @ np.vstack([first, [0, 0, 1]])


def invert(transform: np.ndarray) -> np.ndarray:
    """The transform back."""
    return cv2.invertAffineTransform(transform)


def by_index(transform: np.ndarray) -> np.ndarray:
    """The transform as OpenCV wants it, with a pixel's centre at its index."""
    return np.column_stack([transform[:, :2], apply(transform, np.full(2, 0.5)) - 0.5])


def scale_of(transform: np.ndarray) -> float:
    """By how much lengths grow."""
    return float(np.hypot(*transform[0, :2]))


def resize(image: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resizes by area when shrinking, so that nothing aliases."""
    method = cv2.INTER_AREA if width < image.shape[1] else cv2.INTER_LINEAR
    return cv2.resize(image, (width, height), interpolation=method)


def warp(
    image: np.ndarray, transform: np.ndarray, size: int, fill: int | None = None
) -> np.ndarray:
    """The frame's view of `image`. Beyond its edges lies `fill`, or else the edge repeated."""
    scale = scale_of(transform)
    if scale < 1:
        before = np.array(image.shape[1::-1])
        after = (before * scale).round().clip(1).astype(int)
        image = resize(image, *after)
        transform = transform * [*(before / after), 1]
    border = cv2.BORDER_REPLICATE if fill is None else cv2.BORDER_CONSTANT
    return cv2.warpAffine(
        image, by_index(transform), (size, size), None, cv2.INTER_LINEAR, border, (fill or 0,) * 4
    )


def crop(image: np.ndarray, size: int) -> np.ndarray:
    """The central square, resized: the frame of an aligned CelebA photo."""
    side = min(image.shape[:2])
    top, left = (image.shape[0] - side) // 2, (image.shape[1] - side) // 2
    return resize(image[top : top + side, left : left + side], size, size)
