"""Questions that are forms, and typed text that outlasts the page."""

import asyncio
import json
import sys
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import pytest
from langgraph.types import interrupt
from playwright.async_api import expect
from pydantic import BaseModel, Field, field_validator

from oxygraph import oxy
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, link_to
from tests.server.web.test_approving import BIG, refund_desk

pytestmark = [ON_THE_SHARED_LOOP, pytest.mark.sqlite_only]


class Speed(Enum):
    POST = "post"
    EXPRESS = "express"


class Address(BaseModel):
    city: str
    floor: int | None = None

    @field_validator("city")
    @classmethod
    def is_served(cls, city):
        if city == "Atlantis":
            raise ValueError("We do not ship there; <b>sorry</b>")
        return city


class Shipment(BaseModel):
    order: int = Field(description="As on the invoice")
    boxes: int = Field(default=1, le=5)
    note: str = "Fragile"
    insured_for: Decimal | None = Field(default=None, decimal_places=2)
    is_gift: bool
    speed: Speed = Speed.POST
    extras: list[Literal["wrap", "card", "bow"]] = ["card"]
    day: date
    call_at: datetime | None = None
    address: Address
    billing: Address | None = None
    phones: list[str] = []
    customs: dict[str, int] = {}


async def test_a_schema_is_a_form_that_keeps_what_is_typed(start, serve, visit):
    given = []

    async def ship(request):
        given.append(interrupt("Where does it go?", response_schema=Shipment))
        return f"Sure: {interrupt('Sure?', response_schema=bool)}"

    mas = await start(oxy.WorkflowAgent(name="shipper", func_workflow=ship))
    paused = await mas.chat_with_agent({"query": "Ship it"})
    page = await visit(link_to(await serve(mas), paused), timezone_id="Asia/Kolkata")
    card = page.get_by_role("region", name="The agent has a question")
    address = card.get_by_role("group", name="Address")

    def field(name, within=card):
        return within.get_by_label(name, exact=True)

    await expect(field("Order")).to_be_focused()
    await expect(field("Order")).to_be_in_viewport()
    await expect(card.locator(".required")).to_have_text(["Order", "Is Gift", "Day", *["City"] * 2])
    await expect(card.get_by_placeholder("JSON")).to_have_count(1)
    await field("Boxes").fill("6")
    await button(card, "Answer").click()
    await expect(field("Order")).to_have_accessible_description(
        "As on the invoice This is required."
    )
    await expect(field("Boxes")).to_have_accessible_description("Enter at most 5.")

    typed = {"Order": str(BIG), "Boxes": "2", "Note": "", "Insured For": "19.105"}
    typed |= {"Day": "2031-05-04", "Call At": "2031-05-03T09:30", "Customs": '{"tea": 2}'}
    for name, text in typed.items():
        await field(name).fill(text)
    await field("No").check()
    await field("Speed").select_option(label="express")
    await field("bow").check()
    await field("City", address).fill("Atlantis")
    await button(card, "Add").click()
    await page.keyboard.type("555")
    await page.reload()
    await button(card, "Answer").click()
    await expect(field("City", address)).to_have_accessible_description(
        "We do not ship there; <b>sorry</b>"
    )
    await expect(field("Insured For")).to_have_accessible_description(
        "Enter at most 2 digits after the point."
    )
    await expect(card).to_contain_text("Your answer was refused")
    await expect(page.locator(".said")).to_have_count(0)

    await field("City", address).fill("Kyoto")
    await field("Insured For").fill("19.10")
    await button(card, "Answer").click()
    await expect(card).to_contain_text("Sure?")
    await field("Yes").check()
    await button(card, "Answer").click()
    await expect(answer(page)).to_have_text("Sure: True")
    await expect(page.locator(".said").first).to_contain_text("Insured For19.10Is GiftNo")
    assert given[-1].model_dump(mode="json") == {
        "order": BIG,
        "boxes": 2,
        "note": "",
        "insured_for": "19.10",
        "is_gift": False,
        "speed": "express",
        "extras": ["card", "bow"],
        "day": "2031-05-04",
        "call_at": "2031-05-03T09:30:00+05:30",
        "address": {"city": "Kyoto", "floor": None},
        "billing": None,
        "phones": ["555"],
        "customs": {"tea": 2},
    }
    assert "Kyoto" not in await page.evaluate("JSON.stringify(sessionStorage)")


