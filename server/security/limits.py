"""Refuses a body that is too large or too deeply nested, before anything parses it."""

import re
from array import array
from itertools import accumulate
from json import detect_encoding

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oxygraph.config import settings
from oxygraph.server.dependencies import route_path
from oxygraph.server.errors import problem

_OPENS_JSON = re.compile(rb"\s*+[\[{]")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # +1 and -1, as signed bytes
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


def check_nesting(json: bytes) -> None:
    """Refuses JSON that is nested deeper than `server.max_nesting`."""
    limit = settings.server.max_nesting
    if json.count(b"[") + json.count(b"{") <= limit:
        return
    if (encoding := detect_encoding(json)) != "utf-8":  # FastAPI also reads UTF-16 and UTF-32
        json = json.decode(encoding, "replace").encode()
    if not _OPENS_JSON.match(json):
        return
    steps = array("b", _STRING.sub(b"", json).translate(_STEPS, _NOT_BRACKETS))
    if limit + 1 in accumulate(steps):
        raise HTTPException(
            422, f"The JSON is nested more than {limit} deep, Config's server.max_nesting."
        )


class BodyLimits:
    """ASGI middleware that enforces the limits on a request's body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            body = await _read_body(scope, receive)
            check_nesting(body)
        except HTTPException as refusal:
            reply = problem(refusal.status_code, refusal.detail, scope=scope)
            return await reply(scope, receive, send)
        except ClientDisconnect:
            return None
        receive = replaying(body, receive)
        del body  # a stream stays open long after its request is parsed
        return await self._app(scope, receive, send)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Returns a `receive` that first gives a body which has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    headers = Headers(scope=scope)
    is_upload = route_path(scope) in ("/upload", "/v1/files")
    setting = "max_upload_bytes" if is_upload else "max_body_bytes"
    limit = getattr(settings.server, setting)
    too_large = HTTPException(413, f"The body is over {limit} bytes, Config's server.{setting}.")
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    body = bytearray()
    async for chunk in Request(scope, receive).stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)
