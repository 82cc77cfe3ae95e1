"""Sends events to traces, and wakes a trace whose time or event has come.

To wake a trace is to resume it with no answer. Its waits then look at the clock and at its events
themselves, so a wake-up too many does no harm.
"""

import time

from oxygraph.errors import Conflict, Forbidden, InvalidRequest, Overloaded
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.wait_endings import event_for
from oxygraph.nodes.waits import check_name, waits_among
from oxygraph.runtime.runs.alarms import alarm_for
from oxygraph.runtime.runs.input_guards import guard_event
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import new_id
from oxygraph.storage.mailbox import Mailbox, SentEvent
from oxygraph.storage.packing import pack_exactly
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.timers import Timer, TimerTable
from oxygraph.support.digests import digest

MAX_EVENTS_OF_A_USER = 100  # in one trace, that no wait has taken
_SECONDS_WHILE_BUSY = 0.25
_SECONDS_TO_CHECK_ON_A_RUN = 5


async def send_event(
    manager: RunManager, trace_id: str, name: str, data: object, id: str | None, by: str | None
) -> bool:
    """Stores an event for a trace. Returns False if its name and id have been sent before."""
    check_name(name, "An event's name")
    if id is not None:
        check_name(id, "An event's id")
    run, is_users = await manager.find_live(trace_id, by), manager.audience.is_user(by)
    mailbox = Mailbox(manager.storage.database, run.trace_id)
    # A user's ids are their own, or they could use up the one that the payment will have.
    key = digest(name, "user" if is_users else "", id or new_id())
    earlier = await mailbox.read() if id or is_users else []
    if any(event.key == key for event in earlier):
        return False
    _check_takes_events(run)
    if is_users:
        await _check_user_may_send(manager, run, name, earlier)
        data = await guard_event(manager.services, run, data)
    event = SentEvent(key, name, _packed(data), by or "", is_users, time.time())
    alarm = alarm_for(run, f"{run.trace_id}/{key}", event.sent)
    timers = TimerTable(manager.storage.database, manager.services.mas.name)
    is_new = await mailbox.add(event, run, timers.adding_beside(alarm, run.trace_id))
    manager.services.has_new_timers.set()
    return is_new


def _check_takes_events(run: RunRecord) -> None:
    # A trace that changed code has stopped goes on once the code is put back.
    if not (run.is_active or run.is_paused or (run.result and run.result.extra.get("mismatch"))):
        raise Conflict(
            f"The trace {run.trace_id!r} is {run.state.name}, so no wait can take the event."
        )


async def _check_user_may_send(
    manager: RunManager, run: RunRecord, name: str, earlier: list[SentEvent]
) -> None:
    journal = await Journal.load(manager.storage, run.trace_id)
    named = [wait.value for wait in journal.waits.values() if wait.value.get("name") == name]
    if named and not any(value["from_users"] for value in named):
        raise Forbidden(
            f"A user may not send the event {name!r}, since its wait lacks from_users=True."
        )
    taken = set(journal.woken.values())
    if sum(each.is_users and each.key not in taken for each in earlier) >= MAX_EVENTS_OF_A_USER:
        raise Conflict(
            f"The trace {run.trace_id!r} has {MAX_EVENTS_OF_A_USER} events of yours that it has "
            "not taken. Send only those that it waits for."
        )


def _packed(data: object) -> bytes:
    try:
        return pack_exactly(data)
    except TypeError as lost:
        raise InvalidRequest(
            f"The event's data holds a {lost}, which cannot be stored. "
            "Send plain data, a dataclass or a pydantic model."
        ) from None


async def wake(manager: RunManager, timer: Timer) -> None:
    """Acts on a due timer: a trace's own, or the one that came with an event."""
    timers = TimerTable(manager.storage.database, manager.services.mas.name)
    is_events = timer.timer_id != timer.body["trace_id"]
    run = await manager.storage.runs.latest(timer.body["trace_id"])
    timer.due = None
    if run and run.is_active:
        if run.segment:
            await manager.dispatcher.adopt(run)  # if the process that woke it has died
        is_left = is_events and manager.dispatcher.is_orphan(run)  # it reads its events if resumed
        wait = _SECONDS_WHILE_BUSY if is_events and not is_left else _SECONDS_TO_CHECK_ON_A_RUN
        timer.due = time.time() + wait
    elif run and run.is_paused:
        timer.due = await (_on_event if is_events else _on_time)(manager, timers, run, timer)
    await (timers.drop(timer) if timer.due is None else timers.release(timer))


async def _on_time(
    manager: RunManager, timers: TimerTable, run: RunRecord, timer: Timer
) -> float | None:
    """Returns when to look again. The end of the woken run overrules that."""
    if timer.body["run_id"] != run.run_id:
        return None
    if timer.body["due_at"] > time.time():
        return float(timer.body["due_at"])
    has_woken = await _resume(manager, run)
    return time.time() + (_SECONDS_TO_CHECK_ON_A_RUN if has_woken else _SECONDS_WHILE_BUSY)


async def _on_event(
    manager: RunManager, timers: TimerTable, run: RunRecord, timer: Timer
) -> float | None:
    if not (waits := waits_among(run.interrupts)):
        return None
    journal = await Journal.load(manager.storage, run.trace_id)
    events = await journal.mailbox.read()
    if not any(event_for(wait["value"], events, journal) for wait in waits):
        return None
    # The trace's own timer takes over, in case this process dies before the run has ended.
    own = alarm_for(run, run.trace_id, 0)
    await timers.bring_forward(own, _SECONDS_TO_CHECK_ON_A_RUN)
    return None if await _resume(manager, run) else time.time() + _SECONDS_WHILE_BUSY


async def _resume(manager: RunManager, run: RunRecord) -> bool:
    """Returns False if there is no room for the run, or someone else has come first."""
    manager.services.organizations.of(run.spec.get("organization", ""), run.trace_id)
    try:
        await manager.wake(run)
    except (Overloaded, Conflict):
        return False
    return True
