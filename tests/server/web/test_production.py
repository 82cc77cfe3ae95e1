"""Handoffs, typed answers, guards, limits, summaries and evals, as the page shows them."""

import json

from playwright.async_api import expect
from pydantic import BaseModel

from oxygraph import Config, Limits, oxy
from oxygraph.errors import Blocked
from oxygraph.evals import evaluate, optimize
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, downloaded, say
from tests.support.router import CASES, router

pytestmark = ON_THE_SHARED_LOOP


class Line(BaseModel):
    item: str
    cents: int


class Invoice(BaseModel):
    number: int
    lines: list[Line]


INVOICE = {"number": 9007199254740993, "lines": [{"item": "<b>Tea</b>", "cents": 450}]}


def no_passwords(text, request):
    if "password" in text:
        raise Blocked("Please do not send passwords.")


def support_desk():
    """Triage hands over to billing, which searches without end if it is asked to dig."""

    def reply(messages):
        role, said = messages[0]["content"], messages[-1]["content"]
        if role.startswith("Triage"):
            return tool_call("transfer_to_billing")
        if not role.startswith("Bill"):
            return "A summary."
        is_digging = said == "Dig" or "Nothing here" in said
        return tool_call("search") if is_digging else json.dumps(INVOICE)

    return [
        ScriptedLLM(replies=reply, price={"input": 2, "output": 8}, context_window=3000),
        oxy.FunctionTool(name="search", func_process=lambda: "Nothing here. " * 120),
        oxy.ReActAgent(
            name="triage",
            prompt="Triage.",
            handoffs=["billing"],
            input_guards=[no_passwords],
            limits=Limits(tool_calls=8),
            is_master=True,
        ),
        oxy.ReActAgent(name="billing", prompt="Bill.", tools=["search"], output_type=Invoice),
    ]


async def test_a_handoff_a_typed_answer_a_block_and_a_limit(start, serve, visit):
    page = await visit(await serve(await start(*support_desk())))
    turn = page.get_by_role("article").last
    await say(page, "My invoice")
    await expect(answer(page).locator("dd").first).to_have_text("9007199254740993")
    await expect(answer(page).get_by_role("cell")).to_have_text(["<b>Tea</b>", "450"])
    await expect(turn.locator("header")).to_have_text("billing")
    await expect(page.locator("button.member")).to_have_text(["triage", "billing"])
    await expect(turn).to_contain_text("triage handed over to billing.")
    await expect(turn.locator("footer")).to_contain_text("tokens · $0.00")

    await say(page, "My password is swordfish")
    await expect(turn).to_contain_text("Your message was blocked.Please do not send passwords.")
    await expect(page.locator("body")).not_to_contain_text("swordfish")
    await button(turn, "Edit what you wrote").click()
    await expect(turn.get_by_role("textbox")).to_have_value("")
    await button(turn, "Cancel").click()

    await say(page, "Dig")
    await expect(turn).to_contain_text("reached its limit on tool calls")
    await expect(turn.locator("header")).to_have_text("billing")
    await page.get_by_role("button", name="Summaries").click()
    await expect(call_row(page, "default_llm").first).to_contain_text("summary")


async def test_reports_a_draft_and_a_case_from_a_turn(start, serve, visit):
    Config.set_live_prompt_editors(["editor"])
    mas = await start(*router())
    await optimize(mas, CASES, examples=3)
    page = await visit(await serve(mas, api_keys={"editor": "a-key"}), key="a-key")

    await say(page, "About my invoice")
    await button(page, "Add to cases").click()
    await expect(page.get_by_role("textbox", name="The right answer")).to_have_value("shipping")
    await page.get_by_role("textbox", name="The right answer").fill("billing")
    await button(page, "Add").click()
    await page.get_by_role("link", name="Added").wait_for()
    await button(page, "Add to cases").click()
    await expect(page.get_by_role("textbox", name="The right answer")).to_have_value("billing")
    await expect(page.get_by_role("dialog")).to_contain_text("Saved answerbilling")
    await button(page, "Replace").click()
    await page.get_by_role("link", name="Evals").click()
    await page.get_by_role("link", name="Cases", exact=True).click()
    await (await downloaded(page, "Download the cases")).save_as("cases.jsonl")
    assert (await evaluate(mas, "cases.jsonl")).score == 0

    await page.get_by_role("link", name="Reports").click()
    await page.get_by_role("link", name="cases.jsonl").click()
    failed = page.get_by_role("region", name="Failed cases")
    await expect(page.locator(".score strong")).to_have_text("0%")
    await expect(failed).to_contain_text("ExpectedbillingAnsweredshipping")
    await failed.get_by_role("link", name="Open the trace").click()
    await expect(call_row(page, "default_llm")).to_be_visible()
    await expect(page.get_by_role("textbox", name="Message")).to_be_hidden()
    await page.go_back()

    await page.get_by_role("link", name="Prompt drafts").click()
    await expect(page.locator(".score strong")).to_have_text(["33.3%", "100%"])
    await expect(page.locator("ins").filter(has_text="Answer: billing")).to_be_visible()
    await button(page, "Publish").click()
    await expect(page.get_by_text("Published as version 2")).to_be_visible()
    assert (await evaluate(mas, "cases.jsonl")).score == 1
    await button(page, "Edit the prompt of router").click()
    await page.get_by_text("Version 1", exact=True).click()
    await button(page, "Revert to version 1").click()
    await expect(page.get_by_role("status").filter(has_text="Version 3")).to_be_visible()
    await button(page, "Close").click()
    await expect(page.locator(".entry .tag").last).to_have_text("no longer used")
    await page.get_by_role("link", name="Compare the reports").click()
    comparison = page.get_by_role("region", name="Comparison")
    await expect(comparison).to_contain_text("from 33.3% to 100%. 4 better, 0 worse.")


async def test_a_report_shows_each_turn_with_its_own_answer(start, serve, visit):
    llm = ScriptedLLM(replies=lambda messages: messages[-1]["content"].upper())
    mas = await start(llm, oxy.ChatAgent(name="echo"))
    turns = [
        {"query": "one"},
        {"query": "two", "expected": "2"},
        {"query": "three", "expected": "THREE"},
    ]
    report = await evaluate(mas, [turns[0] | {"then": turns[1:n]} for n in (2, 3)])
    assert "'one → two → three'" in str(report)

    page = await visit(f"{await serve(mas)}/#evals/reports/{report.id}")
    await expect(page.locator(".entry h4")).to_have_text(["one → two", "one → two → three"])
    case = page.locator(".entry").last
    await expect(case.locator(".faulty")).to_contain_text("Turn 2twoExpected2AnsweredTWO")
    await expect(case).to_contain_text("Turn 3threeExpectedTHREEAnsweredTHREE")
    link = await case.get_by_role("link", name="Open the trace").get_attribute("href")
    assert link.endswith(report.cases[1].trials[0].trace_ids[1])
