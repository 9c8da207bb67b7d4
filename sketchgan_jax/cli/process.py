"""Settings of the whole process that make a command fast and quiet. The library sets none."""

import atexit
import contextlib
import gc
import logging
import os
import sys
import warnings

from sketchgan_jax import files, heap, runtime


def set_up(is_training: bool = False) -> None:
    """Keeps freed memory, and caches traces and compiled programs. A user's JAX cache wins."""
    import jax

    from sketchgan_jax.models import compiling

    if not runtime.may_use_accelerator():  # There, its one heap would make reading threads wait.
        heap.keep_freed_memory(is_training)
    if not is_training:  # Or JAX takes 75% of a GPU's memory for a model of a few megabytes.
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    if not jax.config.values["jax_compilation_cache_dir"]:
        jax.config.update("jax_compilation_cache_dir", os.fspath(files.cache_dir() / "compiled"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.05)
    compiling.keep_traces(files.cache_dir() / "traced")
    atexit.register(gc.freeze)  # Or Python spends 0.4 s on garbage as it ends.
    sys.unraisablehook = _report_unless_abandoned


def _report_unless_abandoned(unraisable: "sys.UnraisableHookArgs") -> None:
    """When one array of a checkpoint fails, each of the others finds Orbax's event loop closed."""
    if str(unraisable.exc_value) != "Event loop is closed":
        sys.__unraisablehook__(unraisable)


def set_up_training(batch_size: int) -> None:
    """Also makes CPU cores into devices, each with a share of the batch. Call before JAX is used.

    XLA spreads one device's many small operations over cores badly.
    """
    import jax

    set_up(is_training=True)
    is_chosen = "host_platform_device_count" in os.environ.get("XLA_FLAGS", "")
    if not is_chosen and jax.config.values["jax_num_cpu_devices"] < 0:
        counts = range(1, min(runtime.core_count(), batch_size // 4) + 1)
        count = max((n for n in counts if batch_size % n == 0), default=1)
        with contextlib.suppress(RuntimeError):  # The calling program has started JAX already.
            jax.config.update("jax_num_cpu_devices", count)

    logging.getLogger("absl").setLevel(logging.FATAL)  # Orbax logs each error that it also raises.
    warnings.filterwarnings("ignore", "coroutine .* was never awaited")  # After a failed save.
    if jax.config.values["jax_logging_level"] in (None, "NOTSET"):
        jax.config.update("jax_logging_level", "ERROR")
