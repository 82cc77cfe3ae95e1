"""Turns message chunks into the protocol's content blocks, which have a start and a finish."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from oxygraph.schemas.messages import joined_text

Data = dict[str, Any]


@dataclass(slots=True)
class _Message:
    id: str
    text: str = ""
    calls: list[Data] = field(default_factory=list)
    is_open: bool = True

    def event(self, name: str, **fields: object) -> Data:
        # By these ids the JavaScript and the Python SDK tell concurrent messages apart.
        return {"event": name, "run_id": self.id, "message_id": self.id, **fields}


class Messages:
    """The model's messages in one graph. Those of users and tools reach clients as `values`."""

    def __init__(self) -> None:
        self._by_id: dict[str, _Message] = {}

    def add(self, given: Data, node: str = "") -> Iterator[Data]:
        """Takes a chunk, or a whole message."""
        is_whole = given["type"] == "ai"
        if not is_whole and given["type"] != "AIMessageChunk":
            return
        message = self._by_id.get(given["id"])
        if is_whole or not (message and message.is_open):
            withdrawn = self._by_id.get(given["id"].removesuffix("-again"))
            if withdrawn and withdrawn.is_open:
                yield _abandon(withdrawn, "The model began its reply again.")
            message = self._by_id[given["id"]] = _Message(given["id"])
            metadata = {"langgraph_node": node} if node else {}
            yield message.event("message-start", id=message.id, role="ai", metadata=metadata)
        if text := _text(given):
            if not message.text:
                empty = {"type": "text", "text": ""}
                yield message.event("content-block-start", index=0, content=empty)
            message.text += text
            delta = {"type": "text-delta", "text": text}
            yield message.event("content-block-delta", index=0, delta=delta)
        message.calls += given.get("tool_calls", ())
        if is_whole:
            yield from _finish(message)

    def settle(self, values: Data) -> Iterator[Data]:
        """Finishes the messages of a step that has ended with these values.

        A client trusts streamed text over the values, so an answer that a hook changed is resent.
        """
        for message in self._by_id.values():
            yield from _finish(message) if message.is_open else ()
        for last in values.get("messages", [])[-1:]:
            if (sent := self._by_id.get(last.get("id"))) and sent.text != _text(last):
                yield from self.add(last)

    def abandon(self) -> Iterator[Data]:
        """Ends the messages that a stopped graph leaves unfinished."""
        for message in self._by_id.values():
            if message.is_open:
                yield _abandon(message, "The run stopped before the end of this message.")


def _text(message: Data) -> str:
    text = joined_text(message["content"])
    return text if isinstance(text, str) else "".join(p.get("text", "") for p in text)


def _finish(message: _Message) -> Iterator[Data]:
    message.is_open = False
    if message.text:
        whole = {"type": "text", "text": message.text}
        yield message.event("content-block-finish", index=0, content=whole)
    for index, call in enumerate(message.calls, start=bool(message.text)):
        block = {"type": "tool_call", "id": call["id"], "name": call["name"], "args": call["args"]}
        yield message.event("content-block-start", index=index, content=block)
        yield message.event("content-block-finish", index=index, content=block)
    yield message.event("message-finish")


def _abandon(message: _Message, cause: str) -> Data:
    message.is_open = False
    return message.event("error", message=cause)
