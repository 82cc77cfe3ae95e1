"""Picks the called agent's own text out of a run's events, for a client that can only append."""

from typing import Any, NamedTuple

import orjson

from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.request import output_text
from oxygraph.server.openai_api.formats import Answer, Wrapper, answer_of
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord
from oxygraph.support.digests import node_id_of


class Piece(NamedTuple):
    """More text. What was sent cannot be taken back, so a reply may have to start over."""

    text: str
    starts_over: bool

    @property
    def appended(self) -> str:
        """The piece for a client that has only one text, where a new reply follows a blank line."""
        return f"\n\n{self.text}" if self.starts_over else self.text


class AnswerText:
    """Follows the text that a client has been sent."""

    def __init__(self, registry: Registry, run: RunRecord, wrapper: Wrapper) -> None:
        self._registry, self._run, self._wrapper = registry, run, wrapper
        self._root = node_id_of(run.trace_id, ROOT_KEY)
        agent = registry.agents.get(run.spec["callee"])
        # Where a type, a hook or a workflow makes the answer, a model's words may not be it.
        has_hook = agent and (agent.func_process_output or agent.func_format_output)
        self._is_held = bool(
            wrapper is not None or not agent or has_hook or agent.reruns_from_start
        )
        # Nor may those of a graph that has a router or a grader.
        self._is_held |= isinstance(agent, GraphAgent) and agent.speaking_nodes is None
        self._node_id = ""  # the id of the model call whose text is being passed on
        self._reply: list[str] = []
        self._has_sent = False
        self._answer: str | None = None

    def delta(self, event: Event) -> Piece | None:
        """The text that this event adds."""
        if b'"stream' not in event.data and b'"answer"' not in event.data:
            return None
        match orjson.loads(event.data):
            case {"type": "answer", "content": answer, "state": _}:
                self._answer = output_text(answer)  # as `func_process_message` has left it
            case {"type": "stream" | "stream_end", "content": dict(content)}:
                if content.get("father_node_id") == self._root and not self._is_held:
                    return self._own_delta(content)
        return None

    def answer(self, result: OxyResponse) -> Answer:
        """The run's answer, as its events have it."""
        answer = answer_of(self._registry, self._run, result, self._wrapper)
        is_as_streamed = self._wrapper is None and self._answer is not None
        return Answer(self._answer or "") if is_as_streamed else answer

    def rest(self, answer: str) -> Piece | None:
        """What the client still lacks of the answer."""
        reply = "".join(self._reply)
        if reply.strip() == answer.strip():
            return None
        if not answer.startswith(reply):
            self._reply.clear()
            return self._add(answer)
        return self._add(answer[len(reply) :])

    def _own_delta(self, content: dict[str, Any]) -> Piece | None:
        if content.get("discarded") or content.get("node_id") != self._node_id:
            self._node_id = content.get("node_id", "")
            self._reply.clear()
        return self._add(str(content.get("delta", "")))

    def _add(self, text: str) -> Piece | None:
        if not text:
            return None
        piece = Piece(text, starts_over=self._has_sent and not self._reply)
        self._reply.append(text)
        self._has_sent = True
        return piece
