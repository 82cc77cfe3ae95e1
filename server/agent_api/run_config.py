"""A client's `config`, and the part of it that may reach a graph."""

from typing import Annotated, Any, cast

from langchain_core.runnables import RunnableConfig
from pydantic import Field

from oxygraph.errors import InvalidRequest
from oxygraph.server.agent_api.fields import Json, Payload
from oxygraph.server.security.reserved_config import without_reserved


class GraphConfig(Payload):
    """The `config` that a client sends with a run or an assistant."""

    configurable: Json = {}
    metadata: Json = {}
    tags: list[str] = []
    recursion_limit: Annotated[int, Field(ge=1, le=2**31)] | None = None
    max_concurrency: Annotated[int, Field(ge=1, le=2**31)] | None = None
    run_name: str | None = None

    def given(self) -> dict[str, Any]:
        """Returns the values that differ from the defaults."""
        return self.model_dump(exclude_defaults=True)


def graph_config(
    assistant: dict[str, Any], run: dict[str, Any], metadata: dict[str, Any], thread_id: str
) -> RunnableConfig:
    """The run's config over its assistant's, without the keys that are not a client's to set."""
    configurable = assistant.get("configurable", {}) | run.get("configurable", {})
    for key, own in (("thread_id", thread_id), ("checkpoint_ns", "")):
        if configurable.get(key) not in (None, own):
            raise InvalidRequest(f"config.configurable.{key} cannot move a run. Leave it out.")
    configurable.pop("deps", None)  # an agent's graph within the run would take it for ours
    metadata = assistant.get("metadata", {}) | run.get("metadata", {}) | metadata
    merged = {
        "configurable": without_reserved(configurable),
        "metadata": without_reserved(metadata),
    }
    return cast(RunnableConfig, assistant | run | merged)
