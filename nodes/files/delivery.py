"""Hands files to the turn's user."""

from oxygraph.nodes.attachments import check_size, uploads_of
from oxygraph.schemas import OxyRequest
from oxygraph.support.digests import digest

FILES = "files"


async def deliver(oxy_request: OxyRequest, file_name: str, data: bytes) -> str:
    """Hands a file to the turn's user, and returns its name, such as `upload:…/chart.png`.

    The turn's `extra["files"]` lists the file if this call succeeds. It raises `InvalidRequest`
    if the file is larger than an upload may be.
    """
    check_size(file_name, len(data))
    uploads = await uploads_of(oxy_request)
    upload = await uploads.add(file_name, data, digest(oxy_request.group_id, file_name, data)[:16])
    uploads.keep_with(upload, oxy_request.group_id)
    file = {"name": upload.name, "file_name": upload.label}
    file |= {"mime_type": upload.mime_type}
    remarks = oxy_request.frame.recorder.remarks
    earlier = remarks.get(FILES)
    remarks[FILES] = [*(earlier if isinstance(earlier, list) else ()), {**file, "size": len(data)}]
    return upload.name
