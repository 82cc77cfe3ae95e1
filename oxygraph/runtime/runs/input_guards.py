"""Runs an agent's input guards before its run is stored, so that no table gets the raw text."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, cast

from oxygraph.errors import CallFailed, Conflict, OxyGraphError
from oxygraph.graphs.flow import BaseFlow
from oxygraph.runtime.attempt.apart import FrameApart
from oxygraph.runtime.attempt.attempt import Attempt
from oxygraph.runtime.attempt.starting import first_request
from oxygraph.runtime.runs.callers_text import CallersText
from oxygraph.runtime.sight import mark_as_given
from oxygraph.runtime.spec import GraphCall, RunSpec
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas.hooks import Guard
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord
from oxygraph.storage.uploads import Uploads


async def guard_input(
    services: Services, run: RunRecord, spec: RunSpec, others: Iterable[BaseFlow] = ()
) -> None:
    """Applies the input guards to `spec` in place. A block sets `spec.blocked` to its message.

    `others` are agents that may get the text in place of its callee.
    """
    agent, _ = services.registry.find(spec.callee)
    if not isinstance(agent, BaseFlow):
        return
    await _check_same_guards(services, run, spec, agent)
    graph, is_new_turn = spec.graph or GraphCall(), not run.segment and not spec.restart
    written = ((graph.command or {}).get("update") or {}).get("messages", [])
    sent = graph.input["messages"] if graph.input and is_new_turn else []
    if any(each.output_guards for each in (agent, *others)) and not spec.is_hosted:
        mark_as_given(written)
        mark_as_given(sent)
    if not (guards := _guards_from(services, agent, *others)):
        return
    text = _callers_text(services, run, spec, guards)
    spec.shared_data, spec.group_data = text.request.shared_data, text.request.group_data
    with _hiding_errors(agent):
        block = await text.guard_messages(written)
        if is_new_turn:
            spec.arguments = text.request.arguments
            blocks = [await text.guard_arguments(agent), await text.guard_messages(sent)]
            block = next(filter(None, (block, *blocks)), None)
    if block and (run.segment or not (spec.graph is None or sent)):
        raise block  # there is no new turn to answer with its message
    if block:
        spec.blocked = str(block)


async def guard_update(
    services: Services, thread: ThreadRecord, agent: str, values: Mapping[str, object] | None
) -> None:
    """Guards the messages that a client writes into a thread's state. Raises `Blocked`."""
    if agent in services.registry.agents:
        run = RunRecord("", "", 0, thread.thread_id, thread.owner)
        is_anyones = not thread.agent and services.mas.audience.is_user(thread.owner)
        others = [*services.registry.public_agents.values()] if is_anyones else []
        spec = RunSpec(agent, graph=GraphCall(command={"update": values}))
        await guard_input(services, run, spec, others)


async def guard_answers(services: Services, run: RunRecord, answers: Any) -> Any:
    """Returns the answers to a paused run as its input guards leave them. Raises `Blocked`."""
    agent = services.registry.agents.get(run.spec["callee"])
    if not (answers and agent and (guards := _guards_from(services, agent))):
        return answers
    text = _callers_text(services, run, RunSpec.from_stored(run.spec), guards)
    asked = {question["id"]: question["value"] for question in run.interrupts}
    with _hiding_errors(agent):
        return {id: await text.guard_answer(asked[id], answers[id]) for id in answers}


async def guard_event(services: Services, run: RunRecord, data: object) -> object:
    """Returns an event's data, or steering, as the input guards leave it. Raises `Blocked`."""
    agent = services.registry.agents.get(run.spec["callee"])
    if data is None or not (agent and (guards := _guards_from(services, agent))):
        return data
    text = _callers_text(services, run, RunSpec.from_stored(run.spec), guards)
    with _hiding_errors(agent):
        return await text.guard_answer(None, data)


def _callers_text(
    services: Services, run: RunRecord, spec: RunSpec, guards: list[Guard]
) -> CallersText:
    request = first_request(services.mas, run, spec)
    trust = spec.trust(run.owner, services.mas.audience)
    request.frame = cast(Any, FrameApart(services, trust, Attempt))
    uploads = Uploads(services.storage.database, trust.user)
    return CallersText(guards, request, uploads, is_hosted=spec.is_hosted)


@contextmanager
def _hiding_errors(agent: BaseFlow) -> Iterator[None]:
    try:
        yield
    except OxyGraphError:
        raise
    except Exception as error:  # the error's message may quote the guarded text
        cause = type(error).__name__
        raise CallFailed(f"An input guard of {agent.name!r} raised {cause}.") from error


async def _check_same_guards(
    services: Services, run: RunRecord, spec: RunSpec, agent: BaseFlow
) -> None:
    """Raises `Conflict` if a user turns to an agent with other guards within one conversation.

    Agents read one another's turns, so the user could otherwise bypass the guards of either.
    """
    trust = spec.trust(run.owner, services.mas.audience)
    if not (trust.is_user and trust.is_served) or run.segment:
        return
    public = services.registry.public_agents
    if agent.name not in public or len(public) == 1:
        return
    thread = await services.storage.threads.get(run.thread_id)
    if not (last := public.get(thread.agent) if thread else None):
        return
    pairs = [(last.output_guards, agent.output_guards)]
    pairs.append((_guards_from(services, last), _guards_from(services, agent)))
    if any((guard in one) != (guard in other) for one, other in pairs for guard in one + other):
        raise Conflict(
            f"This conversation is with {last.name!r}, whose guards differ from those of "
            f"{agent.name!r}. Begin a new one."
        )


def _guards_from(services: Services, *agents: BaseFlow) -> list[Guard]:
    """Returns the input guards of agents, and of every agent that they can hand off to.

    Any of them may get this text, now or as history.
    """
    successors = [services.registry.agent(name) for each in agents for name in each.successors]
    guards: list[Guard] = []
    for each in (*agents, *successors):
        guards += [guard for guard in each.input_guards if guard not in guards]
    return guards
