"""Conversations, however they were begun: listed, searched, read and deleted."""

import math
import time
from collections.abc import Mapping
from posixpath import basename
from typing import Annotated, Any

from fastapi import APIRouter, Query

from oxygraph.errors import NotFound
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.waits import questions_among
from oxygraph.runtime.attempt.next_turn import is_open
from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.runtime.runs.decisions import answers_behind, open_questions, pauses_behind
from oxygraph.runtime.runs.holds import is_held
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.threads.ratings import ratings_of
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.runtime.threads.transcript import Turn, read_turn, read_turns
from oxygraph.schemas import OxyOutput, OxyState
from oxygraph.schemas.attachments import split_attachments
from oxygraph.schemas.request import public_extra
from oxygraph.server.dependencies import Manager, Owner, Reach
from oxygraph.server.page.failures import friendly_text_of
from oxygraph.server.page.refusals import faults_in
from oxygraph.server.page.rights import rights_on
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read, may_read
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import TITLE_LENGTH, UNLISTED, ThreadRecord
from oxygraph.storage.uploads import Uploads
from oxygraph.support.digests import node_id_of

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
    open_runs = [
        run
        for run in await manager.storage.runs.open_in([thread.thread_id for thread in threads])
        if run.is_active or run.state is OxyState.PAUSED or await is_held(manager.storage, run)
    ]
    conversations = [
        {"group_id": t.thread_id, "user": t.owner, "agent": t.agent, "updated": t.updated}
        | {"title": await _title(manager, t)}
        | {"status": _status([run for run in open_runs if run.thread_id == t.thread_id])}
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
    shown = [await _shown(manager, turn, owner, ratings.get(id)) for id, turn in turns.items()]
    return envelope({"turns": shown, "now": time.time()})


@router.get("/changes/{group_id:path}")
async def read_changes(group_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns each turn's id and `updated`, so that a page reads only the turns that are new to it.

    A conversation that has been deleted has none, and so has another's.
    """
    thread = await manager.storage.threads.get(group_id) if group_id.isprintable() else None
    is_readable = thread and may_read(manager, owner, group_id, thread.owner)
    return envelope(await manager.storage.runs.last_changes(group_id) if is_readable else [])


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
    return envelope(await _shown(manager, turn, owner, rating) | {"now": time.time()})


async def _thread(manager: RunManager, group_id: str) -> ThreadRecord:
    thread = await manager.storage.threads.get(group_id) if group_id.isprintable() else None
    if thread is None:
        raise _unknown(group_id)
    return thread


def _unknown(group_id: str) -> NotFound:
    return NotFound(f"There is no conversation {group_id!r}.")


def _status(open_runs: list[RunRecord]) -> str | None:
    """What a conversation's open turns wait for. A person comes first."""
    if questions := [each for run in open_runs for each in questions_among(run.interrupts)]:
        return "approval" if any(is_approval(each["value"]) for each in questions) else "question"
    if any(run.state is OxyState.FAILED for run in open_runs):
        return "held"
    if any(run.is_active for run in open_runs):
        return "running"
    return "waiting" if open_runs else None


async def _seconds(manager: RunManager, turn: Turn, pauses: list[tuple[float, float]]) -> float:
    """The time that the trace shows for the turn. In a branch, it includes the reused calls."""
    span = await manager.storage.calls.span_of(node_id_of(turn.last.trace_id, ROOT_KEY))
    if span is None:
        return sum(run.updated - run.created for run in turn.runs)
    began, ended = (math.floor(moment * 1000) / 1000 for moment in span)  # as a browser reads them
    paused = sum(max(min(ended, to) - max(began, since), 0) for since, to in pauses)
    return max(ended - began - paused, 0)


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
    manager: RunManager, turn: Turn, reader: str | None, rating: Mapping[str, object] | None
) -> dict[str, Any]:
    run = turn.last
    query, attachments = split_attachments(turn.query)
    extra = run.result.extra if run.result else {}
    pauses = await pauses_behind(manager.storage, turn)
    unread = await manager.storage.steering.waiting(run.trace_id) if is_open(run) else []
    return {
        "trace_id": run.trace_id,
        "group_id": run.thread_id,
        "user": run.owner,
        "is_eval": run.thread_id.startswith(UNLISTED),
        "parent": turn.parent,
        "query": query,
        "attachments": attachments,
        "labels": await _labels(manager, run.owner, attachments),
        "state": run.state.name,
        "output": run.result and run.result.output,
        "has_attachments": bool(run.result and isinstance(run.result.output, OxyOutput)),
        "error": extra.get("error"),
        "friendly_text": await friendly_text_of(manager.storage, run),
        **(public_extra(run.result) if run.result else {}),
        "refused_answers": {
            id: [fault._asdict() for fault in faults_in(why)]
            for id, why in extra.get("refused_answers", {}).items()
        },
        "agent": run.spec["callee"],
        "speaker": extra.get("agent", run.spec["callee"]),
        "interrupts": await open_questions(manager.storage, manager.registry, run),
        "answered": await answers_behind(manager.storage, turn),
        "steering": [message.text for message in unread],
        "usage": extra.get("usage", {}),
        "updated": run.updated,
        "seconds": await _seconds(manager, turn, pauses),
        "pauses": pauses,
        "rating": rating and rating["rating_type"],
        **await rights_on(manager, run, reader),
    }
