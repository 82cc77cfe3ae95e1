"""/v1/conversations. One is a thread, whose responses follow each other without naming any."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Response

from oxygraph.errors import NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import new_id
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.openai_api.responses.schemas import ConversationFields
from oxygraph.server.openai_api.responses.stored import NOTE, StoredResponse
from oxygraph.server.responses import JsonReply
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord

router = APIRouter(prefix="/conversations")

_PREFIX = "conv_"
_METADATA = "openai_metadata"  # one key of the thread's, since an update replaces all of it


async def find_conversation(conversation_id: str, manager: Manager, owner: Owner) -> ThreadRecord:
    """Returns one of the caller's conversations, or raises `NotFound`."""
    is_id = conversation_id.startswith(_PREFIX) and conversation_id.isprintable()
    thread = await manager.storage.threads.get(conversation_id) if is_id else None
    if thread is None or manager.reach(owner) not in (None, thread.owner):
        raise NotFound(
            f"There is no conversation {conversation_id[:300]!r}. POST /v1/conversations makes one."
        )
    return thread


async def turns_in(manager: RunManager, conversation_id: str) -> list[RunRecord]:
    """Returns the first run of each turn."""
    return [r for r in await manager.storage.runs.all_of_thread(conversation_id) if not r.segment]


async def last_response(manager: RunManager, turns: list[RunRecord]) -> StoredResponse | None:
    """Passes over the branches that `previous_response_id` has made."""
    for first in reversed(turns):
        if (note := first.spec["notes"].get(NOTE)) and note["settings"].get("conversation"):
            found = await StoredResponse.of_trace(manager, first.trace_id, 0)
            return found and await StoredResponse.of_trace(manager, first.trace_id, found.newest)
    return None


Own = Annotated[ThreadRecord, Depends(find_conversation)]
Fields = Annotated[ConversationFields, Body(default_factory=ConversationFields)]


@router.post("")
async def create_openai_conversation(body: Fields, manager: Manager, owner: Owner) -> Response:
    """Makes an empty conversation."""
    id = _PREFIX + new_id()
    await manager.storage.threads.create(id, owner or "", {_METADATA: body.metadata})
    return _shown(await find_conversation(id, manager, owner))


@router.get("/{conversation_id}")
async def get_openai_conversation(thread: Own) -> Response:
    """Describes a conversation."""
    return _shown(thread)


@router.post("/{conversation_id}")
async def update_openai_conversation(body: Fields, thread: Own, manager: Manager) -> Response:
    """Replaces a conversation's metadata."""
    thread.metadata[_METADATA] = body.metadata
    await manager.storage.threads.update(thread.thread_id, {_METADATA: body.metadata})
    return _shown(thread)


@router.delete("/{conversation_id}")
async def delete_openai_conversation(thread: Own, manager: Manager) -> Response:
    """Deletes a conversation, with its responses and files."""
    await delete_conversation(manager, thread.thread_id)
    return JsonReply({"id": thread.thread_id, "object": "conversation.deleted", "deleted": True})


def _shown(thread: ThreadRecord) -> Response:
    about = {"id": thread.thread_id, "object": "conversation", "created_at": int(thread.created)}
    return JsonReply(about | {"metadata": thread.metadata.get(_METADATA, {})})
