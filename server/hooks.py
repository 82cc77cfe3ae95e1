"""Passes a request's payload through `func_filter` and `func_interceptor`, and checks its files."""

from typing import Any

from starlette.requests import HTTPConnection

from oxygraph.errors import ConfigError, InvalidRequest
from oxygraph.nodes.functions import call_hook
from oxygraph.runtime.attachments import find_uploads, naming
from oxygraph.server.dependencies import OWNER, with_headers
from oxygraph.server.options import ServerOptions
from oxygraph.storage.uploads import Uploads


class Intercepted(Exception):
    """Ends the request with the reply that `func_interceptor` gave."""

    def __init__(self, reply: Any) -> None:
        self.reply = reply


async def screen(request: HTTPConnection, payload: dict[str, Any]) -> dict[str, Any]:
    """The payload to act on, with the request's headers in its `shared_data`."""
    options: ServerOptions = request.app.state.options
    payload = payload | {"shared_data": with_headers(_shared_data(payload), request)}
    if options.func_filter:
        headers = {"_headers": payload["shared_data"]["_headers"]}
        filtered = await call_hook(options.func_filter, payload)
        payload = payload if filtered is None else filtered
        if not isinstance(payload, dict):
            raise ConfigError(f"func_filter returned a {type(payload).__name__}, not the payload.")
        payload["shared_data"] = headers | _shared_data(payload)
    if options.func_interceptor:
        reply = await call_hook(options.func_interceptor, payload)
        if reply is not None:
            raise Intercepted(reply)
    if "attachments" in payload:  # last, so that no hook can pass a path on by mistake
        uploads = Uploads(request.app.state.mas.manager.storage.database, request.scope[OWNER])
        payload = naming(await find_uploads(uploads, payload["attachments"]), payload)
    return payload


def _shared_data(payload: dict[str, Any]) -> dict[str, Any]:
    shared_data = payload.get("shared_data")
    if not isinstance(shared_data, dict | None):
        raise InvalidRequest("Bad payload. shared_data: it must be an object.")
    return shared_data or {}
