"""Living in a conversation: edits, steering, stops, waits, and a second tab."""

import asyncio
import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from oxygraph import oxy, preset_tools
from oxygraph.errors import Blocked
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, link_to, say
from tests.server.web.test_chat import dictated
from tests.support.serving import Gate, echo, payment, workflow

pytestmark = [ON_THE_SHARED_LOOP, pytest.mark.sqlite_only]


def box_of(page):
    return page.get_by_role("textbox", name="Message")


def said_to(llm):
    return [message["content"] for message in llm.requests[-1] if message["role"] == "user"]


async def catch_up(page):
    """Saves the wait for the page's next poll."""
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


async def edit(turn, text):
    await turn.get_by_role("button", name="Edit what you wrote").click()
    await turn.get_by_role("textbox", name="Edited text").fill(text)
    await turn.get_by_role("textbox", name="Edited text").press("Enter")


async def test_a_turn_is_steered_stopped_tried_again_and_edited(start, serve, visit):
    gate, charges = Gate(), []

    def charge():
        charges.append(1)
        return "Charged"

    def plan(*statuses):
        todos = zip(("Charge", "<b>Ship"), statuses, strict=True)
        return tool_call("write_todos", todos=[{"content": c, "status": s} for c, s in todos])

    replies = [plan("in_progress", "pending"), Reply(tool_call("charge"), delay=0.3)]
    replies += [tool_call("gate"), plan("completed", "completed"), "Shipped.", "Edited."]
    llm = ScriptedLLM(replies=replies)
    agent = oxy.ReActAgent(name="clerk", tools=["gate", "charge", "todo_tools"])
    tools = gate.tool, oxy.FunctionTool(func_process=charge), preset_tools.todo_tools
    mas = await start(llm, agent, *tools)
    page = await visit(await serve(mas))
    todos, turn = page.get_by_role("region", name="To-do list"), page.get_by_role("article")
    await say(page, "One kettle")
    await expect(todos).to_contain_text("0 of 2 doneCharge<b>Ship")
    await expect(todos.get_by_role("img", name="In progress")).to_be_visible()
    await gate.reached.wait()
    await button(page, "Stop").click()
    await button(page, "Try again").click()
    await expect(turn.get_by_role("group", name="Branches")).to_have_text("2 / 2")

    await box_of(page).fill("A red one")
    await box_of(page).press("Enter")
    await expect(box_of(page)).to_have_value("")
    await expect(page.locator(".steering")).to_have_text(
        "A red oneWaits until the agent can read it"
    )
    await page.reload()
    await expect(page.locator(".steering")).to_contain_text("A red one")
    await expect(box_of(page)).to_be_focused()
    gate.opened.set()
    await expect(answer(page)).to_have_text("Shipped.")
    await expect(page.locator(".steering")).to_have_text("A red oneAdded to this turn")
    await expect(todos).to_contain_text("2 of 2 done")
    assert "A red one" in str(llm.requests[-1]) and (charges, gate.calls) == ([1], 2)

    # The reused calls count under the answer as they do in the trace.
    time = (await button(page, "Show the trace").inner_text()).partition(" · ")[0]
    await expect(call_row(page, "clerk")).to_contain_text(time)
    # The try that was stopped does not.
    (run,), (stopped,) = [await mas.find_runs(state=each) for each in ("COMPLETED", "CANCELED")]
    old, new = await mas.trace(stopped.trace_id), await mas.trace(run.trace_id)
    taken_over = (await mas.storage.runs.get(run.trace_id)).created - new.roots[0].started
    (cut_off,) = old.find("gate")
    assert taken_over < cut_off.started + cut_off.seconds / 2 - old.roots[0].started

    await edit(turn, "One kettle ")
    await expect(turn.get_by_role("textbox")).to_have_count(0)
    await button(page, "Edit what you wrote").click()
    await turn.get_by_role("textbox").fill("Two kettles")
    await page.reload()
    await button(page, "Send the edit").click()
    await expect(answer(page)).to_have_text("Edited.")
    await expect(turn.get_by_role("group", name="Branches")).to_have_text("3 / 3")
    assert said_to(llm) == ["Two kettles"]


