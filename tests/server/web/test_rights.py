"""The page offers nothing that the server would refuse. A refused request fails these tests."""

import re
from datetime import timedelta

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from playwright.async_api import expect

from oxygraph import Config, Limits, oxy
from oxygraph.errors import OutcomeUnknown
from oxygraph.evals import evaluate
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    answer,
    button,
    call_row,
    downloaded,
    link_to,
    say,
)
from tests.support.orders import Orders, do, flow, order

pytestmark = ON_THE_SHARED_LOOP

KEYS = {"ada": "ada-key", "oncall": "oncall-key"}


async def errand(request):
    match request.get_query().split()[0]:
        case "order":
            return await order(request)
        case "pay":
            return await do(request, "pay")
        case "sleep":
            await request.sleep(timedelta(days=1))
        case "ask":
            return interrupt("Which colour?")
        case "echo":
            return request.get_query()
        case "fail":
            raise RuntimeError("No")
    return "Fine"


def desk(shop):
    agent = flow(errand, retries=0, is_master=True)
    agent.tools.append("pay")
    pay = oxy.FunctionTool(name="pay", func_process=lambda: "Paid", needs_approval=True)
    return [agent, pay, *shop.tools(ship={"idempotent": False})]


async def lacks(page, *names):
    for name in names:
        await expect(button(page, name)).to_have_count(0)


async def test_a_user_is_offered_only_what_they_may_do(start, serve, visit):
    shop = Orders(ship=OutcomeUnknown("No reply"))
    limits = {}
    mas = await start(*desk(shop), daily_limits=limits.get)
    url = await serve(mas, api_keys=KEYS)
    page = await visit(f"{url}/#runs", key=KEYS["ada"])
    box = page.get_by_role("textbox", name="Message")
    await expect(page.get_by_text("This screen is for those who run this server.")).to_be_visible()
    await expect(page.get_by_role("navigation", name="Screens")).to_have_count(0)

    await page.get_by_role("link", name="New conversation").click()
    await say(page, "order")
    await expect(page.get_by_role("article")).to_contain_text("stands until this turn is retried")
    await expect(page.get_by_role("alert")).to_contain_text("ship failed. Try again")
    await expect(page.get_by_role("alert")).not_to_contain_text("Not undone", use_inner_text=True)
    await expect(box).to_have_attribute("placeholder", "Try again or undo first")
    held = page.get_by_role("img", name="Has stopped half-way")
    await expect(held).to_be_visible()
    await box.fill("fail")
    await expect(button(page, "Send")).to_be_disabled()
    await button(page, "Stop and undo").click()
    await expect(page.get_by_role("article")).to_contain_text("was undone")
    assert shop.done[-2:] == ["refund 5 1", "release tea"]
    await expect(held).to_have_count(0)

    await say(page, "fail")
    failure = page.get_by_role("article").nth(1)
    await expect(failure).to_have_attribute("data-state", "FAILED")
    await expect(button(failure, "Try again")).to_be_visible()
    await say(page, "hello")
    await expect(failure).to_contain_text("since the conversation has gone on")
    await lacks(failure, "Try again")
    await expect(button(failure, "Show the failed call")).to_be_visible()
    await expect(failure).not_to_contain_text("Try again")
    await expect(page.locator(".ownership, .conversations .tag")).to_be_hidden()
    await call_row(page, "flow").click()
    await expect(button(page, "Rerun from here")).to_be_visible()
    await lacks(page, "Edit output and rerun", "Add to cases")

    await say(page, "sleep")
    await expect(box).to_have_attribute("placeholder", "Wait for this turn, or stop it")
    await box.fill("Hurry")
    await call_row(page, "flow").click()
    await expect(page.get_by_role("region", name="Input")).to_contain_text("sleep")
    await lacks(page, "Add to the running turn", "Rerun from here")
    await button(page, "Stop").click()
    await expect(button(page, "Rerun from here")).to_be_visible()

    await page.get_by_role("link", name="New conversation").click()
    limits["ada"] = Limits(tool_calls=1)
    await say(page, "order")
    await expect(page.get_by_role("article")).to_contain_text("the daily limit on tool calls")
    await expect(page.locator(".composer")).to_contain_text("tool calls is used up. It resets on")
    await box.fill("hello")
    await expect(button(page, "Send")).to_be_disabled()
    await lacks(page, "Try again", "Edit what you wrote")
    limits.clear()
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(button(page, "Send")).to_be_enabled()
    await expect(button(page, "Try again")).to_be_visible()


