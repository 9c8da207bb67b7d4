"""Sketches made by filtering a photo: uint8 [h, w], dark strokes on white."""

import cv2
import numpy as np

from sketchgan_jax.imaging.io import to_bytes


def blur(image: np.ndarray, sigma: float) -> np.ndarray:
    """Gaussian blur."""
    return cv2.GaussianBlur(image, (0, 0), sigma)


def grey(photo: np.ndarray) -> np.ndarray:
    """Brightness in 0..1."""
    return cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY).astype(np.float32) / 255


def xdog(photo: np.ndarray) -> np.ndarray:
    """The extended difference of Gaussians, which the attribute paper trains on."""
    light = grey(photo)
    difference = blur(light, 0.8) - 0.98 * blur(light, 1.28)
    return to_bytes(1 + np.tanh(120 * np.minimum(difference, 0)))


def canny(photo: np.ndarray) -> np.ndarray:
    """Canny's edges, black or white."""
    return 255 - cv2.Canny(to_bytes(blur(grey(photo), 0.8)), 35, 90, L2gradient=True)


def gradient(light: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Sobel's derivatives along x and y."""
    return cv2.Sobel(light, cv2.CV_32F, 1, 0), cv2.Sobel(light, cv2.CV_32F, 0, 1)


def sobel(photo: np.ndarray) -> np.ndarray:
    """The strongest sixth of the gradients, black or white."""
    strength = np.hypot(*gradient(blur(grey(photo), 0.6)))
    return to_bytes(strength <= max(float(np.quantile(strength, 5 / 6)), 0.1))


FILTERS = {"xdog": xdog, "canny": canny, "sobel": sobel}
