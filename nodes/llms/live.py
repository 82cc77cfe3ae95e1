"""Carries a model's answer text, as it arrives, to events, LangGraph's streams and callbacks."""

import asyncio
import time
from dataclasses import dataclass
from types import TracebackType
from typing import Any, Self

from langchain_core.callbacks import AsyncCallbackManagerForLLMRun
from langchain_core.messages import AIMessage, AIMessageChunk, convert_to_messages
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langgraph.constants import TAG_NOSTREAM
from langgraph.graph.message import push_message

from oxygraph.config import settings
from oxygraph.nodes.llms.exchange import Reply
from oxygraph.nodes.llms.gate import AnswerGate
from oxygraph.nodes.llms.schema_protocol import AnswerField
from oxygraph.nodes.llms.text_protocol import opens_with_a_call, parse_reply
from oxygraph.nodes.observing.callbacks import listeners
from oxygraph.nodes.observing.usage import to_langchain
from oxygraph.schemas import LLMState, OxyRequest
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import clean_text

JOIN_SECONDS = 0.03


@dataclass(slots=True)
class _Streamed:
    """What listeners have been sent by one model call, over all its tries and fallbacks."""

    text: str = ""
    withdrawals: int = 0  # how often the text has been taken back


def send_text(request: OxyRequest, kind: str, delta: str, **more: Any) -> None:
    """Sends a `stream` or `stream_end` event for a model call."""
    content = {"delta": delta, "agent": request.caller, "node_id": request.node_id}
    content |= {"father_node_id": request.father_node_id, **more}
    request.frame.emit({"type": kind, "content": content})


def take_back(request: OxyRequest) -> None:
    """Withdraws the text that a model call has streamed, if any."""
    call = request.frame.speaker
    if (streamed := call.state(_Streamed)).text:
        send_text(call.request, "stream_end", "", discarded=True)
        streamed.text = ""
        streamed.withdrawals += 1


def send_reasoning(request: OxyRequest, reasoning: str) -> None:
    """Sends a model's reasoning as a `think` event."""
    request = request.frame.speaker.request
    if settings.message.is_send_think:
        event = {"content": reasoning, "agent": request.caller, "node_id": request.node_id}
        request.frame.emit({"type": "think", **event})


class LiveText:
    """Streams the text of one attempt at a model call, and joins deltas that come quickly."""

    def __init__(
        self, request: OxyRequest, messages: list[ChatMessage], *, is_json: bool = False
    ) -> None:
        self._model = request.frame.oxy
        self._call = request.frame.speaker
        self._request: OxyRequest = self._call.request
        self._streamed = self._call.state(_Streamed)
        self._messages = messages
        self._answer_field = AnswerField() if is_json else None
        self._gate = AnswerGate(hide_calls=self._call.shown == "prose")
        # After an attempt that broke off, text waits until it can be compared with what was sent.
        self._is_held = self._call.shown == "none" or bool(self._streamed.text)
        self._pending: list[str] = []
        self._last_fed = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._traced: AsyncCallbackManagerForLLMRun | None = None
        self._token_reports: list[asyncio.Future[None]] = []

    @property
    def _message_id(self) -> str:
        return self._request.node_id + "-again" * self._streamed.withdrawals

    async def __aenter__(self) -> Self:
        if manager := listeners():
            manager = manager.copy()
            manager.add_tags([TAG_NOSTREAM], inherit=False)  # the raw reply is for tracers alone
            name = self._model.name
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
        """Takes the next piece of the reply's text, to be sent as a `stream` event."""
        if delta and not (self._is_held or self._gate.shut):
            self._pending.append(delta)
            earlier, self._last_fed = self._last_fed, time.monotonic()
            is_alone = self._last_fed - earlier > JOIN_SECONDS and self._timer is None
            if is_alone or not self._streamed.text:
                self._release()
            elif self._timer is None:
                self._timer = asyncio.get_running_loop().call_later(JOIN_SECONDS, self._release)

    async def finish(self, text: str, reply: Reply) -> None:
        """Sends what listeners still lack of the reply's final `text`. A cut one is withdrawn."""
        if self._timer:
            self._timer.cancel()
        if reply.finish_reason == "length" and not reply.tool_calls:
            take_back(self._request)
        elif self._call.shown != "none":
            self._catch_up(answer_part(text) if self._call.shown == "prose" else text)
        if self._traced:
            await asyncio.gather(*self._token_reports)
            text = "" if self._call.is_withheld else text
            message = AIMessage(text, id=self._message_id, usage_metadata=to_langchain(reply.usage))
            # LangChain's usage callback counts only the replies that name their model.
            model_name = getattr(self._model, "model_name", None) or self._model.name
            message.response_metadata["model_name"] = model_name
            await self._traced.on_llm_end(
                LLMResult(generations=[[ChatGeneration(message=message)]])
            )

    def _catch_up(self, text: str) -> None:
        if not text.lstrip().startswith(self._streamed.text.strip()):
            take_back(self._request)
        sent = self._streamed.text
        self._send(
            text[len(sent) :] if text.startswith(sent) else text.lstrip()[len(sent.lstrip()) :]
        )
        if self._streamed.text:
            send_text(self._request, "stream_end", "")

    def _release(self) -> None:
        text = "".join(self._pending)
        text = self._gate.feed(self._answer_field.feed(text) if self._answer_field else text)
        self._pending.clear()
        self._timer = None
        self._send(text)

    def _send(self, text: str) -> None:
        if not text:
            return
        text = clean_text(text)
        self._streamed.text += text
        send_text(self._request, "stream", text)
        if self._traced:
            chunk = AIMessageChunk(content=text, id=self._message_id, name=self._request.caller)
            push_message(chunk, state_key=None)
            report = self._traced.on_llm_new_token(text, chunk=ChatGenerationChunk(message=chunk))
            self._token_reports.append(asyncio.ensure_future(report))


def answer_part(text: str) -> str:
    """Returns a whole reply of the text protocol, up to its first tool call."""
    if not text or opens_with_a_call(text):
        return ""
    if parse_reply(text).state is LLMState.ANSWER:
        return text
    return AnswerGate(hide_calls=True).feed(text).rstrip()
