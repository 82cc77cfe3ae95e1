"""What a caller may do beyond their own conversations: edit prompts, and read the evals'."""

from starlette.exceptions import HTTPException

from oxygraph.config import settings
from oxygraph.errors import NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED


def may_edit(owner: str | None) -> bool:
    """Returns whether a caller may edit prompts. One with an identity must be a listed editor."""
    return owner is None or owner in settings.live_prompt.editors


def require_editor(owner: str | None) -> None:
    """Refuses a caller who may not edit prompts."""
    if not may_edit(owner):
        raise HTTPException(403, f"{owner!r} is not in Config's live_prompt.editors.")


def may_read(reader: str | None, thread_id: str, owner: str) -> bool:
    """Returns whether a caller may read a conversation: their own, or as an editor an eval's."""
    return reader in (None, owner) or (thread_id.startswith(UNLISTED) and may_edit(reader))


async def find_to_read(manager: RunManager, trace_id: str, reader: str | None) -> RunRecord:
    """Returns the last run of a trace that the caller may read, or raises `NotFound`."""
    run = await manager.find(trace_id)
    if not may_read(reader, run.thread_id, run.owner):
        raise NotFound(f"There is no trace {trace_id!r}.")
    return run
