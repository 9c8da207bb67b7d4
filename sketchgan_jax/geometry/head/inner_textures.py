"""Textures of the eyes, teeth and tongue: drawn whole, in the photo's colours and light."""

import numpy as np
from jaxtyping import Float, UInt8
from scipy.ndimage import gaussian_filter, gaussian_filter1d

from sketchgan_jax.geometry.head.fields import ease, mix
from sketchgan_jax.geometry.head.fit import is_shut
from sketchgan_jax.geometry.head.template import EYE_RADIUS, EYES
from sketchgan_jax.geometry.raster import sample
from sketchgan_jax.imaging.io import to_bytes

Texture = UInt8[np.ndarray, "h w 3"]
_IRIS, _PUPIL = 6.3, 2.1  # Radii in millimetres.
_BROWN = np.array([0.25, 0.16, 0.11])  # The iris of an eye that is shut.
_WHITE, _ENAMEL = np.array([1.0, 0.94, 0.9]), np.array([0.95, 0.9, 0.82])
_GUMS, _TONGUE = np.array([0.68, 0.36, 0.36]), np.array([0.66, 0.32, 0.33])


def eye_colours(photo: Texture, marks: Float[np.ndarray, "468 2"]) -> tuple[np.ndarray, float]:
    """The colour of the irises and the brightness of the whites, in 0..1."""
    irises, whites = [], [0.4]
    for loop in marks[EYES]:
        upper, lower = loop[1:8], loop[:8:-1]
        width = np.linalg.norm(loop[8] - loop[0])
        if is_shut(loop):
            continue
        # Along the middle of the opening, the iris is the darkest stretch.
        knots, along = mix(upper, lower, 0.58), np.linspace(0, 6, 31)
        line = np.column_stack([np.interp(along, np.arange(7), axis) for axis in knots.T])
        light = sample(photo, line).mean(1) / 255
        centre = line[8 + gaussian_filter1d(light, 3)[8:-8].argmin()]
        angles = np.linspace(0, np.pi, 12)
        ring = np.column_stack([np.cos(angles), 0.6 * np.sin(angles)]) * 0.13 * width
        irises.append(sample(photo, centre + ring) / 255)
        whites.append(np.quantile(light, 0.9))
    iris = np.median(np.vstack(irises), 0) if irises else _BROWN
    return iris, float(np.clip(1.1 * max(whites), 0, 0.86))


def eye(iris: Float[np.ndarray, "3"], brightness: float) -> Texture:
    """An eyeball, unrolled about its pupil."""
    y, x = (np.mgrid[:192, :192].astype(np.float32) + 0.5 - 96) * (2 * EYE_RADIUS / 96)
    radius = np.hypot(x, y)
    spokes = gaussian_filter1d(np.random.default_rng(0).normal(size=160), 0.8, mode="wrap")
    fibres = spokes[(np.arctan2(y, x) / (2 * np.pi) * 160).astype(int)]
    shade = (1.1 + 0.2 * fibres) * mix(1, 0.5, ease(radius, _IRIS - 1.5, _IRIS))
    shade *= mix(0.12, 1, ease(radius, _PUPIL - 0.3, _PUPIL + 0.4))
    white = brightness * mix(_WHITE, _WHITE * [0.85, 0.64, 0.62], ease(radius, 8, 17)[..., None])
    ball = mix(iris * shade[..., None], white, ease(radius, _IRIS - 0.3, _IRIS + 0.5)[..., None])
    ball *= mix(1, 0.55, ease(y, 0.5, -5))[..., None]  # The upper lid's shadow.
    glint = ease(np.hypot(x + 1.3, y + 1.3), 0.9, 0.3)
    return to_bytes(ball + 0.55 * glint[..., None])


def teeth(brightness: float) -> Texture:
    """Gums above and enamel below, darker toward the back of the mouth at either side."""
    down, across = (np.mgrid[:64, :64] + 0.5) / 64
    colours = mix(
        _GUMS, _ENAMEL * mix(0.86, 1, ease(down, 0.55, 0.8))[..., None], (down > 0.45)[..., None]
    )
    depth = mix(1, 0.35, ease(np.abs(across - 0.5), 0.08, 0.4))
    return to_bytes(colours * depth[..., None] * mix(0.3, 1.1, brightness))


def tongue(brightness: float) -> Texture:
    """From above, with the root at the top."""
    down, across = (np.mgrid[:64, :64] + 0.5) / 64
    buds = gaussian_filter(np.random.default_rng(0).normal(size=down.shape), 0.6)
    groove = mix(0.85, 1, ease(np.abs(across - 0.5), 0, 0.08))
    return to_bytes(
        _TONGUE
        * (mix(0.1, brightness, ease(down, 0.5, 1.05)) * groove * (1 + 0.08 * buds))[..., None]
    )
