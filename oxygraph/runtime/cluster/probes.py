"""A worker's two routes. It serves no app, so they have a port of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from oxygraph.errors import ConfigError
from oxygraph.runtime.runs.health import METRICS_TYPE, metrics, why_not_ready
from oxygraph.runtime.runs.manager import RunManager


@asynccontextmanager
async def serve_probes(manager: RunManager, host: str, port: int) -> AsyncIterator[None]:
    """Serves `/ready` and `/metrics` on a port while the block runs."""

    async def ready(request: web.Request) -> web.Response:
        if reason := await why_not_ready(manager):
            return web.json_response({"code": 503, "message": reason}, status=503)
        return web.json_response({"ready": True})

    async def scrape(request: web.Request) -> web.Response:
        return web.Response(body=await metrics(manager), headers={"Content-Type": METRICS_TYPE})

    app = web.Application()
    app.add_routes([web.get("/ready", ready), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise ConfigError(f"Cannot listen on {host}, port {port}: {error}.") from None
        yield
    finally:
        await runner.cleanup()
