"""Ends an attempt: commits its run's result, and then shows readers the closing events."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from oxygraph.config import settings
from oxygraph.errors import StorageError, Superseded
from oxygraph.nodes.calls.effects import was_cut_off
from oxygraph.nodes.calls.undone import TOOK_EFFECT, UNDONE, has_mark, names_of
from oxygraph.nodes.files.unread_files import unread_files
from oxygraph.nodes.observing.usage import total_usage
from oxygraph.runtime.attempt.edits import is_unused
from oxygraph.runtime.attempt.events import CLOSE
from oxygraph.runtime.attempt.next_turn import after_end, before_end
from oxygraph.runtime.attempt.undoing import in_doubt
from oxygraph.runtime.pause_copies import keep_copy
from oxygraph.runtime.runs.alarms import set_alarm
from oxygraph.runtime.runs.approvals import add_to_inboxes
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import failure, public_extra
from oxygraph.storage.database import current_writer
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import plain

if TYPE_CHECKING:
    from oxygraph.runtime.attempt.attempt import Attempt

logger = logging.getLogger("oxygraph")
_SECONDS_TO_STORE_A_FAILURE = 5


async def finish(attempt: "Attempt", response: OxyResponse) -> None:
    """Ends the run with this response, which may be a pause."""
    storage, run, journal = attempt.services.storage, attempt.run, attempt.journal
    is_paused = response.state is OxyState.PAUSED
    await attempt.services.global_data.save()
    await before_end(attempt, response)
    _sum_up(attempt, response)
    if event := _closing_event(attempt, response):
        attempt.outbox.send(attempt.request, event, "message", is_visible=False)
    await attempt.outbox.drain()
    if not (is_paused or attempt.mismatch):
        journal.close()
    journal.save_entries()
    journal.is_detached = True
    response.oxy_request = response.oxy_request or attempt.request
    if is_paused:
        add_to_inboxes(storage, run, response.extra["interrupts"])
        if storage.copies_pauses:
            await keep_copy(storage, run, response)
    asked = response.extra["interrupts"] if is_paused else []
    has_alarm = set_alarm(attempt.services, run, journal, asked)
    await _commit(attempt, run, response)
    if has_alarm:
        attempt.services.has_new_timers.set()


class EndNotStored(StorageError):
    """The database has taken neither a run's writes nor its failure."""

    def __init__(self, trace_id: str, cause: StorageError) -> None:
        super().__init__(
            f"{str(cause).rstrip('.')}. The trace {trace_id!r} has stopped, and its end is stored "
            "once the database takes writes again. If this process ends first, it is unfinished: "
            "a server or a worker goes on with it, unless you cancel it."
        )
        self.cause = cause


async def give_up(attempt: "Attempt", error: StorageError) -> None:
    """Ends a run whose write has failed. Nobody hears FAILED before that is stored.

    It raises `EndNotStored` if the database still takes no writes, and may then be called again.
    """
    writer = attempt.services.storage.runs.writer(attempt.run)  # the old one is barred
    current_writer.set(writer)
    try:
        async with asyncio.timeout(_SECONDS_TO_STORE_A_FAILURE):
            if not await _catch_up(attempt):
                response = failure(str(error))
                attempt.log.start_over(writer)
                attempt.log.append("message", _closing_event(attempt, response), is_visible=False)
                # On a copy, so that waiters read the row: a commit may have lost only its reply.
                await _commit(attempt, replace(attempt.run), response)
    except Superseded as takeover:
        logger.warning("%s", takeover)
    except (StorageError, TimeoutError):
        raise EndNotStored(attempt.run.trace_id, error) from None


async def _catch_up(attempt: "Attempt") -> bool:
    """Tries the failed writes again, such as a tool's result. True if they hold the run's end."""
    storage = attempt.services.storage
    await storage.database.commit()  # adds to them what is still in the queue
    with suppress(StorageError):  # there may be room for the failure alone
        await storage.database.write_again(attempt.writer)
    stored = await storage.runs.get(attempt.run.run_id)
    if stored is None or stored.state is OxyState.RUNNING:
        return False
    await storage.database.sync()
    if stored.attempt == attempt.run.attempt and not attempt.is_over:
        attempt.log.reveal()
    return True


def _sum_up(attempt: "Attempt", response: OxyResponse) -> None:
    """Adds to the response what only the whole trace can tell."""
    journal = attempt.journal
    if settings.token_tracking.enabled and (usage := total_usage(journal.records.values())):
        response.extra["usage"] = usage
    if response.state is not OxyState.PAUSED and is_unused(attempt.spec.restart, journal):
        response.extra["unused_edit"] = True
    if response.state is not OxyState.PAUSED:
        _name_unknown_outcomes(attempt, response)
    if response.state is OxyState.FAILED and isinstance(response.output, str):
        acted = (r for r in journal.records.values() if has_mark(r, TOOK_EFFECT))
        if names := names_of(r for r in acted if not has_mark(r, UNDONE)):
            response.output += f" The work of {names} was done before the failure."
    if attempt.run.retry_of:
        response.extra["retry_of"] = attempt.run.retry_of
    if unread := unread_files(journal.records.values()):
        response.extra["unread_files"] = unread
        for file in unread:
            logger.warning("No model got all of %s. %s", file["name"], file["reason"])


def _name_unknown_outcomes(attempt: "Attempt", response: OxyResponse) -> None:
    """Names the tools that may have acted: they were cut off, timed out or lost their reply."""
    journal = attempt.journal
    cut_off = in_doubt(journal)
    if response.state not in (OxyState.CANCELED, OxyState.FAILED):
        cut_off = [r for r in cut_off if was_cut_off(journal, r) or has_mark(r, "outcome")]
    if not cut_off:
        return
    response.extra["unknown_outcomes"] = [
        {"callee": record.callee, "node_id": record.node_id} for record in cut_off
    ]
    if response.state in (OxyState.CANCELED, OxyState.FAILED) and isinstance(response.output, str):
        names = ", ".join(dict.fromkeys(repr(record.callee) for record in cut_off))
        response.output += f" It is unknown whether {names} took effect."


def _closing_event(attempt: "Attempt", response: OxyResponse) -> dict[str, object] | None:
    about = {"current_trace_id": attempt.run.trace_id, "state": response.state.name}
    about |= {"request_id": attempt.spec.request_id, **public_extra(response)}
    if response.state is OxyState.PAUSED:
        return {"type": "interrupt", "content": plain(response.extra["interrupts"]), **about}
    if response.state in (OxyState.FAILED, OxyState.CANCELED):
        cause = response.extra.get("error", response.output)
        return {"type": "error", "content": response.output, "error": cause, **about}
    is_wanted = settings.message.is_send_answer and attempt.request.is_send_message
    if is_wanted and attempt.find(attempt.spec.callee)[0].is_send_answer:
        return {"type": "answer", "content": response.output, **about}
    return None


async def _commit(attempt: "Attempt", run: RunRecord, response: OxyResponse) -> None:
    attempt.log.append(CLOSE, "done", is_visible=False)
    await attempt.services.storage.runs.finish(run, response)
    attempt.log.reveal()
    await after_end(attempt.services, run)
