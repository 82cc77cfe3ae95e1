"""Takes in a turn's `attachments`, before its run is stored."""

import asyncio
import os
from typing import Any
from urllib.parse import unquote, urlsplit

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.files.sources import download, is_url, read_file
from oxygraph.nodes.llms.media import MAX_FILES
from oxygraph.nodes.network.reach import is_confined, public_and_listed
from oxygraph.schemas.attachments import PREFIX, with_attachments
from oxygraph.storage.uploads import Upload, Uploads


async def find_uploads(uploads: Uploads, attachments: object) -> list[Upload]:
    """Looks up a remote caller's attachments, which can only be that caller's own uploads."""
    return [await _uploaded(uploads, item) for item in _listed(attachments)]


async def store_files(uploads: Uploads, attachments: object) -> list[Upload]:
    """Stores a Python caller's attachments.

    Paths and URLs are read now, because another machine may execute the run. Within a served turn,
    a URL must be public or listed, since a model or a user may have written it.
    """
    found = []
    for item in _listed(attachments):
        if not isinstance(item, str | os.PathLike):
            raise InvalidRequest(f"attachments: give paths or URLs, not {type(item).__name__}.")
        source = os.fsdecode(item)
        if source.startswith(PREFIX):
            found.append(await _uploaded(uploads, source))
        elif is_url(source):
            data = await download(source, public_and_listed() if is_confined() else None)
            found.append(await uploads.add(unquote(urlsplit(source).path), data))
        else:
            found.append(await uploads.add(source, await asyncio.to_thread(read_file, source)))
    return found


def naming(files: list[Upload], arguments: dict[str, Any]) -> dict[str, Any]:
    """Returns the arguments with the files' names as `attachments`, and at the end of the query."""
    if not files:
        return arguments
    named: dict[str, Any] = {"attachments": [file.name for file in files]}
    if isinstance(arguments.get("query"), str | list):
        named["query"] = with_attachments(arguments["query"], named["attachments"])
    return arguments | named


def _listed(attachments: object) -> list[object]:
    if not isinstance(attachments, list | tuple | None):
        raise InvalidRequest("attachments: it must be a list.")
    if len(attachments or ()) > MAX_FILES:
        raise InvalidRequest(f"attachments: a turn can have at most {MAX_FILES}.")
    return list(attachments or ())


async def _uploaded(uploads: Uploads, name: object) -> Upload:
    if isinstance(name, str) and (upload := await uploads.find(name)):
        return upload
    raise InvalidRequest(
        f"attachments: {repr(name)[:200]} is not an upload of yours. "
        "Send the file to POST /upload, and give the file_name of its reply."
    )
