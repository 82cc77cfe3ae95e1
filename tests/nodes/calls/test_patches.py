import asyncio

import pytest
from langgraph.types import interrupt

from oxygraph import OxyRequest, OxyState, oxy
from tests.support.agents import tool

pytestmark = pytest.mark.sqlite_only


class Shop:
    """A program whose code a test changes by setting `is_deployed`."""

    def __init__(self):
        self.is_deployed, self.done, self.answers = False, [], []

    async def open(self, start, workflow, *others, **fields):
        def step(name: str) -> str:
            self.done.append(name)
            return name

        names = ["step", *(other.name for other in others)]
        agent = oxy.WorkflowAgent(name="shop", func_workflow=workflow, tools=names, **fields)
        self.mas = await start(agent, tool(step), *others)

    async def step(self, request, name):
        await request.call(callee="step", arguments={"name": name})

    async def check(self, request, name="check"):
        if self.is_deployed:
            self.answers.append(request.patched("fraud-check"))
            if self.answers[-1]:
                await self.step(request, name)

    def order(self, id):
        return self.mas.chat_with_agent({"query": "", "current_trace_id": id})

    async def answer(self, id, *values):
        asked = (await self.mas.trace(id)).interrupts
        return await self.mas.resume(id, {q["id"]: "yes" for q in asked if q["value"] in values})


@pytest.fixture
def shop():
    return Shop()


async def test_only_a_trace_that_had_passed_the_place_goes_without_the_new_step(start, shop):
    async def order(request):
        interrupt("before")
        await shop.check(request)
        await shop.step(request, "charge")
        interrupt("after")
        await shop.check(request, "second check")
        interrupt("last")

    await shop.open(start, order)
    await shop.order("passed"), await shop.order("early")
    await shop.answer("passed", "before")
    shop.is_deployed = True
    await shop.answer("passed", "after")
    assert (await shop.answer("passed", "last")).state is OxyState.COMPLETED
    assert shop.done == ["charge"] and not any(shop.answers)

    shop.done, shop.answers = [], []
    for question in ("before", "after", "last"):
        response = await shop.answer("early", question)
    assert response.state is OxyState.COMPLETED
    assert shop.done == ["check", "charge", "second check"] and all(shop.answers)
    for id, expected in (("passed", False), ("early", True)):
        assert (await shop.mas.trace(id)).roots[0].extra["patched"] == {"fraud-check": expected}


async def test_a_mismatch_names_the_way_forward_and_that_way_works(start, shop):
    is_careless = False

    async def order(request):
        await (shop.step(request, "check") if is_careless else shop.check(request))
        await asyncio.gather(shop.step(request, "a"), shop.step(request, "b"))
        interrupt("paid")

    await shop.open(start, order)
    await shop.order("t")
    is_careless = True
    assert "request.patched" in (await shop.answer("t", "paid")).output
    is_careless, shop.is_deployed = False, True
    assert (await shop.mas.resume("t")).state is OxyState.COMPLETED
    assert sorted(shop.done) == ["a", "b"]


async def test_each_task_keeps_its_own_answer(start, shop):
    async def item(request, name):
        interrupt(f"before {name}")
        await shop.check(request, f"check {name}")
        await shop.step(request, f"ship {name}")
        interrupt("after")

    async def order(request):
        await asyncio.gather(item(request, "early"), item(request, "passed"))

    await shop.open(start, order)
    await shop.order("t")
    await shop.answer("t", "before passed")
    shop.is_deployed = True
    await shop.answer("t", "before early")
    while (response := await shop.answer("t", "after")).state is OxyState.PAUSED:
        pass
    assert response.state is OxyState.COMPLETED
    assert shop.done == ["ship passed", "check early", "ship early"]


async def test_a_task_that_has_ended_has_passed_its_last_line(start, shop):
    async def item(request):
        await shop.step(request, "reserve")
        await shop.check(request)

    async def order(request):
        await asyncio.gather(item(request))
        interrupt("paid")

    await shop.open(start, order)
    await shop.order("t")
    shop.is_deployed = True
    assert (await shop.answer("t", "paid")).state is OxyState.COMPLETED
    assert shop.done == ["reserve"]


async def test_a_tool_that_waits_has_passed_what_comes_before(start, shop):
    def pay(request: OxyRequest) -> list:
        before = shop.is_deployed and request.patched("before")
        interrupt("paid")
        return [before, request.patched("after")]

    async def order(request):
        return (await request.call(callee="pay", arguments={})).output

    await shop.open(start, order, tool(pay))
    await shop.order("old")
    shop.is_deployed = True
    await shop.order("new")
    assert (await shop.answer("old", "paid")).output == [False, True]
    assert (await shop.answer("new", "paid")).output == [True, True]


@pytest.mark.parametrize("is_deployed", [False, True])
async def test_a_retry_gets_the_answer_that_fits_the_first_try(start, shop, is_deployed):
    tries = []

    async def order(request):
        await shop.check(request)
        await shop.step(request, "charge")
        tries.append(1)
        shop.is_deployed = True
        if len(tries) < 3:
            raise OSError("lost")

    shop.is_deployed = is_deployed
    await shop.open(start, order, retries=3, delay=0)
    assert (await shop.order("t")).state is OxyState.COMPLETED
    assert shop.done == ["check"] * is_deployed + ["charge"]
    assert set(shop.answers) == {is_deployed}


async def test_a_try_that_went_another_way_has_not_passed_the_place(start, shop):
    def charge() -> None:
        if not shop.done:
            raise OSError("declined")

    async def order(request):
        if (await request.call(callee="charge", arguments={})).state is OxyState.FAILED:
            await shop.step(request, "apologise")
            raise OSError("not paid")
        await shop.check(request)

    shop.is_deployed = True
    await shop.open(start, order, tool(charge), retries=2, delay=0)
    assert (await shop.order("t")).state is OxyState.COMPLETED
    assert shop.done == ["apologise", "check"]


async def test_a_change_needs_a_name(start, shop):
    await shop.open(start, lambda request: request.patched(""))
    assert "a short name" in (await shop.order("t")).output


async def test_a_wait_counts_as_passing_and_so_does_a_turn_that_is_retried(start, shop):
    async def order(request):
        await shop.check(request)
        await request.wait_for("paid")
        await shop.step(request, "ship")
        if "failed" not in shop.done:
            shop.done.append("failed")
            raise OSError("lost")

    await shop.open(start, order)
    await shop.order("t")
    shop.is_deployed = True
    await shop.mas.send_event("t", "paid")
    while (await shop.mas.trace("t")).state is not OxyState.FAILED:
        await asyncio.sleep(0.01)
    assert (await shop.mas.retry("t")).state is OxyState.COMPLETED
    assert shop.answers == [False, False]
