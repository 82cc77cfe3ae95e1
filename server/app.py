"""Assembles the FastAPI app: every dialect, behind the same checks, on one run manager."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import cache
from typing import Any, cast

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import APIKeyHeader, HTTPBearer
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import BaseRoute

from oxygraph.config import settings
from oxygraph.errors import needs_extra
from oxygraph.nodes.policies.trust import Audience
from oxygraph.schemas.engine_types import MAS
from oxygraph.server import agent_api, openai_api, page
from oxygraph.server.bank_router import BankRouter
from oxygraph.server.chat_api import (
    approvals,
    chat,
    evals,
    events,
    facts,
    inspection,
    overview,
    prompts,
    rating_reports,
    ratings,
    steering,
    uploads,
)
from oxygraph.server.dependencies import System
from oxygraph.server.errors import HANDLERS, PROBLEMS
from oxygraph.server.options import ServerOptions
from oxygraph.server.responses import JsonReply
from oxygraph.server.security.access import ANY_SITE_NEEDS_A_KEY, Access, allowed_origins
from oxygraph.server.security.boundary import admit_request
from oxygraph.server.security.limits import BodyLimits
from oxygraph.server.stopping import Stop
from oxygraph.server.upkeep import operations
from oxygraph.server.upkeep.recovery import Recovery, running_manager

logger = logging.getLogger("oxygraph")

# LangGraph's clients read the first three to find a run, rejoin it, and turn pages.
_EXPOSED_HEADERS = ["Location", "Content-Location", "X-Pagination-Next", "X-Trace-Id"]
_EXPOSED_HEADERS += ["X-Pagination-Total", "Retry-After", "Mcp-Session-Id"]
_PUBLIC_ROUTERS = (page.public_router, inspection.public_router, operations.public_router)


def create_app(mas: System, **given: object) -> FastAPI:
    """Returns the FastAPI app of a system."""
    options = ServerOptions.read(given)
    if "*" in settings.server.allow_origins and not options.has_authentication:
        logger.warning(ANY_SITE_NEEDS_A_KEY)
    if options.has_users and (manager := running_manager(mas)):  # or else its start checks
        manager.registry.check_for_users()
    mas.audience = Audience(
        operators=options.operators | mas.audience.operators,
        key_holder=options.key_holder,
        is_served=True,
        has_users=options.has_users or mas.audience.has_users,
    )
    recovery = Recovery(mas, options)
    public = APIRouter()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with nullcontext() if running_manager(mas) else mas:
            await recovery.finish()
            yield

    app = FastAPI(
        title=mas.name,
        version=settings.app.version,
        lifespan=lifespan,
        middleware=_middleware(options, public, recovery),
        exception_handlers=HANDLERS,
        default_response_class=JsonReply,
    )
    app.state.mas, app.state.options, app.state.stop = mas, options, Stop()
    # Public routes come first, so that a request let in as public can reach no other.
    for router in (*_PUBLIC_ROUTERS, *options.public_routers):
        app.include_router(router)
    public.routes.extend(app.routes)
    has_keys = bool(options.api_keys)
    app.routes.extend(_standard_routes(has_keys))
    for router in _optional_routers(options):
        app.include_router(router, responses=PROBLEMS, dependencies=_checks(has_keys))
    for router in options.routers:
        app.include_router(router, dependencies=_key_schemes(has_keys))
    for router in (*options.routers, *options.public_routers):
        if isinstance(router, BankRouter):
            router.set_mas(cast(MAS, mas))
    for mount in options.mounts:
        app.mount(mount.path, mount.app, mount.name)
    with suppress(RuntimeError):  # no event loop runs yet
        recovery.begin()
    return app


@cache
def _standard_routes(has_keys: bool) -> list[BaseRoute]:
    """Returns the routes that every app has.

    They are cached, since FastAPI builds a route's validators anew for each inclusion.
    """
    router = APIRouter(default_response_class=JsonReply)
    modules = (
        chat,
        events,
        steering,
        facts,
        approvals,
        uploads,
        inspection,
        overview,
        prompts,
        ratings,
        rating_reports,
        evals,
        agent_api,
        openai_api,
        page,
        operations,
    )
    for module in modules:
        router.include_router(module.router, responses=PROBLEMS, dependencies=_checks(has_keys))
    return router.routes


def _optional_routers(options: ServerOptions) -> list[APIRouter]:
    routers = []
    if options.enable_mcp_server:
        from oxygraph.server import mcp_api

        routers.append(mcp_api.router)
    if options.enable_a2a_server:
        with needs_extra("a2a", "enable_a2a_server"):
            from oxygraph.server import a2a_api

        routers.append(a2a_api.create_router(options))
    return routers


def _checks(has_keys: bool) -> list[Any]:
    return [*_key_schemes(has_keys), Depends(admit_request)]


def _key_schemes(has_keys: bool) -> list[Any]:
    """Declares the keys for the OpenAPI page's Authorize button. `Access` does the checking."""
    schemes = (HTTPBearer(auto_error=False), APIKeyHeader(name="X-Api-Key", auto_error=False))
    return [Depends(scheme) for scheme in schemes] if has_keys else []


def _middleware(options: ServerOptions, public: APIRouter, recovery: Recovery) -> list[Middleware]:
    """Returns the app's middleware, from the outside in.

    Of the user's own, the last is the outermost, as in OxyGent.
    """
    stack = []
    if origins := allowed_origins(options):
        cors = Middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_credentials="*" not in origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=_EXPOSED_HEADERS,
        )
        stack.append(cors)
    stack += [Middleware(Access, options, public), Middleware(BodyLimits)]
    stack.append(Middleware(recovery.middleware))
    own = reversed(options.middlewares)
    return stack + [item if isinstance(item, Middleware) else Middleware(item) for item in own]
