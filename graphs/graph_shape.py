"""What a user's graph takes and gives, as its schemas say."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from langchain_core.messages import BaseMessage
from langgraph.channels import BaseChannel, UntrackedValue
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from langgraph.pregel.protocol import PregelProtocol
from pydantic import BaseModel, PydanticUserError, TypeAdapter
from typing_extensions import TypedDict, get_type_hints, is_typeddict

from oxygraph.support.codec import as_list

AnyGraph = PregelProtocol[Any, Any, Any, Any]
LocalGraph = Pregel[Any, Any, Any, Any]

_ROOT = "__root__"  # the only channel of a state that has no keys


@dataclass(frozen=True)
class Shape:
    """The keys of a graph's input and output. The default is a graph of messages alone."""

    inputs: frozenset[str] | None = frozenset({"messages"})  # None if it takes any key
    bare: Literal["messages", "query", None] = None  # the key whose value alone is the input
    input_class: type | None = None  # what the input must be, if LangGraph would not convert it
    input_schema: dict[str, Any] | None = None  # as JSON Schema, if it is apart from the state
    outputs: frozenset[str] | None = None  # None if the output is all that the graph reports
    output_channel: str | None = None  # the channel whose value alone is the output
    has_output_schema: bool = False  # whether its author has chosen what comes out

    def takes(self, key: str) -> bool:
        """Returns whether the input may have a key."""
        return self.inputs is None or key in self.inputs

    @property
    def is_chat(self) -> bool:
        """Whether the input has `messages`."""
        return "messages" in (self.inputs or ())

    @property
    def answers_in_messages(self) -> bool:
        """Whether the output is expected to have `messages`."""
        return self.is_chat if self.outputs is None else "messages" in self.outputs

    def input_of(self, given: dict[str, Any]) -> object:
        """Returns the graph's input with these keys."""
        if self.bare and given.keys() == {self.bare}:
            return given[self.bare]
        return TypeAdapter(self.input_class).validate_python(given) if self.input_class else given

    def output_in(self, values: Mapping[str, Any]) -> object:
        """Returns what `invoke` would, given the last values of all channels.

        Bare messages become a state that has only those.
        """
        if not self.output_channel:
            return {k: v for k, v in values.items() if self.outputs is None or k in self.outputs}
        output = values.get(self.output_channel)
        items = as_list(output)
        is_messages = items and all(isinstance(item, BaseMessage) for item in items)
        return {"messages": items} if is_messages else output


def local_shape(graph: LocalGraph) -> Shape:
    """Reads the shape of a `StateGraph`, an `@entrypoint` or a plain `Pregel`."""
    builder = graph.builder if isinstance(graph, CompiledStateGraph) else None
    if builder and _ROOT not in (keys := builder.schemas[builder.input_schema]):
        is_apart = builder.input_schema is not builder.state_schema
        shape = Shape(
            frozenset(key for key, channel in keys.items() if isinstance(channel, BaseChannel)),
            input_schema=_json_schema(builder.input_schema, keys) if is_apart else None,
        )
    elif isinstance(graph.input_channels, str):
        shape = _shape_of_value(builder.input_schema if builder else graph.InputType)
    else:
        shape = Shape(frozenset(graph.input_channels))
    is_chosen = not builder or builder.output_schema is not builder.state_schema
    shape = dataclasses.replace(shape, has_output_schema=is_chosen)
    if isinstance(graph.output_channels, str):
        return dataclasses.replace(shape, output_channel=graph.output_channels)
    # An untracked value is one that its author keeps out of storage.
    stored = (k for k in graph.output_channels if not isinstance(graph.channels[k], UntrackedValue))
    return dataclasses.replace(shape, outputs=frozenset(stored))


def is_langchains(graph: LocalGraph) -> bool:
    """Returns whether `create_agent` or deepagents has built a graph."""
    maker = (graph.config or {}).get("metadata", {}).get("ls_integration")
    return maker in ("langchain_create_agent", "deepagents")


def answering_nodes(graph: AnyGraph) -> list[str] | None:
    """Returns the node that writes a graph's answer, or None if more than one may."""
    if not isinstance(graph, CompiledStateGraph):
        return None
    if is_langchains(graph):
        return ["model"]
    nodes = graph.builder.nodes.items()
    names = [name for name, node in nodes if not hasattr(node.runnable, "tools_by_name")]
    return names if len(names) == 1 else None


async def remote_shape(graph: Any) -> Shape:
    """Asks a `RemoteGraph`'s server. One that does not say is taken for a graph of messages."""
    from langgraph_sdk.errors import APIStatusError

    schemas: Mapping[str, Any] = {}
    if client := getattr(graph, "client", None):
        try:
            schemas = await client.assistants.get_schemas(graph.assistant_id)
        except APIStatusError as error:
            if error.status_code >= 500:  # a later call may learn more
                raise
    inputs, outputs = (
        frozenset((schemas.get(name) or {}).get("properties", ()))
        for name in ("input_schema", "output_schema")
    )
    return Shape(inputs or frozenset({"messages"}), outputs=outputs or None)


def _shape_of_value(kind: Any) -> Shape:
    """The shape of an input that is one value of a type."""
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    origin = get_origin(kind) or kind
    if is_typeddict(origin):
        keys = origin.__annotations__
        return Shape(frozenset(keys), input_schema=_json_schema(kind, keys))
    if origin is Any or not isinstance(origin, type):
        return Shape(None, bare="query")
    if issubclass(origin, BaseModel) or dataclasses.is_dataclass(origin):
        fields = getattr(origin, "model_fields", None) or getattr(kind, "__dataclass_fields__", ())
        return Shape(frozenset(fields), input_class=kind, input_schema=_json_schema(kind, fields))
    if issubclass(origin, Mapping):
        return Shape(None)
    holds_messages = not get_args(kind) or "langchain_core.messages" in repr(kind)
    if origin in (list, Sequence) and holds_messages:
        return Shape(bare="messages")
    return Shape(frozenset({"query"}), bare="query")


def _json_schema(kind: Any, keys: Iterable[str]) -> dict[str, Any] | None:
    """Returns None for a chat, which is asked a `query`."""
    if "messages" in keys:
        return None
    try:
        if not is_typeddict(kind):
            return TypeAdapter(kind).json_schema()
        make: Any = TypedDict  # pydantic cannot read typing's before Python 3.12
        twin = make(kind.__name__, get_type_hints(kind, include_extras=True))
        return TypeAdapter(twin).json_schema() | {"required": sorted(kind.__required_keys__)}
    except (PydanticUserError, NameError):  # a type that JSON Schema cannot describe
        return {"type": "object", "properties": {key: {} for key in keys}}
