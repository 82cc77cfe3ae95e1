"""A large value is stored once, comes back whole, and goes with the last of its holders."""

import asyncio
from contextlib import AsyncExitStack

import orjson
import pytest
from langgraph.types import interrupt

from oxygraph import Config, OxyState, oxy
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.storage import deletion
from oxygraph.storage.backend import open_storage
from oxygraph.storage.messages.cells import decompressed
from oxygraph.storage.messages.reading import read_rows
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.packing import pack
from oxygraph.storage.runs import RunRecord
from oxygraph.testing import ScriptedLLM, tool_call

# It has all that JSON escapes, and characters of several bytes.
TEXT = "".join(f'{n} "é\\u0041\n\0中😀\x7f' for n in range(50_000))
SIZE = len(TEXT.encode())
ROWS = [{"n": n, "text": f'"]{n}'} for n in range(20_000)]
BLOBS = {
    "oxy_calls": ("input", "output", "result"),
    "oxy_checkpoints": ("checkpoint",),
    "oxy_events": ("lines",),
    "oxy_journal": ("entries",),
    "oxy_runs": ("result",),
    "oxy_lists": ("added",),
    "oxy_texts": ("text",),
    "oxy_writes": ("writes",),
}


async def stored_bytes(mas):
    """Their size without compression, which would hide a second copy."""
    queries = (f"SELECT {column} FROM {table}" for table in BLOBS for column in BLOBS[table])
    rows = [row for sql in queries for row in await mas.storage.database.fetch(sql)]
    return sum(len(decompressed(cell)) for (cell,) in rows if cell)


def fetching(value, effects, **fields):
    """A workflow that fetches the value, keeps it in `shared_data`, pauses, and answers with it."""

    def fetch():
        effects.append("fetch")
        return value

    async def work(request):
        fetched = await request.call(callee="fetch", arguments={})
        request.shared_data["kept"] = fetched.output
        if request.get_query() == "Pause":
            interrupt("Go on?")
        return fetched.output

    tool = oxy.FunctionTool(name="fetch", func_process=fetch, **fields)
    return tool, oxy.WorkflowAgent(name="flow", func_workflow=work, tools=["fetch"])


async def test_a_text_is_stored_once_and_is_replayed_whole(start):
    effects = []
    mas = await start(*fetching(TEXT, effects))
    paused = await mas.chat_with_agent({"query": "Pause"})
    trace_id = paused.oxy_request.current_trace_id
    await mas.close()
    mas = await start(*fetching(TEXT, effects))
    done = await mas.resume(trace_id, {paused.extra["interrupts"][0]["id"]: "yes"})
    assert (done.output == TEXT, effects) == (True, ["fetch"])
    assert SIZE < await stored_bytes(mas) < SIZE + 20_000
    for record in await mas.storage.calls.of_trace(trace_id):
        assert orjson.loads(record.output)["output"] == TEXT
    events = await mas.storage.events.read(trace_id, trace_id, 0)
    assert orjson.loads(events[-1].data)["content"]["output"] == TEXT


async def test_a_structure_is_stored_with_its_types_and_as_the_text_that_a_model_reads(start):
    llm = ScriptedLLM(replies=[tool_call("fetch"), "Done."])
    tool, _ = fetching(ROWS, [])
    mas = await start(llm, tool, oxy.ReActAgent(name="agent", tools=["fetch"]))
    await mas.chat_with_agent({"query": "Go", "group_id": "g"})
    state = await mas.graph().aget_state({"configurable": {"thread_id": "g"}})
    assert orjson.loads(state.values["messages"][2].content) == ROWS
    text, packed = orjson.dumps(ROWS), pack(ROWS)
    assert await stored_bytes(mas) < len(packed) + 2 * len(text) + 20_000  # the prompt has it too


async def test_a_copy_keeps_a_value_of_its_own_until_it_is_deleted_too(start):
    mas = await start(*fetching(TEXT, []))
    await mas.chat_with_agent({"query": "Go", "group_id": "g"})
    copy = await copy_conversation(mas.manager, await mas.storage.threads.get("g"))
    assert await stored_bytes(mas) < 2 * SIZE + 40_000
    await mas.delete_conversation("g")
    (run,) = await mas.storage.runs.all_of_thread(copy)
    state = await mas.graph().aget_state({"configurable": {"thread_id": copy}})
    assert run.result.output == state.values["messages"][-1].content == TEXT
    await mas.delete_conversation(copy)
    assert await stored_bytes(mas) == 0


async def test_a_value_goes_with_its_trace(start):
    tool, _ = fetching(TEXT, [])
    mas = await start(tool, oxy.WorkflowAgent(name="flow", func_workflow=measure, tools=["fetch"]))
    done = await mas.chat_with_agent({"query": "Go"})
    assert await stored_bytes(mas) > SIZE
    run = await mas.storage.runs.get(done.oxy_request.current_trace_id)
    assert await deletion.delete_trace(mas.storage.database, run)
    assert await stored_bytes(mas) < 20_000


async def measure(request):
    return len((await request.call(callee="fetch", arguments={})).output)


async def test_a_call_that_is_not_saved_leaves_no_value(start):
    tool, _ = fetching(TEXT, [], is_save_data=False)
    Config.set_message_is_send_observation(False)
    mas = await start(tool, oxy.WorkflowAgent(name="flow", func_workflow=measure, tools=["fetch"]))
    assert (await mas.chat_with_agent({"query": "Go"})).output == len(TEXT)
    assert await stored_bytes(mas) < 20_000


async def test_a_value_survives_the_deletion_of_another_holder_as_it_is_written(postgres_url):
    import psycopg

    def hold(trace_id):
        messages = MessageWriter("thread")
        cell = messages.packed_cell(pack(TEXT), trace_id)
        return messages.take_writes(), cell

    old = RunRecord("old", "old", 0, "thread", "")

    async with AsyncExitStack() as resources:
        database = (await open_storage(postgres_url, resources)).database
        await database.transaction(hold("old")[0])
        writes, cell = hold("new")
        async with await psycopg.AsyncConnection.connect(postgres_url) as slow_writer:
            for sql, params in writes:
                await slow_writer.execute(sql.replace("?", "%s"), params)
            deleting = asyncio.create_task(deletion.delete_trace(database, old))
            while not (
                deleting.done() or await database.fetch("SELECT 1 FROM pg_locks WHERE NOT granted")
            ):
                await asyncio.sleep(0.01)
        await deleting
        assert await read_rows(database, [(cell,)]) == [(pack(TEXT),)]


@pytest.mark.parametrize(
    "value",
    ["x" * 1001, "中" * 400, b"x" * 1001, {"file": b"x" * 1001}],
    ids=["text", "utf-8", "bytes", "dict"],
)
@pytest.mark.sqlite_only
async def test_a_result_past_the_limit_fails_its_call_and_is_not_fetched_again(start, value):
    Config.set_run_max_result_bytes(1000)
    effects = []
    mas = await start(*fetching(value, effects, retries=3))
    response = await mas.chat_with_agent({"query": "Go"})
    assert "'fetch' ran, but its result has more than 1,000 bytes" in response.output
    assert "set_run_max_result_bytes" in response.output
    records = await mas.storage.calls.of_trace(response.oxy_request.current_trace_id)
    assert (records[-1].state, effects) == (OxyState.FAILED, ["fetch"])
