"""A client of an A2A agent, on a2a-sdk, which speaks both 1.0 and 0.3."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import Any, cast
from uuid import NAMESPACE_OID, uuid5

import httpx2
from a2a import types
from a2a.client import A2ACardResolver, Client, ClientCallContext, ClientConfig, ClientFactory
from a2a.client.errors import A2AClientError, AgentCardResolutionError
from a2a.utils.errors import A2AError
from google.protobuf.json_format import MessageToDict

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.remote import visit as visits
from oxygraph.nodes.remote.a2a_parts import BUSY, WAITING, data_in, from_parts, to_parts
from oxygraph.nodes.remote.visit import TRANSIENT_STATUSES, Visit, http_client, stopped
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import as_list, plain, to_text
from oxygraph.support.private_names import private_attribute

CARD_PATHS = (".well-known/agent-card.json", ".well-known/agent.json")
MAX_POLL_SECONDS = 2
_QUESTION = "input"  # the id of a question that an agent asks in words alone


class A2AClient:
    """Sends messages to one A2A agent, and follows the tasks that they start."""

    def __init__(
        self, url: str, card_path: str | None, streaming: bool, metadata: Mapping[str, object]
    ) -> None:
        self._url = url
        self._card_paths = [card_path] if card_path else CARD_PATHS
        self._metadata = plain(metadata)
        self._http = http_client()
        self._config = ClientConfig(
            streaming=streaming,
            httpx_client=self._http,
            supported_protocol_bindings=["JSONRPC", "HTTP+JSON"],
        )
        self._card: types.AgentCard | None = None

    async def card(self, headers: dict[str, str]) -> types.AgentCard:
        """Returns the agent's card, which is fetched once."""
        resolver, problems = A2ACardResolver(self._http, self._url), []
        for path in self._card_paths:
            try:
                self._card = self._card or await resolver.get_agent_card(path, {"headers": headers})
                return self._card
            except AgentCardResolutionError as error:
                status = error.status_code
                reason = f"HTTP {status}" if status else describe(error.__cause__ or error)
                problems.append(f"{path}: {reason}")
        raise CallFailed(f"{host_of(self._url)} gave no agent card. {'; '.join(problems)}")

    async def exchange(self, visit: Visit) -> OxyResponse:
        """Starts or continues a task, and returns when it ends or needs input."""
        async with self._connected(visit.headers) as client:
            # OxyGent's server streams ever longer messages, and the SDK would stop at the first.
            private_attribute(client, "_process_stream", "a2a-sdk")
            vars(client)["_process_stream"] = lambda stream, before_args: stream
            task = _Task(client, visit)
            given = visit.request.get_arguments("metadata")
            metadata = (plain(given) if isinstance(given, dict) else {}) | self._metadata
            try:
                response = await task.outcome(metadata)
            except asyncio.CancelledError:
                await visit.abandon(task.cancel)
                raise
        response.extra |= response.extra["remote"]  # where OxyGent has the two ids
        return response

    async def task(self, id: str, headers: dict[str, str], *, cancels: bool) -> dict[str, Any]:
        """Returns a remote task as JSON, after asking to cancel it if `cancels`."""
        context = ClientCallContext(service_parameters=headers)
        async with self._connected(headers) as client:
            if cancels:
                task = await client.cancel_task(types.CancelTaskRequest(id=id), context=context)
            else:
                task = await client.get_task(types.GetTaskRequest(id=id), context=context)
        return MessageToDict(task)

    @asynccontextmanager
    async def _connected(self, headers: dict[str, str]) -> AsyncIterator[Client]:
        """Yields the SDK's client, and turns its errors into `CallFailed`."""
        try:
            card = await self.card(headers)
            if headers and self._url.lower().startswith("https:"):
                self._refuse_plain_http(card)
            yield ClientFactory(self._config).create(card)
        except A2AError as error:
            raise CallFailed(f"The A2A call to {host_of(self._url)} failed: {error}") from None

    def _refuse_plain_http(self, card: types.AgentCard) -> None:
        if any(each.url.lower().startswith("http:") for each in card.supported_interfaces):
            raise CallFailed(
                f"The agent card of {host_of(self._url)} gives an http address, where the headers "
                "would travel outside TLS. Have its server give an https address."
            )

    async def aclose(self) -> None:
        """Closes its connections."""
        await self._http.aclose()


