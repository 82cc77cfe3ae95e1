"""The steps, the trace and the inbox say what has happened to each call, and nothing else."""

import asyncio
import time

import pytest
from playwright.async_api import expect
from pydantic import BaseModel

from oxygraph import OxyState, oxy
from oxygraph.errors import OutcomeUnknown
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, link_to
from tests.server.web.test_approving import KEYS

pytestmark = [ON_THE_SHARED_LOOP, pytest.mark.sqlite_only]


def step(page, name):
    return page.locator(".step > button").filter(has_text=name)


def edit_to(**args):
    return {"decisions": [{"type": "edit", "edited_action": {"args": args}}]}


async def decide(mas, paused, decision):
    answers = {paused.extra["interrupts"][0]["id"]: decision}
    return await mas.resume(paused.oxy_request.current_trace_id, answers)


async def test_undone_unknown_and_reused_calls_and_who_decided(start, serve, visit):
    shop = oxy.FunctionHub(name="shop", needs_approval=["discount"], approvers=["manager"])
    ran, is_down, may_fail = [], [True], asyncio.Event()

    @shop.tool
    async def discount(percent: int) -> str:
        if percent == 99:
            await may_fail.wait()
            raise ValueError("A secret of the turn")
        ran.append(percent)
        return f"{percent}% off"

    @shop.tool(undo="release")
    def reserve() -> str:
        return "Reserved"

    @shop.tool
    def release() -> str:
        return "Released"

    @shop.tool
    def ship() -> str:
        if is_down:
            raise OutcomeUnknown("No reply came.")
        return "Shipped"

    async def order(request):
        percent = int(request.get_query())
        for name, arguments in (("discount", {"percent": percent}), ("reserve", {}), ("ship", {})):
            response = await request.call(callee=name, arguments=arguments)
            if response.state is not OxyState.COMPLETED:
                return response
        return "Ordered"

    mas = await start(shop, oxy.WorkflowAgent(name="order", func_workflow=order, tools=["shop"]))
    paused = await mas.chat_with_agent({"query": "90"}, user="customer")
    url = await serve(mas, api_keys=KEYS)
    as_customer = {"Authorization": f"Bearer {KEYS['customer']}"}
    inbox = await visit(f"{url}/#approvals", key=KEYS["manager"])
    trace_id, id = paused.oxy_request.current_trace_id, paused.extra["interrupts"][0]["id"]
    schema = f"{url}/api/turns/{trace_id}/decisions/{id}"
    assert (await inbox.request.get(schema, headers=as_customer)).status == 404
    await button(inbox, "Edit arguments").click()
    await inbox.get_by_label("Percent").fill("10")
    await button(inbox, "Run with these arguments").click()
    await expect(inbox.locator(".card")).to_contain_text("The call has run.")

    page = await visit(link_to(url, paused), key=KEYS["customer"], expected=["404"])
    for name, tag in (("reserve", "undone"), ("ship", "outcome unknown")):
        await expect(step(page, name).locator(".tag")).to_have_text(tag)
        await expect(step(page, name).get_by_role("img", name=tag)).to_be_visible()
        await expect(call_row(page, name).locator(".tag")).to_have_text(tag)
    await call_row(page, "ship").click()
    await expect(page.locator(".detail")).to_contain_text("unknown whether this call took effect")

    is_down.clear()
    asked_at = time.time()
    await button(page, "Try again").click()
    await expect(answer(page)).to_have_text("Ordered")
    retry_took = time.time() - asked_at
    await expect(step(page, "discount").locator(".arguments")).to_have_text("percent: 10")
    await expect(step(page, "discount").locator(".tag")).to_have_text(["edited", "reused"])
    await expect(page.locator(".decided")).to_contain_text("Approved with changes (manager)")
    await call_row(page, "discount").click()
    await expect(page.locator(".detail")).to_contain_text("Approved with changes (manager)")
    assert ran == [10]
    reply = await page.request.get(
        f"{url}/api/conversations/{paused.oxy_request.group_id}", headers=as_customer
    )
    first, retried = (turn["pauses"] for turn in (await reply.json())["data"]["turns"])
    # The retry's time leaves out the wait for the manager too, but not its own wait to begin.
    (waited,), (left_out,) = ([to - since for since, to in each] for each in (first, retried))
    assert waited - retry_took <= left_out <= waited + 0.001

    doomed = await mas.chat_with_agent({"query": "99"}, user="customer")
    card = inbox.locator(".card").filter(has_text="99")
    with_no_wait = "oxygraph.server.chat_api.approvals._SECONDS_TO_WAIT_FOR_THE_RUN"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(with_no_wait, 0)
        await inbox.reload()
        await button(card, "Approve").click()
        await expect(card).to_contain_text("The call is running")
    may_fail.set()
    await expect(card.get_by_role("alert")).to_have_text("The call then failed")
    await expect(inbox.locator("body")).not_to_contain_text("secret")
    await page.goto(link_to(url, doomed))
    await expect(page.locator(".decided")).to_contain_text("percent: 99 · The call then failed")

    trace_id, id = doomed.oxy_request.current_trace_id, doomed.extra["interrupts"][0]["id"]
    reply = await page.request.get(
        f"{url}/api/turns/{trace_id}/decisions/{id}", headers=as_customer
    )
    assert reply.status == 404


