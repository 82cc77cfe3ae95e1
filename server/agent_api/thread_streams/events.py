"""Turns the parts of a run's stream into the events of the thread-centric protocol."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.schemas import OxyState
from oxygraph.server.agent_api.outcome import failure_of
from oxygraph.server.agent_api.parts import Part
from oxygraph.server.agent_api.thread_streams.following import END
from oxygraph.server.agent_api.thread_streams.messages import Data, Messages
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import plain

Namespace = tuple[str, ...]


class Event(NamedTuple):
    """What happened, and in which graph."""

    method: str
    namespace: Namespace
    data: Any

    @property
    def channels(self) -> tuple[str, ...]:
        """The channels whose subscribers get this event."""
        if self.method == "custom" and "name" in self.data:
            return "custom", f"custom:{self.data['name']}"
        return (self.method.partition(".")[0],)


class RunEvents:
    """Translates one run's parts into events. It must be given them all, from the start."""

    def __init__(self, run: RunRecord) -> None:
        self._run = run
        call = run.spec["graph"] or {}
        self._has_checkpoints = "checkpoints" in call.get("stream_modes", ())
        self._is_fork = bool(call.get("checkpoint_id"))
        self._held: Event | None = None  # values, which clients expect after their checkpoint
        self._has_values: set[Namespace] = set()
        self._messages: defaultdict[Namespace, Messages] = defaultdict(Messages)
        self._calls: dict[Namespace, Data] = {}  # the model's call that each task is for
        self._subgraphs: dict[Namespace, bool] = {}  # whether each is still running

    def of(self, part: Part) -> Iterator[Event]:
        """The events that this part adds."""
        held, self._held = self._held, None
        if part.mode == "checkpoints":
            yield Event("checkpoints", part.namespace, _checkpoint(part.data, self._is_fork))
        if held:
            yield held
        yield from self._enter(part.namespace)
        if part.event == "metadata":
            yield from self._begin()
        elif part.event == END:
            yield from self._end(part.data)
        else:
            yield from self._translate(part, part.namespace, part.data)

    def _translate(self, part: Part, namespace: Namespace, data: Any) -> Iterator[Event]:
        if part.mode == "messages-tuple":
            node = data[1].get("langgraph_node", "")
            blocks = self._messages[namespace].add(plain(data[0]), node)
            yield from _inside("messages", namespace, blocks)
        elif part.mode == "tools":
            yield from _inside("tools", namespace, [part.chunk])
        elif part.mode == "values":
            if INTERRUPT in data and namespace in self._has_values:
                return  # it only repeats them
            self._has_values.add(namespace)
            values = {key: value for key, value in plain(data).items() if key != INTERRUPT}
            yield from _inside("messages", namespace, self._messages[namespace].settle(values))
            if self._has_checkpoints:
                self._held = Event("values", namespace, values)
            else:
                yield Event("values", namespace, values)
        elif part.mode == "updates":
            for node in data.keys() - {INTERRUPT, "__metadata__"}:
                yield Event("updates", namespace, {"node": node, "values": data[node] or {}})
        elif part.mode == "custom":
            is_named = isinstance(data, dict) and data.keys() == {"name", "payload"}
            yield Event("custom", namespace, data if is_named else {"payload": data})
        elif part.mode == "tasks":
            yield from self._task(namespace, data)

    def _begin(self) -> Iterator[Event]:
        yield Event("lifecycle", (), {"event": "running", "graph_name": self._run.spec["callee"]})
        if answers := self._run.spec["answers"]:
            yield Event("input.answered", (), {"interrupt_ids": list(answers)})

    def _end(self, ended: RunRecord | None) -> Iterator[Event]:
        """Yields the events that close a run.

        A run that was cancelled or rolled back counts as interrupted, as in its `status`.
        """
        outcome = {"event": "completed"}
        if ended is None or ended.state in (OxyState.PAUSED, OxyState.CANCELED):
            outcome = {"event": "interrupted"}
        elif failure := failure_of(ended):
            outcome = {"event": "failed", "error": failure["message"]}
        for namespace, messages in self._messages.items():
            yield from _inside("messages", namespace, messages.abandon())
        for namespace in reversed(self._subgraphs):
            yield from self._leave(namespace, outcome)
        for asked in ended.interrupts if ended and ended.is_paused else ():
            question = {"payload": asked["value"], "value": asked["value"]}  # one for each SDK
            yield Event("input.requested", (), {"interrupt_id": asked["id"], **question})
        yield Event("lifecycle", (), {**outcome, "graph_name": self._run.spec["callee"]})

    # Sub-agents

    def _task(self, namespace: Namespace, task: Data) -> Iterator[Event]:
        inner = (*namespace, f"{task['name']}:{task['id']}")
        if "result" not in task:
            if isinstance(call := task.get("input"), dict) and call.get("type") == "tool_call":
                self._calls[inner] = call
        elif self._subgraphs.get(inner) and not task["interrupts"]:
            results = (task["result"] or {}).get("messages", ()) if inner in self._calls else ()
            failed = [result["content"] for result in results if result.get("status") == "error"]
            error = task["error"] or next(iter(failed), None)
            outcome = {"event": "failed", "error": str(error)} if error else {"event": "completed"}
            yield from self._leave(inner, outcome)
            for result in results:
                end = {"event": "tool-finished", "output": result["content"]}
                end = {"event": "tool-error", "message": result["content"]} if failed else end
                end["tool_call_id"] = self._calls[inner]["id"]
                yield from _inside("tools", namespace, [end])
        yield Event("tasks", namespace, task)

    def _enter(self, namespace: Namespace) -> Iterator[Event]:
        """Yields the events that announce a subgraph, when its first part arrives.

        To its caller's model, a subgraph is a tool.
        """
        if not namespace or namespace in self._subgraphs:
            return
        yield from self._enter(namespace[:-1])
        self._subgraphs[namespace] = True
        start: Data = {"event": "started", "graph_name": _node(namespace)}
        if call := self._calls.get(namespace):
            start["cause"] = {"type": "toolCall", "tool_call_id": call["id"]}
            about = {"tool_call_id": call["id"], "tool_name": call["name"], "input": call["args"]}
            yield from _inside("tools", namespace[:-1], [{"event": "tool-started", **about}])
        yield Event("lifecycle", namespace, start)

    def _leave(self, namespace: Namespace, outcome: Data) -> Iterator[Event]:
        if self._subgraphs[namespace]:
            self._subgraphs[namespace] = False
            yield Event("lifecycle", namespace, {**outcome, "graph_name": _node(namespace)})


def _inside(method: str, namespace: Namespace, events: Iterable[Data]) -> Iterator[Event]:
    """Makes events in a namespace of their own below a subgraph's, or else in the root's.

    The React hook takes an event that is only one level down for the root graph's own.
    """
    place = (*namespace, method) if namespace else ()
    return (Event(method, place, data) for data in events)


def _node(namespace: Namespace) -> str:
    return namespace[-1].partition(":")[0]


def _checkpoint(chunk: Data, is_fork: bool) -> Data:
    """Returns the data of a checkpoint's event.

    A fork's has no `step`. Its steps go back, so the React hook would take them for a replay, and
    keep the messages that the fork removes.
    """
    own, parent = (chunk[key] for key in ("config", "parent_config"))
    about = {
        key: chunk["metadata"][key] for key in (("source",) if is_fork else ("source", "step"))
    }
    about |= {"parent_id": parent["configurable"]["checkpoint_id"]} if parent else {}
    return {"id": own["configurable"]["checkpoint_id"], **about}
