"""Turns errors into replies. One body serves OxyGent's, LangGraph's and OpenAI's clients."""

import logging
import math
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from http.client import responses
from typing import Any, cast

from fastapi import Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import Scope

from oxygraph.errors import (
    Blocked,
    Conflict,
    DailyLimitReached,
    Forbidden,
    InvalidRequest,
    NotFound,
    Overloaded,
    OxyGraphError,
    StorageError,
)
from oxygraph.schemas import OxyResponse
from oxygraph.server.dependencies import route_path
from oxygraph.server.hooks import Intercepted
from oxygraph.server.responses import JsonReply
from oxygraph.support.faults import Fault, faults_of

logger = logging.getLogger("oxygraph")

_STATUSES = {Forbidden: 403, NotFound: 404, Conflict: 409, InvalidRequest: 422, Blocked: 422}
_STATUSES |= {Overloaded: 429, StorageError: 503}
_PROBLEMS_SHOWN = 10
_OPENAI_SERVED = (
    "Of OpenAI's API, this server has models, chat completions, responses (create, retrieve, "
    "cancel, delete), conversations (create, retrieve, update, delete) and files (create, list, "
    "retrieve, content, delete)."
)


class Problem(BaseModel):
    """The body of an error reply.

    `message` is where OxyGent's and LangGraph's clients look, `detail` where FastAPI's do.
    """

    code: int
    message: str
    detail: Any


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. The message says why."},
    503: {"model": Problem, "description": "The database is not available."},
}


def problem(
    status: int,
    detail: object,
    headers: Mapping[str, str] | None = None,
    scope: Scope | None = None,
    faults: Sequence[Fault] = (),
) -> JsonReply:
    """Returns an error reply. Given the `scope` of a /v1 request, it adds OpenAI's format."""
    message = detail if isinstance(detail, str) else responses.get(status, "Error")
    body = {"code": status, "message": message, "detail": detail}
    if faults:
        body["faults"] = [fault._asdict() for fault in faults]
    if scope and _is_openai(scope):
        body |= openai_error(status, message)
    return JsonReply(body, status, headers)


def _is_openai(scope: Scope) -> bool:
    return route_path(scope).startswith("/v1/")


def openai_error(status: int, message: str) -> dict[str, object]:
    """Returns an error's body in OpenAI's format."""
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return {"error": {"message": message, "type": kind, "param": None, "code": str(status)}}


def status_of(error: BaseException) -> int:
    """Returns the HTTP status for one of oxygraph's errors."""
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)


def failure_status(failed: OxyResponse) -> tuple[int, dict[str, str]]:
    """Returns the HTTP status and the headers for a turn that has failed."""
    if resets_at := failed.extra.get("resets_at"):
        return 429, _retry_after(datetime.fromisoformat(resets_at))
    return 502, {}


def _retry_after(moment: datetime) -> dict[str, str]:
    return {"Retry-After": str(max(math.ceil(moment.timestamp() - time.time()), 1))}


async def _our_error(request: Request, error: OxyGraphError) -> JsonReply:
    status = status_of(error)
    if status >= 500:
        logger.error("A request failed: %s", error)
    headers = {"Retry-After": "1"} if status in (429, 503) else None
    if isinstance(error, DailyLimitReached):
        headers = _retry_after(error.resets_at)
    return problem(status, str(error), headers, request.scope, faults_of(error))


async def _intercepted(request: Request, error: Intercepted) -> Response:
    return error.reply if isinstance(error.reply, Response) else JsonReply(error.reply)


async def _http_error(request: Request, error: HTTPException) -> Response:
    if error.status_code < 400:
        return await http_exception_handler(request, error)
    status, detail, scope = error.status_code, error.detail, request.scope
    has_no_route = status == 405 or (status == 404 and "endpoint" not in scope)
    if has_no_route and _is_openai(scope) and detail == responses[status]:
        detail = f"There is no route {request.method} {route_path(scope)[:200]}. {_OPENAI_SERVED}"
    return problem(status, detail, error.headers, scope)


async def _bad_request(request: Request, error: RequestValidationError) -> JsonReply:
    """Answers an invalid request. It names the fields, and never echoes their values."""
    found = error.errors()[:_PROBLEMS_SHOWN]
    detail = "; ".join(
        f"{'.'.join(_path_of(p, error.body))}: {p['msg'].removeprefix('Value error, ')}"
        for p in found
    )
    if isinstance(error.body, bytes):  # as from `curl -d`, which calls its body a form
        detail += ". Send JSON with the header Content-Type: application/json."
    return problem(422, detail, scope=request.scope)


def _path_of(fault: Mapping[str, Any], body: object) -> list[str]:
    """A fault's place in a JSON body, without the names that pydantic gives a union's members."""
    source, *steps = fault["loc"]
    if source != "body" or not isinstance(body, dict):
        return [*map(str, fault["loc"])]
    path, node = [source], cast(Any, body)
    for count, step in enumerate(steps, 1):
        try:
            node = node[step]
        except (LookupError, TypeError):
            if fault["type"] != "missing" or count < len(steps):
                continue
        path.append(str(step))
    return path


HANDLERS: dict[Any, Any] = {
    OxyGraphError: _our_error,
    Intercepted: _intercepted,
    HTTPException: _http_error,
    RequestValidationError: _bad_request,
}
