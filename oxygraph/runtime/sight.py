"""What a caller is shown of a graph's state and of its stream.

State holds what tools and sub-agents said as they said it, since the agent works on that. Under an
output guard, a caller gets the shape of those steps without their text.
"""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
)
from langgraph.types import Overwrite

from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.graphs.state import is_answer
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import public_extra

IS_WITHHELD = "is_withheld"  # in the `response_metadata` of a message that stands for a step
_IS_GIVEN = "is_given"  # there too, if the caller wrote the message
_BESIDE_STATE = ("__interrupt__", "__metadata__")
_TOOL_TEXT: dict[str, object] = {"input": {}, "output": "", "delta": "", "message": ""}


def mark_as_given(messages: list[Any]) -> None:
    """Marks the caller's own messages in a list, which need no output guard."""
    for index, message in enumerate(messages):
        if isinstance(message, AIMessage | ToolMessage):
            metadata = message.response_metadata | {_IS_GIVEN: True}
            messages[index] = message.model_copy(update={"response_metadata": metadata})


@dataclass
class Sight:
    """What one caller is shown of one agent's graph. Without an agent, it is everything."""

    agent: BaseFlow | None = None
    is_user: bool = False
    given: Container[str | None] = ()  # the ids of more messages that are the caller's own

    @property
    def hides_steps(self) -> bool:
        """Whether the agent has output guards."""
        return bool(self.agent and self.agent.output_guards)

    @cached_property
    def hides_subgraphs(self) -> bool:
        """Whether it, or an agent that it can call, has output guards."""
        if not self.agent:
            return False
        everyone = self.agent.mas.oxy_name_to_oxy.values()
        anyones = [oxy for oxy in everyone if not oxy.is_permission_required]
        return any(getattr(o, "output_guards", None) for o in (*self.agent.reachable(), *anyones))

    @cached_property
    def _users_keys(self) -> set[str] | None:
        """The keys of a state that a user is shown, or None if there is no such bound.

        A `GraphAgent`'s state may hold the program's secrets, so a user sees only its named keys.
        """
        everyone = self.agent.mas.oxy_name_to_oxy.values() if self.agent and self.is_user else ()
        if not (graphs := [oxy for oxy in everyone if isinstance(oxy, GraphAgent)]):
            return None
        ours = {key for o in everyone if isinstance(o, BaseFlow) for key in o.compiled.channels}
        theirs = {key for o in graphs for key in getattr(o.graph, "channels", ())}
        named = {key for o in graphs for key in o.input_schema.get("properties", ())}
        return (ours - theirs) | named | {*_BESIDE_STATE}

    def chunk(self, mode: str, data: Any) -> Any:
        """Returns the data of one chunk of LangGraph's stream."""
        if not (self.is_user or self.hides_subgraphs) or mode == "custom":
            return data
        if mode == "values":
            return self.state(data)
        if mode == "updates":
            return {k: v if k in _BESIDE_STATE else self.state(v) for k, v in data.items()}
        if mode == "messages":
            return self._message(data[0]), data[1]
        if mode == "tools":
            return data | {k: v for k, v in _TOOL_TEXT.items() if k in data and self.hides_steps}
        if mode == "debug":
            return data | {"payload": self.step(data["payload"])}
        return self.step(data)

    def step(self, step: Any) -> Any:
        """Returns a checkpoint or a task, in the shape of a stream's or the API's."""
        shown = dict(step)
        for key in step.keys() & {"values", "input", "result"}:
            shown[key] = self.state(step[key])
        if "tasks" in step:
            shown["tasks"] = [self.step(task) for task in step["tasks"]]
        if step.get("error") and self.hides_steps:
            shown["error"] = "(withheld)"
        if isinstance(step.get("state"), dict) and "values" in step["state"]:
            shown["state"] = None if self.hides_subgraphs else self.step(step["state"])
        return shown

    def state(self, values: Any) -> Any:
        """Returns a state, or a node's update of one."""
        if isinstance(values, list):
            return [self.state(each) for each in values]
        if not isinstance(values, dict) or not (self.is_user or self.hides_subgraphs):
            return None if self.hides_steps or self._users_keys is not None else values
        shown = {k: v for k, v in values.items() if k in _BESIDE_STATE or not self.hides_steps}
        if self._users_keys is not None and values.get("type") != "tool_call":
            shown = {k: v for k, v in shown.items() if k in self._users_keys}
        if "messages" in values:
            shown["messages"] = self._messages(values["messages"])
        return shown

    def _messages(self, messages: Any) -> Any:
        if isinstance(messages, Overwrite):
            return Overwrite(self._messages(messages.value))
        if not isinstance(messages, list):
            return self._message(messages)
        return [self._message(message) for message in messages]

    def _message(self, message: object) -> object:
        if not isinstance(message, BaseMessage):  # a node may write a message as a pair or a dict
            is_prompt = self.is_user and _role(message) in ("system", "developer")
            return _stand_in(AIMessage("")) if self.hides_steps or is_prompt else message
        if message.id in self.given or _IS_GIVEN in message.response_metadata:
            return message
        if isinstance(message, HumanMessage):  # the notes have what a hook has made of the query
            has_notes = bool(message.additional_kwargs)
            return message.model_copy(update={"additional_kwargs": {}}) if has_notes else message
        if isinstance(message, SystemMessage):
            return _stand_in(message)
        if self.hides_subgraphs and is_answer(message) and "trace_id" in message.response_metadata:
            return _answer(message)
        if self.is_user and "state" in _extra_of(message):
            message = _without_state(message)
        is_shown = not self.hides_steps or isinstance(message, RemoveMessage)
        return message if is_shown else _stand_in(message)


def _role(message: object) -> object:
    if isinstance(message, dict):
        return message.get("role", message.get("type"))
    return message[0] if isinstance(message, tuple | list) and message else None


def _answer(message: BaseMessage) -> BaseMessage:
    """An answer's notes, and the rest of its `extra`, may hold the steps that led to it."""
    metadata = message.response_metadata
    if response := metadata.get("response"):
        extra = public_extra(
            OxyResponse(state=OxyState.COMPLETED, output="", extra=response["extra"])
        )
        metadata = metadata | {"response": response | {"extra": extra}}
    return message.model_copy(update={"response_metadata": metadata, "additional_kwargs": {}})


def _extra_of(message: BaseMessage) -> dict[str, Any]:
    response = message.response_metadata.get("response")
    return response.get("extra", {}) if isinstance(response, dict) else {}


def _without_state(message: BaseMessage) -> BaseMessage:
    """Returns an answer without the state of the graph that gave it."""
    response = message.response_metadata["response"]
    extra = {key: value for key, value in response["extra"].items() if key != "state"}
    shown = {k: response[k] for k in response.keys() & {"state", "output", "attachments"}}
    metadata = message.response_metadata | {"response": shown | {"extra": extra}}
    return message.model_copy(update={"response_metadata": metadata})


def _stand_in(message: BaseMessage) -> BaseMessage:
    kept: dict[str, Any] = {"id": message.id, "name": message.name}
    kept["response_metadata"] = {IS_WITHHELD: True}
    if isinstance(message, ToolMessage):
        return ToolMessage("", tool_call_id=message.tool_call_id, status=message.status, **kept)
    if isinstance(message, AIMessage):
        calls = [{**call, "args": {}} for call in message.tool_calls]
        return AIMessage("", tool_calls=calls, **kept)
    return (SystemMessage if isinstance(message, SystemMessage) else AIMessage)("", **kept)
