"""Turns a request for a run into a run. All is checked before any other run is disturbed."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from langgraph.constants import END

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.graphs.flow import Compiled, query_content
from oxygraph.runtime.runs.graph_runs import NO_RESUME, graph_spec
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import ChatPayload, GraphCall, RunSpec, new_id
from oxygraph.runtime.threads.multitask import start_with_strategy
from oxygraph.schemas import OxyState
from oxygraph.schemas.messages import joined_text
from oxygraph.server.agent_api.catalog import Catalog
from oxygraph.server.agent_api.fields import check_choices
from oxygraph.server.agent_api.news import news_of
from oxygraph.server.agent_api.outcome import NOTES
from oxygraph.server.agent_api.run_config import GraphConfig, graph_config
from oxygraph.server.agent_api.run_request import NewRun, RunCommand
from oxygraph.server.agent_api.snapshots import (
    address,
    find_thread,
    read_snapshot,
    thread_graph,
    thread_metadata,
)
from oxygraph.server.agent_api.temporary import mark_temporary
from oxygraph.server.agent_api.updates import read_changes, read_update, without_repeats
from oxygraph.server.agent_api.webhooks.pending import add_webhook
from oxygraph.server.agent_api.webhooks.policy import allowed_url
from oxygraph.server.dependencies import Manager, Owner, is_from_user
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.payloads import validated
from oxygraph.server.security.boundary import admit, as_history
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord
from oxygraph.support.langgraph_internals import RESUME_MAP, RESUMING


@dataclass(slots=True)
class Plan:
    """A run that has been checked, and not yet started."""

    body: NewRun
    spec: RunSpec
    thread_id: str
    thread: ThreadRecord | None  # None if it is still to be made
    is_temporary: bool
    resume: Any = NO_RESUME


class Launcher:
    """Checks a request for a run, and starts the run."""

    def __init__(self, manager: RunManager, owner: str | None, request: Request) -> None:
        self.manager = manager
        self._owner = owner
        self._request = request
        self._catalog = Catalog(manager, owner)

    async def plan(self, body: NewRun, thread_id: str | None, *, is_streamed: bool = True) -> Plan:
        """Checks a request, and plans its run. Without a `thread_id`, the run gets a new thread."""
        admit(self._request, body)
        is_temporary = thread_id is None and body.on_completion != "keep"
        if thread_id and body.on_completion == "delete":
            raise InvalidRequest("on_completion: only a run without a thread can delete its own.")
        if body.after_seconds and not body.input:
            raise InvalidRequest("after_seconds: only a run with input can be delayed.")
        if body.webhook:
            allowed_url(body.webhook)
        thread = await self._thread(thread_id, body) if thread_id else None
        thread_id = thread_id or new_id()
        assistant = await self._catalog.get(body.assistant_id)
        spec = graph_spec(assistant["graph_id"], GraphCall(body.input or None))
        spec.shared_data = assistant["context"] | body.context | spec.shared_data
        if is_from_user(self._request):
            await self._admit(spec, body, assistant["config"], thread)
        input = await self._screen(spec, body)
        agent = self._catalog.agent(spec.callee)
        ids = {"graph_id": agent.name, "assistant_id": assistant["assistant_id"]}
        modes = body.stream_mode or (["values"] if is_streamed else [])
        spec.graph = GraphCall(
            input=input,
            checkpoint_id=_checkpoint_id(body, thread_id),
            stream_modes=sorted({mode.removesuffix("-tuple") for mode in modes}),
            options=_options(body, agent.compiled),
            config=graph_config(
                assistant["config"], body.config.given(), body.metadata | ids, thread_id
            ),
        )
        resume = await self._read_command(body, spec.graph, agent.compiled, thread_id)
        spec.notes[NOTES] = {
            "assistant_id": assistant["assistant_id"],
            "metadata": body.metadata,
            "multitask_strategy": body.multitask_strategy,
            "stream_mode": modes,
        }
        return Plan(body, spec, thread_id, thread, is_temporary, resume)

    async def start(self, plan: Plan) -> RunRecord:
        """Starts the run for this request's caller."""
        return await start_plan(self.manager, self._owner, plan)

    async def _thread(self, thread_id: str, body: NewRun) -> ThreadRecord | None:
        if body.if_not_exists == "create" and not await self.manager.storage.threads.get(thread_id):
            return None
        return await find_thread(thread_id, self.manager, self._owner)

    async def _admit(
        self, spec: RunSpec, body: NewRun, config: dict[str, Any], thread: ThreadRecord | None
    ) -> None:
        """Admits what a user's input and assistant add to the body, and takes in their messages."""
        own = {
            "callee": spec.callee,
            "shared_data": spec.shared_data,
            "group_data": spec.group_data,
        }
        admit(self._request, ChatPayload.read(spec.arguments | own))
        admit(self._request, validated(GraphConfig, config))
        if input := spec.graph and spec.graph.input:
            messages = input["messages"]
            if thread and len(messages) > 1:
                graph = thread_graph(self.manager, thread)
                place = address(thread.thread_id, _checkpoint_id(body, thread.thread_id))
                messages = without_repeats(messages, await graph.aget_state(place))
            input["messages"] = as_history(self._request, messages)
        if given := body.command.update.get("messages"):
            messages = read_changes("command.update", given)
            body.command.update["messages"] = as_history(self._request, messages)

    async def _screen(self, spec: RunSpec, body: NewRun) -> dict[str, object] | None:
        """Shows the run to the server's hooks as a chat payload. Returns the graph's input.

        A command is there as `command`, and the last message of its update as the query.
        """
        input = spec.graph.input if spec.graph else None
        messages = input["messages"] if input else []
        command = body.command.model_dump(exclude_defaults=True)
        if "messages" in body.command.update:
            messages = read_changes("command.update", body.command.update["messages"])[-1:]
        query = joined_text(messages[-1].content) if messages else ""
        own = {"callee": spec.callee, "shared_data": spec.shared_data}
        own |= {"query": query, "group_data": spec.group_data}
        own |= {"command": command} if command else {}
        chat = ChatPayload.read(await screen_for_sdk(self._request, spec.arguments | own))
        spec.callee, spec.arguments = chat.callee or spec.callee, chat.arguments
        spec.shared_data, spec.group_data = chat.shared_data, chat.group_data
        screened = spec.arguments.pop("query", "")
        if command:
            body.command = validated(RunCommand, spec.arguments.pop("command", {}))
        if messages and screened != query:
            messages[-1].content = query_content(screened)
            if given := body.command.update.get("messages"):
                earlier = given[:-1] if isinstance(given, list) else []
                body.command.update["messages"] = [*earlier, messages[-1]]
        return input

    async def _read_command(
        self, body: NewRun, call: GraphCall, graph: Compiled, thread_id: str
    ) -> object:
        """Completes `call`, and returns the answer to the thread's pause, or NO_RESUME."""
        command = body.command
        if body.input and command != RunCommand():
            raise InvalidRequest("input and command exclude each other. Send one of them.")
        if body.input and body.config.configurable.get(RESUMING):
            last = await self.manager.storage.runs.last_changed(thread_id)
            if last and last.state is OxyState.PAUSED:
                call.input = None
                return _parents_answers(body, last) or NO_RESUME
        if body.input and not call.checkpoint_id:
            return NO_RESUME
        base = await read_snapshot(graph, address(thread_id, call.checkpoint_id))
        goto = [command.goto] if isinstance(command.goto, str) else command.goto
        check_choices("command.goto", goto, [*graph.builder.nodes, END])
        if command.update or goto:
            update = read_update("command.update", graph, base, command.update)
            call.command = {"update": update or None, "goto": goto}
        if body.input or (command.resume is None and base.created_at):
            return NO_RESUME
        last = await self.manager.storage.runs.last_changed(thread_id)
        if command.resume is None:
            if last is None:
                raise InvalidRequest("input: the thread has no state to go on from. Send messages.")
            return NO_RESUME
        if last and call.checkpoint_id not in (None, last.checkpoint_id):
            raise Conflict("checkpoint: the thread does not wait there. Resume without it.")
        return command.resume


