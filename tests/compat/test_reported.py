"""Faults that users of such systems have reported, each with inputs of the same kind."""

import asyncio
import itertools
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial, update_wrapper
from pathlib import Path

import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.batches.queries import read_queries
from oxygraph.errors import CallFailed, ConfigError, InvalidRequest
from oxygraph.nodes.tools.skills import SkillLibrary
from oxygraph.testing import ScriptedLLM, ScriptedServer, tool_call

ODD_SERVER = {"command": sys.executable, "args": [Path(__file__).with_name("odd_server.py")]}


def forecast(unit: str, city: str, api_key: str = "", **options):
    """Tells the weather."""
    return f"{unit} {city} {api_key} {options}"


@pytest.mark.parametrize("is_dressed", [False, True])
async def test_what_partial_has_bound_is_hidden_and_fixed(start, is_dressed):
    inner = partial(forecast, "C")
    bound = partial(update_wrapper(inner, forecast) if is_dressed else inner, api_key="k3y")
    llm = ScriptedLLM(replies=[tool_call("forecast", city="Oslo", api_key="mine"), "Done."])
    tool = oxy.FunctionTool(func_process=bound)
    mas = await start(llm, tool, oxy.ReActAgent(name="bot", tools=["forecast"]))
    assert (tool.desc, [*tool.input_schema["properties"]]) == ("Tells the weather.", ["city"])
    arguments = {"city": "Oslo", "api_key": "mine", "unit": "F", "days": 2}
    assert await mas.call("forecast", arguments) == "C Oslo k3y {'days': 2}"
    await mas.call("bot", {"query": "Oslo?"})
    assert "k3y" not in str(llm.requests) and "api_key" in llm.requests[1][-1]["content"]


async def test_a_lazy_result_becomes_its_items(start):
    async def later():
        yield 1

    results = [map(str, [1]), {"rows": (n for n in [{"a": 1}.keys()])}, [range(2)], later()]
    results.append(itertools.count())
    mas = await start(oxy.FunctionTool(name="get", func_process=lambda: results.pop(0)))
    outputs = [await mas.call("get") for _ in range(4)]
    assert outputs == [["1"], {"rows": [["a"]]}, [[0, 1]], [1]]
    with pytest.raises(CallFailed, match="or a list"):
        await mas.call("get")


@pytest.mark.parametrize("database_kind", ["memory", "postgres"])
def test_each_turn_may_have_its_own_event_loop_and_thread(database_kind, request, caplog):
    storage = request.getfixturevalue("postgres_url") if database_kind == "postgres" else "memory"
    with ScriptedServer(lambda messages: f"{len(messages)} messages") as server:
        llm = oxy.HttpLLM(name="default_llm", base_url=server.url, model_name="m")
        tools = oxy.StdioMCPClient(name="odd", params=ODD_SERVER)
        mas = MAS(oxy_space=[llm, tools, oxy.ChatAgent(name="bot")], storage=storage)

        async def first_turn():
            await mas.init()
            return (await mas.chat_with_agent({"query": "One"})).oxy_request.current_trace_id

        async def streamed():
            return [event async for event in mas.stream(follow_up)][-1]["content"]

        follow_up = {"query": "Two", "from_trace_id": asyncio.run(first_turn())}
        with ThreadPoolExecutor() as threads:
            turns = threads.map(asyncio.run, [mas.chat_with_agent(follow_up) for _ in range(3)])
            assert [turn.output for turn in turns] == ["4 messages"] * 3
        assert asyncio.run(streamed()) == "4 messages"
        assert asyncio.run(mas.call("login")) == "login ran"
        asyncio.run(mas.close())
        with pytest.raises(InvalidRequest, match="not running"):
            asyncio.run(mas.call("login"))
        asyncio.run(first_turn())
        asyncio.run(mas.close())
    assert [r.message for r in caplog.records if r.levelno >= logging.ERROR] == []


