"""Publishes FastAPI routes as tools, for a `BankClient` in another process."""

import re
from collections.abc import Callable
from typing import Any

import orjson
from fastapi import APIRouter, Request

from oxygraph.schemas.engine_types import MAS, UNSET

_LISTING = "/list_banks"
_MARK = "x-bank"
_SCHEMAS = "#/components/schemas/"


class BankRouter(APIRouter):
    """A FastAPI router that offers its routes as tools to a `BankClient` in another system.

    It lists them at `GET /list_banks`, each under its function's name. Give it to a MAS's
    `routers`, or include it in any FastAPI app.
    """

    mas: MAS = UNSET
    """The system that serves it, if it is in a MAS's `routers`."""

    def __init__(self, *, prefix: str = "", **options: Any) -> None:
        options.setdefault("tags", ["bank"])
        super().__init__(**options)
        super().add_api_route(_LISTING, _list_banks, include_in_schema=False)
        self.prefix = prefix.rstrip("/")  # only now, so that the listing stays at the root
        """The path below which its routes are served."""

    def set_mas(self, mas: MAS) -> None:
        """Sets `mas`, as a MAS does for each of its routers."""
        self.mas = mas

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        """Adds a route, as FastAPI does, and lists it as a tool."""
        mark = {_MARK: options.get("name") or endpoint.__name__}
        options["openapi_extra"] = (options.get("openapi_extra") or {}) | mark
        super().add_api_route(path, endpoint, **options)


def _list_banks(request: Request) -> list[dict[str, object]]:
    """Reads the app's OpenAPI document, so one listing has the routes of all its banks."""
    document = request.app.openapi()
    schemas = document.get("components", {}).get("schemas", {})
    base = request.url.path.removeprefix(request.scope.get("root_path", "")).removesuffix(_LISTING)
    banks: dict[tuple[str, str], dict[str, Any]] = {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if _MARK in operation and path.startswith(f"{base}/"):
                entry = {"name": operation[_MARK], "endpoint": path[len(base) :], "methods": []}
                entry |= _describe(operation, schemas)
                banks.setdefault((path, entry["name"]), entry)["methods"].append(method.upper())
    return list(banks.values())


def _describe(operation: dict[str, Any], schemas: dict[str, Any]) -> dict[str, Any]:
    parameters = [p for p in operation.get("parameters", ()) if p["in"] in ("path", "query")]
    properties = {parameter["name"]: parameter["schema"] for parameter in parameters}
    required = [parameter["name"] for parameter in parameters if parameter.get("required")]
    entry = {
        "description": operation.get("description", ""),
        "queryArguments": [p["name"] for p in parameters if p["in"] == "query"],
    }
    body = operation.get("requestBody", {})
    if content := body.get("content", {}).get("application/json"):
        schema = content["schema"]
        model = schemas.get(schema.get("$ref", "").removeprefix(_SCHEMAS), schema)
        if "properties" in model:
            properties |= model["properties"]
            required += model.get("required", [])
        else:  # a lone Body() parameter, which FastAPI reads as the whole body
            entry["bodyArgument"] = "body"
            properties["body"] = schema
            required += ["body"] if body.get("required") else []
    input_schema = {"type": "object", "properties": properties, "required": required}
    return entry | {"inputSchema": _self_contained(input_schema, schemas)}


def _self_contained(schema: dict[str, Any], schemas: dict[str, Any]) -> object:
    """The schema with every model that it refers to, directly or not, under `$defs`."""
    while True:
        text = orjson.dumps(schema).decode()
        names = re.findall(rf'"\$ref":"{_SCHEMAS}([^"]+)"', text)
        if set(names) <= schema.get("$defs", {}).keys():
            return orjson.loads(text.replace(_SCHEMAS, "#/$defs/"))
        schema = schema | {"$defs": {name: schemas[name] for name in names}}