async def start_plan(
    manager: RunManager, owner: str | None, plan: Plan, run_id: str = ""
) -> RunRecord:
    """Makes the thread if need be, and starts the run on it."""
    threads, thread_id, body = manager.storage.threads, plan.thread_id, plan.body
    is_new = not plan.thread and await threads.create(thread_id, owner or "", {})
    if plan.is_temporary:
        await mark_temporary(manager, thread_id)
    if not plan.thread and not is_new:  # another request has just made it
        plan.thread = await find_thread(thread_id, manager, owner)
    submission = {"owner": owner, "trace_id": run_id, "delay": body.after_seconds}
    run = await start_with_strategy(
        manager, plan.spec, thread_id, body.multitask_strategy, resume=plan.resume, **submission
    )
    news_of(manager, thread_id).announce()
    if body.webhook:
        await add_webhook(manager, run, body.webhook)
    ids = {"graph_id": plan.spec.callee, "assistant_id": plan.spec.notes[NOTES]["assistant_id"]}
    shown = thread_metadata(plan.spec.callee, plan.thread.metadata if plan.thread else {})
    if any(shown[key] != value for key, value in ids.items()):
        await threads.update(thread_id, ids)
    return run


def _parents_answers(body: NewRun, paused: RunRecord) -> dict[str, Any]:
    """Returns the answers to this thread's questions among those that a RemoteGraph has sent.

    A RemoteGraph that is a resumed node sends its input again, with all its parent's answers.
    """
    answers = body.config.configurable.get(RESUME_MAP)
    ids = [interrupt["id"] for interrupt in paused.interrupts]
    return {id: answers[id] for id in ids if isinstance(answers, dict) and id in answers}


def _checkpoint_id(body: NewRun, thread_id: str) -> str | None:
    body.checkpoint.check(thread_id, is_written=True)
    in_config = body.config.configurable.get("checkpoint_id")
    if not isinstance(in_config, str | None):
        raise InvalidRequest("config.configurable.checkpoint_id must be a string.")
    return body.checkpoint.checkpoint_id or body.checkpoint_id or in_config or None


def _options(body: NewRun, graph: Compiled) -> dict[str, Any]:
    stops = {"interrupt_before": body.interrupt_before, "interrupt_after": body.interrupt_after}
    for field, nodes in stops.items():
        if isinstance(nodes, list):
            check_choices(field, nodes, graph.builder.nodes)
    durability = body.durability or (None if body.checkpoint_during else "exit")
    options = {**stops, "subgraphs": body.stream_subgraphs, "durability": durability}
    return {name: value for name, value in options.items() if value}


async def _launcher(manager: Manager, owner: Owner, request: Request) -> Launcher:
    return Launcher(manager, owner, request)


Launch = Annotated[Launcher, Depends(_launcher)]
