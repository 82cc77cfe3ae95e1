"""Drives the page in the Chromium that is installed on this machine."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from playwright.async_api import async_playwright

ON_THE_SHARED_LOOP = pytest.mark.asyncio(loop_scope="session")
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def serving(app):
    """Serves an app of the user's own, and gives its URL."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await task


async def say(page, text):
    box = page.get_by_role("textbox", name="Message")
    await box.fill(text)
    await page.locator(".composer .round:enabled").wait_for()
    await box.press("Enter")


def call_row(page, name):
    return page.get_by_role("treeitem").filter(has_text=name)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer(page):
    return page.locator(".answer").last


async def enter_key(page, key):
    await page.locator("input[type=password]").fill(key)
    await page.keyboard.press("Enter")


async def downloaded(page, name):
    async with page.expect_download() as download:
        await page.get_by_role("button", name=name).click()
    return await download.value


def link_to(url, response):
    request = response.oxy_request
    return f"{url}/#/{request.group_id}/{request.current_trace_id}"
