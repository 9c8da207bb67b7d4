"""A model's `run` as a compiled function.

JAX's disk cache spares a later process the compiling, but not the tracing, which is half of a
command's time. So traces can be kept too.
"""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path

import flax
import jax

from sketchgan_jax import files, models, runtime
from sketchgan_jax.config import ModelSettings
from sketchgan_jax.models.base import Arrays, Model, Tree

Run = Callable[[Tree, Arrays], Arrays]

# JAX promises these to no other version of itself, and no other reads our traces.
_LAYOUTS = jax.export.DisabledSafetyCheck.custom_call("LayoutConstraint")
_traces: Path | None = None


def keep_traces(folder: Path) -> None:
    """From now on, built-in models keep theirs under `folder`, until any of our code changes."""
    global _traces
    stats = [(file, file.stat()) for file in sorted(Path(__file__).parents[1].rglob("*.py"))]
    code = [(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats]
    _traces = folder / _digest(code, jax.__version__, flax.__version__)


def compiled(model: Model, settings: ModelSettings) -> Run:
    """The `run` of a model that was built from these settings."""
    run: Run = model.run
    if _traces and models.KINDS.is_built_in(settings.kind):
        run = _traced_once(run, settings, _traces)
    return jax.jit(run, compiler_options=runtime.compiler_options())


def _traced_once(run: Run, settings: ModelSettings, folder: Path) -> Run:
    def replay(*arguments: Tree) -> Arrays:
        shapes = jax.tree.map(lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype), arguments)
        precision = jax.config.values["jax_default_matmul_precision"]
        file = folder / _digest(settings, shapes, precision, jax.default_backend())
        if file.exists():
            return jax.export.deserialize(bytearray(file.read_bytes())).call(*arguments)
        trace = jax.export.export(jax.jit(run), disabled_checks=[_LAYOUTS])(*shapes)
        with contextlib.suppress(OSError):  # A cache that is full or read-only costs only time.
            files.write_bytes(file, bytes(trace.serialize()))
        return trace.call(*arguments)

    return replay


def _digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:32]
