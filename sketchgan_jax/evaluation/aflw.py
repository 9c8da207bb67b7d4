"""Landmark depth error on AFLW2000-3D, whose 3D landmarks no model here learned from."""

from pathlib import Path

import numpy as np
from scipy.io import loadmat

from sketchgan_jax.data import teacher
from sketchgan_jax.errors import UserError
from sketchgan_jax.evaluation import metrics, scores
from sketchgan_jax.geometry.surface import resize_depth
from sketchgan_jax.imaging import frame, grids
from sketchgan_jax.imaging.io import read_rgb
from sketchgan_jax.inference.models import FaceModel


def measure(model: FaceModel, folder: Path, mean_face: np.ndarray) -> dict:
    """Error and coverage at landmarks 17 to 67, beside the teacher, the mean face and a plane.

    Each photo is brought to the frame by its own landmarks, so that every method sees the same.
    """
    size, rows = model.size, []
    for file in sorted(folder.glob("*.mat")):
        stored = loadmat(file)
        points = stored["pt3d_68"].T
        anchors = np.array([points[a:b, :2].mean(0) for a, b in ((36, 42), (42, 48), (48, 60))])
        transform = frame.fit_transform(anchors, size)
        photo = frame.warp(read_rgb(file.with_suffix(".jpg")), transform, size)
        x, y = np.clip(frame.apply(transform, points[17:, :2]).T.astype(int), 0, size - 1)
        points = points * frame.scale_of(transform)
        depth = model.predict(photo, fit=False).depth
        maps = {
            "model": None if depth is None else resize_depth(depth, size),
            "teacher": _taught(photo),
            "mean face": mean_face,
            "plane": np.zeros((size, size)),
        }
        found = [depth[y, x] for depth in maps.values() if depth is not None]
        eye_distance = float(np.linalg.norm(points[45] - points[36]))
        errors = [metrics.depth_error(z, points[17:, 2], eye_distance) for z in found]
        yaw = abs(np.degrees(stored["Pose_Para"][0, 1]))
        rows.append((yaw, errors, 100 * np.isfinite(found).mean(1)))
    if not rows:
        raise UserError(f"{folder} holds no .mat files of AFLW2000-3D.")

    yaws, error, covered = map(np.array, zip(*rows, strict=True))
    return {
        group: {
            name: {
                "error": scores.mean(error[who, i]),
                "covered": scores.mean(covered[who, i]),
                "count": int(who.sum()),
            }
            for i, name in enumerate(maps)
        }
        for group, who in (("yaw up to 30", yaws <= 30), ("yaw over 30", yaws > 30))
    }


def _taught(photo: np.ndarray) -> np.ndarray:
    mesh = teacher.load().mesh(photo)
    if mesh is None:
        return np.full(photo.shape[:2], np.nan)
    sitter = teacher.load().annotate(photo, mesh)
    return grids.masked_depth(sitter.depth, sitter.face)
