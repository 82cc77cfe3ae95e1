"""`fallbacks`: the middleware that asks other models when one has used up its own attempts."""

import logging
from typing import Any

from langgraph.errors import GraphBubbleUp

from oxygraph import prompts
from oxygraph.errors import CallFailed, StorageError, describe
from oxygraph.nodes.llms.errors import ContextOverflow
from oxygraph.nodes.llms.live import take_back
from oxygraph.nodes.llms.schema_protocol import describing
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState

logger = logging.getLogger("oxygraph")


async def fall_back(names: list[str], request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that asks the fallbacks, in order, when a model has failed.

    Each fallback is a call below the failed one, and so has its own record, retries and usage.
    """
    call = request.frame
    given = dict(request.arguments)
    try:
        response = await call_next(request)
        if response.state is not OxyState.FAILED:
            return response
        cause, extra = str(response.extra.get("error", response.output)), response.extra
    except (GraphBubbleUp, StorageError):
        raise
    except Exception as error:
        if isinstance(error, ContextOverflow) and call.is_agents_prompt:
            # The agent will shorten its prompt.
            raise
        cause, extra = describe(error), getattr(error, "extra", {})
    spent = {"usage": extra["usage"]} if "usage" in extra else {}
    causes, overflow = [cause], {}
    for name in names:
        logger.warning("%s falls back to %s: %s", request.callee, name, causes[-1])
        take_back(request)
        arguments = _arguments_for(call.oxy.callees[name], call.oxy, given)
        response = await call.step(name, arguments, call.shown, role="fallback")
        if response.state is OxyState.COMPLETED:
            extra = {key: value for key, value in response.extra.items() if key != "usage"}
            extra = {"answered_by": name} | extra | spent | {"fallback_cause": cause}
            return OxyResponse(state=response.state, output=response.output, extra=extra)
        causes.append(str(response.extra.get("error", response.output)))
        if "overflow" in response.extra:
            overflow = {"overflow": response.extra["overflow"]}
    failed = CallFailed(" Then: ".join(causes))
    failed.extra = spent | overflow
    raise failed


def _arguments_for(fallback: Oxy, failed: Oxy, arguments: dict[str, Any]) -> dict[str, object]:
    """A fallback that cannot take the tools as they were written gets them in the text protocol."""
    own, asked_in = (getattr(model, "tool_calling", "text") for model in (fallback, failed))
    if not arguments.get("tools") or own in (asked_in, "schema"):
        return dict(arguments)
    messages = describing(arguments["tools"], arguments["messages"], prompts.TOOL_PROTOCOL)
    return {k: v for k, v in arguments.items() if k != "tools"} | {"messages": messages}
