"""Edited outputs, long traces and graphs."""

import asyncio
import re
from contextlib import suppress

from langgraph.graph import START, MessagesState, StateGraph
from playwright.async_api import expect
from pydantic import BaseModel

from oxygraph import OxyOutput, oxy
from oxygraph.testing import Reply, ScriptedLLM
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, link_to
from tests.server.web.test_chat import PIXEL

pytestmark = ON_THE_SHARED_LOOP

IMAGES = [{"type": "image", "mime_type": "image/png", "base64": PIXEL}]
LONG_NAME = "the agent with a name so long that it needs more than one line 名字很长"


class Order(BaseModel):
    id: int


async def test_an_edited_output_keeps_its_type_and_form(start, serve, visit):
    hub, seen, skipped = oxy.FunctionHub(name="hub"), {}, []

    def doubled(response):
        response.output = response.output.id * 2

    @hub.tool(func_format_output=doubled)
    def order():
        return Order(id=1)

    @hub.tool
    def letter():
        return OxyOutput(result="Dear\r\nall", attachments=IMAGES)

    @hub.tool
    def broken():
        raise ValueError("No")

    async def use_all(request):
        for name in ("broken", "letter", "order"):
            if name not in skipped:
                seen[name] = (await request.call(callee=name, arguments={})).output
        return "Used."

    llm = ScriptedLLM(tool_calling="native", replies=[Reply(calls=[("order", {})]), "One", "Two"])
    mas = await start(
        llm,
        hub,
        oxy.WorkflowAgent(name="flow", func_workflow=use_all, tools=["hub"], is_master=True),
        oxy.ReActAgent(name="native", tools=["hub"]),
    )
    url = await serve(mas)
    page = await visit(
        link_to(url, await mas.chat_with_agent({"query": "Go"})), expected=["422", "409", "404"]
    )
    branches = page.get_by_role("main").get_by_role("group", name="Branches")

    async def edit(name, text, box="Output"):
        await call_row(page, name).first.click()
        await button(page, "Edit output and rerun").click()
        await page.get_by_role("textbox", name=box).fill(text)
        await button(page, "Rerun with this output").click()

    async def finished(branch):
        await expect(branches).to_have_text(f"{branch} / {branch}")
        await expect(page.get_by_role("article")).to_have_attribute("data-state", "COMPLETED")

    await edit("order", '{"id": "x"}')
    await expect(page.get_by_role("dialog")).to_contain_text("does not fit Order")
    await page.get_by_role("textbox", name="Output").fill('{"id": 21}')
    await button(page, "Rerun with this output").click()
    await finished(2)
    assert seen["order"] == 42
    await edit("letter", "Hello\nyou")
    await finished(3)
    assert seen["letter"] == OxyOutput(result="Hello\r\nyou", attachments=IMAGES)
    for branch, (text, value) in enumerate([('{"a": 1.0}', "{'a': 1.0}"), ("null", "None")], 4):
        await edit("broken", text)
        if branch == 4:  # it had failed, and the restart leaves out the calls made after that
            await button(
                page.get_by_role("dialog", name="Try again all the same?"), "Run again"
            ).click()
        await finished(branch)
        assert repr(seen["broken"]) == value
    skipped.append("order")
    await edit("order", '{"id": 3}')
    await expect(page.get_by_role("article")).to_contain_text("Your edit was not used")
    await expect(call_row(page, "order")).to_have_count(0)

    await page.goto(link_to(url, await mas.chat_with_agent({"query": "Go", "callee": "native"})))
    await edit("default_llm", '[{"name": "letter", "arguments": {}}]', box="Tool calls")
    await expect(answer(page)).to_have_text("Two")
    assert llm.requests[-1][-1]["content"] == "Dear\r\nall"


