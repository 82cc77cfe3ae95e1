"""Finds all the text that a caller has sent, and passes it through the input guards."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, HumanMessage, ToolMessage

from oxygraph.errors import Blocked
from oxygraph.graphs.flow import BaseFlow, query_content
from oxygraph.graphs.guarding import guard_arguments
from oxygraph.nodes.policies.guards import BLOCKED_QUERY, guarded, guarded_query
from oxygraph.nodes.tools.approval import approvers_of, is_approval
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.attachments import NAME
from oxygraph.schemas.hooks import Guard
from oxygraph.storage.uploads import Uploads
from oxygraph.support.codec import as_list
from oxygraph.support.digests import digest


@dataclass(slots=True)
class CallersText:
    """Applies the input guards of one turn to what its caller has sent.

    `guard_arguments` and `guard_messages` replace the text in place, and return any `Blocked`.
    """

    guards: list[Guard]
    request: OxyRequest
    uploads: Uploads
    is_hosted: bool  # the caller is the program's own graph, so only human messages are checked
    _files: dict[str, str] = field(default_factory=dict)  # each upload's guarded version, by name

    async def guard_arguments(self, agent: BaseFlow) -> Blocked | None:
        """Guards the query, the agent's own arguments, the attachments and a given memory."""
        arguments = self.request.arguments
        if isinstance(memory := arguments.get("short_memory"), list):
            arguments["short_memory"] = [await self._remembered(message) for message in memory]
        try:
            await guard_arguments(agent, self.request, self._with_files)
            if files := arguments.get("attachments"):
                guards: list[Guard] = [self._guard_files]
                arguments["attachments"] = await guarded_query(guards, files, self.request)
        except Blocked as error:
            arguments.pop("attachments", None)
            arguments.update(dict.fromkeys(arguments.keys() & {"query"}, BLOCKED_QUERY))
            return error
        return None

    async def guard_messages(self, messages: list[Any]) -> Blocked | None:
        """Guards messages of every role.

        A client may resend its history, so only a block in the latest turn is returned.
        """
        block = None
        for index, message in enumerate(messages):
            is_users = isinstance(message, HumanMessage)
            block = block if is_users else None
            if is_users or (isinstance(message, BaseMessage) and not self.is_hosted):
                content, error = await self._content(message.content)
                changes = {"content": content} | await self._calls_in(message)
                messages[index] = message.model_copy(update=changes)
                block = error if error and (is_users or index + 1 == len(messages)) else block
        return block

    async def guard_answer(self, question: object, answer: Any) -> object:
        """Returns the guarded answer to a question. A named approver's answer is not guarded."""
        if not is_approval(question):
            return await guarded_query(self._with_files, answer, self.request)
        if approvers_of(question) or not isinstance(answer, dict):
            return answer
        decisions = as_list(answer.get("decisions", []))
        return answer | {"decisions": [await self._decision(each) for each in decisions]}

    async def _decision(self, decision: object) -> object:
        if not isinstance(decision, dict):
            return decision
        action = decision.get("edited_action")
        edited = action.get("args") if isinstance(action, dict) else None
        for value in edited.values() if isinstance(edited, dict) else ():
            if await guarded_query(self._with_files, value, self.request) != value:
                # What runs must be what was approved.
                raise Blocked("An input guard would change these arguments. Edit them again.")
        if message := decision.get("message"):
            return decision | {"message": await guarded_query(self.guards, message, self.request)}
        return decision

    async def _remembered(self, message: object) -> object:
        if not isinstance(message, dict) or not message.get("content"):
            return message
        return message | {"content": (await self._content(message["content"]))[0]}

    async def _content(self, content: object) -> tuple[object, Blocked | None]:
        if not content:
            return content, None
        query = query_content(content)
        asking = self.request.clone_with(arguments=self.request.arguments | {"query": query})
        try:
            return await guarded_query(self._with_files, query, asking), None
        except Blocked as error:
            return BLOCKED_QUERY, error

    async def _calls_in(self, message: AnyMessage) -> dict[str, object]:
        """Returns a message's fields that are about tool calls, which a model reads too."""
        if isinstance(message, ToolMessage):
            name = message.name and await self._label(message.name)
            return {"name": name, "tool_call_id": await self._label(message.tool_call_id)}
        if not isinstance(message, AIMessage):
            return {}
        calls = []
        for call in message.tool_calls:
            try:
                args = await guarded_query(self.guards, call["args"], self.request)
            except Blocked:
                args = {}
            labels = {"name": await self._label(call["name"]), "id": await self._label(call["id"])}
            calls.append({**call, **labels, "args": args})
        return {"tool_calls": calls}

    async def _label(self, label: str | None) -> str | None:
        """Guards a tool call's name or id. One that fails becomes a hash, so pairs still match."""
        with suppress(Blocked):
            if not label or await guarded(self.guards, label, self.request) == label:
                return label
        return f"call_{digest(label or '')[:16]}"

    @property
    def _with_files(self) -> list[Guard]:
        return [*self.guards, self._guard_files]

    async def _guard_files(self, text: str, request: OxyRequest) -> str:
        """Guards each file that a text names, and returns the text naming the guarded files."""
        for match in NAME.finditer(text):
            if match[0] not in self._files:
                self._files[match[0]] = await self._guarded_file(match[0], request)
        return NAME.sub(lambda match: self._files[match[0]], text)

    async def _guarded_file(self, name: str, request: OxyRequest) -> str:
        """If the guards change a file's text, a text file with their version takes its place."""
        upload = await self.uploads.find(name)
        if upload is None:
            return name
        await guarded(self.guards, upload.file_name, request)
        if (
            not upload.text
            or (text := await guarded(self.guards, upload.text, request)) == upload.text
        ):
            return name
        text += "\n[The rest of the file is left out.]" if upload.is_cut else ""
        file_name = f"{upload.file_name.removesuffix('.txt')}.txt"
        return (await self.uploads.add(file_name, text.encode(), digest(name, text)[:16])).name
