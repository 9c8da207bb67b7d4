"""Repeating a step: the clock, signals, the progress bar and metrics."""

import collections
import contextlib
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import jax
import numpy as np
from jax import Array
from ml_collections import ConfigDict
from tqdm import tqdm

from sketchgan_jax import heap
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.sharding import Devices
from sketchgan_jax.tasks.base import State
from sketchgan_jax.training import workdir

_STEPS_AHEAD = 2  # An accelerator's step is read only when this many more are under way.


class Loop:
    """Keeps the devices busy, and the clock, progress bar and metrics up to date."""

    def __init__(
        self,
        config: ConfigDict,
        devices: Devices,
        step: int,
        seconds: float,
        records: workdir.Records | None,
    ) -> None:
        self.config, self.devices, self.records = config, devices, records
        self.step, self.seconds, self.stop_signal = step, seconds, 0
        self.unread: collections.deque[tuple[int, Terms, Array]] = collections.deque()
        self.unlogged: list[dict[str, float]] = []

    @property
    def is_over(self) -> bool:
        """Whether the steps or the time are used up, or a signal came to any host."""
        return self.stop_signal > 0 or progress(self.config, self.step, self.seconds) >= 1

    def run(
        self,
        advance: Any,
        state: State,
        frozen: Tree,
        batches: Iterator[Batch],
        save: Callable,
    ) -> int:
        """Compiles `advance` and repeats it. Returns the signal that ended that, or 0."""
        train, batch = self.config.train, next(batches)
        print(f"Compiling for {self.devices.count} x {jax.default_backend()}.", file=sys.stderr)
        advance = advance.lower(state, frozen, batch, self._clocks(0, 0)).compile()
        self.logged_at = time.monotonic()
        started = self.logged_at - self.seconds
        layout = "{desc} {percentage:3.0f}%|{bar}| {remaining} left{postfix}"
        initial = progress(self.config, self.step, self.seconds)
        self.bar = tqdm(
            desc="Training",
            total=1,
            initial=initial,
            bar_format=layout,
            smoothing=0,
            mininterval=0.5 if sys.stderr.isatty() else 30,
            disable=not self.records,
        )
        with _caught_signals() as caught, self.bar, bounded_memory(advance, self.devices):
            while not self.is_over:
                clocks = self._clocks(time.monotonic() - started, max(caught, default=0))
                state, terms, clock = advance(state, frozen, batch, clocks)
                self.step += 1
                self.unread.append((self.step, terms, clock))
                batch = next(batches)
                self._read(0 if jax.default_backend() == "cpu" else _STEPS_AHEAD)
                if self.is_over or self.step % train.checkpoint_every == 0:
                    self._read(0)
                    if self.is_over and self.unlogged:
                        self._log(self.step)
                    save(self.step, state, self.seconds)
        return self.stop_signal

    def _clocks(self, seconds: float, stop_signal: int) -> Array:
        clock = np.array(
            [progress(self.config, self.step, seconds), seconds, stop_signal], np.float32
        )
        return self.devices.scatter(np.tile(clock, (self.devices.count // jax.process_count(), 1)))

    def _read(self, leave: int) -> None:
        while len(self.unread) > leave:
            step, terms, clock = jax.device_get(self.unread.popleft())
            self.seconds, self.stop_signal = float(clock[1]), int(clock[2])
            self.unlogged.append({name: float(value) for name, value in terms.items()})
            if not np.isfinite(list(terms.values())).all():
                raise diverged(step)
            self.bar.update(min(progress(self.config, step, self.seconds), 1) - self.bar.n)
            if step % self.config.train.log_every == 0:
                self._log(step)

    def _log(self, step: int) -> None:
        now, rows = time.monotonic(), self.unlogged
        rate = len(rows) * self.config.train.batch_size / (now - self.logged_at)
        means = {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}
        self.logged_at, self.unlogged = now, []
        self.bar.set_postfix_str(f"step {step}, {rate:.1f} images/s", refresh=False)
        if self.records:
            self.records.metrics(step, {"images_per_second": rate, "seconds": self.seconds} | means)


def progress(config: ConfigDict, step: int, seconds: float) -> float:
    """The share of the steps or of the time that is used, whichever is larger."""
    minutes = config.train.minutes
    return max(step / config.train.steps, seconds / 60 / minutes if minutes else 0)


def bounded_memory(
    step: jax.stages.Compiled, devices: Devices
) -> contextlib.AbstractContextManager:
    """Within it, repeating a step on a CPU takes little more memory than the step needs."""
    needs = step.memory_analysis()
    return heap.bounded(needs.temp_size_in_bytes if needs else 0, devices.count)


def diverged(step: int) -> UserError:
    """The error for a loss or a weight that is not finite."""
    return UserError(
        f"Training diverged to NaN at step {step}; earlier checkpoints are kept. "
        "Run again with a lower --config.train.learning_rate."
    )


@contextlib.contextmanager
def _caught_signals() -> Iterator[list[int]]:
    """Collects SIGINT and SIGTERM, so that the loop can save before it ends."""
    caught: list[int] = []
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                previous = signal.signal(number, lambda number, _: caught.append(number))
                stack.callback(signal.signal, number, previous)
        yield caught
