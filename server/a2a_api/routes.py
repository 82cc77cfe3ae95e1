"""The JSON-RPC endpoint, and the card that describes it."""

from a2a import types
from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from a2a.server.routes import create_jsonrpc_routes
from fastapi import APIRouter, Request, Response

from oxygraph.config import settings
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.a2a_api.handler import ContextBuilder, Handler
from oxygraph.server.dependencies import Manager
from oxygraph.server.options import ServerOptions
from oxygraph.server.responses import JsonReply


def create_router(options: ServerOptions) -> APIRouter:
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
    router.add_route(base, rpc.endpoint, ["POST"], "a2a_rpc", include_in_schema=False)
    router.add_route(f"{base}/", rpc.endpoint, ["POST"], include_in_schema=False)
    for prefix in (base, ""):
        for file in ("agent-card.json", "agent.json"):
            router.get(f"{prefix}/.well-known/{file}")(a2a_card)
    return router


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
