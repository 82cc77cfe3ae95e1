"""One user cannot use up the system: users are served in turn, and each has a share."""

import asyncio
import random

import pytest

from oxygraph import Config, oxy
from oxygraph.errors import Overloaded
from oxygraph.nodes.policies.slots import Slots
from oxygraph.runtime.spec import RunSpec
from tests.support.cluster.processes import until


class Counter:
    """A tool that notes whom it serves, and serves nobody until it is opened."""

    def __init__(self, **fields):
        self.served, self.is_open = [], asyncio.Event()

        async def serve(name: str):
            self.served.append(name)
            await self.is_open.wait()

        self.tool = oxy.FunctionTool(name="serve", func_process=serve, **fields)


def submit(mas, user, name="", **options):
    return mas.manager.submit(RunSpec("serve", {"name": name or user}), owner=user, **options)


async def test_waiting_runs_are_served_in_turn_and_a_thread_s_in_order(start):
    Config.set_run_max_active(1)
    counter = Counter()
    mas = await start(counter.tool)
    runs = [await submit(mas, "ann")]
    await until(lambda: counter.served)
    runs += [await submit(mas, "ann") for _ in range(6)]
    runs += [await submit(mas, "bob", f"bob {number}", thread_id="b") for number in range(2)]
    counter.is_open.set()
    for run in runs:
        await mas.manager.wait(run)
    assert counter.served.index("bob 0") <= 2
    assert counter.served.index("bob 0") < counter.served.index("bob 1") <= 6


async def served(start, counter):
    mas = await start(counter.tool, api_keys={"ann": "a", "bob": "b"}, operators=["oncall"])
    mas.create_app()
    return mas


async def count_accepted(*submissions):
    outcomes = await asyncio.gather(*submissions, return_exceptions=True)
    refused = [outcome for outcome in outcomes if isinstance(outcome, Exception)]
    assert all(isinstance(error, Overloaded) for error in refused)
    return len(outcomes) - len(refused)


async def test_a_user_s_share_holds_in_all_processes_and_is_nobody_else_s(start):
    Config.set_quota_config({"runs": 3, "delayed_runs": 2})
    counter = Counter()
    mas, other = await served(start, counter), await served(start, counter)
    assert await count_accepted(*(submit(mas, "ann", delay=3600) for _ in range(9))) == 2
    assert await count_accepted(*(submit(mas, "ann") for _ in range(9))) == 3
    for delay in (0, 3600):
        with pytest.raises(Overloaded, match="your share"):
            await submit(other, "ann", delay=delay)
    assert await count_accepted(*(submit(mas, name) for name in ["bob", *["oncall"] * 4])) == 5
    counter.is_open.set()
    for run in await mas.storage.runs.active():
        if not run.is_early:
            await mas.manager.wait(run)
    await submit(other, "ann")


async def test_neither_a_user_nor_delayed_runs_fill_a_small_queue(start):
    Config.set_run_config({"max_active": 2, "max_queued": 6})
    counter = Counter()
    mas = await served(start, counter)
    assert await count_accepted(*(submit(mas, "oncall", delay=3600) for _ in range(12))) == 8
    assert await count_accepted(*(submit(mas, "ann") for _ in range(12))) == 4
    await submit(mas, "bob")
    counter.is_open.set()


async def test_slots_are_neither_lost_nor_shared_whatever_is_cancelled():
    chance, slots, inside, most = random.Random(0), Slots(3), set(), 0

    async def visit(number):
        nonlocal most
        await slots.acquire(chance.choice("abc"))
        try:
            inside.add(number)
            most = max(most, len(inside))
            await asyncio.sleep(0)
        finally:
            inside.remove(number)
            slots.release()

    visits = [asyncio.create_task(visit(number)) for number in range(300)]
    while waiting := [visit for visit in visits if not visit.done()]:
        chance.choice(waiting[:12]).cancel()
        await asyncio.sleep(0)
    assert most == 3
    for _ in range(3):
        assert not slots.locked()
        await slots.acquire("a")
    assert slots.locked()
