"""Assistants: an agent's graph, with a saved config and context."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query
from langgraph.pregel import Pregel
from pydantic import Field

from oxygraph.errors import Conflict, NotFound
from oxygraph.runtime.spec import new_id
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.server.agent_api.catalog import Assistants, Catalog
from oxygraph.server.agent_api.crons.routes import delete_crons_of
from oxygraph.server.agent_api.fields import (
    Id,
    IfExists,
    Json,
    Limit,
    Offset,
    PathId,
    Payload,
    SortOrder,
    check_choices,
    contains,
    selected,
)
from oxygraph.server.agent_api.graph_schemas import Graph, graph_schemas
from oxygraph.server.agent_api.run_config import GraphConfig
from oxygraph.server.agent_api.shapes import Assistant, GraphSchemas
from oxygraph.server.agent_api.threads import ThreadQuery, matching_threads
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply

router = APIRouter(prefix="/assistants", tags=["LangGraph: assistants"])


class AssistantChanges(Payload):
    """The fields of an assistant that a request sets."""

    graph_id: str = ""
    name: str = "Untitled"
    description: str | None = None
    config: GraphConfig = GraphConfig()
    context: dict[str, Any] = {}
    metadata: Json = {}

    def fields(self, *, only_given: bool) -> dict[str, Any]:
        """Returns the fields to store: all of them, or only those that the request has."""
        names = AssistantChanges.model_fields.keys()
        fields = {name: getattr(self, name) for name in names} | {"config": self.config.given()}
        return {k: v for k, v in fields.items() if k in self.model_fields_set or not only_given}


class NewAssistant(AssistantChanges):
    """A request to create an assistant."""

    graph_id: str
    assistant_id: Id = Field(default_factory=new_id)
    if_exists: IfExists = "raise"


class AssistantQuery(Payload):
    """Which assistants to count or find."""

    metadata: Json = {}
    graph_id: str = ""
    name: str = Field(default="", description="A part of the name, in any letter case")


class AssistantSearch(AssistantQuery):
    """A search for assistants, with its order and its page."""

    limit: Limit = 10
    offset: Offset = 0
    sort_by: Literal["assistant_id", "graph_id", "name", "created_at", "updated_at"] = "created_at"
    sort_order: SortOrder = "desc"
    select: list[str] = []


class VersionSearch(Payload):
    """Which versions of an assistant to list."""

    metadata: Json = {}
    limit: Limit = 10
    offset: Offset = 0


class VersionChoice(Payload):
    """The version of an assistant to use from now on."""

    version: int


@router.post("")
async def create_assistant(body: NewAssistant, catalog: Assistants) -> Assistant:
    """Creates an assistant: an agent with a saved config and context."""
    is_new = await catalog.add(body.assistant_id, body.fields(only_given=False))
    if not is_new and body.if_exists == "raise":
        raise Conflict(f"The assistant {body.assistant_id!r} exists already.")
    return await catalog.get(body.assistant_id)


@router.post("/search", response_model=list[Assistant])
async def search_assistants(
    body: Annotated[AssistantSearch, Body(default_factory=AssistantSearch)], catalog: Assistants
) -> JsonReply:
    """Finds the caller's assistants, and the built-in one of each agent."""
    check_choices("select", body.select, Assistant.__annotations__)
    found = await _matching(catalog, body)
    found.sort(key=lambda assistant: assistant[body.sort_by], reverse=body.sort_order == "desc")
    end = body.offset + body.limit
    headers = {"X-Pagination-Total": str(len(found))}
    if end < len(found):
        headers["X-Pagination-Next"] = str(end)
    return JsonReply([selected(one, body.select) for one in found[body.offset : end]], 200, headers)


@router.post("/count")
async def count_assistants(
    body: Annotated[AssistantQuery, Body(default_factory=AssistantQuery)], catalog: Assistants
) -> int:
    """Counts the assistants that match."""
    return len(await _matching(catalog, body))


@router.get("/{assistant_id}")
async def get_assistant(assistant_id: PathId, catalog: Assistants) -> Assistant:
    """Returns one assistant."""
    return await catalog.get(assistant_id)


