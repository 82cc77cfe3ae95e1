"""Starts a cron's run. Its id is made of the cron and the time, so no firing runs twice."""

import logging
import time
from uuid import NAMESPACE_URL, uuid5

from oxygraph.errors import Conflict, NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import timers_of
from oxygraph.runtime.spec import RunSpec, new_id
from oxygraph.server.agent_api.crons.cron import Cron
from oxygraph.server.agent_api.launch import Plan, start_plan
from oxygraph.server.agent_api.run_request import NewRun
from oxygraph.server.agent_api.snapshots import find_thread
from oxygraph.server.agent_api.webhooks.pending import add_webhook
from oxygraph.storage.timers import Timer

logger = logging.getLogger("oxygraph")

_SECONDS_PAST_THE_END = 60  # a firing at the very end of a cron's time is a moment late


async def fire(manager: RunManager, timer: Timer) -> None:
    """Starts a cron's run, and sets its timer for the next.

    One run stands for all the firings that were missed while no process was up.
    """
    cron = Cron.of(timer)
    if cron.end_time is None or time.time() < cron.end_time + _SECONDS_PAST_THE_END:
        try:
            await _start(manager, cron)
        except (Conflict, NotFound) as error:  # the cron's thread is busy, or its agent is gone
            logger.warning("The cron %s skips a firing. %s", cron.cron_id, error)
    cron.reschedule()
    await timers_of(manager).release(cron.timer(timer.held_until))


async def _start(manager: RunManager, cron: Cron) -> None:
    run_id = str(uuid5(NAMESPACE_URL, f"oxygraph:cron:{cron.cron_id}:{cron.due}"))
    body, owner = NewRun.model_validate(cron.payload), cron.owner or None
    if run := await manager.storage.runs.get(run_id):  # a process died before it could note that
        if body.webhook:
            await add_webhook(manager, run, body.webhook)
        return
    spec = _new_spec(cron)
    manager.registry.agent(spec.callee)
    thread = await find_thread(cron.thread_id, manager, owner) if cron.thread_id else None
    is_temporary = thread is None and cron.on_run_completed != "keep"
    plan = Plan(body, spec, cron.thread_id or run_id, thread, is_temporary)
    await start_plan(manager, owner, plan, run_id)


def _new_spec(cron: Cron) -> RunSpec:
    """Returns the spec of one firing.

    Its messages get new ids, since one with an id that the thread has would replace that one.
    """
    spec = RunSpec.from_stored(cron.spec | {"request_id": new_id()})
    assert spec.graph and spec.graph.input
    messages = spec.graph.input["messages"]
    spec.graph.input = {"messages": [m.model_copy(update={"id": new_id()}) for m in messages]}
    return spec
