"""From landmarks to the pose, identity and expression that explain them."""

import functools
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from scipy import optimize
from scipy.spatial.transform import Rotation

from sketchgan_jax.geometry.head import template
from sketchgan_jax.geometry.head.fields import ease, squared_distances
from sketchgan_jax.geometry.head.pose import FRAME, PIVOT, Pose
from sketchgan_jax.geometry.head.template import EYES, LIPS, MOUTH
from sketchgan_jax.geometry.mesh import Points, floats, unit

# The blend shapes that a photo can show, each with its usual weight. Both sides start alike.
_EXPRESSIONS = {
    "jawOpen": 0.3,
    "mouthSmile": 0.3,
    "mouthUpperUp": 0.25,
    "mouthLowerDown": 0.3,
    "mouthStretch": 0.08,
    "mouthFrown": 0.05,
    "mouthPucker": 0.04,
    "eyeBlink": 0.15,
}
# Millimetres by which landmarks may miss: most of them, those of eyes and lips, and any in depth.
_SLACK, _FINE_SLACK, _DEPTH_SLACK = 2.2, 0.8, 3.5
_WARPS = ((28.0, 2.0), (7.0, 0.5))  # The reach and usual size of what the linear model leaves.
_OFF_THE_FACE = (15, 80)  # Millimetres from any landmark, over which the face's word fades.
_LEAST_BLINK = 0.36  # A smaller blink is the shape of the eye.
_SHUT_LIPS = 1.8  # The teacher leaves up to this gap between lips that touch.
_PRESS = 0.4  # By how much lips at rest overlap, so that no teeth show between them.
_BLINKS = ("eyeBlinkRight", "eyeBlinkLeft")  # As EYES has them.
_OPENING = ("jawOpen", "mouthUpperUp", "mouthLowerDown")


class Fit(NamedTuple):
    """A person's head at rest, and how the photo shows it."""

    points: Points
    pose: Pose
    expression: dict[str, float]
    shapes: Float[np.ndarray, "52 n 3"]  # The template's, with blinks that close these eyes.

    def expressed(self) -> Points:
        """The points with the photo's expression, still upright."""
        names, points = template.load().shape_names, self.points.copy()
        for name, weight in self.expression.items():
            points += weight * self.shapes[names.index(name)]
        return points


class _Solver(NamedTuple):
    names: list[str]
    mean: np.ndarray  # The landmarks that the teacher sees on the template.
    basis: np.ndarray  # What identity, expression, turn, scale and shift each add to them.
    root: np.ndarray  # The least-squares problem, made square,
    project: np.ndarray  # and what takes the landmarks' misses to its right-hand side.
    shown: np.ndarray  # How much of its identity each point takes, on each axis.
    kernel: np.ndarray  # From landmarks to points,
    warps: list[np.ndarray]  # and from misses to what the kernel spreads, for each axis.


