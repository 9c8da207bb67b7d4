"""The settings that all configs share, and finding, storing and comparing configs."""

import json
import runpy
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ml_collections import ConfigDict

from sketchgan_jax.errors import UserError

FORMAT_VERSION = 1  # Of checkpoints, workdirs and exports.
VARIANTS = ("", "compact", "tiny")
# A checkpoint fits only a config that agrees with its own on these.
_MODEL_KEYS = (
    "task",
    "image_size",
    "model.",
    "critic.",
    "data.attributes",
    "data.faces",
    "train.optimizer",
)


def base(task: str, variant: str) -> ConfigDict:
    """The settings of every task, with the trainer's already shrunk for `variant`."""
    if variant not in VARIANTS:
        raise UserError(f"There is no variant {variant!r}: use :compact, :tiny or none.")
    config = ConfigDict({"task": task, "seed": 0, "image_size": 128, "init_from": ""})
    config.data = {
        "path": "",  # A folder, a zip or "builtin"; if empty, the manual directory of tfds.
        "labels": "",  # The label table, where it is not found by its name.
        "attributes": "auto",  # Names between commas; "auto" is the paper's seven, or else all.
        "sketches": "xdog",  # Styles between commas; a repeated style is drawn more often.
        "faces": True,  # Whether to align to faces and ask the teacher for masks and depth.
        "limit": 0,  # Use only this many photos.
    }
    config.train = {
        "steps": 200_000,
        "minutes": 0.0,  # A time budget that the schedule fits into; 0 is none.
        "batch_size": 16,
        "learning_rate": 2e-4,
        "betas": (0.5, 0.999),
        "optimizer": "adam",  # Or "rmsprop".
        "warmup_steps": 100,
        "ema": 0.999,
        "precision": "auto",  # "float32", "bfloat16", or the latter on accelerators only.
        "log_every": 100,
        "checkpoint_every": 1000,  # Samples are drawn with each checkpoint.
    }
    if variant == "tiny":
        config.image_size = 32
        config.data.update(path="builtin", limit=80)
        config.train.update(steps=4, batch_size=8, learning_rate=2e-3, warmup_steps=1, log_every=2)
    return config


def folder() -> Path:
    """Where the configs are: inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parent
    return package / "configs" if (package / "configs").is_dir() else package.parent / "configs"


def find(spec: str) -> tuple[Path, str]:
    """The file and variant that "name", "name:variant" or "file.py:variant" stands for."""
    name, _, variant = spec.partition(":")
    path = Path(name).expanduser() if name.endswith(".py") else folder() / f"{name}.py"
    if not path.is_file():
        names = ", ".join(sorted(file.stem for file in folder().glob("*.py")))
        raise UserError(f"There is no config {name!r}. Give a .py file or one of: {names}.")
    return path, variant


def load(spec: str) -> ConfigDict:
    """Runs a config file."""
    path, variant = find(spec)
    return runpy.run_path(str(path))["get_config"](*[variant] * bool(variant))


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


def stamp(config: ConfigDict) -> dict[str, Any]:
    """The header of everything stored: the format version and the config."""
    return {"format_version": FORMAT_VERSION, "config": to_stored(config)}


def from_stamp(header: Mapping[str, Any], place: Path) -> ConfigDict:
    """The config in the header of what is stored at `place`."""
    if header["format_version"] != FORMAT_VERSION:
        raise UserError(
            f"{place} has format version {header['format_version']}, and this release reads "
            f"version {FORMAT_VERSION}. Upgrade sketchgan-jax."
        )
    return from_stored(header["config"])


def names(text: str) -> list[str]:
    """The names in a setting such as "xdog, canny"."""
    return [name.strip() for name in text.split(",") if name.strip()]


def match_name(name: str, valid: list[str], kind: str = "attribute") -> str:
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
    """The settings of the model on which two configs differ, with both values."""
    before, after = settings(old), settings(new)
    return [
        f"{key} ({before.get(key)!r} there, {after.get(key)!r} here)"
        for key in sorted(before | after)
        if key.startswith(_MODEL_KEYS) and before.get(key) != after.get(key)
    ]


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _leaves(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
