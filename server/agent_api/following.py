"""Replies that follow a run: its event stream, and its result. Any process can give either."""

import asyncio
import re
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from oxygraph.errors import InvalidRequest, NotFound, OxyGraphError, StorageError
from oxygraph.runtime.attempt.events import CLOSE
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.server.agent_api.outcome import error_view, failure_of, final_values
from oxygraph.server.agent_api.parts import Part, Translator, recorded_modes
from oxygraph.server.agent_api.temporary import delete_temporary
from oxygraph.server.responses import EventStream, frame, reconnect_frame
from oxygraph.server.stopping import ServerStopping
from oxygraph.server.turns import abandon
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json

# An event's id in the run's log, and which of the parts that were made of that event.
Position = tuple[int, int]

FROM_THE_START: Position = (-1, 0)
_HEARTBEAT_SECONDS = 15


def read_position(last_event_id: str) -> Position:
    """Reads a `Last-Event-ID` header as a position in a run's stream."""
    if last_event_id in ("", "-", "-1", "0"):
        return FROM_THE_START
    if match := re.fullmatch(r"([0-9]{1,18})-([0-9]{1,18})", last_event_id):
        return int(match[1]), int(match[2])
    raise InvalidRequest("Last-Event-ID must be an id from this stream, or -1 for all of it.")


def position_text(position: Position) -> str:
    """Returns the event id that `read_position` reads as this position."""
    return "{}-{}".format(*position)


def run_path(run: RunRecord) -> str:
    """Returns a run's path from the API's root. The SDKs put their own base URL before it."""
    return f"/threads/{quote(run.thread_id, safe='')}/runs/{quote(run.run_id, safe='')}"


@dataclass(slots=True)
class Follower:
    """Follows one run on behalf of one HTTP request."""

    manager: RunManager
    run: RunRecord
    cancels_on_disconnect: bool = False
    deletes_thread: bool = False

    def stream(self, modes: Collection[str] = (), after: Position = FROM_THE_START) -> EventStream:
        """Returns the run's stream as server-sent events."""
        path = run_path(self.run)
        query = "&".join(f"stream_mode={mode}" for mode in modes)
        location = f"{path}/stream?{query}" if query else f"{path}/stream"
        return EventStream(
            self._frames(modes or recorded_modes(self.run), after),
            farewell=reconnect_frame(location=location),
            headers={"Location": location, "Content-Location": path},
            on_disconnect=self.disconnected,
        )

    async def result(self) -> dict[str, Any]:
        """Waits for the run, and returns its final state, or its error under `__error__`."""
        try:
            await self.manager.wait(self.run)
            run = await self._refreshed()
            failure = failure_of(run)
            result = {"__error__": failure} if failure else await final_values(self.manager, run)
            await self._tidy_up()
        except OxyGraphError as error:
            return {"__error__": error_view(error)}
        return result

    async def disconnected(self) -> None:
        """Cancels the run, if the client asked for that to happen when it disconnects."""
        if self.cancels_on_disconnect:
            await abandon(self.manager, self.run)

    async def _frames(self, modes: Collection[str], after: Position) -> AsyncIterator[bytes]:
        """Yields the frames after a position.

        Parts depend on earlier ones, so even a rejoin reads the log from its start.
        """
        try:
            async for position, part in self.parts():
                if position > after and (not part.mode or part.mode in modes):
                    yield frame(part.event, to_json(part.data), position_text(position))
            await self._tidy_up()
        except ServerStopping:  # the SDKs rejoin only a stream that had no `error` or `end`
            raise
        except OxyGraphError as error:
            yield frame("error", to_json(error_view(error)))
        yield frame("end", b"null")

    async def parts(self) -> AsyncIterator[tuple[Position, Part]]:
        """Yields all of the run's parts, each with its position. Afterwards `run` is up to date."""
        position = FROM_THE_START
        async for event_id, part in self._parts_by_event():
            position = (event_id, position[1] + 1 if event_id == position[0] else 0)
            yield position, part

    async def _parts_by_event(self) -> AsyncIterator[tuple[int, Part]]:
        run, translator, last_id = self.run, Translator(self.run), 0
        about = {"run_id": run.run_id, "thread_id": run.thread_id, "attempt": run.attempt or 1}
        yield last_id, Part("", "metadata", about, at=run.created)
        async for event in self.manager.events(run):
            if event.id > last_id:  # the others are not of the log, but say that it broke off
                last_id = event.id
                for part in translator.parts(event) if event.name != CLOSE else ():
                    yield last_id, part
        run = self.run = await self._ended()
        for part in translator.pauses() if run.state is OxyState.PAUSED else ():
            yield last_id, part
        if failure := failure_of(run):
            yield last_id, Part("", "error", failure)
        elif not translator.has_values and "values" in recorded_modes(run):
            values = await final_values(self.manager, run)
            yield last_id, Part("values", "values", values, at=run.updated)

    async def _ended(self) -> RunRecord:
        """Returns the run after its last event. Raises if a closing server left it halfway."""
        run = None
        try:
            run = await self._refreshed()
        except StorageError:
            if not self.manager.dispatcher.is_closing:
                raise
        if run is None or (run.is_active and self.manager.dispatcher.is_closing):
            raise ServerStopping
        return run

    async def _refreshed(self) -> RunRecord:
        if run := await self.manager.storage.runs.get(self.run.run_id):
            return run
        raise NotFound(f"The run {self.run.run_id!r} has been rolled back or deleted.")

    async def _tidy_up(self) -> None:
        if self.deletes_thread:
            await delete_temporary(self.manager, self.run.thread_id)


class ResultReply(Response):
    """Sends its headers at once, and blank lines until the result, so that proxies wait.

    A client that is cut off all the same finds the way back in `Location`.
    """

    media_type = "application/json"

    def __init__(self, follower: Follower) -> None:
        path = run_path(follower.run)
        super().__init__(headers={"Location": f"{path}/join", "Content-Location": path})
        del self.headers["content-length"]
        self._follower = follower

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        result = asyncio.create_task(self._follower.result())
        tasks: list[asyncio.Task[Any]] = [result, asyncio.create_task(_disconnection(receive))]
        try:
            while not any(task.done() for task in tasks):
                await send({"type": "http.response.body", "body": b"\n", "more_body": True})
                await asyncio.wait(
                    tasks, timeout=_HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
            if result.done():
                await send({"type": "http.response.body", "body": to_json(result.result())})
            else:
                await self._follower.disconnected()
        finally:
            for task in tasks:
                task.cancel()


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
