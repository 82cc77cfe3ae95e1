from tests.server.conftest import connect, serve

__all__ = ["connect", "serve"]
