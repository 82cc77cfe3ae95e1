"""The trust boundary: what a user may send, in any dialect. An operator may send anything.

It is applied before `func_filter`, so what that adds is the program's.
"""

from collections.abc import Callable, Iterator
from functools import cache
from inspect import get_annotations
from typing import Any, NoReturn

from fastapi import Request
from fastapi.params import Form
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, RemoveMessage, ToolMessage
from langgraph.constants import END
from pydantic import BaseModel, TypeAdapter, ValidationError
from starlette.requests import HTTPConnection

from oxygraph.errors import Forbidden, NotFound, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import ChatPayload
from oxygraph.server.dependencies import is_from_user, manager_of, owner_of
from oxygraph.server.security.allow_list import (
    EDITORS_ROUTES,
    OPEN_ARGUMENTS,
    OPEN_FIELDS,
    OPEN_ROUTES,
)
from oxygraph.server.security.permissions import may_edit
from oxygraph.server.security.reserved_config import without_reserved
from oxygraph.server.security.sampling import check_sampling

_LANGGRAPH_RECURSION_LIMIT = 10_007  # its default, which a RemoteGraph sends along
_ONLY_MESSAGES = (lambda values: values.keys() <= {"messages"}, "anything but messages in")

# Open fields that take only some values: a test of the value, and what fails it, in words.
_NARROWED: dict[tuple[str, str], tuple[Callable[[Any], bool], str]] = {
    ("RunCommand", "update"): _ONLY_MESSAGES,
    ("StateChange", "values"): _ONLY_MESSAGES,
    ("RunCommand", "goto"): (lambda nodes: nodes in (END, [END]), f"anything but {END} as"),
    ("GraphConfig", "configurable"): (
        lambda own: not without_reserved(own),
        "keys of their own in",
    ),
    ("GraphConfig", "recursion_limit"): (
        lambda limit: limit <= _LANGGRAPH_RECURSION_LIMIT,
        "more than the default as",
    ),
}


def admit(request: HTTPConnection, payload: object) -> None:
    """Raises `Forbidden` if a user has sent this validated payload, and may not."""
    if is_from_user(request):
        for name in _closed_fields(payload, ""):
            _refuse(f"send {name}")
        if isinstance(payload, ChatPayload):
            _admit_turn(manager_of(request), owner_of(request), payload)


async def admit_request(request: Request) -> None:
    """A dependency of every built-in route. It admits the route, and the body that FastAPI reads.

    A route that reads its own payload calls `admit` itself.
    """
    if not is_from_user(request):
        return
    route = request.scope["route"]
    if route.name in EDITORS_ROUTES:
        if not may_edit(manager_of(request), owner := owner_of(request)):
            raise Forbidden(f"{owner!r} is no operator, and not in Config's live_prompt.editors.")
    elif route.name not in OPEN_ROUTES:
        _refuse(f"call {request.method} {request.url.path}")
    if route.body_field and not isinstance(route.body_field.field_info, Form):
        try:
            body = _adapter(route.body_field.field_info.annotation).validate_python(
                await request.json()
            )
        except (ValidationError, ValueError):  # FastAPI refuses it next, and names the fault
            return
        admit(request, body)


def agents_for(manager: RunManager, owner: str | None) -> dict[str, BaseFlow]:
    """Returns the agents that a caller may talk to, by name."""
    registry = manager.registry
    return registry.public_agents if manager.audience.is_user(owner) else registry.agents


def agent_named(manager: RunManager, owner: str | None, name: str | None) -> BaseFlow:
    """Returns any agent, by default the master. Its error names only those of `agents_for`."""
    if name and name not in manager.registry.agents:
        raise NotFound(f"There is no agent {name!r}. {suggest(name, agents_for(manager, owner))}")
    return manager.registry.agent(name)


def as_history(request: HTTPConnection, messages: list[Any]) -> list[Any]:
    """Returns a caller's messages as the agent may have them.

    A user's keep only what was said, since the engine's notes on a message steer a run. Their
    system messages become their own words, so that none joins the system prompt.
    """
    return [*map(_as_said, messages)] if is_from_user(request) else messages


def _as_said(message: AnyMessage | RemoveMessage) -> AnyMessage | RemoveMessage:
    said: dict[str, Any] = {"content": message.content, "id": message.id}
    if isinstance(message, AIMessage):
        return AIMessage(**said, tool_calls=message.tool_calls)
    if isinstance(message, ToolMessage):
        call: dict[str, Any] = {"tool_call_id": message.tool_call_id, "name": message.name}
        return ToolMessage(**said, **call, status=message.status)
    return message if isinstance(message, RemoveMessage) else HumanMessage(**said)


def _admit_turn(manager: RunManager, owner: str | None, chat: ChatPayload) -> None:
    agent = agent_named(manager, owner, chat.callee)
    if agent.name not in manager.registry.public_agents:
        _refuse(f"talk to {agent.name!r}, which is not the master and lacks is_public=True")
    arguments = chat.arguments
    for name in arguments.keys() - OPEN_ARGUMENTS - agent.input_schema.get("properties", {}).keys():
        _refuse(f"send {name[:80]}, which the input_schema of {agent.name!r} does not name")
    if arguments.get("llm_params") is not None:
        check_sampling(arguments["llm_params"], agent)


def _closed_fields(value: object, path: str) -> Iterator[str]:
    """Yields the closed fields that are set. One that is empty, or has its default, is not."""
    if isinstance(value, list):
        for item in value:
            yield from _closed_fields(item, path)
    if not isinstance(value, BaseModel):
        return
    for name, field in type(value).model_fields.items():
        given = getattr(value, name)
        if name not in value.model_fields_set or given in (None, "", [], {}, field.default):
            continue
        key = (declarer_of(type(value), name), name)
        is_allowed, words = _NARROWED.get(key, (lambda _: True, ""))
        if name not in OPEN_FIELDS.get(key[0], ()):
            yield path + name
        elif not is_allowed(given):
            yield f"{words} {path}{name}"
        else:
            yield from _closed_fields(given, f"{path}{name}.")


def declarer_of(model: type[BaseModel], field: str) -> str:
    """Returns the name of the model, or of its base, that declares a field."""
    return next(base.__name__ for base in model.__mro__ if field in get_annotations(base))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _refuse(action: str) -> NoReturn:
    raise Forbidden(f"A user may not {action}. Only the program and its operators may.")
