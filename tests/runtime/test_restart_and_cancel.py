import asyncio
from contextlib import suppress

import pytest
from langgraph.types import interrupt

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, NotFound
from oxygraph.runtime.attempt.cut_off import CUT_OFF
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support import program


def effects():
    with open("effects.log") as log:
        return sorted(line.split()[1] for line in log)


def outline(trace):
    return [(node.node_id, node.state, node.output, node.input) for node in trace.nodes]


@pytest.mark.parametrize(
    ("callee", "label", "output", "answer", "again"),
    [
        ("effect", "m2", None, "C1 W1W2+CW M1 M2", ["m2"]),
        ("effect", "m2", "X", "C1 W1W2+CW M1 X", []),
        ("effect", "w2", "X", "C1 W1X+CW M1 M2", ["m2"]),
        ("effect", "c1", None, "C1 W1W2+CW M1 M2", ["c1", "m2"]),
        ("flow", None, "X", "C1 X M1 M2", ["m2"]),
        ("flow", None, None, "C1 W1W2+CW M1 M2", ["cw", "m2", "w1", "w2"]),
        ("default_llm", None, "No need.", "No need.", []),
        ("master", None, "Fixed.", "Fixed.", []),
    ],
)
async def test_a_restart_runs_nothing_before_its_call(start, callee, label, output, answer, again):
    mas = await start(*program.oxy_space())
    await mas.chat_with_agent({"query": "go", "current_trace_id": "old"})
    original, first_effects = await mas.trace("old"), effects()
    before = outline(original)
    target = next(n for n in original.find(callee) if n.input.get("label") == label)

    payload = {"restart_node_id": target.node_id, "restart_node_output": output}
    events = [event async for event in mas.stream(payload | {"current_trace_id": "new"})]
    assert events[-1]["content"] == answer
    assert [event["type"] for event in events].count("re_run") == 1
    assert effects() == sorted(first_effects + again)
    assert outline(await mas.trace("old")) == before
    (root,) = (await mas.trace("new")).roots
    assert (root.callee, root.output) == ("master", answer)


async def test_a_restart_is_a_branch_of_the_same_conversation(start):
    llm = ScriptedLLM(replies=["a1", "a2", "again", "ok", "ok"])
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    await mas.chat_with_agent({"query": "q1", "current_trace_id": "1"})
    await mas.chat_with_agent({"query": "q2", "current_trace_id": "2", "from_trace_id": "1"})
    (call,) = (await mas.trace("2")).find("default_llm")
    await mas.chat_with_agent({"restart_node_id": call.node_id, "current_trace_id": "3"})
    for branch, reply in (("3", "again"), ("2", "a2")):
        await mas.chat_with_agent({"query": "next", "from_trace_id": branch})
        assert [m["content"] for m in llm.requests[-1][1:]] == ["q1", "a1", "q2", reply, "next"]
    with pytest.raises(NotFound, match="restart_node_id"):
        await mas.chat_with_agent({"restart_node_id": "nope"})


async def test_a_restart_refuses_to_repeat_a_call_that_was_not_kept(start):
    llm = ScriptedLLM(replies=[tool_call("pay"), "done"])
    pay = oxy.FunctionTool(name="pay", func_process=lambda: "paid", is_save_data=False)
    mas = await start(llm, pay, oxy.ReActAgent(name="bot", tools=["pay"]))
    await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    trace = await mas.trace("t")
    assert trace.find("pay") == []
    with pytest.raises(Conflict, match="'pay'"):
        await mas.chat_with_agent({"restart_node_id": trace.nodes[-1].node_id})


@pytest.fixture
async def stuck(start):
    """A system in which "go" makes a fast call, and a slow one two agents down."""
    stopped = asyncio.Event()

    async def slow():
        try:
            await asyncio.Future()
        finally:
            stopped.set()

    def model(messages):
        if messages[-1]["content"] == "go":
            return tool_call("fast") + "\n" + tool_call("flow", query="")
        return "fine"

    mas = await start(
        ScriptedLLM(replies=model),
        oxy.FunctionTool(name="fast", func_process=lambda: "quick"),
        oxy.FunctionTool(name="slow", func_process=slow),
        oxy.ReActAgent(name="bot", tools=["fast"], sub_agents=["flow"]),
        oxy.WorkflowAgent(
            name="flow", tools=["slow"], func_workflow=lambda r: r.call(callee="slow", arguments={})
        ),
    )
    turn = asyncio.create_task(mas.chat_with_agent({"query": "go", "current_trace_id": "t"}))
    states = {}
    while (states.get("fast"), states.get("slow")) != (OxyState.COMPLETED, OxyState.RUNNING):
        await asyncio.sleep(0.02)
        if await mas.storage.runs.get("t"):
            states = {node.callee: node.state for node in (await mas.trace("t")).nodes}
    await asyncio.sleep(0.02)
    return mas, turn, stopped


