import asyncio

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from oxygraph import Limits, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import tool_call
from tests.support.agents import agent, approve, prompts_of, tool

PRICE = {"input": 1000, "output": 1000}


def busy(steps, limits, **tool_fields):
    """A boss whose worker calls a tool for ever."""

    def step():
        steps.append(1)

    own = {"sub_agents": ["worker"], "limits": limits, "retries": 3}
    return [
        *agent("boss", lambda _: tool_call("worker", query="go"), price=PRICE, **own),
        *agent("worker", lambda _: tool_call("step"), price=PRICE, tools=["step"]),
        tool(step, **tool_fields),
    ]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("name", "limit", "key"), [("tokens", 900, "total_tokens"), ("usd", 0.9, "usd")]
)
async def test_no_call_starts_once_the_tokens_or_dollars_are_spent(start, name, limit, key):
    mas = await start(*busy([], Limits(**{name: limit})))
    response = await mas.chat_with_agent({"query": "go", "current_trace_id": "t"})
    assert (response.state, response.extra["limit"]) == (OxyState.FAILED, name)
    spent = [n.usage[key] for n in (await mas.trace("t")).nodes if n.usage and not n.children]
    assert sum(spent[:-1]) < limit <= sum(spent)


@pytest.mark.parametrize(("name", "expected"), [("tool_calls", 3), ("model_calls", 2)])
async def test_calls_are_counted_across_pauses_and_processes(start, name, expected):
    steps = []

    async def process():
        return await start(*busy(steps, Limits(**{name: 3}), needs_approval=True))

    response = await (await process()).chat_with_agent({"query": "go"})
    while response.state is OxyState.PAUSED:
        response = await approve(await process(), response)
    assert (response.extra["limit"], len(steps)) == (name, expected)
    assert response.output == f"'boss' has reached its limit of 3 {name.replace('_', ' ')}."


@pytest.mark.sqlite_only
async def test_parallel_branches_share_a_limit_and_a_loop_that_ignores_it_ends(start):
    done = []

    async def step():
        await asyncio.sleep(0.01)
        done.append(1)

    async def work(request):
        while True:
            await asyncio.gather(*(request.call(callee="step", arguments={}) for _ in range(4)))

    own = {"func_workflow": work, "tools": ["step"], "limits": Limits(tool_calls=6)}
    mas = await start(oxy.WorkflowAgent(name="w", **own), tool(step))
    assert (await mas.chat_with_agent({"query": ""})).extra["limit"] == "tool_calls"
    assert len(done) == 6


@pytest.mark.sqlite_only
async def test_seconds_add_up_over_runs_and_leave_out_the_pause(start, monkeypatch):
    clock = [0]
    monkeypatch.setattr("oxygraph.nodes.limits.monotonic", lambda: clock[0])

    async def wait(seconds: int):
        clock[0] += seconds
        await asyncio.sleep(0.01)

    async def work(request):
        for _ in range(3):
            await request.call(callee="wait", arguments={"seconds": 600})
            interrupt("More?")

    own = {"func_workflow": work, "tools": ["wait"], "limits": Limits(seconds=1000)}
    mas = await start(oxy.WorkflowAgent(name="w", **own), tool(wait))
    first = await mas.chat_with_agent({"query": ""})
    clock[0] += 86400
    second = await approve(mas, first)
    assert second.state is OxyState.PAUSED
    assert (await approve(mas, second)).extra["limit"] == "seconds"


@pytest.mark.sqlite_only
async def test_a_dollar_limit_needs_a_price_for_every_model_below(start):
    boss = agent("boss", [], price=PRICE, handoffs=["worker"], limits=Limits(usd=1))
    with pytest.raises(ConfigError, match="'worker_llm' has no known price"):
        await start(*boss, *agent("worker", []))
    with pytest.raises(ConfigError, match="Did you mean 'tokens'"):
        Limits(token=5)


@pytest.mark.sqlite_only
async def test_the_next_turn_has_the_whole_limit_again(start):
    mas = await start(*busy([], Limits(model_calls=2)))
    for _ in range(2):
        await mas.chat_with_agent({"query": "go", "from_group_id": "g"})
    assert len(prompts_of(mas, "worker")) == 2


@pytest.mark.sqlite_only
async def test_a_graph_agent_keeps_its_graph_s_usage_and_structured_response(start):
    class State(MessagesState):
        structured_response: dict

    usage = {"input_tokens": 7, "output_tokens": 3, "total_tokens": 10}

    class Model(GenericFakeChatModel):
        disable_streaming: bool = True

    async def ask_twice(state):
        model = Model(messages=iter([AIMessage("Hi", usage_metadata=usage) for _ in range(2)]))
        await model.ainvoke("Plan")
        return {"messages": [await model.ainvoke("Greet")], "structured_response": {"n": 1}}

    graph = StateGraph(State).add_node(ask_twice).add_edge(START, "ask_twice").compile()
    mas = await start(
        oxy.GraphAgent(name="plain", graph=graph),
        oxy.GraphAgent(name="typed", graph=graph, output_type=dict[str, int]),
        oxy.GraphAgent(name="limited", graph=graph, limits=Limits(model_calls=1)),
    )
    plain = await mas.chat_with_agent({"query": ""})
    assert (plain.output, plain.extra["structured_response"]) == ("Hi", {"n": 1})
    assert plain.extra["usage"]["total_tokens"] == 20
    assert await mas.call("typed", {"query": ""}) == {"n": 1}
    limited = await mas.chat_with_agent({"query": "", "callee": "limited"})
    assert (limited.extra["limit"], limited.extra["usage"]["total_tokens"]) == ("model_calls", 10)
