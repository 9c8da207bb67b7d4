"""The heap of a process that trains on a CPU."""

import platform
import subprocess
import sys

import pytest

SCRIPT = """
import time
from sketchgan_jax import heap

MB = 2**20
heap.keep_freed_memory()
start = heap._resident()
bytearray(200 * MB)
assert heap._resident() > start + 150 * MB, "Freed memory was not kept."
with heap.bounded(10 * MB, 1):
    assert heap._resident() < start + 50 * MB, "What was idle before was not given back."
    hole, in_use = bytearray(100 * MB), bytearray(b"a") * (10 * MB)
    del hole
    too_large_for_it = bytearray(b"b") * (110 * MB)
    while heap._resident() > start + 170 * MB:
        time.sleep(0.01)
assert in_use.count(b"a") == 10 * MB and too_large_for_it.count(b"b") == 110 * MB
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc's heap is tuned.")
def test_freed_memory_is_kept_up_to_a_bound_and_what_is_in_use_stays_whole():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, timeout=60)
