"""Turns a run's response into an exception, for callers that expect only an output."""

from oxygraph.errors import CallFailed, Conflict, InvalidRequest, OxyGraphError
from oxygraph.nodes.waits import only_waits, still_waiting
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.support.codec import to_text


def error_of(response: OxyResponse, trace_id: str) -> OxyGraphError | None:
    """Returns the error for a paused, failed or cancelled run, and None for any other."""
    if response.state is OxyState.PAUSED and only_waits(response.extra["interrupts"]):
        return Conflict(still_waiting(trace_id, response.extra["interrupts"]))
    if response.state is OxyState.PAUSED:
        return Conflict(f"The call has paused. Answer it with mas.resume({trace_id!r}, ...).")
    if response.state not in (OxyState.FAILED, OxyState.CANCELED):
        return None
    error = CallFailed(to_text(response.extra.get("error") or response.output))
    error.add_note(f"The trace is {trace_id!r}.")
    return error


def check_not_refused(response: OxyResponse) -> None:
    """Raises `InvalidRequest` if the run has paused again because an answer did not fit."""
    if response.state is OxyState.PAUSED and (refused := response.extra.get("refused_answers")):
        problems = (f"The answer to {id!r} does not fit. {why}." for id, why in refused.items())
        raise InvalidRequest(f"{' '.join(problems)} The run is still paused, so answer again.")
