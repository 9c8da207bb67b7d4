"""Tunes glibc's heap for XLA on a CPU, which allocates a step's scratch memory anew each time."""

import contextlib
import ctypes
import mmap
import os
import platform
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

_TRIM_THRESHOLD, _MMAP_MAX, _ARENA_MAX = -1, -4, -8  # mallopt's options.
_MEMORY_USE = Path("/proc/self/statm")
_SLACK = 2**27  # Bytes for all else that comes and goes during a step.
_USUAL_NEED = 2**29  # Of using a model. More would cost memory: calloc clears what is reserved.
_libc: ctypes.CDLL | None = None  # Set once the heap is ours to tune.


def keep_freed_memory(is_training: bool = False) -> None:
    """Keeps large buffers between steps, on huge pages, instead of faulting them in."""
    global _libc
    if _libc or platform.libc_ver()[0] != "glibc":
        return
    _libc = ctypes.CDLL(None)
    _libc.malloc.restype = ctypes.c_void_p
    for option, value in ((_TRIM_THRESHOLD, -1), (_MMAP_MAX, 0), (_ARENA_MAX, 1)):
        _libc.mallopt(option, value)
    _release(_libc, None if is_training else _USUAL_NEED)


@contextlib.contextmanager
def bounded(block: int, count: int) -> Iterator[None]:
    """Holds a tuned heap to what it uses now, `count` blocks of scratch memory, and one to spare.

    An aligned block does not always fit the hole that the last one left, so blocks wander. With
    no spare they would fault their pages in at most steps. A thread frees the holes beyond that,
    since only during a step is a hole idle.
    """
    if not (libc := _libc):
        yield
        return
    _release(libc)
    is_over, spare = threading.Event(), block + _SLACK

    def watch(limit: int) -> None:
        while not is_over.wait(0.05):
            if _resident() > limit:
                _release(libc)
                limit = max(limit, _resident() + spare)

    threading.Thread(target=watch, args=[_resident() + count * block + spare], daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def _release(libc: ctypes.CDLL, size: int | None = None) -> None:
    """Gives free pages back, but keeps `size` bytes of addresses that will take huge pages."""
    libc.malloc_trim(ctypes.c_size_t(sys.maxsize))  # That is the holes; the top is next.
    page = mmap.PAGESIZE
    size = size or os.sysconf("SC_PHYS_PAGES") // 2 * page
    if top := libc.malloc(ctypes.c_size_t(size + page)):
        for advice in (mmap.MADV_HUGEPAGE, mmap.MADV_DONTNEED):
            libc.madvise(ctypes.c_void_p(top + -top % page), ctypes.c_size_t(size), advice)
        libc.free(ctypes.c_void_p(top))


def _resident() -> int:
    return int(_MEMORY_USE.read_text().split()[1]) * mmap.PAGESIZE
