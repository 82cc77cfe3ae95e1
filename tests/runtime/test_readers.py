"""What a run's readers get, and what they cost while they do not read."""

import asyncio
import gc
import tracemalloc
import weakref
from contextlib import aclosing

import orjson
import pytest

from oxygraph import oxy
from oxygraph.runtime.runs.chat import start_chat

MEGABYTE = 2**20


class Flood:
    """A workflow that sends numbered notes when it is told to, and then waits to be ended."""

    def __init__(self, count, size):
        self.may_send, self.has_sent, self.may_end = (asyncio.Event() for _ in range(3))

        async def flood(request):
            await request.send_message({"type": "ready", "content": ""})
            await self.may_send.wait()
            for number in range(count):
                await request.send_message({"type": "note", "content": [number, "x" * size]})
                if number % 16 == 15:
                    await request.mas.storage.database.flush()
            self.has_sent.set()
            await self.may_end.wait()
            return "done"

        self.flow = oxy.Workflow(name="flow", func_workflow=flood, is_master=True)


def numbers(events):
    return [event["content"][0] for event in events if event["type"] == "note"]


async def test_a_stalled_reader_holds_neither_the_events_nor_the_attempt(start):
    flood = Flood(count=192, size=MEGABYTE // 16)
    mas = await start(flood.flow)
    stream = mas.stream({"query": "", "current_trace_id": "t"})
    await anext(stream)
    attempt = weakref.ref(mas.manager.dispatcher.jobs["t"].attempt)
    tracemalloc.start()
    try:
        flood.may_send.set()
        await flood.has_sent.wait()
        rest = [await anext(stream) for _ in range(3)]  # from the database, by now
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 3 * MEGABYTE

    flood.may_end.set()
    response = await mas.manager.wait(await mas.manager.find("t"))
    # asyncio keeps a cancelled timer, with its context, until there are many of them.
    for _ in range(300):
        asyncio.get_running_loop().call_later(3600, print).cancel()
    await mas.storage.database.probe()
    await asyncio.sleep(0)
    gc.collect()
    assert attempt() is None
    rest += [event async for event in stream]
    assert numbers(rest) == list(range(192))
    assert rest[-1]["content"] == response.output == "done"


@pytest.mark.parametrize("has_ended", [False, True])
async def test_a_reader_gets_exactly_what_follows_its_last_id(start, has_ended):
    flood = Flood(count=300, size=1)  # more than memory keeps
    mas = await start(flood.flow)
    run = await start_chat(mas.manager, {"query": ""})
    flood.may_send.set()
    await flood.has_sent.wait()
    if has_ended:
        flood.may_end.set()
        await mas.manager.wait(run)

    async def notes_after(last_id):
        notes = {}
        async with aclosing(mas.manager.events(run, last_id)) as events:
            async for event in events:
                assert event.id > last_id
                last_id = event.id
                if found := numbers([orjson.loads(event.data)]):
                    notes[event.id] = found[0]
                if found == [299]:
                    break
        return notes

    everything = await notes_after(-1)
    assert list(everything.values()) == list(range(300))
    for last_id in list(everything)[:-1:7]:
        assert await notes_after(last_id) == {i: n for i, n in everything.items() if i > last_id}
    flood.may_end.set()
