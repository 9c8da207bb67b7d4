"""The models that users call."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, overload

import numpy as np

from sketchgan_jax.controls import Request
from sketchgan_jax.errors import UserError
from sketchgan_jax.geometry import surface
from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.framed import in_frame
from sketchgan_jax.imaging.io import Picture, read_rgb
from sketchgan_jax.inference import pipeline
from sketchgan_jax.inference.face import Face
from sketchgan_jax.inference.network import Arrays, Network
from sketchgan_jax.inference.page import FoundFace
from sketchgan_jax.inference.pipeline import Framed, Input
from sketchgan_jax.models.painter import Painter

Choices = Mapping[str, Any] | None
PerImage = Choices | Sequence[Choices]


class FaceModel(pipeline.Stage):
    """A model whose results are faces."""

    @property
    def has_depth(self) -> bool:
        """Whether its faces have a shape."""
        return True

    @overload
    def predict(self, inputs: Input, *choices: Any, **more: Any) -> Face: ...

    @overload
    def predict(self, inputs: list, *choices: Any, **more: Any) -> list[Face]: ...

    def predict(  # type: ignore[misc]
        self,
        inputs: Any,
        attributes: PerImage = None,
        colors: PerImage = None,
        fit: bool = True,
        *,
        seed: int | None = None,
        like: Picture | Face | None = None,
        face: Any = None,
    ) -> Face | list[Face]:
        """The face for a path, a PIL image or an array; for a list of them, a list.

        Args:
            inputs: Drawings; or, for a model that adds a shape, photos or faces.
            attributes: Strengths by name, from 0 (off) to 1 (on); one dict, or one per image.
                What is left out is the model's choice.
            colors: Colours by region, as "#rrggbb" or (r, g, b); one dict, or one per image.
            fit: Whether to clean the input and fit its face to the frame, or only to resize it.
            seed: For a portrait, draws whatever is left out, in place of the likeliest.
            like: A photo or a face, whose colours, sex and age stand in for what is left out.
            face: One of `find_faces`, or the eyes and the mouth as three (x, y) points; one, or
                one per image. By default the largest face is taken.
        """
        is_many = type(inputs) in (list, tuple)
        pictures = inputs if is_many else [inputs]
        count = len(pictures)
        choices = _each(attributes, count), _each(colors, count), _each_face(face, count)
        requests = [
            Request(a, c, seed=seed, fit=fit, face=f) for a, c, f in zip(*choices, strict=True)
        ]
        if like is not None:
            person = pipeline.described(self, like)
            requests = [self.controls.filled(request, person) for request in requests]
        faces = pipeline.run(self, pictures, requests)
        return faces if is_many else faces[0]


class SketchModel(FaceModel):
    """From a drawing to a photo, and for Pix2RGBD to depth too."""

    module: Painter
    takes_photos: ClassVar[bool] = False

    @property
    def has_depth(self) -> bool:
        return self.module.depth

    @property
    def has_alpha(self) -> bool:
        """Whether its faces can leave their backdrop out."""
        return self.module.has_alpha

    def settings_of(self, request: Request) -> dict[str, Any]:
        """A checked request as a face records it."""
        asked = {"model": self.name, "attributes": request.attributes, "colors": request.colors}
        return asked if request.seed is None else asked | {"seed": request.seed}

    def paint(self, framed: Sequence[Framed], requests: Sequence[Request]) -> list[Face]:
        jobs = zip(framed, map(self.module.request_inputs, requests), strict=True)
        outputs = self.run([asked | {"sketch": job.picture} for job, asked in jobs])
        return [
            Face(
                in_frame(output["photo"]),
                _depth(output) if self.has_depth else None,
                job.picture,
                job.transform,
                self.settings_of(request),
                alpha=output.get("alpha"),
            )
            for job, request, output in zip(framed, requests, outputs, strict=True)
        ]


class VolumeModel(FaceModel):
    """From a photo to a 3D face."""

    takes_photos: ClassVar[bool] = True

    def paint(self, framed: Sequence[Framed], requests: Sequence[Request]) -> list[Face]:
        depths = self._depths([job.picture for job in framed])
        return [
            Face(job.picture, depth, None, job.transform, {"model": self.name})
            for job, depth in zip(framed, depths, strict=True)
        ]

    def lift(self, faces: Sequence[Face]) -> list[Face]:
        depths = self._depths([face.photo for face in faces])
        return [
            dataclasses.replace(
                face, depth=depth, settings=face.settings | {"depth_model": self.name}
            )
            for face, depth in zip(faces, depths, strict=True)
        ]

    def _depths(self, photos: Sequence[np.ndarray]) -> list[np.ndarray]:
        """Each photo's depth, at its own size."""
        outputs = self.run([{"photo": frame.crop(photo, self.size)} for photo in photos])
        pairs = zip(outputs, photos, strict=True)
        return [surface.resize_depth(_depth(output), len(photo)) for output, photo in pairs]


class Classifier(Network):
    """From a photo in the frame to the probability of each attribute."""

    @overload
    def predict(self, inputs: list) -> list[dict[str, float]]: ...

    @overload
    def predict(self, inputs: Picture) -> dict[str, float]: ...

    def predict(self, inputs: Any) -> dict[str, float] | list[dict[str, float]]:
        """A dict of probabilities by name; for a list of photos, a list."""
        if not isinstance(inputs, list):
            return self.predict([inputs])[0]
        outputs = self.run([{"photo": frame.crop(read_rgb(photo), self.size)} for photo in inputs])
        return [dict(zip(self.attributes, o["attributes"].tolist(), strict=True)) for o in outputs]


def _each(choices: PerImage, count: int) -> list:
    if not isinstance(choices, list | tuple):
        return [{} if choices is None else choices] * count
    if not all(choice is None or isinstance(choice, Mapping) for choice in choices):
        raise UserError(f'Give names with values, as in {{"Blond_Hair": 1}}, not {choices!r}.')
    if len(choices) != count:
        raise UserError(f"There are {count} images but {len(choices)} sets of choices.")
    return [choice or {} for choice in choices]


def _each_face(face: Any, count: int) -> list:
    is_one_each = type(face) in (list, tuple) and all(
        one is None or isinstance(one, FoundFace) or np.ndim(np.array(one, object)) == 2
        for one in face
    )
    if not is_one_each:
        return [face] * count
    if len(face) != count:
        raise UserError(f"There are {count} images but {len(face)} faces to take from them.")
    return list(face)


def _depth(output: Arrays) -> np.ndarray:
    return surface.clean_depth(output["depth"], output["face"])
