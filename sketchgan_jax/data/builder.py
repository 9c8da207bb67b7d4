"""The tfds builder, which writes a source's examples as ArrayRecord files, on all cores."""

import collections
import concurrent.futures
import contextlib
import functools
import hashlib
import io
import itertools
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import imagecodecs
import loky
import numpy as np
import tensorflow_datasets as tfds
from array_record.python.array_record_module import ArrayRecordWriter
from tqdm import tqdm

from sketchgan_jax import runtime
from sketchgan_jax.data import examples, records, teacher
from sketchgan_jax.data.examples import Example, Field, Recipe
from sketchgan_jax.data.sources import Item, Source
from sketchgan_jax.errors import UserError
from sketchgan_jax.files import PathLike
from sketchgan_jax.imaging.parts import MASKS, PARTS, gap, openness

_CHUNK = 16  # Photos in one job of a worker.
_SMALLEST_SHARD, _MOST_SHARDS = 256, 64  # Training keeps every shard open, and systems limit that.
# A worker runs the face parser on one thread, and leaves any accelerator to the trainer.
_WORKER_ENV = {"JAX_PLATFORMS": "cpu", "JAX_NUM_CPU_DEVICES": "1", "NPROC": "1"}


_Measures = tuple[float, float, float, float]  # As in `records.Index`.


class _Result(NamedTuple):
    """What a worker makes of one item."""

    example: Example | str  # Or why there is none.
    digest: bytes  # Of the item's files, labels and split.
    measures: _Measures


class _Writer(tfds.core.writer.ExampleWriter):
    """Leaves records uncompressed: each field packs itself, so reading unpacks only those asked."""

    def write(self, path: PathLike, examples: Iterable[tuple[Any, bytes]]) -> None:
        writer = ArrayRecordWriter(os.fspath(path), "group_size:1,uncompressed")
        for _, record in examples:
            writer.write(record)
        writer.close()


