"""The settings that all configs share, and finding, reading and comparing configs."""

import dataclasses
import functools
import importlib.util
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from ml_collections import ConfigDict

from sketchgan_jax.errors import UserError

VARIANTS = ("", "compact", "tiny")
# Settings that may name a place on this machine. They are no part of a model.
PLACES = (
    "init_from",
    "depth_from",
    "model.backbone",
    "critic.backbone",
    "critic.token_backbone",
    "data.path",
    "data.labels",
)
# Stored arrays fit only a config that agrees with their own on these.
_SHAPING = ("image_size", "model.", "critic.", "data.attributes", "data.faces")


class ModelSettings(NamedTuple):
    """All that is needed to build a model for use."""

    kind: str
    size: int
    attributes: tuple[str, ...]
    faces: bool  # Whether it works in the frame, on faces.
    fields: dict[str, Any]  # The rest of the config's `model`.
    looks: dict[str, Any]  # The colours that its attributes stand for.

    @classmethod
    def of(cls, config: ConfigDict) -> "ModelSettings":
        """Those of the model that a config trains."""
        fields, looks = config.model.to_dict(), config.get("looks", ConfigDict()).to_dict()
        attributes = tuple(names(config.data.attributes))
        return cls(
            fields.pop("kind"), config.image_size, attributes, config.data.faces, fields, looks
        )


def base(task: str, variant: str) -> ConfigDict:
    """The settings of every task, with the trainer's already shrunk for `variant`."""
    if variant not in VARIANTS:
        raise UserError(f"There is no variant {variant!r}: use :compact, :tiny or none.")
    config = ConfigDict({"task": task, "seed": 0, "image_size": 128, "init_from": ""})
    config.data = {
        "path": "",  # A folder, a zip or "builtin"; if empty, the manual directory of tfds.
        "shares": "",  # For several paths, between commas: how often each is drawn, as in "2,1".
        "favour": "",  # People to draw more often, as in "Young=0:3,Eyeglasses:2".
        "labels": "",  # The label table, where it is not found by its name.
        "attributes": "auto",  # Names between commas; "auto" is the paper's seven, or else all.
        "sketches": "xdog",  # Styles between commas; a repeated style is drawn more often.
        "faces": True,  # Whether to align to faces and ask the teacher for masks and depth.
        "limit": 0,  # Use only this many photos.
        "large": 0,  # Also keep each photo at this many pixels.
    }
    config.train = {
        "steps": 200_000,
        "minutes": 0.0,  # A time budget that the schedule fits into; 0 is none.
        "batch_size": 16,
        "learning_rate": 2e-4,
        "betas": (0.5, 0.999),
        "optimizer": "adam",  # Or "muon" or "rmsprop".
        "control_pace": 1.0,  # A further factor for the few parameters that each control has.
        "warmup_steps": 100,
        "schedules": {"model": schedule()},  # One for each network.
        "ema": 0.999,
        "precision": "auto",  # The fastest of "float32", "bfloat16_products" and "bfloat16".
        "log_every": 100,
        "checkpoint_every": 1000,  # Samples are drawn with each checkpoint.
    }
    if variant == "tiny":
        config.image_size = 32
        config.data.update(path="builtin", limit=80)
        config.train.update(steps=4, batch_size=8, learning_rate=2e-3, warmup_steps=1, log_every=2)
    return config


def schedule(factor: float = 1.0) -> dict[str, float]:
    """A network's learning rate: `factor` times train.learning_rate, falling to `floor` of that.

    It starts to fall when the share `hold` of the training is done.
    """
    return {"factor": factor, "hold": 0.5, "floor": 0.02}


