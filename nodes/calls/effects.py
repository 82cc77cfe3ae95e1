"""Journals each start of a tool's work, so that an effect with an unknown outcome is known as one.

A start is committed before the work begins. It is settled by the call's result, or by an `ENDED`
entry if the work has failed or paused. One that is left open may or may not have had its effect.
"""

from langgraph.errors import GraphBubbleUp, GraphInterrupt

from oxygraph.errors import OutcomeUnknown, StorageError, describe
from oxygraph.nodes.calls.call import call_of
from oxygraph.nodes.calls.journal import BEGAN, ENDED, FAILED_TRY, Journal
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord

_RUNS_AGAIN = (
    "The call was cut off, as by a crash, and its outcome is unknown. "
    "It ran again with the same idempotency key."
)


async def journal_effect(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware around one try of a tool. `one_try` commits the start before the work runs."""
    call = call_of(request)
    journal = call.run.journal
    if call.approvals.goes_on:  # this try takes over the start that a question has left open
        call.approvals.goes_on = False
        journal.cut_off.discard(call.key)
        journal.note(ENDED, call.key)
    if call.key in journal.cut_off:
        journal.cut_off.remove(call.key)
        journal.note(FAILED_TRY, call.key, _RUNS_AGAIN)
    was_in_doubt = journal.has_open_start(call.key)
    journal.note(BEGAN, call.key)
    journal.save(call.record)  # in an earlier format's trace, the key holds its start time
    try:
        response = await call_next(request)
    except GraphInterrupt:
        journal.note(ENDED, call.key)
        raise
    except (GraphBubbleUp, StorageError, OutcomeUnknown):
        raise
    except Exception as error:
        if call.run.stop:  # the work failed only because the attempt was stopped
            raise
        journal.note(ENDED, call.key)
        if was_in_doubt:
            cause = describe(error).rstrip(".")
            raise OutcomeUnknown(f"{cause}. An earlier try of this call was cut off.") from error
        raise
    if response.state is not OxyState.COMPLETED:
        journal.note(ENDED, call.key)
    return response


def was_cut_off(journal: Journal, record: CallRecord) -> bool:
    """Returns whether a tool's work has begun and given no result. It may also be running."""
    if record.state is OxyState.PAUSED and journal.relayed.get(record.call_key):
        return False  # it is waiting for an answer
    return journal.has_open_start(record.call_key) and not (record.finished or record.result)
