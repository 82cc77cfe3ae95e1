"""One gesture makes one action, on exactly what was shown."""

import asyncio

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from playwright.async_api import expect

from oxygraph import Config, oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    PHONE,
    answer,
    button,
    call_row,
    link_to,
    say,
)

pytestmark = ON_THE_SHARED_LOOP

BIG = 9007199254740993
KEYS = {"customer": "customer-key", "manager": "manager-key"}

# A phone's second tap is a click of its own. This one lands the moment that the button is there.
TAP_WHEN_SHOWN = """([selector, text]) => {
  window.tapped = new Promise((resolve) => new MutationObserver((_, observer) => {
    const found = document.querySelector(selector);
    if (!found?.closest(".card, form").textContent.includes(text)) return;
    observer.disconnect();
    resolve(found.click());
  }).observe(document.body, { subtree: true, childList: true, attributes: true }));
}"""


def refund_desk(refunds, **tool_fields):
    """It refunds each order that the query lists, one after the other."""

    def refund(order: int, share: float = 1.0) -> dict:
        refunds.append(order)
        return {"refunded": order}

    def reply(messages):
        start = max(n for n, m in enumerate(messages) if m["content"].startswith("Refund"))
        orders = messages[start]["content"].split()[1:][(len(messages) - start) // 2 :]
        done = f"Done. {messages[0]['content'].partition('.')[0]}"
        return tool_call("refund", order=int(orders[0]), share=1.0) if orders else done

    return [
        ScriptedLLM(replies=reply),
        oxy.FunctionTool(func_process=refund, needs_approval=True, **tool_fields),
        oxy.ReActAgent(name="clerk", prompt="Bye.", tools=["refund"], use_live_prompt=True),
    ]


async def test_a_double_click_acts_once_and_numbers_stay_exact(start, serve, visit):
    refunds = []
    page = await visit(await serve(await start(*refund_desk(refunds))), expected=["422"])
    card = page.get_by_role("region", name="Approval needed")
    await page.get_by_role("textbox", name="Message").fill(f"Refund 1 {BIG}")
    await page.evaluate(TAP_WHEN_SHOWN, [".stop:not([hidden])", ""])
    await button(page, "Send").dblclick()
    await page.evaluate("tapped")

    await page.evaluate(TAP_WHEN_SHOWN, [".card .primary", str(BIG)])
    await button(card, "Approve").click()
    await page.evaluate("tapped")
    await expect(page.get_by_role("textbox", name="Message")).to_be_focused()
    await button(card, "Approve").hover()
    await expect(button(card, "Approve")).to_be_enabled()
    await page.mouse.down(click_count=2)  # the late second half of a double click
    await page.mouse.up(click_count=2)

    await button(card, "Edit arguments").click()
    await expect(card.get_by_label("Order")).to_have_value(str(BIG))
    await button(card, "Edit as JSON").click()
    box = card.get_by_role("textbox")
    await expect(box).to_have_value(f'{{\n  "order": {BIG},\n  "share": 1.0\n}}')
    await box.fill('{"order": "the last"}')
    await button(card, "Run with these arguments").click()
    await expect(card.get_by_role("alert")).to_contain_text("does not fit 'refund'")
    assert refunds == [1]
    await box.fill(f'{{"order": {BIG + 2}}}')
    await button(card, "Run with these arguments").click()
    await expect(answer(page)).to_contain_text("Done")
    assert refunds == [1, BIG + 2]

    steps = page.locator(".steps .arguments")
    await expect(steps).to_have_text(["order: 1, share: 1.0", f"order: {BIG + 2}"])
    await expect(page.locator(".decided").last).to_contain_text("Approved with changes")
    await call_row(page, "refund").last.click()
    for part in ("Input", "Output"):
        await expect(page.get_by_role("region", name=part)).to_contain_text(str(BIG + 2))


async def test_a_stale_answer_reaches_no_later_question(start, serve, visit):
    def ask_twice(state):
        said = [interrupt("Keep it?"), interrupt("Delete it?")]
        config = {"action_name": "phone", "allowed_decisions": ["approve", "respond"]}
        call = {"action_requests": [{"name": "phone", "args": {}}], "review_configs": [config]}
        said += interrupt(call)["decisions"][0].values()
        return {"messages": [AIMessage(", ".join(said))]}

    graph = StateGraph(MessagesState).add_node(ask_twice).add_edge(START, "ask_twice").compile()
    mas = await start(oxy.GraphAgent(name="asker", graph=graph))
    paused = await mas.chat_with_agent({"query": "Go"})
    page = await visit(link_to(await serve(mas), paused), expected=["422"])
    await page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")  # no polls
    box = page.get_by_role("textbox", name="Your answer")
    await box.fill("Yes")
    (question,) = paused.extra["interrupts"]
    await mas.resume(paused.oxy_request.current_trace_id, {question["id"]: "Maybe"})

    await box.press("Enter")
    await expect(page.get_by_role("alert").first).to_contain_text("Your answer was not used")
    await expect(page.locator(".card")).to_contain_text("Delete it?")
    await box.fill("No")
    await box.press("Enter")
    await button(page, "Answer in its place").click()
    await box.fill("She is out")
    await button(page, "Answer").click()
    await expect(answer(page)).to_have_text("Maybe, No, respond, She is out")
    await expect(page.locator(".decided")).to_have_text(
        "Answered in its place · phone · She is out"
    )


async def test_the_inbox_prompts_and_reruns_on_postgres_workers(start, serve, visit, postgres_url):
    refunds, on_server = [], []
    for works, made in ((True, refunds), (False, on_server)):
        mas = await start(*refund_desk(made, approvers=["manager"]), storage=postgres_url)
        Config.set_run_worker(works)
        await mas.manager.recover()
    url = await serve(mas, api_keys=KEYS, operators=["customer"])
    page = await visit(url, key=KEYS["customer"])
    await button(page, "Edit the prompt of clerk").click()
    await page.get_by_role("textbox", name="Prompt").fill("Farewell.")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Version 2")
    await page.keyboard.press("Escape")
    await expect(button(page, "Edit the prompt of clerk")).to_be_focused()
    await say(page, f"Refund {BIG}")
    await expect(page.locator(".card")).to_contain_text("waits for manager")
    await expect(button(page, "Approve")).to_have_count(0)
    other = await mas.chat_with_agent({"query": "Refund 2"}, user="someone")

    phone = await visit(url, key=KEYS["manager"], expected=["409"], **PHONE)
    await phone.get_by_role("link", name="Approvals: 2 waiting").tap()
    first, second = (phone.locator(".card").nth(n) for n in (0, 1))
    await expect(first).to_contain_text(f"order{BIG}")
    await expect(second).to_contain_text("For someone")
    assert await phone.evaluate("document.body.scrollWidth") == 360
    await button(first, "Approve").tap()
    await expect(first.get_by_role("status")).to_have_text("Approved")
    await expect(phone.locator(".count")).to_have_text("1")
    await phone.route("**/approvals", lambda route: None)  # the list gets no news
    await mas.cancel(other.oxy_request.current_trace_id)
    await button(second, "Approve").tap()
    await expect(second).to_contain_text("your decision was not used")

    await expect(answer(page)).to_have_text("Done. Farewell")
    await expect(page.locator(".decided")).to_contain_text("Approved (manager)")
    await call_row(page, "default_llm").last.click()
    await button(page, "Edit output and rerun").click()
    await page.get_by_role("textbox", name="Output").fill("Edited")
    await button(page, "Rerun with this output").click()
    await expect(answer(page)).to_have_text("Edited")
    assert (refunds, on_server) == ([BIG], [])


async def test_feedback_keeps_the_keyboard_and_composing_sends_nothing(start, serve, visit):
    go_on = asyncio.Event()

    async def collect(request):
        notes = []
        async for note in request.get_feedback_stream():
            notes.append(note)
            await go_on.wait()
        return " and ".join(notes)

    page = await visit(await serve(await start(oxy.Workflow(name="notes", func_workflow=collect))))
    await say(page, "Begin")
    box = page.get_by_role("textbox", name="Your feedback")
    await expect(box).to_be_focused()
    keyboard = await page.context.new_cdp_session(page)
    composing = {"text": "ni", "selectionStart": 2, "selectionEnd": 2}
    await keyboard.send("Input.imeSetComposition", composing)
    await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    await keyboard.send("Input.insertText", {"text": "你"})
    await box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari ends it
    await page.keyboard.type("好\n")
    await expect(page.locator(".said")).to_have_text(["你好"])

    await expect(page.get_by_role("article")).to_have_attribute("data-state", "RUNNING")
    await page.keyboard.type("more\n")
    go_on.set()
    await expect(page.locator(".said")).to_have_text(["你好", "more"])
    await expect(box).to_be_focused()
    await button(page, "Finish").click()
    await expect(answer(page)).to_have_text("你好 and more")


async def test_a_wait_asks_nothing_and_the_turn_goes_on_by_itself(start, serve, visit):
    async def order(request):
        return await request.wait_for("paid", timeout=86_400)

    mas = await start(oxy.WorkflowAgent(name="orders", func_workflow=order))
    page = await visit(await serve(mas))
    await say(page, "One kettle")
    card = page.get_by_role("region", name="This turn is waiting")
    await expect(card).to_contain_text("the event “paid”")
    await expect(card.get_by_role("textbox")).to_have_count(0)
    await mas.send_event((await mas.find_runs())[0].trace_id, "paid", "Shipped")
    await expect(answer(page)).to_contain_text("Shipped")
