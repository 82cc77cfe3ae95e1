"""Attached files, as the calls of a run use them. A run reaches only its owner's."""

import asyncio
import base64
import mimetypes
import re
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from oxygraph.config import settings
from oxygraph.documents.file_types import image_type
from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.nodes.context import CallContext
from oxygraph.schemas import OxyOutput, OxyRequest
from oxygraph.schemas.attachments import NAME, PREFIX, with_attachments
from oxygraph.schemas.request import output_text
from oxygraph.storage.uploads import Upload, Uploads
from oxygraph.support.digests import digest
from oxygraph.support.folders import make_private_folder

# In JSON text, the part of a copy's path that depends on the machine.
COPIES_FOLDER = re.compile(r'(?<=")[^"]*[/\\]attachments(?=[/\\]+[0-9a-f]{32})')

lent_copies = ContextVar[frozenset[str]]("lent_copies", default=frozenset())
"""The paths of the attachments that the running tool was given."""


async def read_attachment(oxy_request: OxyRequest, name: str) -> bytes:
    """Returns the content of an attachment, given its name in `attachments` or in a query."""
    uploads = await uploads_of(oxy_request)
    upload = await uploads.find(name)
    data = await uploads.read(upload) if upload else None
    if upload is None or data is None:
        raise NotFound(f"There is no attachment {name[:200]!r}.")
    uploads.keep_with(upload, oxy_request.group_id)
    return data


async def save_attachment(oxy_request: OxyRequest, file_name: str, data: bytes) -> str:
    """Stores a file with the conversation, and returns the name to put in `attachments`.

    The user gets the file if this call's output has its name. A tool's file needs no such mention,
    unless the tool passes it to a callee.
    """
    upload = await store_file(oxy_request, file_name, data)
    if isinstance(frame := oxy_request.frame, CallContext):  # a guard may run apart from any call
        frame.note_file(file_name, upload.name, is_for_user=False)
    return upload.name


async def store_file(
    request: OxyRequest, file_name: str, data: bytes, *, within_quota: bool = False
) -> Upload:
    """Stores a file with the conversation. `within_quota` binds only a user's turn."""
    check_file(file_name, data)
    uploads, data = await uploads_of(request), bytes(data)
    # The same name in every attempt, or a resumed run could not replay the calls that had it.
    id = digest(request.group_id, file_name, data)[:16]
    is_bound = within_quota and request.frame.run.trust.is_user
    quota = settings.quota.upload_bytes if is_bound else None
    upload = await uploads.find(f"{PREFIX}{id}/_") or await uploads.add(file_name, data, id, quota)
    uploads.keep_with(upload, request.group_id)
    return upload


def check_file(file_name: str, data: bytes) -> None:
    """Raises `InvalidRequest` unless these are a file name and bytes that may be stored."""
    if not (isinstance(file_name, str) and isinstance(data, bytes | bytearray)):
        kinds = f"{type(file_name).__name__} and {type(data).__name__}"
        raise InvalidRequest(f"A file is a name and bytes, not {kinds}. For text, use .encode().")
    check_size(file_name, len(data))


def check_size(what: str, size: int) -> None:
    """Raises `InvalidRequest` if a file is larger than an upload may be."""
    if size > (limit := settings.server.max_upload_bytes):
        raise InvalidRequest(
            f"attachments: {what} is over {limit} bytes, Config's server.max_upload_bytes."
        )


async def uploads_of(request: OxyRequest) -> Uploads:
    """Returns the stored files of the user whose run this request belongs to."""
    storage = request.mas.storage
    run = await storage.runs.latest(request.current_trace_id)
    if run is None:
        raise NotFound(f"The trace {request.current_trace_id!r} has been deleted.")
    return Uploads(storage.database, run.owner or request.user)


async def with_stored_images(request: OxyRequest, output: OxyOutput) -> OxyOutput:
    """The output with its images named in its text, so that the model is shown them."""
    names = []
    for item in output.attachments:
        data = _decoded(item)
        if (kind := image_type(data)) and len(data) <= settings.server.max_upload_bytes:
            file_name = f"image{mimetypes.guess_extension(kind) or ''}"
            names.append((await store_file(request, file_name, data)).name)
    if not names:
        return output
    result = with_attachments(output_text(output), names)
    return OxyOutput(result=result, attachments=output.attachments)


def _decoded(item: Any) -> bytes:
    try:
        return base64.b64decode(item["base64"])
    except (TypeError, KeyError, ValueError):  # a tool may attach anything
        return b""


def names_in(arguments: Mapping[str, object]) -> list[str]:
    """The arguments, and the items of list arguments, that are an attachment's name."""
    return [
        item
        for value in arguments.values()
        for item in (value if isinstance(value, list) else (value,))
        if isinstance(item, str) and NAME.fullmatch(item)
    ]


@asynccontextmanager
async def as_paths(
    request: OxyRequest, arguments: Mapping[str, object]
) -> AsyncIterator[dict[str, object]]:
    """A tool's arguments, with each attachment as the path of a copy that lasts for the block."""
    # The node's place is the same in every attempt, so an approval's paths stay right.
    place = digest(request.node_id, request.frame.graph.position)
    folder = Path(settings.cache.save_dir, "attachments", place).absolute()
    uploads = await uploads_of(request)
    paths: dict[str, str] = {}

    def swap(value: object) -> object:
        return paths.get(value, value) if isinstance(value, str) else value

    lent_before = lent_copies.get()
    try:
        for name in set(names_in(arguments)):
            if upload := await uploads.find(name):
                path = folder / upload.id / upload.file_name
                await asyncio.to_thread(_write, path, await read_attachment(request, name))
                paths[name] = str(path)
        lent_copies.set(frozenset(paths.values()))
        yield {k: [*map(swap, v)] if isinstance(v, list) else swap(v) for k, v in arguments.items()}
    finally:
        lent_copies.set(lent_before)
        shutil.rmtree(folder, ignore_errors=True)


def _write(path: Path, data: bytes) -> None:
    make_private_folder(path.parent)
    path.write_bytes(data)
