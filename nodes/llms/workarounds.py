"""Where providers contradict each other, a refusal tells how the model must be asked.

The refused request is changed and sent again at once. If it then succeeds, the workaround is kept
for the requests that need it: those of the model, of one schema, or of one conversation.
"""

import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from oxygraph.nodes.llms.errors import ContextOverflow, ModelError
from oxygraph.nodes.llms.exchange import LENGTH_PARAMS, Prompt, Reply
from oxygraph.nodes.llms.shapes import calls_as_text, in_strict_order
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_text
from oxygraph.support.digests import digest

logger = logging.getLogger("oxygraph")

Change = Callable[[Prompt], Prompt]
Generate = Callable[[Prompt], Awaitable[Reply]]
Scope = Literal["model", "schema", "conversation"]

_MAX_SCOPES = 4096  # one that is forgotten costs one more refused request
_SHORT_ID = re.compile(r"[a-zA-Z0-9]{9}")
_LOST_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
_LOST_REASONING = "(The reasoning for this call was not kept.)"
_UNKNOWN = r"(?:unsupported|not supported|unknown|unrecognized|extra_forbidden|not permitted)"


class Workaround(NamedTuple):
    """The words of a refusal, and the change to a request that avoids it."""

    sign: str
    """A regular expression for the refusal."""
    change: Change
    """Returns the request as the server may take it."""
    effect: str
    """What the change does, for the log."""
    scope: Scope = "model"
    """Which later requests get the change."""
    narrowed: Callable[[Prompt], Change] | None = None
    """Given the refused prompt, returns the change in a form that leaves later messages alone."""

    def is_called_for(self, error: ModelError) -> bool:
        """Returns whether the error is the refusal that this workaround is for."""
        is_about_request = error.status not in (401, 403, 429)
        return is_about_request and bool(re.search(self.sign, str(error), re.I | re.S))


def _refuses(key: str) -> str:
    """The words for a key that a server does not know. It may go on to name the right one."""
    return rf"{_UNKNOWN}(?:(?!max_).){{0,80}}\b{key}\b|\b{key}\b(?:(?!max_).){{0,40}}{_UNKNOWN}"


def _with_params(**params: object) -> Change:
    return lambda prompt: replace(prompt, params=prompt.params | params)


def _limit_named(name: str) -> Change:
    """Sends the token limit under one name. Of two limits, the smaller holds.

    The other name stays, as None, for a client that has its own value for it.
    """

    def change(prompt: Prompt) -> Prompt:
        limits = [limit for key in LENGTH_PARAMS if (limit := prompt.params.get(key)) is not None]
        params = {key: value for key, value in prompt.params.items() if key not in LENGTH_PARAMS}
        params |= {key: None for key in LENGTH_PARAMS if key != name}
        return replace(prompt, params=params | ({name: min(limits)} if limits else {}))

    return change


def _one_of_two_limits(name: str) -> Change:
    def change(prompt: Prompt) -> Prompt:
        has_both = all(prompt.params.get(key) is not None for key in LENGTH_PARAMS)
        return _limit_named(name)(prompt) if has_both else prompt

    return change


def _for_each(change: Callable[[ChatMessage], ChatMessage]) -> Change:
    return lambda prompt: replace(prompt, messages=[*map(change, prompt.messages)])


def _without_reasoning_effort(prompt: Prompt) -> Prompt:
    return _with_params(reasoning_effort="none")(prompt) if prompt.tools else prompt


def _without_cache_marks(prompt: Prompt) -> Prompt:
    return replace(prompt, marks_cache=False)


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


def _rounds_as_text(is_meant: Callable[[ChatMessage], bool]) -> Change:
    """Rewrites some tool rounds as text, which needs no signature and fits any chat template."""

    def change(prompt: Prompt) -> Prompt:
        rounds: list[list[ChatMessage]] = []
        for message in prompt.messages:
            if rounds and message.get("role") == "tool":
                rounds[-1].append(message)
            else:
                rounds.append([message])
        messages = [m for one in rounds for m in (calls_as_text(one) if is_meant(one[0]) else one)]
        return replace(prompt, messages=in_strict_order(messages))

    return change


def _is_unsigned(message: ChatMessage) -> bool:
    has_blocks = isinstance(message.get("content"), list)
    return not (has_blocks or message.get("thinking_blocks") or message.get("reasoning_details"))


def _these_rounds_as_text(refused: Prompt) -> Change:
    def call_ids(message: ChatMessage) -> list[object]:
        return [call.get("id") for call in message.get("tool_calls") or ()]

    stale = {call_id for message in refused.messages for call_id in call_ids(message)}
    return _rounds_as_text(lambda message: not stale.isdisjoint(call_ids(message)))


_BOTH_LIMITS = r"max_tokens.{0,80}max_completion_tokens|max_completion_tokens.{0,80}max_tokens"
_NEEDS_REASONING = r"reasoning_content.{0,40}(?:must be passed back|is missing)"
_NEEDS_SIGNATURE = r"missing a .?thought_signature"
_NEEDS_THINKING = r"expected .?thinking.? or .?redacted_thinking|must start with a thinking block"
_STALE_SIGNATURE = (
    r"(?:invalid|corrupted) .?(?:thought.)?signature|signature.? is (?:not valid|invalid)"
    r"|thinking.{0,80}cannot be modified|encrypted.content.{0,80}(?:verified|decrypted)"
)
_ALL_ROUNDS_AS_TEXT = _rounds_as_text(lambda message: True)