@pytest.mark.parametrize("how", ["cancel", "give up"])
async def test_after_a_cancel_every_call_has_one_result(stuck, how):
    mas, turn, stopped = stuck
    if how == "cancel":
        assert await mas.cancel("t")
        assert (await turn).state is OxyState.CANCELED
    else:
        turn.cancel()
        await asyncio.wait([turn])
    await stopped.wait()
    assert not await mas.cancel("t")
    trace = await mas.trace("t")
    assert trace.state is trace.find("slow")[0].state is OxyState.CANCELED

    assert (await mas.chat_with_agent({"query": "hi", "from_trace_id": "t"})).output == "fine"
    state = await mas.graph().aget_state({"configurable": {"thread_id": trace.group_id}})
    results = [(m.name, m.content) for m in state.values["messages"] if m.type == "tool"]
    assert results == [("fast", "quick"), ("flow", CUT_OFF)]


async def test_a_waiting_run_is_cancelled_without_its_turn(stuck):
    mas, turn, _ = stuck
    payload = {"query": "hi", "from_trace_id": "t", "current_trace_id": "queued"}
    queued = asyncio.create_task(mas.chat_with_agent(payload))
    while not await mas.storage.runs.get("queued"):
        await asyncio.sleep(0.01)
    assert await mas.cancel("queued")
    assert (await queued).state is OxyState.CANCELED
    assert not turn.done()
    await mas.cancel("t")
    await turn


async def test_break_task_and_cancelling_a_pause(start):
    after = []

    async def stop(request: OxyRequest):
        await request.break_task()
        after.append("went on")

    mas = await start(
        ScriptedLLM(replies=[tool_call("stop"), tool_call("pay"), "fine"]),
        oxy.FunctionTool(name="stop", func_process=stop),
        oxy.FunctionTool(
            name="pay", func_process=lambda: after.append("paid"), needs_approval=True
        ),
        oxy.ReActAgent(name="bot", tools=["stop", "pay"]),
    )
    broken = await mas.chat_with_agent({"query": "", "current_trace_id": "1"})
    assert broken.state is OxyState.CANCELED
    paused = await mas.chat_with_agent({"query": "", "from_trace_id": "1", "current_trace_id": "2"})
    assert await mas.cancel("2")
    with pytest.raises(Conflict, match="CANCELED"):
        await mas.resume("2", {paused.extra["interrupts"][0]["id"]: {}})
    assert (await mas.chat_with_agent({"query": "", "from_trace_id": "2"})).output == "fine"
    assert after == []


@pytest.mark.sqlite_only
async def test_a_cancel_from_another_process_follows_the_run_into_its_pause(start):
    began = asyncio.Event()

    async def workflow(request):
        began.set()
        while not (await request.mas.storage.runs.get("t")).cancel_requested:
            await asyncio.sleep(0.005)
        interrupt("?")

    owner, other = [await start(oxy.Workflow(name="flow", func_workflow=workflow)) for _ in "12"]
    turn = asyncio.create_task(owner.chat_with_agent({"query": "", "current_trace_id": "t"}))
    await began.wait()
    assert any(await asyncio.gather(other.cancel("t"), other.cancel("t")))
    assert (await other.trace("t")).state is OxyState.CANCELED
    await turn


async def test_giving_up_while_a_turn_is_being_stored_cancels_it(start):
    mas = await start(oxy.Workflow(name="flow", func_workflow=lambda _: asyncio.Event().wait()))
    turn = asyncio.create_task(mas.chat_with_agent({"query": "", "current_trace_id": "t"}))
    await asyncio.sleep(0)
    turn.cancel()
    await asyncio.wait([turn])
    assert (await mas.manager.wait(await mas.manager.find("t"))).state is OxyState.CANCELED


@pytest.mark.sqlite_only
async def test_a_cancel_outlasts_a_bare_except_and_allows_a_clean_up_but_no_later_call(start):
    began, requests, notes = asyncio.Event(), [], []

    async def stubborn():
        began.set()
        with suppress(BaseException):
            await asyncio.Future()

    def note(text: str):
        notes.append(text)

    async def workflow(request):
        requests.append(request)
        try:
            await request.call(callee="stubborn", arguments={})
            await request.call(callee="note", arguments={"text": "went on"})
        finally:
            await request.call(callee="note", arguments={"text": "cleaned up"})

    mas = await start(
        oxy.FunctionTool(name="stubborn", func_process=stubborn),
        oxy.FunctionTool(name="note", func_process=note),
        oxy.WorkflowAgent(name="flow", tools=["stubborn", "note"], func_workflow=workflow),
    )
    turn = asyncio.create_task(mas.chat_with_agent({"query": "", "current_trace_id": "t"}))
    await began.wait()
    assert await mas.cancel("t")
    await turn
    with pytest.raises(Conflict, match="after its run had stopped"):
        await requests[0].call(callee="note", arguments={"text": "late"})
    assert notes == ["cleaned up"]
