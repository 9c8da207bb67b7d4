"""The contract between a task and the trainer, and the update that all tasks share."""

import abc
import dataclasses
import math
import typing
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, UInt8
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import models, runtime
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Arrays, Model, Tree
from sketchgan_jax.ops import products, randomness
from sketchgan_jax.tasks.optimizers import Optimizers

Predict = Callable[[Arrays], Arrays]
Grid = UInt8[np.ndarray, "h w 3"]
_PRECISIONS = ["float32", "bfloat16_products", "bfloat16"]
_SHARED = configs.base("", "")


class State(NamedTuple):
    """All that training changes.

    `params` and `optimizer` have the network under "model", beside any that only help to train it.
    `model` is what users get: the moving average of that network.
    """

    step: Array
    params: Tree
    optimizer: Tree
    model: Tree


@dataclasses.dataclass(frozen=True)
class NoSettings:
    """The recipe of a task that has no settings of its own."""


class Task(abc.ABC):
    """A recipe for training a model. Subclasses are pure: they hold settings, and no arrays.

    A subclass narrows the two annotations below. `model` says which models it can train. `recipe`
    is a dataclass of the keys that its config adds to `config.base`; any other key is refused.
    """

    model: Model
    recipe: Any = NoSettings()

    networks: ClassVar[tuple[str, ...]] = ("model",)  # The keys of `State.params`.
    reads: ClassVar[tuple[str, ...]] = ()  # Which of data.attributes and data.sketches it uses.
    needs_faces: ClassVar[bool] = True

    def __init__(self, config: ConfigDict) -> None:
        self.config, wanted = config, typing.get_type_hints(type(self))
        self.model = models.build(configs.ModelSettings.of(config))
        if not isinstance(self.model, wanted["model"]):
            raise UserError(f"The task {config.task} cannot train model.kind {config.model.kind}.")
        own = {k: v for k, v in config.to_dict().items() if k not in _SHARED and k != "model"}
        self.recipe = configs.build(
            NoSettings if wanted["recipe"] is Any else wanted["recipe"], own
        )
        self.size, self.attributes = self.model.size, self.model.attributes
        self.styles = configs.names(config.data.sketches)
        self.optimizers = Optimizers(config.train, self.networks)
        precision = config.train.precision
        if precision == "auto":
            precision = runtime.fastest_precision()
        self.precision = configs.match_name(precision, _PRECISIONS, "precision")
        self.dtype = jnp.dtype("bfloat16" if self.precision == "bfloat16" else "float32")
        self._check_data()
        self._check_size()

    @property
    @abc.abstractmethod
    def fields(self) -> list[str]:
        """The fields of a prepared example that a batch needs."""

    @abc.abstractmethod
    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        """The named, weighted terms whose sum is minimised."""

    @abc.abstractmethod
    def picture(self, predict: Predict, batch: Batch) -> Grid:
        """A sample grid for a few examples."""

    @property
    def smallest(self) -> int:
        """The smallest image_size that it can train at."""
        return 1

    @property
    def key(self) -> Array:
        """The key from which all of a run's randomness on the device follows."""
        return randomness.key(self.config.seed)

    def load_frozen(self) -> Tree:
        """Pretrained weights that training reads and never changes."""
        return {}

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        """Fresh parameters for each of `networks`."""
        return {"model": self.model.fresh_params(key)}

    def init(self, key: Array, frozen: Tree) -> State:
        """The state before the first step."""
        params = self.init_params(key, frozen)
        return State(
            jnp.zeros((), jnp.int32), params, self.optimizers.init(params), params["model"]
        )

    def train_step(
        self, state: State, frozen: Tree, batch: Batch, progress: Float[Array, ""]
    ) -> tuple[State, Terms]:
        """One update of every network. `progress` runs from 0 to 1 over the whole training."""
        step = state.step + 1
        key = jax.random.fold_in(self.key, step)

        def total(params: Tree) -> tuple[Array, Terms]:
            terms = self.loss(params, frozen, batch, key)
            return jnp.stack(list(terms.values())).sum(), terms

        with products.rounding(self.precision == "bfloat16_products"):
            gradients, terms = jax.grad(total, has_aux=True)(state.params)
        rates = self.optimizers.rates(step, progress)
        updates, optimizer = self.optimizers.update(gradients, state.optimizer, state.params, rates)
        params = optax.apply_updates(state.params, updates)
        pull = jnp.maximum(1 - self.config.train.ema, 15 / (15 + state.step))
        model = optax.incremental_update(params["model"], state.model, pull)
        return State(step, params, optimizer, model), terms | {"learning_rate": rates["model"]}

    def _check_size(self) -> None:
        multiple = self.model.multiple
        if self.size < self.smallest or self.size % multiple:
            first = math.ceil(self.smallest / multiple)
            sizes = ", ".join(str(multiple * (first + n)) for n in range(3))
            raise UserError(f"image_size is {self.size}; this model allows {sizes} and so on.")

    def _check_data(self) -> None:
        data = self.config.data
        if self.needs_faces and not data.faces:
            raise UserError("This model learns the shape of faces, so it needs data.faces.")
        for key in ("attributes", "sketches"):
            if key not in self.reads and data[key] not in ("", _SHARED.data[key]):
                raise UserError(f"data.{key} would be ignored: {self.config.task} takes none.")
