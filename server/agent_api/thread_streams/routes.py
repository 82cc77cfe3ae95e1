"""A thread's two streams: the protocol's events, and the parts of its runs as they are."""

import time
from collections.abc import AsyncIterator, Collection
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Request
from pydantic import Field

from oxygraph.errors import InvalidRequest
from oxygraph.server.agent_api.fields import Payload, QueryList, check_choices, query_list
from oxygraph.server.agent_api.parts import recorded_modes
from oxygraph.server.agent_api.snapshots import OwnThread
from oxygraph.server.agent_api.thread_streams.events import Event, RunEvents
from oxygraph.server.agent_api.thread_streams.following import (
    END,
    Numbering,
    ThreadFollower,
    time_to_replay_from,
)
from oxygraph.server.dependencies import Manager
from oxygraph.server.responses import STREAMS, EventStream, frame, reconnect_frame
from oxygraph.server.stopping import Stop
from oxygraph.support.codec import to_json

router = APIRouter(prefix="/threads/{thread_id}/stream", tags=["LangGraph: thread streams"])

_CHANNELS = ["values", "updates", "messages", "tools", "lifecycle", "input", "checkpoints", "tasks"]


class Subscription(Payload):
    """Which of a thread's events to send."""

    channels: list[str] = Field(min_length=1, max_length=100, examples=[["values", "messages"]])
    namespaces: list[list[str]] = Field(
        default=[], max_length=1000, description="Any of these prefixes"
    )
    depth: int | None = Field(default=None, ge=0, description="How far below a prefix")
    since: int | None = Field(
        default=None, ge=0, lt=2**53, description="The last `seq` that was received"
    )

    def wants(self, event: Event) -> bool:
        """Returns whether to send an event.

        A prefix's segment with no id in it matches any task of that node.
        """
        if not any(channel in self.channels for channel in event.channels):
            return False
        return not self.namespaces or any(
            (below := len(event.namespace) - len(prefix)) >= 0
            and (self.depth is None or below <= self.depth)
            and all(
                wanted in (segment, segment.partition(":")[0])
                for wanted, segment in zip(prefix, event.namespace, strict=False)
            )
            for prefix in self.namespaces
        )


@router.post("/events", response_class=EventStream, responses=STREAMS)
async def stream_thread_events(
    thread: OwnThread, body: Subscription, manager: Manager, request: Request
) -> EventStream:
    """Replays the events after `since`, or else the last run's, and then follows the thread."""
    named = [channel for channel in body.channels if not channel.startswith("custom:")]
    check_choices("channels", named, [*_CHANNELS, "custom"])
    if body.since is None:
        # No more, since the React hook would take an earlier run's end for that of its own.
        last = await manager.storage.runs.last_changed(thread.thread_id)
        start = last.updated if last else 0
    else:
        start = time_to_replay_from(body.since)
    follower = ThreadFollower(manager, thread, start, Stop.of(request.scope))
    farewell = reconnect_frame(location=f"{_path(thread.thread_id)}/events")
    return EventStream(_event_frames(follower, body), farewell=farewell)


@router.get("", response_class=EventStream, responses=STREAMS)
async def join_thread_stream(
    thread: OwnThread,
    manager: Manager,
    request: Request,
    stream_mode: QueryList,
    last_event_id: Annotated[str, Header()] = "",
) -> EventStream:
    """Follows the runs from now on, or from `Last-Event-ID`, which is `-` for all of them."""
    modes = query_list("stream_mode", stream_mode) or ["run_modes"]
    check_choices("stream_mode", modes, ["run_modes", "lifecycle"])
    after = _read_number(last_event_id)
    start = time_to_replay_from(after) if last_event_id else time.time()
    follower = ThreadFollower(manager, thread, start, Stop.of(request.scope))
    location = f"{_path(thread.thread_id)}?" + "&".join(f"stream_mode={mode}" for mode in modes)
    return EventStream(
        _part_frames(follower, modes, after),
        farewell=reconnect_frame(location=location),
        headers={"Location": location},
    )


async def _event_frames(follower: ThreadFollower, wanted: Subscription) -> AsyncIterator[bytes]:
    numbering, events = Numbering(), None
    async for run, part_id, part in follower.parts():
        events = RunEvents(run) if events is None or part.event == "metadata" else events
        for index, event in enumerate(events.of(part)):
            number = numbering.next(part)
            if number <= (wanted.since or 0) or not wanted.wants(event):
                continue
            # A part without a time must not look older than the state that the client has read.
            at = part.at or (time.time() if run.is_active else run.updated)
            params = {"namespace": event.namespace, "timestamp": int(at * 1000), "data": event.data}
            # The React hook finds the run's id in an id of this form.
            ids = {"event_id": f"synth:{run.run_id}:{part_id}-{index}", "seq": number}
            message = {"type": "event", **ids, "method": event.method, "params": params}
            yield frame(event.method, to_json(message), number)


async def _part_frames(
    follower: ThreadFollower, modes: Collection[str], after: int
) -> AsyncIterator[bytes]:
    numbering = Numbering()
    async for run, _, part in follower.parts():
        if (number := numbering.next(part)) <= after:
            continue
        if part.event == END:
            yield frame("metadata", to_json({"status": "run_done", "run_id": run.run_id}), number)
        elif part.event == "metadata" or (
            "run_modes" in modes and (not part.mode or part.mode in recorded_modes(run))
        ):
            yield frame(part.event, to_json(part.data), number)


def _read_number(last_event_id: str) -> int:
    if last_event_id in ("", "-", "-1"):
        return 0
    if last_event_id.isascii() and last_event_id.isdigit() and len(last_event_id) <= 18:
        return int(last_event_id)
    raise InvalidRequest("Last-Event-ID must be an id from this stream, or - for all of it.")


def _path(thread_id: str) -> str:
    return f"/threads/{quote(thread_id, safe='')}/stream"
