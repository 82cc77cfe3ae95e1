"""Failures of the network, of models and of keys, and the ways on from each."""

import asyncio
import json

from playwright.async_api import expect

from oxygraph import oxy
from oxygraph.graphs.turns import UNFINISHED
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    answer,
    button,
    call_row,
    downloaded,
    enter_key,
    say,
)
from tests.support.providers import DeepSeek, Refusal, Said, model_on

pytestmark = ON_THE_SHARED_LOOP


def parrot():
    llm = ScriptedLLM(replies=lambda messages: f"Re: {messages[-1]['content']}")
    return llm, oxy.ChatAgent(name="parrot")


async def test_lost_requests_repeat_nothing_and_strand_nothing(start, serve, visit):
    llm, agent = parrot()
    mas = await start(llm, agent, storage="memory")
    for number in range(52):
        await mas.storage.threads.create(f"t{number}", "", {}, "parrot", f"Été {number}")
    page = await visit(await serve(mas), expected=["net::ERR_", "409", "500"])
    box, rows = page.get_by_role("textbox", name="Message"), page.locator(".conversations a")
    await button(page, "Show more").click()
    await button(page, "Delete “Été 0”").click()
    await button(page, "Delete").click()
    await expect(rows).to_have_count(51)
    await expect(page.locator(".conversations")).to_be_focused()

    async def lose_the_reply(route):
        await route.fetch()
        await route.abort()

    await page.route("**/async/chat", lose_the_reply, times=1)
    for pattern in ("**/api/turns/*", "**/api/conversations?*"):
        await page.route(pattern, lambda route: route.abort(), times=1)
    await say(page, "Once")
    await expect(page.locator(".toast")).to_contain_text("Check your connection")
    await expect(box).to_have_value("Once")
    await box.press("Enter")
    await expect(answer(page)).to_have_text("Re: Once")
    await expect(rows).to_have_count(52)
    assert len(llm.requests) == 1

    await page.route("**/node?*", lambda route: route.fulfill(status=500), times=2)
    await call_row(page, "default_llm").click()
    await button(page, "Load again").click()
    await expect(page.get_by_role("region", name="Output")).to_contain_text("Re: Once")

    await box.fill("For this one only")
    await page.get_by_role("searchbox", name="Search conversations").fill("éTÉ 51")
    await expect(rows).to_have_count(1)
    await rows.click()
    await expect(box).to_have_value("")
    await page.go_back()
    await expect(box).to_have_value("For this one only")


async def test_waits_retries_and_fallbacks_show_and_a_retry_repeats_no_tool(
    start, stack, serve, visit
):
    charges, wake = [], asyncio.Event()
    spare_replies = [Reply("No", status=401), Reply("Half an ans", cut=True), None]

    async def spare(messages):
        if reply := spare_replies.pop(0):
            return reply
        await wake.wait()
        return "Charged once."

    def charge() -> str:
        charges.append(1)
        return "Charged."

    async def broken(request):
        await request.call(callee="ship", arguments={})
        await request.call(callee="charge", arguments={})
        raise KeyError("total")

    down = Refusal("Bad key", 401)
    provider = await stack.enter_async_context(
        DeepSeek([Said(calls=[("charge", {})]), down, down]).serving()
    )
    server = await stack.enter_async_context(ScriptedServer(spare))
    mas = await start(
        model_on(provider, fallbacks=["spare"]),
        model_on(server, name="spare", price={"input": 1000, "output": 1000}),
        oxy.FunctionTool(func_process=charge),
        oxy.ReActAgent(name="clerk", tools=["charge"], is_master=True),
        oxy.WorkflowAgent(name="broken", func_workflow=broken, tools=["charge", "ship"]),
        oxy.FunctionTool(name="ship", func_process=lambda: 1 / 0),
    )
    url = await serve(mas)
    page = await visit(url, locale="zh-CN", expected=["409"])
    steps, failure = page.locator(".steps"), page.get_by_role("article").get_by_role("alert")
    await page.get_by_role("textbox", name="消息").fill("Charge it")
    await page.keyboard.press("Enter")
    await expect(steps).to_contain_text("Thought 0.")
    await expect(failure).to_contain_text("模型 spare 拒绝了服务器配置的密钥")
    await expect(failure.get_by_text("Bad key")).to_be_hidden()
    await failure.get_by_text("详情").click()
    await expect(failure.get_by_text("Bad key")).to_be_visible()

    await button(page, "重试").dblclick()
    await expect(steps).to_contain_text("default_llm 未能回答，改用 spare。")
    await expect(steps).to_contain_text("spare 失败，正在重试：第 2 次，共 3 次。")
    await expect(page.get_by_role("timer")).to_contain_text("正在等待 spare")
    wake.set()
    await expect(answer(page)).to_have_text("Charged once.")
    await expect(page.get_by_role("main").get_by_role("group", name="分支")).to_have_text("2 / 2")
    await expect(call_row(page, "spare")).to_contain_text("尝试 2 次备用")
    await expect(call_row(page, "spare")).to_contain_text("$")
    await call_row(page, "spare").click()
    await expect(page.get_by_role("region", name="第 1 次尝试失败")).to_contain_text("spare")
    assert (charges, provider.refused[:-2]) == ([1], [])

    failed = await mas.chat_with_agent({"query": "Go", "callee": "broken"})
    await page.goto(f"{url}/#/{failed.oxy_request.group_id}")
    await button(page, "重试").click()
    await expect(page.get_by_role("dialog")).to_contain_text("本轮在失败之后还调用了 charge")
    assert charges == [1, 1]
    await button(page, "再次运行").click()
    await expect(page.get_by_role("main").get_by_role("group", name="分支")).to_have_text("2 / 2")
    await expect(failure).to_be_visible()
    assert charges == [1, 1]


async def test_keys_keep_their_own_history_and_leave_nothing_behind(start, serve, visit):
    replies = [Reply("No", status=400), "Second answer"]
    mas = await start(ScriptedLLM(replies=replies), oxy.ChatAgent(name="helper"))
    await serve(mas, api_keys=["first-key"])
    for query in ("Private matter", "Go on"):
        await mas.chat_with_agent({"query": query, "from_group_id": "old"})

    url = await serve(mas, api_keys={"other": "second-key", "owner": "first-key"})
    page = await visit(f"{url}/#/old", key="first-key", expected=["404"])
    await button(page, "Good answer").last.click()
    await expect(button(page, "Good answer").last).to_have_attribute("aria-pressed", "true")
    line = json.loads((await (await downloaded(page, "Export rated answers")).path()).read_text())
    said = [message["content"] for message in line["messages"]]
    assert said == ["Private matter", UNFINISHED, "Go on", "Second answer"]

    await page.get_by_role("textbox", name="Message").fill("Private draft")
    await page.route("**/*?search=P&*", lambda route: route.fulfill(status=401), times=1)
    await page.get_by_role("searchbox", name="Search conversations").fill("P")
    await expect(page.get_by_role("dialog")).to_contain_text("refused that key")
    await expect(page.locator("body")).not_to_contain_text("Private")
    await enter_key(page, "second-key")
    await expect(page.get_by_text("None yet")).to_be_visible()
    await expect(page.get_by_role("main")).to_contain_text("This is not here")
    assert "Private" not in await page.evaluate("JSON.stringify(sessionStorage)")

    await button(page, "Sign out").click()
    await expect(page.get_by_role("dialog", name="This server needs a key")).to_be_visible()
    assert await page.evaluate("sessionStorage.length") == 0