class _Task:
    """One message, and the remote task that it starts or answers."""

    def __init__(self, client: Client, visit: Visit) -> None:
        self._client = client
        self._visit = visit
        self._request = request = visit.request
        self._context = ClientCallContext(service_parameters=visit.headers)
        self._message_id = str(uuid5(NAMESPACE_OID, f"{request.node_id}/{visit.number}"))
        # The server picks a task's id, so it is stored at once for a resumed run to find.
        self._task_ids = request.mas.storage.documents("a2a_task")
        self._is_accepted = False
        context_id = request.get_arguments("context_id") or visit.place.get("context_id")
        self._task = types.Task(
            id=visit.place["task_id"] if visit.answers else "", context_id=to_text(context_id or "")
        )

    async def outcome(self, metadata: Mapping[str, object]) -> OxyResponse:
        if task_id := await self._task_ids.get(self._message_id):
            self._task.id = task_id
        else:
            try:
                await self._send(metadata)
            except A2AClientError as error:
                if not (self._is_accepted and _is_transient(error)):
                    raise
        await self._poll()
        return self._response()

    async def cancel(self) -> None:
        if self._task.id:
            request = types.CancelTaskRequest(id=self._task.id)
            await self._client.cancel_task(request, context=self._context)

    async def _send(self, metadata: Mapping[str, object]) -> None:
        answers = self._visit.answers
        content = answers.get(_QUESTION, {"answers": answers}) if answers else None
        message = types.Message(
            message_id=self._message_id,
            role=types.Role.ROLE_USER,
            task_id=self._task.id,
            context_id=self._task.context_id,
            reference_task_ids=_references(self._request.arguments),
            parts=to_parts(content if answers else self._request.get_query()),
        )
        # A new task's id is wanted at once. An old one's state would be from before the answer.
        configuration = types.SendMessageConfiguration(return_immediately=not answers)
        request = types.SendMessageRequest(
            message=message, configuration=configuration, metadata=metadata or None
        )
        stream = self._client.send_message(request, context=self._context)
        has_streamed, said = False, ""
        async with aclosing(cast(AsyncGenerator[types.StreamResponse], stream)) as events:
            async for event in events:
                self._apply(event)
                if self._task.id and not self._is_accepted:
                    self._is_accepted = True
                    await self._task_ids.put(
                        self._message_id, self._task.id, self._request.group_id
                    )
                delta = "".join(part.text for part in event.artifact_update.artifact.parts)
                if event.message.task_id:
                    earlier, said = said, "".join(part.text for part in event.message.parts)
                    delta = said[len(earlier) :] if said.startswith(earlier) else ""
                if delta:
                    has_streamed = True
                    self._emit("stream", delta)
                if event.HasField("status_update") and self._task.status.state not in BUSY:
                    break
                if event.HasField("message") and not event.message.task_id:
                    break
        self._task.id = self._task.id or self._task.status.message.task_id
        if has_streamed:
            self._emit("stream_end", "")

    def _apply(self, event: types.StreamResponse) -> None:
        task = self._task
        if event.HasField("task"):
            task.CopyFrom(event.task)
        elif event.HasField("message"):
            task.context_id = event.message.context_id or task.context_id
            task.status.state = types.TaskState.TASK_STATE_COMPLETED
            task.status.message.CopyFrom(event.message)
        elif event.HasField("status_update"):
            task.id, task.context_id = event.status_update.task_id, event.status_update.context_id
            task.status.CopyFrom(event.status_update.status)
        elif event.HasField("artifact_update"):
            update = event.artifact_update
            task.id, task.context_id = update.task_id, update.context_id
            same = (a for a in task.artifacts if a.artifact_id == update.artifact.artifact_id)
            artifact = next(same, None) or task.artifacts.add()
            (artifact.MergeFrom if update.append else artifact.CopyFrom)(update.artifact)

    def _emit(self, kind: str, delta: str) -> None:
        content = {"delta": delta, "agent": self._request.callee, "node_id": self._message_id}
        content["father_node_id"] = self._request.node_id
        self._request.frame.emit({"type": kind, "content": content})

    async def _poll(self) -> None:
        delay, retry_delays = 0.02, iter(visits.RETRY_DELAYS)
        while self._task.status.state in BUSY:
            if not self._task.id:
                raise CallFailed(f"{self._request.callee!r} replied with no task and no message.")
            await asyncio.sleep(delay)
            try:
                request = types.GetTaskRequest(id=self._task.id)
                self._task = await self._client.get_task(request, context=self._context)
                delay, retry_delays = min(delay * 1.5, MAX_POLL_SECONDS), iter(visits.RETRY_DELAYS)
            except A2AClientError as error:
                if not _is_transient(error) or (wait := next(retry_delays, None)) is None:
                    raise
                await asyncio.sleep(wait)

    def _response(self) -> OxyResponse:
        task, status = self._task, self._task.status
        place = {"context_id": task.context_id, "task_id": task.id}
        if status.state == types.TaskState.TASK_STATE_COMPLETED:
            return stopped(OxyState.COMPLETED, from_parts(_answer_parts(task)), place)
        said = from_parts(status.message.parts)
        if status.state in WAITING:
            return stopped(OxyState.PAUSED, _questions(status.message) or {_QUESTION: said}, place)
        ending = types.TaskState.Name(status.state).removeprefix("TASK_STATE_").lower()
        cause = f"The task of {self._request.callee!r} ended as {ending}. {output_text(said)}"
        return stopped(OxyState.FAILED, cause.strip(), place)


def _references(arguments: Mapping[str, object]) -> list[str]:
    """The earlier tasks that a call says it follows."""
    ids = [arguments.get("task_id"), *as_list(arguments.get("reference_task_ids"))]
    return [to_text(id) for id in ids if id]


def _questions(message: types.Message) -> dict[str, Any]:
    """Returns the questions in an oxygraph server's message, so that an approval stays one."""
    match data_in(message.parts, "interrupts"):
        case [{"id": str(), "value": _}, *_] as asked:
            return {question["id"]: question["value"] for question in asked}
    return {}


def _answer_parts(task: types.Task) -> list[types.Part]:
    parts: list[types.Part] = []
    for artifact in task.artifacts:  # its text parts are the chunks in which it was streamed
        if text := "".join(part.text for part in artifact.parts):
            parts.append(types.Part(text=text))
        parts += [part for part in artifact.parts if not part.HasField("text")]
    replies = [m.parts for m in task.history if m.role == types.Role.ROLE_AGENT]
    return parts or list(task.status.message.parts or (replies[-1] if replies else ()))


def _is_transient(error: A2AClientError) -> bool:
    cause = error.__cause__
    if isinstance(cause, httpx2.HTTPStatusError):
        return cause.response.status_code in TRANSIENT_STATUSES
    return isinstance(cause, httpx2.TransportError)
