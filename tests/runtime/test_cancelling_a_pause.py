import asyncio

import pytest
from langgraph.types import interrupt

from oxygraph import OxyState
from oxygraph.testing import tool_call
from tests.support.agents import agent, approve, prompts_of
from tests.support.orders import Orders, do, flow, id_of

GO = {"query": "go"}
ASKS = {"ship": {"needs_approval": True}}
one_database = pytest.mark.sqlite_only


async def ask(request):
    interrupt("Go on?")


async def race(request):
    tasks = [asyncio.create_task(each) for each in (PAUSES["approval"](request), request.sleep(99))]
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)


async def group(request):
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(PAUSES["approval"](request))
        tasks.create_task(ask(request))


PAUSES = {
    "approval": lambda request: do(request, "ship", item="tea"),
    "question": ask,
    "event": lambda request: request.wait_for("paid"),
    "race": race,
    "group": group,
}


def guarded(pause):
    async def order(request):
        await do(request, "reserve", item="tea")
        try:
            await pause(request)
            await do(request, "charge", amount=5)
        finally:
            await do(request, "release", item="tea", count=1)
            await asyncio.gather(do(request, "mail", text="bye"))

    return order


@pytest.mark.parametrize("pause", PAUSES)
async def test_a_cancel_runs_the_finally_block_and_nothing_else(start, pause):
    shop = Orders()
    mas = await start(flow(guarded(PAUSES[pause])), *shop.tools(undo=False, **ASKS))
    trace_id = id_of(await mas.chat_with_agent(GO))
    assert shop.done == ["reserve tea"]

    assert await mas.cancel(trace_id)

    assert shop.done == ["reserve tea", "release tea", "mail bye"]
    trace = await mas.trace(trace_id)
    assert (trace.state, trace.roots[0].state, trace.interrupts) == (*[OxyState.CANCELED] * 2, [])


@one_database
@pytest.mark.parametrize("pause", ["approval", "question", "event"])
async def test_a_task_that_is_replayed_after_the_workflow_has_ended_gets_the_cancel(start, pause):
    async def order(request):
        async def slow():
            await asyncio.sleep(delay)
            try:
                await PAUSES[pause](request)
            except asyncio.CancelledError:
                await do(request, "mail", text="sorry")

        await asyncio.gather(slow(), do(request, "ship", item="milk"))

    shop, delay = Orders(), 0
    mas = await start(flow(order), *shop.tools(undo=False, **ASKS))
    trace_id = id_of(await mas.chat_with_agent(GO))
    delay = 0.05

    assert await mas.cancel(trace_id)
    assert shop.done == ["mail sorry"]


@one_database
async def test_an_answered_pause_runs_the_finally_block_once(start):
    shop = Orders()
    mas = await start(flow(guarded(PAUSES["approval"])), *shop.tools(undo=False, **ASKS))
    await approve(mas, await mas.chat_with_agent(GO))
    assert shop.done == ["reserve tea", "ship tea", "charge 5", "release tea", "mail bye"]


@one_database
async def test_parallel_workflows_below_an_agent_all_clean_up_and_are_undone_once(start):
    async def both(request):
        try:
            await asyncio.gather(*(do(request, "flow", query=name) for name in "ab"))
        except asyncio.CancelledError:
            await do(request, "mail", text="sorry")
        await do(request, "charge", amount=5)  # swallowing the cancel does not stop it

    shop = Orders()
    mas = await start(
        *agent("boss", [tool_call("both", query="x"), "Hello."], sub_agents=["both"]),
        flow(both, "both", sub_agents=["flow"]),
        flow(guarded(PAUSES["approval"])),
        *shop.tools(**ASKS),
    )
    trace_id = id_of(await mas.chat_with_agent(GO))

    after = await mas.chat_with_agent({"query": "Never mind", "from_trace_id": trace_id})

    assert sorted(shop.done) == sorted(
        ["reserve tea", "release tea", "mail bye"] * 2 + ["mail sorry"]
    )
    assert after.output == "Hello." and "were undone" in str(prompts_of(mas, "boss")[-1])


@one_database
@pytest.mark.parametrize("was_stopped", [False, True])
async def test_changed_code_is_cancelled_and_undone_all_the_same(start, was_stopped):
    async def order(request):
        await do(request, "charge", amount=amount)
        interrupt("Go on?")

    shop, amount = Orders(), 5
    mas = await start(flow(order), *shop.tools())
    trace_id = id_of(paused := await mas.chat_with_agent(GO))
    amount = 6
    if was_stopped:
        await mas.resume(trace_id, {paused.extra["interrupts"][0]["id"]: 1})

    assert await mas.cancel(trace_id)
    assert shop.done == ["charge 5", "refund 5 1"]
