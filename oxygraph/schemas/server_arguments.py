"""The options of the HTTP server, as `MAS`, `create_app` and `start_web_service` take them."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from oxygraph.schemas.hooks import PayloadFilter, PayloadInterceptor

if TYPE_CHECKING:
    from fastapi import APIRouter, Request


class ServerArguments(TypedDict, total=False):
    """Options of the server. Its address, origins and size limits are in `Config`."""

    func_filter: PayloadFilter | None
    """A hook that may change the payload of each request that starts a run."""
    func_interceptor: PayloadInterceptor | None
    """A hook that may refuse such a request, by returning the reply to send.

    It runs after `func_filter`, and may return a `Response` or raise `HTTPException`. Any other
    exception of either hook is a 500, whose cause is only in the log.
    """
    func_authenticate: "Callable[[Request], object] | None"
    """Returns the identity of a request's caller, or None to refuse it. It may be async."""
    api_keys: str | Sequence[str] | Mapping[str, str] | None
    """The keys that callers must send, or the keys by their holder's name.

    The default is the comma-separated keys in the variable `OXYGRAPH_API_KEY`.
    """
    operators: Sequence[str] | None
    """The identities that are trusted like the program. Every other identity is a user."""
    allow_unauthenticated: bool
    """Whether to serve beyond loopback with no key. All such callers are then one user."""
    routers: "Sequence[APIRouter] | None"
    """FastAPI routers of your own. They need the same authentication as the other routes."""
    public_routers: "Sequence[APIRouter] | None"
    """FastAPI routers to serve without authentication."""
    middlewares: Sequence[object] | None
    """ASGI middleware: classes, or Starlette's `Middleware(cls, **options)`.

    They run after the access checks, and the last is the outermost.
    """
    mounts: Sequence[Mapping[str, object]] | None
    """ASGI apps to mount, each as `{"path": ..., "app": ..., "name": ...}`."""
    enable_mcp_server: bool
    """Whether to offer the agents as tools to MCP clients, at `/mcp`."""
    enable_a2a_server: bool
    """Whether to serve the master agent to A2A clients. It needs the `a2a` extra."""
    a2a_base_path: str
    """The path of the A2A server. The default is `/a2a`."""


class AppArguments(ServerArguments, total=False):
    """Options of the server, with the texts of its web page."""

    first_query: str | list[str] | None
    """The query that the web page suggests. Of a list, it offers the first."""
    welcome_message: str | None
    """The greeting on the web page."""
