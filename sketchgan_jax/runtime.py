"""Cores, precision and compiler options. Only the command and our own workers change a process."""

import importlib.util
import os
import signal
import threading
import time
from pathlib import Path
from typing import Any

from sketchgan_jax import heap

_CPU_FEATURES = Path("/proc/cpuinfo")


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def may_use_accelerator() -> bool:
    """Whether JAX has an accelerator's plugin and may use it. This does not start JAX."""
    is_installed = any(map(importlib.util.find_spec, ("jax_plugins", "libtpu")))
    return is_installed and os.environ.get("JAX_PLATFORMS") != "cpu"


def cpu_has_bfloat16() -> bool:
    """Whether the CPU multiplies in bfloat16 faster than in float32."""
    return _CPU_FEATURES.exists() and "avx512_bf16" in _CPU_FEATURES.read_text()


def fastest_precision() -> str:
    """bfloat16 on a TPU and on NVIDIA's cards since Ampere; on some x86 CPUs, for products."""
    import jax

    device = jax.local_devices()[0]
    if device.platform == "cpu":
        return "bfloat16_products" if cpu_has_bfloat16() else "float32"
    capability = str(getattr(device, "compute_capability", "")).partition(".")[0]
    is_native = device.platform == "tpu" or (capability.isdecimal() and int(capability) >= 8)
    return "bfloat16" if is_native else "float32"


def compiler_options() -> dict[str, Any]:
    """Has XLA use all of a CPU's vector width, and little memory."""
    import jax

    if jax.default_backend() != "cpu":
        return {}
    return {
        "xla_cpu_prefer_vector_width": 512,
        "xla_cpu_scheduler_type": "CPU_SCHEDULER_TYPE_MEMORY_OPTIMIZED",
    }


def start_worker(parent: int) -> None:
    """Makes a worker use one core, leave Ctrl-C to its parent, and end when its parent does."""
    import cv2
    import threadpoolctl

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    heap.keep_freed_memory()
    cv2.setNumThreads(1)
    threadpoolctl.threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
