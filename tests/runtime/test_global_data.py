"""Processes on one database share `global_data`, and lose none of each other's changes."""

import asyncio
import random

import pytest

from oxygraph import oxy


@pytest.fixture
async def pair(start):
    """Two systems. `await pair(*changes)` has each make its change before either's turn ends."""
    work = {}

    async def workflow(request):
        change, together = work[request.get_query()]
        result = change(request)
        await together.wait()
        return result

    systems = [
        await start(
            oxy.Workflow(name="flow", func_workflow=workflow), global_data={"n": 10, "seen": []}
        )
        for _ in range(2)
    ]

    async def pair(*changes):
        together, turns = asyncio.Barrier(len(changes)), []
        for number, change in enumerate(changes):
            work[str(number)] = change, together
            turns.append(systems[number % 2].chat_with_agent({"query": str(number)}))
        return [response.output for response in await asyncio.gather(*turns)]

    return pair


def add(key, step):
    return lambda request: request.set_global_data(key, request.get_global_data(key, 0) + step)


def put(key, value):
    return lambda request: request.set_global_data(key, value)


async def read(pair):
    first, second = await pair(*[lambda request: dict(request.get_global_data())] * 2)
    assert first == second
    return first


async def test_additions_to_a_counter_add_up(pair, caplog):
    chance, totals = random.Random(0), {"n": 10, "new": 0}
    for _ in range(3):
        steps = [(chance.choice([*totals]), chance.randint(-3, 9)) for _ in range(12)]
        await pair(*(add(*step) for step in steps))
        for key, step in steps:
            totals[key] += step
    assert await read(pair) == totals | {"seen": []}
    assert "Another process" not in caplog.text


async def test_changes_to_one_list_or_dict_are_merged(pair):
    def visit(name):
        def change(request):
            request.get_global_data("seen").append("visit")
            request.get_global_data().setdefault("by", {})[name] = 1

        return change

    await pair(visit("ann"), visit("bob"))
    assert await read(pair) == {"n": 10, "seen": ["visit"] * 2, "by": {"ann": 1, "bob": 1}}


async def test_of_two_values_the_later_is_kept_whole_and_that_is_logged(pair, caplog):
    def at_least_20(request):
        request.set_global_data("n", max(request.get_global_data("n"), 20))

    await pair(put("n", 15), at_least_20)
    assert (await read(pair))["n"] in (15, 20)
    assert "changed the same value in global_data['n']" in caplog.text


async def test_a_count_is_stored_as_a_plain_integer(start):
    flow = oxy.Workflow(name="flow", func_workflow=lambda r: [r.get_global_data("n", 1) + 1])
    mas = await start(flow)
    await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    (stored,) = (await mas.storage.runs.get("t")).result.output
    assert (type(stored), stored) == (int, 2)
