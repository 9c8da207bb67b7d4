"""Runs every measure that suits a model."""

import dataclasses
import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sketchgan_jax import config as configs
from sketchgan_jax.controls import Request, attribute
from sketchgan_jax.data import loader, sources
from sketchgan_jax.errors import UserError
from sketchgan_jax.evaluation import (
    aflw,
    descriptions,
    detail,
    drawings,
    edits,
    embedding,
    finding,
    metrics,
    scores,
)
from sketchgan_jax.evaluation.people import People
from sketchgan_jax.geometry.raster import spread
from sketchgan_jax.geometry.surface import resize_depth
from sketchgan_jax.imaging import frame, grids
from sketchgan_jax.imaging.framed import in_frame
from sketchgan_jax.inference import loading, models, pipeline
from sketchgan_jax.inference.face import Face
from sketchgan_jax.inference.network import Network

_SHOWN = 8
_OUTER_EYES = 1.45  # The distance between the outer corners, in distances between the centres.


@dataclasses.dataclass(frozen=True)
class Protocol:
    """What to measure on, and how. `sketchgan evaluate --help` explains the fields."""

    data: str = ""
    split: str = "test"
    count: int = 400
    judge: str = ""
    strength: float = 1.0
    vrn: str = "vrn"
    drawings: tuple[str, ...] = ()
    aflw: str = ""
    skip: str = ""


