"""What holds for all patterns: they nest, show their sub-agents, pause, and start turns afresh."""

from collections import Counter

import pytest

from oxygraph import OxyState, oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.graphs.support import GOOD, chat, converse, scripted, shown

APPROVE = {"decisions": [{"type": "approve"}]}


def echo(messages):
    return f"{messages[0]['content']} {messages[-1]['content']}"


def always(text):
    return lambda messages: text


def calling(tool):
    def reply(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool [") else tool_call(tool, query="go")

    return reply


def relay(inner):
    async def function(request):
        await request.call(callee="default_llm", arguments={"messages": [{"role": "user"}]})
        return (await request.call(callee=inner, arguments={"query": "go"})).output

    return function


def rag(name, inner):
    fields = {"sub_agents": [inner], "func_retrieve_knowledge": relay(inner)}
    return scripted(oxy.RAGAgent, name, echo, **fields)


def parallel(name, inner):
    callees = [f"{name}_other", inner]
    own = scripted(oxy.ParallelAgent, name, echo, permitted_tool_name_list=callees)
    return [*own, *chat(f"{name}_other", always("other"))]


def plan_and_solve(name, inner):
    flow = oxy.PlanAndSolve(name=name, planner_agent_name=f"{name}_p", executor_agent_name=inner)
    return [flow, *chat(f"{name}_p", always('{"steps": ["go"]}'))]


def plan_and_solve_agent(name, inner):
    fields = {"planner_agent": f"{name}_p", "executor_agent": inner}
    own = scripted(oxy.PlanAndSolveAgent, name, echo, **fields)
    return [*own, *chat(f"{name}_p", always('["go"]'))]


def reflexion(name, inner):
    flow = oxy.Reflexion(name=name, worker_agent=inner, reflexion_agent=f"{name}_critic")
    return [flow, *chat(f"{name}_critic", always(GOOD))]


# Each gives a pattern that calls `inner`, and whose answer holds that of `inner`.
PATTERNS = {
    "react": lambda name, inner: scripted(oxy.ReActAgent, name, calling(inner), sub_agents=[inner]),
    "rag": rag,
    "parallel": parallel,
    "team": lambda name, inner: [
        oxy.WorkflowAgent(name=name, sub_agents=[inner], func_workflow=relay(inner), team_size=2)
    ],
    "workflow": lambda name, inner: [
        oxy.Workflow(name=name, permitted_tool_name_list=[inner], func_workflow=relay(inner))
    ],
    "plan_and_solve": plan_and_solve,
    "plan_and_solve_agent": plan_and_solve_agent,
    "reflexion": reflexion,
}


def default_llm():
    return ScriptedLLM(replies=lambda messages: str(messages[-1].get("content")))


def cashier(paid, needs_approval):
    def pay(query: str) -> str:
        paid.append(query)
        return "receipt"

    tool = oxy.FunctionTool(name="pay", func_process=pay, needs_approval=needs_approval)
    return [*scripted(oxy.ReActAgent, "cashier", calling("pay"), tools=["pay"]), tool]


def model_calls(mas):
    models = [c for c in mas.oxy_name_to_oxy.values() if isinstance(c, ScriptedLLM)]
    return Counter({llm.name: len(llm.requests) for llm in models})


@pytest.mark.parametrize("outer", PATTERNS)
async def test_any_pattern_nests_in_any_other(start, outer):
    space = [default_llm(), *chat("leaf", always("pearl"))]
    for inner, build in PATTERNS.items():
        space += [*build(inner, "leaf"), *PATTERNS[outer](f"around_{inner}", inner)]
    mas = await start(*space, storage="memory")
    for inner in PATTERNS:
        response = await converse(mas, "Dive.", callee=f"around_{inner}")
        assert response.state is OxyState.COMPLETED, response.output
        assert "pearl" in response.output


@pytest.mark.parametrize("pattern", PATTERNS)
async def test_what_is_drawn_is_what_runs(start, pattern):
    mas = await start(*PATTERNS[pattern]("top", "cashier"), *cashier([], False), default_llm())
    graph = mas.graph("top")
    assert any(node.endswith("cashier:reason") for node in graph.get_graph(xray=True).nodes)

    updates = graph.astream({"messages": [("user", "Pay.")]}, stream_mode="updates")
    ran = {node async for update in updates for node in update}
    if pattern in ("rag", "workflow"):  # their code calls it, and no node
        ran = {call.callee for call in await mas.find_calls(caller="top")}
    assert ran >= {name for name, _ in graph.get_subgraphs()}


@pytest.mark.parametrize("pattern", PATTERNS)
async def test_a_pause_deep_inside_repeats_no_finished_call(start, pattern):
    async def system(paid, needs_approval):
        space = [*PATTERNS[pattern]("top", "middle"), *PATTERNS[pattern]("middle", "cashier")]
        return await start(*space, *cashier(paid, needs_approval), default_llm())

    async def run(needs_approval):
        paid, calls = [], Counter()
        mas = await system(paid, needs_approval)
        response = await converse(mas, "Pay.")
        if needs_approval:
            assert (response.state, paid) == (OxyState.PAUSED, [])
            calls = model_calls(mas)
            await mas.close()
            mas = await system(paid, needs_approval)  # it has only the database to go on
            answers = {asked["id"]: APPROVE for asked in response.extra["interrupts"]}
            response = await mas.resume(response.oxy_request.current_trace_id, answers)
        return response.state, response.output, paid, calls + model_calls(mas)

    straight = await run(needs_approval=False)
    assert "receipt" in straight[1]
    assert await run(needs_approval=True) == straight


@pytest.mark.parametrize("pattern", PATTERNS)
async def test_a_second_turn_does_all_the_work_again_and_sees_no_old_results(start, pattern):
    answers = iter(["old"] * (2 if pattern == "team" else 1))
    leaf = chat("leaf", lambda messages: next(answers, "new"), short_memory_size=0)
    mas = await start(*PATTERNS[pattern]("top", "leaf"), *leaf, default_llm())
    first = await converse(mas, "One.")
    once = model_calls(mas)
    second = await converse(mas, "Two.", from_trace_id=first.oxy_request.current_trace_id)
    assert model_calls(mas) == once + once
    assert "new" in second.output
    assert "old" not in second.output + shown(mas, "leaf")[-1][-1]
    assert second.extra.get("reflexion_rounds") == first.extra.get("reflexion_rounds")


@pytest.mark.parametrize("name", ["merge", "branches", "messages", "a:b|c", "天气"])
async def test_a_sub_agent_may_have_any_name(start, name):
    mas = await start(*parallel("top", name), *chat(name, ["pearl"]))
    assert "pearl" in await mas.call("top", {"query": "Dive."})
