"""Finds calls across traces."""

from oxygraph.errors import InvalidRequest
from oxygraph.runtime.runs.trace import TraceNode, read_trace
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallFilter
from oxygraph.support.counts import Count

MAX_CALLS = 10_000


async def find_calls(
    storage: Storage, wanted: CallFilter, limit: int, offset: int, order_by: str, newest_first: bool
) -> list[TraceNode]:
    """Returns one page of the calls that match a filter, each with the calls that it made."""
    if (
        type(limit) not in (int, Count)
        or type(offset) not in (int, Count)
        or offset < 0
        or not 0 <= limit <= MAX_CALLS
    ):
        raise InvalidRequest(
            f"limit must be a whole number from 0 to {MAX_CALLS:,}, and offset one from 0 on. "
            "Read more calls in pages."
        )
    if order_by not in ("started", "finished"):
        raise InvalidRequest('order_by must be "started" or "finished".')
    if not isinstance(wanted.state, OxyState | None):
        raise InvalidRequest("state must be an OxyState, such as OxyState.FAILED.")
    found = await storage.calls.search(
        wanted, int(limit), int(offset), order_by == "finished", newest_first
    )
    page: dict[str, str] = dict(found)
    calls: dict[str, TraceNode] = {}
    for trace_id in dict.fromkeys(page.values()):
        if run := await storage.runs.latest(trace_id):  # else it has just been deleted
            calls |= {call.node_id: call for call in (await read_trace(storage, run)).nodes}
    return [calls[node_id] for node_id in page if node_id in calls]