async def test_the_one_failure_among_five_hundred_calls_is_found(start, serve, visit):
    async def fetch(page: int) -> str:
        if page == 377:
            raise ValueError("Переполнение")
        return f"text of p{page}x"

    async def hang():
        await asyncio.Future()

    async def crawl(request):
        with suppress(TimeoutError):
            await asyncio.wait_for(request.call(callee="hang", arguments={}), 0.05)
        await request.call(callee="writer", arguments={"query": "Long. " * 4000})
        await asyncio.gather(
            *(request.call(callee="fetch", arguments={"page": n}) for n in range(500))
        )
        return "Crawled."

    tools = [oxy.FunctionTool(func_process=function) for function in (fetch, hang)]
    names = {"tools": ["fetch", "hang"], "sub_agents": ["writer"]}
    mas = await start(
        ScriptedLLM(replies=lambda messages: "Short."),
        oxy.WorkflowAgent(name="crawler", func_workflow=crawl, is_master=True, **names),
        oxy.ChatAgent(name="writer"),
        *tools,
    )
    response = await mas.chat_with_agent({"query": "Go"})
    page = await visit(link_to(await serve(mas), response))
    rows, selected = page.get_by_role("treeitem"), page.get_by_role("region", name="Selected call")
    await expect(button(page, "Tools 501")).to_be_visible()
    cancelled = await call_row(page, "hang").locator(".bar").bounding_box()
    later = await call_row(page, "fetch").first.locator(".bar").bounding_box()
    assert cancelled["x"] + cancelled["width"] <= later["x"] + 3  # a bar is at least that wide

    await button(page, "Next failure").click()
    await expect(selected).to_contain_text("377")
    await expect(page.get_by_role("treeitem", selected=True)).to_be_in_viewport()
    await button(page, "Failed 1").click()
    await expect(rows).to_have_text([re.compile("crawler"), re.compile("fetch")])
    await button(page, "Failed 1").click()
    for words in ("P42X", "переполнение fetch"):
        await page.get_by_role("searchbox", name="Search the trace").fill(words)
        await expect(rows).to_have_count(2)
        await expect(page.locator("[role=treeitem][data-state=FAILED]")).to_have_count(
            int(words != "P42X")
        )

    (writer,) = (await mas.trace(response.oxy_request.current_trace_id)).find("writer")
    await expect(page.locator(".show-trace")).to_contain_text(f"{writer.usage['total_tokens']:,}")
    await button(page, "Rerun from here").click()
    await expect(page.get_by_role("main").get_by_role("group")).to_contain_text(["2 / 2"])
    await expect(page.locator(".show-trace")).not_to_contain_text("tokens")


async def test_graphs_zoom_and_open_and_shared_prompts_are_each_agents_own(start, serve, visit):
    def inner_step(state):
        return {}

    def graph_of(name, node):
        return StateGraph(MessagesState).add_node(name, node).add_edge(START, name).compile()

    far = await start(
        ScriptedLLM(),
        oxy.ReActAgent(name="far", sub_agents=["far_helper"], is_master=True),
        oxy.ChatAgent(name="far_helper"),
        storage="memory",
    )
    shared = {"use_live_prompt": True, "prompt_key": "voice"}
    mas = await start(
        ScriptedLLM(),
        oxy.ReActAgent(name="boss", sub_agents=["far", "own", LONG_NAME, "kind"], is_master=True),
        oxy.SSEOxyGent(name="far", server_url=await serve(far)),
        oxy.GraphAgent(name="own", graph=graph_of("nested", graph_of("inner_step", inner_step))),
        oxy.ChatAgent(name=LONG_NAME, prompt="Be long.", **shared),
        oxy.ChatAgent(name="kind", prompt="Be kind.", **shared),
    )
    page = await visit(await serve(mas))
    dialog = page.get_by_role("dialog").last
    await expect(page.locator("div.member").filter(has_text="far_helper")).to_contain_text("remote")
    name = page.get_by_text(LONG_NAME)
    assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")

    await page.get_by_title("Show the graph of boss").click()
    node = dialog.get_by_role("button", name=LONG_NAME)
    text, frame = [await node.locator(part).bounding_box() for part in ("text", "rect")]
    assert text["width"] < frame["width"]
    await button(dialog, "Zoom in").dblclick()
    assert (await node.locator("rect").bounding_box())["width"] > 1.5 * frame["width"]
    await button(dialog, "Fit").click()
    await button(dialog, "own").click()
    await button(dialog, "nested").click()
    await expect(dialog.locator(".node")).to_have_text(["start", "inner_step", "end"])
    for _ in range(3):
        await page.keyboard.press("Escape")
    await expect(page.get_by_title("Show the graph of boss")).to_be_focused()

    await button(page, "Edit the prompt of kind").click()
    await expect(dialog.get_by_role("textbox")).to_have_value("Be kind.")
    await expect(dialog).to_contain_text(f"The code gives {LONG_NAME} another prompt")
    await dialog.get_by_role("textbox").fill("Be both.")
    await button(dialog, "Save").click()
    await expect(dialog.get_by_role("status")).to_contain_text("Version 2")
    await page.keyboard.press("Escape")
    await button(page, f"Edit the prompt of {LONG_NAME}").click()
    await expect(dialog.locator("summary .clip")).to_have_text(["Be both.", "Be long."])
    await expect(dialog).not_to_contain_text("has changed")
