"""`request.sleep` and `request.wait_for`. Each is a journalled question that nobody is asked.

Its deadline is fixed when the code first reaches it. The duration is no part of its identity, so
code may compute it from the clock, and a deploy may change it for the waits that begin later.
"""

import asyncio
from typing import Any

from langgraph.errors import GraphInterrupt
from langgraph.types import Interrupt

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import Step
from oxygraph.nodes.calls.matching import describe_step
from oxygraph.nodes.calls.unwinding import pause_as_cancel
from oxygraph.nodes.waits import EVENT
from oxygraph.storage.packing import unpack


async def wait(branch: Branch, value: dict[str, Any]) -> object:
    """Returns an event's data, or None after a sleep. Until then, it pauses the run."""
    block, journal = branch.block, branch.block.journal
    if block.run.is_hosted:
        raise InvalidRequest(
            "This turn is a node of your own graph, which no timer or event can wake. "
            "Start the agent through the MAS, or wait with interrupt()."
        )
    if not block.is_open:
        raise block.stop or Conflict("A task began to wait after its call had ended. Await it.")
    asked = {key: value[key] for key in ("type", "name") if key in value}
    step = block.matcher.take(branch, describe_step("question", value["type"], asked))
    if step.id not in journal.waits:
        journal.note("wait", block.place[0], step.id, value)
    block.holder.notify()
    if step.was_dropped:
        await asyncio.Future()  # the code gave up on it, and will again
    with pause_as_cancel(branch):
        await (_replay if journal.values.get(step.id) else _until_ended)(branch, step)
    block.holder.notify()
    block.run.data.arrive(branch, step.id)
    if value["type"] != EVENT:
        return None
    if journal.woken.get(step.id) == "":
        until = journal.waits[step.id].value["until"]
        raise TimeoutError(f"The event {value['name']!r} did not come by {until}.")
    return unpack(journal.values[step.id], f"the data of the event {value['name']!r}")


async def _replay(branch: Branch, step: Step) -> None:
    block = branch.block
    try:
        await block.matcher.order.wait_for_turn(step.id)
    except asyncio.CancelledError:
        # It once ended in time, so the wait for its turn must not make it late.
        if block.pauses or block.stop or block.run.stop or block.run.is_cancelled:
            raise


async def _until_ended(branch: Branch, step: Step) -> None:
    block, position = branch.block, branch.position - 1
    pause = GraphInterrupt((Interrupt(dict(block.journal.waits[step.id].value), step.id),))
    try:
        await block.holder.hold(branch, pause, step.id)
        await block.matcher.order.wait_for_turn(step.id)
    except asyncio.CancelledError:
        is_given_up = not (block.pauses or block.run.will_resume or block.run.is_cancelled)
        if is_given_up and block.is_open and not block.holder.code_has_ended:
            block.note("dropped", branch, position)
        raise