def fit(landmarks: Float[np.ndarray, "468 3"]) -> Fit:
    """The landmarks are in frame widths: x right, y down, z toward the viewer."""
    head, solver = template.load(), _solver()
    seen = (landmarks - [0.5, 0.5, 0]) * [1, -1, 1] * FRAME
    first, last = len(head.identity), len(head.identity) + len(solver.names)
    bounds = np.tile([[-np.inf], [np.inf]], len(solver.basis))
    bounds[:, first:last] = [[0], [1]]

    if np.linalg.norm(_lip_gaps(seen)[4, :2]) < _SHUT_LIPS:
        bounds[
            1, [first + i for i, name in enumerate(solver.names) if name.startswith(_OPENING)]
        ] = 1e-6
    shut = [name for name, loop in zip(_BLINKS, EYES, strict=True) if is_shut(seen[loop, :2])]
    bounds[0, [first + solver.names.index(name) for name in shut]] = 0.9

    model = solver.mean
    for _ in range(3):
        turn, scale, shift = _similarity(model, seen)
        misses = ((seen - shift) @ turn / scale - solver.mean).ravel()
        found = optimize.lsq_linear(solver.root, solver.project @ misses, bounds, "bvls").x
        model = solver.mean + (found[:last] @ solver.basis[:last]).reshape(-1, 3)
    turn, scale, shift = _similarity(model, seen)
    left = (seen - shift) @ turn / scale - model
    pushes = np.column_stack([warp @ axis for warp, axis in zip(solver.warps, left.T, strict=True)])

    points = head.points + solver.shown * np.tensordot(floats(found[:first]), head.identity, 1)
    warp = solver.kernel @ pushes.astype(np.float32)
    apart = _lip_gaps(head.at_landmarks(points + warp))[:, 1]
    gaps = np.maximum(apart + _PRESS, 0)
    closing = np.zeros(template.LANDMARKS)  # At rest the lips touch.
    closing[MOUTH[1:10]], closing[MOUTH[:10:-1]] = -0.7 * gaps, 0.7 * gaps
    warp[:, 1] += solver.kernel @ floats(solver.warps[1] @ closing)
    for loop, members in zip(EYES, head.eyeballs, strict=True):  # Hard parts move as wholes.
        warp[members] = head.at_landmarks(warp)[loop].mean(0)
    for part in ("teeth", "tongue"):
        warp[head.parts[part].points] = head.at_landmarks(warp)[MOUTH].mean(0)
    shift = shift + scale * (turn @ PIVOT - PIVOT)
    pose = Pose(turn.astype(np.float32), float(scale), shift.astype(np.float32))
    weights = dict(zip(solver.names, found[first:last].tolist(), strict=True))
    return _with_teeth_showing(_with_own_lids(points + warp, pose, weights))


def is_shut(eye: Float[np.ndarray, "16 2"]) -> bool:
    """Whether the loop of an eye's landmarks is as flat as the teacher makes that of a shut one."""
    return bool(np.linalg.norm(eye[4] - eye[12]) < 0.14 * np.linalg.norm(eye[8] - eye[0]))


def _lip_gaps(landmarks: Points) -> Points:
    """From the lower lip's inner edge to the upper one's, at nine places."""
    lips = landmarks[MOUTH]
    upper, lower = lips[1:10], lips[:10:-1]
    return upper - lower


