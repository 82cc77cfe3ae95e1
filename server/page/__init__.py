"""The web page: its files, and the routes that only it needs."""

from fastapi import APIRouter

from oxygraph.server.page import (
    caller,
    cases,
    console,
    conversations,
    decisions,
    failures,
    graph,
    markdown,
    organization,
    rights,
    traces,
    workspace,
)
from oxygraph.server.page.files import router as public_router

__all__ = ["public_router", "router"]

router = APIRouter()
for _resource in (
    caller,
    cases,
    console,
    conversations,
    decisions,
    failures,
    graph,
    markdown,
    organization,
    rights,
    traces,
    workspace,
):
    router.include_router(_resource.router, prefix="/api", include_in_schema=False)
