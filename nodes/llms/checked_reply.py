"""Passes a model's reply through its agent's output guards, before the reply is stored."""

from collections.abc import Awaitable

from oxygraph.errors import Blocked
from oxygraph.nodes.llms.live import answer_part
from oxygraph.nodes.oxy import Handler
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import output_text


def check_reply(request: OxyRequest, call_next: Handler) -> Awaitable[OxyResponse]:
    """Middleware that applies the calling agent's output guards to a model's reply."""
    check = request.frame.output_check
    return _checked(check, request, call_next) if check else call_next(request)


async def _checked(check: OutputCheck, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Only the reply's prose is checked. The tool calls after the prose stay as they are."""
    response = await call_next(request)
    if response.state is not OxyState.COMPLETED:
        return response
    response.extra.pop("reasoning", None)
    text = output_text(response.output)
    if prose := answer_part(text).strip():
        try:
            checked = await check(prose)
        except Blocked as error:
            extra = {"usage": response.extra.get("usage", {}), "blocked": "output"}
            return OxyResponse(state=OxyState.COMPLETED, output=str(error), extra=extra)
        response.output, response.extra["is_checked"] = text.replace(prose, checked, 1), True
    return response
