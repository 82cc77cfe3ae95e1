import asyncio
import itertools
import json
import os
from pathlib import Path

import pytest
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import MAS, oxy
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.evals import NotOnTape, Tape, evaluate
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call
from tests.support.router import CASES, echo, refunder, router

TAPE = Path("tape.jsonl")


def system(*components, **fields):
    return MAS(oxy_space=components, storage="memory", **fields)


def outputs(report):
    return [[trial.output for trial in case.trials] for case in report.cases]


async def test_a_replay_needs_no_model_and_no_key_and_still_streams():
    def native(**fields):
        llm = oxy.HttpLLM(name="default_llm", tool_calling="native", **fields)
        return system(llm, *refunder(refunds)[1:])

    refunds, cases = [], [{"query": "Refund 7", "expected": "Done.", "tools": "refund"}]
    async with ScriptedServer([Reply(calls=[("refund", {"order": 7})]), "Done."]) as server:
        with Tape.record(TAPE):
            recorded = await evaluate(native(base_url=server.url, model_name="m"), cases)
    with Tape.replay(TAPE):
        async with native(base_url=None, api_key=None, model_name=None) as mas:
            replayed = await evaluate(mas, cases)
            events = [event async for event in mas.stream({"query": "Refund 7"})]

    assert (replayed.score, replayed.usage, replayed.is_replay) == (1, recorded.usage, True)
    assert refunds == [7, 7, 7]
    assert [e["content"]["delta"] for e in events if e["type"] == "stream"] == ["Done."]


async def test_recorded_tools_do_not_run_again_but_are_still_approved():
    refunds = []
    cases = [{"query": tool_call("refund", order=7), "approvals": "approve", "tools": "refund"}]
    with Tape.record(TAPE, tools=True):
        await evaluate(system(*refunder(refunds, needs_approval=True)), cases)
    with Tape.replay(TAPE):
        unapproved = {"query": cases[0]["query"], "tools": "refund"}
        mas = system(*refunder(refunds, needs_approval=True))
        report = await evaluate(mas, [*cases, unapproved])
    assert ([case.score for case in report.cases], refunds) == ([1, 0], [7])


async def test_the_file_does_not_depend_on_the_order_of_calls():
    with Tape.record("one.jsonl"):
        await evaluate(system(*router()), CASES[:4], concurrency=1)
    with Tape.record("two.jsonl"):
        await evaluate(system(*router()), CASES[:4][::-1], repeat=2)
    with Tape.record("edited.jsonl"):
        await evaluate(system(*router(prompt="Route this ticket")), CASES[:4])

    one, two, edited = (
        Path(f"{n}.jsonl").read_text().splitlines() for n in ("one", "two", "edited")
    )
    assert one == two
    changed = [json.loads(new) for old, new in zip(one, edited, strict=True) if old != new]
    assert changed == [{"role": "system", "content": "Route this ticket"}] * 4


async def test_equal_requests_get_back_their_own_replies():
    numbers, overtaken = itertools.count(), asyncio.Event()

    async def reply(messages):
        if (number := next(numbers)) == 0:
            await overtaken.wait()
        overtaken.set()
        return str(number)

    async def twice(request):
        ask = {
            "callee": "default_llm",
            "arguments": {"messages": [{"role": "user", "content": "?"}]},
        }
        return [r.output for r in await asyncio.gather(request.call(**ask), request.call(**ask))]

    flow = oxy.WorkflowAgent(name="flow", func_workflow=twice)
    cases = [{"query": query, "expected": "-"} for query in "ab"]
    with Tape.record(TAPE):
        recorded = await evaluate(system(ScriptedLLM(replies=reply), flow), cases, repeat=2)
    with Tape.replay(TAPE):
        replayed = await evaluate(system(ScriptedLLM(), flow), cases[::-1], repeat=2, concurrency=1)
    assert outputs(replayed)[::-1] == outputs(recorded)


async def test_a_miss_fails_and_shows_the_nearest_request_even_if_the_agent_hides_it():
    async def careless(request):
        await request.call(callee="router")
        return "shipping"

    def shop(prompt):
        flow = oxy.WorkflowAgent(name="flow", func_workflow=careless, sub_agents=["router"])
        return system(flow, *router(prompt=prompt))

    with Tape.record(TAPE):
        await evaluate(shop("Route it.\nBe brief."), CASES[:4])
    changed = shop("Route it.\nBe kind.")
    with pytest.raises(NotOnTape) as miss, Tape.replay(TAPE):
        report = await evaluate(changed, CASES[3:4])

    assert report.score == 0
    assert changed.oxy_space[1].requests == []
    assert str(miss.value).endswith(
        "-system: Be brief.\n+system: Be kind.\n user: About my parcel, number 1"
    )


