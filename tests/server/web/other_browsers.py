"""Drives the browsers that Playwright cannot: Debian's WebKit and Firefox.

Both give a page with the same methods. An element is named by an XPath, and is waited for.
"""

import asyncio
import os
import shutil
import signal
import tempfile
from contextlib import asynccontextmanager, suppress
from functools import wraps
from pathlib import Path

import httpx
import pytest
from marionette_driver.errors import StaleElementException
from marionette_driver.marionette import Marionette
from mozprofile import Preferences

from tests.support.services import free_port

PATIENCE_SECONDS = 45  # reached only by a failure
# It looks up no name, and so reaches only 127.0.0.1. The rest keep it from trying.
OFFLINE_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def found_again_if_redrawn(action):
    """As in Playwright: the page may replace an element between the finding and the action."""

    @wraps(action)
    async def act(*arguments):
        for _ in range(5):
            with suppress(StaleElementException):
                return await action(*arguments)
        return await action(*arguments)

    return act


class WebKitPage:
    """It speaks WebDriver."""

    def __init__(self, client, id):
        self.client, self.id = client, id

    async def _post(self, path, **body):
        reply = await self.client.post(f"/session/{self.id}/{path}", json=body)
        if reply.is_error and reply.json()["value"]["error"] == "stale element reference":
            raise StaleElementException(reply.text)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    async def open(self, url):
        await self._post("url", url=url)

    async def evaluate(self, script):
        return await self._post("execute/sync", script=script, args=[])

    async def find(self, path):
        (id,) = (await self._post("element", using="xpath", value=path)).values()
        return f"element/{id}"

    @found_again_if_redrawn
    async def click(self, path):
        await self._post(f"{await self.find(f'{path}[not(@aria-disabled)]')}/click")

    @found_again_if_redrawn
    async def type(self, path, text):
        element = await self.find(path)
        await self._post(f"{element}/clear")
        await self._post(f"{element}/value", text=text)


class FirefoxPage:
    """It speaks Marionette, whose client blocks, while the server runs on this thread."""

    def __init__(self, client):
        self.client = client

    async def open(self, url):
        await asyncio.to_thread(self.client.navigate, url)

    async def evaluate(self, script):
        return await asyncio.to_thread(self.client.execute_script, script, sandbox=None)

    async def find(self, path):
        return await asyncio.to_thread(self.client.find_element, "xpath", path)

    @found_again_if_redrawn
    async def click(self, path):
        await asyncio.to_thread((await self.find(f"{path}[not(@aria-disabled)]")).click)

    @found_again_if_redrawn
    async def type(self, path, text):
        element = await self.find(path)
        await asyncio.to_thread(element.clear)
        await asyncio.to_thread(element.send_keys, text)


@asynccontextmanager
async def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("No WebKit. Install the webkit2gtk-driver, xvfb and xauth packages.")
    port = free_port()
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "-a", "-s", "-screen 0 1440x900x24", "WebKitWebDriver", f"--port={port}"),
        env=os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"},
        start_new_session=True,
    )
    try:
        address = f"http://127.0.0.1:{port}"
        async with httpx.AsyncClient(base_url=address, timeout=90, trust_env=False) as client:
            while driver.returncode is None:
                with suppress(httpx.ConnectError):
                    await client.get("/status")
                    break
                await asyncio.sleep(0.1)
            wanted = {"alwaysMatch": {"timeouts": {"implicit": PATIENCE_SECONDS * 1000}}}
            reply = await client.post("/session", json={"capabilities": wanted})
            assert reply.is_success, reply.text
            yield WebKitPage(client, reply.json()["value"]["sessionId"])
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


@asynccontextmanager
async def firefox():
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("No Firefox. Install the firefox-esr package.")
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Preferences.write(
            str(Path(profile, "user.js")), OFFLINE_FIREFOX | {"marionette.port": port}
        )
        browser = await asyncio.create_subprocess_exec(
            *(program, "--headless", "--marionette", "--no-remote", "--profile", profile),
            # Without the last, it ignores `services.settings.server`.
            env=os.environ | {"HOME": profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
            start_new_session=True,
        )
        try:
            client = Marionette(port=port)
            timeouts = {"implicit": PATIENCE_SECONDS * 1000}
            await asyncio.to_thread(client.start_session, {"timeouts": timeouts})
            await asyncio.to_thread(client.set_window_rect, width=1000, height=850)
            yield FirefoxPage(client)
            await asyncio.to_thread(client.delete_session)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            await browser.wait()
