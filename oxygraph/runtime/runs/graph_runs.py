"""Starts a run in LangGraph's terms: an input or a command, on a thread."""

from dataclasses import replace
from typing import Any

from langchain_core.messages import AnyMessage

from oxygraph.errors import Conflict, InvalidRequest, describe
from oxygraph.graphs.state import merge_messages
from oxygraph.nodes.waits import in_words, only_waits, questions_among
from oxygraph.runtime.pause_copies import restore_last_copy
from oxygraph.runtime.runs.answers import check_may_answer
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import GraphCall, Local, RunSpec
from oxygraph.schemas import OxyState
from oxygraph.storage.packing import storable
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import as_list

NO_RESUME: Any = object()
SUB_AGENT_CHECKPOINT = (
    "A run cannot start from a sub-agent's checkpoint. Go back to a checkpoint of the thread's own "
    "graph, or restart at one of the sub-agent's calls with restart_node_id."
)


def read_messages(input: object) -> list[AnyMessage]:
    """Returns the messages of a graph's input, each with an id."""
    given = input.get("messages") if isinstance(input, dict) else getattr(input, "messages", None)
    if given is None:
        raise InvalidRequest('input: expected {"messages": [{"role": "user", "content": "..."}]}.')
    try:
        return [m for item in as_list(given) for m in _read(item)]
    except (ValueError, TypeError, LookupError, AttributeError, NotImplementedError) as error:
        raise InvalidRequest(f"input.messages: {describe(error)}") from None


def _read(item: object) -> list[AnyMessage]:
    pair_or_message = tuple(item) if isinstance(item, list) else item  # JSON has no tuples
    (message,) = merge_messages([], [[pair_or_message]])
    return [message.model_copy(update={"content": storable(message.content)})]


def graph_spec(agent: str, call: GraphCall) -> RunSpec:
    """Makes a spec from an input's `messages`, `arguments`, `shared_data` and `group_data`."""
    if call.input is None:
        return RunSpec(agent, graph=call)
    messages = read_messages(call.input)
    given = call.input if isinstance(call.input, dict) else {}
    data: dict[str, Any] = {
        key: given.get(key) or {} for key in ("arguments", "shared_data", "group_data")
    }
    for key, value in data.items():
        if not isinstance(value, dict):
            raise InvalidRequest(f"input.{key} must be an object.")
    return RunSpec(agent, graph=replace(call, input={"messages": messages}), **data)


async def start_graph_run(
    manager: RunManager,
    spec: RunSpec,
    thread_id: str,
    *,
    resume: object = NO_RESUME,
    owner: str | None = None,
    local: Local | None = None,
    by: str | None = None,
    **submission: Any,
) -> RunRecord:
    """Starts a new trace, or with no input continues the thread's last one if it is unfinished.

    Over HTTP the `owner` answers. A run from Python, which has a `local` part, answers as `by`.
    """
    call = spec.graph
    assert call is not None
    if manager.storage.copies_pauses:
        await restore_last_copy(manager.storage, thread_id)
    if call.input is None:
        last = await manager.storage.runs.last_changed(thread_id)
        may_be_approver = local and resume is not NO_RESUME and not call.command
        if last and not may_be_approver and manager.reach(owner) not in (None, last.owner):
            last = None
        is_at_end = last and call.checkpoint_id in (None, last.checkpoint_id)
        is_unfinished = last and last.state not in (OxyState.COMPLETED, OxyState.SKIPPED)
        if last and (resume is not NO_RESUME or (is_at_end and is_unfinished)):
            if last.spec["callee"] != spec.callee:
                raise Conflict(f"The thread waits in {last.spec['callee']!r}. Resume that graph.")
            answers = None if resume is NO_RESUME else _answers(last, resume)
            if local and owner and answers:
                check_may_answer(manager.services, last, answers, owner)
            changes = {"shared_data": spec.shared_data, "notes": spec.notes}
            by = by if local else owner or ""
            return await manager.resume(last, answers, graph=call, local=local, by=by, **changes)
        if resume is not NO_RESUME:
            raise Conflict(f"The thread {thread_id!r} has no paused run to resume.")
    return await manager.submit(spec, thread_id=thread_id, owner=owner, local=local, **submission)


def _answers(run: RunRecord, resume: Any) -> dict[str, Any]:
    """Returns answers by interrupt id. A bare value is allowed if only one question is open."""
    if run.state is not OxyState.PAUSED:
        raise Conflict(f"The thread's last run is {run.state.name}, not paused.")
    ids = [question["id"] for question in questions_among(run.interrupts)]
    if isinstance(resume, dict) and resume and all(map(_looks_like_id, resume)):
        return resume
    if only_waits(run.interrupts):
        raise Conflict(f"The thread asks nothing. Its turn {in_words(run.interrupts)}.")
    if len(ids) != 1:
        raise InvalidRequest(f"{len(ids)} interrupts wait. Answer them by id: {', '.join(ids)}.")
    return {ids[0]: resume}


def _looks_like_id(key: object) -> bool:
    return isinstance(key, str) and len(key) == 32 and not key.strip("0123456789abcdef")
