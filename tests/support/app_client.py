"""An HTTP client with no socket."""

import httpx


def client_of(mas):
    transport = httpx.ASGITransport(mas.create_app())
    return httpx.AsyncClient(transport=transport, base_url="http://localhost")
