"""What a route can ask for. They are async because FastAPI runs sync ones in a thread."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Annotated, Protocol

from fastapi import Depends, Request
from starlette.requests import HTTPConnection
from starlette.types import Scope

from oxygraph.nodes.policies.trust import Audience
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.options import ServerOptions

OWNER = "oxygraph.owner"  # the key in the ASGI scope that authentication fills


class System(Protocol):
    """The MAS, as far as the server needs it. It sits in a layer above, so it is not imported."""

    name: str
    audience: Audience
    resources: AsyncExitStack
    when_open: list[Callable[[], object]]

    @property
    def manager(self) -> RunManager:
        """The system's run manager."""

    async def __aenter__(self) -> object: ...
    async def __aexit__(self, *exception: object) -> None: ...


def manager_of(request: HTTPConnection) -> RunManager:
    """Returns the run manager of the system that a request has come to."""
    mas: System = request.app.state.mas
    return mas.manager


def owner_of(request: HTTPConnection) -> str | None:
    """Returns the caller's identity. A public route has no caller."""
    owner: str | None = request.scope[OWNER]
    return owner


def is_from_user(request: HTTPConnection) -> bool:
    """Returns whether the caller is a user, and not an operator."""
    return manager_of(request).audience.is_user(owner_of(request))


async def _mas(request: Request) -> System:
    mas: System = request.app.state.mas
    return mas


async def _manager(request: Request) -> RunManager:
    return manager_of(request)


async def _options(request: Request) -> ServerOptions:
    options: ServerOptions = request.app.state.options
    return options


async def _owner(request: Request) -> str | None:
    return owner_of(request)


async def _reach(request: Request) -> str | None:
    return manager_of(request).reach(owner_of(request))


Mas = Annotated[System, Depends(_mas)]
Manager = Annotated[RunManager, Depends(_manager)]
Options = Annotated[ServerOptions, Depends(_options)]
# The caller's identity. None when callers are not told apart, so that all is in reach.
Owner = Annotated[str | None, Depends(_owner)]
# Whose things the caller can find: their own, or for any operator None, which is everyone's.
Reach = Annotated[str | None, Depends(_reach)]


def route_path(scope: Scope) -> str:
    """The request's path within this app, wherever the app is mounted."""
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))
