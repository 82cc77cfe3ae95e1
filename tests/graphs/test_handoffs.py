import pytest
from pydantic import BaseModel

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import tool_call
from tests.support.agents import agent, approve, prompts_of, tool


def desk(name, other, word):
    """It hands off when the user says `word`, and else answers with its name."""

    def model(messages):
        return tool_call(f"transfer_to_{other}") if word in messages[-1]["content"] else name

    return agent(name, model, handoffs=[other])


def desks():
    return [*desk("triage", "billing", "invoice"), *desk("billing", "triage", "weather")]


async def say(mas, query):
    return await mas.chat_with_agent({"query": query, "from_group_id": "g"})


async def test_the_other_agent_keeps_the_conversation_until_it_hands_back(start):
    mas = await start(*desks())
    assert (await say(mas, "I am Ada")).output == "triage"
    events = [e async for e in mas.stream({"query": "My invoice", "from_group_id": "g"})]
    assert [e["content"]["to"] for e in events if e["type"] == "handoff"] == ["billing"]
    assert {e["content"]["agent"] for e in events if e["type"] == "stream"} == {"billing"}
    assert (events[-1]["content"], events[-1]["agent"]) == ("billing", "billing")

    mas = await start(*desks())
    assert (await say(mas, "Thanks")).output == "billing"
    assert prompts_of(mas, "triage") == []
    said = [message["content"] for message in prompts_of(mas, "billing")[0][1:]]
    assert said == ["I am Ada", "triage", "My invoice", "billing", "Thanks"]
    assert (await say(mas, "And the weather?")).extra["agent"] == "triage"
    assert (await say(mas, "Bye")).output == "triage"
    assert len(prompts_of(mas, "billing")) == 2


@pytest.mark.sqlite_only
async def test_the_graph_shows_the_edge_and_its_threads_keep_the_holder(start):
    graph, config = (await start(*desks())).graph(), {"configurable": {"thread_id": "t"}}
    assert ("reason", "billing") in {(e.source, e.target) for e in graph.get_graph().edges}
    for query in ("My invoice", "Thanks"):
        state = await graph.ainvoke({"messages": [("user", query)]}, config)
        assert (state["messages"][-1].name, state["messages"][-1].text) == ("billing", "billing")


async def test_a_pause_after_a_handoff_repeats_nothing_and_keeps_what_was_found(start):
    class Ticket(BaseModel):
        order: int

    log = []

    def find():
        log.append("find")
        return "order 7"

    def refund():
        log.append("refund")

    first = [f"{tool_call('find')}\n{tool_call('transfer_to_billing')}"]
    mas = await start(
        *agent("triage", first, tools=["find"], handoffs=["billing"]),
        *agent(
            "billing", [tool_call("refund"), '{"order": 7}'], tools=["refund"], output_type=Ticket
        ),
        tool(find),
        tool(refund, needs_approval=True),
    )
    done = await approve(mas, await say(mas, "Refund it"))
    assert (done.output, log) == (Ticket(order=7), ["find", "refund"])
    assert "order 7" in str(prompts_of(mas, "billing")[0])


@pytest.mark.sqlite_only
async def test_a_loop_of_handoffs_ends(start):
    mas = await start(*desks())
    response = await say(mas, "My invoice for the weather")
    assert response.state is OxyState.FAILED
    assert "triage > billing > triage" in response.output
    assert (await say(mas, "Hello")).state is OxyState.COMPLETED


@pytest.mark.sqlite_only
@pytest.mark.parametrize("target", ["biling", "a_llm", "a"])
async def test_a_handoff_to_what_is_no_other_agent_is_refused(start, target):
    with pytest.raises(ConfigError, match=f"handoffs of 'a'.*{target}"):
        await start(*agent("a", [], oxy.ReActAgent, handoffs=[target]))
