"""Takes a user's message for a turn that is under way."""

import time
from collections.abc import Mapping
from typing import Any

from oxygraph.errors import Conflict, InvalidRequest, Overloaded
from oxygraph.graphs.capabilities.steering import Steering
from oxygraph.runtime.attempt.next_turn import MAX_WAITING, apart, is_open, pass_on
from oxygraph.runtime.runs.holds import check_not_held
from oxygraph.runtime.runs.input_guards import guard_event
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.quotas import check_daily_use
from oxygraph.runtime.spec import RunSpec, given_by, new_id
from oxygraph.runtime.threads.transcript import read_turns
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.steering import Message
from oxygraph.storage.upload_uses import keep_named
from oxygraph.support.codec import clean_text, to_text
from oxygraph.support.digests import digest


async def steer(
    manager: RunManager,
    trace_id: str,
    text: object,
    by: str | None,
    shared_data: dict[str, Any] | None = None,
    key: str | None = None,
) -> RunRecord:
    """Stores a message, and returns the last run of the turn that has it now.

    `shared_data` is for a turn that the message starts at once. Of a sender's messages with one
    `key`, only the first is stored.
    """
    if not (isinstance(text, str) and text.strip()):
        raise InvalidRequest('The message must be text, such as "Only 2025, please."')
    manager.dispatcher.check_open()
    run = await manager.find_live(trace_id, by)
    message_id = digest(trace_id, by or "", key) if key else new_id()
    if key and (holder := await _holder_of(manager, run, message_id)):
        return holder
    await manager.services.organizations.settled()
    await check_steerable(manager, run)
    await check_daily_use(manager.services, RunSpec.from_stored(run.spec), run.owner)
    guarded = await guard_event(manager.services, run, clean_text(text))
    message = Message(message_id, to_text(guarded), by or "", time.time())
    return await apart(_deliver(manager, run, message, given_by(shared_data or {}, by, run.owner)))


async def _holder_of(manager: RunManager, run: RunRecord, message_id: str) -> RunRecord | None:
    """Finds the turn that has a message. It looks in the order in which a message moves on."""
    storage = manager.storage
    trace_ids = [*await read_turns(storage, run.thread_id)]
    for trace_id in trace_ids[trace_ids.index(run.trace_id) :]:
        known = [message.id for message in await storage.steering.waiting(trace_id)]
        entries = await storage.journal.of_trace(trace_id)
        known += [Message(*entry[4:]).id for entry in entries if entry[0] == "steered"]
        if message_id in (trace_id, *known):
            return await manager.find(trace_id)
    return None


async def check_steerable(manager: RunManager, run: RunRecord) -> None:
    """Raises if the turn whose last run is `run` takes no message."""
    if run.spec["callee"] not in manager.registry.agents:
        raise InvalidRequest(f"Only an agent's turn can be steered, not {run.spec['callee']!r}.")
    if run.spec["is_hosted"] or run.spec.get("is_isolated"):
        raise Conflict(
            f"The trace {run.trace_id!r} belongs to an eval or to a graph of your own, so it has "
            "no conversation that a message could join."
        )
    await check_not_held(manager.storage, run, "send it a message")
    await _check_will_be_read(manager, run)


async def _check_will_be_read(manager: RunManager, run: RunRecord) -> None:
    """An unread message would wait for the turn's end, and then run its workflow once more."""
    is_between_pauses = run.is_active and run.segment > 0
    if not (is_between_pauses or await manager.can_go_on(run)):
        return
    agents = manager.registry.agents
    speaker = agents[run.spec["callee"]]
    if getattr(speaker, "handoffs", ()):
        records = await manager.storage.calls.of_trace(run.trace_id)
        for record in sorted(records, key=lambda record: record.started):
            is_handed = record.callee in getattr(speaker, "handoffs", ()) and not record.finished
            if is_handed and record.caller == speaker.name:
                speaker = agents.get(record.callee, speaker)
    if not speaker.capability(Steering):
        raise Conflict(
            f"No model would read a message in the turn {run.trace_id!r}, so it would run "
            f"{speaker.name!r} once more. To give the turn data, use send_event with "
            "request.wait_for. To answer its question, resume it."
        )


async def _deliver(
    manager: RunManager, run: RunRecord, message: Message, shared_data: Mapping[str, object]
) -> RunRecord:
    storage = manager.storage
    is_stored = await storage.steering.add(message, run, MAX_WAITING)
    last = await manager.find(run.trace_id)
    if not is_stored:
        if holder := await _holder_of(manager, run, message.id):  # it was sent twice at once
            return holder
        raise Overloaded(f"{MAX_WAITING} messages wait for this turn. Let it take them first.")
    await keep_named(storage.database, {"query": message.text}, run.thread_id, run.owner)
    if is_open(last):
        return last
    try:
        return [last, *await pass_on(manager.services, last, shared_data, is_owed=False)][-1]
    except Overloaded:  # the sender is told so, and will send it again
        storage.steering.remove(message)
        await storage.database.flush()
        raise
