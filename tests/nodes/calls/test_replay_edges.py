"""What a call keeps across a pause, a deploy, a copy, a cancel, or a second run of its work."""

import asyncio
from contextlib import suppress

import pytest
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from oxygraph import Config, Limits, OxyRequest, OxyState, oxy
from oxygraph.errors import CallFailed
from oxygraph.graphs.state import AgentState
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.testing import Reply, ScriptedLLM
from tests.support.agents import YES, approve, tool

pytestmark = pytest.mark.sqlite_only

TURN = {"query": "Go", "current_trace_id": "t", "group_id": "g"}


async def test_nobody_is_asked_to_repeat_work_that_ended_before_its_hook_paused(start):
    payments = []

    def pay():
        payments.append(1)
        return "paid"

    def review(response):
        interrupt("Show it?")

    mas = await start(tool(pay, idempotent=False, func_process_output=review))
    done = await approve(mas, await mas.chat_with_agent({"callee": "pay"}))
    assert (done.output, len(payments)) == ("paid", 1)


async def test_middleware_that_calls_twice_gets_all_the_retries_each_time(start):
    tries = []

    def flaky():
        tries.append(1)
        if len(tries) % 2:
            raise RuntimeError("Busy.")
        return len(tries)

    async def twice(request, call_next):
        await call_next(request)
        return await call_next(request)

    mas = await start(tool(flaky, retries=2, delay=0, node_middleware=[twice]))
    assert await mas.call("flaky", {}) == 4


async def test_a_finished_call_is_replayed_after_a_deploy_has_withdrawn_its_permission(start):
    async def flow(request):
        found = await request.call(callee="look", arguments={})
        interrupt("And?")
        again = await request.call(callee="look", arguments={})
        return [found.output, again.state.name]

    def look():
        return "A cat."

    before = await start(
        tool(look), oxy.WorkflowAgent(name="a", func_workflow=flow, tools=["look"])
    )
    paused = await before.chat_with_agent(TURN)
    after = await start(tool(look), oxy.WorkflowAgent(name="a", func_workflow=flow))
    assert (await approve(after, paused)).output == ["A cat.", "SKIPPED"]


async def test_a_limit_that_was_reached_before_a_pause_still_fails_the_agent(start):
    async def flow(request):
        with suppress(CallFailed):
            await request.call(callee="look", arguments={})
        interrupt("Give up?")
        return "All is well."

    def look():
        return "A cat."

    agent = oxy.WorkflowAgent(
        name="a", func_workflow=flow, tools=["look"], limits=Limits(tool_calls=0)
    )
    mas = await start(tool(look), agent)
    done = await approve(mas, await mas.chat_with_agent(TURN))
    assert (done.state, done.extra["limit"]) == (OxyState.FAILED, "tool_calls")


async def test_a_tool_that_swallows_a_cancel_does_not_keep_its_caller_going(start):
    has_begun, made = asyncio.Event(), []

    async def stubborn():
        has_begun.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()

    class TwoCalls(oxy.BaseFlow):
        def build_graph(self):
            return StateGraph(AgentState).add_node("both", self.both).add_edge(START, "both")

        async def both(self, state, runtime):
            made.append(await self.call_step(runtime.context, "stubborn", {}))
            return self.answer(runtime.context, "Done.")

    mas = await start(tool(stubborn), TwoCalls(name="a", permitted_tool_name_list=["stubborn"]))
    turn = asyncio.create_task(mas.chat_with_agent(TURN))
    await has_begun.wait()
    await mas.cancel("t")
    assert ((await turn).state, made) == (OxyState.CANCELED, [])


async def test_a_copy_of_a_call_that_was_cut_off_runs_with_the_original_s_key(start):
    keys, has_begun = [], asyncio.Event()

    async def pay(request: OxyRequest):
        keys.append(request.idempotency_key)
        if len(keys) == 1:
            has_begun.set()
            await asyncio.Future()

    async def flow(request):
        return (await request.call(callee="pay", arguments={})).state.name

    def system():
        agent = oxy.WorkflowAgent(name="a", func_workflow=flow, tools=["pay"])
        return start(tool(pay, idempotent=False), agent)

    Config.set_run_drain_seconds(0.001)
    await start_chat((mas := await system()).manager, TURN)
    await has_begun.wait()
    await mas.close()
    mas = await system()
    assert (await mas.resume("t")).state is OxyState.PAUSED
    copy_id = await copy_conversation(mas.manager, await mas.storage.threads.get("g"))
    *_, copy = await mas.storage.runs.all_of_thread(copy_id)
    await mas.resume(copy.trace_id, {copy.interrupts[0]["id"]: YES})
    assert keys[0] == keys[1]


async def test_a_hook_is_not_given_a_cut_reply_because_its_agent_has_asked_the_model(start):
    async def translate(response):
        messages = [{"role": "user", "content": "Translate."}]
        reply = await response.oxy_request.call(
            callee="default_llm", arguments={"messages": messages}
        )
        response.output = reply.state.name

    llm = ScriptedLLM(replies=["Hello.", Reply("Bon", finish_reason="length")])
    mas = await start(llm, oxy.ChatAgent(name="a", func_process_output=translate))
    assert await mas.call("a", {"query": "Hi"}) == "FAILED"


async def test_a_hook_that_is_set_after_the_start_runs(start):
    def shout(request):
        request.arguments["text"] = request.arguments["text"].upper()

    def echo(text: str):
        return text

    mas = await start(tool(echo))
    mas.oxy_name_to_oxy["echo"].func_format_input = shout
    assert await mas.call("echo", {"text": "hi"}) == "HI"
