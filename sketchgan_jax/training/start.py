"""The state that a run starts from: a fresh one, another model's, or its own last checkpoint.

Stored arrays are matched by name, so that a layer that one side lacks disturbs no other.
"""

import sys
from pathlib import Path
from typing import Any

import jax
import numpy as np
from flax import serialization, traverse_util
from jax.extend.core import jaxpr_as_fun
from jax.interpreters.partial_eval import dce_jaxpr
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax.controls import canonical
from sketchgan_jax.errors import UserError
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.layers import PER_ATTRIBUTE
from sketchgan_jax.sharding import Devices
from sketchgan_jax.storage import checkpoints, saved
from sketchgan_jax.storage.header import Parts, Stored
from sketchgan_jax.tasks.base import State, Task

Flat = dict[tuple[str, ...], Any]
_SHOWN = 8  # Layers named in a message.


def as_parts(state: State) -> Parts:
    """A state as the plain dicts that a checkpoint holds."""
    training = serialization.to_state_dict(state)
    return {"model": training.pop("model"), "training": training}


def inherited(config: ConfigDict, last: Stored | None) -> tuple[str, ...]:
    """The attributes that fine-tuning takes over, or took over when the run began."""
    if last:
        return tuple(last.settings.attributes) if last.config.get("init_from") else ()
    return tuple(saved.read(config.init_from).settings.attributes) if config.init_from else ()


def resumed_config(config: ConfigDict, data: str, last: Stored, workdir: Path) -> ConfigDict:
    """The config to resume with, on the data whose identity is `data`.

    A model setting that only the checkpoint has stays as it was, and so does the optimiser.
    """
    before, instead = last.config, f"choose a new workdir and add --config.init_from={workdir}"
    if config.seed != before.seed:
        raise UserError(
            f"{workdir} trained with seed {before.seed}, not {config.seed}. Resume it with "
            f"--config.seed={before.seed}, or {instead}"
        )
    if last.notes.get("data", data) != data:
        raise UserError(
            f"{workdir} trained on other photos, labels or splits: those then in "
            f"{before.data.path}, with data.limit={before.data.limit}. To train on with these, "
            f"{instead}"
        )
    if "data" not in last.notes and before.data.path != config.data.path:
        print(
            f"Warning: {workdir} trained on {before.data.path}, and is too old to tell whether "
            f"{config.data.path} holds the same.",
            file=sys.stderr,
        )
    if differences := configs.model_differences(last.config, config):
        raise UserError(
            f"{workdir} holds another model: {', '.join(differences)}. Choose a new workdir."
        )
    kept = {f"model.{k}": v for k, v in last.settings.fields.items() if k not in config.model}
    if config.train.optimizer.lower() != before.train.optimizer.lower():
        print(
            f"{workdir} goes on with {before.train.optimizer}, whose state it holds. For "
            f"{config.train.optimizer}, {instead}",
            file=sys.stderr,
        )
    kept |= {"init_from": before.get("init_from", ""), "train.optimizer": before.train.optimizer}
    return configs.copied(config, kept)


def layout(state: State, devices: Devices) -> State:
    """How each array of a state lies over the devices."""
    optimizer, model = jax.tree.map(devices.divided, (state.optimizer, state.model))
    return State(devices.whole, devices.whole, optimizer, model)  # type: ignore[arg-type]


def initial_state(task: Task, devices: Devices, frozen: Tree, checkpoint: Path | None) -> State:
    """A checkpoint's state, or else a new one, on the devices."""
    state = devices.replicate(_whole_state(task, frozen, checkpoint))
    return jax.device_put(state, layout(state, devices), donate=True)


def fresh_state(task: Task, frozen: Tree) -> State:
    """`task.init` for the config's seed, as NumPy arrays.

    Only the operations that make the state are run, one by one, so that each shape is compiled
    once. As one program they take three times as long to compile.
    """
    traced, shapes = jax.make_jaxpr(task.init, return_shape=True)(task.key, frozen)
    needed, _ = dce_jaxpr(traced.jaxpr, True, instantiate=True)
    arrays = jaxpr_as_fun(traced.replace(jaxpr=needed))(task.key, *jax.tree.leaves(frozen))
    return jax.tree.unflatten(jax.tree.structure(shapes), map(np.array, arrays))


