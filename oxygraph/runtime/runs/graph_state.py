"""What an agent takes from a LangGraph state, and the update that it gives back."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langgraph.channels import BaseChannel
from pydantic import BaseModel

from oxygraph.errors import CallFailed, InvalidRequest
from oxygraph.graphs.agent import PLACEHOLDER, LocalAgent
from oxygraph.graphs.flow import BaseFlow, query_content, query_in, query_message
from oxygraph.graphs.parallel import ParallelAgent
from oxygraph.graphs.team import Team
from oxygraph.nodes.calls.data import RunData
from oxygraph.nodes.calls.headers import without_headers
from oxygraph.runtime.attempt.root_graph import SHOWS_ARGUMENTS
from oxygraph.runtime.runs.graph_runs import graph_spec, read_messages
from oxygraph.runtime.spec import GraphCall, RunSpec, new_id
from oxygraph.schemas import OxyOutput, OxyResponse, OxyState
from oxygraph.storage.packing import pack, pack_exactly

logger = logging.getLogger("oxygraph")

Channel = BaseChannel[Any, Any, Any]

_DATA = ("shared_data", "group_data")
_STRUCTURED = "structured_response"
_ANSWERS = ("messages", "output", _STRUCTURED)
_NOT_ARGUMENTS = {"query", "messages", "arguments", "tools_description", *_DATA}


class GraphState:
    """One input of an agent's graph. `channels` are its parent's, if the graph is a node."""

    def __init__(self, input: object, channels: Mapping[str, Channel] | None) -> None:
        self._values = _values_of(input)
        self._channels = channels
        self._given: list[AnyMessage] = []
        self.is_update = channels is not None
        """Whether the result goes straight into a parent's state."""
        self.taken: dict[str, object] = {}
        """The state's keys that have become arguments."""

    # Going in

    async def spec(self, agent: BaseFlow, call: GraphCall) -> RunSpec:
        """Returns the run that the input asks for. Raises `InvalidRequest` if it cannot be made."""
        if self._channels is not None and not self._channels.keys() & {*_ANSWERS, *_DATA}:
            raise InvalidRequest(_no_place(agent.name))
        values = self._values
        await self._take_arguments(agent)
        self._given = [] if values.get("messages") is None else read_messages(values)
        # A tool's change must reach the parent as an update, and no parallel branch before that.
        data = {key: _apart(values.get(key)) for key in _DATA}
        call.input = {"messages": self._given, "arguments": values.get("arguments"), **data}
        spec = graph_spec(agent.name, call)
        assert spec.graph and spec.graph.input
        spec.arguments = self.taken | spec.arguments
        if (query := self._query(agent, spec.arguments)) is not None:
            spec.graph.input["messages"].append(query_message(query, new_id()))
            if not values.get("query") and "query" not in spec.arguments:
                spec.graph.input[SHOWS_ARGUMENTS] = True
        return spec

    async def _take_arguments(self, agent: BaseFlow) -> None:
        in_prompts = await _placeholders(agent)
        for name in sorted(
            {*agent.input_schema.get("properties", ()), *in_prompts} - _NOT_ARGUMENTS
        ):
            if name in self._values:
                if self._values[name] is not None or name in in_prompts:
                    self.taken[name] = _apart(self._values[name])
            elif self._held(name) is not None and name not in (self._values.get("arguments") or ()):
                logger.warning(
                    "%r asks for %r, which its parent's state has, but the node's input lacks. "
                    "Add it to the Send, or to the node's input_schema.",
                    *(agent.name, name),
                )

    def _query(self, agent: BaseFlow, arguments: dict[str, Any]) -> object:
        """Returns what to ask, or None if the messages hold the query."""
        query = self._values.get("query") or None
        asked = [message for message in self._given if isinstance(message, HumanMessage)]
        if asked and (query is None or asked[-1].content == query_content(query)):
            return None
        if asked and asked[-1] is self._given[-1] and self._is_left_over(query, asked):
            return None
        if query is None and not self._given:
            named = {name: value for name, value in arguments.items() if name != "attachments"}
            query = query_in(named, agent.input_schema) or None
        if query is None and self._values.get("messages") is None:
            has = ", ".join(map(str, self._values)) or "no keys"
            raise InvalidRequest(
                f"The input of {agent.name!r} needs `messages`, a `query`, or keys that its "
                f'input_schema names, as in {{"messages": [("user", "Hello")]}}. It has: {has}.'
            )
        return query

    def _is_left_over(self, query: object, asked: list[HumanMessage]) -> bool:
        """Whether a `query` has been asked already, and is there because the state has lasted."""
        is_sent = self.is_update and self._held("query") != query  # by a `Send`
        return not is_sent and any(message.content == query_content(query) for message in asked)

    # Coming back

    def result(
        self, agent: BaseFlow, state: dict[str, Any], response: OxyResponse, data: RunData | None
    ) -> dict[str, Any]:
        """Returns the parent's update, or for any other caller `state` with what it lacks."""
        answers: dict[str, object] = {}
        if (structured := _structured(agent, response)) is not None:
            answers[_STRUCTURED] = structured
        if self.is_update:
            return self._answer_update(agent.name, state, response, answers) | self._data_update(
                data
            )
        if self._values and self._values.get("messages") is None:
            answers["output"] = response.output
        for key, final in _final(data).items():
            # The input of a resume says nothing of how the turn began.
            if key in self._values or (final and not self._values):
                answers[key] = self._changed(key, final, self._values.get(key))
        return state | answers

    def _answer_update(
        self, agent: str, state: dict[str, Any], response: OxyResponse, answers: dict[str, object]
    ) -> dict[str, Any]:
        channels = self._channels or {}
        update: dict[str, Any] = {}
        if "messages" in channels:
            has_given = self._values.get("messages") == self._held("messages")
            would_repeat = has_given and _appends(channels["messages"])
            skipped = len({message.id for message in self._given}) if would_repeat else 0
            update["messages"] = state["messages"][skipped:]
        else:
            answers["output"] = response.output
        for key in answers.keys() & channels.keys():
            is_item = _appends(channels[key]) and not isinstance(answers[key], list)
            update[key] = [answers[key]] if is_item else answers[key]
        if not update and not channels.keys() & _DATA:
            raise CallFailed(f"{_no_place(agent)} It said: {response.output}")
        if not update:
            logger.warning("%s", _no_place(agent))
        is_stale = _STRUCTURED not in answers and self._held(_STRUCTURED) is not None
        if is_stale and response.extra.get("blocked") and not _appends(channels[_STRUCTURED]):
            update[_STRUCTURED] = None  # or an earlier answer would pass for this one
        return update

    def _data_update(self, data: RunData | None) -> dict[str, object]:
        """Writes only what has changed, so that parallel branches do not undo one another."""
        update: dict[str, object] = {}
        for key, final in _final(data).items():
            if self._channels and key in self._channels:
                changes, removed = self._changes(key, final)
                if (changes or removed) and _merges(self._channels[key]):
                    update[key] = changes | dict.fromkeys(removed)
                elif changes or removed:
                    update[key] = self._changed(key, final, self._held(key))
        return update

    def _changes(self, key: str, final: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        given = self._values.get(key) or {}
        given = without_headers(given) if key == "shared_data" else given
        changes = {k: v for k, v in final.items() if k not in given or pack(v) != pack(given[k])}
        for name in [name for name, value in changes.items() if not _is_storable(value)]:
            logger.warning("%s[%r] cannot be stored, so it stays out of the state.", key, name)
            del changes[name]
        # What cannot be stored is also missing after a pause, though no code has removed it.
        return deepcopy(changes), [
            k for k, v in given.items() if k not in final and _is_storable(v)
        ]

    def _changed(self, key: str, final: dict[str, Any], base: Any) -> dict[str, Any]:
        changes, removed = self._changes(key, final)
        return {k: v for k, v in (base or {}).items() if k not in removed} | changes

    def _held(self, key: str) -> Any:
        channel = (self._channels or {}).get(key)
        return channel.get() if channel and channel.is_available() else None


def _no_place(agent: str) -> str:
    return (
        f"The graph's state has no place for the answer of {agent!r}. Add `messages` or `output` "
        "to it, or `structured_response` for an agent with an output_type."
    )


def _values_of(state: object) -> Mapping[str, Any]:
    if isinstance(state, Mapping):
        return state
    if isinstance(state, BaseModel):
        return dict(state)
    if is_dataclass(state):
        return {field.name: getattr(state, field.name) for field in fields(state)}
    return getattr(state, "__dict__", {})


async def _placeholders(agent: BaseFlow) -> set[str]:
    """Returns the names in an agent's prompt, and in those of the agents that get its arguments."""
    if isinstance(agent, Team):
        agent = agent.original
    names: set[str] = set()
    for each in (agent, *(agent.mas.oxy_name_to_oxy[name] for name in agent.successors)):
        if isinstance(each, LocalAgent):
            names.update(PLACEHOLDER.findall(await each.prompt_template()))
            if each.has_live_prompt:
                edit = await each.prompt_versions.current()
                names.update(PLACEHOLDER.findall(edit.content or ""))
        for member in each.callees.values() if isinstance(each, ParallelAgent) else ():
            names |= await _placeholders(member) if isinstance(member, BaseFlow) else set()
    return names


def _is_storable(value: object) -> bool:
    try:
        pack_exactly(value)
    except TypeError:
        return False
    return True


def _apart(value: Any) -> Any:
    """Returns a copy of what can be stored. Anything else, such as a client, stays shared."""
    if _is_storable(value):
        return deepcopy(value)
    return {key: _apart(item) for key, item in value.items()} if type(value) is dict else value


def _final(data: RunData | None) -> dict[str, dict[str, Any]]:
    if data is None:
        return {}
    return {"shared_data": without_headers(data.shared), "group_data": data.group.copy()}


def _structured(agent: BaseFlow, response: OxyResponse) -> object:
    if response.state is not OxyState.COMPLETED:
        return None
    if not isinstance(response.output, str | OxyOutput):
        return response.output
    # A GraphAgent's graph may have one beside its answer, which no output guard has seen.
    return None if agent.output_guards else response.extra.get(_STRUCTURED)


# A reducer is any function, so these two try it on a channel of their own.


def _appends(channel: Channel) -> bool:
    """Whether a list that is written is added to the channel's, with no regard for repeats."""
    item = AIMessage("", id="probe")
    is_list = not channel.is_available() or isinstance(channel.get(), list)
    return is_list and _after_writing(channel, [item], [item]) == [item, item]


def _merges(channel: Channel) -> bool:
    """Whether a dict that is written leaves the channel's other keys alone."""
    return _after_writing(channel, {"probe": None}, {}) != {}


def _after_writing(channel: Channel, value: object, write: object) -> object:
    with suppress(Exception):
        trial = channel.from_checkpoint(value)
        trial.update([write])
        return trial.get()
    return None
