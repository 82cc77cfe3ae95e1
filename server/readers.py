"""Who may read a conversation: its owner, and for an eval's, whoever may read its report."""

from oxygraph.errors import NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.prompts import may_edit
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED


def may_read(reader: str | None, thread_id: str, owner: str) -> bool:
    """Returns whether a caller may read a conversation."""
    return reader in (None, owner) or (thread_id.startswith(UNLISTED) and may_edit(reader))


async def find_to_read(manager: RunManager, trace_id: str, reader: str | None) -> RunRecord:
    """The trace's last run."""
    run = await manager.find(trace_id)
    if not may_read(reader, run.thread_id, run.owner):
        raise NotFound(f"There is no trace {trace_id!r}.")
    return run
