"""Takes the README's screenshot: python -m tests.web.screenshot docs/images/web.png"""

import asyncio
import sys

from oxygraph import MAS, Config
from tests.web.browser import button, call_row, chromium, say
from tests.web.travel import QUERY, travel_desk

EARLIER = ("Three days in Osaka with children", "A cheap week in Kansai in May")


async def main(path):
    Config.set_server_auto_open_webpage(False)
    components, _ = travel_desk(pace=1)
    async with MAS(oxy_space=components, storage="memory") as mas, chromium() as browser:
        await mas.start_batch_processing(EARLIER)
        service = await mas.start_web_service(port=0, wait=False)
        size = {"width": 1360, "height": 850}
        page = await browser.new_page(viewport=size, device_scale_factor=1.4, locale="en-US")
        await page.goto(service.url)
        await say(page, QUERY)
        await button(page, "Good answer").wait_for()
        await page.get_by_text("Reasoning").click()
        await call_row(page, "hotel_agent").click()
        await button(page, "Rerun from here").wait_for()
        await page.screenshot(path=path)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
