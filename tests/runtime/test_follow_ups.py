"""A turn that follows on from a paused trace supersedes it, so that nothing is approved twice."""

import asyncio

import pytest
from langgraph.types import Command

from oxygraph import Config, OxyState, oxy
from oxygraph.errors import Conflict
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.replies import send_feedback
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.serving import Gate, approving, payment

APPROVE = {"decisions": [{"type": "approve"}]}
THREAD = {"configurable": {"thread_id": "g"}}


class Till:
    """An agent that wants to pay 7 whatever it is asked, and a tool `gate` that waits."""

    def __init__(self, start):
        self.paid, self.gate = [], Gate()
        self._start = start

    async def open(self):
        def reply(messages):
            is_told = messages[-1]["content"].startswith("Tool")
            return "Done." if is_told else tool_call("pay", amount=7)

        agent = oxy.ReActAgent(name="bot", tools=["pay"], is_master=True)
        return await self._start(
            ScriptedLLM(replies=reply), payment(self.paid), self.gate.tool, agent
        )

    async def block_the_thread(self, mas):
        await start_chat(mas.manager, {"callee": "gate", "group_id": "g"})
        await self.gate.reached.wait()


@pytest.fixture
def till(start):
    return Till(start)


def turn(trace_id, **more):
    return {"query": "Pay.", "group_id": "g", "current_trace_id": trace_id, **more}


def approve(mas, paused):
    return mas.resume(paused.oxy_request.current_trace_id, approving(paused.extra["interrupts"]))


async def state_of(mas, trace_id):
    return (await mas.manager.find(trace_id)).state


async def test_only_the_follow_up_can_be_approved_even_after_a_restart(till):
    mas = await till.open()
    first = await mas.chat_with_agent(turn("first"))
    second = await mas.chat_with_agent(turn("second", from_trace_id="first"))
    await mas.close()
    mas = await till.open()
    with pytest.raises(Conflict, match=r"CANCELED.*later turn"):
        await approve(mas, first)
    assert (await approve(mas, second)).output == "Done."
    assert till.paid == [7]


async def test_new_input_to_a_paused_graph_supersedes_its_questions(till):
    mas = await till.open()
    first = await mas.chat_with_agent(turn("first"))
    await mas.graph().ainvoke({"messages": [("user", "Any news?")]}, THREAD)
    with pytest.raises(Conflict):
        await approve(mas, first)
    done = await mas.graph().ainvoke(Command(resume=APPROVE), THREAD)
    assert (done["messages"][-1].content, till.paid) == ("Done.", [7])


async def test_new_input_at_an_edit_of_the_paused_state_supersedes_it_too(till):
    mas = await till.open()
    await mas.chat_with_agent(turn("first"))
    edited = await mas.graph().aupdate_state(THREAD, {"messages": [("user", "A note.")]})
    await mas.graph().ainvoke({"messages": [("user", "Any news?")]}, edited)
    assert await state_of(mas, "first") is OxyState.CANCELED


async def test_a_branch_leaves_the_pause_open(till):
    mas = await till.open()
    await approve(mas, await mas.chat_with_agent(turn("first")))
    earlier = (await mas.graph().aget_state(THREAD)).config
    paused = await mas.chat_with_agent(turn("paused", from_trace_id="first"))
    await mas.graph().ainvoke({"messages": [("user", "Pay.")]}, earlier)
    await mas.chat_with_agent(turn("sibling", from_trace_id="first"))
    await mas.chat_with_agent(turn("unrelated"))
    assert (await approve(mas, paused)).output == "Done."


async def test_a_restart_leaves_the_pause_open(till):
    mas = await till.open()
    paused = await mas.chat_with_agent(turn("paused"))
    calls = await mas.storage.calls.of_trace("paused")
    model_call = next(call for call in calls if call.callee == "default_llm")
    await mas.chat_with_agent({"restart_node_id": model_call.node_id})
    assert (await approve(mas, paused)).output == "Done."


