"""Batches from prepared data. Which examples a step sees depends on the seed and the step alone."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import grain
import jax
import numpy as np
import tensorflow_datasets as tfds
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax.attributes import PAPER_ATTRIBUTES, canonical
from sketchgan_jax.errors import UserError
from sketchgan_jax.sharding import Devices

Batch = dict[str, Any]
_RESIDENT_BYTES_ON_CPU = 2**28
_NOT_SKETCHES = ("name", "photo", "attributes", "masks", "depth", "anchors")


class Dataset:
    """A folder that `builder.prepare` made."""

    def __init__(self, folder: Path) -> None:
        self._builder = tfds.builder_from_directory(folder)
        self.attributes: list[str] = json.loads((folder / "metadata.json").read_text())[
            "attributes"
        ]

    def count(self, split: str) -> int:
        """How many examples a split has."""
        splits = self._builder.info.splits
        return splits[split].num_examples if split in splits else 0

    def settle(self, config: ConfigDict) -> None:
        """Replaces the config's names of attributes and sketches by this data's own."""
        data = config.data
        if data.attributes == "auto":
            known = {canonical(name): name for name in self.attributes}
            paper = [known.get(canonical(name), "") for name in PAPER_ATTRIBUTES]
            chosen = paper if all(paper) else self.attributes
        else:
            chosen = [
                configs.match_name(n, self.attributes) for n in configs.names(data.attributes)
            ]
        data.attributes = ",".join(dict.fromkeys(name.replace(",", " ") for name in chosen))
        styles = [name for name in self._builder.info.features if name not in _NOT_SKETCHES]
        asked = ["drawn"] if "drawn" in styles else configs.names(data.sketches) or [""]
        data.sketches = ",".join(configs.match_name(name, styles, "sketch") for name in asked)

    def examples(
        self, split: str, fields: list[str], attributes: tuple[str, ...]
    ) -> grain.MapDataset:
        """A split in its stored order, with these fields and these columns of labels."""
        if not self.count(split):
            raise UserError(f"The data has no usable photos in its {split} split.")
        stored = [name.replace(",", " ") for name in self.attributes]
        columns = [stored.index(configs.match_name(name, stored)) for name in attributes]

        def select(record: Batch) -> Batch:
            record = record | {"attributes": np.asarray(record["attributes"], np.uint8)[columns]}
            return {field: record[field] for field in fields}

        return grain.MapDataset.source(self._builder.as_data_source(split)).map(select)


def stack(examples: grain.MapDataset) -> Batch:
    """All examples as one batch."""
    arrays = {
        field: np.empty((len(examples), *value.shape), value.dtype)
        for field, value in examples[0].items()
    }
    for row in range(len(examples)):
        for field, value in examples[row].items():
            arrays[field][row] = value
    return arrays


def training_batches(
    examples: grain.MapDataset, devices: Devices, batch_size: int, seed: int, first_step: int
) -> Iterator[Batch]:
    """Endless batches on the devices. A small set is kept there; a large one is read ahead."""
    memory = (jax.local_devices()[0].memory_stats() or {}).get("bytes_limit")
    room = memory // 4 if memory else _RESIDENT_BYTES_ON_CPU
    is_resident = len(examples) * sum(value.nbytes for value in examples[0].values()) <= room
    items = grain.MapDataset.range(len(examples)) if is_resident else examples
    epochs = items.shuffle(seed).repeat(sys.maxsize // 2 // len(examples))
    processes = jax.process_count()
    shares = epochs.batch(batch_size // processes, drop_remainder=True)
    mine = shares[first_step * processes + jax.process_index() :: processes]
    readers = 1 if memory is None or is_resident else 8
    batches = map(devices.scatter, mine.to_iter_dataset(grain.ReadOptions(readers, 4 * readers)))
    if not is_resident:
        return batches
    store = devices.replicate(stack(examples))
    take = jax.jit(
        lambda store, rows: jax.tree.map(lambda array: array[rows], store),
        out_shardings=devices.split,
    )
    return (take(store, rows) for rows in batches)
