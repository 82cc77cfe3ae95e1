"""The main path in WebKit, the engine of Safari. Debian's build speaks WebDriver."""

import asyncio
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress

import httpx
import pytest

from tests.server.web.browser import ON_THE_SHARED_LOOP
from tests.server.web.test_approving import BIG, refund_desk

pytestmark = ON_THE_SHARED_LOOP

ENTER = "\ue007"


class Session:
    def __init__(self, client, id):
        self.client, self.id = client, id

    async def post(self, path, **body):
        reply = await self.client.post(f"/session/{self.id}/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    async def find(self, path):
        """Waits for the element at an XPath."""
        (id,) = (await self.post("element", using="xpath", value=path)).values()
        return f"element/{id}"

    async def click(self, path):
        await self.post(f"{await self.find(f'{path}[not(@aria-disabled)]')}/click")

    async def type(self, path, text):
        element = await self.find(path)
        await self.post(f"{element}/clear")
        await self.post(f"{element}/value", text=text)


@asynccontextmanager
async def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("No WebKit. Install the webkit2gtk-driver, xvfb and xauth packages.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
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
            wanted = {"alwaysMatch": {"timeouts": {"implicit": 45_000}}}
            reply = await client.post("/session", json={"capabilities": wanted})
            assert reply.is_success, reply.text
            yield Session(client, reply.json()["value"]["sessionId"])
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def test_an_edited_approval_the_trace_and_a_graph_in_webkit(start, serve):
    refunds = []
    url = await serve(await start(*refund_desk(refunds)))
    async with webkit() as page:
        await page.post("url", url=url)
        await page.type("//form[not(@hidden)]//textarea", f"Refund {BIG}{ENTER}")
        await page.find(f"//dd[.='{BIG}']")
        await page.click("//button[.='Edit arguments']")
        await page.type("//textarea[@aria-label='Arguments']", f'{{"order": {BIG + 2}}}')
        await page.click("//button[.='Run with these arguments']")
        await page.find("//div[contains(@class, 'answer')]//p[.='Done. Bye']")
        assert refunds == [BIG + 2]

        await page.click("//li[@class='step']/button")
        await page.find(f"//section[@aria-label='Output']/pre[contains(., '{BIG + 2}')]")
        await page.click("//button[.='Browse']")
        await page.click("//button[@title='Show the graph of clerk']")
        await page.find("//dialog//*[.='reason']")
