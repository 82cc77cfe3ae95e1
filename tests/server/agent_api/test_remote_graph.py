import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.pregel.remote import RemoteException, RemoteGraph
from langgraph.types import Command
from langgraph_sdk import get_client

from oxygraph import oxy
from tests.support.shop import APPROVE, ask, texts

pytestmark = pytest.mark.sqlite_only

THREAD = {"configurable": {"thread_id": "t"}}


@pytest.fixture
def remote(shop):
    return RemoteGraph("boss", client=shop.sdk)


@pytest.fixture
def parent(remote):
    builder = StateGraph(MessagesState).add_node("shop", remote).add_edge(START, "shop")
    return builder.compile(checkpointer=InMemorySaver())


async def test_it_is_invoked_streamed_and_inspected(remote):
    assert texts(await remote.ainvoke(ask("one"))) == ["one", "re: one"]
    chunks = remote.astream(ask("slowly now"), THREAD, stream_mode="messages")
    tokens = [message["content"] async for message, _ in chunks]
    assert len(tokens) > 1
    assert "".join(tokens) == "re: slowly now"

    written = await remote.aupdate_state(THREAD, ask("added"))
    state = await remote.aget_state(THREAD)
    assert (state.config, texts(state.values)[-1]) == (written, "added")
    older = [old async for old in remote.aget_state_history(THREAD, before=state.config)]
    assert older[0].config == state.parent_config
    assert "reason" in (await remote.aget_graph()).nodes
    with pytest.raises(RemoteException, match="no credit"):
        await remote.ainvoke(ask("fail"))


async def test_it_pauses_for_an_approval_and_resumes(shop, remote):
    (asked,) = (await remote.ainvoke(ask("do clerk do ship x"), THREAD))["__interrupt__"]
    assert [one.id for one in (await remote.aget_state(THREAD)).interrupts] == [asked["id"]]
    done = await remote.ainvoke(Command(resume=APPROVE), THREAD)
    assert (texts(done)[-1], shop.shipped) == ("done: done: shipped x", ["x"])


async def test_as_a_subgraph_it_streams_and_keeps_the_conversation(parent):
    await parent.ainvoke(ask("one"), THREAD)
    chunks = parent.astream(ask("two"), THREAD, stream_mode="messages", subgraphs=True)
    inner = [message async for _, (message, _) in chunks if isinstance(message, dict)]
    assert "".join(message["content"] for message in inner) == "re: two"
    messages = (await parent.aget_state(THREAD)).values["messages"]
    assert [message.content for message in messages] == ["one", "re: one", "two", "re: two"]


async def test_as_a_subgraph_its_pauses_are_answered_through_the_parent(shop, parent):
    paused = await parent.ainvoke(ask("do ship a; clerk do ship b"), THREAD)
    answers = {asked.id: APPROVE for asked in paused["__interrupt__"]}
    assert len(answers) == 2
    # RemoteGraph passes on only answers that have an id. Without one, it is asked again.
    again = await parent.ainvoke(None, THREAD)
    assert ({asked.id for asked in again["__interrupt__"]}, shop.shipped) == (set(answers), [])
    done = await parent.ainvoke(Command(resume=answers), THREAD)
    assert done["messages"][-1].content.startswith("done: ")
    assert sorted(shop.shipped) == ["a", "b"]


async def test_it_is_an_agent_of_another_system(shop, remote, start):
    mas = await start(oxy.GraphAgent(name="shop", graph=remote), storage="memory")
    events = [event async for event in mas.stream({"query": "do clerk hi"})]
    tokens = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert "".join(tokens) == events[-1]["content"] == "done: re: hi"

    turn = {"from_trace_id": events[-1]["current_trace_id"], "current_trace_id": "2"}
    paused = await mas.chat_with_agent({"query": "do ship a; clerk do ship b", **turn})
    first, second = (asked["id"] for asked in paused.extra["interrupts"])
    assert len((await mas.resume("2", {first: APPROVE})).extra["interrupts"]) == 1
    assert (await mas.resume("2", {second: APPROVE})).output.startswith("done: ")
    assert sorted(shop.shipped) == ["a", "b"]
    first_turn = [m["content"] for m in shop.llm.requests[-1][1:5]]
    assert first_turn == ["do clerk hi", "", "re: hi", "done: re: hi"]

    chunks = mas.graph().astream(ask("do clerk hi"), THREAD, stream_mode="messages", subgraphs=True)
    assert "done: re: hi" in "".join([message.text async for _, (message, _) in chunks])
    assert "no credit" in (await mas.chat_with_agent({"query": "fail"})).output


async def test_as_an_agent_it_gets_its_context_and_its_custom_events_come_back(start, serve):
    def tell(request):
        get_stream_writer()("telling")
        return f"{request.shared_data['city']} {request.arguments['day']}"

    far = await start(oxy.WorkflowAgent(name="far", func_workflow=tell), storage="memory")
    async with get_client(url=await serve(far), api_key=None) as client:
        graph = RemoteGraph("far", client=client)
        near = oxy.GraphAgent(name="near", graph=graph, func_context=lambda _: {"city": "Oslo"})
        mas = await start(near)
        turn = {"query": "Where?", "arguments": {"day": "Monday"}}
        events = [event async for event in mas.stream(turn)]
    assert [event["content"] for event in events if event["type"] == "custom"] == ["telling"]
    assert events[-1]["content"] == "Oslo Monday"
