"""Shows a turn as it happens: the calls, and the text that the models write."""

from dataclasses import dataclass
from typing import Any

import orjson

from oxygraph.nodes.observing.reporting import preview
from oxygraph.runtime.attempt.events import CLOSE, GRAPH
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.storage.runs import RunRecord
from oxygraph.terminal.screen import Screen

INDENT = "  "


@dataclass(slots=True)
class _Speech:
    """What one model call has streamed."""

    node_id: str
    agent: str
    text: str = ""


class Transcript:
    """One turn, across its pauses.

    One model has the floor at a time. What others stream meanwhile shows in their calls' results.
    """

    def __init__(self, screen: Screen, agent: str) -> None:
        self._screen = screen
        self._agent = agent
        self._indents: dict[str, str] = {}  # the indent of each call that is shown, by node id
        self._speaking: _Speech | None = None
        self._unheard: set[str] = set()
        self._last_words: dict[str, str] = {}  # by agent

    async def follow(self, manager: RunManager, run: RunRecord, after: int = -1) -> OxyResponse:
        """Shows the run until it ends or pauses."""
        async for event in manager.events(run, after):
            if event.name not in (CLOSE, GRAPH):
                self._show(orjson.loads(event.data))
        response = await manager.wait(run)
        self._speaking = None
        self.conclude(response)
        return response

    def conclude(self, response: OxyResponse) -> None:
        """Shows how the turn has ended."""
        text = output_text(response.output)
        self._screen.end_line()
        if response.state is OxyState.CANCELED:
            self._screen.line("Stopped.", "yellow")
        elif response.state is OxyState.FAILED:
            self._screen.line(f"Failed: {text}", "red")
        elif response.state is not OxyState.PAUSED and not self._has_said(self._agent, text):
            self._screen.write(f"{self._agent}: ", "bold green")
            self._screen.write(text)
            self._screen.end_line()

    def _show(self, event: object) -> None:
        """A program can send and rewrite events, so no shape is taken for granted."""
        match event:
            case {"type": "stream", "content": {"delta": str(delta), "node_id": str()} as content}:
                self._stream(content, delta)
            case {"type": "stream_end", "content": {"node_id": str(node_id)} as content}:
                self._end_stream(node_id, is_discarded=bool(content.get("discarded")))
            case {"content": {"callee_category": "llm", "node_id": str(node_id)}}:
                self._end_stream(node_id, is_discarded=False)  # a failed one sends no stream_end
            case {"type": "tool_call", "content": {"node_id": str(), "call_stack": [*_]} as call}:
                self._begin_call(call)
            case {"type": "observation", "content": {"node_id": str()} as call}:
                self._end_call(call)
            case {"type": "answer" | "error" | "interrupt", "state": _}:
                pass  # the response says the same, also when these events are turned off
            case {"type": "retry", "content": {"attempt": int()}}:
                pass  # the log has warned of it
            case {"type": kind, "content": content}:
                self._screen.line(f"{INDENT}{preview(kind)}: {preview(content)}", "dim italic")
            case _:
                self._screen.line(f"{INDENT}{preview(event)}", "dim italic")

    def _begin_call(self, call: dict[str, Any]) -> None:
        depth = len(call["call_stack"]) - 2  # less the user and the agent that they called
        if depth > 0 and call["node_id"] not in self._indents:  # a resumed call begins again
            indent = self._indents[call["node_id"]] = INDENT * depth
            self._screen.end_line()
            self._screen.write(f"{indent}→ {call.get('callee')} ", "cyan")
            self._screen.write(f"{preview(call.get('arguments'))}\n", "dim")

    def _end_call(self, call: dict[str, Any]) -> None:
        if call.get("caller") == "user":
            return
        name, state = str(call.get("callee")), str(call.get("state", "COMPLETED"))
        indent, output = self._indents.get(call["node_id"], INDENT), output_text(call.get("output"))
        self._screen.end_line()
        if state == "COMPLETED":
            self._screen.write(f"{indent}← {name} ", "cyan")
        else:
            self._screen.write(f"{indent}← {name} {state.lower()}: ", "red")
        self._screen.write(f"{'' if self._has_said(name, output) else preview(output)}\n", "dim")

    def _stream(self, content: dict[str, Any], delta: str) -> None:
        node_id, speech = content["node_id"], self._speaking
        if node_id in self._unheard or (speech and speech.node_id != node_id):
            self._unheard.add(node_id)
            return
        if speech is None:
            speech = self._speaking = _Speech(node_id, str(content.get("agent")))
            self._screen.end_line()
        if speech.agent == self._agent:
            label, label_style, style, shown = f"{speech.agent}: ", "bold green", None, delta
        else:
            indent = self._indents.get(str(content.get("father_node_id")), INDENT) + INDENT
            label, label_style, style = f"{indent}{speech.agent}: ", "dim", "dim"
            shown = delta.replace("\n", f"\n{indent}")
        was_interrupted = not self._screen.is_mid_line and not speech.text.endswith("\n")
        if was_interrupted:  # or has only just begun
            self._screen.write(label, label_style)
        self._screen.write(shown, style)
        speech.text += delta

    def _end_stream(self, node_id: str, is_discarded: bool) -> None:
        self._unheard.discard(node_id)
        if self._speaking and self._speaking.node_id == node_id:
            speech, self._speaking = self._speaking, None
            self._screen.end_line()
            if is_discarded:
                self._screen.line(f"({speech.agent} takes that back.)", "yellow")
            else:
                self._last_words[speech.agent] = speech.text.strip()

    def _has_said(self, agent: str, text: str) -> bool:
        return self._last_words.pop(agent, None) == text.strip()
