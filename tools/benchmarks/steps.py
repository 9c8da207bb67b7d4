"""Whole training steps, ours and PyTorch's, on a batch that is already on the device."""

import functools
import itertools
import os
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from ml_collections import ConfigDict

from benchmarks.workers import ROUNDS, Row
from sketchgan_jax import config as configs
from sketchgan_jax.cli import process
from sketchgan_jax.controls import PAPER_ATTRIBUTES
from sketchgan_jax.imaging.parts import MASKS

_ROUND_SECONDS = 0.6


def settled(name: str) -> ConfigDict:
    """A config as it is on CelebA."""
    config = configs.load(name)
    if config.data.attributes == "auto":
        config.data.attributes = ",".join(PAPER_ATTRIBUTES)
    return config


def rounds(call: Callable[[], object], wait: Callable[[], object]) -> Iterator[float]:
    """The seconds of a call, in round after round. The first round is the warming up."""

    def timed(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            call()
        wait()
        return (time.perf_counter() - start) / calls

    calls = 1
    while True:  # Several calls let a fast device run ahead, as it does in training.
        yield (seconds := timed(calls))
        calls = max(round(_ROUND_SECONDS / seconds), 1)


def seconds_per_call(call: Callable[[], object], wait: Callable[[], object]) -> float:
    """The median of some rounds, after warming up."""
    return float(np.median(list(itertools.islice(rounds(call, wait), 1, 1 + ROUNDS))))


def matmul_rate() -> tuple[str, float]:
    """The device, and its GFLOP/s in the precision that we train in."""
    import jax

    side, dtype = (2048, "float32") if jax.default_backend() == "cpu" else (8192, "bfloat16")
    square, x = jax.jit(lambda x: x @ x), jax.random.normal(jax.random.key(0), (side, side), dtype)
    square(x)
    seconds = seconds_per_call(lambda: square(x).block_until_ready(), lambda: None)
    return jax.devices()[0].device_kind, 2 * side**3 / seconds / 1e9


def gigaflops(name: str) -> float:
    """A step's arithmetic for one image, as plain convolutions. Only a CPU can count it."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax

    from sketchgan_jax import tasks
    from sketchgan_jax.ops import convolution

    task = tasks.create(settled(name))
    count, frozen = task.config.train.batch_size, task.load_frozen()
    state = jax.eval_shape(task.init, jax.random.key(0), frozen)
    batch = random_batch(task.fields, count, task.size, len(task.attributes))
    with convolution.plain_only(True):
        lowered = jax.jit(task.train_step).lower(state, frozen, batch, 0.0)
    return lowered.cost_analysis()["flops"] / count / 1e9


def time_jax(name: str) -> Iterator[Row]:
    """The trainer's own step, with augmentation, optimiser and moving average, round by round."""
    config = settled(name)
    count = config.train.batch_size
    process.set_up_training(count)
    import jax

    from sketchgan_jax import tasks
    from sketchgan_jax.sharding import Devices
    from sketchgan_jax.training import loop, start, trainer

    task, devices = tasks.create(config), Devices(count)
    batch = devices.scatter(random_batch(task.fields, count, task.size, len(task.attributes)))
    frozen, clocks = devices.replicate(task.load_frozen()), np.zeros((devices.count, 3), np.float32)
    state, clocks = start.initial_state(task, devices, frozen, None), devices.scatter(clocks)
    yield {}
    began = time.perf_counter()
    step = trainer.jitted_step(task, devices).lower(state, frozen, batch, clocks).compile()
    compiled = time.perf_counter() - began

    def advance() -> None:
        nonlocal state
        state, _, _ = step(state, frozen, batch, clocks)

    with loop.bounded_memory(step, devices):
        for seconds in rounds(advance, lambda: jax.block_until_ready(state)):
            peak = (jax.devices()[0].memory_stats() or {}).get("peak_bytes_in_use")
            yield _row(count / seconds, compiled, peak)


def time_torch(name: str, is_tuned: bool) -> Iterator[Row]:
    """The same step in PyTorch."""
    import torch

    from benchmarks.torch_training import Trainer

    config, has_gpu = settled(name), torch.cuda.is_available()
    trainer = Trainer(config, "cuda" if has_gpu else "cpu", is_tuned)
    step = functools.partial(trainer.step, trainer.noise())
    wait = torch.cuda.synchronize if has_gpu else lambda: None
    yield {}
    start = time.perf_counter()
    if has_gpu and is_tuned:
        step()
    compiled = time.perf_counter() - start
    for seconds in rounds(step, wait):
        peak = torch.cuda.max_memory_allocated() if has_gpu else None
        yield _row(config.train.batch_size / seconds, round(compiled, 1), peak)


def compare_outputs(name: str) -> dict[str, Any]:
    """Gives the twins our weights; fails unless parameter counts and outputs agree."""
    import jax
    import torch

    from benchmarks import torch_twins
    from sketchgan_jax import tasks
    from sketchgan_jax.models.critics import Features
    from sketchgan_jax.models.layers import Wishes

    config, rng = settled(name), np.random.default_rng(0)
    task: Any = tasks.create(config)
    shapes = jax.eval_shape(task.init_params, jax.random.key(0), {})

    def weights(shape: jax.ShapeDtypeStruct) -> np.ndarray:
        spread = np.prod(shape.shape[:-1]) ** -0.5 / 2
        return (spread * rng.standard_normal(shape.shape, np.float32)).astype(np.float32)

    params, twins = jax.tree.map(weights, shapes), torch_twins.networks(config)
    sketch, photo = (rng.random((2, task.size, task.size, c), np.float32) for c in (1, 3))
    ones = np.ones((2, len(task.attributes)), np.float32)
    torch_sketch, torch_photo = (torch.from_numpy(x).movedim(-1, 1) for x in (sketch, photo))
    for part, twin in twins.items():
        torch_twins.adopt(twin, params[part].get("network", params[part]))

    @jax.jit
    def outputs(params: Any, sketch: Any, photo: Any) -> list[jax.Array]:
        network = task.model.using(params["model"]).network
        if "critic" not in twins:
            return [network(photo)]
        critic = task.contest.critic.bind({"params": params["critic"]})
        return [
            network(sketch, Wishes(ones, ones)),
            critic(photo, sketch, Features([], [])).scores[0],
        ]

    with jax.default_matmul_precision("highest"), torch.no_grad():
        if "critic" in twins:
            expected = [
                twins["model"](torch_sketch, torch.from_numpy(ones)),
                twins["critic"](torch_photo, torch_sketch)[:, :1],
            ]
        else:
            expected = [twins["model"](torch_photo)]
        cases = zip(outputs(params, sketch, photo), expected, strict=True)
    worst = max(
        float(
            np.abs(ours.ravel() - theirs.movedim(1, -1).numpy().ravel()).max() / theirs.abs().max()
        )
        for ours, theirs in cases
    )
    count = sum(leaf.size for leaf in jax.tree.leaves(params))
    assert count == sum(p.numel() for twin in twins.values() for p in twin.parameters())
    assert worst < 1e-3, f"{name} differs from its twin by {worst}"
    return {"parameters": f"{count / 1e6:.1f}M", "outputs differ by": f"{worst:.0e}"}


def random_batch(
    fields: list[str], count: int, size: int, attributes: int
) -> dict[str, np.ndarray]:
    """Noise in the shape of prepared data."""
    rng = np.random.default_rng(0)
    channels = {"photo": (3,), "masks": (len(MASKS),)}
    batch = {
        f: rng.integers(0, 256, (count, size, size, *channels.get(f, ())), np.uint8) for f in fields
    }
    special = {
        "attributes": rng.integers(0, 2, (count, attributes), np.uint8),
        "labelled": np.ones((count, attributes), np.uint8),
        "annotated": np.ones((count, 1), np.uint8),
        "is_drawn": np.zeros(count, bool),
        "known": np.full((count, size, size), 255, np.uint8),
        "large_photo": rng.integers(0, 256, (count, 4 * size, 4 * size, 3), np.uint8),
        "large_person": rng.integers(0, 256, (count, 4 * size, 4 * size), np.uint8),
        "sharpness": rng.random((count, 1), np.float32),
        "anchors": rng.random((count, 3, 2), np.float32),
        "landmarks": rng.random((count, 468, 3), np.float32),
        "depth": rng.uniform(-0.2, 0.1, (count, size, size)).astype(np.float16),
    }
    return {field: special.get(field, batch[field]) for field in fields}


def _row(rate: float, compiled: float, device_peak: int | None) -> Row:
    peak = {"peak GB": device_peak / 1e9} if device_peak else {}
    return {"images/s": rate, "compile s": compiled} | peak
