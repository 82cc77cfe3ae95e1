"""Hands a new trace what is known of the tool calls that it could not reuse in their places.

When the new trace makes such a call, the call has its old idempotency key. If it had finished, it
gets its result and does not run. If its outcome was unknown, it still is. An undone call leaves no
spare, so its key is new.
"""

from functools import partial
from typing import NamedTuple

from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.journal import BEGAN, KEY, Journal
from oxygraph.nodes.calls.undone import UNDONE, has_mark
from oxygraph.nodes.observing.reporting import send_observation, send_tool_call, without_memory
from oxygraph.nodes.tools.approval import EDITED_CALL
from oxygraph.nodes.workspace.tool import WORKSPACE
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.journal import Entry
from oxygraph.storage.packing import pack, response_from, unpack
from oxygraph.support.codec import plain, to_json
from oxygraph.support.digests import digest

SPARES = "spares"  # the id of their value in the journal


class Spare(NamedTuple):
    """A call of the earlier trace."""

    callee: str
    call_key: str  # a call with this key is the same call, whatever its arguments; may be ""
    fingerprint: str  # of its arguments
    idempotency_key: str
    result: bytes | None
    is_in_doubt: bool


def spares_of(reuse: Reuse, entries: list[Entry], is_retry: bool) -> list[Spare]:
    """Returns the spares that a trace leaves. A restart is meant to run its later calls anew."""
    journal, spares = reuse.journal, []
    unkept = without_result(reuse, entries)
    displaced = {record.call_key for record in reuse.walk(*reuse.dropped)}
    for record in reuse.walk(*reuse.targets, *reuse.dropped, *reuse.later):
        key, is_done = record.call_key, record.state is OxyState.COMPLETED
        is_in_doubt = journal.has_open_start(key) and not is_done
        is_tool = record.node_type == "tool" and not has_mark(record, UNDONE, WORKSPACE)
        if (is_tool or reuse.has_acted(record)) and (is_retry or is_in_doubt or key in displaced):
            has_place = is_retry and (key not in displaced or reuse.is_step_of_code(record))
            spare = Spare(
                record.callee,
                key if has_place and not is_done else "",
                _fingerprint(record.input or {}),
                journal.idempotency_key(record),
                record.result if is_done and key not in unkept else None,
                is_in_doubt and is_retry,
            )
            spares.append(spare)
    return spares + (_unclaimed(journal) if is_retry else [])


def without_result(reuse: Reuse, entries: list[Entry]) -> dict[str, CallRecord]:
    """Returns, by key, the finished calls that have acted and that a spare cannot stand in for.

    Their results were not kept, or they have changed `shared_data` or `group_data` too.
    """
    writers = {key for kind, _, key, *_ in entries if kind == "version"}
    return {
        record.call_key: record
        for record in reuse.acts_among([*reuse.dropped, *reuse.later])
        if record.state is OxyState.COMPLETED
        if record.result is None or any(r.call_key in writers for r in reuse.walk(record))
    }


def store(journal: Journal, spares: list[Spare]) -> None:
    """Puts spares into a new trace's journal."""
    if spares:
        journal.note("result", SPARES, SPARES, pack([[*spare] for spare in spares]))


def claim(call: Call) -> None:
    """Gives a call that is about to run the spare that stands for it, if there is one."""
    journal = call.run.journal
    if call.is_finished or call.oxy.category == "llm":
        return
    if call.key in journal.keys:  # claimed by an earlier attempt
        spare = next(s for s in _all(journal) if s.idempotency_key == journal.keys[call.key])
    else:
        namesakes = [spare for spare in _unclaimed(journal) if spare.callee == call.oxy.name]
        fingerprint = _fingerprint(without_memory(call.request.arguments))
        found = [spare for spare in namesakes if spare.call_key == call.key]
        found += [spare for spare in namesakes if spare.fingerprint == fingerprint]
        if not found:
            return
        journal.note(KEY, call.key, (spare := found[0]).idempotency_key)
        if spare.is_in_doubt:
            journal.note(BEGAN, call.key)
    if spare.result:
        call.lifecycle = partial(_give, spare.result)


def announce_reuse(request: OxyRequest, response: OxyResponse) -> None:
    """Sends the events of a call whose result an earlier trace has left."""
    call = request.frame
    if call.oxy.is_send_tool_call:
        # A hook or an approver may have changed what the caller asks for again now.
        ran_with = None if call.oxy.category == "llm" else call.record.input
        send_tool_call(request, is_edited=EDITED_CALL in response.extra, ran_with=ran_with)
    if call.oxy.is_send_observation:
        response.oxy_request = request
        send_observation(response, is_reused=True)


async def _give(result: bytes, request: OxyRequest) -> OxyResponse:
    request.frame.recorder.record_input(request)
    request.frame.recorder.remarks["reused"] = True
    response = request.frame.oxy.revived(response_from(unpack(result)))
    announce_reuse(request, response)
    return response


def _all(journal: Journal) -> list[Spare]:
    packed = journal.values.get(SPARES)
    return [Spare(*fields) for fields in unpack(packed)] if packed else []


def _unclaimed(journal: Journal) -> list[Spare]:
    claimed = set(journal.keys.values())
    return [spare for spare in _all(journal) if spare.idempotency_key not in claimed]


def _fingerprint(arguments: dict[str, object]) -> str:
    return digest(to_json(plain(arguments), sort_keys=True))
