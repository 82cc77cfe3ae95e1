"""OxyGent's routes that only read: what the system is made of, and what a run did."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from oxygraph.errors import NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.trace import Trace, read_trace
from oxygraph.schemas import WebResponse
from oxygraph.server.dependencies import Manager, Options, Owner
from oxygraph.server.responses import envelope
from oxygraph.server.security.boundary import agents_for
from oxygraph.server.security.permissions import find_to_read
from oxygraph.server.security.trace_view import calls_for
from oxygraph.support.codec import to_json

router = APIRouter(tags=["Inspection"])
public_router = APIRouter(tags=["Inspection"])

ItemId = Annotated[str, Query(min_length=1, max_length=200, description="A trace id or a node id")]


@public_router.get("/check_alive")
async def check_alive() -> dict[str, int]:
    """Answers as long as the server is up."""
    return {"alive": 1}


@router.get("/get_organization", response_model=WebResponse)
async def get_organization(manager: Manager) -> Response:
    """The tree of agents and tools below the master, and a number for each agent."""
    tree = _with_paths(manager.registry.organization(), [])
    agents = manager.registry.agents
    names = dict.fromkeys(node["name"] for node in _walk(tree) if node["name"] in agents)
    return envelope({"id_dict": {name: n for n, name in enumerate(names)}, "organization": tree})


@router.get("/get_agents", response_model=WebResponse)
async def get_agents(manager: Manager, owner: Owner) -> Response:
    """Every name that `callee` may have. `path` leads to it from the master, if one does."""
    paths: dict[str, list[str]] = {}
    for node in _walk(_with_paths(manager.registry.organization(), [])):
        paths.setdefault(node["name"], node["path"])
    agents = agents_for(manager, owner)
    listed = [
        {"name": name, "desc": agent.desc, "type": agent.category, "path": paths.get(name, [name])}
        for name in paths | agents
        if (agent := agents.get(name))
    ]
    return envelope({"agents": listed})


@router.get("/get_first_query", response_model=WebResponse)
async def get_first_query(options: Options) -> Response:
    """Returns the query that the web page suggests."""
    return envelope({"first_query": options.first_query})


@router.get("/get_welcome_message", response_model=WebResponse)
async def get_welcome_message(options: Options) -> Response:
    """Returns the web page's greeting."""
    return envelope({"welcome_message": options.welcome_message})


@router.get("/get_description", response_model=WebResponse)
async def get_description(manager: Manager) -> Response:
    """The master's `desc`."""
    return envelope({"description": manager.registry.agent().desc})


@router.get("/view", response_model=WebResponse)
async def view(item_id: ItemId, manager: Manager, owner: Owner, data: bool = True) -> Response:
    """A trace's calls so far, in the order of their start. `data=false` omits input and output."""
    trace = await _trace_of(manager, item_id, owner)
    about: dict[str, object] = {"trace_id": trace.trace_id, "group_id": trace.group_id}
    about |= {"state": trace.state.name, "user": trace.user, "retry_of": trace.retry_of}
    about |= {"steering": trace.steering} if trace.steering else {}
    nodes = calls_for(manager, owner, trace, trace.nodes, data)
    if not data:
        return envelope(about | {"usage": trace.usage, "nodes": nodes})
    empty = envelope(about | {"usage": trace.usage, "nodes": []})
    return StreamingResponse(_with_nodes(bytes(empty.body), nodes), media_type=empty.media_type)


async def _with_nodes(body: bytes, nodes: list[dict[str, Any]]) -> AsyncIterator[bytes]:
    """Yields a JSON body in pieces, with the nodes in its last list, which is empty.

    In OxyGent's format each model call repeats its whole prompt, so the size is quadratic in the
    rounds. Encoding one node at a time keeps that size out of memory, and the event loop free.
    """
    before, _, after = body.rpartition(b"[]")
    yield before + b"["
    for number, call in enumerate(nodes):
        yield (b"," if number else b"") + to_json(call)
        await asyncio.sleep(0)
    yield b"]" + after


@router.get("/node", response_model=WebResponse)
async def node(item_id: ItemId, manager: Manager, owner: Owner) -> Response:
    """One call, with its exact input and output. A trace id gives that trace's first call."""
    trace = await _trace_of(manager, item_id, owner)
    for call in trace.nodes:
        if item_id in (call.node_id, trace.trace_id):
            return envelope(*calls_for(manager, owner, trace, [call]))
    raise _unknown(item_id)


async def _trace_of(manager: RunManager, item_id: str, owner: str | None) -> Trace:
    call = await manager.storage.calls.get(item_id) if item_id.isprintable() else None
    try:
        run = await find_to_read(manager, call.trace_id if call else item_id, owner)
    except NotFound:  # that error's text could reveal the id of another caller's trace
        raise _unknown(item_id) from None
    return await read_trace(manager.storage, run)


def _unknown(item_id: str) -> NotFound:
    return NotFound(f"item_id: there is no trace or call {item_id!r}.")


def _with_paths(node: dict[str, Any], above: list[str]) -> dict[str, Any]:
    if not node:
        return node
    node = node | {"path": [*above, node["name"]]}
    if "children" in node:
        node["children"] = [_with_paths(child, node["path"]) for child in node["children"]]
    return node


def _walk(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if node:
        yield node
    for child in node.get("children", ()):
        yield from _walk(child)
