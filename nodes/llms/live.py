"""Carries a model's answer text, as it arrives, to events, LangGraph's streams and callbacks."""

import asyncio
from types import TracebackType
from typing import Any, Self

from langchain_core.callbacks import AsyncCallbackManagerForLLMRun
from langchain_core.messages import AIMessage, AIMessageChunk, convert_to_messages
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langgraph.constants import TAG_NOSTREAM
from langgraph.graph.message import push_message

from oxygraph.codec import clean_text
from oxygraph.config import settings
from oxygraph.nodes.call import Call
from oxygraph.nodes.callbacks import listeners
from oxygraph.nodes.llms.gate import AnswerGate
from oxygraph.nodes.llms.text_protocol import parse_reply
from oxygraph.schemas import LLMState, OxyRequest
from oxygraph.schemas.messages import ChatMessage

JOIN_SECONDS = 0.03


def send_text(request: OxyRequest, kind: str, delta: str, **more: Any) -> None:
    """A `stream` or `stream_end` event of the model call `request`."""
    content = {"delta": delta, "agent": request.caller, "node_id": request.node_id}
    content |= {"father_node_id": request.father_node_id, **more}
    request.frame.emit({"type": kind, "content": content})


def send_reasoning(request: OxyRequest, reasoning: str) -> None:
    if settings.message.is_send_think:
        event = {"content": reasoning, "agent": request.caller, "node_id": request.node_id}
        request.frame.emit({"type": "think", **event})


class LiveText:
    """One attempt at a model call. The first delta goes out at once; later ones are joined."""

    def __init__(self, request: OxyRequest, messages: list[ChatMessage]) -> None:
        self._request = request
        self._messages = messages
        self._call: Call = request.frame
        self._gate = AnswerGate(hide_calls=self._call.shown == "prose")
        # After an attempt that broke off, text waits until it can be compared with what was sent.
        self._is_held = self._call.shown == "none" or bool(self._call.streamed)
        self._message_id = request.node_id
        self._pending: list[str] = []
        self._timer: asyncio.TimerHandle | None = None
        self._traced: AsyncCallbackManagerForLLMRun | None = None
        self._token_reports: list[asyncio.Future[None]] = []

    async def __aenter__(self) -> Self:
        if manager := listeners():
            manager = manager.copy()
            manager.add_tags([TAG_NOSTREAM], inherit=False)  # the raw reply is for tracers alone
            name = self._request.callee
            (self._traced,) = await manager.on_chat_model_start(
                {"name": name}, [convert_to_messages(self._messages)], name=name
            )
        return self

    async def __aexit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._timer:
            self._timer.cancel()
        if error and self._traced:
            await self._traced.on_llm_error(error)

    def feed(self, delta: str) -> None:
        if delta and not (self._is_held or self._gate.shut):
            self._pending.append(delta)
            if not self._call.streamed:
                self._release()
            elif self._timer is None:
                self._timer = asyncio.get_running_loop().call_later(JOIN_SECONDS, self._release)

    async def finish(self, text: str, usage: dict[str, int]) -> None:
        """Sends what listeners still lack of the reply's final `text`."""
        if self._timer:
            self._timer.cancel()
        if self._call.shown != "none":
            self._catch_up(answer_part(text) if self._call.shown == "prose" else text)
        if self._traced:
            await asyncio.gather(*self._token_reports)
            message = AIMessage(text, id=self._message_id, usage_metadata=usage or None)
            # LangChain's usage callback counts only the replies that name their model.
            model_name = getattr(self._call.oxy, "model_name", None) or self._request.callee
            message.response_metadata["model_name"] = model_name
            await self._traced.on_llm_end(
                LLMResult(generations=[[ChatGeneration(message=message)]])
            )

    def _catch_up(self, text: str) -> None:
        sent = self._call.streamed
        if not text.startswith(sent.strip()):
            send_text(self._request, "stream_end", "", discarded=True)
            self._call.streamed = sent = ""
            self._message_id += "-again"
        self._send(text[len(sent.lstrip()) :] if not text.startswith(sent) else text[len(sent) :])
        if self._call.streamed:
            send_text(self._request, "stream_end", "")

    def _release(self) -> None:
        text = self._gate.feed("".join(self._pending))
        self._pending.clear()
        self._timer = None
        self._send(text)

    def _send(self, text: str) -> None:
        if not text:
            return
        text = clean_text(text)
        self._call.streamed += text
        send_text(self._request, "stream", text)
        if self._traced:
            chunk = AIMessageChunk(content=text, id=self._message_id, name=self._request.caller)
            push_message(chunk, state_key=None)
            report = self._traced.on_llm_new_token(text, chunk=ChatGenerationChunk(message=chunk))
            self._token_reports.append(asyncio.ensure_future(report))


def answer_part(text: str) -> str:
    """A whole reply of the text protocol, up to its first tool call."""
    if parse_reply(text).state is LLMState.ANSWER:
        return text
    return AnswerGate(hide_calls=True).feed(text).rstrip()
