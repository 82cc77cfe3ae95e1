"""Takes the pictures of the docs: python -m tests.server.web.screenshot docs/images"""

import asyncio
import sys
from pathlib import Path

from oxygraph import MAS, Config
from oxygraph.evals import optimize
from tests.server.web.browser import PHONE, button, call_row, chromium, enter_key, say
from tests.server.web.test_approving import KEYS, refund_desk
from tests.server.web.travel import QUERY, travel_desk
from tests.support.router import CASES, router

EARLIER = ("Three days in Osaka with children", "A cheap week in Kansai in May")
WIDE = {"viewport": {"width": 1360, "height": 850}, "device_scale_factor": 1.4, "locale": "en-US"}


async def chat(browser, folder):
    components, _ = travel_desk(pace=1)
    async with MAS(oxy_space=components, storage="memory") as mas:
        await mas.start_batch_processing(EARLIER)
        page = await browser.new_page(**WIDE)
        await page.goto((await mas.start_web_service(port=0, wait=False)).url)
        await say(page, QUERY)
        await button(page, "Good answer").wait_for()
        await page.locator(".answer").get_by_text("Shall I book the hotel?").wait_for()
        await page.get_by_text("Reasoning").click()
        await call_row(page, "hotel_agent").click()
        await button(page, "Rerun from here").wait_for()
        await page.screenshot(path=folder / "web.png")


async def inbox(browser, folder):
    async with MAS(oxy_space=refund_desk([], approvers=["manager"]), storage="memory") as mas:
        for user, order in (("shop-app", 80412), ("help-desk", 80533)):
            await mas.chat_with_agent({"query": f"Refund {order}"}, user=user)
        service = await mas.start_web_service(port=0, wait=False, api_keys=KEYS)
        page = await browser.new_page(**WIDE | PHONE, color_scheme="dark")
        await page.goto(f"{service.url}/#approvals")
        await enter_key(page, KEYS["manager"])
        await page.locator(".card .primary:not([aria-disabled])").first.wait_for()
        await page.screenshot(path=folder / "web-inbox.png", animations="disabled")


async def evals(browser, folder):
    async with MAS(oxy_space=router(), storage="memory") as mas:
        await optimize(mas, CASES, examples=3)
        page = await browser.new_page(**WIDE | {"viewport": {"width": 1160, "height": 700}})
        await page.goto(f"{(await mas.start_web_service(port=0, wait=False)).url}/#evals/drafts")
        await button(page, "Publish").wait_for()
        await page.screenshot(path=folder / "web-draft.png")


async def main(folder):
    Config.set_server_auto_open_webpage(False)
    async with chromium() as browser:
        for take in (chat, inbox, evals):
            await take(browser, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
