"""Takes in a turn's `attachments`, before its run is stored."""

import asyncio
import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.llms.media import MAX_FILES
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.schemas.attachments import PREFIX, with_attachments
from oxygraph.storage.uploads import Upload, Uploads

_DOWNLOAD_SECONDS = 60


async def find_uploads(uploads: Uploads, attachments: Any) -> list[Upload]:
    """For a remote caller, who can name nothing but uploads of their own."""
    return [await _uploaded(uploads, item) for item in _listed(attachments)]


async def store_files(uploads: Uploads, attachments: Any) -> list[Upload]:
    """For a Python caller. Paths and URLs are read now, since another machine may do the run."""
    found = []
    for item in _listed(attachments):
        if not isinstance(item, str | os.PathLike):
            raise InvalidRequest(f"attachments: give paths or URLs, not {type(item).__name__}.")
        source = os.fsdecode(item)
        if source.startswith(PREFIX):
            found.append(await _uploaded(uploads, source))
        elif source.lower().startswith(("http://", "https://")):
            data = await _download(source)
            found.append(await uploads.add(unquote(urlsplit(source).path), data))
        else:
            found.append(await uploads.add(source, await asyncio.to_thread(_read, source)))
    return found


def naming(files: list[Upload], arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments with the files' names as `attachments`, and at the end of the query."""
    if not files:
        return arguments
    named: dict[str, Any] = {"attachments": [file.name for file in files]}
    if isinstance(arguments.get("query"), str | list):
        named["query"] = with_attachments(arguments["query"], named["attachments"])
    return arguments | named


def _listed(attachments: Any) -> list[Any]:
    if not isinstance(attachments, list | tuple | None):
        raise InvalidRequest("attachments: it must be a list.")
    if len(attachments or ()) > MAX_FILES:
        raise InvalidRequest(f"attachments: a turn can have at most {MAX_FILES}.")
    return list(attachments or ())


async def _uploaded(uploads: Uploads, name: Any) -> Upload:
    if isinstance(name, str) and (upload := await uploads.find(name)):
        return upload
    raise InvalidRequest(
        f"attachments: {repr(name)[:200]} is not an upload of yours. "
        "Send the file to POST /upload, and give the file_name of its reply."
    )


def _read(source: str) -> bytes:
    try:
        path = Path(source).expanduser()
        if not path.is_file():  # opening a pipe would wait for good
            raise InvalidRequest(f"attachments: there is no file {source[:200]!r}.")
        check_size(repr(source), path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InvalidRequest(f"attachments: {source[:200]!r}: {error.strerror}.") from None


async def _download(url: str) -> bytes:
    """Errors name the host alone, since the rest of a URL may hold a key."""
    import aiohttp

    what, data = f"the file at {host_of(url)}", bytearray()
    timeout = aiohttp.ClientTimeout(_DOWNLOAD_SECONDS)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, trust_env=True, raise_for_status=True) as client,
            client.get(url) as response,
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
