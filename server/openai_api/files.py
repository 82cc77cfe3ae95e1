"""The files that an OpenAI client sends, and a turn's delivered files as it fetches them."""

import binascii
import time
from base64 import b64decode
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form, HTTPException, Query, Request, Response, UploadFile

from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.llms.media import MAX_FILES
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.attachments import NAME, PREFIX, files_in
from oxygraph.server.chat_api import uploads
from oxygraph.server.dependencies import Manager, Owner, Reach, manager_of, owner_of
from oxygraph.server.openai_api.schemas import DO_NOT_RETRY, CompletionMessage, File
from oxygraph.server.responses import JsonReply
from oxygraph.storage.documents import Documents
from oxygraph.storage.uploads import Upload, Uploads
from oxygraph.support.digests import digest

router = APIRouter()


@router.post("/files")
async def create_file(
    file: UploadFile, manager: Manager, owner: Owner, purpose: Annotated[str, Form()] = "user_data"
) -> Response:
    """Stores a file. Its `id` is for the `file_id` of a message's part."""
    if purpose not in ("user_data", "assistants", "vision"):
        raise InvalidRequest("purpose: a file here can only be attached. Send 'user_data'.")
    stored = await uploads.store(manager, owner, uploads.name_of(file), await file.read())
    await _purposes(manager, owner).put(stored.id, [time.time(), purpose])
    return JsonReply(await _file_object(manager, owner, stored, purpose))


@router.get("/files")
async def list_files(
    manager: Manager,
    owner: Owner,
    after: str | None = None,
    limit: Annotated[int, Query(ge=1, le=10_000)] = 10_000,
    order: Literal["asc", "desc"] = "desc",
    purpose: str | None = None,
) -> Response:
    """Lists the files that the caller has sent to this route, by default the newest first."""
    own, purposes = Uploads(manager.storage.database, owner), _purposes(manager, owner)
    known = await purposes.items()
    ids = sorted(known, key=lambda id: (known[id][0], id), reverse=order == "desc")
    if after is not None:
        if not (last := NAME.fullmatch(after)) or last["id"] not in known:
            raise InvalidRequest("after: the list has no such file. List again, without it.")
        ids = ids[ids.index(last["id"]) + 1 :]
    files: list[dict[str, object]] = []
    for id in ids:
        if len(files) > limit:
            break
        if purpose not in (None, known[id][1]):
            continue
        if file := await own.find(f"{PREFIX}{id}/_"):
            files.append(await _file_object(manager, owner, file, known[id][1]))
        else:
            await purposes.delete(id)
    return JsonReply({"object": "list", "data": files[:limit], "has_more": len(files) > limit})


@router.get(
    "/files/{file_id:path}/content",
    response_class=Response,
    responses={200: {"content": {"*/*": {}}}},
)
async def file_content(file_id: str, manager: Manager, owner: Owner, reach: Reach) -> Response:
    """Downloads an uploaded or a delivered file. A delivered file's `name` is its id."""
    return await uploads.download(file_id, manager, owner, reach)


@router.get("/files/{file_id:path}")
async def get_file(file_id: str, manager: Manager, owner: Owner) -> Response:
    """Describes one of the caller's uploaded or delivered files."""
    stored = await _found(Uploads(manager.storage.database, owner), file_id)
    _, purpose = await _purposes(manager, owner).get(stored.id) or (0, "user_data")
    return JsonReply(await _file_object(manager, owner, stored, purpose))


@router.delete("/files/{file_id:path}")
async def delete_file(file_id: str, manager: Manager, owner: Owner) -> Response:
    """Deletes one of the caller's files. A later turn's model is told that it is gone."""
    own = Uploads(manager.storage.database, owner)
    stored = await _found(own, file_id)
    # A workspace has no copy of its own, and no command could run in one that lacks a content.
    if has_workspace(manager.registry.by_name.values()) and await own.conversations_of(stored):
        raise HTTPException(
            409,
            "The file is in a conversation's workspace, and goes with the last one that has it. "
            "Delete those conversations, or all of their responses.",
            DO_NOT_RETRY,
        )
    await own.delete(stored)
    return JsonReply({"id": stored.name, "object": "file", "deleted": True})


async def _found(own: Uploads, file_id: str) -> Upload:
    if not (stored := await own.find(file_id)):
        raise NotFound(f"There is no upload {file_id[:200]!r}.")
    return stored


def _purposes(manager: RunManager, owner: str | None) -> Documents:
    """The time and the purpose of each file to list. A user's other files may not be for them.

    An entry outlasts its file until a list passes it, since the next page may begin after it.
    """
    return Documents(manager.storage.database, "file_purpose", owner or "")


async def _file_object(
    manager: RunManager, owner: str | None, file: Upload, purpose: str
) -> dict[str, object]:
    created = await Uploads(manager.storage.database, owner).stored_at(file)
    about = {"id": file.name, "object": "file", "filename": file.label, "bytes": file.size}
    state = {"status": "processed", "status_details": uploads.warning_of(manager, file) or None}
    return about | state | {"purpose": purpose, "created_at": int(created)}


async def attachments_of(request: Request, message: CompletionMessage) -> list[str]:
    """Returns the names of a message's files, and stores those whose content it has."""
    if len(files := message.files) > MAX_FILES:
        raise InvalidRequest(f"A message can have at most {MAX_FILES} files.")
    return [await _stored(request, file) for file in files]


async def _stored(request: Request, file: File) -> str:
    manager, owner = manager_of(request), owner_of(request)
    own = Uploads(manager.storage.database, owner)
    if file.file_data is None:
        if upload := await own.find(file.file_id or ""):
            return upload.name
        raise InvalidRequest(
            f"file_id: {repr(file.file_id)[:200]} is not a file of yours. Send the file to "
            "POST /v1/files and give its id, or send its file_data."
        )
    file_name = file.filename or "file"
    check_size(repr(file_name[:200]), len(data := _decoded(file.file_data)))
    # A client sends its history again, and the file must keep its name and be stored once.
    id = digest(owner or "", file_name, data)[:16]
    upload = await own.find(f"{PREFIX}{id}/_")
    return (upload or await uploads.store(manager, owner, file_name, data, id)).name


def _decoded(file_data: str) -> bytes:
    encoded = file_data.rpartition(";base64,")[2] if file_data.startswith("data:") else file_data
    try:
        return b64decode("".join(encoded.split()), validate=True)
    except (binascii.Error, ValueError):
        raise InvalidRequest(
            "file_data: it is not base64. Send data:TYPE;base64,CONTENT, or only the content."
        ) from None


def citations(request: Request, response: OxyResponse) -> dict[str, object]:
    """The field that links a completion's message to the turn's files, if it has any."""
    base = str(request.url.replace(query="")).removesuffix("/chat/completions")
    files = files_in(response.extra)
    urls = [f"{base}/files/{quote(file['name'], safe='')}/content" for file in files]
    links = [
        {"url": url, "title": file["file_name"], "start_index": 0, "end_index": 0}
        for file, url in zip(files, urls, strict=True)
    ]
    annotations = [{"type": "url_citation", "url_citation": link} for link in links]
    return {"annotations": annotations} if files else {}