async def test_an_edit_in_a_tool_s_form_changes_only_what_was_changed(start, serve, visit):
    def send(
        to: list[Address],
        text: str,
        at: datetime,
        extras: list[Literal["wrap", "card", "bow"]],
        note: str | None = "Fragile",
        boxes: int = 1,
        worth: Annotated[Decimal, Field(max_digits=4)] = Decimal(1),
    ) -> str:
        return "Sent"

    given = {"to": [{"city": "Ely", "floor": None}, {"city": "Rye"}], "text": "Dear\r\nAnn"}
    given |= {"at": "2031-05-03T09:30:15", "extras": ["card", "wrap"], "note": None}

    async def ship(request):
        calls = (request.call(callee="send", arguments=given | more) for more in ({}, {"boxes": 2}))
        return str([response.output for response in await asyncio.gather(*calls)])

    mas = await start(
        oxy.FunctionTool(func_process=send, needs_approval=True),
        oxy.WorkflowAgent(name="shipper", func_workflow=ship, tools=["send"]),
    )
    paused = await mas.chat_with_agent({"query": "Ship it"})
    page = await visit(link_to(await serve(mas), paused), ["422"], timezone_id="Asia/Kolkata")
    await expect(page.locator(".card")).to_have_count(2)
    await button(page.locator(".card", has_text="boxes"), "Approve").click()
    await expect(page.locator(".card")).to_have_count(1)
    await expect(page.locator(".action")).to_be_focused()

    await button(page, "Edit arguments").click()
    await page.get_by_label("City").last.fill("Hove")
    await page.get_by_label("Boxes").press("Enter")  # which runs nothing
    await page.get_by_label("card").uncheck()
    await page.get_by_label("bow").check()
    await page.reload()
    await button(page, "Edit as JSON").click()
    edited = given | {"to": [given["to"][0], {"city": "Hove"}], "extras": ["wrap", "bow"]}
    box = page.get_by_role("textbox", name="Arguments")
    assert json.loads(await box.input_value()) == edited
    await box.fill(json.dumps(edited | {"boxes": "many"}))
    await button(page, "Edit in a form").click()
    await expect(page.locator(".card")).to_contain_text("The form cannot show these arguments")
    await box.fill(json.dumps(edited))
    await button(page, "Edit in a form").click()
    for worth, advice in ("123.45", "Enter at most 4 digits."), ("lots", "Enter a number."):
        await page.get_by_label("Worth").fill(worth)
        await button(page, "Run with these arguments").click()
        await expect(page.locator(".card")).to_contain_text(f"“worth”: {advice}")
    await page.get_by_label("Worth").fill("1")
    await button(page, "Run with these arguments").click()
    await expect(answer(page)).to_have_text("['Sent', 'Sent']")
    trace = await mas.trace(paused.oxy_request.current_trace_id)
    assert trace.find("send")[0].input == edited


async def test_an_mcp_server_s_question_names_it_and_can_be_declined(start, serve, visit):
    async def dine(request):
        await request.call(callee="cook", arguments={})
        await request.call(callee="pay", arguments={})
        return (await request.call(callee="book", arguments={"name": "Ann", "rounds": 2})).output

    script = Path(__file__).parents[2] / "nodes/tools/servers/desk.py"
    mas = await start(
        oxy.StdioMCPClient(name="desk", params={"command": sys.executable, "args": [script]}),
        oxy.WorkflowAgent(name="diner", func_workflow=dine, tools=["desk"]),
    )
    paused = await mas.chat_with_agent({"query": "A table"}, user="ann")
    url = await serve(mas, api_keys={"ann": "a-key", "bob": "b-key"})
    page = await visit(link_to(url, paused), key="a-key")
    card = page.get_by_role("region", name="The MCP server “desk” has a question")
    await expect(card.get_by_role("link")).to_have_text("https://pay.example/1")
    await expect(page.locator(".steps summary")).to_have_text("2 steps")  # progress adds none
    await button(card, "Continue").click()
    await expect(card).to_contain_text("How many, Ann?")
    await expect(call_row(page, "book").get_by_role("img", name="Paused")).to_be_visible()
    await card.get_by_label("Guests").fill("0")
    await button(card, "Answer").click()
    await expect(card.get_by_label("Guests")).to_have_accessible_description("Enter at least 1.")
    await card.get_by_label("Guests").fill("4")
    await button(card, "Answer").click()
    await expect(card.get_by_label("Guests")).to_have_value("")
    await button(card, "Decline").click()
    await expect(answer(page)).to_have_text("Ann: 4 decline")
    await expect(page.locator(".said")).to_contain_text(["Accepted", "Guests4", "Declined"])


async def test_typed_text_comes_back_to_its_writer_and_refusals_are_worded(start, serve, visit):
    async def ask(request):
        return interrupt("Which colour?")

    refunds = []
    asker = oxy.WorkflowAgent(name="asker", func_workflow=ask)
    mas = await start(*refund_desk(refunds, approvers=["ann", "bob"]), asker)
    asked = await mas.chat_with_agent({"query": "Go", "callee": "asker"}, user="ann")
    paused = await mas.chat_with_agent({"query": "Refund 7", "callee": "clerk"}, user="ann")
    url = await serve(mas, api_keys={"ann": "a-key", "bob": "b-key"}, operators=["ann"])
    page = await visit(link_to(url, asked), key="a-key", expected=["422"])
    box = page.locator(".card").get_by_role("textbox")
    await box.fill("Teal")
    await page.reload()
    await expect(box).to_have_value("Teal")

    await page.goto(link_to(url, paused))
    await button(page, "Edit arguments").click()
    await button(page, "Edit as JSON").click()
    await box.fill('{"order": "seven"}')
    await page.reload()
    await expect(box).to_have_value('{"order": "seven"}')
    await button(page, "Back").click()
    await button(page, "Reject").click()
    await box.fill("Too late")
    await button(page, "中文").click()
    await expect(page.get_by_role("textbox", name="理由")).to_have_value("Too late")

    await button(page, "返回").click()
    await button(page, "修改参数").click()
    refusal = page.locator(".card").get_by_role("alert").locator("p")
    await button(page, "用这些参数运行").click()
    await expect(refusal).to_have_text("“order”：请输入整数。")
    await box.fill('{"order": 7, "shore": 1}')
    await button(page, "用这些参数运行").click()
    await expect(refusal).to_contain_text("“shore”：没有这个字段。请删除它，或改用")

    # Another key in the same tab, as when a session is handed over.
    await page.evaluate("""() => {
      const name = Object.keys(sessionStorage).find((key) => key.startsWith("oxygraph-key"));
      sessionStorage.setItem(name, "b-key");
      history.replaceState(null, "", "#approvals");
    }""")
    await page.reload()
    await button(page, "修改参数").click()
    await expect(page.get_by_label("Order")).to_have_value("7")
    assert "Teal" not in await page.evaluate("JSON.stringify(sessionStorage)")
    await button(page, "用这些参数运行").click()
    await expect(page.locator(".decision")).to_have_text("已批准")
    assert refunds == [7]
