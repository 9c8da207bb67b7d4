"""A trained model, compiled once."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np
from flax.errors import ScopeParamNotFoundError, ScopeParamShapeError

from sketchgan_jax import models
from sketchgan_jax.errors import UserError
from sketchgan_jax.models import compiling
from sketchgan_jax.storage.header import Stored

Arrays = Mapping[str, np.ndarray]


class Network:
    """Runs a model's `predict` on arrays that are already in the frame."""

    def __init__(self, name: str, stored: Stored) -> None:
        self.name, self.settings, self.config = name, stored.settings, stored.config
        self.module, self.params = models.build(stored.settings), jax.device_put(stored.params)
        self.controls, self.size = self.module.controls, self.module.size
        self.attributes = list(self.module.attributes)
        self.colors = self.controls.colors  # The regions whose colour can be picked.
        # One batch shape serves every call, so an example's result never depends on its company.
        self._batch = 1 if jax.default_backend() == "cpu" else 16

    @functools.cached_property
    def _predict(self) -> compiling.Run:
        return compiling.compiled(self.module, self.settings)

    def run(self, examples: Sequence[Arrays]) -> list[Arrays]:
        """The outputs for each example."""
        results: list[Arrays] = []
        for start in range(0, len(examples), self._batch):
            group = list(examples[start : start + self._batch])
            padded = group + group[:1] * (self._batch - len(group))
            inputs = {name: np.stack([example[name] for example in padded]) for name in group[0]}
            try:
                with jax.default_matmul_precision("highest"):  # Or a GPU rounds to TF32.
                    outputs = jax.tree.map(np.array, self._predict(self.params, inputs))
            except (ScopeParamNotFoundError, ScopeParamShapeError) as error:
                cause = str(error).partition(" (https")[0]
                raise UserError(
                    f"The weights of {self.name} do not fit its network: {cause} A new layer needs "
                    "a setting whose default leaves it out."
                ) from None
            results += [{name: x[row] for name, x in outputs.items()} for row in range(len(group))]
        return results

    def __reduce__(self) -> tuple[Any, ...]:
        parts = {"model": jax.device_get(self.params)}
        return type(self), (self.name, Stored(self.settings, self.config, parts, {}))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r}, {self.size} px, attributes={self.attributes})"
