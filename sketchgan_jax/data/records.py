"""A folder of prepared data: what it says of itself, and quick reading of its records."""

import functools
import json
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import imagecodecs
import numpy as np
from array_record.python.array_record_data_source import ArrayRecordDataSource
from jaxtyping import Float, UInt8
from tensorflow_datasets.proto import tf_example_pb2

from sketchgan_jax.errors import UserError

SPLITS = ("train", "validation", "test")
_CONTENTS, _INDEX = "contents.json", "index.npz"


class Index(NamedTuple):
    """What is known of a split's examples without reading them."""

    labels: UInt8[np.ndarray, "n attributes"]
    # The rest are NaN without a face.
    skin: Float[np.ndarray, " n"]  # Mean lightness, 0 to 100.
    eyes: Float[np.ndarray, " n"]  # Their height over their width.
    mouth: Float[np.ndarray, " n"]  # The gap between the lips, in frame widths.
    hair: Float[np.ndarray, " n"]  # The share of the frame that hair or a hat covers.


def is_prepared(folder: Path) -> bool:
    """Whether a path is a folder that `cache.prepare` made."""
    return (folder / _CONTENTS).is_file() and (folder / "dataset_info.json").is_file()


def describe(folder: Path, contents: dict[str, Any], indexes: dict[str, Index]) -> None:
    """Adds to a folder of records what `Prepared` needs, with each file's size."""
    arrays = {
        f"{split}_{name}": array
        for split, index in indexes.items()
        for name, array in index._asdict().items()
    }
    np.savez(folder / _INDEX, **arrays)
    sizes = {file.name: file.stat().st_size for file in sorted(folder.iterdir())}
    (folder / _CONTENTS).write_text(json.dumps(contents | {"files": sizes}, indent=1))


class Prepared:
    """One source's prepared examples."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            contents = json.loads((folder / _CONTENTS).read_bytes())
            self.attributes: list[str] = contents["attributes"]
            self.styles: list[str] = contents["styles"]
            self.settings: dict[str, Any] = contents["settings"]
            self.identity: str = contents["identity"]
            self.unusable: list[list[str]] = contents["unusable"]
            self.fields: dict[str, dict[str, Any]] = contents["fields"]
            self._files: dict[str, int] = contents["files"]
            for name, size in self._files.items():
                if (folder / name).stat().st_size != size:
                    raise ValueError(f"{name} has changed in size")
            with np.load(folder / _INDEX) as arrays:
                self.index = {
                    split: Index(*(arrays[f"{split}_{name}"] for name in Index._fields))
                    for split in SPLITS
                }
        except Exception as error:  # JSON, zip and NumPy each have errors of their own.
            raise self._damaged(error) from error
        self._records = functools.cache(self._open)

    def count(self, split: str) -> int:
        """How many examples a split has."""
        return len(self.index[split].skin) if split in self.index else 0

    def read(self, split: str, row: int, fields: Iterable[str]) -> dict[str, np.ndarray]:
        """These fields of one example. No other field is decoded."""
        try:
            record = self._records(split)[row]
        except (RuntimeError, ValueError, IndexError) as error:  # Each record has a checksum.
            raise self._damaged(error) from error
        stored = tf_example_pb2.Example.FromString(record).features.feature
        return {
            name: _decoded(stored[name].bytes_list.value[0], **self.fields[name]) for name in fields
        }

    def _open(self, split: str) -> ArrayRecordDataSource:
        shards = [name for name in self._files if f"-{split}.array_record" in name]
        return ArrayRecordDataSource([str(self.folder / name) for name in shards])

    def _damaged(self, error: Exception) -> UserError:
        cause = " ".join(str(error).split())[:120]
        return UserError(
            f"The prepared data in {self.folder} is damaged ({cause}). Delete that folder, and it "
            "is prepared again."
        )


def _decoded(content: bytes, shape: list[int], dtype: str, encoding: str) -> np.ndarray:
    if encoding == "zlib":
        size = math.prod(shape) * np.dtype(dtype).itemsize
        return np.frombuffer(imagecodecs.zlibng_decode(content, out=size), dtype).reshape(shape)
    if encoding == "raw":
        return np.frombuffer(content, dtype).reshape(shape)
    if encoding == "text":
        return np.array(content, object)
    colour = cv2.IMREAD_COLOR_RGB if shape[2:] == [3] else cv2.IMREAD_GRAYSCALE
    return cv2.imdecode(np.frombuffer(content, np.uint8), colour).reshape(shape)
