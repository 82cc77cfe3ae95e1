"""One user cannot use up the system: users are served in turn, and each has a share."""

import asyncio
import random

from oxygraph import Config, oxy
from oxygraph.nodes.slots import Slots
from oxygraph.runtime.spec import RunSpec
from tests.cluster.processes import until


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
