"""How many runs go on at once, and in which order."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from oxygraph import Config, OxyState, oxy
from oxygraph.errors import Conflict
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.spec import RunSpec
from oxygraph.storage.runs import RunRecord
from tests.support.cluster.processes import until


class Desk:
    """A tool that stays busy until it is let go, and notes who was served at the same time."""

    def __init__(self):
        self.serving, self.most, self.may_end = [], 0, asyncio.Event()

        async def serve(name: str):
            self.serving.append(name)
            self.most = max(self.most, len(self.serving))
            await self.may_end.wait()
            await asyncio.sleep(0.01)
            self.serving.remove(name)

        self.tool = oxy.FunctionTool(name="serve", func_process=serve)


def submit(mas, name, **payload):
    return start_chat(mas.manager, {"callee": "serve", "name": name, **payload})


async def test_no_more_than_max_active_runs_go_on_even_after_a_waiting_one_is_cancelled(start):
    Config.set_run_max_active(2)
    desk = Desk()
    mas = await start(desk.tool)
    runs = [await submit(mas, str(number)) for number in range(6)]
    await until(lambda: len(desk.serving) >= 2)
    assert await mas.cancel(runs.pop().trace_id)
    assert await mas.cancel(runs.pop().trace_id)
    counts = await mas.storage.runs.count_active()
    assert counts == {OxyState.RUNNING: 2, OxyState.CREATED: 2}
    desk.may_end.set()
    assert {(await mas.manager.wait(run)).state for run in runs} == {OxyState.COMPLETED}
    assert desk.most == 2


async def test_a_full_queue_does_not_refuse_the_cancel_of_a_pause(start):
    Config.set_run_max_active(1)
    Config.set_run_max_queued(1)
    desk = Desk()
    pay = oxy.FunctionTool(name="pay", func_process=lambda: "paid", needs_approval=True)
    mas = await start(desk.tool, pay)
    await mas.chat_with_agent({"callee": "pay", "current_trace_id": "paused"})
    await until(lambda: not mas.manager.dispatcher.jobs)
    await submit(mas, "active"), await submit(mas, "waiting")
    assert await mas.cancel("paused")
    desk.may_end.set()


@pytest.mark.sqlite_only  # on PostgreSQL, the queue's lock keeps a thread's runs apart
async def test_an_older_run_that_no_process_holds_is_cancelled_by_the_next_turn(start):
    desk = Desk()
    mas = await start(desk.tool)
    spec = RunSpec("serve", {"name": "left"}).stored()
    assert await mas.storage.runs.insert(RunRecord("left", "left", 0, "g", "", spec=spec))
    await submit(mas, "new", group_id="g")
    await until(lambda: desk.serving)
    assert await mas.manager.recover() == []
    assert (await mas.resume("left")).state is OxyState.CANCELED
    assert desk.serving == ["new"]
    desk.may_end.set()


@pytest.mark.sqlite_only  # on PostgreSQL, no run is stored as claimed
async def test_a_run_that_is_stored_as_running_keeps_its_slot_while_the_file_is_locked(
    start, tmp_path
):
    Config.set_run_max_active(1)
    desk = Desk()
    mas = await start(desk.tool)
    spec = RunSpec("serve", {"name": "left"}).stored()
    assert await mas.storage.runs.insert(RunRecord("left", "left", 0, "g", "", spec=spec))
    with closing(sqlite3.connect(tmp_path / "test.db")) as other_process:
        other_process.execute("BEGIN IMMEDIATE")
        submitting = asyncio.create_task(submit(mas, "new"))
        await until(lambda: mas.manager.dispatcher._arriving)
        (left,) = await mas.manager.recover()
    new = await submitting
    await until(lambda: desk.serving)
    assert await mas.storage.runs.count_active() == {OxyState.RUNNING: 1, OxyState.CREATED: 1}
    assert await mas.cancel(new.trace_id)
    desk.may_end.set()
    assert (await mas.manager.wait(left)).state is OxyState.COMPLETED


async def test_a_run_that_is_refused_gives_its_slot_back(start):
    Config.set_run_max_active(1)
    desk = Desk()
    desk.may_end.set()
    mas = await start(desk.tool)
    await mas.manager.wait(await submit(mas, "first", current_trace_id="taken"))
    await until(lambda: not mas.manager.dispatcher.jobs)
    with pytest.raises(Conflict):
        await submit(mas, "second", current_trace_id="taken")
    third = await submit(mas, "third")
    await until(lambda: not mas.manager.dispatcher.jobs)
    assert (await mas.manager.wait(third)).state is OxyState.COMPLETED