async def test_a_failure_and_its_fallback_are_replayed():
    def shop(first, spare):
        return system(*router(first, fallbacks=["spare"]), ScriptedLLM(name="spare", replies=spare))

    with Tape.record(TAPE):
        await evaluate(shop([Reply("no", status=400)], ["shipping"]), CASES[:1])
    with Tape.replay(TAPE):
        assert (await evaluate(shop([], []), CASES[:1])).score == 1


async def test_a_graph_with_models_of_its_own_is_replayed_as_a_whole():
    runs = []

    def answer(state):
        runs.append(1)
        return {"messages": [AIMessage(str(len(state["messages"])))]}

    graph = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer").compile()
    cases = [{"query": "A", "then": [{"query": "B", "expected": 3}]}]
    for tape in (Tape.record, Tape.replay):
        with tape(TAPE):
            assert (await evaluate(system(oxy.GraphAgent(name="g", graph=graph)), cases)).score == 1
    assert len(runs) == 2


async def test_changing_text_can_be_ignored():
    with Tape.record(TAPE, ignore=[r"\d\d:\d\d"]):
        await evaluate(system(*router(prompt="It is 10:15.")), CASES[:1])
    with Tape.replay(TAPE):
        assert (await evaluate(system(*router([], prompt="It is 11:40.")), CASES[:1])).score == 1


@pytest.mark.parametrize("tools", [False, True])
async def test_a_tape_holds_no_secret(monkeypatch, tools):
    def shop(url):
        def settings() -> dict:
            said = f"{os.environ['SHOP_TOKEN']} key-hush-hush sk-hush{'x' * 20}"
            return {"said": said, "password": "hush-result", "issue_key": "SHOP-12345"}

        def vault() -> str:
            return "hush-in-the-vault"

        return system(
            oxy.HttpLLM(name="default_llm", base_url=url, model_name="m", api_key="key-hush-hush"),
            oxy.FunctionTool(name="settings", desc="-", func_process=settings),
            oxy.FunctionTool(name="vault", desc="-", func_process=vault, is_save_data=False),
            oxy.ReActAgent(name="clerk", tools=["settings", "vault"]),
        )

    monkeypatch.setenv("SHOP_TOKEN", "hush-from-the-environment")
    cases = [{"query": f"{tool_call('settings')}\n{tool_call('vault')}", "contains": "SHOP-12345"}]
    async with ScriptedServer(lambda m: echo(m).replace("{", "(") if len(m) > 2 else echo(m)) as s:
        with Tape.record(TAPE, tools=tools):
            await evaluate(shop(s.url), cases)
    assert "hush" not in TAPE.read_text()
    monkeypatch.setenv("SHOP_TOKEN", "another-one-in-ci")
    with Tape.replay(TAPE):
        assert (await evaluate(shop(None), cases)).score == 1


def test_no_file_is_lost_to_a_recording():
    TAPE.write_text('{"query": "Hi"}\n')
    with pytest.raises(Conflict, match="is no tape"):
        Tape.record(TAPE)
    TAPE.write_text(old := '{"tape":1,"tools":true,"ignore":[]}\n<<<<<<< HEAD\n')
    with pytest.raises(InvalidRequest, match="damaged at line 2"):
        Tape.replay(TAPE)
    with pytest.raises(KeyboardInterrupt), Tape.record(TAPE):
        raise KeyboardInterrupt
    assert TAPE.read_text() == old


USERS_TESTS = """
import asyncio, os, pytest
from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

async def ask(query):
    space = [ScriptedLLM(replies=os.environ["SAYS"].split()), oxy.ChatAgent(name="a")]
    async with MAS(oxy_space=space, storage="memory") as mas:
        return await mas.call("a", {"query": query})

@pytest.mark.asyncio
async def test_same(tape):
    assert await ask("Hi") == "Hello"

@pytest.mark.tape(path="own.jsonl")
def test_changed(tape):
    asyncio.run(ask(os.environ["SAYS"] or "Bye"))
"""


def test_the_pytest_fixture_records_and_replays(monkeypatch, capsys):
    def run(says, *options):
        plugins = ["-p", "oxygraph.pytest_plugin", "-p", "pytest_asyncio.plugin"]
        plugins += ["-p", "no:faulthandler"]  # or a later crash of this process would print nothing
        monkeypatch.setenv("SAYS", says)
        pytest.main(
            ["-q", "--disable-plugin-autoload", "--import-mode=importlib", *plugins, *options]
        )
        return capsys.readouterr().out

    Path("test_shop.py").write_text(USERS_TESTS)
    assert "2 passed" in run("Hello", "--record-tapes")
    assert Path("tapes/test_shop/test_same.jsonl").exists()
    replay = run("")
    assert "1 failed, 1 passed" in replay and "ERROR test_shop.py::test_changed" in replay
    assert "+user: Bye" in replay
