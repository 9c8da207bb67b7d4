"""What the studio does with a drawing, apart from HTTP."""

import functools
import io
import zipfile
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from sketchgan_jax.config import match_name
from sketchgan_jax.controls import Request
from sketchgan_jax.errors import UserError
from sketchgan_jax.geometry.mesh_files import check_height
from sketchgan_jax.imaging.io import encode
from sketchgan_jax.inference import face, loading, pipeline
from sketchgan_jax.inference.face import Face
from sketchgan_jax.inference.models import SketchModel

_TEXTURED_OBJ = "obj.zip"
FORMATS = (*face.FORMATS, _TEXTURED_OBJ)
# The models that are served by default, each with its line in the page's list.
_SHIPPED = {
    "shipped:portrait": "A sharp portrait with every control, and a whole head that moves.",
    "shipped:attgan": "The paper's two steps: a small photo with attributes, then the face in 3D.",
    "shipped:pix2rgbd": "The paper's single network: a small photo and its depth at once.",
    "shipped:pix2pix": "The plain baseline: a small photo from the lines alone.",
}


class Job(NamedTuple):
    """An uploaded picture, and what is asked for it."""

    content: bytes
    model: str = ""
    request: Request = Request()
    as_drawn: bool = False

    def framed(self, model: SketchModel) -> pipeline.Framed:
        """The picture as a sketch in the frame."""
        page = pipeline.read(self.content)
        if self.as_drawn:
            return pipeline.as_drawn(page, model.size)
        return pipeline.to_frame(model, page, self.request)


class Output(NamedTuple):
    """The file that a face is to become."""

    kind: str
    transparent: bool = False
    height: float | None = None

    @classmethod
    def checked(cls, kind: str, transparent: bool, height: float | None) -> Self:
        """Refuses, before any work, what no file can be."""
        kind = match_name(kind.lstrip("."), FORMATS, "format")
        check_height(height, kind)
        if transparent and kind != "png":
            raise UserError(f"Only a png can be transparent, not a {kind}.")
        return cls(kind, transparent, height)

    def of(self, result: Face) -> bytes:
        """The file's content."""
        if self.kind != _TEXTURED_OBJ:
            result = result.transparent() if self.transparent else result
            return result.encode(self.kind, self.height)
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in result.files("face.obj").items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
        return buffer.getvalue()


class Studio:
    """Sketch models, each with the model that gives its photos a shape."""

    def __init__(self, sources: Sequence[str] = (), vrn: str = "") -> None:
        """With no sources, the shipped models are served; with no `vrn`, each gets its own."""
        self.models: dict[str, SketchModel] = {}
        self._lifters: dict[str, pipeline.Stage] = {}
        self._lines: dict[str, str] = {}
        load_lifter = functools.cache(loading.load_lifter)
        for source in sources or _SHIPPED:
            model = loading.load(source, SketchModel)
            if model.name in self.models:
                raise UserError(f"Two models are named {model.name}; rename one's folder.")
            self.models[model.name] = model
            self._lifters[model.name] = load_lifter(vrn or loading.usual_lifter(model))
            own = f"Your own {model.settings.kind} model."
            self._lines[model.name] = _SHIPPED.get(source, _SHIPPED.get(f"shipped:{source}", own))

    def warm_up(self, example: bytes) -> None:
        """Compiles what the first model needs. Any other is compiled when it is first asked."""
        result = self.paint(Job(example))
        if self.model("").settings.faces:
            self.lift("", result).encode("glb")

    def describe(self) -> list[dict[str, Any]]:
        """What a page needs to build each model's controls."""
        return [
            {
                "name": name,
                "about": self._lines[name],
                "attributes": model.attributes,
                "exclusive": [row.name for row in model.controls.rows if row.rivals],
                "colors": list(model.colors),
                "controls": [row._asdict() for row in model.controls.rows],
                "route": ("one network" if model.has_depth else "two steps") * model.settings.faces,
                "takes_seed": model.controls.takes_seed,
                "has_alpha": model.has_alpha,
            }
            for name, model in self.models.items()
        ]

    def model(self, name: str) -> SketchModel:
        """The loaded model of this name, or with none the first."""
        names = list(self.models)
        return self.models[match_name(name, names, "model") if name else names[0]]

    def paint(self, job: Job) -> Face:
        """A drawing's face."""
        model = self.model(job.model)
        request = model.controls.check(job.request)
        return pipeline.run(model, [job.framed(model)], [request])[0]

    def lift(self, name: str, result: Face) -> Face:
        """A face from the model of this name, with a shape."""
        if result.depth is not None:
            return result
        return self._lifters[self.model(name).name].lift([result])[0]

    def variations(self, job: Job) -> bytes:
        """One PNG with the face under each attribute in turn, side by side."""
        model = self.model(job.model)
        if not model.attributes:
            raise UserError(f"{model.name} has no attributes.")
        request = model.controls.check(job.request)
        requests = [model.controls.turned_on(request, name) for name in model.attributes]
        results = pipeline.run(model, [job.framed(model)] * len(requests), requests)
        return encode(np.hstack([result.photo for result in results]))
