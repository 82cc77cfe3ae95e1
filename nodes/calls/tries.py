"""The innermost layers of the lifecycle: each try of a component's work, and its time limit."""

import asyncio

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import Blocked, CallFailed, ConfigError, OutcomeUnknown, StorageError, describe
from oxygraph.nodes.calls.call import call_of
from oxygraph.nodes.calls.journal import FAILED_TRY
from oxygraph.nodes.functions import ThreadUse, thread_use
from oxygraph.nodes.observing.reporting import report_retry
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.support.codec import clean_text


class CallTimeout(CallFailed, TimeoutError):
    """A try has taken longer than the component's `timeout`."""

    kind = "timeout"


class WorkTimeout(CallTimeout, OutcomeUnknown):
    """A tool or an agent has timed out, and may have had its effect all the same."""


def is_tool(oxy: Oxy) -> bool:
    """Returns whether a component acts on the world by itself, unlike a model or an agent."""
    return oxy.category != "llm" and not oxy.delegates


def not_a_response(value: object, source: str) -> ConfigError:
    """Returns the error for a user's function that has returned something else than a response."""
    return ConfigError(f"{source} must return an OxyResponse, not {type(value).__name__}.")


async def remember(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that commits the work's result at once, since later hooks may pause or crash."""
    call = call_of(request)
    call.progress.work_runs += 1
    if call.record.result and call.progress.work_runs == 1:
        return call.recorder.stored_response(call.request)
    response = await call_next(request)
    if response.state is OxyState.COMPLETED:
        await call.store_result(response)
    return response


async def retry(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that repeats work that has raised an exception, while tries are left."""
    call = call_of(request)
    failures, try_again = call.begin_tries()
    while True:
        failures += 1
        try:
            return await call_next(request)
        except (GraphBubbleUp, StorageError, Blocked):
            raise
        except Exception as error:
            if isinstance(error, OutcomeUnknown) and call.approvals.runs_once:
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


async def one_try(
    threads: asyncio.Semaphore, request: OxyRequest, call_next: Handler
) -> OxyResponse:
    """Middleware that runs the work once, as a block of its own and within `timeout`.

    Before a tool or a model starts, all that led to the call is committed, and the attempt checks
    that no other process has taken the run over.
    """
    call = call_of(request)
    oxy, journal = call.oxy, call.run.journal
    if not oxy.delegates:
        if journal.has_news:
            await journal.commit()
        if is_tool(oxy):  # a model's call has no effect that a power cut could repeat
            await journal.sync()
        await call.run.check_fence()
    outer_use = thread_use.set(use := ThreadUse(threads))
    try:
        async with asyncio.timeout(oxy.timeout) as deadline, call.work_block():
            response = await call_next(request)
    except TimeoutError:
        if not deadline.expired():
            raise
        raise _timeout(oxy, use) from None
    finally:
        thread_use.reset(outer_use)
    if not isinstance(response, OxyResponse):
        raise not_a_response(response, f"_execute of {oxy.name!r}")
    if isinstance(text := response.output, str) and not text.isascii():
        response.output = clean_text(text)
    return response


def _timeout(oxy: Oxy, use: ThreadUse) -> CallTimeout:
    timed_out = f"{oxy.name!r} timed out after {oxy.timeout:g} s"
    if use.never_started and is_tool(oxy):
        return CallTimeout(f"{timed_out} without starting: its earlier calls are still running.")
    kind = CallTimeout if oxy.category == "llm" else WorkTimeout
    return kind(f"{timed_out}. Raise its timeout.")
