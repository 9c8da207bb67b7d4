import contextlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from sketchgan_jax import cli

ROOT = Path(__file__).parents[1]
EXAMPLES = sorted((ROOT / "sketchgan_jax/server/static/examples").glob("*.png"))


def train_arguments(config, workdir, **settings):
    """`train__steps=3` stands for --config.train.steps=3."""
    overrides = [f"--config.{key.replace('__', '.')}={value}" for key, value in settings.items()]
    return ["train", f"--config={config}", f"--workdir={workdir}", *overrides]


@contextlib.contextmanager
def unoptimised():
    """For programs that take longer to compile than to run, here and in new processes."""
    import jax

    before = jax.config.read("jax_disable_most_optimizations")
    jax.config.update("jax_disable_most_optimizations", True)
    try:
        with mock.patch.dict(os.environ, JAX_DISABLE_MOST_OPTIMIZATIONS="1"):
            yield
    finally:
        jax.config.update("jax_disable_most_optimizations", before)


def train_optimised(config, workdir, **settings):
    """For runs that take longer to run than to compile."""
    assert cli.main(train_arguments(config, workdir, **settings)) == 0
    return workdir


train = unoptimised()(train_optimised)


def refusal(capsys, *arguments):
    """The one line with which a command fails."""
    assert cli.main(list(map(str, arguments))) == 1
    message = capsys.readouterr().err.splitlines()[-1]
    assert message.startswith("sketchgan: ")
    return message


@unoptimised()
def start(arguments, devices=1, disk_is_full=False):
    """A full disk is played by a limit of 40 kB on the size of files."""
    command = [sys.executable, "-m", "sketchgan_jax", *arguments]
    if disk_is_full:
        command = ["sh", "-c", 'ulimit -f 80 && exec "$@"', "sh", *command]
    env = os.environ | {"JAX_NUM_CPU_DEVICES": str(devices)}
    return subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True)


def finish(process, status=0):
    try:
        errors = process.communicate(timeout=300)[1]
    finally:
        process.kill()
    assert process.returncode == status, errors
    return errors


def wait_for(condition, process):
    deadline = time.monotonic() + 300
    while not condition():
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.002)


def metrics(workdir):
    return [json.loads(line) for line in (workdir / "metrics.jsonl").read_text().splitlines()]


def difference(a, b):
    """The mean difference in grey levels."""
    return np.abs(a.astype(float) - b).mean()


def needs(condition, reason):
    """Skips without something that is installed separately, except in CI."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
