"""The contract between a task and the trainer, and the update that all tasks share."""

import abc
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax.errors import UserError

Tree = Any
Batch = dict[str, Any]
Terms = dict[str, Array]
Predict = Callable[[Batch], Batch]


class State(NamedTuple):
    """All that training changes.

    `params` has the network under "model", beside any that only help to train it. `model` is what
    users get: the moving average of that network.
    """

    step: Array
    params: Tree
    optimizer: Tree
    model: Tree


class Task(abc.ABC):
    """A model with its losses. Subclasses are pure: they hold settings and modules, no arrays."""

    def __init__(self, config: ConfigDict) -> None:
        self.config = config
        self.size: int = config.image_size
        self.attributes = tuple(configs.names(config.data.attributes))
        precision = config.train.precision
        if precision == "auto":
            precision = "float32" if jax.default_backend() == "cpu" else "bfloat16"
        self.dtype = jnp.dtype(configs.match_name(precision, ["float32", "bfloat16"], "precision"))

    @property
    @abc.abstractmethod
    def fields(self) -> list[str]:
        """The fields of a prepared example that a batch needs."""

    @abc.abstractmethod
    def example_input(self) -> Batch:
        """One input of `predict`, without the batch axis."""

    @abc.abstractmethod
    def init_params(self, key: Array, frozen: Tree) -> Tree:
        """Fresh parameters, with the network that users get under "model"."""

    @abc.abstractmethod
    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        """The named, weighted terms whose sum is minimised."""

    @abc.abstractmethod
    def predict(self, model: Tree, inputs: Batch) -> Batch:
        """Runs `State.model` in float32."""

    @abc.abstractmethod
    def picture(self, predict: Predict, batch: Batch) -> np.ndarray:
        """A sample grid for a few examples."""

    def load_frozen(self) -> Tree:
        """Pretrained weights that training reads and never changes."""
        return {}

    def init(self, key: Array, frozen: Tree) -> State:
        """The state before the first step."""
        params = self.init_params(key, frozen)
        return State(
            jnp.zeros((), jnp.int32), params, self._optimizer().init(params), params["model"]
        )

    def train_step(
        self, state: State, frozen: Tree, batch: Batch, progress: Array
    ) -> tuple[State, Terms]:
        """One update of every network. `progress` runs from 0 to 1 over the whole training."""
        train, step = self.config.train, state.step + 1
        key = jax.random.fold_in(jax.random.key(self.config.seed), step)

        def total(params: Tree) -> tuple[Array, Terms]:
            terms = self.loss(params, frozen, batch, key)
            return jnp.stack(list(terms.values())).sum(), terms

        gradients, terms = jax.grad(total, has_aux=True)(state.params)
        updates, optimizer = self._optimizer().update(gradients, state.optimizer)
        warmup, decay = step / max(train.warmup_steps, 1), 2 * (1 - progress) + 0.02
        rate = train.learning_rate * jnp.minimum(warmup, 1) * jnp.clip(decay, 0.02, 1)
        params = jax.tree.map(lambda old, update: old - rate * update, state.params, updates)
        pull = jnp.maximum(1 - train.ema, 15 / (15 + state.step))
        model = optax.incremental_update(params["model"], state.model, pull)
        return State(step, params, optimizer, model), terms | {"learning_rate": rate}

    def require_faces(self) -> None:
        """Refuses data that has no masks, depth and landmarks."""
        if not self.config.data.faces:
            raise UserError("This model learns the shape of faces, so it needs data.faces.")

    def require_size(self, multiple: int) -> None:
        """Refuses a picture size that the network cannot halve often enough."""
        if self.size < multiple or self.size % multiple:
            sizes = ", ".join(str(multiple * n) for n in (1, 2, 3))
            raise UserError(f"image_size is {self.size}; this model allows {sizes} and so on.")

    def _optimizer(self) -> optax.GradientTransformation:
        train = self.config.train
        if configs.match_name(train.optimizer, ["adam", "rmsprop"], "optimizer") == "rmsprop":
            return optax.scale_by_rms(0.99, eps_in_sqrt=False)
        return optax.scale_by_adam(*train.betas)


def unit(pixels: Array) -> Array:
    """uint8 as float32 in 0..1."""
    return pixels.astype(jnp.float32) * (1 / 255)


def apply(module: nn.Module, params: Tree, *inputs: object) -> Any:
    """Calls a module that has parameters and no other state."""
    return module.apply({"params": params}, *inputs)


def module_fields(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A section of the config as the keyword arguments of a module."""
    return {key: value for key, value in settings.items() if key not in ("kind", "backbone")}


def pick_sketch(key: Array, batch: Batch, styles: list[str]) -> tuple[Array, Array]:
    """For each example the ink, [n, h, w, 1] in 0..1, of a random style, and that style's index."""
    choice = jax.random.randint(key, (len(batch[styles[0]]), 1, 1), 0, len(styles))
    sketch = batch[styles[0]]
    for index, style in enumerate(styles):
        sketch = jnp.where(choice == index, batch[style], sketch)
    return 1 - unit(sketch)[..., None], choice[:, 0, 0]
