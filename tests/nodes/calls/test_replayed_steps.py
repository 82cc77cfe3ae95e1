"""Which stored step a replay or a retry gets, when the code does not go quite the same way."""

import asyncio
from itertools import count

import pytest
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from oxygraph import OxyState, oxy
from tests.support.flows import call, finish, flow_with_tools

pytestmark = pytest.mark.sqlite_only


async def test_a_retry_that_goes_another_way_reuses_a_call_in_any_task(start):
    tries, mails = count(1), count(1)

    def mail():
        return next(mails)

    async def flow(request):
        if next(tries) == 1:
            await call(request, "mail")
            raise ConnectionError("down")
        await call(request, "echo", value="another way")
        return await asyncio.create_task(call(request, "mail"))

    assert await finish(await start(*flow_with_tools(flow, mail, retries=2, delay=0))) == 1


async def test_a_retry_reuses_the_success_of_a_call_that_the_code_made_twice(start):
    tries, sends = count(1), count(1)

    def send():
        if (number := next(sends)) == 1:
            raise ConnectionError("down")
        return number

    async def flow(request):
        while (sent := await request.call(callee="send", arguments={})).state is OxyState.FAILED:
            pass
        if next(tries) == 1:
            raise ConnectionError("down")
        return sent.output

    assert await finish(await start(*flow_with_tools(flow, send, retries=2, delay=0))) == 2


async def test_a_call_that_has_moved_into_a_task_is_a_mismatch(start):
    attempts, charges = count(1), []

    def charge():
        charges.append(1)

    async def flow(request):
        charging = call(request, "charge")
        await (charging if next(attempts) == 1 else asyncio.create_task(charging))
        interrupt("Send the receipt?")

    mas = await start(*flow_with_tools(flow, charge))
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    stopped = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "yes"})
    assert (stopped.extra["mismatch"], charges) == (True, [1])


async def test_a_replay_goes_on_if_its_tasks_now_wait_for_each_other_in_reverse(start):
    attempts = count(1)

    async def flow(request):
        first, is_done = "a" if next(attempts) == 1 else "b", asyncio.Event()

        async def branch(name):
            if name != first:
                await is_done.wait()
            echoed = await call(request, "echo", value=name)
            is_done.set()
            return echoed

        results = await asyncio.gather(branch("a"), branch("b"))
        interrupt("Go on?")
        return results

    assert await finish(await start(*flow_with_tools(flow, timeout=30, retries=1))) == ["a", "b"]


async def test_a_no_to_a_graphs_retried_question_is_not_overruled_by_the_earlier_yes(start):
    answers = []

    def pay(state):
        answers.append(interrupt("Pay?"))
        if len(answers) == 1:
            raise ConnectionError("down")
        return {"messages": [("ai", answers[-1])]}

    async def flow(request):
        return await call(request, "payer", query="go")

    graph = StateGraph(MessagesState).add_node(pay).add_edge(START, "pay").compile()
    payer = oxy.GraphAgent(name="payer", graph=graph, retries=2, delay=0)
    mas = await start(*flow_with_tools(flow, sub_agents=["payer"], is_master=True), payer)
    response = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    for answer in ("yes", "no"):
        response = await mas.resume("t", {response.extra["interrupts"][0]["id"]: answer})
    assert (response.output, answers) == ("no", ["yes", "no"])
