"""Runs NumPy and OpenCV code on each example from within a compiled training step."""

from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.experimental.buffer_callback import buffer_callback
from jax.sharding import PartitionSpec


def map_on_host[T](function: Callable[..., T], like: T, *batches: Any) -> T:
    """`function` of each row of the batches, stacked. Its results are shaped and typed as `like`.

    Each device's share of the rows goes to its own host. No gradient passes.
    """

    def each_row(*shares: Any) -> T:
        leaves, structure = jax.tree.flatten(shares)
        rows = [
            function(*jax.tree.unflatten(structure, row))
            for row in zip(*map(np.asarray, leaves), strict=True)
        ]
        return jax.tree.map(lambda one, *all_rows: np.array(all_rows, one.dtype), like, *rows)

    def in_place(context: Any, outputs: T, *shares: Any) -> None:
        jax.tree.map(lambda out, rows: np.copyto(np.asarray(out), rows), outputs, each_row(*shares))

    def call(*shares: Any) -> T:
        count = len(jax.tree.leaves(shares)[0])
        shapes = jax.tree.map(lambda x: jax.ShapeDtypeStruct((count, *x.shape), x.dtype), like)
        if jax.default_backend() != "cpu":
            return jax.pure_callback(each_row, shapes, *shares)
        # On a CPU, `pure_callback` copies large inputs on the threads that wait for it, and hangs.
        return buffer_callback(in_place, shapes)(*shares)

    batches, mesh = jax.lax.stop_gradient(batches), jax.sharding.get_abstract_mesh()
    if mesh.size < 2:
        return call(*batches)
    split = PartitionSpec(mesh.axis_names)
    return jax.shard_map(call, in_specs=split, out_specs=split, check_vma=False)(*batches)
