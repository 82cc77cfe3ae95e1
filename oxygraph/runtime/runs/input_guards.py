"""Runs an agent's input guards before its run is stored, so that no table gets the raw text."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from contextvars import Context
from dataclasses import replace
from typing import Any, cast

from langchain_core.messages import AnyMessage, HumanMessage

from oxygraph.errors import Blocked, CallFailed, InvalidRequest, OxyGraphError
from oxygraph.graphs.flow import BaseFlow, query_content
from oxygraph.nodes.guards import BLOCKED_QUERY, guarded_query
from oxygraph.nodes.trust import Trust
from oxygraph.runtime.attempt.attempt import Attempt
from oxygraph.runtime.attempt.starting import first_request
from oxygraph.runtime.carry import Turns
from oxygraph.runtime.spec import GraphCall, Local, RunSpec, new_id
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.hooks import Guard
from oxygraph.storage.backend import open_storage
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord


async def guard_input(services: Services, run: RunRecord, spec: RunSpec) -> None:
    """Changes the query in `spec`. If a guard blocks it, `spec.blocked` is the guard's message."""
    agent, _ = services.registry.find(spec.callee)
    if not isinstance(agent, BaseFlow) or not (guards := _guards_from(services, agent)):
        return
    request = first_request(services.mas, run, spec)
    spec.shared_data, spec.group_data = request.shared_data, request.group_data
    request.frame = cast(Any, _BeforeTheRun(services, spec.trust(run.owner, services.mas.audience)))
    try:
        if graph := spec.graph:
            update = (graph.command or {}).get("update") or {}
            await _guard_messages(guards, update.get("messages", []), request)
        if not run.segment and not spec.restart:
            spec.arguments = request.arguments
            await agent.guard_arguments(request, guards)
            if graph and graph.input:
                await _guard_messages(guards, graph.input["messages"], request)
    except Blocked as error:
        if run.segment or not (spec.graph is None or spec.graph.input):
            raise  # there is no new turn to answer with its message
        spec.blocked = str(error)
    except OxyGraphError:
        raise
    except Exception as error:  # the error's message may quote the guarded text
        cause = type(error).__name__
        raise CallFailed(f"An input guard of {agent.name!r} raised {cause}.") from error


async def guard_update(
    services: Services, thread: ThreadRecord, agent: str, values: Mapping[str, object] | None
) -> None:
    """The same for the messages that a client writes into a thread's state. Raises `Blocked`."""
    if agent in services.registry.agents:
        run = RunRecord("", "", 0, thread.thread_id, thread.owner)
        await guard_input(
            services, run, RunSpec(agent, graph=GraphCall(command={"update": values}))
        )


def _guards_from(services: Services, agent: BaseFlow) -> list[Guard]:
    """Returns the input guards of an agent, and of every agent that it can hand off to.

    Any of them may get this text, now or as history.
    """
    agents = [agent, *(services.registry.agent(name) for name in agent.successors)]
    guards: list[Guard] = []
    for each in agents:
        guards += [guard for guard in each.input_guards if guard not in guards]
    return guards


async def _guard_messages(
    guards: list[Guard], messages: list[AnyMessage], request: OxyRequest
) -> None:
    """Applies the guards to each user message.

    A client may send the whole history again, so a blocked earlier message does not end this turn.
    """
    block = None
    for index, message in enumerate(messages):
        if not isinstance(message, HumanMessage):
            block = None
            continue
        query = query_content(message.content)
        asking = request.clone_with(arguments=request.arguments | {"query": query})
        try:
            query = await guarded_query(guards, query, asking)
        except Blocked as error:
            query, block = BLOCKED_QUERY, error
        messages[index] = message.model_copy(update={"content": query})
    if block:
        raise block


class _BeforeTheRun:
    """The frame of a guard's request. Its calls run on a database in memory, and leave nothing."""

    def __init__(self, services: Services, trust: Trust) -> None:
        self.run = self
        self.trust, self.user = trust, trust.user
        self._services = services

    async def call(self, request: OxyRequest) -> OxyResponse:
        if self._services.registry.find(request.callee)[0].delegates:
            raise InvalidRequest(
                f"An input guard may call a model or a tool, but not the agent {request.callee!r}."
            )
        spec = RunSpec(request.callee, request.arguments, shared_data=request.shared_data)
        spec.is_for_operator, spec.is_served = not self.trust.is_user, self.trust.is_served
        async with AsyncExitStack() as resources:
            storage = await open_storage("memory", resources)
            storage.store = self._services.storage.store
            run = RunRecord(id := new_id(), id, 0, id, self.user, spec=spec.stored())
            await storage.runs.insert(run)
            await storage.runs.claim(run, None)
            services = replace(self._services, storage=storage, turns=Turns(storage))
            await asyncio.create_task(
                Attempt(services, run, Local(spec)).execute(), context=Context()
            )
        assert run.result
        return run.result

    def __getattr__(self, name: str) -> object:
        raise InvalidRequest("An input guard runs before its turn, so it can only make calls.")
