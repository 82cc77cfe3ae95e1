"""What a route can ask for. They are async because FastAPI runs sync ones in a thread."""

from contextlib import AsyncExitStack
from typing import Annotated, Protocol

from fastapi import Depends, Request
from starlette.types import Scope

from oxygraph.nodes.trust import Audience
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.options import ServerOptions

OWNER = "oxygraph.owner"  # the key in the ASGI scope that authentication fills


class System(Protocol):
    """The MAS, as far as the server needs it. It sits in a layer above, so it is not imported."""

    name: str
    audience: Audience
    resources: AsyncExitStack

    @property
    def manager(self) -> RunManager:
        """The system's run manager."""

    async def __aenter__(self) -> object: ...
    async def __aexit__(self, *exception: object) -> None: ...


async def _mas(request: Request) -> System:
    mas: System = request.app.state.mas
    return mas


async def _manager(request: Request) -> RunManager:
    return (await _mas(request)).manager


async def _options(request: Request) -> ServerOptions:
    options: ServerOptions = request.app.state.options
    return options


async def _owner(request: Request) -> str | None:
    owner: str | None = request.scope[OWNER]  # absent on a public route, which has no caller
    return owner


Mas = Annotated[System, Depends(_mas)]
Manager = Annotated[RunManager, Depends(_manager)]
Options = Annotated[ServerOptions, Depends(_options)]
# The caller's identity. None when callers are not told apart, so that all is in reach.
Owner = Annotated[str | None, Depends(_owner)]


def route_path(scope: Scope) -> str:
    """The request's path within this app, wherever the app is mounted."""
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))