async def test_an_odd_mcp_server_works_quietly_and_its_new_tools_are_offered(start, caplog):
    Path("keys.env").write_text("GREETING=hello\n")
    pasted = {"type": "stdio", "autoApprove": [], "disabled": False, "envFile": "keys.env"}
    llm = ScriptedLLM(replies=[tool_call("login"), "In.", tool_call("orders"), "Here."])
    mas = await start(
        llm,
        oxy.StdioMCPClient(name="odd", params=ODD_SERVER | pasted),
        oxy.StdioMCPClient(name="off", params={"command": "no-such-program", "enabled": False}),
        oxy.ReActAgent(name="bot", sub_agents=["clerk"], tools=["odd", "off"]),
        oxy.ReActAgent(name="clerk", tools=["odd"]),
    )
    for query in ("Log in", "My orders?"):
        assert (await mas.chat_with_agent({"query": query})).state is OxyState.COMPLETED
    assert "Tool: orders" not in llm.requests[1][0]["content"]
    assert llm.requests[3][-1]["content"].endswith("orders ran hello")
    assert [*mas.oxy_name_to_oxy["clerk"].callees] == ["login", "orders"]
    await mas.call("orders")  # which logs out
    assert "no component 'orders'" in str(
        await asyncio.gather(mas.call("orders"), return_exceptions=True)
    )
    (warning,) = [r.message for r in caplog.records if r.levelno >= logging.WARNING]
    assert "params.autoApprove" in warning


def test_a_misspelt_or_remote_mcp_entry_is_refused():
    with pytest.raises(ConfigError, match=r"no key 'arg'\. Did you mean 'args'"):
        oxy.StdioMCPClient(name="m", params={"command": "x", "arg": []})
    with pytest.raises(ConfigError, match="Use StreamableMCPClient"):
        oxy.StdioMCPClient(name="m", params={"type": "http", "url": "http://tools.test"})


def test_skills_in_a_hidden_folder_are_found_or_named(caplog):
    def write(folder):
        Path(folder).mkdir(parents=True)
        Path(folder, "SKILL.md").write_text("---\ndescription: Helps\n---\nDo it.")

    write("proj/.agents/skills/returns")
    assert [*SkillLibrary([Path("proj")]).skills] == ["returns"] and not caplog.messages
    write("proj/skills/refunds")
    assert [*SkillLibrary([Path("proj")]).skills] == ["refunds"]
    assert f"hidden folder {Path('proj/.agents').absolute()}" in caplog.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "```csv\nquery\nOne\nTwo\n```\n"),
        (
            "a.csv",
            "Here is your query, as CSV:\r\n\r\n~~~\r\nquery;n\r\nOne;1\r\nTwo;2\r\n~~~\r\nEnjoy!",
        ),
        ("a.csv", "```\nquery\nOne\nTwo"),
        ("a.jsonl", 'Sure:\n```json\n"One"\n{"query": "Two"}\n```'),
        ("a.txt", "```text\nOne\nTwo\n```"),
        ("a.txt", "```csv\nquery\nOne\nTwo\n```"),
    ],
)
def test_a_markdown_fence_is_no_query(name, text):
    Path(name).write_bytes(text.encode())
    queries = read_queries(Path(name), None, "query", None)
    assert [query.payload["query"] for query in queries] == ["One", "Two"]


def test_a_fence_within_a_table_is_a_cell_s_or_an_error():
    (file := Path("a.csv")).write_text('query\n"Fix:\n```\nx = 1\n```\nplease"\n')
    assert read_queries(file, None, "query", None)[0].payload["query"].count("```") == 2
    file.write_text("query\nOne\n```\n")
    with pytest.raises(InvalidRequest, match="line 3 is a Markdown fence"):
        read_queries(file, None, "query", None)


KILLED_IN_TURN_TWO = """
import asyncio, os
from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call

async def main():
    tool = oxy.FunctionTool(name="die", func_process=lambda: os.kill(os.getpid(), 9))
    llm = ScriptedLLM(replies=["Hello, Ann.", tool_call("die")])
    space = [llm, tool, oxy.ReActAgent(name="bot", tools=["die"])]
    async with MAS(oxy_space=space, storage="sqlite:///run.db") as mas:
        await mas.chat_with_agent({"query": "I am Ann", "current_trace_id": "one"})
        ids = {"current_trace_id": "two", "from_trace_id": "one"}
        await mas.chat_with_agent({"query": "Go"} | ids)

asyncio.run(main())
"""


async def test_a_turn_after_a_killed_one_sees_the_earlier_turns(start):
    assert subprocess.run([sys.executable, "-c", KILLED_IN_TURN_TWO]).returncode == -9
    llm = ScriptedLLM(replies=["Ann."])
    mas = await start(llm, oxy.ReActAgent(name="bot"), storage="sqlite:///run.db")
    await mas.chat_with_agent({"query": "Who am I?", "from_trace_id": "two"})
    assert [message["content"] for message in llm.requests[0][1:4]] == [
        "I am Ann",
        "Hello, Ann.",
        "Go",
    ]
