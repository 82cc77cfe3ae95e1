"""Closing a MAS while runs are starting loses none of them, and leaves nothing behind."""

import asyncio
from collections import Counter

import pytest

from oxygraph import Config, OxyState, oxy
from oxygraph.errors import NotFound, Overloaded, OxyGraphError, StorageError
from oxygraph.runtime.runs.chat import start_chat
from tests.support.serving import Gate, calling


def noting(effects):
    return oxy.FunctionTool(name="note", func_process=lambda label: effects.append(label))


def turn(label):
    return {"callee": "note", "label": label, "current_trace_id": label}


def hold_after(owner, name):
    """Makes a method wait before it returns. Gives the events `reached` and `may_return`."""
    method, reached, may_return = getattr(owner, name), asyncio.Event(), asyncio.Event()

    async def held(*args, **options):
        result = await method(*args, **options)
        reached.set()
        await may_return.wait()
        return result

    setattr(owner, name, held)
    return reached, may_return


async def begin_closing(mas):
    dispatcher = mas.manager.dispatcher
    closing = asyncio.create_task(mas.close())
    while not dispatcher.is_closing:
        await asyncio.sleep(0)
    return closing


async def test_turns_that_start_at_every_step_of_a_close_run_once_or_are_refused(start, caplog):
    effects, turns = [], {}
    tasks_before = asyncio.all_tasks()
    mas = await start(noting(effects))
    for number in range(40):
        turns[f"t{number}"] = asyncio.create_task(mas.chat_with_agent(turn(f"t{number}")))
        if number == 20:
            closing = asyncio.create_task(mas.close())
        await asyncio.sleep(0)
    await closing
    outcomes = await asyncio.gather(*turns.values(), return_exceptions=True)
    assert asyncio.all_tasks() <= tasks_before

    mas, expected = await start(noting(effects)), []
    for label, outcome in zip(turns, outcomes, strict=True):
        if isinstance(outcome, StorageError):
            assert "go on by resuming it" in str(outcome)
        elif isinstance(outcome, BaseException):
            assert isinstance(outcome, OxyGraphError)
            with pytest.raises(NotFound):
                await mas.trace(label)
            continue
        assert (await mas.resume(label)).state is OxyState.COMPLETED
        assert (await mas.manager.find(label)).crashes == 0
        expected.append(label)
    assert 0 < len(expected) < len(turns)
    assert Counter(effects) == Counter(expected)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


# On SQLite, a run that opens a conversation with no given id is claimed as it is inserted.
@pytest.mark.parametrize(("step", "group_id"), [("insert", ""), ("insert", "g"), ("claim", "g")])
async def test_a_run_that_is_caught_starting_is_left_for_the_next_process(start, step, group_id):
    effects = []
    mas = await start(noting(effects))
    reached, may_return = hold_after(mas.manager.dispatcher._runs, step)
    if step == "insert":  # else the queue could hand the run over before its insertion returns
        _, may_claim = hold_after(mas.manager.dispatcher._runs, "claim")
    chat = asyncio.create_task(mas.chat_with_agent(turn("t") | {"group_id": group_id}))
    await reached.wait()
    closing = await begin_closing(mas)
    with pytest.raises(Overloaded, match="shutting down"):
        await mas.chat_with_agent(turn("late"))
    assert not (await asyncio.wait([closing], timeout=0.05))[0]
    may_return.set()
    if step == "insert":
        may_claim.set()
    with pytest.raises(StorageError, match="go on by resuming it"):
        await chat
    await closing
    assert effects == []
    mas = await start(noting(effects))
    await mas.resume("t")
    assert (effects, (await mas.manager.find("t")).crashes) == (["t"], 0)


async def test_a_second_close_waits_for_the_drain(start):
    gate = Gate()
    mas = await start(*calling(gate.tool))
    await start_chat(mas.manager, {"query": "go", "current_trace_id": "t"})
    await gate.reached.wait()
    closings = [await begin_closing(mas), asyncio.create_task(mas.close())]
    assert not (await asyncio.wait(closings, timeout=0.05))[0]
    gate.opened.set()
    await asyncio.gather(*closings)
    mas = await start(*calling(gate.tool))
    assert "opened" in (await mas.resume("t")).output
    assert gate.calls == 1


async def test_turns_that_arrive_together_do_not_overfill_the_queue(start):
    Config.set_run_max_active(1)
    Config.set_run_max_queued(2)
    gate = Gate()
    mas = await start(gate.tool)
    arrivals = [start_chat(mas.manager, {"callee": "gate"}) for _ in range(6)]
    outcomes = await asyncio.gather(*arrivals, return_exceptions=True)
    gate.opened.set()
    assert sum(isinstance(outcome, Overloaded) for outcome in outcomes) == 3
