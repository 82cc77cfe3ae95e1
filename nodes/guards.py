"""Guards: functions that may change or block the text that goes into an agent, or out of it."""

from collections.abc import Sequence

from oxygraph.errors import Blocked, ConfigError
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import Guard

BLOCKED_QUERY = "(This message was blocked.)"
_PART_TYPES = ("text", "_url", "image", "audio", "video", "file")  # how their names end


async def guarded(guards: Sequence[Guard], text: str, request: OxyRequest) -> str:
    """The text as the guards leave it, each seeing what the one before has made of it."""
    for guard in guards:
        replaced = await call_hook(guard, text, request)
        if not isinstance(replaced, str | None):
            raise ConfigError(
                f"A guard of {request.callee!r} returned a {type(replaced).__name__}. Return None "
                "to let the text pass, or new text, or raise oxygraph.errors.Blocked."
            )
        text = text if replaced is None else replaced
    return text


async def guarded_query(guards: Sequence[Guard], query: object, request: OxyRequest) -> object:
    """Applies the guards to each text within a query. Of a content part, they see only the text."""
    if isinstance(query, str):
        return await guarded(guards, query, request)
    if isinstance(query, dict):
        return {key: await guarded_query(guards, item, request) for key, item in query.items()}
    if not isinstance(query, list):
        return query
    items = []
    for item in query:
        is_part = isinstance(item, dict) and str(item.get("type")).endswith(_PART_TYPES)
        if is_part and "text" in item:
            item = item | {"text": await guarded_query(guards, item["text"], request)}
        items.append(item if is_part else await guarded_query(guards, item, request))
    return items


def blocked(error: Blocked, side: str) -> OxyResponse:
    """The response of an agent whose "input" or "output" was blocked."""
    return OxyResponse(state=OxyState.SKIPPED, output=str(error), extra={"blocked": side})


async def refuse_query(error: Blocked, request: OxyRequest) -> OxyResponse:
    """Takes the place of the whole lifecycle, once the query has become `BLOCKED_QUERY`."""
    request.frame.record_input(request.arguments)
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
        """A reply is checked when it arrives, and not again when it becomes the answer."""
        if text.strip() not in self._passed:
            text = await guarded(self._guards, text, self._request)
            text = await self._outer(text) if self._outer else text
        return text

    def let_pass(self, text: str) -> None:
        """Marks a text as checked, so that the guards do not see it again."""
        self._passed.add(text.strip())
        if self._outer:
            self._outer.let_pass(text)
