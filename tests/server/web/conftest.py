"""All tests here share one browser, and so one event loop. Each page has a context of its own."""

from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import expect

from oxygraph import MAS
from tests.server.web.browser import CHROMIUM, chromium, enter_key

PATIENCE_MS = 45_000  # reached only by a failure


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if CHROMIUM is None:
        pytest.skip("No Chromium on PATH. Install the chromium package.")
    expect.set_options(timeout=PATIENCE_MS)
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def start(stack, storage_url):
    """As in the other folders, but on the shared loop."""
    return lambda *oxy_space, **fields: stack.enter_async_context(
        MAS(oxy_space=oxy_space, **{"storage": storage_url} | fields)
    )


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, start):  # after `start`, so that the pages close before the server
    """`await visit(url)` opens the page. Any console error or request elsewhere fails the test.

    `expected` holds parts of the errors and URLs that the test provokes. `key` is entered if given.
    """
    problems, pages = [], []

    async def visit(url, expected=(), key=None, **options):
        options = {"viewport": {"width": 1440, "height": 900}, "locale": "en-US"} | options
        pages.append(page := await browser.new_page(reduced_motion="reduce", **options))
        page.set_default_timeout(PATIENCE_MS)
        home = url.partition("#")[0].removesuffix("web/index.html")
        expected = [*expected, *(["401"] if key else [])]

        def on_console(message):
            if message.type == "error" and not any(part in message.text for part in expected):
                problems.append(f"{message.text} at {message.location['url']}")

        def on_request(request):
            is_expected = request.redirected_from and request.url.endswith(tuple(expected))
            if not (request.url.startswith((home, "data:")) or is_expected):
                problems.append(f"A request to {request.url}")

        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: problems.append(error.stack or error.message))
        await page.goto(url)
        if key:
            await enter_key(page, key)
        return page

    yield visit
    for page in pages:
        await page.context.close()
    assert problems == []
