"""The master as an A2A agent. a2a-sdk speaks the protocol, and the run manager keeps the tasks."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn
from uuid import NAMESPACE_OID, uuid5

from a2a import types
from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import RequestHandler
from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from a2a.server.routes import DefaultServerCallContextBuilder, create_jsonrpc_routes
from a2a.utils import errors
from a2a.utils.task import apply_history_length, validate_history_length, validate_page_size
from fastapi import APIRouter, Request, Response
from google.protobuf.json_format import MessageToDict
from starlette.exceptions import HTTPException

from oxygraph.codec import to_json, to_text
from oxygraph.config import settings
from oxygraph.errors import Conflict, InvalidRequest, NotFound, OxyGraphError
from oxygraph.nodes.remote.a2a_parts import from_parts, to_parts
from oxygraph.runtime.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.server.a2a_tasks import STATES, answers_in, task_events, task_of
from oxygraph.server.dependencies import OWNER, Manager
from oxygraph.server.hooks import screen
from oxygraph.server.options import ServerOptions
from oxygraph.server.responses import JsonReply
from oxygraph.server.turns import start_turn
from oxygraph.storage.runs import RunRecord


def create_router(options: ServerOptions) -> APIRouter:
    router = APIRouter(include_in_schema=False)  # the card describes these routes
    base = options.a2a_base_path.rstrip("/")

    async def a2a_card(request: Request, manager: Manager) -> Response:
        url = str(request.url_for("a2a_rpc"))
        return JsonReply(agent_card_to_dict(_card(manager, options, url)))

    (rpc,) = create_jsonrpc_routes(
        _Handler(),
        base,
        _ContextBuilder(),
        enable_v0_3_compat=True,
        shutdown_grace_period=settings.run.drain_seconds,
    )
    router.add_route(base, rpc.endpoint, ["POST"], "a2a_rpc", include_in_schema=False)
    router.add_route(f"{base}/", rpc.endpoint, ["POST"], include_in_schema=False)
    for prefix in (base, ""):
        for file in ("agent-card.json", "agent.json"):
            router.get(f"{prefix}/.well-known/{file}")(a2a_card)
    return router


def _card(manager: RunManager, options: ServerOptions, url: str) -> types.AgentCard:
    master = manager.registry.agent()
    agents = [master, *(callee for callee in master.callees.values() if callee.delegates)]
    card = types.AgentCard(
        name=master.name,
        description=master.desc or master.name,
        version=settings.app.version,
        supported_interfaces=[
            types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=version)
            for version in ("1.0", "0.3")
        ],
        capabilities=types.AgentCapabilities(streaming=True),
        default_input_modes=["text/plain", "application/json"],
        default_output_modes=["text/plain", "application/json"],
        skills=[
            types.AgentSkill(id=a.name, name=a.name, description=a.desc or a.name, tags=["agent"])
            for a in agents
        ],
    )
    if options.api_keys:
        card.security_schemes["bearer"].http_auth_security_scheme.scheme = "bearer"
        card.security_requirements.add().schemes["bearer"].SetInParent()
    return card


class _ContextBuilder(DefaultServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state["caller"] = _Caller(request)
        return context


class _Caller:
    """One request's view of the run manager: only its owner's traces, and through the hooks."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.manager: RunManager = request.app.state.mas.manager
        self.owner: str | None = request.scope[OWNER]

    async def find(self, task_id: str) -> RunRecord:
        await screen(self.request, {"query": "", "trace_id": task_id})
        return await self.manager.find(task_id, self.owner)

    async def send(self, params: types.SendMessageRequest) -> RunRecord:
        """A message that is sent again gives the run that it started the first time."""
        message = params.message
        validate_history_length(params.configuration)
        if not message.message_id or not message.parts:
            raise errors.InvalidParamsError("A message needs a messageId and at least one part.")
        if any(part.WhichOneof("content") not in ("text", "data") for part in message.parts):
            raise errors.ContentTypeNotSupportedError("This agent takes text and data, not files.")
        identity = to_json([self.owner, MessageToDict(message)], sort_keys=True)
        key = str(uuid5(NAMESPACE_OID, identity.decode()))
        if message.task_id:
            return await self._answer(message, key)
        payload: dict[str, Any] = {"group_id": message.context_id, "current_trace_id": key}
        payload["query"] = to_text(from_parts(message.parts))
        payload["from_trace_id"] = await self._last_trace(message.context_id)
        if metadata := MessageToDict(params.metadata):
            payload["shared_data"] = {"a2a_metadata": metadata}
        try:
            return await start_turn(self.request, self.manager, self.owner, payload)
        except Conflict:
            return await self.manager.find(key, self.owner)

    async def _last_trace(self, context_id: str) -> str:
        if not context_id or not context_id.isprintable():
            return ""
        runs = await self.manager.storage.runs.of_thread(context_id, 1)
        return runs[0].trace_id if runs and self.owner in (None, runs[0].owner) else ""

    async def _answer(self, message: types.Message, key: str) -> RunRecord:
        asked = {"query": to_text(from_parts(message.parts)), "trace_id": message.task_id}
        screened = await screen(self.request, asked)
        query, shared_data = screened.get("query", ""), screened["shared_data"]
        parts = message.parts if query == asked["query"] else to_parts(query)
        run = await self.manager.find(message.task_id, self.owner)
        if message.context_id not in ("", run.thread_id):
            raise errors.InvalidParamsError("The contextId is not that of the task.")
        answered = run.spec["notes"].get("a2a_messages", [])
        if key in answered:
            return run
        if run.state is not OxyState.PAUSED or not run.result:
            raise errors.UnsupportedOperationError(
                "This task waits for no input. To follow up, send its contextId without a taskId."
            )
        answers = answers_in(parts, run.result.extra["interrupts"])
        notes = run.spec["notes"] | {"a2a_messages": [*answered, key]}
        return await self.manager.resume(run, answers, shared_data=shared_data, notes=notes)

    async def list_tasks(self, params: types.ListTasksRequest) -> types.ListTasksResponse:
        await screen(self.request, {"query": ""})
        size, token = params.page_size or 50, params.page_token or "0"
        validate_page_size(size)
        if not token.isdecimal() or len(token) > 9 or not params.context_id.isprintable():
            raise errors.InvalidParamsError("The pageToken or the contextId is not valid.")
        states = {task_state: state.value for state, task_state in STATES.items()}
        filters = {
            "owner = ?": self.owner,
            "thread_id = ?": params.context_id or None,
            "state = ?": states.get(params.status, 0) if params.status else None,
            "updated >= ?": params.status_timestamp_after.ToMicroseconds() / 1e6 or None,
        }
        values = {sql: value for sql, value in filters.items() if value is not None}
        where = " AND ".join([_IS_LAST_RUN, *values])
        storage, start = self.manager.storage, int(token)
        count = f"SELECT COUNT(*) FROM oxy_runs WHERE {where}"
        ((total,),) = await storage.database.fetch(count, [*values.values()])
        page = f"{where} ORDER BY updated DESC, run_id LIMIT ? OFFSET ?"
        listed = types.ListTasksResponse(page_size=size, total_size=total)
        for run in await storage.runs.select(page, *values.values(), size, start):
            listed.tasks.append(apply_history_length(task_of(run, run.result), params))
            if not params.include_artifacts:
                listed.tasks[-1].ClearField("artifacts")
        listed.next_page_token = str(start + size) if start + size < total else ""
        return listed


