"""Whether this machine's device trains each task as plain XLA on its CPU does."""

from typing import Any

import numpy as np

from benchmarks import steps
from sketchgan_jax import config as configs

_STEPS = 3
_QUICK_TO_COMPILE = {"xla_backend_optimization_level": 0}
_TOLERANCE = 0.02  # Of a loss term, after those steps.


def one_config_for_each_task() -> list[str]:
    """Tiny configs, which need no data and no download."""
    names = sorted(file.stem for file in configs.folder().glob("*.py"))
    by_task = {configs.load(f"{name}:tiny").task: f"{name}:tiny" for name in reversed(names)}
    return sorted(by_task.values())


def compare_with_cpu(name: str) -> dict[str, Any]:
    """Takes the same float32 steps from the same state on both; fails unless the losses agree."""
    import jax

    from sketchgan_jax import tasks
    from sketchgan_jax.ops import convolution
    from sketchgan_jax.training import start

    config = steps.settled(name)
    config.train.precision = "float32"
    task = tasks.create(config)
    batch = steps.random_batch(task.fields, 2, task.size, len(task.attributes))
    first = start.fresh_state(task, {})

    def losses(device: Any, options: dict[str, Any]) -> np.ndarray:
        state, rows = jax.device_put(first, device), []
        step = jax.jit(task.train_step, compiler_options=options)
        for _ in range(_STEPS):
            state, terms = step(state, {}, batch, 0.0)
            rows.append(list(jax.device_get(terms).values()))
        return np.array(rows)

    with jax.default_matmul_precision("highest"):
        found = losses(jax.devices()[0], {})
        with convolution.plain_only(True):
            expected = losses(jax.devices("cpu")[0], _QUICK_TO_COMPILE)
    worst = float((np.abs(found - expected) / (np.abs(expected) + 0.05)).max())
    assert worst < _TOLERANCE, f"{name} differs from the CPU by {worst:.1%}"
    return {"trains": name, "on": jax.default_backend(), "losses differ by": f"{worst:.0e}"}
