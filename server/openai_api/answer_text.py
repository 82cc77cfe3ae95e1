"""Picks the called agent's own text out of a run's events, for a client that can only append."""

from typing import Any

import orjson

from oxygraph.graphs.flow import BaseFlow
from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.schemas.request import output_text
from oxygraph.storage.events import Event
from oxygraph.support.digests import node_id_of

_BREAK = "\n\n"


class AnswerText:
    """Follows the text that a client has been sent.

    What was sent cannot be taken back, so a reply that starts over follows a blank line.
    """

    def __init__(self, agent: BaseFlow, trace_id: str) -> None:
        self._root = node_id_of(trace_id, ROOT_KEY)
        # Where a hook or a workflow's function makes the answer, a model's words may not be it.
        has_hook = agent.func_process_output or agent.func_format_output
        self._is_held = bool(has_hook or agent.reruns_from_start)
        self._node_id = ""  # the id of the model call whose text is being passed on
        self._reply: list[str] = []
        self._has_sent = False
        self._answer: str | None = None

    def delta(self, event: Event) -> str:
        """The text that this event adds."""
        if b'"stream' not in event.data and b'"answer"' not in event.data:
            return ""
        match orjson.loads(event.data):
            case {"type": "answer", "content": answer, "state": _}:
                self._answer = output_text(answer)  # as `func_process_message` has left it
            case {"type": "stream" | "stream_end", "content": dict(content)}:
                if content.get("father_node_id") == self._root and not self._is_held:
                    return self._own_delta(content)
        return ""

    def rest(self, output: object) -> str:
        """What the client still lacks of the run's answer."""
        answer = output_text(output) if self._answer is None else self._answer
        reply = "".join(self._reply)
        if reply.strip() == answer.strip():
            return ""
        if reply and answer.startswith(reply):
            return answer[len(reply) :]
        self._reply.clear()
        return self._add(answer)

    def _own_delta(self, content: dict[str, Any]) -> str:
        if content.get("discarded") or content.get("node_id") != self._node_id:
            self._node_id = content.get("node_id", "")
            self._reply.clear()
        return self._add(str(content.get("delta", "")))

    def _add(self, text: str) -> str:
        if not text:
            return ""
        starts_over = self._has_sent and not self._reply
        self._reply.append(text)
        self._has_sent = True
        return _BREAK + text if starts_over else text
