"""The skin's texture: the photo where it shows skin squarely, and skin like it everywhere else."""

import functools
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, UInt8
from scipy import ndimage, sparse

from sketchgan_jax.geometry.head import grain, template
from sketchgan_jax.geometry.head.fields import ease, mix, signed_distance, squared_distances
from sketchgan_jax.geometry.head.pose import PHOTO_SIZE, Sight, along_neck
from sketchgan_jax.geometry.head.template import EYES, LIPS, MOUTH
from sketchgan_jax.geometry.mesh import Points, floats
from sketchgan_jax.geometry.raster import mesh_to_depth, nearest_hits, sample
from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.filters import blur
from sketchgan_jax.imaging.parts import fill

_SIZE = 896
_COARSE = _SIZE // 2  # What varies smoothly is worked out at this size.
_CHEEKS = [50, 280, 101, 330, 118, 347, 205, 425, 151, 108, 337]  # And the forehead.
_AROUND_EYES = [[119, 230, 222, 223], [348, 450, 442, 443]]
_MOUTH_COLOUR = floats([120, 48, 50])
_FLUSH = floats([1.0, 0.88, 0.86])  # Of ears and the corners of eyes, against other skin.
_LEAST_CLOTHES = 0.004  # With less of the frame in clothes, the shoulders are bare.


class Scalp(NamedTuple):
    """The hair's colour and strands, for the skin at its roots."""

    inside: Float[np.ndarray, " n"]  # Millimetres inside the hairline.
    colours: Float[np.ndarray, "n 3"]
    strands: grain.Tile


def paint(
    seen: Points, facing: Float[np.ndarray, " n"], sight: Sight, scalp: Scalp | None
) -> tuple[UInt8[np.ndarray, "h w 3"], Float[np.ndarray, "3"]]:
    """The texture, and the colour at the base.

    `seen` has the head's points in the frame, and `facing` the z of their posed normals.
    """
    head, places = template.load(), seen[:, :2]
    regions, marks = head.regions, head.at_landmarks(seen)[:, :2]
    photo = _without_eyes_and_teeth(sight.photo, marks)
    smooth = frame.resize(photo, 128, 128).astype(np.float32)

    hidden = np.maximum.reduce([regions[name] for name in ("mouth", "sockets", "ears")])
    depth = mesh_to_depth(seen * 96, head.parts["skin"].welded, 96)
    nearest = np.nan_to_num(depth, nan=-96) / 96
    behind = sample(nearest, places) - seen[:, 2]
    is_seen = ease(facing, 0.15, 0.55) * ease(behind, 0.05, 0.025) * (1 - hidden)
    is_seen *= ease(places[:, 1], 0.99, 0.93) * ease(along_neck(head.points), -150, -115)
    is_seen = np.maximum(is_seen, _layout().features * (1 - hidden))
    is_skin = _inside(sight.face + sight.neck, places)
    cheeks = sample(smooth, marks[_CHEEKS])
    tone = _tone(sample(smooth, places), is_seen * is_skin, cheeks)

    colours = tone * mix(1, _FLUSH, np.maximum(regions["ears"], regions["sockets"])[:, None])
    colours *= mix(0.45, 1, ease(regions["open"], 0, 1))[:, None]
    lids = floats([sample(smooth, marks[under]).mean(0) for under in _AROUND_EYES]) * 0.95
    colours = mix(colours, lids[(head.points[:, 0] > 0) * 1], regions["lids"][:, None])
    throat = mix(0.2, 1, ease(head.points[:, 2], -30, 22))[:, None]
    colours = mix(colours, _MOUTH_COLOUR * throat, regions["mouth"][:, None])
    trust = is_seen * _inside(sight.face + sight.neck + sight.hair, places)
    trust *= (1 - 0.95 * regions["lids"]) * mix(0.3, 1, ease(along_neck(head.points), -98, -80))
    roots = np.zeros(len(seen), np.float32)
    if scalp is not None:
        roots = ease(scalp.inside, -7, 3) * ease(head.points[:, 1], -95, -70)
        roots *= (1 - hidden) * (1 - _layout().features)
        colours = mix(colours, scalp.colours, roots[:, None])

    # On the jaw, what is much darker than the cheeks is a beard.
    beard = ease(tone.mean(1) / (cheeks.mean() + 1), 0.68, 0.35) * ease(head.points[:, 1], -25, -50)
    beard *= (1 - hidden) * ease(along_neck(head.points), -112, -92)

    spread = _layout().spread
    base = _fine(np.clip(spread @ floats(colours), 0, 255).astype(np.uint8))
    trust, roots, beard = (_fine(spread @ floats(values)) for values in (trust, roots, beard))
    pattern = grain.tiled(grain.of_skin(photo, marks[_CHEEKS]), _SIZE)
    pattern += grain.tiled(grain.of_stubble(), _SIZE) * beard
    if scalp is not None:
        pattern += grain.tiled(scalp.strands, _SIZE) * roots
    pixels = _fine(spread @ floats(places * PHOTO_SIZE - 0.5))
    shown = cv2.remap(photo, pixels, None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE)
    texture = cv2.blendLinear(shown, grain.shaded(base, pattern), trust, 1 - trust)

    is_dressed = cv2.erode(cv2.resize(sight.clothes, (128, 128)), None) > 0.5
    if is_dressed.mean() < _LEAST_CLOTHES:
        return texture, np.median(tone, 0)
    cloth = np.median(smooth[is_dressed], 0)
    return _dressed(texture, cloth), cloth


