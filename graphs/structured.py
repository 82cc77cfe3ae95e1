"""Reads a plan or a verdict from a reply, and asks again if there is none."""

from typing import Any, Protocol, TypeVar, runtime_checkable

from langgraph.types import Command
from pydantic import BaseModel, ValidationError

from oxygraph import prompts
from oxygraph.errors import CallFailed, describe
from oxygraph.graphs.agent import fill
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.llms.json_text import json_values
from oxygraph.nodes.observing.reporting import preview, request_of
from oxygraph.nodes.oxy import Hook
from oxygraph.schemas import LLMResponse, OxyResponse
from oxygraph.schemas.request import output_text

MAX_ATTEMPTS = 3
_QUOTED_LENGTH = 2000

Shape = TypeVar("Shape", bound=BaseModel)


class Unreadable(ValueError):
    """A plan or a verdict could not be read. The message tells the model why."""


@runtime_checkable
class OutputParser(Protocol):
    """Asks for a format and reads it, as OxyGent's `PydanticOutputParser` does."""

    def format(self, query: str) -> str:
        """Returns the query, with a request for the format added."""

    def parse(self, text: str) -> object:
        """Reads a reply in that format."""


def reading_by(
    query: str, default_format: str, function: Hook | None, parser: OutputParser | None
) -> tuple[str, Hook | None]:
    """The query with a request for the format, and the user's way to read the reply, if any."""
    if parser:
        return parser.format(query), function or parser.parse
    return query if function else f"{query}\n\n{default_format}", function


class ReadingState(AgentState):
    """The state of a pattern that asks again when it cannot read a plan or a verdict."""

    corrections: list[str]  # one for each unreadable reply in a row; a readable one clears them


async def read(shape: type[Shape], output: object, parser: Hook | None = None) -> Shape:
    """The `shape` in an output, or in what a user's `parser` makes of its text."""
    text = output_text(output)
    values = [await _parsed_by(parser, text)] if parser else json_values(text)
    problems = []
    for value in values:
        try:
            return shape.model_validate(value, from_attributes=True)
        except ValidationError as error:
            problems.append(describe(error))
    raise Unreadable(problems[0] if problems else "it holds no complete JSON.")


def corrected(query: str, state: ReadingState) -> str:
    """The query, with what was wrong with the last reply to it."""
    return "\n\n".join([query, *state["corrections"][-1:]])


def ask_again(
    node: str, state: ReadingState, response: OxyResponse, problem: Unreadable, hint: str = ""
) -> Command[Any]:
    """Runs `node` once more, or fails the pattern if it has had its attempts."""
    if len(state["corrections"]) + 1 >= MAX_ATTEMPTS:
        raise CallFailed(
            f"{request_of(response).callee!r} gave {MAX_ATTEMPTS} unreadable replies in a row. "
            f"The last was {preview(response.output)!r}: {problem}"
        )
    values = {"reply": output_text(response.output)[:_QUOTED_LENGTH], "problem": problem}
    correction = f"{fill(prompts.ASK_AGAIN_PROMPT, values)} {hint}".strip()
    return Command(update={"corrections": [*state["corrections"], correction]}, goto=node)


async def _parsed_by(parser: Hook, text: str) -> object:
    try:
        value = await call_hook(parser, text)
    except ValueError as error:
        raise Unreadable(describe(error)) from None
    return value.output if isinstance(value, LLMResponse) else value
