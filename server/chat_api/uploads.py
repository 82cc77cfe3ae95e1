"""Files for a chat payload's `attachments`."""

from urllib.parse import quote

from fastapi import APIRouter, Response, UploadFile

from oxygraph.config import settings
from oxygraph.errors import NotFound
from oxygraph.schemas import WebResponse
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import envelope
from oxygraph.storage.uploads import Uploads

router = APIRouter(tags=["Attachments"])

_BYTES = "application/octet-stream"


@router.post("/upload", response_model=WebResponse)
async def upload(file: UploadFile, manager: Manager, owner: Owner) -> Response:
    """Stores a file. `data.file_name` is what to put in a chat's `attachments`.

    `data.warning` is there if its text cannot be read, or only in part.
    """
    uploads = Uploads(manager.storage.database, owner)
    name = (file.filename or "").replace("%22", '"')  # as browsers and curl send a quote
    is_user = manager.audience.is_user(owner)
    quota = settings.quota.upload_bytes if is_user else None
    stored = await uploads.add(name, await file.read(), quota=quota)
    warning = {"warning": stored.shortfall()} if stored.shortfall() else {}
    return envelope({"file_name": stored.name} | warning)


@router.get("/upload", response_class=Response, responses={200: {"content": {"*/*": {}}}})
async def download(file_name: str, manager: Manager, owner: Owner) -> Response:
    """Gives an upload back, always as a download: a browser must not run it as our page."""
    uploads = Uploads(manager.storage.database, owner)
    found = await uploads.find(file_name)
    data = await uploads.read(found) if found else None
    if found is None or data is None:
        raise NotFound(f"There is no upload {file_name[:200]!r}.")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(found.label)}"}
    headers["X-Content-Type-Options"] = "nosniff"
    return Response(data, media_type=found.mime_type if found.is_image else _BYTES, headers=headers)
