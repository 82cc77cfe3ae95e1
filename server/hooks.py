"""Passes a request's payload through `func_filter` and `func_interceptor`, and checks its files."""

import logging
from collections.abc import Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from oxygraph.errors import ConfigError, InvalidRequest, OxyGraphError
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.oxy import Hook
from oxygraph.runtime.runs.attachments import find_uploads, naming
from oxygraph.schemas.messages import joined_text
from oxygraph.schemas.request import output_text
from oxygraph.server.dependencies import OWNER
from oxygraph.server.options import ServerOptions
from oxygraph.storage.uploads import Uploads

logger = logging.getLogger("oxygraph")


class Intercepted(HTTPException):
    """Ends the request with the reply that `func_interceptor` gave. `detail` is its text."""

    def __init__(self, reply: object) -> None:
        if isinstance(reply, Response):
            text = bytes(getattr(reply, "body", b"")).decode(errors="replace")
        else:
            text = output_text(reply)
        super().__init__(403, text or "Refused by func_interceptor.")
        self.reply = reply


async def screen(request: HTTPConnection, payload: dict[str, Any]) -> dict[str, Any]:
    """Runs the hooks, and returns the payload to act on, with the headers in `shared_data`."""
    options: ServerOptions = request.app.state.options
    headers = {"_headers": dict(request.headers)}  # `Access` has taken our own API key out
    payload = payload | {"shared_data": _shared_data(payload) | headers}
    if "query" in payload:
        payload["query"] = joined_text(payload["query"])
    if options.func_filter:
        filtered = await _ask("func_filter", options.func_filter, payload)
        payload = payload if filtered is None else filtered
        if not isinstance(payload, dict):
            raise ConfigError(f"func_filter returned a {type(payload).__name__}, not the payload.")
        payload["shared_data"] = headers | _shared_data(payload)
    if options.func_interceptor:
        reply = await _ask("func_interceptor", options.func_interceptor, payload)
        if reply is not None:
            raise Intercepted(reply)
    if "attachments" in payload:  # last, so that no hook can pass a path on by mistake
        uploads = Uploads(request.app.state.mas.manager.storage.database, request.scope[OWNER])
        payload = naming(await find_uploads(uploads, payload["attachments"]), payload)
    return payload


async def screen_for_sdk(request: HTTPConnection, payload: dict[str, Any]) -> dict[str, object]:
    """Runs `screen`, but turns the interceptor's plain reply into a 403.

    An SDK would take a 200 for the answer.
    """
    try:
        return await screen(request, payload)
    except Intercepted as refusal:
        if isinstance(refusal.reply, Response):
            raise
        raise HTTPException(403, refusal.detail) from None


async def _ask(name: str, hook: Hook, payload: Mapping[str, object]) -> Any:
    """Calls a hook, and hides the message of an unexpected exception.

    That message may hold a secret, and the MCP and A2A SDKs would send it to the caller.
    """
    try:
        return await call_hook(hook, payload)
    except (HTTPException, OxyGraphError):
        raise
    except Exception:
        logger.exception("%s raised an exception", name)
        raise OxyGraphError(f"{name} failed. The server's log has the cause.") from None


def _shared_data(payload: Mapping[str, object]) -> dict[str, Any]:
    shared_data = payload.get("shared_data")
    if not isinstance(shared_data, dict | None):
        raise InvalidRequest("Bad payload. shared_data: it must be an object.")
    return shared_data or {}
