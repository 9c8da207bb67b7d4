"""The shape of the hair: a shell around the posed head, with the photo's outline.

The shell is a radius along rays that leave an upright axis through the skull. Rows of rays fan out
from the crown until they are level, then go down to the shoulders; columns go round from the back,
by the picture's left and the face. Where there is no hair the shell sinks under the skin, so it is
always one closed surface, and a hairline is where the two cross.
"""

from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float
from scipy.ndimage import gaussian_filter, gaussian_filter1d, label, median_filter

from sketchgan_jax.geometry.head import template
from sketchgan_jax.geometry.head.fields import ease, fill_in, mix, signed_distance
from sketchgan_jax.geometry.head.outline import SKULL_CENTRE, STEPS, along_rays
from sketchgan_jax.geometry.head.pose import Pose, Sight
from sketchgan_jax.geometry.mesh import Points, floats
from sketchgan_jax.geometry.raster import mesh_to_depth, sample

ROWS, COLUMNS = 88, 113  # Of the mesh; its first and last column are the same.
_CELLS = 2 * ROWS  # The rays along each side of the finer grid on which the shell is shaped.
_RADIUS = 90.0  # Rows are measured in millimetres down a ball of this size,
_LEVEL = _RADIUS * np.pi / 2  # so they are level from here,
LENGTH = _LEVEL + 212  # and end just above the base.
_DOWN = (np.arange(_CELLS, dtype=np.float32) + 0.5) / _CELLS * LENGTH
_AROUND = ((np.arange(_CELLS, dtype=np.float32) + 0.5) / _CELLS - 0.5) * 2 * np.pi
_THINNEST = 3.0
_CROWN, _USUAL_CROWN = 0.5 * _LEVEL, 16.0  # How far down it reaches, and its hair's thickness.
_LEAST_HAIR = 0.003  # A head is bald if less of the frame is hair that is more than a rim.
# Where short hair ends: degrees from the nose, by temple, sideburn, ear and nape; and the height.
_HAIRLINE = (
    [0, 35, 50, 63, 69, 76, 81, 92, 105, 116, 135, 160, 180],
    [70, 65, 45, 20, -12, -16, 6, 12, 2, -32, -62, -72, -70],
)


class Hair(NamedTuple):
    """The shell, as grids over the mesh's rows and columns."""

    posed: Float[np.ndarray, "rows columns 3"]
    thickness: Float[np.ndarray, "rows columns"]  # Negative under the skin.
    place: Float[np.ndarray, "rows columns 2"]  # Radians around, and millimetres down.
    over_skin: Float[np.ndarray, " n"]  # How far inside the hairline each point of the head is.


def grow(posed: Points, pose: Pose, sight: Sight, ears_shown: tuple[bool, ...]) -> Hair | None:
    """The hair on a head with these posed points, or None if it is bald."""
    if (signed_distance(sight.hair > 0.5) > 0.018 * len(sight.hair)).mean() < _LEAST_HAIR:
        return None
    centre = pose.posed(SKULL_CENTRE)
    places = _places(posed - centre)
    skin = _skin_radii(places)
    origins, directions = _rays(_AROUND, _DOWN[:, None])
    scalp = centre + origins + skin[..., None] * directions

    sides = [_side(sign, centre, skin, pose, sight) for sign in (-1, 1)]
    covered = _coverage(scalp, directions, sides, pose, sight, ears_shown)
    if not covered.any():
        return None
    wide = np.pad(covered, ((0, 0), (24, 24)), "wrap")
    inside = gaussian_filter(signed_distance(wide), 1.2)[:, 24:-24] * (LENGTH / _CELLS)
    hanging = ease(_DOWN, _LEVEL + 10, _LEVEL + 40)[:, None] * (
        max(s.end for s in sides) > _LEVEL + 70
    )
    inside = mix(inside, gaussian_filter1d(inside, 6, axis=0, mode="nearest"), hanging)
    full = _full_thickness(skin, sides)
    rim = np.minimum(6 + 0.25 * full, 14)
    rounded = 1 - (1 - (inside / rim).clip(0, 1)) ** 2
    thickness = full * rounded + np.maximum(1.2 * np.minimum(inside, 0), -0.45 * skin)
    thickness = gaussian_filter(thickness, 0.9, mode=("nearest", "wrap"))
    draped = gaussian_filter1d(skin + thickness, 4, axis=0, mode="nearest") - skin
    thickness = mix(thickness, np.maximum(draped, 2), hanging * ease(thickness, 1, 10))

    grid = _even_grid(skin + thickness, inside)
    around, down = (grid[..., 0] - 0.5) * 2 * np.pi, grid[..., 1] * LENGTH
    radius, thickness = (_wrapped(x, grid) for x in (skin + thickness, thickness))
    radius[0] = radius[0].mean()
    origins, directions = _rays(around, down)
    shell = centre + origins + radius[..., None] * directions
    return Hair(shell, thickness, np.dstack([around, down]), _wrapped(inside, places[:, :2]))


