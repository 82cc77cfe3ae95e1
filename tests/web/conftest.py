import pytest
from playwright.async_api import expect

from tests.server.conftest import connect, serve  # noqa: F401
from tests.web.browser import CHROMIUM, chromium

PATIENCE_MS = 45_000  # reached only by a failure


@pytest.fixture
async def visit(start):  # `start` comes first, so that the browser closes before the server
    """`await visit(url)` opens the page. Any console error or request elsewhere fails the test.

    `expected` holds parts of the console errors that the test provokes.
    """
    if CHROMIUM is None:
        pytest.skip("No Chromium on PATH. Install the chromium package.")
    expect.set_options(timeout=PATIENCE_MS)
    problems = []

    async with chromium() as browser:

        async def visit(url, expected=(), **options):
            options = {"viewport": {"width": 1440, "height": 900}, "locale": "en-US"} | options
            page = await browser.new_page(reduced_motion="reduce", **options)
            page.set_default_timeout(PATIENCE_MS)
            home = url.partition("#")[0].removesuffix("web/index.html")

            def on_console(message):
                if message.type == "error" and not any(part in message.text for part in expected):
                    problems.append(f"{message.text} at {message.location['url']}")

            def on_request(request):
                if not request.url.startswith((home, "data:")):
                    problems.append(f"A request to {request.url}")

            page.on("console", on_console)
            page.on("request", on_request)
            page.on("pageerror", lambda error: problems.append(error.stack))
            await page.goto(url)
            return page

        yield visit
        assert problems == []
