"""Reads the file at a path or a URL, within the limit for an upload."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.tools.fetch import host_of, stay_within

_DOWNLOAD_SECONDS = 60


def is_url(source: str) -> bool:
    """Returns whether a source is an HTTP URL, and not a path."""
    return source.lower().startswith(("http://", "https://"))


def read_file(source: str) -> bytes:
    """Reads a local file for an attachment, or raises `InvalidRequest`."""
    try:
        path = Path(source).expanduser()
        if not path.is_file():  # opening a pipe would wait for good
            raise InvalidRequest(f"attachments: there is no file {source[:200]!r}.")
        check_size(repr(source), path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InvalidRequest(f"attachments: {source[:200]!r}: {error.strerror}.") from None


async def download(url: str, hosts: Collection[str] | None = None) -> bytes:
    """Errors name the host alone, since the rest of a URL may hold a key."""
    import aiohttp

    what, data = f"the file at {host_of(url)}", bytearray()
    timeout = aiohttp.ClientTimeout(_DOWNLOAD_SECONDS)
    guards = () if hosts is None else (partial(stay_within, hosts),)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, trust_env=True, raise_for_status=True) as client,
            client.get(url, middlewares=guards) as response,
        ):
            async for chunk in response.content.iter_any():
                data += chunk
                check_size(what, len(data))
    except aiohttp.ClientResponseError as error:
        raise InvalidRequest(f"attachments: {what} gives HTTP {error.status}.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = type(error).__name__
        raise InvalidRequest(f"attachments: {what} cannot be fetched: {cause}.") from None
    return bytes(data)
