"""A trained network, compiled once."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np
from ml_collections import ConfigDict

from sketchgan_jax import runtime, tasks

Arrays = Mapping[str, np.ndarray]


class Network:
    """Runs a task's `predict` on arrays that are already in the frame."""

    def __init__(self, name: str, config: ConfigDict, params: Any) -> None:
        runtime.cache_compilations()
        self.name, self.config, self.params = name, config, jax.device_put(params)
        self.task = tasks.create(config)
        self.attributes = list(self.task.attributes)
        self.size = self.task.size
        # One batch shape serves every call, so an example's result never depends on its company.
        self._batch = 1 if jax.default_backend() == "cpu" else 16

    @functools.cached_property
    def _predict(self) -> Any:
        return jax.jit(self.task.predict, compiler_options=runtime.compiler_options())

    def run(self, examples: Sequence[Arrays]) -> list[Arrays]:
        """The outputs for each example."""
        results: list[Arrays] = []
        for start in range(0, len(examples), self._batch):
            group = list(examples[start : start + self._batch])
            padded = group + group[:1] * (self._batch - len(group))
            inputs = {name: np.stack([example[name] for example in padded]) for name in group[0]}
            outputs = {name: np.array(x) for name, x in self._predict(self.params, inputs).items()}
            results += [{name: x[row] for name, x in outputs.items()} for row in range(len(group))]
        return results

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r}, {self.size} px, attributes={self.attributes})"