def _whole_state(task: Task, frozen: Tree, checkpoint: Path | None) -> State:
    if checkpoint:
        parts = checkpoints.read(checkpoint, ["model", "training"]).parts
        stored = _flat(parts["training"] | {"model": parts["model"]})
        state = jax.eval_shape(task.init, task.key, frozen)
        fresh = _unmatched(_flat(serialization.to_state_dict(state)), stored)
        if fresh:
            state = fresh_state(task, frozen)
        arrays = _flat(serialization.to_state_dict(state))
        arrays |= {path: stored[path] for path in arrays.keys() - fresh}
        layers = _layers([path[1:] for path in fresh if path[0] == "params"])
        print(
            f"Resuming from {checkpoint}.{f' Starting fresh: {layers}.' * bool(fresh)}",
            file=sys.stderr,
        )
        return serialization.from_state_dict(state, traverse_util.unflatten_dict(arrays))
    state = fresh_state(task, frozen)
    return _warm_start(task, state, task.config.init_from) if task.config.init_from else state


def _warm_start(task: Task, state: State, source: str) -> State:
    """Takes from `source` each parameter that has the same name and shape.

    An attribute's rows go by its name, and those of a new one start at 0, where they do nothing.
    """
    stored = saved.read(source, with_training=True)
    old = _flat(stored.parts.get("training", {}).get("params", {}) | {"model": stored.params})
    new = _flat(state.params)
    rows = {canonical(name): row for row, name in enumerate(stored.settings.attributes)}
    order = [rows.get(canonical(name), -1) for name in task.attributes]
    for path, array in new.items():
        if path[-1].startswith(PER_ATTRIBUTE):
            known = old.get(path, array[:0])
            old[path] = np.pad(known, ((0, 1), (0, 0)))[np.minimum(order, len(known))]
    fresh = _unmatched(new, old)
    taken = {path: old[path] for path in new.keys() - fresh}

    def count(arrays: Flat) -> int:
        return sum(array.size for path, array in arrays.items() if path[0] == "model")

    if count(taken) < min(count(old), count(new)) / 2:
        differences = ", ".join(configs.model_differences(stored.config, task.config))
        raise UserError(
            f"init_from is {source}, which is another network (the shipped models are :compact). "
            f"It differs in {differences}."
        )
    added = [name for name, row in zip(task.attributes, order, strict=True) if row < 0]
    print(
        f"Starting from {source}, which gives {count(taken) / count(new):.0%} of the model's "
        f"parameters. Fresh: {_layers(fresh, new) or 'no layer'}; the optimiser."
        + f" New attributes, neutral at first: {', '.join(added)}."
        * bool(added),
        file=sys.stderr,
    )
    params = traverse_util.unflatten_dict(new | taken)
    return state._replace(params=params, model=jax.tree.map(np.copy, params["model"]))


def _flat(tree: Tree) -> Flat:
    return traverse_util.flatten_dict(tree)


def _unmatched(wanted: Flat, stored: Flat) -> list[tuple[str, ...]]:
    return [p for p, x in wanted.items() if p not in stored or np.shape(stored[p]) != x.shape]


def _layers(paths: list[tuple[str, ...]], among: Flat | None = None) -> str:
    """Names these parameters by their layers, or by a whole group if all of it is here."""
    others = (among or {}).keys() - set(paths)
    shared = {path[:length] for path in others for length in range(len(path) + 1)}
    groups = [
        next(p[:n] for n in range(1, len(p) + 1) if p[:n] not in shared) if among else p[:-1]
        for p in paths
    ]
    names = ["/".join(group) for group in dict.fromkeys(groups)]
    return ", ".join(names[:_SHOWN]) + f" and {len(names) - _SHOWN} more" * (len(names) > _SHOWN)
