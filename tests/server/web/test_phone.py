"""On a phone, every screen fits the width, and every target a finger."""

from langgraph.types import interrupt
from playwright.async_api import expect

from oxygraph import oxy
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    PHONE,
    answer,
    button,
    call_row,
    link_to,
    say,
)
from tests.server.web.test_approving import refund_desk
from tests.server.web.test_forms import Shipment

pytestmark = ON_THE_SHARED_LOOP

# A link within a sentence is exempt, as in WCAG, and so is a chart's column, which has its table.
MISFITS = """() => [
  ...document.querySelectorAll("a, button, input, select, textarea, summary, [role=treeitem]"),
].flatMap((control) => {
  const target = control.matches("[type=checkbox], [type=radio]") ? control.labels[0] : control;
  if (!target.checkVisibility() || target.closest("p, .chart, .answer")) return [];
  const { width, height, right } = target.getBoundingClientRect();
  const isCutOff = right > innerWidth + 1 && !target.closest(".table");
  return Math.min(width, height) < 43.9 || isCutOff
    ? [`${width} x ${height} to ${right}: ${target.outerHTML.slice(0, 150)}`]
    : [];
})"""


async def test_every_target_is_44_pixels(start, serve, visit):
    asker = oxy.WorkflowAgent(
        name="asker", func_workflow=lambda request: interrupt("Where?", response_schema=Shipment)
    )
    mas = await start(*refund_desk([]), asker, operators=["oncall"])
    url = await serve(mas, api_keys={"oncall": "a-key"})
    page = await visit(url, key="a-key", **PHONE)

    async def check(shown):
        await expect(shown).to_be_visible()
        assert await page.evaluate(MISFITS) == []
        assert await page.evaluate("document.body.scrollWidth") == PHONE["viewport"]["width"]

    file = {"name": "note.txt", "mimeType": "text/plain", "buffer": b"A note"}
    await page.locator("input[type=file]").set_input_files(file)
    await check(button(page, "Remove note.txt"))
    await button(page, "Remove note.txt").tap()
    await say(page, "Refund 7")
    await expect(page.get_by_role("link", name="Approvals: 1 waiting")).to_be_visible()
    await check(button(page, "Approve"))
    await page.get_by_role("link", name="Approvals").tap()
    await check(page.locator("#screen .card"))
    await button(page, "Approve").tap()
    await button(page, "Chat").tap()
    await check(answer(page).get_by_text("Done."))
    await button(page, "Show the trace").tap()
    await call_row(page, "refund").tap()
    await check(button(page, "Rerun from here"))
    for name, shown in [("Runs", ".run"), ("Usage", ".charts"), ("Evals", "#screen .empty")]:
        await button(page, "Browse").tap()
        await check(page.get_by_role("link", name=name))
        assert (await page.locator(".conversations").bounding_box())["height"] > 3 * 44
        await page.get_by_role("link", name=name).tap()
        await check(page.locator(shown))
    await page.goto(link_to(url, await mas.chat_with_agent({"query": "Ship", "callee": "asker"})))
    await check(page.get_by_role("group", name="Address", exact=True))
    await button(page, "Browse").tap()
    await button(page, "Edit the prompt of clerk").tap()
    await check(page.get_by_role("dialog"))
