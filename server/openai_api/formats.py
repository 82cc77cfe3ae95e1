"""A client's `response_format` or `text.format`. An agent has one type, which that must match."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from oxygraph.errors import InvalidRequest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.output_type import ITEMS, Invalid
from oxygraph.nodes.tools.schema import Schema
from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas import OxyOutput, OxyResponse
from oxygraph.schemas.request import output_text
from oxygraph.server.openai_api.bounds import unmet_bound
from oxygraph.server.openai_api.schemas import ResponseFormat
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import as_list, to_json, to_text

Wrapper = str | None
"""The key under which a client wants the typed answer: "" for none. None asks for text."""

_MOST_STEPS = 50_000  # of a comparison, since the client's schema can be made to take any number
_LONGEST_PATH = 100


class Answer(NamedTuple):
    """A turn's answer. One that is not of the type that was asked for is a refusal."""

    text: str
    is_refusal: bool = False


def wrapper_for(agent: BaseFlow, format: ResponseFormat | None, field: str) -> Wrapper:
    """Raises `InvalidRequest`, which names the `field`, unless the agent answers in this format."""
    if format is None or format.type == "text":
        return None
    if not (typed := agent.typed_output):
        raise InvalidRequest(
            f"{field}: {agent.name!r} answers in text. Leave the format out, or give the agent "
            "that type as its output_type."
        )
    if format.type == "json_object":
        return ITEMS if typed.is_wrapped else ""
    theirs = format.wanted_schema
    own = typed.schema["properties"][ITEMS] if typed.is_wrapped else typed.schema
    if not (difference := _Comparison(typed.schema, theirs).difference(own, theirs)):
        return ""
    # openai-agents puts any type but a model under a key, since OpenAI takes only objects.
    if len(members := _members(theirs)) == 1:
        ((key, member),) = members.items()
        if key and not _Comparison(typed.schema, theirs).difference(own, member):
            return key
    raise InvalidRequest(
        f"{field}: {agent.name!r} answers in its output_type, which differs from this schema: "
        f"{difference[:1000]}. Ask for the agent's own type."
    )


def answer_of(registry: Registry, run: RunRecord, result: OxyResponse, wrapper: Wrapper) -> Answer:
    """Returns the answer in the format that was asked for.

    A guard's message, or what a hook or a handoff has made of the answer, may not have the type.
    """
    agent, output = registry.agents.get(run.spec["callee"]), result.output
    if wrapper is not None and agent and agent.typed_output and not result.extra.get("blocked"):
        with suppress(Invalid):
            given = output.result if isinstance(output, OxyOutput) else output
            value = agent.typed_output.as_read(given)
            return Answer(to_json({wrapper: value} if wrapper else value).decode())
    return Answer(output_text(output), is_refusal=wrapper is not None)


class _Comparison:
    """Compares fields, types, choices and bounds."""

    def __init__(self, ours: Schema, theirs: Schema) -> None:
        self._ours, self._theirs = ours, theirs
        self._open: set[tuple[int, int]] = set()  # being compared, as when a type holds itself
        self._steps = 0

    def difference(self, ours: object, theirs: object, path: tuple[str, ...] = ()) -> str:
        """Says where a value of ours may not be one of theirs. Empty if there is no such place."""
        if (pair := (id(ours), id(theirs))) in self._open or not isinstance(theirs, dict):
            return ""
        self._count(len(path))
        self._open.add(pair)
        try:
            offered = [*self._forms(theirs, self._theirs)]
            for kind, form in self._forms(ours, self._ours):
                kinds = (kind, None, "number" if kind == "integer" else None)
                alike = [other for other_kind, other in offered if other_kind in kinds]
                found = [self._within(form | {"type": kind}, other, path) for other in alike]
                if all(found):
                    return found[0] if found else f"{_named(path)} may be of the type {kind}"
            return ""
        finally:
            self._open.remove(pair)

    def _within(self, ours: Schema, theirs: Schema, path: tuple[str, ...]) -> str:
        self._count(len(path))
        own, wanted = _members(ours), _members(theirs)
        if wanted and own.keys() != wanted.keys():
            return f"{_named(path)} has the fields {to_text([*own])}"
        choices, allowed = _choices(ours), _choices(theirs)
        if allowed and not (choices and all(choice in allowed for choice in choices)):
            return f"{_named(path)} may be {to_text(choices) if choices else 'any value'}"
        if bound := unmet_bound(ours, theirs):
            return f"{_named(path)} is not held to {bound} {to_text(theirs[bound])}"
        inner = [(own[key], wanted[key], (*path, key)) for key in wanted]
        for index in range(max(len(_places(ours)), len(_places(theirs)))):
            inner.append((_item(ours, index), _item(theirs, index), (*path, str(index))))
        is_tuple = ours.get("maxItems") == len(_places(ours))
        for key in ("additionalProperties",) if is_tuple else ("items", "additionalProperties"):
            if isinstance(ours.get(key), dict):
                inner.append((ours[key], theirs.get(key), (*path, "*")))
        return next(filter(None, (self.difference(*each) for each in inner)), "")

    def _forms(self, node: object, root: Schema) -> Iterator[tuple[object, Schema]]:
        """Yields each type that a value may have, with its schema. None stands for any."""
        waiting, seen = [node], set()
        while waiting:
            self._count()
            if not isinstance(form := waiting.pop(), dict) or id(form) in seen:
                continue
            seen.add(id(form))
            if isinstance(reference := form.get("$ref"), str):
                waiting.append(_definition(reference, root))
            elif branches := form.get("anyOf") or form.get("oneOf") or form.get("allOf"):
                waiting += as_list(branches)
            else:
                for kind in as_list(form.get("type")):
                    self._count()
                    yield kind, form

    def _count(self, depth: int = 0) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS or depth > _LONGEST_PATH:
            raise InvalidRequest("The format's schema is too intricate. Send the agent's own type.")


def _definition(reference: str, root: Schema) -> object:
    """What a `$ref` names: the root or a definition. Any other allows every value."""
    match reference.split("/"):
        case ["#"]:
            return root
        case ["#", group, name] if isinstance(definitions := root.get(group), dict):
            return definitions.get(name, {})
    return {}


def _members(schema: Schema) -> dict[str, Any]:
    members = schema.get("properties")
    return members if isinstance(members, dict) else {}


def _places(schema: Schema) -> list[object]:
    """The schemas of a tuple's items."""
    places = schema.get("prefixItems")
    return places if isinstance(places, list) else []


def _item(schema: Schema, index: int) -> object:
    places = _places(schema)
    return places[index] if index < len(places) else schema.get("items")


def _choices(schema: Schema) -> list[object]:
    choices = [schema["const"]] if "const" in schema else schema.get("enum")
    return choices if isinstance(choices, list) else []


def _named(path: tuple[str, ...]) -> str:
    return ".".join(path) or "the answer"
