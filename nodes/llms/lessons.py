"""Where providers contradict each other, a model learns from a refusal how it must be asked.

A lesson is learned once for each model and process. The refused request is sent again at once.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from oxygraph.nodes.calls.journal import digest
from oxygraph.nodes.llms.errors import ModelError
from oxygraph.nodes.llms.exchange import Prompt
from oxygraph.nodes.llms.shapes import calls_as_text, in_strict_order
from oxygraph.schemas.messages import ChatMessage

_SHORT_ID = re.compile(r"[a-zA-Z0-9]{9}")
_LOST_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
_LOST_REASONING = "(The reasoning for this call was not kept.)"
_UNKNOWN = r"(?:unsupported|not supported|unknown|unrecognized|extra_forbidden|not permitted)"


class Lesson(NamedTuple):
    """A refusal's words, and the change to each later request that avoids it."""

    sign: re.Pattern[str]
    change: Callable[[Prompt], Prompt]
    effect: str  # for the log


def _refuses(key: str) -> str:
    """The words for a key that a server does not know. It may go on to name the right one."""
    return rf"{_UNKNOWN}(?:(?!max_).){{0,80}}\b{key}\b|\b{key}\b(?:(?!max_).){{0,40}}{_UNKNOWN}"


def _with_params(**params: object) -> Callable[[Prompt], Prompt]:
    return lambda prompt: replace(prompt, params=prompt.params | params)


def _renamed(old: str, new: str) -> Callable[[Prompt], Prompt]:
    """The old name stays, as None, for a client that has its own value for it."""

    def change(prompt: Prompt) -> Prompt:
        value = prompt.params.get(old)
        return _with_params(**{old: None} | ({} if value is None else {new: value}))(prompt)

    return change


def _for_each(change: Callable[[ChatMessage], ChatMessage]) -> Callable[[Prompt], Prompt]:
    return lambda prompt: replace(prompt, messages=[*map(change, prompt.messages)])


def _without_reasoning_effort(prompt: Prompt) -> Prompt:
    return _with_params(reasoning_effort="none")(prompt) if prompt.tools else prompt


def _without_reasoning(message: ChatMessage) -> ChatMessage:
    return {key: value for key, value in message.items() if key != "reasoning_content"}


def _with_some_reasoning(message: ChatMessage) -> ChatMessage:
    is_lacking = message.get("tool_calls") and not message.get("reasoning_content")
    return message | {"reasoning_content": _LOST_REASONING} if is_lacking else message


def _with_some_signature(message: ChatMessage) -> ChatMessage:
    if not message.get("tool_calls"):
        return message
    first, *rest = message["tool_calls"]
    return message | {"tool_calls": [{"extra_content": _LOST_SIGNATURE} | first, *rest]}


def _with_short_ids(message: ChatMessage) -> ChatMessage:
    def short(call_id: str) -> str:
        return call_id if _SHORT_ID.fullmatch(call_id) else digest(call_id)[:9]

    if calls := message.get("tool_calls"):
        return message | {"tool_calls": [call | {"id": short(call["id"])} for call in calls]}
    if call_id := message.get("tool_call_id"):
        return message | {"tool_call_id": short(call_id)}
    return message


def _unsigned_rounds_as_text(prompt: Prompt) -> Prompt:
    """Rewrites the tool rounds that lack a signature as text, which needs none."""
    rounds: list[list[ChatMessage]] = []
    for message in prompt.messages:
        if rounds and message.get("role") == "tool":
            rounds[-1].append(message)
        else:
            rounds.append([message])
    messages = [m for one in rounds for m in (one if _is_signed(one[0]) else calls_as_text(one))]
    return replace(prompt, messages=in_strict_order(messages))


def _is_signed(message: ChatMessage) -> bool:
    has_blocks = isinstance(message.get("content"), list)
    return has_blocks or bool(message.get("thinking_blocks") or message.get("reasoning_details"))


def _all_rounds_as_text(prompt: Prompt) -> Prompt:
    return replace(prompt, messages=in_strict_order(calls_as_text(prompt.messages)))


def _lesson(sign: str, change: Callable[[Prompt], Prompt], effect: str) -> Lesson:
    return Lesson(re.compile(sign, re.I | re.S), change, effect)


_NEEDS_REASONING = r"reasoning_content.{0,40}(?:must be passed back|is missing)"
_NEEDS_SIGNATURE = r"missing a .?thought_signature"
_NEEDS_THINKING = r"expected .?thinking.? or .?redacted_thinking|must start with a thinking block"

# Where two have the same sign, the second is for a server that the first did not satisfy.
LESSONS = (
    _lesson(
        _refuses("max_tokens"),
        _renamed("max_tokens", "max_completion_tokens"),
        "max_tokens is sent as max_completion_tokens",
    ),
    _lesson(
        _refuses("max_completion_tokens"),
        _renamed("max_completion_tokens", "max_tokens"),
        "max_completion_tokens is sent as max_tokens",
    ),
    _lesson(
        r"stream_options|include_usage",
        _with_params(stream_options=None),
        "its streams are not asked for their usage",
    ),
    _lesson(
        r"function tools with reasoning_effort are not supported",
        _without_reasoning_effort,
        "it does not reason while it has tools; for both, use OpenAILLM(use_responses_api=True)",
    ),
    _lesson(_NEEDS_REASONING, _for_each(_with_some_reasoning), "lost reasoning gets a stand-in"),
    _lesson(_refuses("reasoning_content"), _for_each(_without_reasoning), "no reasoning goes back"),
    _lesson(_NEEDS_SIGNATURE, _for_each(_with_some_signature), "a lost signature gets a stand-in"),
    _lesson(r"with a length of 9", _for_each(_with_short_ids), "call ids have nine characters"),
    _lesson(
        rf"{_NEEDS_THINKING}|{_NEEDS_SIGNATURE}",
        _unsigned_rounds_as_text,
        "calls that it did not sign are shown as text",
    ),
    _lesson(
        rf"{_NEEDS_THINKING}|{_NEEDS_SIGNATURE}|{_NEEDS_REASONING}|invalid .?signature"
        r"|roles must alternate|unexpected role 'user' after role 'tool'",
        _all_rounds_as_text,
        "earlier calls are shown as text",
    ),
)
# This drops only a `response_format` that oxygraph added, never a caller's own.
NO_RESPONSE_FORMAT = _lesson(
    r"response_format|json.schema",
    _with_params(response_format=None),
    "its replies are not held to a schema, though the prompt still describes it",
)


def lesson_in(error: ModelError, candidates: list[Lesson]) -> Lesson | None:
    """The first of the candidates that this refusal teaches."""
    if error.status in (401, 403, 429):
        return None
    return next((lesson for lesson in candidates if lesson.sign.search(str(error))), None)