async def test_a_second_tab_follows_and_never_forks(start, serve, visit):
    paid = []

    def reply(messages):
        said = messages[-1]["content"]
        return tool_call("pay", amount=5) if said == "Refund" else f"re: {said}"

    def no_passwords(text, request):
        if "password" in text:
            raise Blocked("No passwords.")

    agent = oxy.ReActAgent(name="bot", tools=["pay"], input_guards=[no_passwords])
    pay = payment(paid)
    pay.approval_timeout = 3600
    mas = await start(llm := ScriptedLLM(replies=reply), pay, agent)
    url = await serve(mas)
    first = await mas.chat_with_agent({"query": "My password", "from_group_id": "g"})
    page = await visit(link_to(url, first), expected=["409", "404"])
    turns, row = page.get_by_role("article"), page.locator(".conversations a")
    await expect(turns).to_have_count(1)
    await expect(row).to_have_attribute("title", "Untitled")
    await mas.chat_with_agent({"query": "Hello", "from_group_id": "g"})
    await expect(answer(page)).to_have_text("re: Hello")
    await expect(row).to_have_attribute("title", "Hello")

    async def overtake(route):
        await mas.chat_with_agent({"query": "Refund", "from_group_id": "g"})
        await route.continue_()

    await page.route("**/async/chat", overtake, times=1)
    await say(page, "Refund")
    await expect(box_of(page)).to_have_value("Refund")
    await expect(page.locator(".toast")).to_contain_text("has gone on elsewhere")
    card = page.get_by_role("region", name="Approval needed")
    await expect(card).to_be_visible()
    await expect(row.get_by_role("img", name="Waits for an approval")).to_be_visible()
    await expect(turns.last).to_contain_text("If nobody decides by")
    assert len(await mas.find_runs()) == 3

    await edit(turns.nth(1), "Good day")
    await expect(answer(page)).to_have_text("re: Good day")
    assert "Hello" not in said_to(llm)
    await expect(page.get_by_role("main")).to_contain_text(
        "On another branch, “Refund” still waits"
    )
    await button(page, "Show it").click()
    await expect(card).to_be_visible()

    await page.request.delete(f"{url}/api/conversations/g")
    await catch_up(page)
    await expect(page.get_by_text("This conversation has been deleted.")).to_be_visible()
    await expect(card).to_have_count(0)
    await expect(row).to_have_count(0)
    await expect(box_of(page)).to_have_value("Refund")
    assert paid == []


async def test_a_wait_says_until_when_and_marks_its_conversation(start, serve, visit):
    async def order(request):
        await request.wait_for("paid")
        await request.sleep(datetime(2099, 3, 4, 5, 6, tzinfo=UTC))

    mas = await start(workflow(order))
    page = await visit(await serve(mas), expected=["409", "404"], timezone_id="Asia/Shanghai")
    card = page.get_by_role("region", name="This turn is waiting")
    await say(page, "One kettle")
    await expect(card).to_contain_text("the event “paid”, with no time limit")
    await expect(page.get_by_role("img", name="Waits for a time or an event")).to_be_visible()
    await box_of(page).fill("Hurry")
    await box_of(page).press("Enter")
    await expect(page.locator(".toast")).to_contain_text("would not read a message")
    await expect(box_of(page)).to_have_value("Hurry")
    await mas.send_event((await mas.find_runs())[0].trace_id, "paid", 1)
    await expect(card).to_contain_text(re.compile("sleeps until Mar 4, 2099.* 13:06"))


async def test_failed_sends_stay_apart_and_the_last_rating_stands(start, serve, visit):
    llm, agent = echo()
    mas = await start(llm, agent)
    for number in range(30):
        await mas.storage.threads.create(f"t{number}", "", {}, "bot", f"Old {number}")
    page = await visit(await serve(mas, api_keys=["key"]), key="key", expected=["net::ERR_", "404"])
    box, unsent, held = box_of(page), page.locator(".unsent li"), asyncio.Queue()
    await expect(box).to_be_focused()

    await page.route("**/async/chat", held.put, times=2)
    await page.keyboard.type("First\nSecond")
    await (await held.get()).abort()
    await expect(unsent).to_have_text(["Not sentFirst"])
    await expect(box).to_have_value("Second")
    await page.keyboard.press("Enter")
    await (await held.get()).abort()
    await expect(box).to_have_value("Second")
    await page.keyboard.type("Third")
    await expect(box).to_have_value("Third")
    await page.reload()
    await expect(unsent).to_have_text(["Not sentFirst", "Not sentSecond"])
    await button(page, "Send again").first.click()
    await expect(answer(page)).to_have_text("re: First")
    await expect(unsent).to_have_text(["Not sentSecond"])
    await expect(box).to_have_value("Third")

    await page.route("**/rating", held.put, times=1)
    await button(page, "Good answer").click()
    await button(page, "Bad answer").click()
    await (await held.get()).continue_()
    await expect(button(page, "Bad answer")).to_have_attribute("aria-pressed", "true")
    await page.reload()
    await expect(button(page, "Bad answer")).to_have_attribute("aria-pressed", "true")

    rows = page.locator(".conversations a")
    await expect(page.locator(".conversations a[tabindex='0']")).to_have_count(1)
    await rows.first.press("ArrowDown")
    await expect(rows.nth(1)).to_be_focused()
    await page.locator("body > :first-child").press("Enter")
    await expect(box).to_be_focused()


async def test_a_selection_and_a_click_outlast_streamed_text(start, serve, visit):
    llm, words = dictated()
    url = await serve(await start(llm, oxy.ChatAgent(name="helper")))
    page = await visit(url, permissions=["clipboard-read", "clipboard-write"])
    await say(page, "Write")
    words.put_nowait("```\nx = 1\n```\n\nKeep these")
    await answer(page).locator("pre").wait_for()
    await page.evaluate(
        "getSelection().setBaseAndExtent(...[0, 4].flatMap("
        "(at) => [document.querySelector('.answer p').firstChild, at]))"
    )
    words.put_nowait(" words, and **more**.")
    await expect(answer(page).locator("strong")).to_have_text("more")
    assert await page.evaluate("getSelection().toString()") == "Keep"

    await answer(page).get_by_role("button", name="Copy").hover()
    await page.mouse.down()
    words.put_nowait("\n\nA line" * 60)
    await expect(answer(page).locator("p")).to_have_count(61)
    await page.mouse.up()
    assert await page.evaluate("navigator.clipboard.readText()") == "x = 1\n"
    words.put_nowait(None)
