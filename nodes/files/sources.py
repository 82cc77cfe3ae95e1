"""Reads the file at a path or a URL, within the limit for an upload."""

from collections.abc import Collection
from pathlib import Path

from oxygraph.errors import CallFailed, InvalidRequest
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.network.reach import Reach
from oxygraph.nodes.tools.fetch import host_of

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
    """Fetches a file from one of `hosts`, as `Reach.of` reads them, or raises `InvalidRequest`.

    Errors name the host alone, since the rest of a URL may hold a key.
    """
    import aiohttp

    from oxygraph.nodes.network.sessions import open_session

    what, data = f"the file at {host_of(url)}", bytearray()
    timeout = aiohttp.ClientTimeout(_DOWNLOAD_SECONDS)
    try:
        async with (
            open_session(Reach.of(hosts), timeout=timeout, raise_for_status=True) as client,
            client.get(url) as response,
        ):
            async for chunk in response.content.iter_any():
                data += chunk
                check_size(what, len(data))
    except CallFailed as refusal:
        raise InvalidRequest(f"attachments: {refusal}") from None
    except aiohttp.ClientResponseError as error:
        raise InvalidRequest(f"attachments: {what} gives HTTP {error.status}.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = type(error).__name__
        raise InvalidRequest(f"attachments: {what} cannot be fetched: {cause}.") from None
    return bytes(data)
