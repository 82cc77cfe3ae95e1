import asyncio
import re
from urllib.parse import urlsplit

from playwright.async_api import expect

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, say
from tests.server.web.travel import QUERY, travel_desk

pytestmark = ON_THE_SHARED_LOOP


async def test_the_trace_and_the_organization_follow_a_run(start, serve, visit):
    gates = {"search_flights": asyncio.Event(), "search_hotels": asyncio.Event()}

    async def hold(request, call_next):
        response = await call_next(request)
        if gate := gates.get(request.callee):
            await gate.wait()
        return response

    components, _ = travel_desk()
    page = await visit(await serve(await start(*components, node_middleware=[hold])))
    lit = page.locator(".member.active")
    await say(page, QUERY)
    await expect(lit).to_have_text(
        ["trip_planner", "flight_agent", "search_flights", "hotel_agent", "search_hotels"]
    )
    await expect(page.locator(".steps").get_by_role("button", name="flight_agent")).to_be_visible()

    gates["search_hotels"].set()
    await expect(lit).to_have_text(["trip_planner", "flight_agent", "search_flights"])
    await expect(call_row(page, "hotel_agent")).to_have_attribute("data-state", "COMPLETED")
    await expect(call_row(page, "flight_agent")).to_have_attribute("data-state", "RUNNING")
    gates["search_flights"].set()
    await expect(lit).to_have_count(0)
    await expect(page.get_by_role("treeitem")).to_have_count(12)

    flights = await call_row(page, "flight_agent").locator(".bar").bounding_box()
    hotels = await call_row(page, "hotel_agent").locator(".bar").bounding_box()
    assert hotels["x"] < flights["x"] + flights["width"]
    assert flights["x"] < hotels["x"] + hotels["width"]

    await call_row(page, "default_llm").last.click()
    last_prompt = components[0].requests[-1]
    shown = page.get_by_role("region", name="Prompt").locator(".message pre")
    await expect(shown).to_have_text([message["content"] for message in last_prompt])
    await expect(page.get_by_role("region", name="Selected call")).to_contain_text("tokens in")

    await page.get_by_title("Show the graph of trip_planner").click()
    graph = page.get_by_role("dialog", name="trip_planner")
    await expect(graph.locator(".node")).to_have_count(7)
    await graph.get_by_role("button", name="hotel_agent").click()
    await expect(page.get_by_role("dialog", name="hotel_agent")).to_contain_text("Finds hotels.")


async def test_an_edit_or_a_rerun_makes_a_branch(start, serve, visit):
    runs = []

    def roll(die: str) -> int:
        runs.append(die)
        return len(runs)

    async def game(request):
        first = await request.call(callee="roll", arguments={"die": "red"})
        second = await request.call(callee="roll", arguments={"die": "blue"})
        return f"Rolled {first.output} and {second.output}"

    mas = await start(
        oxy.FunctionTool(name="roll", desc="Rolls a die", func_process=roll),
        oxy.Workflow(name="game", func_workflow=game, permitted_tool_name_list=["roll"]),
    )
    page = await visit(await serve(mas))
    chat = page.get_by_role("main")
    await say(page, "Play")
    await expect(answer(page)).to_have_text("Rolled 1 and 2")

    await call_row(page, "roll").nth(1).click()
    await button(page, "Edit output and rerun").click()
    await expect(page.get_by_role("textbox", name="Output")).to_have_value("2")
    await page.get_by_role("textbox", name="Output").fill("6")
    await button(page, "Rerun with this output").click()
    await expect(answer(page)).to_have_text("Rolled 1 and 6")
    await expect(call_row(page, "roll")).to_contain_text(["reused", "edited"])
    assert runs == ["red", "blue"]

    await button(chat, "Previous branch").click()
    await expect(answer(page)).to_have_text("Rolled 1 and 2")
    await page.reload()
    await expect(chat.get_by_role("group", name="Branches")).to_have_text("1 / 2")
    await call_row(page, "roll").nth(1).click()
    await button(page, "Rerun from here").click()
    await expect(answer(page)).to_have_text("Rolled 1 and 3")
    await expect(chat.get_by_role("group", name="Branches")).to_have_text("3 / 3")
    assert runs == ["red", "blue", "blue"]


async def test_a_thousand_calls_need_only_a_screenful_of_elements(start, serve, visit):
    async def double(n: int) -> int:
        return 2 * n

    async def many(request):
        calls = (request.call(callee="double", arguments={"n": n}) for n in range(1000))
        return len(await asyncio.gather(*calls))

    mas = await start(
        oxy.FunctionTool(name="double", desc="Doubles", func_process=double),
        oxy.Workflow(name="many", func_workflow=many, permitted_tool_name_list=["double"]),
    )
    request = (await mas.chat_with_agent({"query": "Go"})).oxy_request
    page = await visit(f"{await serve(mas)}/#/{request.group_id}")
    await expect(page.get_by_text("1,001 calls")).to_be_visible()
    await expect(page.get_by_text("960 earlier steps")).to_be_visible()

    tree = page.get_by_role("tree")
    await tree.press("End")
    await expect(page.get_by_role("region", name="Output")).to_contain_text(re.compile(r"1998$"))
    await expect(page.get_by_role("treeitem", selected=True)).to_be_in_viewport()
    assert await page.get_by_role("treeitem").count() < 50
    assert await page.locator("*").count() < 2000

    await tree.press("Home")
    await tree.press("ArrowLeft")
    await expect(page.get_by_role("treeitem")).to_have_count(1)


async def test_the_page_fetches_a_prompt_only_when_its_call_is_opened(start, serve, visit):
    async def double(n: int) -> int:
        return 2 * n

    llm = ScriptedLLM(replies=[*(tool_call("double", n=n) for n in range(3)), "Done."])
    agent = oxy.ReActAgent(name="solo", prompt="Mind the marzipan.", tools=["double"])
    mas = await start(llm, oxy.FunctionTool(func_process=double), agent)
    request = (await mas.chat_with_agent({"query": "Go"})).oxy_request
    url = await serve(mas)
    page = await visit(url)
    responses = []
    page.on("response", lambda response: responses.append(response))

    async def routes_with_the_prompt():
        data = [r for r in responses if r.headers.get("content-type") == "application/json"]
        return [urlsplit(r.url).path for r in data if "marzipan" in await r.text()]

    await page.goto(f"{url}/#/{request.group_id}")
    await expect(page.get_by_text("8 calls")).to_be_visible()
    assert await routes_with_the_prompt() == []

    await call_row(page, "default_llm").last.click()
    await expect(page.get_by_role("region", name="Prompt")).to_contain_text("marzipan")
    assert set(await routes_with_the_prompt()) == {"/node"}
