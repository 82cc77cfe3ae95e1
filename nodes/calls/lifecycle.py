"""The lifecycle as middleware, composed once per component and run inside the calling node."""

import asyncio
import inspect
import logging
from collections.abc import Sequence
from functools import partial

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import (
    Blocked,
    CallFailed,
    ConfigError,
    OutcomeUnknown,
    OxyGraphError,
    StorageError,
    describe,
)
from oxygraph.nodes.calls.effects import UNKNOWN_OUTCOME, journal_effect
from oxygraph.nodes.calls.journal import FAILED_TRY
from oxygraph.nodes.functions import MAX_THREADS, ThreadUse, call_hook, call_off_loop, thread_use
from oxygraph.nodes.limits import meter
from oxygraph.nodes.llms.checked_reply import check_reply
from oxygraph.nodes.observing.callbacks import report_tool
from oxygraph.nodes.observing.reporting import report_retry
from oxygraph.nodes.observing.telemetry import note_error, telemetry
from oxygraph.nodes.oxy import Handler, Hook, Middleware, Oxy
from oxygraph.nodes.policies.guards import blocked
from oxygraph.nodes.policies.sandbox import through_sandbox
from oxygraph.nodes.policies.size_limit import size_limit
from oxygraph.nodes.tools.iterators import read_lazy_result
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import failure, output_text
from oxygraph.support.codec import clean_text

logger = logging.getLogger("oxygraph")

INBOUND = (
    "_pre_process",
    "_pre_log",
    "_pre_save_data",
    "_format_input",
    "_pre_send_message",
    "_before_execute",
)
OUTBOUND = (
    "_after_execute",
    "_post_process",
    "_post_log",
    "_post_save_data",
    "_format_output",
    "_post_send_message",
)


_AFTER_PROCESSING = OUTBOUND[OUTBOUND.index("_post_log") :]


def compose(oxy: Oxy, shared: Sequence[Middleware]) -> Handler:
    """The whole lifecycle of `oxy`, with the MAS's `node_middleware` outside its own."""
    users = _users_middleware(oxy, shared)
    works_afterwards = (
        users
        or oxy.func_process_output
        or oxy.func_format_output
        or any(getattr(type(oxy), stage) is not getattr(Oxy, stage) for stage in OUTBOUND)
    )
    layers: list[Middleware | None] = [
        telemetry(),
        *((adopt, contain) if users else ()),
        *users,
        partial(limit, asyncio.Semaphore(oxy.semaphore)),
        *((contain, *gates) if (gates := oxy.gates()) else ()),
        outbound,
        contain,
        *oxy.limiting_middleware(),
        inbound,
        precede if oxy.preceding_oxy else None,
        partial(intercept, oxy.func_interceptor) if oxy.func_interceptor else None,
        meter,
        *oxy.guards(),
        remember if works_afterwards and not oxy.delegates else None,
        check_reply if oxy.category == "llm" else None,
        report_tool if _is_tool(oxy) else None,
        size_limit,
        through_sandbox,
        retry if oxy.retries > 1 else None,
        journal_effect if _is_tool(oxy) else None,
        partial(time_limit, asyncio.Semaphore(min(oxy.semaphore, MAX_THREADS))),
        read_lazy_result if _is_tool(oxy) else None,
    ]
    handler = partial(call_off_loop, oxy.func_execute) if oxy.func_execute else oxy.attempt()
    return _wrapped(handler, layers)


def compose_edited(oxy: Oxy, shared: Sequence[Middleware], give: Handler) -> Handler:
    """The lifecycle of a call whose recorded output is what `give` returns.

    Nothing is checked, approved or worked on. What follows the record is as for a real output.
    """
    layers: list[Middleware | None] = [telemetry(), contain, *_users_middleware(oxy, shared)]
    layers += [*oxy.gates(), partial(outbound, stages=_AFTER_PROCESSING), contain, inbound]
    return _wrapped(give, layers)


def _wrapped(handler: Handler, layers: list[Middleware | None]) -> Handler:
    for layer in reversed(layers):
        if layer:
            handler = _bind(layer, handler)
    return handler


def _users_middleware(oxy: Oxy, shared: Sequence[Middleware]) -> list[Middleware]:
    return [*shared, *oxy.node_middleware, *([through_execute] if _overrides_execute(oxy) else ())]


def _overrides_execute(oxy: Oxy) -> bool:
    """A method of that name which takes no request, such as a graph's node, is the class's own."""
    if getattr(type(oxy), "execute", Oxy.execute) is Oxy.execute or not callable(oxy.execute):
        return False
    parameters = [*map(str, inspect.signature(oxy.execute).parameters.values())]
    return len(parameters) == 1 and any(n in parameters[0] for n in ("oxy_request", "OxyRequest"))


