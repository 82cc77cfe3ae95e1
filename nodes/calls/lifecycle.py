"""The lifecycle as middleware, composed once per component and run inside the calling node."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import (
    Blocked,
    CallFailed,
    OutcomeUnknown,
    OxyGraphError,
    StorageError,
    describe,
)
from oxygraph.nodes.calls.effects import journal_effect
from oxygraph.nodes.calls.tries import is_tool, not_a_response, one_try, remember, retry
from oxygraph.nodes.functions import MAX_THREADS, call_hook, call_off_loop
from oxygraph.nodes.limits import meter
from oxygraph.nodes.llms.checked_reply import check_reply
from oxygraph.nodes.observing.callbacks import report_tool
from oxygraph.nodes.observing.telemetry import note_error, telemetry
from oxygraph.nodes.oxy import Handler, Hook, Middleware, Oxy, RestOfLifecycle
from oxygraph.nodes.policies.daily_limits import (
    count_model_call,
    count_tool_call,
    within_daily_limits,
)
from oxygraph.nodes.policies.guards import blocked
from oxygraph.nodes.policies.sandbox import through_sandbox
from oxygraph.nodes.policies.size_limit import size_limit
from oxygraph.nodes.tools.iterators import read_lazy_result
from oxygraph.prompts import UNKNOWN_OUTCOME
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import failure, output_text
from oxygraph.support.codec import clean_text

logger = logging.getLogger("oxygraph")

# The stages of `Oxy` in their order. Beside each is the hook that is its whole default work, if so.
_INBOUND = {
    "_pre_process": "func_process_input",
    "_pre_log": None,
    "_pre_save_data": None,
    "_format_input": "func_format_input",
    "_pre_send_message": None,
    "_before_execute": None,
}
_PROCESSING = {"_after_execute": None, "_post_process": "func_process_output"}
_REPORTING = {
    "_post_log": None,
    "_post_save_data": None,
    "_format_output": "func_format_output",
    "_post_send_message": None,
}
_OUTBOUND = _PROCESSING | _REPORTING
_EMPTY_BY_DEFAULT = ("_before_execute", "_after_execute")

# A stage's bound method, and the name of the hook without which the stage can be skipped.
_Stages = list[tuple[Callable[[Any], Awaitable[Any]], str | None]]


def compose(oxy: Oxy, shared: Sequence[Middleware]) -> Handler:
    """Returns a component's whole lifecycle, without the layers that the component does not use.

    `shared` is the MAS's `node_middleware`. The list below reads from the outermost layer inwards.
    """
    users = _users_middleware(oxy, shared)
    has_daily_limits = oxy.mas.daily_limits is not None
    works_afterwards = (
        users
        or oxy.func_process_output
        or oxy.func_format_output
        or any(_overrides(oxy, stage) for stage in _OUTBOUND)
    )
    layers: list[Middleware | None] = [
        telemetry(),
        # A user's middleware sees every outcome as a response, and may answer without the rest.
        *((adopt, contain) if users else ()),
        *users,
        partial(limit, asyncio.Semaphore(oxy.semaphore)),
        # Input and output guards, so that no log, event or record gets what they remove.
        *((contain, *gates) if (gates := oxy.gates()) else ()),
        # Hooks, logs, events and the record. A failure within is reported like a result.
        partial(outbound, _stages(oxy, _OUTBOUND)),
        contain,
        within_daily_limits if has_daily_limits else None,
        *oxy.limiting_middleware(),
        partial(inbound, _stages(oxy, _INBOUND)),
        precede if oxy.preceding_oxy else None,
        partial(intercept, oxy.func_interceptor) if oxy.func_interceptor else None,
        # From here on the arguments are final. A layer that stands in for the work, as a cache
        # does, belongs after the approval, so that it cannot skip one.
        meter,
        count_model_call if has_daily_limits and oxy.category == "llm" else None,
        count_tool_call if has_daily_limits and is_tool(oxy) else None,
        *oxy.work_middleware(),
        remember if works_afterwards and not oxy.delegates else None,
        check_reply if oxy.category == "llm" else None,
        report_tool if is_tool(oxy) else None,
        size_limit,
        through_sandbox,
        retry if oxy.retries > 1 else None,
        # Each try runs the layers below. This semaphore counts the threads of abandoned tries too.
        journal_effect if is_tool(oxy) else None,
        partial(one_try, asyncio.Semaphore(min(oxy.semaphore, MAX_THREADS))),
        read_lazy_result if is_tool(oxy) else None,
    ]
    handler = partial(call_off_loop, oxy.func_execute) if oxy.func_execute else oxy.attempt()
    return _wrapped(handler, layers)


def compose_edited(oxy: Oxy, shared: Sequence[Middleware], give: Handler) -> Handler:
    """Returns the lifecycle of a call whose output a person has edited, and `give` returns.

    No check, approval or work runs. The stages from `_post_log` on run as for a real output.
    """
    layers: list[Middleware | None] = [
        telemetry(),
        contain,
        *_users_middleware(oxy, shared),
        *oxy.gates(),
        partial(outbound, _stages(oxy, _REPORTING)),
        contain,
        partial(inbound, _stages(oxy, _INBOUND)),
    ]
    return _wrapped(give, layers)


def _overrides(oxy: Oxy, stage: str) -> bool:
    return getattr(getattr(oxy, stage), "__func__", None) is not getattr(Oxy, stage)


def _stages(oxy: Oxy, hooks: Mapping[str, str | None]) -> _Stages:
    return [
        (getattr(oxy, stage), None if _overrides(oxy, stage) else hook)
        for stage, hook in hooks.items()
        if _overrides(oxy, stage) or stage not in _EMPTY_BY_DEFAULT
    ]


def _wrapped(handler: Handler, layers: list[Middleware | None]) -> Handler:
    for layer in reversed(layers):
        if layer:
            handler = _bind(layer, handler)
    return handler


def _users_middleware(oxy: Oxy, shared: Sequence[Middleware]) -> list[Middleware]:
    return [*shared, *oxy.node_middleware, *([through_execute] if _overrides_execute(oxy) else ())]


def _overrides_execute(oxy: Oxy) -> bool:
    """A method named `execute` that takes no request, such as a graph's node, is no override."""
    if getattr(type(oxy), "execute", Oxy.execute) is Oxy.execute or not callable(oxy.execute):
        return False
    parameters = [*map(str, inspect.signature(oxy.execute).parameters.values())]
    return len(parameters) == 1 and any(n in parameters[0] for n in ("oxy_request", "OxyRequest"))