class _Layout(NamedTuple):
    spread: sparse.csr_array  # From the points to the pixels of a coarse texture.
    features: np.ndarray  # Eyes, nose and lips, which take the photo whichever way they face.
    sources: np.ndarray  # Points of plain skin,
    nearness: np.ndarray  # and how much each colours every point.
    shirt: np.ndarray  # How much of each pixel is cloth,
    weave: np.ndarray  # and its grain.


@functools.cache
def _layout() -> _Layout:
    head = template.load()
    skin, marks = head.parts["skin"], head.at_landmarks(head.points)
    hits = nearest_hits(np.pad(skin.uv * _COARSE, ((0, 0), (0, 1))), skin.triangles, _COARSE)
    owner = np.full((_COARSE, _COARSE), -1)
    owner.flat[hits.pixels] = np.arange(len(hits.pixels))
    # Pixels between the islands repeat the nearest, so that no seam shows.
    nearest = owner[*ndimage.distance_transform_edt(owner < 0, None, False, True)].ravel()
    corners, starts = skin.welded[hits.triangles[nearest]].ravel(), 3 * np.arange(len(nearest) + 1)
    shares = np.clip(hits.shares[nearest], 0, 1).ravel().astype(np.float32)
    spread = sparse.csr_array((shares, corners, starts), (len(nearest), len(head.points)))

    to_features = np.sqrt(
        squared_distances(head.points, marks[[*EYES.ravel(), *LIPS, 1, 2, 4, 64, 294]]).min(1)
    )
    is_plain = (to_features > 11) & (head.points[:, 2] > -75) & (head.regions["open"] > 0.4)
    is_plain &= (np.abs(head.points[:, 1] - 18) > 12) | (np.abs(head.points[:, 0]) > 60)  # Brows.
    sources = np.flatnonzero(is_plain)[::6]
    nearness = (1 + squared_distances(head.points, head.points[sources]) / 14**2) ** -2.5

    x, y, z = head.points.T
    below = _fine(spread @ (-152 - y - 0.36 * (z + 105) + 0.002 * x * x * (z > -200)))
    collar = np.exp(-np.square((below - 9) / 1.2)) + np.exp(-np.square(below / 1.5))
    weave = 0.035 * np.random.default_rng(0).normal(size=below.shape) - 0.25 * collar
    shirt = ease(below, -0.6, 0.6) * (1 - _fine(spread @ head.regions["mouth"]))
    return _Layout(spread, ease(to_features, 14, 7), sources, nearness, shirt, floats(weave))


def _fine(coarse: np.ndarray) -> np.ndarray:
    return cv2.resize(coarse.reshape(_COARSE, _COARSE, -1), (_SIZE, _SIZE))


def _inside(mask: np.ndarray, places: np.ndarray) -> np.ndarray:
    """1 well within a mask, and 0 at its edge, where the photo has some backdrop in it."""
    return ease(sample(signed_distance(mask > 0.5), places) / len(mask), 0.004, 0.025)


def _tone(colours: np.ndarray, trust: np.ndarray, cheeks: np.ndarray) -> np.ndarray:
    """For every point the colour of the skin that is seen near it, or else of all the face."""
    layout = _layout()
    own, weights = colours[layout.sources], trust[layout.sources]
    usual = np.median(own[weights > 0.5] if (weights > 0.5).sum() > 20 else cheeks, 0)
    sums = layout.nearness @ floats(np.column_stack([own, np.ones(len(own))]) * weights[:, None])
    return (sums[:, :3] + 0.06 * usual) / (sums[:, 3:] + 0.06)


def _without_eyes_and_teeth(photo: np.ndarray, marks: np.ndarray) -> np.ndarray:
    """Lashes and lips carried over what lies between them, which has parts of its own."""
    photo = photo.copy()
    for loop in (*marks[EYES], marks[MOUTH]):
        left, top = np.clip(loop.mean(0) * PHOTO_SIZE - 64, 0, 384).astype(int)
        window = photo[top : top + 128, left : left + 128]
        hole = blur(fill(128, loop * 4 - np.array([left, top]) / 128), 0.8)
        known = (hole < 0.2).astype(np.float32)
        around = blur(window * known[..., None], 3) + 1e-3 * window[known > 0].mean(0) * 0.6
        around /= blur(known, 3)[..., None] + 1e-3
        window[:] = mix(window.astype(np.float32), around, ease(hole, 0.1, 0.5)[..., None])
    return photo


def _dressed(texture: np.ndarray, cloth: np.ndarray) -> np.ndarray:
    layout = _layout()
    plain = cv2.resize(
        np.array([[cloth]], np.uint8), (_SIZE, _SIZE), interpolation=cv2.INTER_NEAREST
    )
    return cv2.blendLinear(
        grain.shaded(plain, layout.weave), texture, layout.shirt, 1 - layout.shirt
    )
