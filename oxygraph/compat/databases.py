"""Stands in for OxyGent's database clients: a read-only `search`, and errors that show the way."""

from typing import Any, NoReturn

from oxygraph.compat.utils import get_format_time
from oxygraph.config import settings
from oxygraph.errors import InvalidRequest
from oxygraph.runtime.runs.trace import TraceNode
from oxygraph.schemas import OxyState
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.codec import as_list, to_text

_CALLS = "Read calls with mas.find_calls(...) or mas.trace(trace_id)"
_OWN_DATA = "keep your own data in mas.storage.store, which is a LangGraph store"
_INSTEAD = {
    "es_client": f"{_CALLS}, delete them with mas.delete_conversation, and {_OWN_DATA}.",
    "redis_client": "Send events with request.send_message, read them with mas.stream(payload), "
    f"and {_OWN_DATA}.",
    "vearch_client": "To search tools, pass MAS(embeddings=...) and set top_k_tools on an agent. "
    "To search your own data, pass MAS(store=...) a LangGraph store with an index.",
}
EQUIVALENTS = f"A MAS has its own database, chosen by MAS(storage=...). {_CALLS}, and {_OWN_DATA}."

_TERMS = {
    "node": ("node_id", "node_type", "trace_id", "group_id", "caller", "callee", "state"),
    "trace": ("trace_id", "group_id", "callee"),
}
_ORDERS = {"create_time": "started", "update_time": "finished"}


class Unsupported(InvalidRequest, AttributeError):
    """A member of OxyGent that does not exist here. As an `AttributeError`, it suits `hasattr`."""


class Client:
    """Stands for one of OxyGent's database clients.

    Any use raises an error naming the equivalent.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, method: str) -> NoReturn:
        name = vars(self).get("_name", "es_client")  # a copy is asked before it has one
        raise Unsupported(f"oxygraph has no mas.{name}.{method}. {_INSTEAD[name]}")


class EsClient(Client):
    """`mas.es_client`."""

    def __init__(self, mas: MAS) -> None:
        super().__init__("es_client")
        self._mas = mas

    async def search(self, index_name: str, body: dict[str, Any]) -> dict[str, Any]:
        """Searches `<app>_node` or `<app>_trace`, by `term`, with `size`, `from` and `sort`."""
        app, _, kind = index_name.rpartition("_")
        if kind not in _TERMS or app not in (self._mas.name, settings.app.name):
            name = self._mas.name
            raise _refusal(f"the index {index_name!r}", f"{name}_node and {name}_trace")
        for key in body.keys() - {"query", "size", "from", "sort", "_source"}:
            raise _refusal(repr(key), "query, size, from, sort and _source")
        terms = _terms(body.get("query") or {"match_all": {}}, kind)
        wanted = dict(terms)
        size, skipped = body.get("size", 10), body.get("from", 0)
        page = {"limit": size, "offset": skipped, **_order(body.get("sort"))}
        if kind == "trace":
            page["caller"] = "user"
        can_match = all(wanted[field] == value for field, value in terms)
        calls = await self._mas.find_calls(**wanted, **page) if can_match else []
        hits = []
        for call in calls:
            source = node_document(call) if kind == "node" else await self._trace_document(call)
            hit = {"_index": index_name, "_id": source[f"{kind}_id"]}
            hits.append(hit | {"_source": _picked(source, body.get("_source", True))})
        is_all = len(hits) < size and (hits or not skipped)
        total = {"value": len(hits) + (skipped if hits else 0)}
        return {"hits": {"total": total | {"relation": "eq" if is_all else "gte"}, "hits": hits}}

    async def _trace_document(self, call: TraceNode) -> dict[str, Any]:
        run = await self._mas.storage.runs.get(call.trace_id)
        spec, node = run.spec if run else {}, node_document(call)
        shared = ("trace_id", "group_id", "callee", "output", "create_time", "update_time")
        return (
            {field: node[field] for field in shared}
            | {field: spec.get(field, "") for field in ("request_id", "from_trace_id")}
            | {field: to_text(spec.get(field, {})) for field in ("shared_data", "group_data")}
            | {"input": to_text(call.input)}
        )


def node_document(call: TraceNode) -> dict[str, Any]:
    """A call as OxyGent stores it, with its input, output and extra as text."""
    return call.to_dict(with_data=False) | {
        "group_id": call.group_id,
        "child_node_ids": [child.node_id for child in call.children],
        "input": to_text({"class_attr": {}, "arguments": call.input}),
        "output": to_text(call.output),
        "extra": to_text(call.extra),
        "create_time": get_format_time(call.started),
        "update_time": get_format_time(call.finished or call.started),
    }


def _terms(query: Any, kind: str) -> list[tuple[str, Any]]:
    """The fields and values that must all match."""
    match [*query.items()] if isinstance(query, dict) else None:
        case [("match_all", _)]:
            return []
        case [("term", dict(term))]:
            return [_term(field, value, kind) for field, value in term.items()]
        case [("bool", dict(parts))] if parts.keys() <= {"must", "filter"}:
            inner = (each for part in parts.values() for each in as_list(part))
            return [term for each in inner for term in _terms(each, kind)]
    raise _refusal(
        f"the query {to_text(query)[:200]}", "term, match_all, and bool with must or filter"
    )


def _term(field: str, value: Any, kind: str) -> tuple[str, Any]:
    field = f"{kind}_id" if field == "_id" else field.removesuffix(".keyword")
    if field not in _TERMS[kind]:
        raise _refusal(f"a term on {field!r}", ", ".join(_TERMS[kind]))
    value = value.get("value") if isinstance(value, dict) else value
    if field != "state":
        return field, to_text(value)
    states = {str(state.value): state for state in OxyState}
    if str(value) not in states:
        raise _refusal(f"the state {value!r}", "1 to 7")
    return field, states[str(value)]


def _order(sort: Any) -> dict[str, Any]:
    match as_list(sort or "create_time"):
        case [str(field)] if field in _ORDERS:
            return {"order_by": _ORDERS[field], "newest_first": False}
        case [dict(one)] if len(one) == 1 and one.keys() <= _ORDERS.keys():
            ((field, order),) = one.items()
            order = order.get("order", "asc") if isinstance(order, dict) else order
            if order in ("asc", "desc"):
                return {"order_by": _ORDERS[field], "newest_first": order == "desc"}
    raise _refusal(f"the sort {to_text(sort)[:200]}", "create_time or update_time, asc or desc")


def _picked(source: dict[str, Any], fields: Any) -> dict[str, Any]:
    return source if fields is True else {k: source[k] for k in source if k in as_list(fields)}


def _refusal(what: str, taken: str) -> InvalidRequest:
    return InvalidRequest(
        f"mas.es_client.search does not take {what}. It takes {taken}. {_CALLS}, "
        f"filter them in Python, and {_OWN_DATA}."
    )