def folder() -> Path:
    """Where the configs are: inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parent
    return package / "configs" if (package / "configs").is_dir() else package.parent / "configs"


def find(spec: str) -> tuple[Path, str]:
    """The file and variant that "name", "name:variant" or "file.py:variant" stands for."""
    name, _, variant = (spec, "", "") if spec.endswith(".py") else spec.rpartition(":")
    name, variant = (name, variant) if name else (variant, "")
    path = Path(name).expanduser() if name.endswith(".py") else folder() / f"{name}.py"
    if not path.is_file():
        names = ", ".join(sorted(file.stem for file in folder().glob("*.py")))
        raise UserError(f"There is no config {name!r}. Give a .py file or one of: {names}.")
    return path, variant


def load(spec: str) -> ConfigDict:
    """Runs a config file."""
    path, variant = find(spec)
    return import_file(path).get_config(*[variant] * bool(variant))


def import_file(path: Path) -> ModuleType:
    """Runs a Python file as a module, which registers any classes that it defines."""
    spec = importlib.util.spec_from_file_location(f"sketchgan_config_{path.stem}", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise UserError(f"{path} is not a Python file.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))  # No stale or stray bytecode.
    return module


def build[T](kind: type[T], section: Mapping[str, Any], prefix: str = "", **fixed: Any) -> T:
    """A dataclass, such as a Flax module, from a section of a config, with nothing left over."""
    taken = ("parent", "name", *fixed)
    fields = {f.name: f for f in dataclasses.fields(kind) if f.name not in taken}  # type: ignore[arg-type]
    if unused := [prefix + key for key in section if key not in fields]:
        known = ", ".join(prefix + name for name in fields) or "none"
        raise UserError(f"{', '.join(unused)} would be ignored. The settings there are: {known}.")
    values = dict(fixed)
    for name, field in fields.items():
        if (
            name in section
            and isinstance(field.type, type)
            and dataclasses.is_dataclass(field.type)
        ):
            values[name] = build(field.type, section[name], f"{prefix}{name}.")
        elif name in section:
            values[name] = _frozen(section[name])
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise UserError(f"The config lacks {prefix}{name}.")
    return kind(**values)


def from_stored(stored: Mapping[str, Any]) -> ConfigDict:
    """A config from its JSON form."""
    return ConfigDict(
        {
            key: from_stored(value) if isinstance(value, Mapping) else _frozen(value)
            for key, value in stored.items()
        }
    )


def to_stored(config: ConfigDict) -> dict[str, Any]:
    """A config's JSON form."""
    return json.loads(config.to_json())


def copied(config: ConfigDict, changes: Mapping[str, Any] | None = None) -> ConfigDict:
    """A copy, with other values for some dotted keys."""
    copy = from_stored(to_stored(config))
    for key, value in (changes or {}).items():
        *sections, name = key.split(".")
        functools.reduce(lambda section, inner: section[inner], sections, copy)[name] = value
    return copy


def names(text: str) -> list[str]:
    """The names in a setting such as "xdog, canny"."""
    return [name.strip() for name in text.split(",") if name.strip()]


def match_name(name: str, valid: Sequence[str], kind: str = "attribute") -> str:
    """The valid name that `name` means, whatever its letter case and spaces."""

    def plain(text: str) -> str:
        return "".join(text.casefold().replace("_", " ").replace("-", " ").split())

    for candidate in valid:
        if plain(candidate) == plain(str(name)):
            return candidate
    choices = f"Choose from: {', '.join(valid)}." if valid else "There are none to choose from."
    raise UserError(f"There is no {kind} {name!r}. {choices}")


def settings(config: ConfigDict) -> dict[str, Any]:
    """Every value by its dotted key."""
    return dict(_leaves(to_stored(config)))


def model_differences(old: ConfigDict, new: ConfigDict) -> list[str]:
    """The settings of the networks that two configs both have and differ on, with both values."""
    before, after = settings(old), settings(new)
    return [
        f"{key} ({before[key]!r} there, {after[key]!r} here)"
        for key in sorted(before.keys() & after.keys())
        if key.startswith(_SHAPING) and key not in PLACES and before[key] != after[key]
    ]


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _leaves(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
