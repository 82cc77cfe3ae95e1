"""The files of a conversation's workspace, as one of its turns has left them so far."""

from posixpath import basename

from fastapi import APIRouter, Response

from oxygraph.errors import Forbidden, NotFound
from oxygraph.nodes.workspace.listing import EMPTY_FOLDER, File
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.sight import Sight
from oxygraph.runtime.threads.files import workspace_of
from oxygraph.server.chat_api.uploads import as_download
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read, may_inspect
from oxygraph.storage.runs import RunRecord

router = APIRouter()


@router.get("/turns/{trace_id}/workspace")
async def list_workspace(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Lists the files that the caller may see, each with its `path` and `size`."""
    run = await find_to_read(manager, trace_id, owner)
    files: dict[str, File] = {}
    if has_workspace(manager.registry.by_name.values()) and await _may_see(manager, owner, run):
        files = await (await workspace_of(manager.services, run)).files()
    listed = [{"path": p, "size": file.size} for p, file in files.items() if file != EMPTY_FOLDER]
    return envelope({"files": sorted(listed, key=lambda file: str(file["path"]).casefold())})


@router.get("/turns/{trace_id}/workspace/file")
async def download_from_workspace(
    trace_id: str, path: str, manager: Manager, owner: Owner
) -> Response:
    """Gives one file, always as a download."""
    run = await find_to_read(manager, trace_id, owner)
    if not await _may_see(manager, owner, run):
        raise Forbidden("No output guard has passed these files. Ask the agent to deliver one.")
    workspace = await workspace_of(manager.services, run)
    if (file := (await workspace.files()).get(path, EMPTY_FOLDER)) == EMPTY_FOLDER:
        raise NotFound(f"The workspace has no file {path[:200]!r}.")
    return as_download(await workspace.read(path, file), basename(path))


async def _may_see(manager: RunManager, reader: str | None, run: RunRecord) -> bool:
    """Guards check a file only as it is delivered, and any turn may have written one.

    An agent that a deploy has removed may have had guards.
    """
    if may_inspect(manager, reader, run.thread_id):
        return True
    names = await manager.storage.runs.callees_in(run.thread_id)
    agents = [manager.registry.agents.get(name) for name in names]
    return all(agent and not Sight(agent).hides_subgraphs for agent in agents)