async def test_a_step_that_waits_to_run_again_has_an_unknown_outcome(start, serve, visit):
    def wire():
        raise OutcomeUnknown("No reply came.")

    async def pay(request):
        return await request.call(callee="wire", arguments={})

    mas = await start(
        oxy.FunctionTool(func_process=wire, idempotent=False),
        oxy.WorkflowAgent(name="payer", func_workflow=pay, tools=["wire"]),
    )
    failed = await mas.chat_with_agent({"query": "Pay"})
    paused = await mas.retry(failed.oxy_request.current_trace_id)
    page = await visit(link_to(await serve(mas), paused), locale="zh-CN")
    await expect(step(page, "wire").locator(".tag")).to_have_text("结果未知")
    await expect(call_row(page, "wire").locator(".tag")).to_have_text("结果未知")
    await expect(page.locator(".card")).to_contain_text("此调用之前已经开始过")


class Total(BaseModel):
    cents: int


async def test_outputs_are_shown_edited_and_found_as_they_are(start, serve, visit):
    hub, mails = oxy.FunctionHub(name="hub", needs_approval=["total"]), []

    @hub.tool
    def mail() -> dict:
        return {"result": "sent", "attachments": ["a.pdf"]}

    @hub.tool
    def total(n: int) -> Total:
        return Total(cents=n)

    @hub.tool
    def half(n: int) -> float:
        return n / 2 if n != 1337 else 1 / 0

    async def check(request):
        await request.call(callee="half", arguments={"n": 1337})
        raise ValueError("The sums differ")

    async def work(request):
        mails.append((await request.call(callee="mail", arguments={})).output)
        await request.call(callee="total", arguments={"n": 5})
        for n in (337, 674):
            await request.call(callee="half", arguments={"n": n})
        return await request.call(callee="checker", arguments={"query": "Check"})

    tools = {"tools": ["hub"]}
    mas = await start(
        hub,
        oxy.WorkflowAgent(name="worker", func_workflow=work, sub_agents=["checker"], **tools),
        oxy.WorkflowAgent(name="checker", func_workflow=check, **tools),
    )
    paused = await mas.chat_with_agent({"query": "Go", "callee": "worker"})
    await decide(mas, paused, edit_to(n=5))
    page = await visit(link_to(await serve(mas), paused), expected=["422"])
    await expect(page.locator(".decided")).to_have_text("Approved · total · n: 5")
    await expect(step(page, "total")).not_to_contain_text("edited")

    await button(page, "Show the failed call").click()
    await expect(page.get_by_role("treeitem", selected=True)).to_contain_text("checker")
    for name in ("half", "checker"):
        await button(page, "Next failure").click()
        await expect(page.get_by_role("treeitem", selected=True)).to_contain_text(name)
    search = page.get_by_role("searchbox", name="Search the trace")
    counts = {'"n": 337': 1, "output": 0, '{ "n": 674 }': 1, "extra": 0, "sums differ": 2}
    for words, count in counts.items():
        await search.fill(words)
        await expect(page.locator(".counts .hint")).to_have_text(f"{count} shown")
    await search.fill("")

    box, rerun = page.get_by_role("textbox", name="Output"), button(page, "Rerun with this output")

    async def open_editor(name):
        await call_row(page, name).click()
        await button(page, "Edit output and rerun").click()

    async def rerun_as(branch):
        await rerun.click()
        await expect(page.get_by_role("main").locator(".branches")).to_have_text(branch)

    await open_editor("total")
    await box.fill('{"cents": "many"}')
    await rerun.click()
    await expect(page.locator("dialog .problem p")).to_have_text("“cents”: Enter a whole number.")
    await page.keyboard.press("Escape")
    await open_editor("total")
    await expect(box).to_have_value('{"cents": "many"}')
    await button(page, "Discard it").click()
    await rerun_as("2 / 2")
    await expect(call_row(page, "total").locator(".tag")).to_have_text("reused")

    await call_row(page, "mail").click()
    await expect(page.get_by_role("region", name="Output")).to_contain_text("a.pdf")
    await expect(page.locator(".outcome").first).to_contain_text("a.pdf")
    await open_editor("mail")
    await box.fill((await box.input_value()).replace("sent", "lost"))
    await rerun_as("3 / 3")
    await expect(step(page, "mail")).to_contain_text("output edited")
    await button(page, "Approve").wait_for()
    assert mails[-1] == {"result": "lost", "attachments": ["a.pdf"]}
