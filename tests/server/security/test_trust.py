"""Whose turn it is, as tools see it: after a pause, in another process, and in inner runs."""

import pytest
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import MAS, oxy
from oxygraph.nodes.policies.trust import Trust, current_trust
from tests.support.serving import approving, calling, post, workflow

KEYS = {"ann": "ann-key", "oncall": "oncall-key"}


def witness(seen, **fields):
    def look():
        seen.append(current_trust())
        return "seen"

    return oxy.FunctionTool(name="look", desc="Looks", func_process=look, **fields)


@pytest.mark.parametrize("name", KEYS)
async def test_a_turn_keeps_its_trust_in_a_system_that_is_not_served(connect, tmp_path, name):
    seen, storage = [], f"sqlite:///{tmp_path}/runs.db"
    space = calling(witness(seen, needs_approval=True))
    async with MAS(oxy_space=space, storage=storage) as mas:
        client = await connect(mas, api_keys=KEYS, operators=["oncall"])
        turn = await post(client, "/chat", headers={"x-api-key": KEYS[name]}, query="Look")
        assert mas.audience.has_users
    async with MAS(oxy_space=calling(witness(seen, needs_approval=True)), storage=storage) as mas:
        await mas.resume(turn["current_trace_id"], approving(turn["interrupts"]))
    assert seen == [Trust(name, is_user=name == "ann", is_served=True)]


async def test_a_run_that_starts_within_a_turn_acts_for_the_same_user(start):
    seen = []

    async def inner(request):
        seen.append(request.user)
        return await request.mas.call("look")

    async def ask_inner(state):
        return await mas.graph("inner").ainvoke(state)

    graph = StateGraph(MessagesState).add_node(ask_inner).add_edge(START, "ask_inner").compile()
    outer = oxy.GraphAgent(name="outer", graph=graph, is_master=True)
    mas = await start(outer, workflow(inner, name="inner"), witness(seen))
    await mas.chat_with_agent({"query": "Hi"}, user="ann")
    await mas.chat_with_agent({"query": "Hi"})
    assert seen == ["ann", Trust("ann", is_user=True), "", Trust()]
