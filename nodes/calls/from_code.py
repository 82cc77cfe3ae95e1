"""The calls that a user's code makes. Each is a step of the code's branch, in a task of its own.

So a call outlives a pause beside it, and its result returns in the order in which it first came.
"""

import asyncio
import sys
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from langgraph.errors import GraphDrained, GraphInterrupt

from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.nodes.calls.asyncio_limits import check_no_limit
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import Step
from oxygraph.nodes.calls.matching import describe_step
from oxygraph.nodes.calls.unwinding import pause_as_cancel
from oxygraph.nodes.observing.reporting import without_memory
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.support.unstored import Unstored

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call


def begin(caller: "Call", branch: Branch, request: OxyRequest) -> Coroutine[Any, Any, OxyResponse]:
    """Starts the call at once, and returns the wait for its result."""
    if caller.run.is_over:
        raise Conflict(
            f"{request.callee!r} was called after its run had stopped. "
            "Await the call before returning, or start a run with mas.call."
        )
    step = _take_step(caller, branch, request)
    if (handled := sys.exception()) is not branch.block.handled_outside and handled:
        branch.block.handler_calls.append((step.id, handled))
    if caller.run.unwinding:
        caller.run.unwinding.note_step(branch, step.id)
    child = caller.child(step.id, request)
    if isinstance(child, OxyResponse) or child.is_finished or step.was_dropped:
        return _await_replay(branch, step, child)
    if branch.block.stop and not branch.block.is_open:  # the next attempt will make it
        raise branch.block.stop
    return _await_live(branch, step, branch.block.start(_run(caller, child, branch)))


async def _run(caller: "Call", child: "Call", branch: Branch) -> OxyResponse:
    """Makes the call, unless its caller is an agent and the process is shutting down."""
    if caller.oxy.delegates and caller.run.control.drain_requested:
        branch.halt(drained := GraphDrained("shutdown"))
        raise drained
    block = branch.block
    branch.live_calls += 1
    block.calls_under_way += 1
    try:
        return await child.execute(branch)
    except GraphInterrupt as raised:
        pause = raised
    finally:
        branch.live_calls -= 1
        block.calls_under_way -= 1
        block.notify()
    try:
        if block.journal.waits:
            await block.holder.hold(branch, pause)
        check_no_limit(branch)
    except (asyncio.CancelledError, InvalidRequest):
        if not (block.pauses or caller.run.will_resume):  # the code has given the call up
            child.save_stop(is_pause=False)
        raise
    branch.halt(pause)
    raise pause


def _take_step(caller: "Call", branch: Branch, request: OxyRequest) -> Step:
    try:
        is_shown = caller.run.find(request.callee, caller.oxy)[0].is_save_data
    except NotFound:
        is_shown = False
    asked = describe_step("call", request.callee, without_memory(request.arguments), is_shown)
    return branch.block.matcher.take(branch, asked, request.arguments)


async def _await_live(branch: Branch, step: Step, task: asyncio.Task[OxyResponse]) -> OxyResponse:
    block, position = branch.block, branch.position - 1
    try:
        await asyncio.wait([task])
        if not task.cancelled() and not task.exception():
            await block.matcher.order.wait_for_turn(step.id)
    except asyncio.CancelledError:
        # A pause beside it may cancel its branch, as a TaskGroup does. Its work then goes on.
        if not block.pauses:
            # If the whole run is stopping, the code has not given up, and replay must not wait.
            if step.made and not (block.run.will_resume or block.run.is_cancelled):
                block.note("dropped", branch, position)
            task.cancel()
            await asyncio.wait([task])
        raise
    with pause_as_cancel(branch):
        response = task.result()
    block.run.data.arrive(branch, step.id)
    return _for_code(response)


async def _await_replay(branch: Branch, step: Step, child: "Call | OxyResponse") -> OxyResponse:
    block = branch.block
    if step.was_dropped:
        await asyncio.Future()  # the code gave up on it, and will again
    try:
        await block.matcher.order.wait_for_turn(step.id)
    except asyncio.CancelledError:
        # The result once came in time, so the wait for its turn must not make it late.
        if block.pauses or block.stop or block.run.stop or block.run.is_cancelled:
            raise
    response = child if isinstance(child, OxyResponse) else await child.execute()
    block.notify()
    block.run.data.arrive(branch, step.id)
    return _for_code(response)


class _WithLostOutput(OxyResponse):
    """Raises when its output is read, since `is` and `isinstance` would not notice a stand-in."""

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        if type(value) is Unstored:
            raise value.unstored_error()
        return value


def _for_code(response: OxyResponse) -> OxyResponse:
    if type(response.output) is Unstored:
        return _WithLostOutput.model_construct(**vars(response))
    return response
