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
from oxygraph.nodes.llms.shapes import calls_as_text, with_system_note
from oxygraph.nodes.llms.tool_specs import portable, text_spec
from oxygraph.nodes.tools.schema import Schema
from oxygraph.schemas.messages import ChatMessage

_ANSWER_OPENING = re.compile(r'\s*+\{\s*+"answer"\s*+:\s*+"')
_LONGEST_OPENING = 100  # characters, with the spaces that a model may put in it
# Whole characters only: a chunk may end within an escape, or between the halves of a pair.
_CHARACTERS = re.compile(
    r'(?:[^"\\]++|\\["\\/bfnrt]|\\u(?![dD][89abAB])[0-9a-fA-F]{4}'
    r"|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4})*+"
)
_LONGEST_ESCAPE = 12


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
    definitions: Schema = {}
    calls = []
    for tool in prompt.tools:
        function = tool.get("function", tool)
        arguments = {"type": "object"} | portable(function.get("parameters", {}), definitions)
        if arguments.get("properties"):
            arguments.setdefault("additionalProperties", False)
        name = {"type": "string", "enum": [function["name"]]}
        calls.append(_object(tool_name=name, arguments=arguments))
    listed = {"type": "array", "minItems": 1, "items": {"anyOf": calls}}
    schema: Schema = {"anyOf": [_object(tool_calls=listed), _object(answer={"type": "string"})]}
    schema |= {"$defs": definitions} if definitions else {}
    held = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    return replace(
        prompt,
        messages=describing(prompt.tools, prompt.messages, prompts.SCHEMA_PROTOCOL),
        tools=[],
        params=prompt.params | {"response_format": held},
    )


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
    return AnswerField().feed(body) if _ANSWER_OPENING.match(body) and not _is_whole(span) else text


def _is_whole(span: Any) -> bool:
    return span is not None and span.state == "whole"


class AnswerField:
    """Gives the text of `{"answer": "…"}` as that JSON streams in, and nothing for other JSON."""

    def __init__(self) -> None:
        self._unread = ""
        self._is_open = False
        self._has_ended = False

    def feed(self, delta: str) -> str:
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
