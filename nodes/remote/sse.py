"""A client of `/sse/chat`, as oxygraph and OxyGent serve it."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import httpx2
import orjson

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.attachments import check_size
from oxygraph.nodes.calls.headers import without_headers
from oxygraph.nodes.files.delivery import store_for_user
from oxygraph.nodes.observing.reporting import without_memory
from oxygraph.nodes.remote import visit as visits
from oxygraph.nodes.remote.relay import Relay
from oxygraph.nodes.remote.visit import TRANSIENT_STATUSES, Visit, http_client, stopped
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.nodes.tools.reminding import without_agents_own
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.attachments import files_in
from oxygraph.support.codec import to_json, to_text

logger = logging.getLogger("oxygraph")

MAX_EVENT_BYTES = 64 * 2**20
SILENCE_SECONDS = 120  # both servers send a comment every 15 s, so this is a dead connection


class Dropped(Exception):
    """The stream ended before the run did. Another connection may bring the outcome."""


class Refused(CallFailed):
    """The remote server has answered with an HTTP error."""

    def __init__(self, response: httpx2.Response) -> None:
        self.status = response.status_code
        host = host_of(str(response.url))
        super().__init__(f"{host} answered HTTP {self.status}: {response.text[:1000]}")


class SSEClient:
    """Runs turns on another oxygraph or OxyGent server, and follows their events."""

    def __init__(self, url: str, is_share_call_stack: bool) -> None:
        self.url = url.rstrip("/")
        self.is_share_call_stack = is_share_call_stack
        self.http = http_client()

    async def get(self, path: str, headers: dict[str, str]) -> Any:
        """Returns the `data` of a GET route's reply, or raises `Refused`."""
        response = await self.http.get(self.url + path, headers=headers)
        if not response.is_success:
            raise Refused(response)
        return response.json()["data"]

    async def exchange(self, visit: Visit) -> OxyResponse:
        """Starts or continues a remote turn, and returns when it ends or pauses."""
        trace = _Trace(self, visit)
        try:
            return await trace.outcome()
        except asyncio.CancelledError:
            await visit.abandon(trace.cancel)
            raise

    async def aclose(self) -> None:
        """Closes its connections."""
        await self.http.aclose()