def _with_teeth_showing(found: Fit) -> Fit:
    """A smile is mostly upper teeth: both rows move until it is."""
    head, points = template.load(), found.expressed()
    lips, teeth = head.at_landmarks(points), np.unique(head.parts["teeth"].points)
    upper = points[teeth[: len(teeth) // 2]]
    gap, smile = _lip_gaps(lips)[4, 1], found.expression.get("mouthSmileLeft", 0)
    wanted = lips[MOUTH[5], 1] - min(0.7 * gap, 9)
    move = np.clip(wanted - upper[np.abs(upper[:, 0]) < 9, 1].min(), -4, 2)
    inside = np.r_[teeth, head.parts["tongue"].points]
    found.points[inside, 1] += move * ease(gap, 2, 5) * ease(smile, 0.05, 0.25)
    return found


def _with_own_lids(points: Points, pose: Pose, weights: dict[str, float]) -> Fit:
    """Lays the lids on round eyeballs, and sizes each blink so that it just shuts its eye."""
    head = template.load()
    shapes = head.shapes.copy()
    for loop, ball, name in zip(EYES, head.eyeballs, _BLINKS, strict=True):
        blink = shapes[head.shape_names.index(name)]
        if weights[name] < _LEAST_BLINK:
            points, weights[name] = points + weights[name] * blink, 0
        lids = loop[[4, 12]]
        heights = [head.at_landmarks(p)[lids, 1] for p in (points, head.points)]
        gap, usual = (top - bottom for top, bottom in heights)
        size = float(np.clip(gap / usual, 0.5, 1.6))
        blink *= size
        weights[name] = 1 if weights[name] >= 0.9 else min(weights[name] / size, 1)

        centre, usual_centre = (_middle(p[ball]) for p in (points, head.points))
        radius = np.linalg.norm(points[ball] - centre, axis=1).mean()
        points[ball] = centre + (head.points[ball] - usual_centre) * radius / template.EYE_RADIUS
        above = np.linalg.norm(head.points - usual_centre, axis=1) - template.EYE_RADIUS
        near = np.setdiff1d(np.flatnonzero((above < 8) & (head.regions["sockets"] < 0.5)), ball)
        least = radius + np.minimum(above[near], 1)
        shut = _outside(points[near] + blink[near], centre, least)
        points[near] = _outside(points[near], centre, least)
        blink[near] = shut - points[near]
    expression = {name: round(weight, 3) for name, weight in weights.items() if weight > 0.005}
    return Fit(points, pose, expression, shapes)


def _middle(points: Points) -> np.ndarray:
    return (points.min(0) + points.max(0)) / 2


def _outside(points: Points, centre: np.ndarray, least: np.ndarray) -> Points:
    distance = np.linalg.norm(points - centre, axis=1)
    return centre + unit(points - centre) * np.maximum(distance, least)[:, None]


def _similarity(source: Points, target: Points) -> tuple[np.ndarray, float, np.ndarray]:
    """The turn, scale and shift that best take the source to the target."""
    a, b = source - source.mean(0), target - target.mean(0)
    turn = Rotation.align_vectors(b, a)[0].as_matrix()
    scale = float(((a @ turn.T) * b)[:, :2].sum() / np.square((a @ turn.T)[:, :2]).sum())
    return turn, scale, target.mean(0) - scale * turn @ source.mean(0)


@functools.cache
def _solver() -> _Solver:
    head = template.load()
    names = [
        n for n in head.shape_names if n.removesuffix("Left").removesuffix("Right") in _EXPRESSIONS
    ]
    mean = (head.at_landmarks(head.points) + head.landmark_bias).astype(float)
    rigid = [*np.cross(np.eye(3)[:, None], mean), mean, *(np.eye(3)[:, None] + 0 * mean)]
    moves = head.at_landmarks(np.array([*head.identity, *map(head.shape, names)]))
    basis = np.vstack([moves, rigid]).reshape(-1, mean.size)

    slack = np.tile([_SLACK, _SLACK, _DEPTH_SLACK], (len(mean), 1))
    slack[[*EYES.ravel(), *LIPS, *MOUTH], :2] = _FINE_SLACK
    usual = [_EXPRESSIONS[name.removesuffix("Left").removesuffix("Right")] for name in names]
    prior = np.diag(np.r_[np.ones(len(head.identity)), np.power(usual, -2.0), np.zeros(len(rigid))])
    for i, name in enumerate(names, len(head.identity)):
        if name.endswith("Left"):  # Its twin comes next.
            prior[i : i + 2, i : i + 2] += np.array([[1, -1], [-1, 1]]) * 60
    weighted = basis / slack.ravel() ** 2
    root = np.linalg.cholesky(weighted @ basis.T + prior).T

    # Distances are taken with the mouth open, so that the lips can move apart.
    places = head.points + 0.7 * head.shape("jawOpen")
    distances = squared_distances(places, head.at_landmarks(places))
    kernel = np.zeros_like(distances)
    for reach, size in _WARPS:
        exponent = np.maximum(distances / (-2 * reach**2), -30)
        kernel += size**2 * np.exp(exponent)
    among = (kernel[head.landmark_points] * head.landmark_shares[..., None]).sum(1)
    flat, deep = (np.linalg.inv(among + np.diag((slack[:, i] * 0.6) ** 2)) for i in (0, 2))
    project = np.linalg.solve(root.T, weighted)
    # A face tells a skull's width. Its height and depth would come out small, and vary at random.
    hidden = ease(np.sqrt(distances.min(1, keepdims=True).clip(0)), *_OFF_THE_FACE)
    shown = floats(1 - hidden * [0, 1, 1])
    return _Solver(names, mean, basis, root, project, shown, kernel, [flat, flat, deep])
