"""Makes the input and the context of a user's graph from its agent's request."""

import logging
from dataclasses import dataclass, is_dataclass
from typing import Any

from langchain_core.messages import convert_to_messages
from pydantic import BaseModel

from oxygraph.errors import CallFailed, ConfigError, describe
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.flow import query_content, query_in, query_message
from oxygraph.graphs.graph_shape import Shape
from oxygraph.nodes.files.unread_files import note_only_named
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.llms.shapes import joined
from oxygraph.nodes.observing.callbacks import asked_call
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import RequestFunction
from oxygraph.support.codec import as_list, to_text

logger = logging.getLogger("oxygraph")

_FOR_THE_ENGINE = {"short_memory", "master_short_memory", "llm_params"}
_IN_THE_QUERY = {"query", "attachments"}


@dataclass
class GraphInput(Capability):
    """Decides where each argument of a `GraphAgent` goes."""

    agent_name: str
    input_schema: dict[str, Any]
    func_context: RequestFunction | None

    @property
    def named(self) -> dict[str, Any]:
        """The arguments that users and models may send, with their schemas."""
        named: dict[str, Any] = self.input_schema.get("properties", {})
        return named

    def before_hooks(self, request: OxyRequest) -> None:
        """Keeps a calling model, which users can steer, from setting other keys of the state."""
        is_models = (asked_call.get() or ())[:2] == (request.father_node_id, request.callee)
        if is_models and (others := request.arguments.keys() - self.named.keys() - _IN_THE_QUERY):
            raise CallFailed(
                f"{self.agent_name!r} takes no argument {_listed(others)}. "
                f"Send only {_listed(self.named or ['query'])}."
            )

    def query(self, arguments: dict[str, Any], shape: Shape) -> object:
        """Returns a chat's query, with the named arguments that nothing else takes."""
        query = query_in(arguments, self.input_schema)
        told = {name: arguments[name] for name in self._told(shape) if name in arguments}
        is_added = told and "query" in arguments
        return joined(query_content(query), to_text(told)) if is_added else query

    def keys_for(self, request: OxyRequest, shape: Shape) -> dict[str, Any]:
        """Returns the keys of the graph's input. `messages` has the entries of a `History`."""
        note_only_named(request)
        arguments = {k: v for k, v in request.arguments.items() if k not in _FOR_THE_ENGINE}
        given = {name: value for name, value in arguments.items() if shape.takes(name)}
        unused = arguments.keys() - given.keys() - {"attachments"}
        if arguments.get("query") in (None, ""):
            unused.discard("query")
        if shape.is_chat:
            given["messages"] = self._messages(request, shape)
            unused -= {"query", *self._told(shape)}
        elif "query" in unused and (key := self._key_for_query(shape)) and key not in given:
            given[key] = arguments["query"]
            unused.remove("query")
        if not self.func_context:  # which may read any argument
            self._report_unused(request, shape, unused, is_all=not given)
        required = {*self.input_schema.get("required", ())} - {"query"}
        if missing := [name for name in required - given.keys() if shape.takes(name)]:
            raise CallFailed(f"{self.agent_name!r} needs the argument {_listed(missing)}.")
        return given

    async def context_for(self, request: OxyRequest, schema: Any) -> object:
        """Returns `func_context`'s context, or a LangGraph caller's, or the schema's defaults."""
        if self.func_context:
            context = await call_hook(self.func_context, request)
        else:
            context = request.frame.run.context or (request if schema in (None, OxyRequest) else {})
        is_model = isinstance(schema, type) and issubclass(schema, BaseModel)
        try:
            if isinstance(context, dict) and (is_model or is_dataclass(schema)):
                return schema(**context)
            if not context and (required := getattr(schema, "__required_keys__", None)):
                raise TypeError(f"it needs {_listed(required)}")
        except (TypeError, ValueError) as error:
            raise ConfigError(
                f"The graph of {self.agent_name!r} lacks a valid {schema.__name__} as its context "
                f"({describe(error)}). Return one from the agent's func_context."
            ) from None
        return context

    def _told(self, shape: Shape) -> list[str]:
        if not shape.is_chat or self.func_context:
            return []
        known = _FOR_THE_ENGINE | _IN_THE_QUERY
        return [name for name in self.named if name not in known and not shape.takes(name)]

    def _key_for_query(self, shape: Shape) -> str | None:
        """Returns the graph's only named input, if that is a text."""
        keys = [name for name in self.named if shape.takes(name)]
        is_text = len(keys) == 1 and self.named[keys[0]].get("type", "string") == "string"
        return keys[0] if is_text else None

    def _messages(self, request: OxyRequest, shape: Shape) -> list[Any]:
        """Returns the memory, or the `messages` that are sent in its place, and the query."""
        arguments = request.arguments
        query = query_message(self.query(arguments, shape), query_id(request))
        if "messages" in arguments:
            sent = convert_to_messages(as_list(arguments["messages"]))
            return [*sent, query] if "query" in arguments else [*sent]
        return [*request.get_short_memory(), query]

    def _report_unused(
        self, request: OxyRequest, shape: Shape, unused: set[str], is_all: bool
    ) -> None:
        if not unused or not (shape.inputs or unused - {"query"}):
            return
        takes = _listed(shape.inputs or ()) or "no input"
        problem = f"The graph of {self.agent_name!r} takes {takes}, and not {_listed(unused)}."
        if is_all:
            raise CallFailed(
                f"{problem} Send its keys as arguments, and name those that users and models may "
                "send in the agent's input_schema."
            )
        request.frame.recorder.remarks["unused_arguments"] = sorted(unused)
        logger.warning("%s", problem)


def query_id(request: OxyRequest) -> str:
    """Returns the id of the message that a graph gets as the query."""
    return f"{request.node_id}-query"


def _listed(names: Any) -> str:
    return ", ".join(sorted(map(repr, names)))
