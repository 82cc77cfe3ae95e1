"""A run's transitions, and what is reported when the database will not take one."""

import asyncio
import os
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import orjson
import pytest

from oxygraph import OxyResponse, OxyState, oxy
from oxygraph.errors import StorageError
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.health import why_not_ready
from oxygraph.storage.backend import open_storage
from oxygraph.storage.runs import RunRecord
from tests.support.faults import refuse

DONE = OxyResponse(state=OxyState.COMPLETED, output="done")


@pytest.fixture
async def runs(storage_url):
    async with AsyncExitStack() as resources:
        yield (await open_storage(storage_url, resources)).runs


@pytest.fixture
async def run(runs):
    run = RunRecord("run", "run", 0, "thread", "", worker="app")
    assert await runs.insert(run)
    return run


async def test_only_one_of_two_claims_begins_an_attempt(runs, run):
    rival = replace(run)
    assert await runs.claim(run, "first")
    assert not await runs.claim(rival, "second")
    stored = await runs.get("run")
    assert (stored.state, stored.worker, stored.attempt) == (OxyState.RUNNING, "first", 1)


async def test_a_takeover_counts_as_a_crash_and_a_release_does_not(runs, run):
    await runs.claim(run, "drained")
    await runs.release(run)
    assert (await runs.get("run")).state is OxyState.CREATED
    await runs.claim(run, "killed")
    assert run.crashes == 0
    await runs.claim(run, "successor")
    assert (run.attempt, run.crashes) == (3, 1)


async def test_an_earlier_attempt_moves_nothing(runs, run):
    await runs.claim(run, "frozen")
    stale = replace(run, checkpoint_id="stale")
    await runs.claim(run, "successor")
    before = await runs.get("run")
    runs.note_position(replace(stale))
    await runs.release(replace(stale))
    await runs.finish(replace(stale), DONE)
    assert await runs.get("run") == before


async def test_a_run_that_is_not_running_cannot_be_finished(runs, run):
    await runs.finish(run, DONE)
    assert run.state is (await runs.get("run")).state is OxyState.CREATED


async def test_a_finished_run_stays_as_it_ended(runs, run):
    await runs.claim(run, "worker")
    unaware = replace(run)
    await runs.finish(run, DONE)
    assert not await runs.claim(replace(unaware), "other")
    runs.note_position(replace(unaware))
    await runs.release(replace(unaware))
    await runs.finish(replace(unaware), OxyResponse(state=OxyState.FAILED, output=""))
    stored = await runs.get("run")
    assert (stored.state, stored.result.output) == (OxyState.COMPLETED, "done")


async def test_a_cancel_that_comes_too_late_leaves_no_mark(runs, run):
    await runs.claim(run, "worker")
    await runs.finish(run, DONE)
    await runs.request_cancel("run")
    assert not (await runs.get("run")).cancel_requested


async def test_no_run_gets_into_a_thread_that_another_caller_has_just_begun(runs):
    spec = {"callee": "bot"}
    mine = RunRecord("mine", "mine", 0, "thread", "ada", worker="app", spec=spec)
    assert await runs.insert(mine, title="Mine")
    theirs = replace(mine, run_id="theirs", trace_id="theirs", owner="bob")
    assert not await runs.insert(theirs, title="Theirs")
    assert await runs.get("theirs") is None


class Shop:
    """A workflow of two calls, the first of which waits while the test fills the disk."""

    def __init__(self):
        self.effects = []
        self.has_begun, self.is_full = asyncio.Event(), asyncio.Event()

    def components(self):
        async def step(label: str):
            self.effects.append(label)
            self.has_begun.set()
            await self.is_full.wait()

        async def workflow(request):
            for label in ("order", "pay"):
                await request.call(callee="step", arguments={"label": label})
            return "paid"

        flow = oxy.Workflow(name="flow", func_workflow=workflow, is_master=True)
        flow.permitted_tool_name_list = ["step"]
        return oxy.FunctionTool(name="step", func_process=step), flow

    async def fill_the_disk(self, mas, database_kind, *writes):
        """Returns what the turn's caller and its reader got, once there is space again."""
        turn = asyncio.create_task(mas.chat_with_agent({"query": "", "current_trace_id": "t"}))
        await self.has_begun.wait()
        events = mas.manager.events(await mas.manager.find("t"))
        await anext(events)
        undo = await refuse(mas, database_kind, *writes)
        try:
            self.is_full.set()
            (outcome,) = await asyncio.gather(turn, return_exceptions=True)
            *_, last, _ = [orjson.loads(event.data) async for event in events]
            await mas.manager.dispatcher.close()
        finally:
            for statement in undo:
                await mas.storage.database.execute(statement)
        await mas.close()
        return outcome, last


