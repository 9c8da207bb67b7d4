"""Data parallelism: every device has the whole state and a share of each batch."""

import math
from typing import Any

import jax
import numpy as np
from jax.sharding import AxisType, Mesh, NamedSharding, PartitionSpec

from sketchgan_jax.errors import UserError


class Devices:
    """The devices that share a batch, with the two ways to lay an array over them."""

    def __init__(self, batch_size: int) -> None:
        devices = jax.devices()
        if jax.default_backend() == "cpu" and jax.process_count() == 1:
            devices = devices[: math.gcd(batch_size, len(devices))]
        if batch_size % len(devices):
            raise UserError(
                f"train.batch_size is {batch_size}, not a multiple of {len(devices)} devices."
            )
        mesh = Mesh(np.array(devices), ("batch",), axis_types=(AxisType.Auto,))
        self.count = len(devices)
        self.whole = NamedSharding(mesh, PartitionSpec())
        self.split = NamedSharding(mesh, PartitionSpec("batch"))

    def replicate(self, tree: Any) -> Any:
        """Copies arrays that every process has to every device."""
        return jax.tree.map(lambda x: jax.make_array_from_process_local_data(self.whole, x), tree)

    def scatter(self, tree: Any) -> Any:
        """Joins each process's share of a batch into one array over all devices."""
        return jax.tree.map(lambda x: jax.make_array_from_process_local_data(self.split, x), tree)
