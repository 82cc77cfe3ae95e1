"""An event that a turn has received is neither lost nor taken twice when the turn is retried."""

import asyncio

import pytest

from oxygraph import OxyRequest, OxyState, oxy
from tests.support.agents import tool
from tests.support.waiting import ended


async def paid(start, workflow, *tools, **fields):
    """Starts a turn, and sends it its payment once it waits."""
    names = [each.name for each in tools]
    mas = await start(
        oxy.WorkflowAgent(name="shop", func_workflow=workflow, tools=names, **fields), *tools
    )
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    assert paused.state is OxyState.PAUSED
    await mas.send_event("t", "paid", 30)
    return mas


def failing_once():
    errors = [ConnectionError("down")]

    def check():
        if errors:
            raise errors.pop()

    return check


async def test_a_workflow_that_has_made_no_call_keeps_its_event(start):
    check = failing_once()

    async def order(request):
        amount = await request.wait_for("paid")
        check()
        return amount

    mas = await paid(start, order)
    assert (await ended(mas)).state is OxyState.FAILED
    assert (await mas.retry("t")).output == 30


async def test_an_undone_call_gets_its_event_again(start):
    check, ledger = failing_once(), []

    async def collect(request: OxyRequest):
        ledger.append(amount := await request.wait_for("paid"))
        return amount

    async def refund(result: int):
        ledger.append(-result)

    async def order(request):
        await request.call(callee="collect", arguments={})
        check()

    mas = await paid(start, order, tool(collect, undo="refund"), tool(refund))
    assert (await ended(mas)).state is OxyState.FAILED
    assert (await mas.retry("t")).state is OxyState.COMPLETED
    assert ledger == [30, -30, 30]


@pytest.mark.parametrize("retried_by", ["the operator", "its agent", "itself"])
async def test_a_tool_that_failed_after_its_event_keeps_it(start, retried_by):
    check, retries = failing_once(), {"retries": 2, "delay": 0}

    async def collect(request: OxyRequest):
        amount = await request.wait_for("paid")
        check()
        return amount

    async def order(request):
        collected = await request.call(callee="collect", arguments={})
        assert collected.state is OxyState.COMPLETED
        return collected.output

    collecting = tool(collect, **retries if retried_by == "itself" else {})
    mas = await paid(start, order, collecting, **retries if retried_by == "its agent" else {})
    response = await ended(mas)
    if retried_by == "the operator":
        response = await mas.retry("t")
    assert response.output == 30


async def test_an_event_that_a_reused_call_took_after_the_failure_stays_taken(start):
    check = failing_once()

    async def collect(request: OxyRequest):
        return await request.wait_for("paid")

    async def ship():
        check()

    async def order(request):
        calls = (request.call(callee=name, arguments={}) for name in ("collect", "ship"))
        collected, shipped = await asyncio.gather(*calls)
        if shipped.state is OxyState.FAILED:
            return shipped
        try:
            return collected.output + await request.wait_for("paid", timeout=0)
        except TimeoutError:
            return collected.output

    mas = await paid(start, order, tool(collect), tool(ship))
    assert (await ended(mas)).state is OxyState.FAILED
    assert (await mas.retry("t")).output == 30
