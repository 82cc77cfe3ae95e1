"""Starts, answers, finds and lists one caller's tasks."""

from uuid import NAMESPACE_OID, uuid5

from a2a import types
from a2a.utils import errors
from a2a.utils.task import apply_history_length, validate_history_length, validate_page_size
from fastapi import Request
from google.protobuf.json_format import MessageToDict

from oxygraph.errors import Conflict
from oxygraph.nodes.remote.a2a_parts import from_parts, to_parts
from oxygraph.nodes.waits import only_waits, questions_among
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.server.a2a_api.tasks import STATES, answers_in, task_of
from oxygraph.server.dependencies import OWNER
from oxygraph.server.hooks import screen
from oxygraph.server.turns import start_turn
from oxygraph.storage.runs import RunFilter, RunRecord
from oxygraph.support.codec import to_json, to_text


class Caller:
    """One request's view of the run manager: only its owner's traces, and through the hooks."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.manager: RunManager = request.app.state.mas.manager
        self.owner: str | None = request.scope[OWNER]
        self._reach = self.manager.reach(self.owner)

    async def find(self, task_id: str) -> RunRecord:
        """Returns the run of one of this caller's tasks, or raises `NotFound`."""
        await screen(self.request, {"query": "", "trace_id": task_id})
        return await self.manager.find(task_id, self.owner)

    async def send(self, params: types.SendMessageRequest) -> RunRecord:
        """Starts a task for a message, or answers the task that it names.

        A message that is sent again gives the run that it started the first time.
        """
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
        payload: dict[str, object] = {"group_id": message.context_id, "current_trace_id": key}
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
        return runs[0].trace_id if runs and self._reach in (None, runs[0].owner) else ""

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
        if run.state is not OxyState.PAUSED or not run.result or only_waits(run.interrupts):
            raise errors.UnsupportedOperationError(
                "This task waits for no input. To follow up, send its contextId without a taskId."
            )
        answers = answers_in(parts, questions_among(run.interrupts))
        notes = run.spec["notes"] | {"a2a_messages": [*answered, key]}
        return await self.manager.resume(
            run, answers, by=self.owner or "", shared_data=shared_data, notes=notes
        )

    async def list_tasks(self, params: types.ListTasksRequest) -> types.ListTasksResponse:
        """Returns one page of this caller's tasks."""
        await screen(self.request, {"query": ""})
        size, token = params.page_size or 50, params.page_token or "0"
        validate_page_size(size)
        if not token.isdecimal() or len(token) > 9 or not params.context_id.isprintable():
            raise errors.InvalidParamsError("The pageToken or the contextId is not valid.")
        states = [state for state, task_state in STATES.items() if task_state == params.status]
        wanted = RunFilter(
            owner=self._reach,
            thread_id=params.context_id or None,
            states=states if params.status else None,
            changed_since=params.status_timestamp_after.ToMicroseconds() / 1e6 or None,
        )
        start = int(token)
        runs, total = await self.manager.storage.runs.search_traces(wanted, size, start)
        listed = types.ListTasksResponse(page_size=size, total_size=total)
        for run in runs:
            listed.tasks.append(apply_history_length(task_of(run, run.result), params))
            if not params.include_artifacts:
                listed.tasks[-1].ClearField("artifacts")
        listed.next_page_token = str(start + size) if start + size < total else ""
        return listed