class SketchFaces(tfds.core.dataset_builder.ShardBasedBuilder, skip_registration=True):  # type: ignore[call-arg]
    """Photos with their sketches, attributes, masks and depth, as ArrayRecord files."""

    VERSION = tfds.core.Version("2.0.0")

    def __init__(self, source: Source, recipe: Recipe, data_dir: Path) -> None:
        self.source, self.recipe = source, recipe
        self.digests: list[bytes] = []
        self.unusable: list[tuple[str, str]] = []
        self.rows: dict[str, list[tuple[bytes, _Measures]]] = {
            split: [] for split in records.SPLITS
        }
        super().__init__(data_dir=data_dir, file_format="array_record")

    def _info(self) -> tfds.core.DatasetInfo:
        features = {name: _feature(field) for name, field in examples.fields(self.recipe).items()}
        return tfds.core.DatasetInfo(
            builder=self,
            features=tfds.features.FeaturesDict(features),
            metadata=tfds.core.MetadataDict(attributes=self.source.attributes),
            disable_shuffling=True,
        )

    def _example_writer(self) -> _Writer:
        return _Writer(self.info.file_format)

    def _shard_iterators_per_split(self, dl_manager: object) -> dict[str, list[Any]]:
        items = sorted(self.source.items, key=lambda item: records.SPLITS.index(item.split))
        results = zip(items, _in_parallel(self.recipe, items), strict=True)

        def shard(count: int) -> Iterator[tuple[int, Example]]:
            for key, (item, result) in enumerate(itertools.islice(results, count)):
                self.digests.append(result.digest)
                if isinstance(result.example, str):
                    self.unusable.append((item.name, result.example.removeprefix(f"{item.name}: ")))
                else:
                    self.rows[item.split].append((item.labels, result.measures))
                    yield key, result.example
                    result.example.clear()  # tfds has written it, but holds it to the shard's end.

        size = max(_SMALLEST_SHARD, -(-len(items) // _MOST_SHARDS))
        return {
            split: [functools.partial(shard, min(size, n - at)) for at in range(0, n, size)]
            for split, n in collections.Counter(item.split for item in items).items()
        }


def build(source: Source, recipe: Recipe, settings: dict[str, Any], scratch: Path) -> Path:
    """Writes the prepared data to a folder below `scratch`, which it returns."""
    tfds.core.utils.gcs_utils._is_gcs_disabled = True  # Or tfds asks Google about each name.
    builder = SketchFaces(source, recipe, scratch)
    with contextlib.redirect_stdout(io.StringIO()):
        offline = tfds.download.DownloadConfig(try_download_gcs=False)
        builder.download_and_prepare(download_config=offline)
    if not any(builder.rows.values()):
        raise UserError(
            f"No photo could be used. The first cause: {': '.join(builder.unusable[0])}"
        )
    identity = hashlib.sha256(repr(source.attributes).encode() + b"".join(sorted(builder.digests)))
    contents = {
        "attributes": source.attributes,
        "styles": recipe.styles,
        "settings": settings,
        "identity": identity.hexdigest()[:16],
        "fields": {
            name: field._asdict() | {"dtype": np.dtype(field.dtype).name}
            for name, field in examples.fields(recipe).items()
        },
        "unusable": builder.unusable,
    }
    indexes = {split: _index(rows, len(source.attributes)) for split, rows in builder.rows.items()}
    records.describe(Path(builder.data_dir), contents, indexes)
    return Path(builder.data_dir)


def _feature(field: Field) -> tfds.features.FeatureConnector:
    if field.encoding == "text":
        return tfds.features.Text()
    if field.encoding == "raw":
        return tfds.features.Tensor(shape=field.shape, dtype=field.dtype, encoding="bytes")
    if field.encoding == "zlib":
        tensor = tfds.features.Tensor(shape=field.shape, dtype=field.dtype, encoding="zlib")
        tensor.encode_example = bytes  # The workers compress, or the one writer would hold them up.
        return tensor
    return tfds.features.Image(shape=(*field.shape, 1)[:3], encoding_format=field.encoding)


def _index(rows: list[tuple[bytes, _Measures]], attributes: int) -> records.Index:
    labels = np.frombuffer(b"".join(labels for labels, _ in rows), np.uint8)
    measures = np.array([measures for _, measures in rows], np.float32).reshape(-1, 4)
    return records.Index(labels.reshape(len(rows), attributes), *measures.T)


def _work(recipe: Recipe, items: list[Item]) -> list[_Result]:
    return [
        _Result(_compressed(recipe, example), _digest(item), _measures(example))
        for item, example in zip(items, examples.make_examples(recipe, items), strict=True)
    ]


def _compressed(recipe: Recipe, example: Example | str) -> Example | str:
    if isinstance(example, str):
        return example
    return example | {
        name: bytes(imagecodecs.zlibng_encode(np.asarray(example[name], field.dtype).tobytes()))
        for name, field in examples.fields(recipe).items()
        if field.encoding == "zlib"
    }


def _digest(item: Item) -> bytes:
    digest = hashlib.sha256(item.split.encode() + item.labels)
    for file in item.files:
        with contextlib.suppress(UserError, OSError):  # Its example is counted as unusable.
            digest.update(file.read())
    return digest.digest()[:16]


def _measures(example: Example | str) -> _Measures:
    if isinstance(example, str) or "masks" not in example:
        return np.nan, np.nan, np.nan, np.nan
    skin = np.asarray(example["masks"])[::2, ::2, MASKS.index("skin")]
    lightness = cv2.cvtColor(np.asarray(example["photo"])[::2, ::2], cv2.COLOR_RGB2Lab)[..., 0]
    tone = float(np.average(lightness, weights=skin)) * 100 / 255 if skin.any() else np.nan
    hair = float(np.isin(example["parts"], [PARTS.index("hair"), PARTS.index("hat")]).mean())
    if not (mesh := np.asarray(example["landmarks"])).any():
        return tone, np.nan, np.nan, hair
    outlines = teacher.outlines_of(mesh)
    return tone, openness(outlines.eyes), gap(outlines.mouth), hair


def _in_parallel(recipe: Recipe, items: list[Item]) -> Iterator[_Result]:
    """Results in order from all cores, with only a few jobs ahead so that memory stays flat."""
    workers = min(runtime.core_count(), len(items) // (4 * _CHUNK))
    chunks = (items[at : at + _CHUNK] for at in range(0, len(items), _CHUNK))
    pool: concurrent.futures.Executor = concurrent.futures.ThreadPoolExecutor(1)
    if workers > 1:
        # Unlike the standard library's, these workers do not run the user's script again.
        pool = loky.ProcessPoolExecutor(
            workers, initializer=runtime.start_worker, initargs=(os.getpid(),), env=_WORKER_ENV
        )
    with pool, tqdm(total=len(items), desc="Preparing", unit=" photos", mininterval=1) as bar:
        jobs = (pool.submit(_work, recipe, chunk) for chunk in chunks)
        ahead = collections.deque(itertools.islice(jobs, 4 * workers + 1))
        while ahead:
            results = ahead.popleft().result()
            ahead.extend(itertools.islice(jobs, 1))
            bar.update(len(results))
            yield from results
