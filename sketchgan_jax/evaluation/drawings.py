"""Results on drawings that people made."""

from pathlib import Path

import numpy as np

from sketchgan_jax.data import layouts, teacher
from sketchgan_jax.data.listing import list_source
from sketchgan_jax.errors import UserError
from sketchgan_jax.evaluation import detail, embedding, metrics, scores
from sketchgan_jax.imaging import frame, grids
from sketchgan_jax.imaging.io import read_rgb, to_bytes
from sketchgan_jax.inference.models import FaceModel

_GALLERY, _SHOWN = 60, 16


def measure(
    model: FaceModel, folder: Path, real: np.ndarray | None, details: detail.Features | scores.Score
) -> tuple[dict, np.ndarray]:
    """The figures and a picture for loose drawings, or for sketches/ with their photos/.

    `real` holds the DINOv2 features of real people, or is None to do without them; `details`
    holds those of their crops, or what these would need.
    """
    layout = layouts.arrange(list_source(folder).files)
    files, sketches = layout.photos, layout.sketches
    if len(files) < 2:
        raise UserError(f"{folder} holds fewer than two drawings.")
    faces = [model.predict(sketches.get(file, file).read()) for file in files]
    size = model.size
    photos = [frame.resize(face.photo, size, size) for face in faces]
    row: dict[str, object] = {"count": len(faces), "detail_gap": details}
    if not isinstance(details, scores.Score):
        crops = detail.features([face.photo for face in faces])
        row["detail_gap"] = scores.estimate(detail.gap, crops, details)
    if model.settings.faces:
        meshes = [teacher.load().mesh(photo) for photo in photos]
        eyes = [teacher.outlines_of(m / size).anchors[:2] for m in meshes if m is not None]
        offsets = np.array(eyes).reshape(-1, 2, 2) - frame.ANCHORS[:2]
        row["is_a_face"] = scores.share(np.array([mesh is not None for mesh in meshes]))
        row["eye_offset"] = scores.mean(size * np.linalg.norm(offsets, axis=-1))
    if real is None:
        row["realism_gap"] = scores.Score(needs="what the realism gap of the photos needs")
    else:
        features = embedding.embed(embedding.DINO, photos)
        row["realism_gap"] = scores.estimate(metrics.realism_gap, features, real)
        if sketches and model.settings.faces and len(files) >= _GALLERY:
            sitters = embedding.embed(embedding.DINO, [_portrait(f.read(), size) for f in files])
            row["realism_gap_of_their_photos"] = scores.estimate(metrics.realism_gap, sitters, real)
            order = np.random.default_rng(0).permutation(len(files))
            galleries = order[: len(order) // _GALLERY * _GALLERY].reshape(-1, _GALLERY)
            ranks = np.array([metrics.sitter_ranks(features[g], sitters[g]) for g in galleries])
            row["sitter_in_top_5_of_60"] = scores.share(ranks.ravel() < 5)

    shown = faces[:: max(len(faces) // _SHOWN, 1)][:_SHOWN]
    side = min(len(faces[0].photo), 256)
    columns = {
        f"{number}": [frame.resize(np.asarray(x), side, side) for x in (face.sketch, face.photo)]
        for number, face in enumerate(shown, 1)
    }
    return row, grids.grid(columns)


def _portrait(content: bytes, size: int) -> np.ndarray:
    """A photo in the frame, on the backdrop."""
    photo = read_rgb(content)
    try:
        photo = frame.warp(photo, teacher.load().align(photo, size), size)
    except UserError:  # It stays in the gallery, unaligned.
        photo = frame.crop(photo, size)
    return metrics.on_grey(photo, to_bytes(teacher.load().person(photo)))
