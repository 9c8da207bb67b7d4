"""What makes a head move: its joints, its blend shapes and an idle clip."""

import functools
from collections.abc import Mapping

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from sketchgan_jax.geometry.head import template
from sketchgan_jax.geometry.head.fields import ease
from sketchgan_jax.geometry.head.pose import NECK, PIVOT, along_neck, head_share
from sketchgan_jax.geometry.mesh import BlendShape, Clip, Joint, Points, floats

JOINTS = (
    Joint("root", floats([0, template.BASE, NECK[2]]) / 1000),
    Joint("neck", NECK / 1000),
    Joint("head", PIVOT / 1000),
)
_SECONDS, _FRAMES_A_SECOND = 4, 15
_BLINK = ([1.2, 1.2 + 2 / 15, 1.4, 1.6], [0, 1, 1, 0])  # Seconds, and how shut the eyes are.


def joint_weights(points: Points) -> Float[np.ndarray, "n 3"]:
    """How much each upright point follows each of JOINTS."""
    head = head_share(points)
    neck = ease(along_neck(points), -185, -145) * ease(points[:, 1], -198, -160)
    above = np.maximum(neck, head)
    return np.column_stack([1 - above, above - head, head]).astype(np.float32)


def blend_shapes(part: str, shapes: Float[np.ndarray, "52 n 3"]) -> dict[str, BlendShape]:
    """Those of a head's shapes that move the part, in metres."""
    head = template.load()
    points = head.parts[part].points
    return {
        head.shape_names[i]: BlendShape(moved, shapes[i].take(points[moved], 0) / 1000, turned)
        for i, moved, turned in _moved(part)
    }


def idle(expression: Mapping[str, float]) -> Clip:
    """A loop in which the head sways a little, glances aside and blinks."""
    seconds = np.linspace(0, _SECONDS, _SECONDS * _FRAMES_A_SECOND + 1)
    phase = 2 * np.pi * seconds / _SECONDS
    degrees = np.column_stack([1.2 * np.sin(2 * phase), 4 * np.sin(phase), 0.8 * np.sin(phase)])
    turns = {
        name: Rotation.from_rotvec(degrees * share, degrees=True).as_quat()
        for name, share in (("neck", 0.4), ("head", 1))
    }
    glance = 0.3 * ease(seconds, 2.2, 2.35) * ease(seconds, 3.25, 3.1)
    weights = {"eyeLookOutRight": glance, "eyeLookInLeft": glance}
    for name in ("eyeBlinkLeft", "eyeBlinkRight"):
        weights[name] = np.maximum(np.interp(seconds, *_BLINK), expression.get(name, 0))
    return Clip("idle", seconds, turns, weights)


@functools.cache
def _moved(part: str) -> list[tuple[int, np.ndarray, np.ndarray]]:
    """For each shape its number, the part's vertices that it moves, and how their normals change.

    The skin lists all 52, as face trackers expect, though the tongue's does not move it.
    """
    head, found = template.load(), []
    points = head.parts[part].points
    for i, shape in enumerate(head.shapes):
        moved = np.flatnonzero(shape[points].any(1))
        if len(moved) or part == "skin":
            moved = moved if len(moved) else np.zeros(1, int)
            found.append((i, moved, _normal_changes()[i][points[moved]]))
    return found


@functools.cache
def _normal_changes() -> np.ndarray:
    head = template.load()
    rest = head.normals(head.points)
    return np.array([head.normals(head.points + shape) - rest for shape in head.shapes])
