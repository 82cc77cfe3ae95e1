"""Waits for turns that go on in the background."""

import asyncio

from oxygraph import MAS, OxyState


def without_timers(oxy_space, storage):
    mas = MAS(oxy_space=oxy_space, storage=storage)
    mas.wakes_turns = False
    return mas


async def until(check):
    async with asyncio.timeout(20):
        while not (result := await check()):
            await asyncio.sleep(0.02)
    return result


async def ended(mas, trace_id="t"):
    async def has_ended():
        state = (await mas.trace(trace_id)).state
        return state not in (OxyState.CREATED, OxyState.RUNNING, OxyState.PAUSED)

    await until(has_ended)
    return await mas.resume(trace_id)
