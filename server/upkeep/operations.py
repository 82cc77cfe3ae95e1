"""Readiness and metrics."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from oxygraph.runtime.runs.health import METRICS_TYPE, metrics, why_not_ready
from oxygraph.server.dependencies import Manager
from oxygraph.server.errors import problem
from oxygraph.server.responses import JsonReply

router = APIRouter(tags=["operations"])
public_router = APIRouter(tags=["operations"])


@public_router.get("/ready", responses={503: {"description": "It cannot take runs now."}})
async def ready(manager: Manager) -> Response:
    """Whether a load balancer should send requests here."""
    reason = await why_not_ready(manager)
    return problem(503, reason) if reason else JsonReply({"ready": True})


@router.get("/metrics", response_class=PlainTextResponse)
async def scrape(manager: Manager) -> Response:
    """Runs, queue depth, and each component's latency and tokens, for Prometheus."""
    return Response(await metrics(manager), media_type=METRICS_TYPE)