@router.patch("/{assistant_id}")
async def update_assistant(
    assistant_id: PathId, body: AssistantChanges, catalog: Assistants
) -> Assistant:
    """Changes an assistant, which makes a new version of it."""
    return await catalog.update(assistant_id, body.fields(only_given=True))


@router.delete("/{assistant_id}", status_code=204)
async def delete_assistant(
    assistant_id: PathId,
    catalog: Assistants,
    manager: Manager,
    owner: Owner,
    delete_threads: bool = False,
) -> None:
    """Deletes an assistant and its crons, and with `delete_threads` its threads too."""
    await catalog.delete(assistant_id)
    await delete_crons_of(manager, owner, assistant_id)
    if delete_threads:
        its_own = ThreadQuery(metadata={"assistant_id": assistant_id})
        for thread in [thread async for thread, _ in matching_threads(manager, owner, its_own)]:
            await delete_conversation(manager, thread.thread_id)


@router.post("/{assistant_id}/versions")
async def list_assistant_versions(
    assistant_id: PathId,
    body: Annotated[VersionSearch, Body(default_factory=VersionSearch)],
    catalog: Assistants,
) -> list[Assistant]:
    """Lists an assistant's versions."""
    versions = await catalog.versions(assistant_id)
    found = [version for version in versions if contains(version["metadata"], body.metadata)]
    return found[body.offset : body.offset + body.limit]


@router.post("/{assistant_id}/latest")
async def set_assistant_version(
    assistant_id: PathId, body: VersionChoice, catalog: Assistants
) -> Assistant:
    """Makes one of an assistant's versions the current one."""
    return await catalog.set_version(assistant_id, body.version)


@router.get("/{assistant_id}/graph", response_model=dict[str, list[dict[str, Any]]])
async def get_graph(
    assistant_id: PathId,
    catalog: Assistants,
    xray: Annotated[int | bool, Query(description="Whether, or how deep, to open subgraphs")] = 0,
) -> JsonReply:
    """Returns the nodes and edges of an assistant's graph."""
    graph = await _graph(catalog, assistant_id)
    return JsonReply((await graph.aget_graph(xray=xray)).to_json())


@router.get("/{assistant_id}/schemas")
async def get_schemas(assistant_id: PathId, catalog: Assistants) -> GraphSchemas:
    """Returns the JSON Schemas of a graph's input, output and state."""
    return graph_schemas(await _graph(catalog, assistant_id))


@router.get("/{assistant_id}/subgraphs")
async def get_subgraphs(
    assistant_id: PathId, catalog: Assistants, recurse: bool = False
) -> dict[str, GraphSchemas]:
    """Returns the schemas of each subgraph."""
    found = (await _graph(catalog, assistant_id)).get_subgraphs(recurse=recurse)
    return {name: graph_schemas(graph) for name, graph in found if isinstance(graph, Pregel)}


@router.get("/{assistant_id}/subgraphs/{namespace}")
async def get_subgraph(
    assistant_id: PathId, namespace: str, catalog: Assistants, recurse: bool = False
) -> dict[str, GraphSchemas]:
    """Returns the schemas of one subgraph."""
    everything = await get_subgraphs(assistant_id, catalog, recurse=True)
    if namespace not in everything:
        raise NotFound(f"There is no subgraph {namespace!r}.")
    return {
        name: schemas
        for name, schemas in everything.items()
        if name == namespace or (recurse and name.startswith(f"{namespace}|"))
    }


async def _matching(catalog: Catalog, query: AssistantQuery) -> list[Assistant]:
    return [
        assistant
        for assistant in await catalog.all()
        if query.graph_id in ("", assistant["graph_id"])
        and query.name.casefold() in assistant["name"].casefold()
        and contains(assistant["metadata"], query.metadata)
    ]


async def _graph(catalog: Catalog, assistant_id: str) -> Graph:
    return catalog.agent((await catalog.get(assistant_id))["graph_id"]).compiled
