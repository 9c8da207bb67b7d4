"""From a name or a folder to a model that users can call."""

import pkgutil
from pathlib import Path
from typing import overload

from sketchgan_jax import models
from sketchgan_jax.errors import UserError
from sketchgan_jax.files import PathLike
from sketchgan_jax.inference.models import Classifier, FaceModel, SketchModel
from sketchgan_jax.inference.network import Network
from sketchgan_jax.storage import saved

# What calls a model, by what the model makes.
_CALLERS = {
    "arrays": "sketchgan_jax.inference.network:Network",
    "photo": "sketchgan_jax.inference.models:SketchModel",
    "portrait": "sketchgan_jax.inference.portraits:PortraitModel",
    "depth": "sketchgan_jax.inference.models:VolumeModel",
    "head": "sketchgan_jax.inference.head:HeadModel",
    "attributes": "sketchgan_jax.inference.models:Classifier",
}
_DESCRIPTIONS = {
    FaceModel: "a model that makes faces",
    SketchModel: "a model that takes drawings",
    Classifier: "a classifier",
}


@overload
def load(source: PathLike) -> FaceModel: ...


@overload
def load[N: Network](source: PathLike, kind: type[N]) -> N: ...


def load(source: PathLike, kind: type[Network] = Network) -> Network:
    """The model for a shipped name, a workdir, one checkpoint or an exported folder.

    Most make faces. With `kind`, a model of another class is refused.
    """
    stored, path = saved.read(source), Path(source).expanduser().absolute()
    name = f"{path.parents[1].name}/{path.name}" if path.parent.name == "checkpoints" else path.name
    caller = pkgutil.resolve_name(_CALLERS[models.build(stored.settings).makes])
    model = caller(name.removeprefix("shipped:"), stored)
    if not isinstance(model, kind):
        description = _DESCRIPTIONS.get(kind, kind.__name__)
        raise UserError(f"{source} is not {description}: its kind is {stored.settings.kind}.")
    return model


def usual_lifter(model: FaceModel) -> str:
    """What adds a shape to a model's faces, unless the user names another."""
    return "shipped:head" if model.module.makes == "portrait" else "shipped:vrn"


def load_lifter(source: PathLike) -> FaceModel:
    """As `load`, for where only a model that adds a shape to a photo will do."""
    model = load(source)
    if not getattr(model, "takes_photos", False):
        raise UserError(
            f"{source} is not a VRN or a head model: its kind is {model.settings.kind}."
        )
    return model