class _Side(NamedTuple):
    """What the photo shows at one edge of the head, row by row."""

    radius: np.ndarray  # Of the hair's outline, or where there is none, of the skin.
    thickness: np.ndarray
    has_hair: np.ndarray
    end: float  # How far down hair hangs beside the head.


def _rays(around: np.ndarray, down: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    around, down = np.broadcast_arrays(around, down)
    polar, zero = np.minimum(down, _LEVEL) / _RADIUS, np.zeros_like(down)
    out = np.sin(polar)
    origins = np.stack([zero, np.minimum(_LEVEL - down, 0), zero], -1)
    return origins, np.stack([out * np.sin(around), np.cos(polar), out * np.cos(around)], -1)


def _places(points: Points) -> Points:
    """For points about the skull's centre: their ray's column and row in 0..1, and their radius."""
    x, y, z = points.T
    out, up = np.hypot(x, z), np.maximum(y, 0)
    down = _RADIUS * np.arctan2(out, up) + up - y
    return np.column_stack([np.arctan2(x, z) / (2 * np.pi) + 0.5, down / LENGTH, np.hypot(out, up)])


def _skin_radii(places: Points) -> np.ndarray:
    """Where each ray leaves the head, as if it had no ears."""
    head = template.load()
    triangles = head.parts["skin"].welded
    apart = (head.regions["ears"] + head.regions["mouth"] + head.regions["sockets"]) > 0.3
    columns = places[:, 0][triangles.T]
    triangles = triangles[~apart[triangles.T].any(0) & (np.ptp(columns, axis=0) < 0.25)]
    half = _CELLS // 2
    radii = mesh_to_depth(places * floats([half, half, 1]), triangles, half)
    filled = fill_in(np.nan_to_num(radii), np.isfinite(radii).astype(np.float32), 0.6)
    return cv2.resize(filled, (_CELLS, _CELLS))


def _side(sign: int, centre: np.ndarray, skin: np.ndarray, pose: Pose, sight: Sight) -> _Side:
    origins, directions = _rays(floats(sign * np.pi / 2), _DOWN)
    own = skin[:, _CELLS // 2 + sign * _CELLS // 4]
    hair = along_rays(sight.hair, pose, centre + origins, directions) > 0.5
    hair &= own[:, None] - 14 < STEPS
    has_hair = median_filter(hair.sum(1), 5, mode="nearest") >= 2
    outline = len(STEPS) - hair[:, ::-1].argmax(1) - 1.5
    thickness = median_filter(np.where(hair.any(1), outline - own, 0), 5, mode="nearest")
    thickness = np.maximum(thickness, 0)
    if (sight.hair[0] > 0.5).any():  # A cropped crown is smeared up; take the fullness beside it.
        beside = _DOWN.searchsorted(_CROWN)
        thickness[:beside] = np.minimum(thickness[:beside], max(thickness[beside], _USUAL_CROWN))

    # Hair hangs as far as it goes on without a gap wider than an ear.
    rows = _DOWN[
        (thickness > 7) & (median_filter(hair.sum(1), 13, mode="nearest") > 9) & (_DOWN > _LEVEL)
    ]
    rows = np.r_[_LEVEL, rows]
    end = float(rows[np.argmax(np.diff(rows, append=np.inf) > 75)])
    seen_to = int(pose.in_frame(centre + origins)[:, 1].searchsorted(0.98))
    radius = own + thickness
    if end >= _DOWN[min(seen_to, _CELLS - 1)] - 6:  # It runs out of the picture, and falls on.
        end, slope, level = LENGTH - 24, 0.3 * _DOWN, _DOWN.searchsorted(_LEVEL)
        radius[level:] = np.maximum.accumulate((radius + slope)[level:]) - slope[level:]
        radius[seen_to:] = radius[seen_to - 1] - 0.004 * (_DOWN[seen_to:] - _DOWN[seen_to - 1]) ** 2
    elif end > _LEVEL + 45:  # Its ends are rounded off later.
        last = _DOWN.searchsorted(end - 8)
        radius[last:] = radius[last]
    radius = gaussian_filter1d(radius, 2.2, mode="nearest")
    return _Side(radius, np.maximum(radius - own, 0), has_hair, end)


def _coverage(
    scalp: np.ndarray,
    directions: np.ndarray,
    sides: list[_Side],
    pose: Pose,
    sight: Sight,
    ears_shown: tuple[bool, ...],
) -> np.ndarray:
    """Which rays have hair: in front as the photo shows, and behind as its edges suggest."""
    x, y, z = np.moveaxis(cv2.resize(pose.upright(scalp[::2, ::2]), None, fx=2, fy=2), -1, 0)
    aside, ahead = np.abs(x), z - SKULL_CENTRE[2]
    degrees = np.degrees(np.arctan2(aside, ahead))
    rightward, down = ease(np.sin(_AROUND), -0.9, 0.9), _DOWN[:, None]

    # Below the highest hair at either edge, short hair grows down to the usual hairline.
    top = min(_DOWN[side.has_hair].min(initial=LENGTH) for side in sides) - _DOWN[0]
    is_short = (y > np.interp(degrees, *_HAIRLINE)) & (
        down >= top + min(top, 20) * np.cos(_AROUND) ** 2
    )
    locks = gaussian_filter1d(np.random.default_rng(0).normal(size=_CELLS), 1.2, mode="wrap")
    end = mix(sides[0].end, sides[1].end, rightward)
    end = end + ease(end, _LEVEL + 50, _LEVEL + 90) * (12 * np.cos(_AROUND) ** 2 + 7 * locks)
    is_long = (down < end) & (down > _LEVEL - 20) & (end > _LEVEL + 30)

    shown = sample(sight.hair, pose.in_frame(scalp)[..., :2])
    covered = mix(1.0 * (is_short | is_long), shown, ease(directions[..., 2], 0.18, 0.42)) > 0.5
    covered |= is_long & (directions[..., 2] < 0.4) & (down > _LEVEL + 60)
    for sign, is_shown in zip((-1, 1), ears_shown, strict=True):
        if is_shown:
            around_ear = np.hypot(np.maximum(y + 14, 0) / 24, (z + 80) / 20) < 1
            covered &= ~(
                (x * sign > 0) & (y > -60) & (around_ear | (np.abs(y + 40) < 20) & (z > -75))
            )
    is_face = (y < 13) & (degrees < np.interp(y, [-110, -60, 0], [50, 40, 32]))
    patches, _ = label(covered & ~is_face & (down < LENGTH - 6))
    return np.isin(patches, patches[:, [0, -1]]) & (patches > 0)  # No islands: all joins the back.


def _full_thickness(skin: np.ndarray, sides: list[_Side]) -> np.ndarray:
    """Each row is an oval through the photo's outline, about as full before and behind."""
    left, right = sides
    usual = gaussian_filter1d((left.thickness + right.thickness) / 2, 5, mode="nearest")
    usual = mix((left.thickness + right.thickness) / 2, usual, ease(_DOWN, 0, 30))
    level, end = _DOWN.searchsorted(_LEVEL), max(left.end, right.end)
    top = usual[:level].mean()
    behind = mix(usual, 0.45 * usual + 0.4 * top, ease(_DOWN, 0, 70))
    behind[level:] = mix(behind[level], _THINNEST, ease(_DOWN[level:], _LEVEL, _LEVEL + 100))
    back = skin[:, [0, -1]].mean(1) + behind
    # Long hair falls from the back of the skull, drawing in a little toward the neck.
    falling = back[level] - 16 * ease(_DOWN[level:], _LEVEL, _LEVEL + 150)
    hangs = ease(end, _LEVEL + 40, _LEVEL + 90)
    back[level:] = mix(back[level:], np.maximum(falling, back[level:]), hangs)
    back[level:] += 6 * hangs * ease(_DOWN[level:], _LEVEL + 50, _LEVEL + 130)
    front = skin[:, _CELLS // 2] + mix(usual, np.minimum(0.6 * usual, 9), ease(_DOWN, 15, 125))
    front[level:] = front[level] - 35 * ease(_DOWN[level:], _LEVEL + 40, LENGTH)

    sin, cos = np.sin(_AROUND), np.cos(_AROUND)
    width = np.where(sin < 0, left.radius[:, None], right.radius[:, None])
    depth = np.where(cos < 0, back[:, None], front[:, None])
    power = 2 + 0.5 * hangs * ease(_DOWN, _LEVEL, _LEVEL + 60)[:, None] * (cos < 0)  # Squarer.
    oval = (np.abs(sin / width) ** power + np.abs(cos / depth) ** power) ** (-1 / power)
    over = oval - skin - _THINNEST
    # Short hair lies flat in front of the ears.
    is_short = ease(np.where(sin < 0, left.end, right.end), _LEVEL + 70, _LEVEL + 40)
    is_flat = is_short * ease(cos, 0.1, 0.35) * ease(_DOWN, _LEVEL - 15, _LEVEL + 20)[:, None]
    return mix(
        _THINNEST + (over + np.hypot(over, 2)) / 2, 1.5, is_flat * ease(np.abs(sin), 0.5, 0.8)
    )


def _even_grid(radius: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """The mesh's rays as columns and rows in 0..1: most of them where most hair is to be seen."""
    step = 2 * np.pi / _CELLS
    length = np.hypot(radius * step, np.gradient(radius, axis=1)) * mix(
        0.3, 1, ease(inside, -14, -4)
    )
    length = gaussian_filter(length, (6, 1.5), mode=("nearest", "wrap"))
    used = int(np.flatnonzero((inside > -6).any(1))[-1])
    rows = np.r_[np.linspace(0, min(used + 2, _CELLS - 2), ROWS - 1), min(used + 8, _CELLS)]
    totals = np.pad(length.cumsum(1), ((0, 0), (1, 0)))[np.minimum(rows.astype(int), _CELLS - 1)]
    edges, even = np.linspace(0, 1, _CELLS + 1), np.linspace(0, 1, COLUMNS)
    columns = np.array([np.interp(even, total / total[-1], edges) for total in totals])
    return np.dstack([columns, 0 * columns + rows[:, None] / _CELLS]).astype(np.float32)


def _wrapped(values: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Samples a grid whose left and right edges meet."""
    wide = np.pad(values.astype(np.float32), ((0, 0), (1, 1)), "wrap")
    return sample(wide, (places * [_CELLS, 1] + [1, 0]) / [_CELLS + 2, 1])
