"""Data parallelism: every device has all the parameters and a share of each batch."""

import sys
from typing import Any

import jax
import numpy as np
from jax.sharding import AxisType, Mesh, NamedSharding, PartitionSpec

from sketchgan_jax.errors import UserError

_FEWEST_IMAGES = 4  # With fewer in a step, an accelerator mostly waits for the others.
_LARGE = 2**20  # Numbers in an array.


class Devices:
    """The devices that share a batch, with the two ways to lay an array over them."""

    def __init__(self, batch_size: int) -> None:
        devices = jax.devices()
        devices = devices[: _usable(len(devices), batch_size)]
        mesh = Mesh(np.array(devices), ("batch",), axis_types=(AxisType.Auto,))
        self.count = len(devices)
        self.whole = NamedSharding(mesh, PartitionSpec())
        self.split = NamedSharding(mesh, PartitionSpec("batch"))

    def replicate(self, tree: Any) -> Any:
        """Copies arrays that every process has to every device."""
        return jax.tree.map(lambda x: jax.make_array_from_process_local_data(self.whole, x), tree)

    def divided(self, array: Any) -> NamedSharding:
        """The layout of an array that is only updated: cores take a part each of a large one."""
        is_worth_it = jax.default_backend() == "cpu" and array.size >= _LARGE
        axes = [axis for axis, side in enumerate(array.shape) if side % self.count == 0]
        if not (is_worth_it and axes and jax.process_count() == 1):
            return self.whole
        return self.whole.update(spec=PartitionSpec(*[None] * axes[0], "batch"))

    def scatter(self, tree: Any) -> Any:
        """Joins each process's share of a batch into one array over all devices."""
        if jax.process_count() == 1:  # The same, with fewer checks.
            return jax.device_put(tree, self.split)
        return jax.tree.map(lambda x: jax.make_array_from_process_local_data(self.split, x), tree)


def _usable(devices: int, batch_size: int) -> int:
    """How many devices get an equal share of a batch. On several hosts, all must."""
    if jax.process_count() > 1:
        if batch_size % devices:
            raise UserError(
                f"train.batch_size is {batch_size}, not a multiple of {devices} devices."
            )
        return devices
    is_cpu = jax.default_backend() == "cpu"
    most = min(devices, batch_size if is_cpu else max(batch_size // _FEWEST_IMAGES, 1))
    count = max(n for n in range(1, most + 1) if batch_size % n == 0)
    if count < devices and not is_cpu:
        enough = devices * max(-(-batch_size // devices), _FEWEST_IMAGES)
        print(
            f"Using {count} of {devices} devices; --config.train.batch_size={enough} uses all.",
            file=sys.stderr,
        )
    return count
