"""The JSON-RPC endpoint, and the card that describes it."""

import json

from a2a import types
from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from a2a.server.routes import create_jsonrpc_routes
from fastapi import APIRouter, Request, Response
from sse_starlette import EventSourceResponse
from starlette.types import Receive, Scope, Send

from oxygraph.config import settings
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.a2a_api.handler import ContextBuilder, Handler
from oxygraph.server.dependencies import Manager
from oxygraph.server.options import ServerOptions
from oxygraph.server.responses import JsonReply, escaping_line_breaks

_INVALID_PARAMS = -32602


def create_router(options: ServerOptions) -> APIRouter:
    """Returns the routes of the JSON-RPC endpoint and of the agent's card."""
    router = APIRouter(include_in_schema=False)  # the card describes these routes
    base = options.a2a_base_path.rstrip("/")

    async def a2a_card(request: Request, manager: Manager) -> Response:
        url = str(request.url_for("a2a_rpc"))
        return JsonReply(agent_card_to_dict(_card(manager, options, url)))

    (rpc,) = create_jsonrpc_routes(
        Handler(),
        base,
        ContextBuilder(),
        enable_v0_3_compat=True,
        shutdown_grace_period=settings.run.drain_seconds,
    )

    async def a2a_rpc(request: Request) -> Response:
        reply = _refusal_of_surrogates(await request.body()) or await rpc.endpoint(request)
        return _EscapedStream(reply) if isinstance(reply, EventSourceResponse) else reply

    router.add_route(base, a2a_rpc, ["POST"], "a2a_rpc", include_in_schema=False)
    router.add_route(f"{base}/", a2a_rpc, ["POST"], "a2a_rpc_slash", include_in_schema=False)
    for prefix in (base, ""):
        for file in ("agent-card.json", "agent.json"):
            router.get(f"{prefix}/.well-known/{file}")(a2a_card)
    return router


class _EscapedStream(Response):
    """The SDK's stream of events, with no line break inside an event's JSON."""

    def __init__(self, stream: Response) -> None:
        super().__init__()
        self._stream = stream

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._stream(scope, receive, escaping_line_breaks(send))


def _refusal_of_surrogates(body: bytes) -> Response | None:
    """Returns an error reply if the body has a lone surrogate.

    Protobuf cannot hold a lone surrogate, and the SDK's error would not say that.
    """
    try:
        call = json.loads(body)
        json.dumps(call, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        message = (
            f"The request holds a lone surrogate, {error.object[error.start]!a}, which is "
            "half of a character. Send whole characters: a text may have been cut inside an emoji."
        )
        refusal = {"code": _INVALID_PARAMS, "message": message}
        call_id = call.get("id") if isinstance(call, dict) else None
        return JsonReply({"jsonrpc": "2.0", "id": call_id, "error": refusal})
    except ValueError:  # the SDK explains what is not JSON
        pass
    return None


def _card(manager: RunManager, options: ServerOptions, url: str) -> types.AgentCard:
    master = manager.registry.agent()
    agents = [master, *(callee for callee in master.callees.values() if callee.delegates)]
    card = types.AgentCard(
        name=master.name,
        description=master.desc or master.name,
        version=settings.app.version,
        supported_interfaces=[
            types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=version)
            for version in ("1.0", "0.3")
        ],
        capabilities=types.AgentCapabilities(streaming=True),
        default_input_modes=["text/plain", "application/json"],
        default_output_modes=["text/plain", "application/json"],
        skills=[
            types.AgentSkill(id=a.name, name=a.name, description=a.desc or a.name, tags=["agent"])
            for a in agents
        ],
    )
    if options.api_keys:
        card.security_schemes["bearer"].http_auth_security_scheme.scheme = "bearer"
        card.security_requirements.add().schemes["bearer"].SetInParent()
    return card
