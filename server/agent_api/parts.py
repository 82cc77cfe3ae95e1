"""Turns the events of a run's log into the parts of a LangGraph stream."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from langchain_core.messages import AIMessageChunk, message_chunk_to_message

from oxygraph.runtime.attempt.events import GRAPH
from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.server.agent_api.outcome import own_notes
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord

# What can be made of the chat events, for a run that recorded no LangGraph chunks.
_CHAT_MODES = ["values", "messages-tuple", "custom"]

_TOOL_EVENTS = {
    "tool-started": ("on_tool_start", "input", "input"),
    "tool-output-delta": ("on_tool_event", "delta", "data"),
    "tool-finished": ("on_tool_end", "output", "output"),
    "tool-error": ("on_tool_error", "message", "error"),
}


class Part(NamedTuple):
    """One event of a LangGraph stream."""

    mode: str  # the stream mode that asks for it, or "" if it is always sent
    event: str
    data: Any
    namespace: tuple[str, ...] = ()
    at: float = 0  # when it happened, if that is known
    chunk: Any = None  # LangGraph's own, where `data` respells it


def recorded_modes(run: RunRecord) -> list[str]:
    """Returns the stream modes that a run was started with."""
    modes: list[str] = own_notes(run).get("stream_mode") or _CHAT_MODES
    return modes


class Translator:
    """Reads one run's events from their start.

    It holds interrupts back until the pause is committed, since a client may answer one at once.
    """

    def __init__(self, run: RunRecord) -> None:
        self.has_values = False
        self._run = run
        self._modes = recorded_modes(run)
        self._has_chunks = bool(own_notes(run).get("stream_mode"))
        self._pauses: dict[str, Part] = {}  # by event name
        self._partial: dict[str, AIMessageChunk | None] = {}  # by message id
        self._tool_names: dict[str, str] = {}  # by call id
        self._withdrawals = Counter[str]()  # by a model call's id, how often it took its text back

    def parts(self, event: Event) -> Iterator[Part]:
        """Yields the stream's parts for one event of the run's log."""
        if self._has_chunks and event.name == GRAPH:
            chunk = orjson.loads(event.data)
            about = (tuple(chunk["ns"]), chunk.get("at", 0), chunk["data"])
            for part in self._from_chunk(chunk["ns"], chunk["mode"], chunk["data"]):
                yield Part(part.mode, part.event, part.data, *about)
        elif not self._has_chunks and event.name != GRAPH:
            yield self._from_chat(orjson.loads(event.data))

    def pauses(self) -> list[Part]:
        """Returns the parts with interrupts that were held back, the root graph's first.

        RemoteGraph stops at the first of them, and only the root graph's hold every interrupt.
        """
        return sorted(self._pauses.values(), key=lambda part: part.event != part.mode)

    def _from_chunk(self, ns: list[str], mode: str, data: Any) -> Iterator[Part]:
        suffix = "".join(f"|{name}" for name in ns).replace("\n", " ").replace("\r", " ")
        if mode == "messages":
            yield Part("messages-tuple", f"messages{suffix}", data)
            if "messages" in self._modes:
                for kind, payload in self._whole_messages(*data):
                    yield Part("messages", f"messages/{kind}{suffix}", payload)
            return
        if mode == "tools":
            data = _tool_event(data, self._tool_names)
        self.has_values |= mode == "values" and not ns
        part = Part(mode, mode + suffix, data, tuple(ns))
        if mode in ("values", "updates") and isinstance(data, dict) and INTERRUPT in data:
            earlier = self._pauses.get(part.event)
            asked = [*(earlier.data[INTERRUPT] if earlier else ()), *data[INTERRUPT]]
            data[INTERRUPT] = list({interrupt["id"]: interrupt for interrupt in asked}.values())
            self._pauses[part.event] = part
            return
        if mode == "checkpoints" or (mode == "debug" and data["type"] == "checkpoint"):
            _keep_addresses(data if mode == "checkpoints" else data["payload"])
        yield part

    def _whole_messages(
        self, message: dict[str, Any], metadata: dict[str, Any]
    ) -> Iterator[tuple[str, Any]]:
        """Yields the parts of the mode "messages", which sends all of a message so far."""
        message_id = message["id"]
        if message_id not in self._partial:
            yield "metadata", {message_id: {"metadata": metadata}}
        so_far = self._partial.setdefault(message_id, None)
        if message["type"] == "AIMessageChunk":
            chunk = AIMessageChunk(**message)
            so_far = self._partial[message_id] = so_far + chunk if so_far else chunk
            yield "partial", [message_chunk_to_message(so_far)]
        else:
            yield "complete", [message]

    def _from_chat(self, event: Any) -> Part:
        """Converts a chat event to a part.

        The called agent's tokens are message chunks, and any other event is a custom one.
        """
        match event:
            case {"type": "stream", "content": {"agent": agent, "node_id": str(node_id)} as token}:
                if agent == self._run.spec["callee"]:
                    # Clients append chunks that share an id, so a new beginning needs a new one.
                    message_id = node_id + "-again" * self._withdrawals[node_id]
                    text = str(token.get("delta"))
                    chunk = AIMessageChunk(content=text, id=message_id, name=agent)
                    ids = {"run_id": self._run.run_id, "thread_id": self._run.thread_id}
                    return Part("messages-tuple", "messages", [chunk, ids])
            case {"type": "stream_end", "content": {"discarded": True, "node_id": str(node_id)}}:
                self._withdrawals[node_id] += 1
        return Part("custom", "custom", event)


def _tool_event(chunk: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    """Converts a tool event to the spelling of LangGraph for JavaScript, which the SDKs read.

    There each event names its tool, so `names` remembers the tool of each call.
    """
    call_id = chunk["tool_call_id"]
    name = names.setdefault(call_id, chunk.get("tool_name", ""))
    event, python_key, key = _TOOL_EVENTS[chunk["event"]]
    return {"event": event, "toolCallId": call_id, "name": name, key: chunk.get(python_key)}


def _keep_addresses(checkpoint: dict[str, Any]) -> None:
    """Cuts a checkpoint's configs down to their addresses. The rest is Python objects."""
    for key in ("config", "parent_config"):
        if config := checkpoint[key]:
            checkpoint[key] = {"configurable": config["configurable"]}
