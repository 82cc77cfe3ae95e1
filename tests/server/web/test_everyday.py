"""What someone meets who keeps the page open, on a laptop and on a phone."""

import asyncio
from io import BytesIO

import pytest
from langgraph.types import interrupt
from PIL import Image
from playwright.async_api import expect

from oxygraph import oxy
from oxygraph.nodes.files.delivery import deliver
from tests.server.web.browser import ON_THE_SHARED_LOOP, PHONE, answer, button, link_to, say
from tests.server.web.test_approving import KEYS
from tests.support.serving import workflow

pytestmark = [ON_THE_SHARED_LOOP, pytest.mark.sqlite_only]


async def test_typed_text_outlasts_its_card_and_the_box_says_who_decides(start, serve, visit):
    shop = oxy.FunctionHub(name="shop", needs_approval=["pay"], approvers=["manager"])

    @shop.tool(undo="release")
    def reserve() -> str:
        return "Reserved"

    @shop.tool
    def release() -> str:
        return "Released"

    @shop.tool
    def pay() -> str:
        return "Paid"

    async def order(request):
        interrupt("Which colour?")
        interrupt("Which size?")
        await request.call(callee="reserve", arguments={})
        return await request.call(callee="pay", arguments={})

    mas = await start(shop, workflow(order, tools=["shop"]))
    paused = await mas.chat_with_agent({"query": "A hat"}, user="customer")
    page = await visit(link_to(await serve(mas, api_keys=KEYS), paused), key=KEYS["customer"])
    reply = page.get_by_role("textbox", name="Your answer")
    await reply.fill("<b>Blue</b>")
    await page.reload()
    await expect(reply).to_have_value("<b>Blue</b>")
    await mas.resume(paused.oxy_request.current_trace_id, {paused.extra["interrupts"][0]["id"]: 1})
    await expect(page.locator(".card")).to_contain_text("Which size?")
    await reply.fill("Large")
    await reply.press("Enter")

    box = page.get_by_role("textbox", name="Message")
    await expect(box).to_have_attribute("placeholder", "Waiting for manager")
    await expect(page.locator(".unsent-answer")).to_have_text(["<b>Blue</b>"])
    await button(page, "Stop").click()
    await expect(page.locator(".step .outcome")).to_contain_text(["Reserved", "Released"])


async def test_joining_a_stream_never_goes_back_to_its_start(start, serve, visit):
    page = await visit(await serve(await start(workflow(lambda request: "Unused"))))
    asked, may_reply = asyncio.Queue(), asyncio.Event()

    async def hold_all_but_the_first(route):
        asked.put_nowait(text := route.request.post_data_json["text"])
        if text != "It":
            await may_reply.wait()
        await route.continue_()

    await page.route("**/api/markdown", hold_all_but_the_first)
    await page.evaluate("""async () => {
        const main = document.querySelector("script[type=module]").src;
        const view = new (await import(new URL("markdown.js", main))).Markdown();
        document.querySelector("header").append(Object.assign(view.element, { id: "joined" }));
        for (const text of ["It", "It is **long**"]) view.set(text);
    }""")
    while await asked.get() != "It is **long**":
        pass
    shown = await page.locator("#joined").text_content()
    may_reply.set()
    assert shown == "It is **long**"
    await expect(page.locator("#joined")).to_have_text("It is long")


async def test_a_picture_enlarges_on_a_phone_and_back_closes_it(start, serve, visit):
    async def draw(request):
        Image.new("RGB", (900, 600), "teal").save(chart := BytesIO(), "PNG")
        await deliver(request, "chart.png", chart.getvalue())
        return "Here."

    page = await visit(await serve(await start(workflow(draw))), **PHONE)
    await say(page, "A chart")
    await expect(answer(page)).to_have_text("Here.")
    await page.get_by_role("img", name="chart.png").click()
    assert (await page.get_by_role("dialog").get_by_role("img").bounding_box())["width"] == 900
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
