"""The files that an OpenAI client sends, and a turn's delivered files as it fetches them."""

import binascii
import time
from base64 import b64decode
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response, UploadFile

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.llms.media import MAX_FILES
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.attachments import PREFIX, files_in
from oxygraph.server.chat_api import uploads
from oxygraph.server.dependencies import Manager, Owner, Reach, manager_of, owner_of
from oxygraph.server.openai_api.schemas import CompletionMessage, File
from oxygraph.server.responses import JsonReply
from oxygraph.storage.uploads import Uploads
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
    about = {"id": stored.name, "object": "file", "filename": stored.label, "bytes": stored.size}
    state = {"status": "processed", "status_details": uploads.warning_of(manager, stored) or None}
    return JsonReply(about | state | {"purpose": purpose, "created_at": int(time.time())})


@router.get(
    "/files/{file_id:path}/content",
    response_class=Response,
    responses={200: {"content": {"*/*": {}}}},
)
async def file_content(file_id: str, manager: Manager, owner: Owner, reach: Reach) -> Response:
    """Downloads an uploaded or a delivered file. A delivered file's `name` is its id."""
    return await uploads.download(file_id, manager, owner, reach)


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


def file_fields(request: Request, response: OxyResponse) -> dict[str, object]:
    """The fields that add a turn's files to a completion's message, whose text stays as it is."""
    base = str(request.url.replace(query="")).removesuffix("/chat/completions")
    files = files_in(response.extra)
    urls = [f"{base}/files/{quote(file['name'], safe='')}/content" for file in files]
    links = [
        {"url": url, "title": file["file_name"], "start_index": 0, "end_index": 0}
        for file, url in zip(files, urls, strict=True)
    ]
    annotations = [{"type": "url_citation", "url_citation": link} for link in links]
    fields: dict[str, object] = {"files": files, "annotations": annotations} if files else {}
    shortfalls = ("undelivered_files", "unread_files")
    return fields | {key: response.extra[key] for key in shortfalls if response.extra.get(key)}
