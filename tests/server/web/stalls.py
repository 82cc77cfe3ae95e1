"""Measures the page on a trace of 1,000 calls: python -m tests.server.web.stalls"""

import asyncio
import json

from oxygraph import MAS, Config, oxy
from tests.server.web.browser import chromium, say

# How long the page's thread was busy in each task, as CPU time: other programs do not add to it.
CATEGORIES = ["disabled-by-default-devtools.timeline"]
SCROLL = """async (tree) => {
    for (tree.scrollTop = 0; tree.scrollTop + tree.clientHeight < tree.scrollHeight - 1; ) {
        tree.scrollTop += 120;
        await new Promise(requestAnimationFrame);
    }
}"""


async def double(n: int) -> int:
    return 2 * n


async def many(request):
    for first in range(0, 1000, 50):
        numbers = range(first, first + 50)
        await asyncio.gather(*(request.call(callee="double", arguments={"n": n}) for n in numbers))
    return "All doubled."


async def measure(browser, page, name, action):
    await browser.start_tracing(page=page, categories=[*CATEGORIES, "__metadata"])
    await action()
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    busy = [task.get("tdur", 0) / 1000 for task in tasks]
    print(f"{name}: longest task {max(busy):.0f} ms, {sum(ms > 50 for ms in busy)} over 50 ms")


async def main():
    Config.set_server_auto_open_webpage(False)
    Config.set_log_level("WARNING")
    components = [
        oxy.FunctionTool(name="double", desc="Doubles", func_process=double),
        oxy.Workflow(name="many", func_workflow=many, permitted_tool_name_list=["double"]),
    ]
    async with MAS(oxy_space=components, storage="memory") as mas, chromium() as browser:
        service = await mas.start_web_service(port=0, wait=False)
        page = await browser.new_page(viewport={"width": 1440, "height": 900}, locale="en-US")
        page.set_default_timeout(120_000)
        await page.goto(service.url)
        tree = page.get_by_role("tree")

        async def loaded():
            await page.locator(".totals", has_text="1,001 calls").wait_for()
            await page.locator(".answer", has_text="All doubled.").wait_for()

        async def run():
            await say(page, "Go")
            await loaded()

        async def reopen():
            await page.reload()
            await loaded()

        async def select():
            await tree.focus()
            for key in ["End", *["PageUp"] * 10, "Home", "ArrowLeft", "ArrowRight"]:
                await page.keyboard.press(key)
                await page.locator(".detail:not([inert]) .actions").wait_for()

        await measure(browser, page, "Following the run", run)
        await measure(browser, page, "Opening the trace", reopen)
        await measure(browser, page, "Scrolling through it", lambda: tree.evaluate(SCROLL))
        await measure(browser, page, "Selecting and folding", select)


if __name__ == "__main__":
    asyncio.run(main())
