"""The JSON Schemas of what an agent's graph takes, gives and holds."""

from functools import lru_cache
from typing import Any, get_type_hints

from langchain_core.messages import AnyMessage
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from pydantic import BaseModel, PydanticUserError, create_model

from oxygraph.server.agent_api.shapes import GraphSchemas

Graph = Pregel[Any, Any, Any, Any]


class Output:
    """What an agent's graph returns."""

    messages: list[AnyMessage]


class Input(Output):
    """What an agent's graph takes."""

    arguments: dict[str, Any]
    shared_data: dict[str, Any]
    group_data: dict[str, Any]


def graph_schemas(graph: Graph) -> GraphSchemas:
    """Returns the JSON Schemas of a graph's input, output, state and context."""
    state: Any = graph.builder.state_schema if isinstance(graph, CompiledStateGraph) else None
    return {
        "graph_id": graph.get_name(),
        "input_schema": _json_schema(Input),
        "output_schema": _json_schema(Output),
        "state_schema": state and _json_schema(state),
        "config_schema": None,
        "context_schema": {"type": "object", "description": "The run's shared_data"},
    }


@lru_cache(maxsize=256)
def _json_schema(annotated: type) -> dict[str, Any] | None:
    """Returns a state's JSON Schema, or None if JSON cannot describe it.

    Only `messages` is required.
    """
    try:
        fields: dict[str, Any] = {
            name: (kind, ... if name == "messages" else None)
            for name, kind in get_type_hints(annotated).items()
        }
        model: type[BaseModel] = create_model(annotated.__name__, **fields)
        return model.model_json_schema()
    except (PydanticUserError, NameError):
        return None
