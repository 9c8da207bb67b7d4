"""Preparing data, and the real loop with its input pipeline."""

import contextlib
import functools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from ml_collections import ConfigDict

from benchmarks import steps
from benchmarks.workers import in_turns
from sketchgan_jax import config as configs
from sketchgan_jax.cli.process import set_up_training
from sketchgan_jax.data import teacher

_LOOP = "attgan:compact"


def run_command(*args: object, env: dict[str, str] | None = None) -> tuple[float, float]:
    """Runs `sketchgan`; gives its seconds, and the peak GB of it and its workers together."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "sketchgan_jax", *map(str, args)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | (env or {}))
    while True:
        with contextlib.suppress(psutil.Error):
            family = [process, *process.children(True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
            if process.wait(0.5):
                raise RuntimeError(f"{command} failed")
            return time.perf_counter() - start, peak / 1e9


def time_preparation(data: str, count: int = 2000) -> dict[str, Any]:
    """`sketchgan prepare` into an empty cache."""
    with tempfile.TemporaryDirectory() as cache:
        env = {"SKETCHGAN_CACHE": cache}
        if data != "builtin":
            env["SKETCHGAN_TEACHER"] = str(teacher.locate_files())
        settings = f"--config.data.path={data}", f"--config.data.limit={count}"
        seconds, peak = run_command("prepare", *settings, env=env)
    return {
        "prepared photos": count,
        "seconds": seconds,
        "photos/s": count / seconds,
        "peak GB": peak,
    }


def time_loop(data: str) -> dict[str, Any]:
    """Half a minute of the trainer, beside its bare step and its loader alone."""
    bare = in_turns({"bare": functools.partial(steps.time_jax, _LOOP)})["bare"]["images/s"]
    set_up_training(configs.load(_LOOP).train.batch_size)
    from sketchgan_jax.training import trainer

    config = configs.load(_LOOP)
    config.data.path = data
    config.train.update(minutes=0.5, log_every=10, checkpoint_every=config.train.steps)
    with tempfile.TemporaryDirectory() as workdir:
        trainer.train(config, workdir)
        lines = Path(workdir, "metrics.jsonl").read_text().splitlines()[1:-1]
    rate = float(np.median([json.loads(line)["images_per_second"] for line in lines]))
    row = {"loop": _LOOP, "images/s": rate, "bare step": bare, "share": f"{rate / bare:.0%}"}
    return row | {"loader, one thread": _loader_rate(config)}


def _loader_rate(config: ConfigDict) -> float:
    from sketchgan_jax import tasks
    from sketchgan_jax.data import loader

    dataset, rng = loader.load(config), np.random.default_rng(0)
    task = tasks.create(dataset.settled(config))
    examples = dataset.examples("train", task.fields, task.attributes)
    return 64 / steps.seconds_per_call(
        lambda: loader.stack(examples, rng.integers(len(examples), size=64)), lambda: None
    )
