"""What a request must pass before its body is read: host, origin, size and room in the queue."""

import ipaddress
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BYTES = 16 * 2**20
MAX_QUEUE = 32
_TOO_LARGE = f"The upload is over {MAX_BYTES // 2**20} MB."
_POLICY = "default-src 'self' blob: data:; script-src 'self'; frame-ancestors 'none'"


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine."""
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Guard:
    """ASGI middleware. `local_only` keeps out pages elsewhere that rebind their DNS name."""

    def __init__(self, app: ASGIApp, local_only: bool, max_queue: int) -> None:
        self.app, self.local_only, self.max_queue = app, local_only, max_queue
        self.waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        is_upload, received = scope["method"] == "POST", 0
        if refusal := self._refusal(Headers(scope=scope), is_upload):
            status, cause = refusal
            headers = {"Retry-After": "1"} if status == 503 else None
            return await JSONResponse({"detail": cause}, status, headers)(scope, receive, send)

        async def counting_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def marking_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                marks = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}
                MutableHeaders(scope=message).update(marks | {"Cache-Control": "no-cache"})
            await send(message)

        self.waiting += is_upload
        try:
            await self.app(scope, counting_receive, marking_send)
        finally:
            self.waiting -= is_upload

    def _refusal(self, headers: Headers, is_upload: bool) -> tuple[int, str] | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            name, origin_host = urlsplit(f"//{host}").hostname or "", urlsplit(origin or "").netloc
        except ValueError:
            return 400, "The Host or Origin header is malformed."
        if self.local_only and not is_loopback(name):
            return 400, "This server answers only to a Host of localhost or a loopback address."
        if not is_upload:
            return None
        if origin and origin_host != host:
            return 403, "Pages from other sites may not use this server."
        if int(headers.get("content-length", 0)) > MAX_BYTES:
            return 413, _TOO_LARGE
        if self.waiting >= self.max_queue:
            return 503, f"The server is busy with {self.max_queue} requests. Try again shortly."
        return None
