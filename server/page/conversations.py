"""Conversations, however they were begun: listed, searched, read and deleted."""

import time
from collections.abc import Mapping
from posixpath import basename
from typing import Annotated, Any

from fastapi import APIRouter, Query

from oxygraph.errors import NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.threads.ratings import ratings_of
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.runtime.threads.transcript import Turn, read_turn, read_turns
from oxygraph.schemas.attachments import split_attachments
from oxygraph.schemas.request import public_extra
from oxygraph.server.dependencies import Manager, Owner, Reach
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read, may_read
from oxygraph.storage.threads import TITLE_LENGTH, UNLISTED, ThreadRecord
from oxygraph.storage.uploads import Uploads

router = APIRouter()


@router.get("/conversations")
async def list_conversations(
    manager: Manager,
    reach: Reach,
    search: Annotated[str, Query(pattern=r"^[^\x00]*$")] = "",
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> JsonReply:
    """Lists conversations, the last used first. Each word of `search` must be in the title."""
    words = search[:TITLE_LENGTH].split()
    threads = await manager.storage.threads.titled(words, reach, limit + 1, offset)
    conversations = [
        {"group_id": t.thread_id, "agent": t.agent, "updated": t.updated}
        | {"title": await _title(manager, t)}
        for t in threads[:limit]
    ]
    return envelope({"conversations": conversations, "has_more": len(threads) > limit})


@router.get("/conversations/{group_id:path}")
async def read_conversation(group_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the turns of all branches, oldest first. `now` lets the page draw running calls."""
    thread = await _thread(manager, group_id)
    if not may_read(manager, owner, group_id, thread.owner):
        raise _unknown(group_id)
    ratings = await ratings_of(manager.storage, owner).items()
    turns = await read_turns(manager.storage, group_id)
    shown = [await _shown(manager, turn, ratings.get(id)) for id, turn in turns.items()]
    return envelope({"turns": shown, "now": time.time()})


@router.delete("/conversations/{group_id:path}")
async def remove_conversation(group_id: str, manager: Manager, reach: Reach) -> JsonReply:
    """Deletes one of the caller's conversations."""
    if reach not in (None, (await _thread(manager, group_id)).owner):
        raise _unknown(group_id)
    await delete_conversation(manager, group_id)
    return envelope()


@router.get("/turns/{trace_id}")
async def read_one_turn(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns one turn, with the caller's rating of it."""
    turn = await read_turn(manager.storage, await find_to_read(manager, trace_id, owner))
    rating = await ratings_of(manager.storage, owner).get(turn.last.trace_id)
    return envelope(await _shown(manager, turn, rating) | {"now": time.time()})


async def _thread(manager: RunManager, group_id: str) -> ThreadRecord:
    thread = await manager.storage.threads.get(group_id) if group_id.isprintable() else None
    if thread is None:
        raise _unknown(group_id)
    return thread


def _unknown(group_id: str) -> NotFound:
    return NotFound(f"There is no conversation {group_id!r}.")


async def _labels(manager: RunManager, owner: str, names: list[str]) -> dict[str, str]:
    """By the name of each upload, what its sender called it."""
    uploads = Uploads(manager.storage.database, owner)
    found = {name: await uploads.find(name) for name in names}
    return {name: upload.label if upload else basename(name) for name, upload in found.items()}


async def _title(manager: RunManager, thread: ThreadRecord) -> str:
    """Returns a stored title without the lines that name attachments. The last may be cut off."""
    text, names = split_attachments(thread.title)
    words = str(text).partition("\n[Attached:")[0].strip()
    return words or ", ".join((await _labels(manager, thread.owner, names)).values())


async def _shown(
    manager: RunManager, turn: Turn, rating: Mapping[str, object] | None
) -> dict[str, Any]:
    run = turn.last
    query, attachments = split_attachments(turn.query)
    extra = run.result.extra if run.result else {}
    return {
        "trace_id": run.trace_id,
        "group_id": run.thread_id,
        "is_eval": run.thread_id.startswith(UNLISTED),
        "parent": turn.parent,
        "query": query,
        "attachments": attachments,
        "labels": await _labels(manager, run.owner, attachments),
        "state": run.state.name,
        "output": run.result and run.result.output,
        "error": extra.get("error"),
        **(public_extra(run.result) if run.result else {}),
        "agent": run.spec["callee"],
        "speaker": extra.get("agent", run.spec["callee"]),
        "interrupts": run.interrupts,
        "answered": turn.answered,
        "usage": extra.get("usage", {}),
        "updated": run.updated,
        "seconds": sum(each.updated - each.created for each in turn.runs),
        "pauses": turn.pauses,
        "rating": rating and rating["rating_type"],
    }
