"""A turn's delivered files, as an OpenAI client is told of them and fetches them."""

from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from oxygraph.schemas import OxyResponse
from oxygraph.schemas.attachments import files_in
from oxygraph.server.chat_api import uploads
from oxygraph.server.dependencies import Manager, Owner, Reach

router = APIRouter()


@router.get(
    "/files/{file_id:path}/content",
    response_class=Response,
    responses={200: {"content": {"*/*": {}}}},
)
async def file_content(file_id: str, manager: Manager, owner: Owner, reach: Reach) -> Response:
    """Downloads a file of a message's `files`, whose `name` is the id."""
    return await uploads.download(file_id, manager, owner, reach)


def file_fields(request: Request, response: OxyResponse) -> dict[str, object]:
    """The fields that add a turn's files to a message. Its text stays the agent's own."""
    base = str(request.url.replace(query="")).removesuffix("/chat/completions")
    files = files_in(response.extra)
    urls = [f"{base}/files/{quote(file['name'], safe='')}/content" for file in files]
    links = [
        {"url": url, "title": file["file_name"], "start_index": 0, "end_index": 0}
        for file, url in zip(files, urls, strict=True)
    ]
    annotations = [{"type": "url_citation", "url_citation": link} for link in links]
    fields: dict[str, object] = {"files": files, "annotations": annotations} if files else {}
    if left_out := response.extra.get("undelivered_files"):
        fields["undelivered_files"] = left_out
    return fields
