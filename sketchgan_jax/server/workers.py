"""The queue for the threads that run models."""

import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

import anyio
from fastapi import HTTPException, Request

from sketchgan_jax import runtime

MAX_QUEUE = 32
_CALLER_LEFT = 499  # The status that proxies log for this. Nobody is there to read it.


class Turn(NamedTuple):
    """One request's use of a thread."""

    caller: Request

    async def run[T](self, step: Callable[..., T], *args: Any) -> T:
        """A step's result. A caller that has hung up, for a newer request, gets no more steps."""
        if await self.caller.is_disconnected():
            raise HTTPException(_CALLER_LEFT, "The request was given up.")
        return await anyio.to_thread.run_sync(step, *args)


class Workers:
    """Gives turns in order. Only whole uploads wait here, so a stalled one keeps nobody out."""

    def __init__(self, max_queue: int) -> None:
        self.max_queue, self.waiting = max_queue, 0
        self.count = min(max(runtime.core_count(), 2), 4)  # A photo need not wait for a head.
        self._free = anyio.Semaphore(self.count)

    @contextlib.asynccontextmanager
    async def turn(self, caller: Request) -> AsyncIterator[Turn]:
        """Waits for a thread, or refuses at once if the queue is full."""
        if self.waiting >= self.max_queue:
            cause = f"The server is busy with {self.max_queue} requests. Try again shortly."
            raise HTTPException(503, cause, {"Retry-After": "1"})
        self.waiting += 1
        try:
            async with self._free:
                yield Turn(caller)
        finally:
            self.waiting -= 1
