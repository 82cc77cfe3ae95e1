"""Once an attempt has lost a write, nothing more of it is stored or shown."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from oxygraph.errors import StorageError
from oxygraph.runtime.attempt.events import EventLog
from oxygraph.storage.backend import open_storage
from oxygraph.storage.database import current_writer
from oxygraph.storage.events import PORTION_BYTES, Event
from oxygraph.storage.runs import RunRecord


@pytest.fixture
async def storage(storage_url):
    async with AsyncExitStack() as resources:
        yield await open_storage(storage_url, resources)


async def claimed(storage, run_id):
    run = RunRecord(run_id, run_id, 0, run_id, "", worker="app")
    assert await storage.runs.insert(run)
    assert await storage.runs.claim(run, "worker")
    return storage.runs.writer(run)


def write(storage, writer, key):
    """Commits a document as that writer."""

    async def as_writer():
        current_writer.set(writer)
        storage.documents("kind").add_later(key, 1)
        await storage.database.flush()

    return asyncio.create_task(as_writer())


async def test_a_writer_that_lost_a_write_is_barred_and_no_other_is(storage):
    lost, sound = await claimed(storage, "lost"), await claimed(storage, "sound")
    storage.database.enqueue("INSERT INTO no_such_table VALUES (1)", (), lost)
    for key in ("with the loss", "after the loss"):
        with pytest.raises(StorageError, match="no_such_table"):
            await write(storage, lost, key)
    with pytest.raises(StorageError, match="no_such_table"):
        await storage.database.check_fence(lost)
    await write(storage, sound, "sound")
    await storage.database.check_fence(sound)
    assert list(await storage.documents("kind").items()) == ["sound"]


async def test_a_hidden_event_is_shown_only_once_it_is_revealed(storage):
    writer = await claimed(storage, "t")
    log = EventLog(storage, "t", writer)
    log.append("message", "step")
    log.append("message", "an answer that will be lost", is_visible=False)
    assert [event.data for event in await log.read(0)] == [b'"step"']
    log.start_over(replace(writer))
    log.append("message", "failure", is_visible=False)
    log.reveal()
    assert [event.data for event in await log.read(1)] == [b'"failure"']
    assert [event.id for event in await storage.events.read("t", "t", 1)] == [3]


async def test_stored_events_are_read_by_run_and_in_portions(storage):
    first, second = await claimed(storage, "first"), await claimed(storage, "second")
    events = [
        Event(number, "message", b'"%b"' % (b"1" * (PORTION_BYTES // 2))) for number in range(1, 8)
    ]
    storage.events.append("trace", events[:6], first)
    storage.events.append("trace", events[6:], second)

    async def ids(run_id, after):
        return [event.id for event in await storage.events.read("trace", run_id, after)]

    assert [await ids("first", after) for after in (-1, 1, 2, 6)] == [[1, 2], [2, 3, 4], [3, 4], []]
    assert await ids("second", -1) == [7]
