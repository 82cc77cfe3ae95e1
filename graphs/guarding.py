"""The middleware that applies an agent's `input_guards` and `output_guards`."""

from collections.abc import Iterator

from langgraph.errors import GraphInterrupt

from oxygraph.errors import Blocked
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.nodes.policies.guarded_questions import guard_questions
from oxygraph.nodes.policies.guards import BLOCKED_QUERY, OutputCheck, guarded_query, refuse_query
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.hooks import Guard
from oxygraph.schemas.messages import joined_text


async def guard_arguments(agent: Oxy, request: OxyRequest, guards: list[Guard]) -> None:
    """Applies input guards to the request's arguments, in place. A guard may raise `Blocked`."""
    names = request.arguments.keys() & {"query", *agent.input_schema.get("properties", ())}
    fields = {*_fields_in(agent.input_schema)}
    try:
        for name in sorted(names):
            query = request.arguments[name] = joined_text(request.arguments[name])
            request.arguments[name] = await guarded_query(guards, query, request, fields)
    except Blocked:
        request.arguments.update(dict.fromkeys(names, BLOCKED_QUERY))
        raise


async def guard_input(guards: list[Guard], request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Checks another component's query. A user's query was checked before its run was stored."""
    call = request.frame
    try:
        if not _has_users_query(call):
            await guard_arguments(call.oxy, request, guards)
    except Blocked as error:
        return await refuse_query(error, request)
    return await call_next(request)


async def hold_output(guards: list[Guard], request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Gives the call its `output_check`, which keeps the text of calls below it out of events."""
    call = request.frame
    outer = call.output_check
    check = call.output_check = OutputCheck(guards, request, outer)
    try:
        return await call_next(request)
    except GraphInterrupt as pause:
        await guard_questions(check, pause)
        raise
    finally:
        call.output_check = outer


async def guard_failure(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Applies the output guards to an exception, which may quote anything that the agent saw."""
    check = request.frame.output_check
    assert check, "`hold_output` has set it"
    try:
        return await call_next(request)
    except Exception as error:
        if (guarded := await check.raised(error)) is error:
            raise
        raise guarded from None


def _fields_in(schema: object) -> Iterator[str]:
    """Yields the names of a schema's properties, at any depth."""
    if isinstance(schema, dict):
        yield from names if isinstance(names := schema.get("properties"), dict) else ()
        schema = [*schema.values()]
    for inner in schema if isinstance(schema, list) else ():
        yield from _fields_in(inner)


def _has_users_query(call: CallContext) -> bool:
    return call.parent is None or (call.role == "handoff" and _has_users_query(call.parent))
