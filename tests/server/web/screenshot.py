"""Takes the pictures of the docs: python -m tests.server.web.screenshot docs/images"""

import asyncio
import random
import sys
from io import BytesIO
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

from oxygraph import MAS, Config, OxyRequest, oxy
from oxygraph.evals import optimize
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.server.web.browser import PHONE, button, call_row, chromium, enter_key, say
from tests.server.web.test_approving import KEYS, refund_desk
from tests.server.web.travel import QUERY, travel_desk
from tests.support.router import CASES, router

EARLIER = ("Three days in Osaka with children", "A cheap week in Kansai in May")
WIDE = {"viewport": {"width": 1360, "height": 850}, "device_scale_factor": 1.4, "locale": "en-US"}
SMALLER = WIDE | {"viewport": {"width": 1160, "height": 760}, "device_scale_factor": 1.25}
ASKED = ("Change my address", "Explain this invoice", "Compare the two plans", "Cancel order 7")
SALES = {"Jan": 41, "Feb": 38, "Mar": 52, "Apr": 58, "May": 71, "Jun": 66}
A_DAY_PASSES = (
    "UPDATE oxy_runs SET created = created - 86400, updated = updated - 86400",
    # In two steps, since no two rows may have one day in between.
    "UPDATE oxy_usage SET day = '-' || date(day, '-1 day')",
    "UPDATE oxy_usage SET day = substr(day, 2), "
    "earliest = earliest - 86400, latest = latest - 86400",
)


async def save(page, path):
    """With a palette, a picture takes a third of the bytes."""
    await page.mouse.move(0, 0)
    picture = Image.open(BytesIO(await page.screenshot(animations="disabled"))).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette.save(path, optimize=True)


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
        await save(page, folder / "web.png")


async def chart(browser, folder):
    async def plot_sales(year: int, oxy_request: OxyRequest) -> str:
        axes = Figure(figsize=(6.4, 2.8), layout="constrained").subplots()
        axes.bar(list(SALES), list(SALES.values()), color="#5b4fe0")
        axes.set_title("Sales, in thousands of dollars")
        axes.spines[["top", "right"]].set_visible(False)
        axes.figure.savefig(png := BytesIO(), dpi=150)
        table = "".join(f"{month},{amount}\n" for month, amount in SALES.items())
        await deliver(oxy_request, "sales.png", png.getvalue())
        await deliver(oxy_request, "sales.csv", table.encode())
        return "Drew 6 months."

    replies = [tool_call("plot_sales", year=2026), "Sales peaked in **May**, at $71,000."]
    components = [
        ScriptedLLM(replies=replies),
        oxy.FunctionTool(desc="Draws the sales", func_process=plot_sales),
        oxy.ReActAgent(name="analyst", tools=["plot_sales"]),
    ]
    async with MAS(oxy_space=components, storage="memory") as mas:
        page = await browser.new_page(**SMALLER | {"viewport": {"width": 960, "height": 720}})
        await page.goto((await mas.start_web_service(port=0, wait=False)).url)
        await say(page, "Chart our sales in the first half of 2026.")
        await page.get_by_role("img", name="sales.png").wait_for()
        await page.wait_for_timeout(500)  # for the list, and the picture's decoding
        await save(page, folder / "web-chart.png")


async def inbox(browser, folder):
    async with MAS(oxy_space=refund_desk([], approvers=["manager"]), storage="memory") as mas:
        for user, order in (("shop-app", 80412), ("help-desk", 80533)):
            await mas.chat_with_agent({"query": f"Refund {order}"}, user=user)
        service = await mas.start_web_service(port=0, wait=False, api_keys=KEYS)
        page = await browser.new_page(**WIDE | PHONE, color_scheme="dark")
        await page.goto(f"{service.url}/#approvals")
        await enter_key(page, KEYS["manager"])
        await page.locator(".card .primary:not([aria-disabled])").first.wait_for()
        await save(page, folder / "web-inbox.png")


async def usage(browser, folder):
    chance = random.Random(1)

    def reply(messages):
        if messages[-1]["content"] == "Where is my parcel?":
            raise ConnectionError("The model is away.")
        return Reply("An answer. " * chance.randint(100, 400), delay=chance.uniform(0.2, 0.6))

    agents = ("support", "billing", "research")
    components = [
        ScriptedLLM(replies=reply, price={"input": 15, "output": 75}, retries=0),
        *(oxy.ChatAgent(name=name, is_master=name == "support", retries=0) for name in agents),
    ]
    async with MAS(oxy_space=components, storage="memory") as mas:

        def turn(failing):
            query = "Where is my parcel?" if chance.random() < failing else chance.choice(ASKED)
            payload = {"query": query, "callee": chance.choices(agents, (5, 3, 1))[0]}
            return mas.chat_with_agent(payload, user=chance.choice(("acme", "globex", "initech")))

        for day in range(30):
            for statement in A_DAY_PASSES:
                await mas.storage.database.execute(statement)
            failing = 0.5 if day == 23 else 0.05
            await asyncio.gather(*(turn(failing) for _ in range(chance.randint(4, 8) + day // 4)))
        page = await browser.new_page(**SMALLER)
        await page.goto(f"{(await mas.start_web_service(port=0, wait=False)).url}/#usage")
        await page.get_by_role("table", name="Agent").wait_for()
        await save(page, folder / "web-usage.png")


async def evals(browser, folder):
    async with MAS(oxy_space=router(), storage="memory") as mas:
        await optimize(mas, CASES, examples=3)
        page = await browser.new_page(**SMALLER)
        await page.goto(f"{(await mas.start_web_service(port=0, wait=False)).url}/#evals/drafts")
        await button(page, "Publish").wait_for()
        await save(page, folder / "web-draft.png")


async def main(folder):
    Config.set_server_auto_open_webpage(False)
    async with chromium() as browser:
        for take in (chat, chart, inbox, usage, evals):
            await take(browser, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
