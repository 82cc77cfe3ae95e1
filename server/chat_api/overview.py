"""The operator's view over HTTP. A user gets the same of their own turns."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from oxygraph.errors import Forbidden, InvalidRequest
from oxygraph.runtime.runs import overview
from oxygraph.runtime.runs.overview import MAX_RUNS, Grouping, run_filter
from oxygraph.runtime.runs.retrying_many import begin_retries
from oxygraph.schemas import WebResponse
from oxygraph.server.dependencies import Manager, Reach
from oxygraph.server.responses import envelope
from oxygraph.storage.runs import RunFilter

router = APIRouter(tags=["Operating"])

Time = Annotated[datetime | None, Query(description="ISO 8601. Without a zone, it is UTC.")]


def _in_utc(moment: datetime | None) -> datetime | None:
    return moment and (moment if moment.tzinfo else moment.replace(tzinfo=UTC))


async def _wanted(
    reach: Reach, user: str | None = None, since: Time = None, until: Time = None
) -> RunFilter:
    if reach is not None and user not in (None, reach):
        raise Forbidden("user: only an operator may ask about another user. Leave it out.")
    return run_filter(None, user if reach is None else reach, _in_utc(since), _in_utc(until))


def _check_parameters(request: Request, *own: str) -> None:
    """A misspelt filter would otherwise give an answer that looks filtered."""
    known = (*own, "user", "since", "until")
    if unknown := sorted(request.query_params.keys() - set(known)):
        raise InvalidRequest(f"There is no parameter {unknown[0]!r}. Use {', '.join(known)}.")


Wanted = Annotated[RunFilter, Depends(_wanted)]


@router.get("/runs", response_model=WebResponse)
async def find_runs(
    request: Request,
    manager: Manager,
    wanted: Wanted,
    state: Annotated[str | None, Query(description="Such as FAILED or PAUSED")] = None,
    limit: Annotated[int, Query(ge=0, le=MAX_RUNS)] = 100,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """A page of turns, most recently changed first, each with its state, error and usage."""
    _check_parameters(request, "state", "limit", "offset")
    wanted.states = run_filter(state, None, None, None).states
    found = await overview.find_runs(manager.storage.database, wanted, limit, offset)
    return envelope({"runs": [run.to_dict() for run in found]})


@router.get("/usage", response_model=WebResponse)
async def read_usage(
    request: Request, manager: Manager, wanted: Wanted, by: Grouping = "user"
) -> Response:
    """The tokens and dollars of each user, agent, model or day."""
    _check_parameters(request, "by")
    return envelope({"usage": await overview.total_usage_by(manager.storage.database, by, wanted)})


@router.post("/retry_failed", response_model=WebResponse)
async def retry_failed(request: Request, manager: Manager, wanted: Wanted) -> Response:
    """Starts a retry of each failed turn that matches and has none. It waits for none of them."""
    # A filter that was passed over would retry everyone's failures.
    has_body = (await request.body()).strip() not in (b"", b"{}")
    if has_body or request.query_params.keys() - {"user", "since", "until"}:
        raise InvalidRequest("Send only user, since and until, as query parameters.")
    started, refused = await begin_retries(manager, wanted)
    return envelope({"started": started, "refused": {id: str(why) for id, why in refused.items()}})
