"""Calling a portrait model, whose faces are large and say all that was chosen."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from jaxtyping import UInt8

from sketchgan_jax.controls import Request, as_hex
from sketchgan_jax.imaging.framed import in_frame
from sketchgan_jax.imaging.io import to_bytes
from sketchgan_jax.inference import tracing
from sketchgan_jax.inference.face import Face
from sketchgan_jax.inference.models import SketchModel
from sketchgan_jax.inference.network import Arrays
from sketchgan_jax.inference.pipeline import Framed
from sketchgan_jax.models import seeds, swatches
from sketchgan_jax.models.detail import UPSCALE
from sketchgan_jax.models.portrait import Portrait


class PortraitModel(SketchModel):
    """From a drawing to a portrait."""

    module: Portrait

    def paint(self, framed: Sequence[Framed], requests: Sequence[Request]) -> list[Face]:
        inputs = [
            self.module.request_inputs(asked) | {"sketch": seeds.reshaped(job.picture, asked.seed)}
            for job, asked in zip(framed, requests, strict=True)
        ]
        jobs = zip(framed, requests, inputs, self.run(inputs), strict=True)
        return [
            Face(
                in_frame(output["photo"]),
                None,
                job.picture,
                UPSCALE * job.transform,
                self.settings_of(self._chosen(request, asked, output)),
                alpha=output["alpha"],
            )
            for job, request, asked, output in jobs
        ]

    def describe(self, photo: UInt8[np.ndarray, "h w 3"]) -> Request:
        """Sex, age and beard are what the model guesses from the photo's lines."""
        colours = {
            name: as_hex(to_bytes(swatches.from_photo(name, rgb / 255)))
            for name, rgb in tracing.colours_of(photo).items()
        }
        lines = tracing.trace(photo, np.full(photo.shape[:2], 255, np.uint8), self.size)
        inputs = self.module.request_inputs(Request()) | {"sketch": lines}
        traits = self._chosen(Request(), inputs, self.run([inputs])[0]).attributes
        return Request(traits, colours)

    def _chosen(self, request: Request, inputs: Arrays, output: Arrays) -> Request:
        """The request with all that the seed drew and the model chose."""
        is_set = inputs["attributes_given"] + self.module.is_trait
        strengths = zip(self.attributes, output["attributes"].tolist(), is_set, strict=True)
        return dataclasses.replace(
            request,
            attributes={name: round(value, 4) for name, value, is_kept in strengths if is_kept},
            colors=dict(zip(self.colors, map(as_hex, output["colors"]), strict=True)),
        )
