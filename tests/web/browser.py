"""Drives the page in the Chromium that is installed on this machine."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


async def say(page, text):
    box = page.get_by_role("textbox", name="Message")
    await box.fill(text)
    await box.press("Enter")


def call_row(page, name):
    return page.get_by_role("treeitem").filter(has_text=name)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer(page):
    return page.locator(".answer").last