@pytest.mark.sqlite_only
async def test_a_user_sees_only_the_agents_that_their_turns_can_reach(start, serve, visit):
    mas = await start(
        oxy.MockLLM(name="default_llm"),
        oxy.ReActAgent(name="desk", is_master=True, handoffs=["billing"]),
        oxy.ReActAgent(name="billing"),
        oxy.ChatAgent(name="faq", is_public=True),
        oxy.ReActAgent(name="audit", sub_agents=["faq"]),
        operators=["oncall"],
    )
    url = await serve(mas, api_keys=KEYS)
    page = await visit(url, key=KEYS["ada"])
    await expect(page.locator(".member")).to_have_text(["desk", "billing", "faq"])
    await button(page, "billing").click()
    await expect(page.get_by_role("dialog")).to_contain_text("ReActAgent")
    for name, status in [("ada", 404), ("oncall", 200)]:
        headers = {"X-Api-Key": KEYS[name]}
        reply = await page.request.get(f"{url}/api/graph?agent=audit", headers=headers)
        assert reply.status == status


async def test_an_operator_does_not_decide_or_attach_for_a_user(start, serve, visit, tmp_path):
    mas = await start(*desk(Orders()), operators=["oncall"])
    (tmp_path / "bill.txt").write_text("A bill")
    paused = await mas.chat_with_agent({"query": "pay it", "attachments": ["bill.txt"]}, user="ada")
    url = await serve(mas, api_keys=KEYS)
    page = await visit(link_to(url, paused), key=KEYS["oncall"])
    await expect(page.get_by_text("This waits for ada to decide.")).to_be_visible()
    await expect(page.get_by_text("This conversation belongs to ada")).to_be_visible()
    await expect(page.locator(".conversations .tag")).to_have_text("ada")
    await lacks(page, "Approve", "Reject", "Attach a file", "Edit what you wrote")

    (question,) = paused.extra["interrupts"]
    approval = {question["id"]: {"decisions": [{"type": "approve"}]}}
    await mas.resume(paused.oxy_request.current_trace_id, approval)
    await expect(answer(page)).to_have_text("Paid")
    await call_row(page, "pay").click()
    await expect(button(page, "Rerun from here")).to_be_visible()
    await lacks(page, "Edit output and rerun")  # the output would stand in for her decision

    await say(page, "ask")
    await page.get_by_role("textbox", name="Your answer").fill("Blue")
    await button(page, "Answer").click()
    await expect(answer(page)).to_have_text("Blue")
    await call_row(page, "flow").click()
    await expect(button(page, "Edit output and rerun")).to_be_visible()


async def test_turns_of_a_graph_and_of_an_eval_are_only_read(start, serve, visit, tmp_path):
    Config.set_live_prompt_editors(["ada"])
    mas = await start(*desk(Orders()))
    host = StateGraph(MessagesState).add_node("desk", mas.graph()).add_edge(START, "desk")
    config = {"configurable": {"thread_id": "host", "user": "ada"}}
    await host.compile(InMemorySaver()).ainvoke({"messages": "ask"}, config)
    (hosted,) = await mas.find_runs()
    (tmp_path / "bill.txt").write_text("A bill")
    await evaluate(mas, [{"query": "fail now", "attachments": ["bill.txt"], "expected": "Fine"}])
    url = await serve(mas, api_keys=KEYS)

    page = await visit(f"{url}/#/{hosted.group_id}", key=KEYS["ada"])
    await expect(page.locator(".card")).to_contain_text("Which colour?This is answered by the")
    await call_row(page, "flow").click()
    await expect(page.get_by_role("region", name="Input")).to_be_visible()
    await lacks(page, "Answer", "Rerun from here")

    await page.get_by_role("link", name="Evals").click()
    await page.locator("#screen td a").click()
    await page.get_by_role("link", name="Open the trace").click()
    await expect(page.get_by_role("article")).to_contain_text("bill.txt")
    await expect(page.get_by_text("This conversation is an eval's")).to_be_visible()
    await lacks(page, "Try again", "Good answer", "Edit what you wrote")
    async with page.expect_request("**/upload?*") as asked:
        assert (await (await downloaded(page, "bill.txt")).path()).read_text() == "A bill"

    async def status_of(address):
        return (await page.context.request.get(address, headers={"X-Api-Key": KEYS["ada"]})).status

    # Not so the program's other files, nor an eval's for someone who is no editor.
    (tmp_path / "pay.txt").write_text("Salaries")
    other = await mas.chat_with_agent({"query": "echo", "attachments": ["pay.txt"]})
    (name,) = re.findall(r"upload:\S+txt", other.output)
    assert await status_of(f"{url}/upload?file_name={name}") == 404
    await page.goto("about:blank")
    Config.set_live_prompt_editors([])
    assert await status_of((await asked.value).url) == 404