class Evaluation:
    """One model under one protocol. `run` fills `figures` and `pictures`."""

    def __init__(self, model: Network, protocol: Protocol) -> None:
        self.model, self.protocol = model, protocol
        self.figures: dict[str, dict] = {}
        self.pictures: dict[str, np.ndarray] = {}
        self._skipped = {
            configs.match_name(n, ["fid", "realism"], "measure")
            for n in configs.names(protocol.skip)
        }
        self._by_person: dict[str, np.ndarray] = {}
        if protocol.count < 2 or not 0 < protocol.strength <= 1:
            raise UserError("The count must be at least 2, and the strength above 0 and at most 1.")
        for folder in filter(None, (*protocol.drawings, protocol.aflw)):
            if not Path(folder).expanduser().is_dir():
                raise UserError(f"{folder} is not a folder.")
        self.judge = loading.load(protocol.judge, models.Classifier) if protocol.judge else None

        config = configs.copied(model.config)
        if protocol.data:
            config.data.update(path=protocol.data, labels="", limit=0)
        config.data.path = sources.paths(config.data.path)[0]
        self.dataset = loader.load(config)
        config = self.dataset.settled(config, model.settings.attributes)
        self.style = configs.names(config.data.sketches)[0]
        self.fields = ["photo", "attributes", self.style]
        self.fields += ["masks", "depth", "anchors", "contour"] * config.data.faces
        held_out = [s for s in (protocol.split, "validation") if self.dataset.count(s)]
        self.split = next(iter(held_out), protocol.split)
        self.reference_split = "validation" if self.split == "test" and held_out[1:] else "train"
        self.people = People.sample(self.dataset, self.split, protocol.count, self.fields)

    def run(self) -> None:
        """Measures."""
        model, protocol = self.model, self.protocol
        self.figures["protocol"] = {
            "model": model.name,
            "split": self.split,
            "count": len(self.people),
            "judge": self.judge.name if self.judge else "none",
            "strength": protocol.strength,
        }
        if isinstance(model, models.SketchModel):
            self._photos(model)
        elif isinstance(model, models.FaceModel):
            self._depth(model.predict(list(self.people.arrays["photo"]), fit=False))
            if protocol.aflw:
                folder = Path(protocol.aflw).expanduser()
                self.figures["landmark_depth"] = aflw.measure(model, folder, self._mean_face())
        elif isinstance(model, models.Classifier):
            self.judge = model
        elif model.settings.kind == "finder":
            sketches, anchors = (self.people.arrays[name] for name in (self.style, "anchors"))
            self.figures["finding"], self.pictures["pages"] = finding.measure(
                model, sketches, anchors, protocol.drawings, self.split
            )
        else:
            raise UserError(f"There are no measures for a {model.settings.kind}.")
        if self.judge:
            self.figures["judge_on_real_photos"] = edits.judge_on_real_photos(
                self.judge, self.people
            )
        self.figures["groups"] = {
            group: {"count": int(who.sum())}
            | {k: scores.mean(v[who]) for k, v in self._by_person.items()}
            for group, who in self.people.groups.items()
        }

    @functools.cached_property
    def _reference(self) -> People:
        return People.sample(self.dataset, self.reference_split, self.protocol.count, self.fields)

    @functools.cached_property
    def _details(self) -> detail.Features | scores.Score:
        if "realism" in self._skipped:
            return scores.Score(needs="a run without --skip realism")
        return detail.reference(self.dataset, self.split, self.protocol.count)

    def _paint(self, sketches: Sequence[np.ndarray], requests: Sequence[Request]) -> list[Face]:
        """The faces for sketches in the frame, with photos of the data's size."""
        assert isinstance(self.model, models.SketchModel)
        size = self.model.size
        return [
            dataclasses.replace(face, photo=frame.resize(face.photo, size, size), alpha=None)
            for face in pipeline.run(self.model, list(map(in_frame, sketches)), requests)
        ]

    def _photos(self, model: models.SketchModel) -> None:
        people, photos = self.people, self.people.arrays["photo"]
        sketches = people.arrays[self.style]
        labelled = [name for name in model.attributes if people.label(name) is not None]
        true_labels = edits.alone(labelled, people.labels(labelled))
        faces = self._paint(sketches, list(map(Request, true_labels)))
        results = np.stack([face.photo for face in faces])
        cut_results, cut_photos = people.on_grey(results), people.on_grey(photos)
        self._by_person["psnr_on_person"] = metrics.psnr(cut_results, cut_photos)
        self.figures["reconstruction"] = {
            "sketch": self.style,
            "psnr": scores.mean(metrics.psnr(results, photos)),
            "ssim": scores.mean(metrics.ssim(results, photos)),
            "psnr_on_person": scores.mean(self._by_person["psnr_on_person"]),
            "ssim_on_person": scores.mean(metrics.ssim(cut_results, cut_photos)),
        }
        real = self._realism(results)
        columns = {
            "photo": photos[:_SHOWN],
            "sketch": sketches[:_SHOWN],
            "result": results[:_SHOWN],
        }

        def paint(sketches: Sequence[np.ndarray], request: Request) -> np.ndarray:
            return np.stack(
                [face.photo for face in self._paint(sketches, [request] * len(sketches))]
            )

        def generate(who: np.ndarray, attributes: dict[str, float]) -> np.ndarray:
            return paint(sketches[who], Request(attributes))

        looks = [name for name in model.attributes if attribute(name).group != "person"]
        if looks:
            strength, shown = self.protocol.strength, np.arange(len(people)) < _SHOWN
            self.figures["edits"], self._by_person["edit_success"] = edits.measure(
                generate, looks, people, self.judge, strength
            )
            columns |= {name: generate(shown, {name: strength}) for name in looks}
        if model.settings.faces:
            self.figures["traits"] = descriptions.traits(paint, model.controls, people, self.judge)
            self.figures["colors"] = descriptions.colours(paint, model.controls, people)
        self.pictures["reconstruction"] = grids.grid(columns)
        if model.settings.faces:
            self._depth(
                faces if model.has_depth else loading.load_lifter(self.protocol.vrn).lift(faces)
            )
        for name in self.protocol.drawings:
            folder = Path(name).expanduser().absolute()
            row, self.pictures[f"drawings: {folder.name}"] = drawings.measure(
                model, folder, real, self._details
            )
            self.figures.setdefault("drawings", {})[folder.name] = row

    def _realism(self, results: np.ndarray) -> np.ndarray | None:
        """Compares results with other real people. Returns those people's DINOv2 features."""
        others = self._reference.on_grey(self._reference.arrays["photo"])
        row: dict[str, object] = {"reference": f"{len(others)} of {self.reference_split}"}
        self.figures["realism"], real = row, None
        if "realism" in self._skipped:
            row["realism_gap"] = scores.Score(needs="a run without --skip realism")
        elif lack := scores.lacking(len(results), len(others)):
            row["realism_gap"] = lack
        else:
            made, real = (embedding.embed(embedding.DINO, photos) for photos in (results, others))
            row["realism_gap"] = scores.estimate(metrics.realism_gap, made, real)
            row["realism_weights"] = embedding.DINO
        if "fid" in self._skipped:
            row["fid"] = row["kid_x1000"] = scores.Score(needs="a run without --skip fid")
        elif lack := scores.lacking(len(results), len(others), scores.FEWEST_IN_A_SET):
            row["fid"] = row["kid_x1000"] = lack
        else:
            sets = [embedding.embed(embedding.INCEPTION, photos) for photos in (results, others)]
            row["fid"] = scores.estimate(metrics.fid, *sets)
            row["kid_x1000"] = scores.estimate(metrics.kid, *sets)
            row["fid_weights"] = embedding.INCEPTION
        return real

    def _depth(self, faces: list[Face]) -> None:
        arrays = self.people.arrays
        true = grids.masked_depth(arrays["depth"], self.people.mask("face") / 255)
        size = len(true[0])
        found = np.stack([resize_depth(f.depth, size) for f in faces if f.depth is not None])
        eyes = np.linalg.norm(arrays["anchors"][:, 1] - arrays["anchors"][:, 0], axis=-1)
        errors = np.array(
            list(map(metrics.depth_error, found, true, eyes * _OUTER_EYES * len(true[0])))
        )
        self._by_person["depth_error"] = errors
        pixels = np.column_stack([np.isfinite(depth).sum((1, 2)) for depth in (found + true, true)])
        covered = scores.estimate(lambda rows: 100 * rows[:, 0].sum() / rows[:, 1].sum(), pixels)
        self.figures["depth"] = {"error_against_teacher": scores.mean(errors), "covered": covered}
        columns = {"photo": [frame.resize(face.photo, size, size) for face in faces[:_SHOWN]]}
        columns |= grids.depth_columns(true[:_SHOWN], "teacher") | grids.depth_columns(
            found[:_SHOWN]
        )
        self.pictures["depth"] = grids.grid(columns)

    def _mean_face(self) -> np.ndarray:
        face = self._reference.mask("face") / 255
        depth = (self._reference.arrays["depth"] * face).sum(0) / np.maximum(face.sum(0), 1)
        return spread(np.where(face.sum(0) >= 1, depth * len(depth), np.nan), 0.5)
