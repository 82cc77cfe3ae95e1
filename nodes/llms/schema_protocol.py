"""`tool_calling="schema"`: the server holds the reply to a JSON schema of the calls, or an answer.

A reply with calls is in the text protocol already, so only an answer has to be unwrapped.
"""

import json
import re
from dataclasses import replace
from typing import Any

from oxygraph import prompts
from oxygraph.nodes.llms.exchange import Prompt
from oxygraph.nodes.llms.json_text import span_at
from oxygraph.nodes.llms.shapes import (
    RESULT_OPENING,
    calls_as_text,
    text_of,
    with_note,
    with_system_note,
)
from oxygraph.nodes.llms.tool_specs import portable, short_names, text_spec
from oxygraph.nodes.tools.schema import Schema
from oxygraph.schemas.messages import ChatMessage

_ANSWER_OPENING = re.compile(
    r'\s*+\{\s*+(?:"tool_name"\s*+:\s*+"[^"]*+"\s*+,\s*+)?"answer"\s*+:\s*+"'
)
_LONGEST_OPENING = 300  # characters, with the spaces that a model may put in it
# Whole characters only: a chunk may end within an escape, or between the halves of a pair.
_CHARACTERS = re.compile(
    r'(?:[^"\\]++|\\["\\/bfnrt]|\\u(?![dD][89abAB])[0-9a-fA-F]{4}'
    r"|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4})*+"
)
_LONGEST_ESCAPE = 12
_RESULT_OF = re.compile(rf"^{re.escape(RESULT_OPENING)}([^\]\n]{{1,200}})\]", re.M)
_REMINDER_LENGTH = 500  # characters of the request


def describing(
    tools: list[dict[str, Any]], messages: list[ChatMessage], protocol: str
) -> list[ChatMessage]:
    """The messages for a model that gets its tools in the prompt, and not from the API."""
    functions = [tool.get("function", tool) for tool in tools]
    specs = "\n\n".join(
        text_spec(f["name"], f.get("description", ""), f.get("parameters", {})) for f in functions
    )
    note = protocol.replace("${tools_description}", specs)
    return with_system_note(calls_as_text(messages), note)


def held_to_schema(prompt: Prompt) -> Prompt:
    """The prompt with its tools moved into the system message and into `response_format`."""
    functions = [tool.get("function", tool) for tool in prompt.tools]
    definitions: Schema = {}
    calls = {"anyOf": [_call(function, definitions) for function in functions]}
    # A small model that can only choose among the tools always picks one. So it first names the
    # tool that it wants, freely, and a name that is not on offer leaves it only the answer.
    offered = [name for f in functions for name in (f["name"], *short_names(f["name"]))]
    calling = _object(
        tool_name={"type": "string", "enum": list(dict.fromkeys(offered))},
        tool_calls={"type": "array", "minItems": 1, "items": calls},
    )
    answering = _object(tool_name={"type": "string"}, answer={"type": "string"})
    schema: Schema = {"type": "object", "anyOf": [calling, answering]}
    schema |= {"$defs": definitions} if definitions else {}
    messages = _reminded(describing(prompt.tools, prompt.messages, prompts.SCHEMA_PROTOCOL))
    return with_format(replace(prompt, messages=messages, tools=[]), "reply", schema)


def with_format(prompt: Prompt, name: str, schema: Schema) -> Prompt:
    """The prompt with a `response_format` that holds its reply to the schema."""
    held = {"type": "json_schema", "json_schema": {"name": name, "schema": schema}}
    return replace(prompt, params=prompt.params | {"response_format": held})


def _reminded(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Adds a reminder of the request and of the calls made so far.

    Without it, a small model repeats its last call after each result.
    """
    called: list[str] = []
    for message in reversed(messages):
        if message.get("role") != "user":
            continue
        if not (text := text_of(message)).startswith(RESULT_OPENING):
            values = {"request": text[:_REMINDER_LENGTH], "called": ", ".join(called[-10:])}
            return with_note(messages, prompts.NEXT_STEP.format(**values)) if called else messages
        called[:0] = _RESULT_OF.findall(text)
    return messages


def _call(function: dict[str, Any], definitions: Schema) -> Schema:
    parameters = {"type": "object"} | function.get("parameters", {})
    arguments = portable(parameters, definitions, for_grammar=True)
    if "properties" in arguments:
        arguments.setdefault("additionalProperties", False)
    # Small models skip an optional flag that the request asks for, so each must be written.
    for name, node in arguments.get("properties", {}).items():
        is_flag = isinstance(node, dict) and node.get("type") == "boolean"
        if is_flag and name not in arguments.get("required", ()):
            arguments["required"] = [*arguments.get("required", ()), name]
            if "default" not in node:  # leaving it out may have a meaning, which null keeps
                node["type"] = ["boolean", "null"]
    return _object(tool_name={"type": "string", "enum": [function["name"]]}, arguments=arguments)


def _object(**properties: Schema) -> Schema:
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties} | closed


def unwrapped(text: str) -> str:
    """The answer in a reply. Any other reply, calls included, stays as it is."""
    body = text.strip().removeprefix("```json").removeprefix("```").lstrip()
    span = span_at(body, 0)
    match span and span.value:
        case {"answer": str(answer), **others} if not others.get("tool_calls"):
            return answer
    is_cut_answer = span and span.state != "whole" and _ANSWER_OPENING.match(body)
    return AnswerField().feed(body) if is_cut_answer else text


class AnswerField:
    """Gives the text of a reply's `answer` as its JSON streams in, and nothing for calls."""

    def __init__(self) -> None:
        self._unread = ""
        self._is_open = False
        self._has_ended = False

    def feed(self, delta: str) -> str:
        """Takes more of a JSON reply, and returns the new text of its `answer` field."""
        if self._has_ended:
            return ""
        text = self._unread + delta
        if not self._is_open:
            if (opening := _ANSWER_OPENING.match(text)) is None:
                self._unread, self._has_ended = text, len(text) > _LONGEST_OPENING
                return ""
            self._is_open, text = True, text[opening.end() :]
        whole = _CHARACTERS.match(text)
        assert whole  # the pattern matches anywhere
        self._unread = text[whole.end() :]
        self._has_ended = self._unread.startswith('"') or len(self._unread) > _LONGEST_ESCAPE
        decoded: str = json.loads(f'"{whole[0]}"', strict=False)
        return decoded
