"""The master as an A2A agent. a2a-sdk speaks the protocol, and the run manager keeps the tasks."""

from oxygraph.server.a2a_api.routes import create_router

__all__ = ["create_router"]
