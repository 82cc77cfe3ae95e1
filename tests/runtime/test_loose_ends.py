"""A turn that stops half-way can always be finished or undone, and is never done twice."""

import asyncio
from datetime import timedelta
from pathlib import Path

import pytest
from langgraph_sdk import get_client

from oxygraph import OxyState
from oxygraph.errors import Conflict, InvalidRequest, OutcomeUnknown
from oxygraph.storage.backup import back_up
from oxygraph.testing import tool_call
from tests.support.agents import agent, approve
from tests.support.orders import Orders, do, flow, id_of

GO = {"query": "go", "current_trace_id": "o"}
DOWN = RuntimeError("down")
ONCE = {"idempotent": False}
one_database = pytest.mark.sqlite_only


async def paying(request):
    await do(request, "charge", amount=5)
    try:
        await request.wait_for("paid")
    except asyncio.CancelledError:
        await do(request, "mail", text="sorry")
        raise
    await do(request, "ship", item="tea")


async def reaches(mas, state, trace_id="o"):
    async with asyncio.timeout(10):
        while (await mas.trace(trace_id)).state is not state:
            await asyncio.sleep(0.02)


def pay(mas):
    return mas.send_event("o", "paid")


@one_database
@pytest.mark.parametrize("reminds_after", [0.05, 500])
async def test_a_retry_waits_anew_whatever_ran_beside_the_wait(start, reminds_after):
    shop, timeouts = Orders(), [0.4]

    async def order(request):
        async def remind():
            await request.sleep(reminds_after)
            await do(request, "mail", text="pay")
            await request.sleep(500)

        await do(request, "charge", amount=5)
        reminding = asyncio.create_task(remind())
        try:
            await request.wait_for("paid", timeout=timeouts[-1])
        finally:
            reminding.cancel()

    mas = await start(flow(order), *shop.tools())
    await mas.chat_with_agent(GO)
    await reaches(mas, OxyState.FAILED)
    timeouts.append(500)

    retried = await mas.retry("o")
    assert retried.state is OxyState.PAUSED
    await pay(mas)
    await reaches(mas, OxyState.COMPLETED, id_of(retried))
    assert [each for each in shop.done if each != "mail pay"] == [
        *("charge 5", "refund 5 1", "charge 5")
    ]


@one_database
async def test_a_retry_asks_anew_for_an_approval_that_ran_out(start):
    shop = Orders()
    asks = {"needs_approval": True, "approval_timeout": timedelta(seconds=0.2)}
    mas = await start(flow(), *shop.tools(ship=asks))
    await mas.chat_with_agent(GO)
    await reaches(mas, OxyState.FAILED)

    assert (await mas.retry("o")).state is OxyState.PAUSED


async def mismatched(start, shop):
    changes = []

    async def order(request):
        if changes:
            await do(request, "reserve", item="tea")
        await paying(request)

    mas = await start(flow(order), flow(lambda request: "hi", "greeter"), *shop.tools())
    waiting = await mas.chat_with_agent(GO)
    changes.append(True)
    await pay(mas)
    await reaches(mas, OxyState.FAILED)
    return mas, waiting.oxy_request.group_id


@one_database
async def test_no_later_turn_strands_the_calls_of_a_mismatched_one(start):
    mas, group_id = await mismatched(start, shop := Orders())
    hello = {"query": "hello", "callee": "greeter"}

    for following in (mas.chat_with_agent(hello | {"from_trace_id": "o"}), mas.steer("o", "Hi")):
        with pytest.raises(Conflict, match="'charge' still stand"):
            await following
    await mas.chat_with_agent(hello | {"group_id": group_id})

    assert await mas.cancel("o")
    assert shop.done == ["charge 5", "refund 5 1"]


@one_database
async def test_deleting_a_mismatched_conversation_undoes_it(start):
    mas, group_id = await mismatched(start, shop := Orders())
    await mas.delete_conversation(group_id)
    assert shop.done == ["charge 5", "refund 5 1"]


async def test_deleting_cancels_first_and_keeps_a_failed_undo_in_sight(start):
    shop = Orders(refund=DOWN)
    mas = await start(flow(paying), *shop.tools())
    group_id = (await mas.chat_with_agent(GO)).oxy_request.group_id

    with pytest.raises(Conflict, match="Undoing 'charge' has failed"):
        await mas.delete_conversation(group_id)
    assert await mas.prune(0) == 0
    (listed,) = await mas.find_runs(state="FAILED")
    assert (listed.state, listed.failed_undos) == (OxyState.CANCELED, ["charge"])
    assert "Undoing 'charge' failed" in listed.error and "down" in listed.error

    shop.broken.clear()
    await mas.retry_failed()
    assert await mas.find_runs(state="FAILED") == []
    await mas.delete_conversation(group_id)
    assert shop.done == ["charge 5", "mail sorry", "refund 5 1"]


