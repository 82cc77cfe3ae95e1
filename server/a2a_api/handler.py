"""A2A's methods, as a2a-sdk asks for them."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import NoReturn

from a2a import types
from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import RequestHandler
from a2a.server.routes import DefaultServerCallContextBuilder
from a2a.utils import errors
from a2a.utils.task import apply_history_length, validate_history_length
from fastapi import Request
from starlette.exceptions import HTTPException

from oxygraph.errors import Conflict, InvalidRequest, NotFound, OxyGraphError
from oxygraph.schemas import OxyState
from oxygraph.server.a2a_api.caller import Caller
from oxygraph.server.a2a_api.tasks import still_working, task_events, task_of, task_with_files
from oxygraph.server.stopping import ServerStopping, Stop
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_text


class ContextBuilder(DefaultServerCallContextBuilder):
    """Gives a2a-sdk's call context access to the HTTP request's caller."""

    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state["caller"] = Caller(request)
        return context


@contextmanager
def _caller(context: ServerCallContext) -> Iterator[Caller]:
    """Gives the request's caller, and turns our errors into the protocol's."""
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


async def _events(caller: Caller, run: RunRecord) -> AsyncGenerator[Event]:
    """Yields a task's events.

    If the server stops, the last says that the task is still working, so that the client subscribes
    again.
    """
    events, stop = task_events(caller.manager, run), Stop.of(caller.request.scope)
    try:
        while True:
            async with stop.interrupting():
                event = await anext(events, None)
            if event is None:
                return
            yield event
    except ServerStopping as stopping:
        yield still_working(run, f"{stopping} Subscribe to the task again.")
    finally:
        await events.aclose()


class Handler(RequestHandler):
    """Answers each A2A method, on behalf of the request's caller."""

    async def on_message_send(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> types.Task:
        with _caller(context) as caller:
            run = await caller.send(params)
            result = run.result
            if not params.configuration.return_immediately:
                result = await caller.manager.wait(run)
            task = await task_with_files(caller.manager, run, result)
            return apply_history_length(task, params.configuration)

    async def on_message_send_stream(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _caller(context) as caller:
            async for event in _events(caller, await caller.send(params)):
                yield event

    async def on_subscribe_to_task(
        self, params: types.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with _caller(context) as caller:
            run = await caller.find(params.id)
            if not run.is_active and run.state is not OxyState.PAUSED:
                raise errors.UnsupportedOperationError("This task has ended. Get it instead.")
            async for event in _events(caller, run):
                yield event

    async def on_get_task(
        self, params: types.GetTaskRequest, context: ServerCallContext
    ) -> types.Task:
        validate_history_length(params)
        with _caller(context) as caller:
            run = await caller.find(params.id)
            task = await task_with_files(caller.manager, run, run.result)
            return apply_history_length(task, params)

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

    async def on_get_extended_agent_card(self, params: object, context: object) -> NoReturn:
        raise errors.UnsupportedOperationError("This agent has no extended card.")

    async def _refuse_push(self, params: object, context: object) -> NoReturn:
        raise errors.PushNotificationNotSupportedError

    on_create_task_push_notification_config = _refuse_push
    on_get_task_push_notification_config = _refuse_push
    on_list_task_push_notification_configs = _refuse_push
    on_delete_task_push_notification_config = _refuse_push
