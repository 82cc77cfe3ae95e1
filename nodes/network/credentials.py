"""The headers that one client sends for one call."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from oxygraph.errors import ConfigError, InvalidRequest, describe
from oxygraph.nodes.calls.headers import NOT_FORWARDED, HeadersLost
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas import OxyRequest

_HEADER = re.compile(r"[\w!#$%&'*+.^`|~-]+:[^\x00-\x08\x0a-\x1f\x7f]*", re.ASCII)


async def own_headers(
    client: str, headers: Mapping[str, str] | Callable[[Any], object], request: OxyRequest | None
) -> dict[str, str]:
    """Returns what a client's `headers` field gives for a call, or with no request at start-up."""
    if not callable(headers):
        return merged(client, headers)
    given = await credentials_from(client, "headers", headers, request)
    if not isinstance(given, Mapping | None):
        raise ConfigError(f"The headers function of {client!r} must return a dict.")
    return merged(client, given or {})


async def credentials_from(
    client: str, field: str, function: Callable[[Any], object], request: OxyRequest | None
) -> object:
    """Returns what the function in a client's field gives, for a call or at start-up."""
    if request:
        return await _ask(client, function, request)
    try:
        return await call_hook(function, None)
    except Exception as error:
        raise ConfigError(
            f"The {field} function of {client!r} failed at start-up, where its request is None: "
            f"{describe(error)}. Have it return None there, or the program's own credentials."
        ) from error


async def _ask(client: str, function: Callable[[Any], object], request: OxyRequest) -> object:
    held = request.frame.headers
    held.looked_for.clear()
    try:
        return await call_hook(function, request)
    finally:  # whatever the function has made of their absence, it is not the user's credential
        for key in sorted(held.looked_for):
            _refuse_if_any(client, held.lost(key))


def passed_on(
    client: str,
    request: OxyRequest,
    key: str,
    own: Collection[str],
    only: Collection[str] | None = None,
) -> dict[str, Any]:
    """Returns the headers under a key of `shared_data`, to replace the client's `own`.

    Raises `HeadersLost` if the call had some that it has no longer.
    """
    held = request.frame.headers
    _refuse_if_any(client, held.lost(key, own) if only is None else held.lost(key, only) & {*only})
    given = held.values.get(key) or {}
    if not isinstance(given, Mapping):
        raise InvalidRequest(f"shared_data[{key!r}] must be an object of header names and values.")
    headers = {str(name).lower(): value for name, value in given.items()}
    if only is not None:
        return {name: headers[name] for name in only if name in headers}
    this_hop = {name.strip() for name in str(headers.get("connection", "")).lower().split(",")}
    return {
        name: value
        for name, value in headers.items()
        if name not in this_hop and not NOT_FORWARDED.fullmatch(name)
    }


def merged(client: str, *layers: Mapping[Any, object]) -> dict[str, str]:
    """Returns checked headers with lower-case names. A later layer wins, and None removes."""
    latest = {str(name).lower(): value for layer in layers for name, value in layer.items()}
    headers = {name: str(value).strip() for name, value in latest.items() if value is not None}
    for name, value in headers.items():
        if ":" in name or not _HEADER.fullmatch(f"{name}:{value}"):
            raise InvalidRequest(
                f"The header {name!r} of {client!r} has a control character, or a malformed name."
            )
    return headers


def _refuse_if_any(client: str, lost: set[str]) -> None:
    if lost:
        raise HeadersLost(
            f"{client!r} sent nothing, since this call has lost its user's headers "
            f"({', '.join(sorted(lost)[:10])}). They are not stored, so they do not outlast a "
            "pause or reach another process. Ask again in a new turn. The program can avoid this "
            "with a `headers` function that looks the credential up by request.user."
        ) from None