async def test_an_answer_is_refused_while_a_follow_up_waits_for_its_turn(till):
    mas = await till.open()
    first = await mas.chat_with_agent(turn("first"))
    await till.block_the_thread(mas)
    second = await start_chat(mas.manager, turn("second", from_trace_id="first"))
    with pytest.raises(Conflict, match="the later turn 'second'"):
        await asyncio.wait_for(approve(mas, first), 20)
    till.gate.opened.set()
    await approve(mas, await mas.manager.wait(second))
    assert till.paid == [7]


async def test_feedback_is_refused_while_a_follow_up_waits_for_its_turn(start):
    async def listen(request):
        return [piece async for piece in request.get_feedback_stream()]

    gate = Gate()
    mas = await start(gate.tool, oxy.Workflow(name="flow", func_workflow=listen, is_master=True))
    await mas.chat_with_agent(turn("first"))
    await start_chat(mas.manager, {"callee": "gate", "group_id": "g"})
    await start_chat(mas.manager, turn("second", from_trace_id="first"))
    with pytest.raises(Conflict, match="the later turn 'second'"):
        await asyncio.wait_for(send_feedback(mas.manager, "first", "one"), 20)
    gate.opened.set()


async def test_an_answer_that_came_first_is_carried_out_before_the_follow_up(till):
    mas = await till.open()
    first = await mas.chat_with_agent(turn("first"))
    await till.block_the_thread(mas)
    answers = approving(first.extra["interrupts"])
    await mas.manager.resume(await mas.manager.find("first"), answers)
    second = await start_chat(mas.manager, turn("second", from_trace_id="first"))
    till.gate.opened.set()
    await mas.manager.wait(second)
    assert (await state_of(mas, "first"), till.paid) == (OxyState.COMPLETED, [7])
    state = await mas.graph().aget_state(THREAD)
    assert "Done." in [message.content for message in state.values["messages"]]


async def test_a_follow_up_that_is_stored_just_before_an_answer_wins(till):
    mas, other = await till.open(), await till.open()
    first = await mas.chat_with_agent(turn("first"))
    await till.block_the_thread(mas)
    active = other.storage.runs.active

    async def overtaken(thread_id):
        del other.storage.runs.active
        runs = await active(thread_id)
        await start_chat(mas.manager, turn("second", from_trace_id="first"))
        return runs

    other.storage.runs.active = overtaken
    with pytest.raises(Conflict, match="the later turn 'second'"):
        await asyncio.wait_for(approve(other, first), 20)
    till.gate.opened.set()
    assert (await mas.manager.wait(await mas.manager.find("second"))).state is OxyState.PAUSED
    assert till.paid == []


async def test_a_follow_up_that_was_sent_before_the_pause_supersedes_it(till):
    Config.set_run_max_active(1)  # ending the pause must not wait for the follow-up's slot
    mas = await till.open()
    await till.block_the_thread(mas)
    await start_chat(mas.manager, turn("first"))
    second = await start_chat(mas.manager, turn("second", from_trace_id="first"))
    till.gate.opened.set()
    assert (await mas.manager.wait(second)).state is OxyState.PAUSED
    assert await state_of(mas, "first") is OxyState.CANCELED
    assert [run.trace_id for run in await mas.storage.runs.of_thread("g", 1)] == ["second"]


@pytest.mark.sqlite_only  # on PostgreSQL, the queue has the answer carried out first
async def test_an_answer_that_a_closed_process_left_does_not_run_after_the_follow_up(till):
    Config.set_run_drain_seconds(0.01)
    mas = await till.open()
    first = await mas.chat_with_agent(turn("first"))
    await till.block_the_thread(mas)
    await mas.manager.resume(await mas.manager.find("first"), approving(first.extra["interrupts"]))
    await mas.close()
    till.gate.opened.set()
    mas = await till.open()
    await approve(mas, await mas.chat_with_agent(turn("second", from_trace_id="first")))
    assert (await mas.resume("first")).state is OxyState.CANCELED
    assert till.paid == [7]
