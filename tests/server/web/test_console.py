"""The operators' screens: everyone's runs, and the charts of what they add up to."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM
from tests.server.web.browser import ON_THE_SHARED_LOOP, button
from tests.support.serving import Gate, workflow

pytestmark = ON_THE_SHARED_LOOP

KEYS = {"oncall": "oncall-key", "acme": "acme-key"}
DAY = 86_400


def shipping(down):
    """Each turn costs $1. It fails while its query is in `down`, and "late" also sends a mail."""

    def ship(order: str) -> str:
        if order in down:
            raise ConnectionError(f"The carrier of <b>{order}</b> is away.")
        return "Shipped"

    async def flow(request):
        order = request.get_query()
        await request.call(callee="llm", arguments={"messages": [{"role": "user", "content": "?"}]})
        shipped = await request.call(callee="ship", arguments={"order": order})
        if shipped.state.name == "FAILED" and order == "late":
            await request.call(callee="mail", arguments={})
        return shipped

    price = {"input": 0, "output": 1_000_000}  # for a million tokens, of which a reply is one
    fields = {"func_workflow": flow, "llm_model": "llm", "tools": ["ship", "mail"], "retries": 0}
    return [
        ScriptedLLM(name="llm", replies=lambda _: "Yes", price=price),
        oxy.FunctionTool(func_process=ship, retries=0),
        oxy.FunctionTool(name="mail", func_process=lambda: "Sorry", idempotent=False),
        oxy.WorkflowAgent(name="orders", is_master=True, **fields),
        oxy.WorkflowAgent(name="returns", **fields),
    ]


async def test_runs_are_filtered_paged_opened_and_retried(start, serve, visit):
    down = {"tea", "rice", "salt", "late"}
    mas = await start(*shipping(down), operators=["oncall"])
    for query, user in [("tea", "acme"), ("rice", "acme"), ("late", "acme"), ("salt", "globex")]:
        await mas.chat_with_agent({"query": query}, user=user)
    for number in range(23):
        await mas.chat_with_agent({"query": f"box {number}", "callee": "returns"})
    page = await visit(await serve(mas, api_keys=KEYS), key=KEYS["oncall"], expected=["409"])
    rows = page.get_by_role("list", name="Runs").get_by_role("listitem")
    titles = rows.get_by_role("heading")

    await page.get_by_role("link", name="Runs").click()
    await expect(rows).to_have_count(25)
    await mas.chat_with_agent({"query": "newer", "callee": "returns"})
    await button(page, "Older").click()
    await expect(titles).to_have_text(["rice", "tea"])
    await page.get_by_label("Agent", exact=True).select_option("orders")
    await expect(titles).to_have_text(["salt", "late", "rice", "tea"])
    await page.get_by_label("Cause", exact=True).fill("<B>TEA")
    await expect(titles).to_have_text(["tea"])
    await expect(rows).to_contain_text("acme · orders")
    await expect(rows).to_contain_text("The carrier of <b>tea</b> is away.")

    await rows.get_by_role("link", name="Open the trace").click()
    await expect(page.get_by_role("treeitem", selected=True)).to_contain_text("ship")
    await page.go_back()
    await expect(page.get_by_label("Cause", exact=True)).to_have_value("<B>TEA")
    down.clear()
    await button(rows, "Retry").dblclick()
    await expect(rows.get_by_role("link", name="Its retry")).to_contain_text("Done")
    await expect(button(rows, "Retry")).to_have_count(0)

    await page.get_by_label("Cause", exact=True).fill("")
    await page.get_by_label("State").select_option("Failed")
    await page.get_by_label("User").fill("acme")
    await button(page, "Retry all 2").click()
    await button(page.get_by_role("dialog"), "Retry all").click()
    await expect(page.get_by_text("Retries started: 1 · Refused: 1")).to_be_visible()
    late = rows.filter(has_text="Not retried: This turn called mail")
    await expect(late).to_contain_text("as if it had not.")
    await expect(late).not_to_contain_text("force=True")
    await button(late, "Retry").click()
    await button(page, "Run again").click()
    await expect(rows.get_by_role("link", name="Its retry")).to_have_text(["Its retryDone"] * 3)
    failures = await mas.find_runs(state="FAILED")
    assert [run.user for run in failures if not run.retried_as] == ["globex"]


@pytest.mark.sqlite_only
async def test_retry_all_counts_the_retries_that_fail_again(start, serve, visit):
    gate, is_down = Gate(), True
    gate.opened.set()

    async def work(request):
        await gate.opened.wait()
        if is_down:
            raise ConnectionError("Away")
        return "Shipped"

    mas = await start(workflow(work, retries=0))
    await mas.chat_with_agent({"query": "tea"}, user="acme")
    gate.opened.clear()
    page = await visit(f"{await serve(mas)}/#runs/state=FAILED")
    await button(page, "Retry").click()
    await expect(button(page, "Retry all 0")).to_be_disabled()
    gate.opened.set()
    await button(page, "Retry all 1").click()
    is_down = False
    await button(page.get_by_role("dialog"), "Retry all").click()
    await expect(page.get_by_role("link", name="Its retry").first).to_contain_text("Done")

    await page.get_by_label("User").fill("acm")
    await expect(page.get_by_text("A user is found only by their exact name.")).to_be_visible()


async def test_the_charts_add_up_and_lead_to_their_runs_by_keyboard(start, serve, visit):
    mas = await start(*shipping({"tea", "rice"}))
    await mas.chat_with_agent({"query": "tea", "current_trace_id": "old"}, user="acme")
    await mas.chat_with_agent({"query": "rice"}, user="<i>globex</i>")
    await mas.chat_with_agent({"query": "box", "callee": "returns"}, user="acme")
    earlier = (
        "UPDATE oxy_runs SET updated = updated - ?, created = updated - ? WHERE run_id = 'old'"
    )
    await mas.storage.database.execute(earlier, (10 * DAY, 10 * DAY + 90))
    (old,) = await mas.find_runs(state="FAILED", user="acme")
    day = f"{old.updated:%b} {old.updated.day}"
    page = await visit(f"{await serve(mas)}/#usage", timezone_id="Pacific/Kiritimati")

    await expect(page.locator("figure strong")).to_contain_text(["$3.00", "2", "30."])
    users = page.get_by_role("table", name="User").locator("tbody tr")
    await expect(users).to_contain_text(["acmeTurns: 2$2.00145.", "<i>globex</i>Turns: 1$1.001"])
    agents = page.get_by_role("table", name="Agent").locator("tbody tr")
    await expect(agents).to_contain_text(["ordersTurns: 2$2.002", "returnsTurns: 1$1.000"])
    times = page.get_by_role("group", name="Mean time by day")
    await expect(times.get_by_role("link", name=f"{day}: 1m 30s")).to_be_visible()

    await page.get_by_role("group", name="Cost by day").get_by_role("link").last.focus()
    await page.keyboard.press("Tab")
    for _ in range((datetime.now(UTC).date() - old.updated.date()).days):
        await page.keyboard.press("ArrowLeft")
    await expect(page.get_by_text(f"{day}: 1 of 1 turns (100%)")).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("list", name="Runs").get_by_role("heading")).to_have_text(["tea"])
    await page.get_by_label("When").select_option("Last hour")
    await expect(page.get_by_role("list", name="Runs").get_by_role("heading")).to_have_text(
        ["rice"]
    )

    await page.go_back()
    await page.get_by_label("When").select_option("Last 7 days")
    await page.get_by_label("User", exact=True).first.fill("acme")
    await expect(page.locator("figure strong")).to_contain_text(["$2.00", "0", "s"])