class _Trace:
    """One remote trace. Its id is the local call's, so no attempt can start a second one."""

    def __init__(self, client: SSEClient, visit: Visit) -> None:
        self._client = client
        self._visit = visit
        self._id = visit.request.node_id
        self._relay = Relay(visit.request)
        self._last_event = visit.place["last_event"] if visit.answers else ""
        self._may_have_started = False
        self._can_rejoin = True

    async def outcome(self) -> OxyResponse:
        host, failures = host_of(self._client.url), 0
        while True:
            position = self._last_event
            try:
                await self._advance()
                await self._fetch_files()
                return self._response()
            except (httpx2.TransportError, Dropped) as error:
                failures = failures if position == self._last_event else 0
                if not self._can_rejoin or failures == len(visits.RETRY_DELAYS):
                    reason = error if isinstance(error, Dropped) else describe(error)
                    raise CallFailed(f"The connection to {host} failed: {reason}") from None
            await asyncio.sleep(visits.RETRY_DELAYS[failures])
            failures += 1

    async def cancel(self) -> None:
        """Asks the server to cancel the run.

        OxyGent has no such route, and cancels on a disconnect.
        """
        url, body = f"{self._client.url}/cancel", {"trace_id": self._id}
        await self._client.http.post(url, json=body, headers=self._visit.headers)

    async def _advance(self) -> None:
        if self._visit.answers:
            # Later events mean that the answers have been given, and must not go to a later pause.
            await self._follow()
            if self._last_event == self._visit.place["last_event"]:
                await self._stream("/sse/resume", trace_id=self._id, answers=self._visit.answers)
            return
        if self._may_have_started:
            try:
                await self._follow()
                return
            except Refused as refusal:
                if refusal.status != 404 or self._last_event:
                    raise
        await self._start(self._visit.place.get("trace_id", ""))

    async def _start(self, from_trace_id: str) -> None:
        try:
            await self._stream("/sse/chat", **self._payload(from_trace_id))
        except Refused as refusal:
            if refusal.status == 409:  # an earlier attempt at this call has started it
                return await self._follow()
            if refusal.status != 404 or not from_trace_id:
                raise
            await self._start("")
            logger.warning("%s had lost the conversation, and began anew.", self._relay.name)

    async def _follow(self) -> None:
        await self._stream("/async/trace", trace_id=self._id)

    def _payload(self, from_trace_id: str) -> dict[str, object]:
        request = self._visit.request
        arguments = without_memory(request.arguments)
        for name in ("restart_node_id", "group_id", "call_stack"):  # not a model's to choose
            arguments.pop(name, None)
        if self._client.is_share_call_stack:
            arguments["call_stack"] = request.call_stack[:-1]
        return arguments | {
            "callee": request.callee,
            "current_trace_id": self._id,
            "from_trace_id": from_trace_id,
            "request_id": request.request_id,
            "shared_data": without_headers(request.shared_data),
            "group_data": without_agents_own(request.group_data),
        }

    async def _stream(self, path: str, /, **body: object) -> None:
        """Relays the events of one request, up to its closing one."""
        headers = self._visit.headers | {"Content-Type": "application/json"}
        if is_following := path == "/async/trace":
            headers["Last-Event-ID"] = self._last_event or "-1"
        try:
            async with self._client.http.stream(
                "POST",
                self._client.url + path,
                content=to_json(body),
                headers=headers,
                timeout=httpx2.Timeout(SILENCE_SECONDS, connect=10),
            ) as response:
                await _check(response)
                self._may_have_started = True
                # OxyGent never sends this header.
                self._can_rejoin = "x-trace-id" in response.headers
                if is_following and not self._can_rejoin:
                    raise Dropped("the stream was dropped, and this server cannot replay it.")
                await self._read(response)
        except httpx2.TransportError as error:
            self._may_have_started |= not isinstance(error, httpx2.ConnectError)
            raise

    async def _read(self, response: httpx2.Response) -> None:
        async for event in httpx2.EventSource(response, MAX_EVENT_BYTES):
            if event.event == "close":
                return
            data: Any = event.data
            with suppress(orjson.JSONDecodeError):  # OxyGent sends a text event as it is
                data = orjson.loads(data)
            if _is_interruption(data, self._id):
                raise Dropped(data["content"])
            self._last_event = event.id
            self._relay.take(event.event, data)
        raise Dropped("the stream ended before the run did.")

    async def _fetch_files(self) -> None:
        """Delivers here what the remote turn has delivered, since our user has no key for there."""
        request = self._visit.request
        for file in files_in(self._relay.ending):
            url, data = f"{self._client.url}/upload", bytearray()
            async with self._client.http.stream(
                "GET", url, params={"file_name": file["name"]}, headers=self._visit.headers
            ) as response:
                if not response.is_success:
                    await _check(response)
                async for chunk in response.aiter_bytes():
                    data += chunk
                    check_size(repr(file["file_name"]), len(data))
            name = await store_for_user(request, file["file_name"], bytes(data))
            # Several remote calls may each have made a file of one name, and none replaces another.
            request.frame.note_file(file["name"], name, is_for_user=True)

    def _response(self) -> OxyResponse:
        place, ending = {"trace_id": self._id}, self._relay.ending
        content = ending.get("content")
        if ending.get("type") == "answer":
            return stopped(OxyState.COMPLETED, content, place)
        if ending.get("type") == "interrupt":
            questions = {question["id"]: question["value"] for question in content or ()}
            return stopped(OxyState.PAUSED, questions, place | {"last_event": self._last_event})
        cause = to_text(content) if ending else "It sent no answer. Is its is_send_answer off?"
        return stopped(OxyState.FAILED, f"{self._relay.name!r} failed remotely: {cause}", place)


async def _check(response: httpx2.Response) -> None:
    if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
        return
    await response.aread()
    refusal = Refused(response)
    raise Dropped(str(refusal)) if refusal.status in TRANSIENT_STATUSES else refusal


def _is_interruption(data: Any, trace_id: str) -> bool:
    """Whether an event says that the server is stopping. Another server will go on with the run."""
    is_error = isinstance(data, dict) and data.get("type") == "error"
    return is_error and data.get("current_trace_id") == trace_id and "state" not in data