@one_database
async def test_pruning_undoes_a_paused_turn_and_force_deletes_a_failed_undo(start):
    shop = Orders(release=DOWN)
    mas = await start(flow(), *shop.tools(ship={"needs_approval": True}))
    group_id = (await mas.chat_with_agent(GO)).oxy_request.group_id

    assert await mas.prune(0) == 0 and shop.done[-1] == "refund 5 1"
    await mas.delete_conversation(group_id, force=True)
    assert await mas.find_runs() == []


@one_database
@pytest.mark.parametrize("way", ["retry", "cancel", "cancel the retry"])
async def test_an_unknown_outcome_holds_the_undos_before_it(start, way):
    shop = Orders(ship=OutcomeUnknown("no reply"))
    mas = await start(flow(), *shop.tools(ship=ONCE))
    failed = await mas.chat_with_agent(GO)
    made = [*shop.done]

    assert made == ["reserve tea", "charge 5", "mail thanks"] and "cancel it" in failed.output
    (listed,) = await mas.find_runs()
    assert (listed.unknown_outcomes, listed.held_undos) == (["ship"], ["reserve", "charge"])
    assert await mas.prune(0) == 0
    shop.broken.clear()

    if "retry" in way:
        (asked,) = (await mas.retry("o")).extra["interrupts"]
    if way == "retry":
        done = await mas.resume("o", {asked["id"]: {"decisions": [{"type": "approve"}]}})
        assert done.output == "shipped" and not await mas.cancel("o")
    else:
        assert await mas.cancel("o") and not await mas.cancel("o")
    await mas.delete_conversation(failed.oxy_request.group_id)
    assert shop.done == made + (["ship tea"] if way == "retry" else ["refund 5 1", "release tea"])


@one_database
@pytest.mark.parametrize("way", ["retry", "cancel"])
async def test_the_calls_after_an_unknown_outcome_are_undone_at_once(start, way):
    async def order(request):
        await do(request, "charge", amount=5)
        shipped = await request.call(callee="ship", arguments={"item": "tea"})
        await do(request, "reserve", item="tea")
        return shipped

    shop = Orders(ship=OutcomeUnknown("no reply"))
    mas = await start(flow(order), *shop.tools(ship=ONCE))
    await mas.chat_with_agent(GO)
    assert shop.done == ["charge 5", "reserve tea", "release tea"]
    shop.broken.clear()

    if way == "retry":
        await approve(mas, await mas.retry("o"))
    else:
        assert await mas.cancel("o")
    assert shop.done[3:] == (["ship tea", "reserve tea"] if way == "retry" else ["refund 5 1"])


@one_database
async def test_a_waiting_workflow_is_not_steered_also_in_its_retry(start):
    shop = Orders(charge=DOWN)
    mas = await start(flow(paying), *shop.tools())
    failed = await mas.chat_with_agent(GO)
    shop.broken.clear()
    await mas.retry("o")

    with pytest.raises(Conflict, match="send_event"):
        await mas.steer("o", "Where is my order?")
    for wrong in (mas.retry(failed), mas.cancel(failed), mas.send_event(None, "paid")):
        with pytest.raises(InvalidRequest, match="current_trace_id"):
            await wrong
    assert await mas.cancel("o")
    assert shop.done == ["charge 5", "mail sorry", "refund 5 2"]


@one_database
@pytest.mark.parametrize("callee", ["flow", "clerk"])
async def test_a_key_outlasts_a_restore_but_not_a_deletion(start, callee):
    shop = Orders()

    def model(messages):
        calls = [tool_call("mail", text="thanks"), tool_call("ship", item="tea"), "done"]
        return calls[len(messages) // 2 - 1]

    def system(file):
        tools = shop.tools(mail={"needs_approval": True})
        clerk = agent("clerk", model, tools=["mail", "ship"])
        return start(flow(), *clerk, *tools, storage=f"sqlite:///{file}")

    mas = await system("live.db")
    paused = await mas.chat_with_agent(GO | {"callee": callee})
    back_up(Path("live.db"), Path("backup.db"))
    await approve(mas, paused)
    await approve(await system("backup.db"), paused)
    await mas.delete_conversation(paused.oxy_request.group_id)
    await approve(mas, await mas.chat_with_agent(GO | {"callee": callee}))

    first, restored, namesake = shop.keys["ship"]
    assert first == restored != namesake


@one_database
async def test_time_travel_does_not_rely_on_an_undone_call(start, serve):
    def model(messages):
        if len(messages) > 2:
            raise DOWN
        return tool_call("charge", amount=5)

    mas = await start(*agent("clerk", model, tools=["charge"]), *Orders().tools())
    thread = (await mas.chat_with_agent(GO)).oxy_request.group_id
    async with get_client(url=await serve(mas)) as sdk:
        history = await sdk.threads.get_history(thread)
        after = next(s for s in history if s["values"]["messages"][-1]["type"] == "tool")
        with pytest.raises(Exception, match="'charge', which has since been undone"):
            await sdk.runs.wait(thread, "clerk", checkpoint=after["checkpoint"])
