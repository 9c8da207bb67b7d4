"""Processes for measurements, which must not share a compiler, a heap or a pool of threads."""

import concurrent.futures
import contextlib
import multiprocessing
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import psutil

from sketchgan_jax import runtime

Row = dict[str, float]
ROUNDS = 5  # That are timed, after warming up.
_MOST_AT_ONCE = 4  # Each process takes gigabytes.
_COMPILING_CORES = 2  # With fewer for each, compiling at once would inflate its time.
_REST = 0.2  # Seconds, for the last worker's threads to stop spinning.
_SPAWN = multiprocessing.get_context("spawn")
_rows: Iterator[Row]  # A worker's own.


class Worker(concurrent.futures.ProcessPoolExecutor):
    """One new process. `peak` is the most memory that it has had during a `run`, in GB."""

    def __init__(self) -> None:
        super().__init__(1, _SPAWN)
        self.process, self.peak = psutil.Process(self.submit(os.getpid).result()), 0.0

    def run(self, function: Callable, *args: object) -> Any:
        """The function's result."""
        job = self.submit(function, *args)
        while not concurrent.futures.wait([job], 0.05).done:
            self.peak = max(self.peak, self.process.memory_info().rss / 1e9)
        return job.result()


def isolated(function: Callable, *args: object) -> Any:
    """The result of a function, run in a new process."""
    with Worker() as worker:
        return worker.run(function, *args)


def untimed(function: Callable, items: Iterable) -> list:
    """The function's result for each item, from a few new processes that share the items."""
    with concurrent.futures.ProcessPoolExecutor(_room_for(1), _SPAWN) as pool:
        return list(pool.map(function, items))


def in_turns(
    rivals: Mapping[str, Callable[[], Iterator[Row]]], seconds: float = np.inf
) -> dict[str, Row]:
    """The median of each rival's rows. They take turns, so a machine's slow spell slows all.

    A rival first yields when it is set up, then when it is warm, and then a row for each round.
    No round begins after `seconds`. Where no accelerator reports its memory, that is the process's.
    """
    rows: dict[str, list[Row]] = {name: [] for name in rivals}
    with contextlib.ExitStack() as stack:
        workers = {name: stack.enter_context(Worker()) for name in rivals}
        _at_once(lambda name: workers[name].run(_set_up, rivals[name]), rivals, 1)
        _at_once(lambda name: workers[name].run(_next_row), rivals, _COMPILING_CORES)
        end = time.monotonic() + seconds
        for _ in range(ROUNDS):
            for name, worker in workers.items():
                time.sleep(_REST)
                rows[name].append(worker.run(_next_row))
            if time.monotonic() > end:
                break
    return {
        name: {"turns": len(own), "peak GB": workers[name].peak}
        | {key: float(np.median([row[key] for row in own])) for key in own[0]}
        for name, own in rows.items()
    }


def _room_for(cores_each: int) -> int:
    return max(min(runtime.core_count() // cores_each, _MOST_AT_ONCE), 1)


def _at_once(function: Callable, items: Iterable, cores_each: int) -> None:
    with concurrent.futures.ThreadPoolExecutor(_room_for(cores_each)) as pool:
        list(pool.map(function, items))


def _set_up(rival: Callable[[], Iterator[Row]]) -> None:
    global _rows
    _rows = rival()
    next(_rows)


def _next_row() -> Row:
    return next(_rows)