# They are applied in this order. Of two with the same sign, the second is tried if the first fails.
WORKAROUNDS = (
    *(
        Workaround(_BOTH_LIMITS, _one_of_two_limits(name), f"two token limits are sent as {name}")
        for name in reversed(LENGTH_PARAMS)
    ),
    *(
        Workaround(_refuses(refused), _limit_named(name), f"{refused} is sent as {name}")
        for refused, name in (LENGTH_PARAMS, LENGTH_PARAMS[::-1])
    ),
    Workaround(
        r"stream_options|include_usage",
        _with_params(stream_options=None),
        "streams are not asked for their usage",
    ),
    Workaround(
        r"function tools with reasoning_effort are not supported",
        _without_reasoning_effort,
        "it does not reason while it has tools; for both, use OpenAILLM(use_responses_api=True)",
    ),
    Workaround(
        rf"{_refuses('cache_control')}|prompt.caching|content\b.{{0,40}}\bstring",
        _without_cache_marks,
        "prompts are not marked for caching",
    ),
    Workaround(
        r"cache_control|cache.?point",
        _without_cache_marks,
        "prompts are not marked for caching",
        "conversation",
    ),
    Workaround(_NEEDS_REASONING, _for_each(_with_some_reasoning), "lost reasoning gets a stand-in"),
    Workaround(
        _refuses("reasoning_content"), _for_each(_without_reasoning), "no reasoning is sent"
    ),
    Workaround(_NEEDS_SIGNATURE, _for_each(_with_some_signature), "lost signatures get a stand-in"),
    Workaround(
        rf"{_NEEDS_THINKING}|{_NEEDS_SIGNATURE}",
        _rounds_as_text(_is_unsigned),
        "calls that it did not sign are shown as text",
        "conversation",
    ),
    Workaround(
        rf"{_NEEDS_THINKING}|{_NEEDS_SIGNATURE}|{_NEEDS_REASONING}|{_STALE_SIGNATURE}",
        _ALL_ROUNDS_AS_TEXT,
        "the calls so far are shown as text",
        "conversation",
        narrowed=_these_rounds_as_text,
    ),
    Workaround(
        r"roles must alternate|unexpected role 'user' after role 'tool'",
        _ALL_ROUNDS_AS_TEXT,
        "earlier calls are shown as text",
        "conversation",
    ),
    Workaround(r"with a length of 9", _for_each(_with_short_ids), "call ids have nine characters"),
)
# This is offered only for a `response_format` that oxygraph added, never for a caller's own.
_NO_SCHEMA = Workaround(
    r"response.?format|output.(?:config\.)?format|schema|grammar|circular ref|recursi"
    r"|structured.output|guided.(?:json|decoding)",
    _with_params(response_format=None),
    "replies are not held to it, though the prompt still describes it",
    "schema",
)


class Workarounds:
    """The workarounds that have helped one model in this process."""

    def __init__(self) -> None:
        self._kept: dict[tuple[Scope, str], dict[Workaround, Change]] = {}

    async def ask(self, generate: Generate, prompt: Prompt, has_our_schema: bool) -> Reply:
        """Asks until the server takes the request, or no workaround is left to try."""
        offered = (*WORKAROUNDS, _NO_SCHEMA) if has_our_schema else WORKAROUNDS
        kept = self._kept_for(prompt)
        on_trial: dict[Workaround, Change] = {}
        causes: dict[Workaround, ModelError] = {}
        refused: list[Prompt] = []
        sent = _changed(prompt, offered, kept)
        while True:
            try:
                reply = await generate(sent)
                break
            except ContextOverflow:
                raise
            except ModelError as error:
                refused.append(sent)
                # A workaround whose refusal has come again did not help.
                on_trial = {w: c for w, c in on_trial.items() if not w.is_called_for(error)}
                for candidate in (w for w in offered if w.is_called_for(error)):
                    change = candidate.narrowed(prompt) if candidate.narrowed else candidate.change
                    sent = _changed(prompt, offered, kept | on_trial | {candidate: change})
                    if sent not in refused:
                        on_trial[candidate], causes[candidate] = change, error
                        break
                else:
                    raise
        for workaround, change in on_trial.items():
            self._keep(workaround, change, prompt, causes[workaround])
        return reply

    def _kept_for(self, prompt: Prompt) -> dict[Workaround, Change]:
        kept: dict[Workaround, Change] = {}
        for scope in ("model", "schema", "conversation") if self._kept else ():
            kept |= self._kept.get(_key(scope, prompt), {})
        return kept

    def _keep(self, workaround: Workaround, change: Change, prompt: Prompt, cause: object) -> None:
        kept = self._kept.setdefault(_key(workaround.scope, prompt), {})
        if workaround not in kept:
            logger.warning("For this %s, %s. %s", workaround.scope, workaround.effect, cause)
        kept[workaround] = change
        if len(self._kept) > _MAX_SCOPES:
            del self._kept[next(key for key in self._kept if key[0] != "model")]


def _key(scope: Scope, prompt: Prompt) -> tuple[Scope, str]:
    if scope == "schema":
        return scope, digest(to_text(prompt.params.get("response_format")))
    request = prompt.request
    return scope, f"{request.group_id} {request.caller}" if scope == "conversation" else ""


def _changed(
    prompt: Prompt, order: Iterable[Workaround], changes: dict[Workaround, Change]
) -> Prompt:
    for workaround in filter(changes.__contains__, order) if changes else ():
        prompt = changes[workaround](prompt)
    return prompt
