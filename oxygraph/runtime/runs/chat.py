"""Starts a run from an OxyGent payload."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from dataclasses import replace
from typing import Any

import orjson

from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.policies.trust import current_trust
from oxygraph.runtime.attempt.edits import edited_fields
from oxygraph.runtime.attempt.events import CLOSE, GRAPH
from oxygraph.runtime.runs.approvals import check_may_edit
from oxygraph.runtime.runs.attachments import naming, store_files
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import check_may_force, check_restart
from oxygraph.runtime.spec import ChatPayload, Edit, Local, RunSpec, given_by, new_id
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.events import Event
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.uploads import Uploads


async def start_chat(manager: RunManager, payload: object, owner: str | None = None) -> RunRecord:
    """Starts a turn from a chat payload.

    It reads the paths and URLs in `attachments`, so a remote payload must be screened first.
    """
    chat = ChatPayload.read(payload)
    if chat.restart_node_id:
        return await _restart(manager, chat, owner)
    await manager.services.organizations.settled()
    callee, _ = manager.registry.find(chat.callee or manager.registry.agent().name)
    needs_query = callee.delegates and "query" in callee.input_schema.get("required", ())
    if needs_query and chat.arguments.get("query") is None:
        raise InvalidRequest('The payload has no query. Send {"query": "..."}.')
    spec, place = await _prepare(manager, chat, chat.callee or callee.name, chat.arguments, owner)
    if callee.delegates and "attachments" in spec.arguments:
        return await _submit_with_files(manager, spec, owner=owner, **place)
    return await manager.submit(spec, owner=owner, **place)


async def start_call(
    manager: RunManager,
    callee: str,
    arguments: dict[str, Any],
    fields: Mapping[str, object],
    owner: str | None,
) -> RunRecord:
    """Starts a run with exactly these arguments. `fields` are those of its first request."""
    if not fields:
        return await manager.submit(RunSpec(callee, arguments), owner=owner)
    request = OxyRequest().clone_with(**fields)
    chat = ChatPayload.read({name: getattr(request, name) for name in request.model_fields_set})
    spec, place = await _prepare(manager, chat, callee, arguments, owner)
    return await manager.submit(spec, owner=owner, **place)


async def _prepare(
    manager: RunManager,
    chat: ChatPayload,
    callee: str,
    arguments: dict[str, Any],
    owner: str | None,
) -> tuple[RunSpec, dict[str, Any]]:
    """Returns the run's spec, and the arguments of `submit` that say where it goes."""
    if chat.from_group_id:
        await _follow_last_turn(manager, chat, owner)
    thread_id = chat.group_id
    if chat.from_trace_id:
        thread_id = (await manager.find(chat.from_trace_id, owner)).thread_id
        if chat.group_id not in ("", thread_id):
            raise InvalidRequest("group_id is not that of from_trace_id. Leave it out.")
    spec = RunSpec(
        callee=callee,
        arguments=arguments,
        request_id=chat.request_id or new_id(),
        from_trace_id=chat.from_trace_id,
        shared_data=chat.shared_data,
        group_data=chat.group_data,
        switches=chat.switches,
    )
    local = Local(known_turns=chat.known_turns)
    return spec, {"thread_id": thread_id, "trace_id": chat.current_trace_id, "local": local}


async def response_of(manager: RunManager, run: RunRecord) -> OxyResponse:
    """Waits for a run's response, and cancels the run if the waiting task is cancelled."""
    try:
        return await manager.wait(run)
    except asyncio.CancelledError:
        if not manager.dispatcher.is_closing:
            await manager.cancel(run)
        raise


async def _follow_last_turn(manager: RunManager, chat: ChatPayload, owner: str | None) -> None:
    if chat.from_trace_id or chat.group_id not in ("", chat.from_group_id):
        raise InvalidRequest("from_group_id says all. Leave from_trace_id and group_id out.")
    chat.group_id = chat.from_group_id
    for last in await manager.storage.runs.of_thread(chat.group_id, limit=1):
        if manager.reach(owner) in (None, last.owner):  # else `submit` refuses it
            chat.from_trace_id = last.trace_id


async def chat_events(manager: RunManager, run: RunRecord) -> AsyncGenerator[Event, None]:
    """Yields the events that `/sse/chat` sends."""
    async for event in manager.events(run):
        if event.name not in (CLOSE, GRAPH):
            yield orjson.loads(event.data)


async def _submit_with_files(
    manager: RunManager,
    spec: RunSpec,
    *,
    thread_id: str = "",
    owner: str | None = None,
    **place: Any,
) -> RunRecord:
    """Stores the `attachments` as files of the conversation's owner, then submits the run."""
    thread = (
        await manager.storage.threads.get(thread_id)
        if thread_id and not manager.reach(owner)
        else None
    )
    holder = (thread.owner if thread else owner) or current_trust().user
    uploads = Uploads(manager.storage.database, holder)
    files = await store_files(uploads, spec.arguments["attachments"])
    spec.arguments = naming(files, spec.arguments)
    run = await manager.submit(spec, thread_id=thread_id, owner=owner, **place)
    for file in files:
        uploads.keep_with(file, run.thread_id)
    await manager.storage.database.flush()
    return run


async def _restart(manager: RunManager, chat: ChatPayload, owner: str | None) -> RunRecord:
    """Starts a trace with the original's payload, which replays all before one call."""
    calls = manager.storage.calls
    target = await calls.get(chat.restart_node_id)
    original = target and await manager.storage.runs.get(target.trace_id)
    if not target or not original or manager.reach(owner) not in (None, original.owner):
        raise NotFound(f"restart_node_id: there is no call {chat.restart_node_id!r}.")
    spec = RunSpec.from_stored(original.spec)
    if spec.is_hosted:
        raise InvalidRequest("That call ran inside your own graph. Go back to its checkpoint.")
    # `force` is no field of every payload, since an agent may have an argument of that name.
    if not isinstance(force := chat.arguments.get("force", False), bool):
        raise InvalidRequest("force must be true or false.")
    if force:
        check_may_force(manager, owner)
    restart = await check_restart(manager, target.trace_id, target.call_key, force)
    restart |= {"node_id": target.node_id, "trace_id": target.trace_id, "call_key": target.call_key}
    if chat.restart_node_edit or chat.restart_node_output not in (None, ""):
        edit = chat.restart_node_edit or Edit(output=chat.restart_node_output)
        component = component_of(manager, target)
        await check_may_edit(manager.storage, original, target, component, owner)
        restart |= edited_fields(target, component, edit, must_fit=edit is chat.restart_node_edit)
    spec = replace(
        spec,
        request_id=chat.request_id or new_id(),
        shared_data=spec.shared_data | given_by(chat.shared_data, owner, original.owner),
        group_data=spec.group_data | chat.group_data,
        restart=restart,
    )
    return await manager.submit(
        spec,
        thread_id=original.thread_id,
        trace_id=chat.current_trace_id,
        owner=owner,
        origin=original.origin,
        local=Local(known_turns=chat.known_turns),
    )


def component_of(manager: RunManager, record: CallRecord) -> Oxy | None:
    """Returns the component that a recorded call went to, if it is still there."""
    try:
        return manager.registry.find(record.callee, manager.registry.by_name.get(record.caller))[0]
    except NotFound:  # a deploy has removed it
        return None
