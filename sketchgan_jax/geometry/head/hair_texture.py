"""The hair's texture: the photo where it faces the viewer, and strands like it all round."""

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from sketchgan_jax.geometry.head import grain
from sketchgan_jax.geometry.head.fields import ease, fill_in, mix, signed_distance
from sketchgan_jax.geometry.head.hair import COLUMNS, ROWS, Hair
from sketchgan_jax.geometry.head.pose import PHOTO_SIZE, Pose, Sight
from sketchgan_jax.geometry.mesh import floats, unit
from sketchgan_jax.geometry.raster import sample
from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.filters import blur

_WIDTH, _HEIGHT = 8 * COLUMNS, 6 * ROWS
_TILES_AROUND = 4
_RELIEF = 9.0  # Millimetres by which a lock stands out, for each unit of log brightness.
# Each vertex lies in the middle of its own block of the texture.
UV = (np.mgrid[:ROWS, :COLUMNS][::-1].reshape(2, -1).T + 0.5) / [COLUMNS, ROWS]


def colours(sight: Sight) -> tuple[Float[np.ndarray, "h w 3"], Float[np.ndarray, "3"]]:
    """The hair's smooth colour over all the frame, without a trace of backdrop; and its mean."""
    small = frame.resize(sight.photo, 128, 128).astype(np.float32)
    depth = signed_distance(cv2.resize(sight.hair, (128, 128)) > 0.5)
    inner = (depth >= min(2.0, 0.6 * depth.max())).astype(np.float32)
    return fill_in(small, inner, 3), np.median(small[inner > 0], 0)


def paint(
    hair: Hair, pose: Pose, sight: Sight, strands: grain.Tile, local: np.ndarray, mean: np.ndarray
) -> UInt8[np.ndarray, "h w 3"]:
    """`local` and `mean` are those of `colours`."""
    seen = pose.in_frame(hair.posed)[..., :2]
    facing = normals(hair.posed)[..., 2]
    around, down = np.moveaxis(hair.place, -1, 0)

    # Behind the outline, hair has the colour of the outline, and further back the mean.
    edges = [
        sample(local, seen[np.arange(ROWS), pick(seen[..., 0], 1)])
        for pick in (np.argmin, np.argmax)
    ]
    left, right = (blur(edge[:, None], 5) for edge in edges)
    behind = mix(mix(left, right, ease(np.sin(around), -1, 1)[..., None]), mean, 0.7)
    backward = ease(facing, 0.5, -0.15)
    base = mix(sample(local, seen), behind, backward[..., None])
    base *= mix(1, 0.8, ease(normals(hair.posed)[..., 1], -0.3, -0.9))[..., None]  # Underneath.

    pattern = _strands(hair, strands, facing)
    made = grain.shaded(_fine(np.clip(base, 0, 255).astype(np.uint8)), pattern)

    sure = sample(signed_distance(sight.hair > 0.5) / len(sight.hair), seen)
    on_skin = sample(sight.face, seen)
    is_inside = np.maximum(ease(sure, 0.004, 0.02), ease(on_skin, 0.1, 0.3) * ease(sure, -0.02, 0))
    trust = ease(facing, 0.25, 0.6) * is_inside * ease(np.cos(around) * ease(down, 0, 20), -0.25, 0)
    trust = _fine(blur(floats(trust * ease(seen[..., 1], 1, 0.94)), 0.7))
    shown = cv2.remap(
        sight.photo,
        _fine(seen * PHOTO_SIZE - 0.5),
        None,
        cv2.INTER_LINEAR,
        None,
        cv2.BORDER_REPLICATE,
    )
    return cv2.blendLinear(shown, made, trust, 1 - trust)


def with_locks(
    hair: Hair, texture: UInt8[np.ndarray, "h w 3"]
) -> Float[np.ndarray, "rows columns 3"]:
    """The shell, raised where the texture is light, so that locks and curls show in clay too."""
    small = cv2.resize(
        cv2.cvtColor(texture, cv2.COLOR_RGB2GRAY), (COLUMNS, ROWS), interpolation=cv2.INTER_AREA
    )
    light = np.log(small + floats(15))
    height = np.clip(_RELIEF * (blur(light, 0.6) - blur(light, 3)), -2.5, 2.5)
    height *= ease(hair.thickness, 2, 12) * ease(hair.place[..., 1], 4, 24)
    shell = hair.posed + height[..., None] * normals(hair.posed)
    shell[:, -1] = shell[:, 0]
    return shell


def normals(shell: Float[np.ndarray, "rows columns 3"]) -> Float[np.ndarray, "rows columns 3"]:
    """Outward, and equal across the seam at the back and at the crown."""
    ring = shell[:, :-1]
    found = np.cross(np.gradient(ring, axis=0), np.roll(ring, -1, 1) - np.roll(ring, 1, 1))
    found[0] = found[1].mean(0)
    return unit(np.concatenate([found, found[:, :1]], 1))


def _strands(hair: Hair, tile: grain.Tile, facing: np.ndarray) -> np.ndarray:
    """The tile wrapped round the head, and laid flat where that would crowd or smear it.

    So strands run backward over the crown, and straight down beside the neck.
    """
    around, down = np.moveaxis(hair.place, -1, 0)
    wave = 2.5 * np.sin(down / 19 + 3 * np.sin(3 * around))
    wrapped = np.dstack([around * (_TILES_AROUND * grain.TILE / (2 * np.pi)) + wave, down])
    from_above, from_front = hair.posed[..., ::2], hair.posed[..., :2]
    flat = np.where((down < 100)[..., None], from_above, from_front)
    is_flat = ease(down, 62, 30) + ease(down, 130, 180) * ease(facing, 0.1, 0.45)
    layers = ((wrapped, np.sqrt(1 - is_flat)), (flat, np.sqrt(is_flat)))  # Keeps the contrast.
    first, second = (grain.lay(tile, _fine(places)) * _fine(share) for places, share in layers)
    return first + second


def _fine(grid: np.ndarray) -> np.ndarray:
    """Values on the mesh's grid, at every pixel of the texture."""
    return cv2.resize(grid if grid.dtype == np.uint8 else floats(grid), (_WIDTH, _HEIGHT))
