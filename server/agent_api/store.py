"""The LangGraph store. A caller with an identity has a part of it to themself."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Body, Depends, Query
from langgraph.store.base import NOT_PROVIDED, Item
from pydantic import Field

from oxygraph.errors import InvalidRequest, describe
from oxygraph.server.agent_api.fields import Json, Limit, Offset, Payload
from oxygraph.server.agent_api.shapes import Namespaces, StoreItem, StoreItems
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply

router = APIRouter(prefix="/store", tags=["LangGraph: store"])

_MAX_LABELS = 16
Label = Annotated[str, Field(max_length=200, pattern=r"^[^.\x00]+$")]
Labels = Annotated[list[Label], Field(max_length=_MAX_LABELS)]
Key = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")]
Root = tuple[str, ...]


class ItemAddress(Payload):
    """Where an item is in the store."""

    namespace: Labels = Field(min_length=1)
    key: Key


class NewItem(ItemAddress):
    """An item to store."""

    value: Json
    index: Literal[False] | list[str] | None = None
    ttl: float | None = Field(default=None, gt=0, le=10**8, description="In minutes")


class ItemSearch(Payload):
    """A search for items."""

    namespace_prefix: Labels = []
    filter: Json = {}
    query: str = ""
    limit: Limit = 10
    offset: Offset = 0
    refresh_ttl: bool | None = None


class NamespaceSearch(Payload):
    """A search for namespaces."""

    prefix: Labels = []
    suffix: Labels = []
    max_depth: int | None = Field(default=None, ge=1, le=_MAX_LABELS)
    limit: Limit = 100
    offset: Offset = 0


async def _root(owner: Owner) -> Root:
    """Returns the caller's namespace. It is escaped, so that it holds no separator or wildcard."""
    return () if owner is None else ("users", quote(owner, safe="").replace(".", "%2E"))


OwnRoot = Annotated[Root, Depends(_root)]


@router.put("/items", status_code=204)
async def put_item(body: NewItem, manager: Manager, root: OwnRoot) -> None:
    """Stores an item, in place of any that has its address."""
    store = manager.storage.store
    if body.ttl and not (store.supports_ttl and store.ttl_config):
        raise InvalidRequest("ttl: this store is not set up to expire items. Leave it out.")
    if body.index:
        _require_index("index", store)
    with _refusals("namespace, index or value"):
        ttl = body.ttl or NOT_PROVIDED
        await store.aput((*root, *body.namespace), body.key, body.value, body.index, ttl=ttl)


@router.get("/items", response_model=StoreItem | None)
async def get_item(
    namespace: Annotated[str, Query(description="The labels, joined by periods")],
    key: str,
    manager: Manager,
    root: OwnRoot,
    refresh_ttl: bool | None = None,
) -> JsonReply:
    """Returns an item, or null if there is none."""
    with _refusals("query"):
        place = ItemAddress(namespace=namespace.split("."), key=key)
        labels = (*root, *place.namespace)
        item = await manager.storage.store.aget(labels, place.key, refresh_ttl=refresh_ttl)
    return JsonReply(item and _view(item, root))


@router.delete("/items", status_code=204)
async def delete_item(body: ItemAddress, manager: Manager, root: OwnRoot) -> None:
    """Deletes an item."""
    with _refusals("namespace"):
        await manager.storage.store.adelete((*root, *body.namespace), body.key)


@router.post("/items/search", response_model=StoreItems)
async def search_items(
    body: Annotated[ItemSearch, Body(default_factory=ItemSearch)], manager: Manager, root: OwnRoot
) -> JsonReply:
    """Finds the items below a namespace."""
    store = manager.storage.store
    if body.query:
        _require_index("query", store)
    with _refusals("filter"):
        items = await store.asearch(
            (*root, *body.namespace_prefix),
            query=body.query or None,
            filter=body.filter or None,
            limit=body.limit,
            offset=body.offset,
            refresh_ttl=body.refresh_ttl,
        )
    return JsonReply({"items": [_view(i, root) for i in items if _is_under(root, i.namespace)]})


@router.post("/namespaces")
async def list_namespaces(
    body: Annotated[NamespaceSearch, Body(default_factory=NamespaceSearch)],
    manager: Manager,
    root: OwnRoot,
) -> Namespaces:
    """Lists the namespaces that match."""
    with _refusals("prefix or suffix"):
        found = await manager.storage.store.alist_namespaces(
            prefix=(*root, *body.prefix) or None,
            suffix=tuple(body.suffix) or None,
            max_depth=body.max_depth and len(root) + body.max_depth,
            limit=body.limit,
            offset=body.offset,
        )
    return {"namespaces": [list(ns[len(root) :]) for ns in found if _is_under(root, ns)]}


def _is_under(root: Root, namespace: Sequence[str]) -> bool:
    """Returns whether a namespace is below the caller's root.

    Some stores match a prefix as text, so that "al" would find "alice".
    """
    return tuple(namespace[: len(root)]) == root


def _view(item: Item, root: Root) -> dict[str, object]:
    return item.dict() | {"namespace": item.namespace[len(root) :]}


def _require_index(field: str, store: object) -> None:
    """Refuses a field that needs a semantic index. Without one, the store would ignore it."""
    if not getattr(store, "index_config", None):
        raise InvalidRequest(
            f"{field}: this store has no semantic index. Give the MAS one that has."
        )


@contextmanager
def _refusals(fields: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, OverflowError) as error:
        raise InvalidRequest(f"{fields}: {describe(error)}") from None
