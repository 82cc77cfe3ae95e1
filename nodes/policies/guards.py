"""Guards: functions that may change or block the text that goes into an agent, or out of it."""

import logging
import re
from collections.abc import Awaitable, Callable, Container, Iterable, Sequence
from functools import partial
from typing import Any, cast

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import Blocked, CallFailed, ConfigError, OxyGraphError, StorageError, describe
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import is_parts
from oxygraph.schemas.hooks import Guard
from oxygraph.support.codec import as_list, plain, to_text
from oxygraph.support.counts import Count

logger = logging.getLogger("oxygraph")

BLOCKED_QUERY = "(This message was blocked.)"

# What a content part has beside its text: the words of its format, and its media.
_PART_WORDS = frozenset(
    """type text image image_url input_image video video_url audio audio_url input_audio file url
    detail auto low high source source_type base64 data file_data filename format wav mp3
    mime_type media_type""".split()  # noqa: SIM905
)
_MEDIA = re.compile(
    r"https?://\S+|(image|audio|video|application)/[\w.+-]+"
    r"|data:[\w/.+;=-]+,[\w+/=]*|[\w+/=]{64,}",
    re.ASCII,
)

Change = Callable[[str], Awaitable[str]]


async def guarded(guards: Sequence[Guard], text: str, request: OxyRequest) -> str:
    """Passes a text through the guards in order, and returns what the last one leaves."""
    for guard in guards:
        replaced = await call_hook(guard, text, request)
        if not isinstance(replaced, str | None):
            raise ConfigError(
                f"A guard of {request.callee!r} returned a {type(replaced).__name__}. Return None "
                "to let the text pass, or new text, or raise oxygraph.errors.Blocked."
            )
        text = text if replaced is None else replaced
    return text


async def guarded_query(
    guards: Sequence[Guard], query: object, request: OxyRequest, names: Container[str] = ()
) -> Any:
    """Applies the guards to each text within a query, except the keys listed in `names`."""

    async def check(text: str) -> str:
        is_media = has_parts and (text in _PART_WORDS or _MEDIA.fullmatch(text))
        return text if is_media else await guarded(guards, text, request)

    async def check_part(part: dict[str, Any]) -> object:
        rest = await with_texts({k: v for k, v in part.items() if k != "text"}, check)
        text = (
            {"text": await guarded_query(guards, part["text"], request)} if "text" in part else {}
        )
        return rest | text

    if has_parts := is_parts(query):
        return [await check_part(part) for part in as_list(query)]
    return await with_texts(query, check, names)


async def with_texts(value: object, change: Change, names: Container[str] = ()) -> Any:
    """Returns a value with each text in it changed. A key or a number reads as text too."""
    if isinstance(value, str):
        return await change(value)
    if type(value) in (int, float, Count):
        return value if (text := await change(str(value))) == str(value) else text
    if type(value) in (list, tuple):
        items = [await with_texts(item, change, names) for item in cast(Sequence[object], value)]
        return items if isinstance(value, list) else tuple(items)
    if not isinstance(value, dict):
        return value
    changed: dict[Any, object] = {}
    for key, item in value.items():
        key = key if key in names else await with_texts(key, change)
        while key in changed:  # two keys have got the same mask
            key = f"{key} "
        changed[key] = await with_texts(item, change, names)
    return changed


def blocked(error: Blocked, side: str) -> OxyResponse:
    """Returns the response of an agent whose "input" or "output" was blocked."""
    return OxyResponse(state=OxyState.SKIPPED, output=str(error), extra={"blocked": side})


def withheld(kind: str, content: dict[str, Any]) -> dict[str, Any]:
    """Returns an event's content without the text that has not passed the output guards."""
    blank: dict[str, object] = {"arguments": {}} if kind == "tool_call" else {"output": ""}
    kept = {key: value for key, value in content.items() if key != "has_attachments"}
    return kept | blank | {"is_withheld": True}