async def through_execute(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Runs a subclass's `execute`, in which `super().execute` is the rest of the lifecycle."""
    request.frame.rest_of_lifecycle = call_next
    return await request.frame.oxy.execute(request)


def _is_tool(oxy: Oxy) -> bool:
    return oxy.category != "llm" and not oxy.delegates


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
    if isinstance(error, OutcomeUnknown):  # also after a friendly text, or a model would call again
        response.output = f"{response.output} {UNKNOWN_OUTCOME}"
    if isinstance(error, CallFailed):
        response.extra.update(error.extra, **({"error_kind": error.kind} if error.kind else {}))
    return response


def _checked(response: object, source: str) -> OxyResponse:
    if not isinstance(response, OxyResponse):
        raise ConfigError(f"{source} must return an OxyResponse, not {type(response).__name__}.")
    return response


async def contain(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Turns an exception into a FAILED response."""
    try:
        return _checked(await call_next(request), f"Middleware around {request.callee!r}")
    except Exception as error:
        return _failed(request.frame.oxy, error)


async def adopt(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Makes a response that middleware has kept from another call, as a cache does, this one's.

    Its ids and its cost stay with the call that made it.
    """
    call = request.frame
    response = await call_next(request)
    if call.record.input is None:  # middleware has answered by itself
        call.record_input(request)
    if response.oxy_request is None or response.oxy_request.frame is call:
        return response
    extra = {key: value for key, value in response.extra.items() if key != "usage"}
    adopted = response.model_copy(update={"extra": extra, "oxy_request": call.request})
    call.record_output(adopted)
    return adopted


async def limit(slots: asyncio.Semaphore, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that lets only `semaphore` calls of a component run at once."""
    async with slots:
        return await call_next(request)


async def inbound(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that runs the stages from `_pre_process` to `_before_execute`."""
    call = request.frame
    for stage in INBOUND:
        call.request = request = await getattr(call.oxy, stage)(request) or request
    return await call_next(request)


async def outbound(
    request: OxyRequest, call_next: Handler, stages: Sequence[str] = OUTBOUND
) -> OxyResponse:
    """Every stage runs, also for a call that failed, or after a stage that did."""
    call = request.frame
    response = await call_next(request)
    for stage in stages:
        if response.oxy_request is not call.request:  # setting a pydantic field is slow
            response.oxy_request = call.request
        try:
            response = await getattr(call.oxy, stage)(response) or response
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


async def remember(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Commits the work's result at once, since the hooks that follow may pause or crash."""
    call = request.frame
    call.progress.work_runs += 1
    if call.record.result and call.progress.work_runs == 1:
        return call.stored_response()
    response = await call.work_apart(call_next, request)
    if response.state is OxyState.COMPLETED:
        await call.store_response(response)
    return response


async def retry(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that repeats a failed attempt, while the component has attempts left."""
    call = request.frame
    failures, try_again = call.begin_tries()
    while True:
        failures += 1
        try:
            return await call_next(request)
        except (GraphBubbleUp, StorageError, Blocked):
            raise
        except Exception as error:
            if isinstance(error, OutcomeUnknown) and call.runs_once:
                raise
            delay = call.oxy.retry_delay(error, failures)
            if delay is None or any(budget.reached for budget in call.budgets):
                raise
            if failures >= (attempts := call.oxy.attempts_after(error)):
                raise
            cause = clean_text(describe(error))
            call.run.journal.note(FAILED_TRY, call.key, cause if call.oxy.is_save_data else "")
            call.run.journal.save_entries()
            report_retry(request, cause, failures + 1, attempts, delay)
        await asyncio.sleep(delay)
        try_again(failures)


class CallTimeout(CallFailed, TimeoutError):
    """An attempt has taken longer than the component's `timeout`."""

    kind = "timeout"


class WorkTimeout(CallTimeout, OutcomeUnknown):
    """A tool or an agent has timed out, and may have had its effect all the same."""


def _timeout(request: OxyRequest, use: ThreadUse) -> CallTimeout:
    oxy = request.frame.oxy
    timed_out = f"{request.callee!r} timed out after {oxy.timeout:g} s"
    if use.never_started and _is_tool(oxy):
        return CallTimeout(f"{timed_out} without starting: its earlier calls are still running.")
    kind = CallTimeout if oxy.category == "llm" else WorkTimeout
    return kind(f"{timed_out}. Raise its timeout.")


async def time_limit(
    threads: asyncio.Semaphore, request: OxyRequest, call_next: Handler
) -> OxyResponse:
    """Middleware that enforces `timeout`. Before a tool or a model runs, it commits the journal."""
    call = request.frame
    if not call.oxy.delegates:
        if call.run.journal.has_news:  # what led to an effect must outlive it
            await call.run.journal.commit()
        if _is_tool(call.oxy):  # a model's call has no effect that a power cut could repeat
            await call.run.journal.sync()
        await call.run.check_fence()
    outer_use = thread_use.set(use := ThreadUse(threads))
    try:
        async with asyncio.timeout(call.oxy.timeout) as deadline, call.work_block():
            response = await call_next(request)
    except TimeoutError:
        if not deadline.expired():
            raise
        raise _timeout(request, use) from None
    finally:
        thread_use.reset(outer_use)
    if isinstance(_checked(response, f"_execute of {request.callee!r}").output, str):
        response.output = clean_text(response.output)
    return response