async def test_a_failure_that_was_reported_outlasts_a_restart(start, database_kind):
    shop = Shop()
    mas = await start(*shop.components())
    response, event = await shop.fill_the_disk(mas, database_kind, "INSERT ON oxy_calls")
    assert (response.state, event["state"]) == (OxyState.FAILED, "FAILED")
    mas = await start(*shop.components())
    assert await mas.manager.recover() == []
    assert "disk is full" in (await mas.resume("t")).output
    assert shop.effects == ["order"]


async def test_a_failure_that_cannot_be_stored_is_reported_as_unfinished(start, database_kind):
    shop = Shop()
    mas = await start(*shop.components())
    writes = ("INSERT ON oxy_calls", "UPDATE ON oxy_runs")
    error, event = await shop.fill_the_disk(mas, database_kind, *writes)
    assert isinstance(error, StorageError)
    assert "disk is full. The trace 't' has stopped" in str(error)
    assert event["content"] == str(error)
    assert "state" not in event
    assert shop.effects == ["order"]
    mas = await start(*shop.components())
    assert (await mas.resume("t")).output == "paid"


@asynccontextmanager
async def full_disk(mas, database_kind, *tables):
    writes = [f"{verb} ON oxy_{table}" for table in tables for verb in ("INSERT", "UPDATE")]
    undo = await refuse(mas, database_kind, *writes)
    try:
        yield
    finally:
        for statement in undo:
            await mas.storage.database.execute(statement)


async def test_a_turn_s_end_is_stored_once_writes_work_and_none_overtakes_it(start, database_kind):
    shop = Shop()
    mas = await start(*shop.components())
    payload = {"query": "", "group_id": "g"}
    turn = asyncio.create_task(mas.chat_with_agent(payload | {"current_trace_id": "t"}))
    await shop.has_begun.wait()
    waiting = await start_chat(mas.manager, payload)
    async with full_disk(mas, database_kind, "calls", "runs"):
        shop.is_full.set()
        with pytest.raises(StorageError, match="'t' has stopped"):
            await turn
        assert await why_not_ready(mas.manager)
        assert await mas.manager.recover() == []
    assert (await mas.manager.wait(waiting)).output == "paid"
    stopped = await mas.trace("t")
    assert stopped.state is OxyState.FAILED
    assert [call.state for call in stopped.find("step")] == [OxyState.COMPLETED]
    assert await why_not_ready(mas.manager) is None
    await mas.close()
    assert await (await start(*shop.components())).manager.recover() == []
    assert shop.effects == ["order", "order", "pay"]


async def test_an_answer_that_could_not_be_stored_is_kept_until_it_can(start, database_kind):
    has_begun, is_full = asyncio.Event(), asyncio.Event()

    async def workflow(request):
        has_begun.set()
        await is_full.wait()
        return "paid"

    mas = await start(oxy.Workflow(name="flow", func_workflow=workflow))
    run = await start_chat(mas.manager, {"query": ""})
    await has_begun.wait()
    async with full_disk(mas, database_kind, "runs"):
        is_full.set()
        with pytest.raises(StorageError, match="has stopped"):
            await mas.manager.wait(run)
    assert (await mas.manager.wait(await mas.manager.find(run.trace_id))).output == "paid"


async def test_a_process_is_not_ready_while_writes_fail(start, database_kind):
    mas = await start()
    async with full_disk(mas, database_kind, "documents"):
        assert await why_not_ready(mas.manager) == "The database takes no writes."
    assert await why_not_ready(mas.manager) is None


@pytest.mark.sqlite_only
async def test_a_process_is_not_ready_while_rows_can_only_be_replaced(start):
    mas = await start(oxy.Workflow(name="flow", func_workflow=lambda _: ""))
    assert await why_not_ready(mas.manager) is None
    await mas.storage.database.fetch("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        await mas.chat_with_agent({"query": os.urandom(90_000).hex()})
    assert await why_not_ready(mas.manager) and await why_not_ready(mas.manager)
    await mas.storage.database.fetch("PRAGMA max_page_count = 1000")
    assert await why_not_ready(mas.manager) is None
