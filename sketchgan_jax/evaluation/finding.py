"""How well a finder places faces on made pages, and refuses pages that have none."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from sketchgan_jax.evaluation import scores, trial_pages
from sketchgan_jax.imaging import frame, grids
from sketchgan_jax.imaging.io import SUFFIXES
from sketchgan_jax.imaging.poses import Pyramid, as_points
from sketchgan_jax.inference import page, search
from sketchgan_jax.inference.network import Network

_TOLERANCE = 0.04  # For the worst of the three anchors, in frame widths.
_SHOWN, _TILE = 8, 256


def measure(
    finder: Network,
    sketches: UInt8[np.ndarray, "n size size"],
    anchors: Float[np.ndarray, "n 3 2"],
    folders: Iterable[str] = (),
    split: str = "test",
) -> tuple[dict, UInt8[np.ndarray, "h w 3"]]:
    """Figures, and a picture of some pages. A sketch makes one page, and one with no face is added.

    Only the largest face counts, as it is the one that a user gets. Of each folder of real
    drawings, those that are refused are named. Validation has other pages than the test.
    """
    rng, errors = np.random.default_rng(int(split != "test")), []
    refused: dict[str, list[bool]] = {kind: [] for kind in trial_pages.FACELESS}
    shown: dict[str, list[np.ndarray]] = {"with a face": [], "without": []}
    for index, pair in enumerate(zip(sketches, anchors, strict=True)):
        kind = trial_pages.FACELESS[index % len(refused)]
        pixels, true = trial_pages.face_page(*pair, rng)
        pages = pixels, trial_pages.faceless_page(kind, rng)
        faces, phantoms = (search.search(finder.run, Pyramid(each)) for each in pages)
        errors.append(error(as_points(faces[0].anchors), true) if faces else np.inf)
        refused[kind].append(not phantoms)
        if index < _SHOWN:
            for tiles, each, found in zip(shown.values(), pages, (faces, phantoms), strict=True):
                tiles.append(_marked(each, found))
    missed = np.array(errors)
    figures: dict = {
        "found_within_4_percent": scores.share(missed < _TOLERANCE),
        "faces_refused": scores.share(np.isinf(missed)),
        "median_error_percent": scores.estimate(np.median, 100 * missed[np.isfinite(missed)]),
        "faceless_refused": scores.share(np.concatenate(list(refused.values()))),
    }
    figures |= {f"{kind}_refused": scores.share(np.array(hits)) for kind, hits in refused.items()}
    for folder in (Path(name).expanduser() for name in folders):
        files = sorted(file for file in folder.rglob("[!.]*") if file.suffix.lower() in SUFFIXES)
        lost = [
            f.name for f in files if not search.search(finder.run, Pyramid(page.read(f).colours))
        ]
        figures[folder.name] = {"drawings": len(files), "refused": ", ".join(lost) or "none"}
    return figures, grids.grid({name: np.stack(tiles) for name, tiles in shown.items()})


def error(found: Float[np.ndarray, "3 2"], true: Float[np.ndarray, "3 2"]) -> float:
    """How far the worst anchor is from its place, in widths of the true frame."""
    return float(np.linalg.norm(found - true, axis=1).max()) * frame.scale_of(
        frame.fit_transform(true, 1)
    )


def _marked(pixels: np.ndarray, faces: list[search.Sighting]) -> np.ndarray:
    view = frame.whole_page_transform(pixels.shape, _TILE)
    triangles = [frame.apply(view, as_points(face.anchors)).astype(np.int32) for face in faces]
    return cv2.polylines(frame.warp(pixels, view, _TILE, fill=255), triangles, True, (255, 0, 0))
