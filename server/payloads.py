"""Reads a JSON payload from a POST body, or from `?payload=` of a GET."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import orjson
from fastapi import APIRouter, HTTPException, Request
from langchain_core.utils.json_schema import dereference_refs
from pydantic import BaseModel, ValidationError

from oxygraph.errors import InvalidRequest, describe
from oxygraph.server.security.limits import check_nesting
from oxygraph.support.codec import to_json

Model = TypeVar("Model", bound=BaseModel)
Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])


async def read_payload(request: Request) -> dict[str, object]:
    """Returns a request's payload, whatever its Content-Type, as OxyGent does.

    A lone surrogate becomes U+FFFD.
    """
    if request.method == "POST":
        raw = await request.body()
    else:
        raw = request.query_params.get("payload", "{}").encode()
        check_nesting(raw)
    try:
        payload = json.loads(raw.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"The payload is not JSON in UTF-8: {error}") from None
    if not isinstance(payload, dict):
        raise InvalidRequest('The payload must be an object, such as {"query": "Hello"}.')
    mended: dict[str, object] = orjson.loads(to_json(payload))
    return mended


def validated(model: type[Model], payload: Mapping[str, object]) -> Model:
    """Validates a payload against a model, or raises `InvalidRequest`."""
    try:
        return model.model_validate(payload)
    except ValidationError as error:
        raise InvalidRequest(f"Bad payload. {describe(error)[:1000]}") from None


def payload_route(
    router: APIRouter, path: str, model: type[BaseModel], *, by_get: bool = True, **options: Any
) -> Callable[[Endpoint], Endpoint]:
    """Adds a route that calls `read_payload`, and shows `model` for it on the OpenAPI page."""
    schema = dereference_refs(model.model_json_schema())  # its `$defs` are not at the page's root
    schema.pop("$defs", None)
    content = {"application/json": {"schema": schema}}
    body = {"requestBody": {"required": True, "content": content}}
    query = {
        "parameters": [{"name": "payload", "in": "query", "required": True, "content": content}]
    }

    def add(endpoint: Endpoint) -> Endpoint:
        router.post(path, openapi_extra=body, **options)(endpoint)
        if by_get:
            router.get(path, openapi_extra=query, **options)(endpoint)
        return endpoint

    return add