async def refuse_query(error: Blocked, request: OxyRequest) -> OxyResponse:
    """Takes the place of the whole lifecycle, once the query has become `BLOCKED_QUERY`."""
    request.frame.recorder.record_input(request)
    return blocked(error, "input")


class OutputCheck:
    """The output guards of one call of an agent, and of those that have handed off to it."""

    def __init__(
        self, guards: Sequence[Guard], request: OxyRequest, outer: "OutputCheck | None"
    ) -> None:
        self._guards = guards
        self._request = request
        self._outer = outer
        self._passed: set[str] = set()

    async def __call__(self, text: str) -> str:
        """Returns a text as the guards leave it. A text that has passed is not checked again."""
        if text.strip() in self._passed:
            return text
        try:
            text = await guarded(self._guards, text, self._request)
        except (GraphBubbleUp, OxyGraphError):
            raise
        except Exception as error:  # its message may quote the text
            logger.debug("An output guard raised an exception", exc_info=error)
            cause = f"An output guard of {self._request.callee!r} raised {type(error).__name__}."
            self.let_pass(cause)
            raise CallFailed(cause) from None
        return await self._outer(text) if self._outer else text

    async def output(self, output: object) -> object:
        """Returns an answer as the guards leave it. One that they have changed may become text."""
        if isinstance(output, OxyOutput):
            result = await self.output(output.result)
            return output.model_copy(update={"result": result})
        text = to_text(output)
        if not isinstance(output, str) and "\\" in text and text not in self._passed:
            escaped = partial(self._unless_within, [text])
            if (values := await with_texts(plain(output), escaped)) != plain(output):
                output, text = values, to_text(values)
        return output if (checked := await self._passing(text)) == text else checked

    async def decoded(self, values: object) -> Any:
        """Checks the texts among JSON values that the guards have seen only in an escaped form."""
        return await with_texts(values, partial(self._unless_within, self._passed))

    async def failure(self, response: OxyResponse) -> OxyResponse:
        """Checks what a caller is told in place of an answer. The state does not change."""
        if "blocked" not in response.extra:
            response.output = await self._or_message(response.output, response.extra)
            if "error" in response.extra:
                cause = response.extra["error"]
                response.extra["error"] = await self._or_message(cause, response.extra)
        return response

    async def raised(self, error: Exception) -> Exception:
        """Returns the exception to raise for one that has ended the agent's work."""
        if isinstance(error, GraphBubbleUp | StorageError | Blocked):
            return error
        extra = dict(error.extra) if isinstance(error, CallFailed) else {}
        if (checked := await self._or_message(describe(error), extra)) == describe(error):
            return error
        failed = CallFailed(checked)
        failed.extra = extra
        return failed

    async def remark(self, text: object) -> object:
        """Checks a text that goes with an answer. If it is blocked, the answer stands."""
        return await self._or_message(text, {})

    def apart(self) -> "OutputCheck":
        """Returns the same guards for code that is pausing. Their calls stay out of the journal."""
        request = self._request.model_copy(update={"frame": self._request.frame.run.frame_apart()})
        twin = OutputCheck(self._guards, request, self._outer and self._outer.apart())
        twin._passed = self._passed
        return twin

    async def _or_message(self, output: object, extra: dict[str, Any]) -> object:
        try:
            return await self.output(output)
        except Blocked as error:
            extra["blocked"] = "output"
            self.let_pass(str(error))
            return str(error)

    async def _unless_within(self, seen: Iterable[str], text: str) -> str:
        return text if any(text in each for each in seen) else await self._passing(text)

    async def _passing(self, text: str) -> str:
        self.let_pass(text := await self(text))
        return text

    def let_pass(self, text: str) -> None:
        """Marks a text as checked, so that the guards do not see it again."""
        self._passed.add(text.strip())
        if self._outer:
            self._outer.let_pass(text)
