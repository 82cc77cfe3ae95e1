"""What a caller may do beyond their own conversations: edit prompts, and read the evals'."""

from oxygraph.config import settings
from oxygraph.errors import NotFound
from oxygraph.graphs.flow import BaseFlow
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED


def may_edit(manager: RunManager, owner: str | None) -> bool:
    """Returns whether a caller may edit prompts. A user must be a listed editor."""
    return not manager.audience.is_user(owner) or owner in settings.live_prompt.editors


def agents_in_view(manager: RunManager, owner: str | None) -> dict[str, BaseFlow]:
    """Returns the agents that a caller may look at. A user's are those their turns can reach."""
    registry = manager.registry
    if may_edit(manager, owner):
        return registry.agents
    reached = set(map(id, registry.reached_from(registry.public_agents.values())))
    return {name: agent for name, agent in registry.agents.items() if id(agent) in reached}


def may_inspect(manager: RunManager, reader: str | None, thread_id: str) -> bool:
    """Returns whether a caller may see all of a conversation: an operator, or an eval's editor."""
    is_eval = thread_id.startswith(UNLISTED)
    return may_edit(manager, reader) if is_eval else not manager.audience.is_user(reader)


def may_read(manager: RunManager, reader: str | None, thread_id: str, owner: str) -> bool:
    """Returns whether a caller may read a conversation: their own, or one they may inspect."""
    return reader == owner or may_inspect(manager, reader, thread_id)


async def find_to_read(manager: RunManager, trace_id: str, reader: str | None) -> RunRecord:
    """Returns the last run of a trace that the caller may read, or raises `NotFound`."""
    run = await manager.find(trace_id)
    if not may_read(manager, reader, run.thread_id, run.owner):
        raise NotFound(f"There is no trace {trace_id!r}.")
    return run
