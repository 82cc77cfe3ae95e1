"""Serves the app on a port, and stops without losing a run."""

import asyncio
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import uvicorn

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.app import create_app
from oxygraph.server.dependencies import System
from oxygraph.server.options import ServerOptions
from oxygraph.server.security.access import NEEDS_AUTHENTICATION, is_beyond_loopback
from oxygraph.server.stopping import Stop
from oxygraph.support.private_names import private_attribute
from oxygraph.support.signals import STOP_SIGNALS, on_signals

_SECONDS_TO_FLUSH = 3  # for replies still being sent once the runs have stopped
_SECONDS_TO_END = 0.25  # for a stream whose run has just ended, before it is told to rejoin


class _Server(uvicorn.Server):
    """A uvicorn server that leaves signals to `serve`.

    uvicorn raises them again once it has stopped, which would skip closing the MAS.
    """

    def __init__(self, config: uvicorn.Config, stop: Stop) -> None:
        for overridden in ("capture_signals", "startup", "main_loop"):
            private_attribute(uvicorn.Server, overridden, "uvicorn")
        super().__init__(config)
        self._stop = stop
        self.listening: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.stopping = asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        except SystemExit:
            raise ConfigError("The app failed to start. The log above says why.") from None
        self.listening.set_result(None)

    async def main_loop(self) -> None:
        """Ends as soon as `stopping` is set. uvicorn's own would notice only at its next tick."""
        ticking = asyncio.create_task(super().main_loop())
        ticking.add_done_callback(lambda _: self.stopping.set())
        try:
            await self.stopping.wait()
        finally:
            ticking.cancel()
            self._stop.begin(_SECONDS_TO_END)


class WebService:
    """A running server. It stops with its MAS at the latest."""

    def __init__(self, url: str, server: _Server, serving: asyncio.Task[None]) -> None:
        self.url = url
        """Its address, such as `http://127.0.0.1:8080`."""
        self._server = server
        self._serving = serving

    def __repr__(self) -> str:
        return f"<WebService {'stopped' if self._serving.done() else 'at ' + self.url}>"

    async def stop(self) -> None:
        """Tells open streams to rejoin, and frees the port. Runs go on while the MAS is open."""
        self._server.stopping.set()
        await asyncio.wait([self._serving])

    async def _shut_down(self, manager: RunManager) -> None:
        """Drains the runs first, so that their streams can end with a closing event."""
        if not self._serving.done():
            await manager.dispatcher.close()
            await self.stop()


async def serve(
    mas: System,
    host: str | None = None,
    port: int | None = None,
    wait: bool = True,
    **options: object,
) -> WebService:
    """Serves until SIGTERM or Ctrl-C. With `wait=False`, returns as soon as it listens."""
    manager = mas.manager
    host = settings.server.host if host is None else host
    port = settings.server.port if port is None else port
    listener = _listen(host, port, ServerOptions.read(options))
    stopping = asyncio.Event()
    with on_signals(stopping.set, *STOP_SIGNALS) if wait else nullcontext():
        try:
            service = await _start(create_app(mas, **options), listener)
        except BaseException:
            listener.close()
            raise
        mas.resources.push_async_callback(service._shut_down, manager)
        print(f"Serving {mas.name} at {service.url}", flush=True)
        _open_browser(service.url)
        if wait:
            service._serving.add_done_callback(lambda _: stopping.set())
            try:
                await stopping.wait()
            except asyncio.CancelledError:
                await service.stop()
                raise
    if wait:  # from here on, a second signal has its usual effect
        await service._shut_down(manager)
    return service


def _listen(host: str, port: int, options: ServerOptions) -> socket.socket:
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", None, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found)  # IPv4, if the name has both
        is_open = not options.has_authentication and not options.allow_unauthenticated
        if is_open and is_beyond_loopback(str(address[0])):
            raise ConfigError(NEEDS_AUTHENTICATION)
        listener = socket.create_server((address[0], port), family=family)
    except (OSError, OverflowError) as error:
        raise ConfigError(
            f"Cannot listen on {host}, port {port}: {error}. "
            "Choose another host or port, or stop the program that uses it."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


async def _start(app: Any, listener: socket.socket) -> WebService:
    level = settings.server.log_level.lower()
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        log_level=level,
        timeout_graceful_shutdown=_SECONDS_TO_FLUSH,
    )
    server = _Server(config, app.state.stop)
    serving = asyncio.create_task(server.serve([listener]), name="oxygraph server")
    try:
        await asyncio.wait([serving, server.listening], return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        serving.cancel()
        raise
    if serving.done():
        serving.result()
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return WebService(f"http://{f'[{host}]' if ':' in host else host}:{port}", server, serving)


def _open_browser(url: str) -> None:
    """Opens the page, if there is a display.

    Without a display, `webbrowser` would start a text browser in the server's terminal.
    """
    has_display = sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )
    if settings.server.auto_open_webpage and has_display:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
