"""Decides how waits end. Only the run does, so an event and its timeout cannot both win."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.run_context import RunContext
from oxygraph.nodes.waits import EVENT, deadline_of
from oxygraph.storage.mailbox import SentEvent
from oxygraph.storage.packing import pack


async def end_earliest(
    run: RunContext, open_waits: Callable[[], list[str]], end: Callable[[str], None]
) -> bool:
    """Journals the end of the wait whose time or event came first. False if none has come."""
    journal, now = run.journal, time.time()  # before the reading, which then has all up to it
    has_events = any(journal.waits[id].value["type"] == EVENT for id in open_waits())
    events = await journal.mailbox.read() if has_events else []
    due = [each for id in open_waits() for each in _endings(journal, id, events, now)]
    if not due or run.is_cancelled or run.stop:
        return False
    _, id, event = min(due, key=lambda each: each[0])
    journal.note("woke", "", id, event.key if event else "")
    journal.note("answer", "", id, event.data if event else pack(None), event.by if event else "")
    end(id)
    return True


def _endings(
    journal: Journal, id: str, events: list[SentEvent], now: float
) -> Iterator[tuple[float, str, SentEvent | None]]:
    value = journal.waits[id].value
    if event := event_for(value, events, journal):
        yield event.sent, id, event
    elif (deadline := deadline_of(value)) <= now:
        yield deadline, id, None


def event_for(
    value: Mapping[str, Any], events: Iterable[SentEvent], journal: Journal
) -> SentEvent | None:
    """Returns the oldest event that a wait may take. One that came too late is left for another."""
    taken, deadline = set(journal.woken.values()), deadline_of(value)
    for event in events if value["type"] == EVENT else ():
        is_allowed = value["from_users"] or not event.is_users
        is_meant = event.name == value["name"] and event.sent <= deadline
        if is_meant and is_allowed and event.key not in taken:
            return event
    return None
