"""Files for a chat payload's `attachments`, and those that a turn delivers."""

from urllib.parse import quote

from fastapi import APIRouter, Response, UploadFile

from oxygraph.config import settings
from oxygraph.documents.file_types import image_type
from oxygraph.errors import NotFound
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import WebResponse
from oxygraph.server.dependencies import Manager, Owner, Reach
from oxygraph.server.responses import envelope
from oxygraph.server.security.permissions import may_inspect
from oxygraph.storage.uploads import Upload, Uploads, read_upload, threads_using

router = APIRouter(tags=["Attachments"])

_BYTES = "application/octet-stream"
_NEVER_A_PAGE = {
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cache-Control": "private",  # a shared cache cannot tell one key's holder from another's
}


@router.post("/upload", response_model=WebResponse)
async def upload(file: UploadFile, manager: Manager, owner: Owner) -> Response:
    """Stores a file. `data.file_name` is what to put in a chat's `attachments`.

    `data.warning` is there if its text cannot be read, or only in part, as `data.is_partial` says.
    """
    stored = await store(manager, owner, name_of(file), await file.read())
    warning = warning_of(manager, stored)
    shortfall = {"warning": warning, "is_partial": bool(stored.text)} if warning else {}
    return envelope({"file_name": stored.name} | shortfall)


def name_of(file: UploadFile) -> str:
    """Returns what its sender called a file."""
    return (file.filename or "").replace("%22", '"')  # as browsers and curl send a quote


async def store(
    manager: RunManager, owner: str | None, name: str, data: bytes, id: str | None = None
) -> Upload:
    """Stores a caller's file, within the quota if that is a user."""
    quota = settings.quota.upload_bytes if manager.audience.is_user(owner) else None
    return await Uploads(manager.storage.database, owner).add(name, data, id, quota)


def warning_of(manager: RunManager, stored: Upload) -> str:
    """Says what the agents will lack of a file, if anything."""
    shortfall = stored.shortfall()
    if shortfall and has_workspace(manager.services.registry.by_name.values()):
        return stored.problem if stored.text else ""  # tools and code can read all of it
    return shortfall


@router.get("/upload", response_class=Response, responses={200: {"content": {"*/*": {}}}})
async def download(file_name: str, manager: Manager, owner: Owner, reach: Reach) -> Response:
    """Gives an upload or a delivered file, always as a download: it must not run as our page.

    A user gets only their own files, an editor also those of evals, and an operator anyone's.
    """
    database = manager.storage.database
    found = await read_upload(database, owner, file_name, is_anyones=reach is None)
    for id in () if found else await threads_using(database, file_name):
        if may_inspect(manager, owner, id) and (thread := await manager.storage.threads.get(id)):
            found = found or await read_upload(database, thread.owner, file_name)
    if found is None:
        raise NotFound(f"There is no upload {file_name[:200]!r}.")
    file, data = found
    return as_download(data, file.described()["file_name"])


def as_download(data: bytes, file_name: str) -> Response:
    """Returns a file that no browser runs as a page. Only a raster image keeps its media type."""
    label = quote(file_name, safe="")
    headers = _NEVER_A_PAGE | {"Content-Disposition": f"attachment; filename*=UTF-8''{label}"}
    return Response(data, media_type=image_type(data) or _BYTES, headers=headers)
