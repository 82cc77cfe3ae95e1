"""Turns errors into replies. One body serves OxyGent's, LangGraph's and OpenAI's clients."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from oxygraph.errors import (
    Conflict,
    InvalidRequest,
    NotFound,
    Overloaded,
    OxyGraphError,
    StorageError,
)
from oxygraph.server.responses import JsonReply

logger = logging.getLogger("oxygraph")

_STATUSES = {NotFound: 404, Conflict: 409, InvalidRequest: 422, Overloaded: 429, StorageError: 503}
_PROBLEMS_SHOWN = 10


class Problem(BaseModel):
    """`message` is where OxyGent's and OpenAI's clients look, and `detail` where FastAPI's do."""

    code: int
    message: str
    detail: Any


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. The message says why."},
    503: {"model": Problem, "description": "The database is not available."},
}


def problem(status: int, detail: Any, headers: Mapping[str, str] | None = None) -> JsonReply:
    message = detail if isinstance(detail, str) else HTTPStatus(status).phrase
    return JsonReply({"code": status, "message": message, "detail": detail}, status, headers)


def status_of(error: BaseException) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)


async def _our_error(request: Request, error: OxyGraphError) -> JsonReply:
    status = status_of(error)
    if status >= 500:
        logger.error("A request failed: %s", error)
    return problem(status, str(error), {"Retry-After": "1"} if status in (429, 503) else None)


async def _http_error(request: Request, error: HTTPException) -> Any:
    if error.status_code < 400:
        return await http_exception_handler(request, error)
    return problem(error.status_code, error.detail, error.headers)


async def _bad_request(request: Request, error: RequestValidationError) -> JsonReply:
    """Names the fields, and never echoes their values."""
    found = error.errors()[:_PROBLEMS_SHOWN]
    return problem(422, "; ".join(f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in found))


HANDLERS: dict[Any, Any] = {
    OxyGraphError: _our_error,
    HTTPException: _http_error,
    RequestValidationError: _bad_request,
}
