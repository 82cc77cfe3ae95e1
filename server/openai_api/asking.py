"""What both routes do with a client's messages: screen them, start their turn, and await it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException, Request
from langchain_core.messages import AnyMessage, RemoveMessage

from oxygraph.errors import OxyGraphError
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.state import is_query
from oxygraph.graphs.turns import UNFINISHED
from oxygraph.nodes.calls.headers import without_headers
from oxygraph.runtime.attempt.origin import thread_config
from oxygraph.runtime.runs.graph_runs import graph_spec, start_graph_run
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import ChatPayload, GraphCall, Local, new_id
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.server.dependencies import manager_of, owner_of
from oxygraph.server.errors import Problem, failure_status, status_of
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.openai_api.continuing import Sequel, key_after
from oxygraph.server.openai_api.efforts import efforts_for
from oxygraph.server.openai_api.files import attachments_of
from oxygraph.server.openai_api.schemas import DO_NOT_RETRY, CompletionMessage
from oxygraph.server.responses import STREAMS
from oxygraph.server.security.boundary import admit, as_history
from oxygraph.server.turns import trace_header
from oxygraph.storage.runs import RunRecord

REPLIES: dict[int | str, dict[str, Any]] = {
    200: STREAMS[200] | {"description": "The answer, or its events if `stream` is true"},
    502: {"model": Problem, "description": "The run failed."},
}


@dataclass(slots=True)
class Asking:
    """A request that the allow-list and the hooks have let in. They see it as a chat payload."""

    request: Request
    agent: BaseFlow
    chat: ChatPayload
    as_sent: list[ChatMessage]
    messages: list[ChatMessage]  # the same ones, the query last

    @classmethod
    async def screened(
        cls,
        request: Request,
        model: str,
        messages: Sequence[CompletionMessage],
        llm_params: Mapping[str, object],
    ) -> "Asking":
        """Raises if the caller may not ask this. The messages' files are stored.

        The query is the user's last message. After a handoff within the client, calls follow it.
        """
        last = max(index for index, message in enumerate(messages) if message.role == "user")
        payload: dict[str, Any] = {"query": messages[last].for_agent()["content"], "callee": model}
        payload |= {"current_trace_id": new_id()}
        if llm_params:
            payload["llm_params"] = llm_params
        admit(request, ChatPayload.read(payload))
        files = [await attachments_of(request, message) for message in messages]
        if files[last]:
            payload["attachments"] = files[last]
        chat = ChatPayload.read(await screen_for_sdk(request, payload))
        said = [message.for_agent(names) for message, names in zip(messages, files, strict=True)]
        agent = manager_of(request).registry.agent(chat.callee)
        return cls(request, agent, chat, said, [*said[:last], *said[last + 1 :], said[last]])

    def set_efforts(self, wanted: Mapping[str, str | None]) -> dict[str, str]:
        """Adds those that apply to the turn's `llm_params`, and returns them."""
        if efforts := efforts_for(self.agent, wanted):
            params = efforts | (self.chat.arguments.get("llm_params") or {})
            self.chat = self.chat.model_copy(update={"llm_params": params})
        return efforts

    async def find_sequel(self, user: object) -> Sequel:
        """Finds the conversation that the messages go on with. `user` is whom the client names."""
        data = [without_headers(self.chat.shared_data), self.chat.group_data]
        caller = [self.agent.name, owner_of(self.request), user, *data]
        sequel = await Sequel.find(manager_of(self.request).services, caller, self.messages)
        if self.as_sent != self.messages:  # the next request will have them in the client's order
            sequel.key = key_after(sequel.caller, self.as_sent)
        # By its id, a system message replaces the one that the conversation has in its place.
        for index, message in enumerate(self.as_sent):
            if message["role"] == "system":
                message.setdefault("id", f"system-{index}")
        return sequel

    async def messages_after(self, run: RunRecord) -> list[AnyMessage]:
        """Returns the conversation as a run has left it, or nothing while that is active."""
        if run.is_active or not run.checkpoint_id:
            return []
        state = await self.agent.compiled.aget_state(thread_config(run, run.checkpoint_id))
        return [*state.values.get("messages", ())]

    async def start(
        self,
        earlier: RunRecord | None,
        known: int = 0,
        *,
        removed: Sequence[str] = (),
        notes: Mapping[str, object] | None = None,
        thread_id: str = "",
        known_turns: int | None = None,
    ) -> RunRecord:
        """Starts the turn where `earlier` ended, which has the first `known` of the messages.

        `removed` has the ids of the messages that the conversation is to lose.
        """
        chat, arguments = self.chat, self.chat.arguments
        *history, last = self.messages
        new = [m for index, m in enumerate(history) if index >= known or m["role"] == "system"]
        speaker = next(m["role"] for m in (*new, last) if m["role"] != "system")
        if earlier and speaker == "user" and await self._ends_with_its_query(earlier):
            # Or the two queries would be read as one, and what was cancelled would be done.
            new.insert(0, {"role": "assistant", "content": UNFINISHED})
        given = {"messages": [*new, last | {"content": arguments.pop("query", "")}]}
        data = {"shared_data": chat.shared_data, "group_data": chat.group_data}
        call = GraphCall(given | data | {"arguments": arguments})
        if earlier and not earlier.is_active:
            call.checkpoint_id = earlier.checkpoint_id
        spec = graph_spec(self.agent.name, call)
        assert spec.graph and spec.graph.input
        said = as_history(self.request, spec.graph.input["messages"])
        spec.graph.input["messages"] = [*map(RemoveMessage, removed), *said]
        spec.notes.update(notes or {})
        return await start_graph_run(
            manager_of(self.request),
            spec,
            earlier.thread_id if earlier else thread_id,
            owner=owner_of(self.request),
            local=None if known_turns is None else Local(known_turns=known_turns),
            trace_id=chat.current_trace_id,
        )

    async def _ends_with_its_query(self, run: RunRecord) -> bool:
        if run.state in (OxyState.COMPLETED, OxyState.SKIPPED):
            return False
        return any(map(is_query, (await self.messages_after(run))[-1:]))


async def result_of(manager: RunManager, run: RunRecord) -> OxyResponse:
    """Waits for a run. What it raises tells the SDK not to ask again."""
    try:
        return await manager.wait(run)
    except OxyGraphError as error:
        headers = trace_header(run) | DO_NOT_RETRY
        raise HTTPException(status_of(error), str(error), headers) from None


def unanswered(run: RunRecord, result: OxyResponse, reason: str) -> HTTPException:
    """Returns the error for a run that has ended with no answer."""
    status, headers = failure_status(result) if result.state is OxyState.FAILED else (409, {})
    return HTTPException(status, reason, trace_header(run) | DO_NOT_RETRY | headers)


def status_and_message(error: HTTPException | OxyGraphError) -> tuple[int, str]:
    """Returns what a stream says of an error, which can no longer be its reply's status."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    return status_of(error), str(error)