async def through_execute(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Runs a subclass's `execute`, in which `super().execute` is the rest of the lifecycle."""
    request.frame.state(RestOfLifecycle).handler = call_next
    return await request.frame.oxy.execute(request)


def _bind(layer: Middleware, call_next: Handler) -> Handler:
    return lambda request: layer(request, call_next)


def _failed(oxy: Oxy, error: Exception) -> OxyResponse:
    if isinstance(error, GraphBubbleUp | StorageError):  # these stop the run, not one call
        raise error
    if isinstance(error, Blocked) and oxy.delegates:
        return blocked(error, "output")
    if not isinstance(error, OxyGraphError):
        logger.debug("%s raised an exception", oxy.name, exc_info=error)
    note_error(error)
    response = failure(clean_text(describe(error)), oxy.friendly_error_text)
    if isinstance(error, OutcomeUnknown):  # or a model would repeat the call
        response.output = f"{response.output} {UNKNOWN_OUTCOME}"
    if isinstance(error, CallFailed):
        response.extra.update(error.extra, **({"error_kind": error.kind} if error.kind else {}))
    return response


async def contain(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that turns an exception into a FAILED response."""
    try:
        if not isinstance(response := await call_next(request), OxyResponse):
            raise not_a_response(response, f"Middleware around {request.callee!r}")
        return response
    except Exception as error:
        return _failed(request.frame.oxy, error)


async def adopt(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that gives this call a response which a cache has kept from another call.

    The ids and the cost stay with the call that made the response.
    """
    call = request.frame
    response = await call_next(request)
    if call.record.input is None:  # middleware has answered by itself
        call.recorder.record_input(request)
    if response.oxy_request is None or response.oxy_request.frame is call:
        return response
    extra = {key: value for key, value in response.extra.items() if key != "usage"}
    adopted = response.model_copy(update={"extra": extra, "oxy_request": call.request})
    call.recorder.record_output(call.request, adopted)
    return adopted


async def limit(slots: asyncio.Semaphore, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that lets only `semaphore` calls of a component run at once."""
    async with slots:
        return await call_next(request)


async def inbound(stages: _Stages, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that runs the stages before the work."""
    call = request.frame
    for stage, hook in stages:
        if hook is None or getattr(call.oxy, hook):
            call.request = request = await stage(request) or request
    return await call_next(request)


async def outbound(stages: _Stages, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that runs the stages after the work, even if the work or a stage has failed."""
    call = request.frame
    response = await call_next(request)
    for stage, hook in stages:
        if hook is None or getattr(call.oxy, hook):
            if response.oxy_request is not call.request:  # setting a pydantic field is slow
                response.oxy_request = call.request
            try:
                response = await stage(response) or response
            except Exception as error:
                response = _failed(call.oxy, error)
    return response


async def precede(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that calls `preceding_oxy`, and adds their outputs to the arguments."""
    oxy = request.frame.oxy
    responses = await asyncio.gather(*(request.call(callee=name) for name in oxy.preceding_oxy))
    text = "\n".join(output_text(response.output) for response in responses)
    request.arguments[oxy.preceding_placeholder] = text
    return await call_next(request)


async def intercept(hook: Hook, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that skips the call if `func_interceptor` returns a refusal."""
    if refusal := await call_hook(hook, request):
        return OxyResponse(state=OxyState.SKIPPED, output=refusal)
    return await call_next(request)