_IS_LAST_RUN = (
    "NOT EXISTS (SELECT 1 FROM oxy_runs later "
    "WHERE later.trace_id = oxy_runs.trace_id AND later.segment > oxy_runs.segment)"
)


@contextmanager
def _caller(context: ServerCallContext) -> Iterator[_Caller]:
    """Within it, our errors become the protocol's."""
    try:
        yield context.state["caller"]
    except HTTPException as refusal:  # a hook's
        raise errors.InvalidRequestError(to_text(refusal.detail)) from None
    except NotFound as error:
        raise errors.TaskNotFoundError(str(error)) from None
    except (InvalidRequest, Conflict) as error:
        raise errors.InvalidParamsError(str(error)) from None
    except OxyGraphError as error:
        raise errors.InternalError(str(error)) from None


class _Handler(RequestHandler):
    async def on_message_send(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> types.Task:
        with _caller(context) as caller:
            run = await caller.send(params)
            result = run.result
            if not params.configuration.return_immediately:
                result = await caller.manager.wait(run)
            return apply_history_length(task_of(run, result), params.configuration)

    async def on_message_send_stream(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _caller(context) as caller:
            async for event in task_events(caller.manager, await caller.send(params)):
                yield event

    async def on_subscribe_to_task(
        self, params: types.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _caller(context) as caller:
            run = await caller.find(params.id)
            if not run.is_active and run.state is not OxyState.PAUSED:
                raise errors.UnsupportedOperationError("This task has ended. Get it instead.")
            async for event in task_events(caller.manager, run):
                yield event

    async def on_get_task(
        self, params: types.GetTaskRequest, context: ServerCallContext
    ) -> types.Task:
        validate_history_length(params)
        with _caller(context) as caller:
            run = await caller.find(params.id)
            return apply_history_length(task_of(run, run.result), params)

    async def on_list_tasks(
        self, params: types.ListTasksRequest, context: ServerCallContext
    ) -> types.ListTasksResponse:
        with _caller(context) as caller:
            return await caller.list_tasks(params)

    async def on_cancel_task(
        self, params: types.CancelTaskRequest, context: ServerCallContext
    ) -> types.Task:
        with _caller(context) as caller:
            await caller.manager.cancel(await caller.find(params.id))
            run = await caller.manager.find(params.id, caller.owner)
            if run.state is not OxyState.CANCELED:
                raise errors.TaskNotCancelableError("This task has ended already.")
            return task_of(run, run.result)

    async def on_get_extended_agent_card(self, params: Any, context: Any) -> NoReturn:
        raise errors.UnsupportedOperationError("This agent has no extended card.")

    async def _refuse_push(self, params: Any, context: Any) -> NoReturn:
        raise errors.PushNotificationNotSupportedError

    on_create_task_push_notification_config = _refuse_push
    on_get_task_push_notification_config = _refuse_push
    on_list_task_push_notification_configs = _refuse_push
    on_delete_task_push_notification_config = _refuse_push
