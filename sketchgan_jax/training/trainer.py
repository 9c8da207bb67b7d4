"""Sets up or resumes a run, for every task, on any number of devices and hosts."""

import contextlib
import functools
import sys
from collections.abc import Callable
from pathlib import Path

import jax
import numpy as np
from jax import Array
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import runtime, tasks
from sketchgan_jax.controls import checked_seed
from sketchgan_jax.data import loader
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.files import PathLike
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Arrays, Tree
from sketchgan_jax.sharding import Devices
from sketchgan_jax.storage import checkpoints
from sketchgan_jax.storage.header import Stored
from sketchgan_jax.tasks.base import State, Task
from sketchgan_jax.training import start, workdir
from sketchgan_jax.training.loop import Loop, diverged, progress

_SAMPLE_ROWS = 8


def train(config: ConfigDict, directory: PathLike) -> int:
    """Trains in a workdir, or resumes there. Returns the signal that stopped it, or 0."""
    folder = Path(directory).expanduser().absolute()
    _check(config)
    is_chief = not jax.distributed.is_initialized() or jax.process_index() == 0
    with workdir.locked(folder) if is_chief else contextlib.nullcontext():
        dataset = loader.load(config)  # This may take hours, so no accelerator is claimed before.
        devices, checkpoint = Devices(config.train.batch_size), checkpoints.latest(folder)
        last = checkpoints.read(checkpoint, []) if checkpoint else None
        config, step, seconds = dataset.settled(config, start.inherited(config, last)), 0, 0.0
        if checkpoint and last:
            config = start.resumed_config(config, dataset.identity, last, folder)
            step, seconds = int(checkpoint.name), last.notes["seconds"]
        task = tasks.create(config)
        if progress(config, step, seconds) >= 1:
            print(
                f"{folder} is finished, at step {step} after {seconds / 60:.1f} minutes. To train "
                "on, raise --config.train.steps or --config.train.minutes.",
                file=sys.stderr,
            )
            return 0

        if is_chief:
            print(dataset.summary(config), file=sys.stderr)
        frozen = devices.replicate(task.load_frozen())
        state = start.initial_state(task, devices, frozen, checkpoint)
        batches = dataset.batches(config, task.fields, task.attributes, devices, step)
        records = workdir.Records(folder, config, step) if is_chief else None
        with checkpoints.Writer(folder) as writer:
            draw_samples = _sampler(task, dataset)

            def save(step: int, state: State, seconds: float) -> None:
                state = jax.device_get(state)
                if not all(np.isfinite(leaf).all() for leaf in jax.tree.leaves(state)):
                    raise diverged(step)
                settings = configs.ModelSettings.of(config)
                notes = {"seconds": seconds, "data": dataset.identity}
                writer.save(step, Stored(settings, config, start.as_parts(state), notes))
                if records:
                    records.samples(step, draw_samples(state.model))

            loop = Loop(config, devices, step, seconds, records)
            return loop.run(jitted_step(task, devices), state, frozen, batches, save)


def jitted_step(task: Task, devices: Devices) -> Callable:
    """The task's step as one program: (state, frozen, batch, clocks) to (state, terms, clock).

    `clocks` has a row of progress, seconds and stop signal from each device's host. Every host
    gets their maximum back, and so all of them stop at the same step.
    """

    def step(state: State, frozen: Tree, batch: Batch, clocks: Array) -> tuple[State, Terms, Array]:
        clock = clocks.max(0)
        with jax.sharding.use_abstract_mesh(devices.whole.mesh.abstract_mesh):
            state, terms = task.train_step(state, frozen, batch, clock[0])
        return jax.lax.with_sharding_constraint(state, start.layout(state, devices)), terms, clock

    layouts, options = (None, devices.whole, devices.whole), runtime.compiler_options()
    return jax.jit(step, donate_argnums=0, out_shardings=layouts, compiler_options=options)


def _check(config: ConfigDict) -> None:
    for key in ("steps", "batch_size", "log_every", "checkpoint_every", "learning_rate"):
        if not config.train[key] > 0:
            raise UserError(f"train.{key} is {config.train[key]}; it must be above 0.")
    checked_seed(config.seed)
    if not config.train.minutes >= 0:
        raise UserError(f"train.minutes is {config.train.minutes}; use 0 for no limit.")
    # Refuses a model that cannot be built before any data is prepared, and starts no device.
    is_auto = config.train.precision == "auto"
    tasks.create(configs.copied(config, {"train.precision": "float32"}) if is_auto else config)


def _sampler(task: Task, dataset: loader.Dataset) -> Callable[[Tree], np.ndarray]:
    """Draws the task's picture for people that training has not seen, where there are any."""
    split = next(name for name in ("validation", "test", "train") if dataset.count(name))
    examples = dataset.examples(split, task.fields, task.attributes)
    batch, predict = loader.stack(examples[:_SAMPLE_ROWS]), jax.jit(task.model.run)

    def run(model: Tree, inputs: Arrays) -> Arrays:
        return jax.device_get(predict(model, inputs))

    return lambda model: task.picture(functools.partial(run, model), batch)
