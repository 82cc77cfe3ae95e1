from __future__ import annotations

import asyncio
import subprocess
import sys
import threading
from datetime import date
from functools import partial
from typing import Annotated

import pytest
from pydantic import BaseModel, Field, field_validator

from oxygraph import MAS, OxyRequest, OxyState, oxy
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.testing import ScriptedLLM, tool_call

hub = oxy.FunctionHub(name="shop")


class Parcel(BaseModel):
    grams: int
    due: date

    @field_validator("grams")
    @classmethod
    def add_the_box(cls, grams):
        return grams + 100


@hub.tool(description="Ship goods.")
def ship(
    code: str = Field(description="The postcode"),
    n: Annotated[int, Field(gt=0, description="How many")] = 1,
    rush: Annotated[bool, "By air"] = Field(False),
):
    return [code, n, rush]


@hub.tool
async def weigh(parcel: Parcel, /, schema: str = "metric") -> Unimported:  # noqa: F821
    """Weigh a parcel."""
    return f"{parcel.grams} {schema} {parcel.due:%A}"


@hub.tool(description="Say who is asking.")
def inspect(request: OxyRequest, **rest):
    return {"callee": request.callee, "rest": rest}


def test_the_signature_is_the_schema_and_the_function_stays_callable():
    tools = {tool.name: tool for tool in hub.tools()}
    assert tools["ship"].visible_schema() == {
        "type": "object",
        "properties": {
            "code": {"type": "string", "description": "The postcode"},
            "n": {
                "type": "integer",
                "description": "How many",
                "exclusiveMinimum": 0,
                "default": 1,
            },
            "rush": {"type": "boolean", "description": "By air", "default": False},
        },
        "required": ["code"],
        "additionalProperties": False,
    }
    assert tools["weigh"].desc == "Weigh a parcel."
    assert tools["inspect"].visible_schema()["properties"] == {}
    assert ship("1", 2, True) == ["1", 2, True]


async def test_arguments_arrive_as_annotated(running):
    tools = await running(hub)
    assert await tools.output("ship", code="00420", n="3", rush="false") == ["00420", 3, False]
    assert await tools.output("ship", code=420, n=None) == ["420", 1, False]
    parcel = '{"grams": "50", "due": "2026-01-05"}'
    assert await tools.output("weigh", parcel=parcel) == "150 metric Monday"


async def test_a_bad_call_names_every_problem(running):
    error = await (await running(hub)).error("ship", n=0)
    assert "'code' is required" in error
    assert "'n': Input should be greater than 0" in error


async def test_the_request_is_injected_and_cannot_be_passed(running):
    output = await (await running(hub)).output("inspect", request="mine", colour="red")
    assert output["callee"] == "inspect"
    assert output["rest"]["colour"] == "red"
    assert "request" not in output["rest"]


async def test_a_program_may_pass_more_than_a_tool_takes(running):
    def greet(name: str, request: OxyRequest):
        return f"{name}: {request.get_query()}, {request.get_arguments('preceding_text')}"

    clock = oxy.FunctionTool(name="clock", func_process=lambda: "noon")
    tools = await running(clock, oxy.FunctionTool(func_process=greet, preceding_oxy=["clock"]))
    assert await tools.output("greet", name="Ann", query="hello") == "Ann: hello, noon"


async def test_a_models_misspelt_option_goes_back_to_it(running):
    llm = ScriptedLLM(
        name="default_llm", replies=[tool_call("ship", code="1", rsuh=True), "Sorry."]
    )
    tools = await running(llm, hub, oxy.ReActAgent(name="clerk", tools=["shop"]))
    await tools.output("clerk", query="Ship it by air.")
    told = llm.requests[-1][-1]["content"]
    assert "rsuh" in told
    assert "rush" in told


async def test_sync_functions_run_side_by_side_off_the_loop(running):
    barrier = threading.Barrier(12)
    tools = await running(oxy.FunctionTool(name="meet", func_process=lambda: barrier.wait(30)))
    places = await asyncio.gather(*(tools.output("meet") for _ in range(12)))
    assert sorted(places) == list(range(12))


async def test_partials_callable_objects_and_defaults_keep_their_meaning(running):
    class Doubler:
        async def __call__(self, n: int):
            return 2 * n

    seen = []
    tools = await running(
        oxy.FunctionTool(name="double", func_process=Doubler()),
        oxy.FunctionTool(name="local", func_process=partial(ship, "100", rush=True)),
        oxy.FunctionTool(name="note", func_process=lambda text, to=seen: to.append(text)),
    )
    assert await tools.output("double", n="4") == 8
    assert await tools.output("local", n="2") == ["100", 2, True]
    await tools.output("note", text="a")
    assert seen == ["a"]


async def test_a_given_schema_is_shown_and_checked(running):
    schema = {"properties": {"n": {"type": "int", "maximum": 5}}, "required": ["n"]}
    tools = await running(oxy.FunctionTool(name="f", func_process=lambda n: n, input_schema=schema))
    assert await tools.output("f", n="5") == 5
    assert "maximum: 5" in await tools.error("f", n="6")


async def test_approval_by_name_pauses_only_that_tool(running):
    desk = oxy.FunctionHub(name="desk", needs_approval=["ship"])
    desk.tool(ship)
    desk.tool(inspect)
    tools = await running(desk)
    await tools.output("inspect")
    await tools.error("ship", n="many")  # nobody is asked about a bad call
    paused = await tools.respond("ship", code=7)
    assert paused.state is OxyState.PAUSED
    (question,) = paused.extra["interrupts"]
    assert question["value"]["action_requests"] == [{"name": "ship", "args": {"code": "7"}}]
    edit = {"type": "edit", "edited_action": {"args": {"code": "8", "n": "2"}}}
    answers = {question["id"]: {"decisions": [edit]}}
    resumed = await tools.mas.resume(paused.oxy_request.current_trace_id, answers)
    assert resumed.output == ["8", 2, False]


async def test_one_hub_serves_several_systems_in_several_loops():
    async def use(code):
        async with MAS(oxy_space=[hub], storage="memory") as mas:
            return (await mas.call("ship", {"code": code}))[0]

    threads = (asyncio.to_thread(asyncio.run, use(code)) for code in "ab")
    assert await asyncio.gather(*threads, use("c")) == ["a", "b", "c"]


def test_an_unresolvable_annotation_names_the_tool():
    def lost(thing: Unimported): ...  # noqa: F821

    with pytest.raises(ConfigError, match=r"'lost'.*Unimported"):
        oxy.FunctionTool(func_process=lost)


def test_function_tools_load_no_heavy_library():
    program = """
import sys
from oxygraph import oxy, preset_tools
preset_tools.math_tools.tools()[-1].check_arguments({"prec": "3"})
oxy.StdioMCPClient(name="later", params={"command": "uvx"})
print(*{"jsonschema", "mcp", "aiohttp"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


async def test_a_tool_that_exits_fails_only_its_own_call(start):
    async def leave():
        sys.exit(2)

    mas = await start(oxy.FunctionTool(func_process=leave))
    with pytest.raises(CallFailed, match=r"called sys\.exit\(2\)"):
        await mas.call("leave")


def test_a_generator_is_refused_as_a_tool():
    async def count():
        yield 1

    with pytest.raises(ConfigError, match="'count' yields"):
        oxy.FunctionTool(func_process=count)
