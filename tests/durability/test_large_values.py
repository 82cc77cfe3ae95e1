"""A large value is stored once, comes back whole, and goes with the last of its holders."""

import asyncio
import random
from contextlib import AsyncExitStack

import orjson
import pytest
from langgraph.types import interrupt

from oxygraph import Config, OxyState, oxy
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.storage import deletion, large_values
from oxygraph.storage.backend import open_storage
from oxygraph.storage.packing import pack
from oxygraph.storage.spans import LARGE
from oxygraph.testing import ScriptedLLM, tool_call

# It has all that JSON escapes, and characters of several bytes at every offset of a part's end.
TEXT = "".join(f'{n} "é\\u0041\n\0中😀\x7f' for n in range(50_000))
SIZE = len(TEXT.encode())
ROWS = [{"n": n, "text": f'"]{n}'} for n in range(20_000)]
BLOBS = {
    "oxy_calls": ("input", "output", "result"),
    "oxy_checkpoints": ("checkpoint",),
    "oxy_events": ("lines",),
    "oxy_journal": ("entries",),
    "oxy_runs": ("result",),
    "oxy_values": ("data",),
    "oxy_writes": ("value",),
}


async def stored_bytes(mas):
    sums = (f"SELECT sum(length({c})) FROM {table}" for table in BLOBS for c in BLOBS[table])
    return sum([(await mas.storage.database.fetch(sql))[0][0] or 0 for sql in sums])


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


async def test_a_copy_shares_a_value_and_keeps_it_until_it_is_deleted_too(start):
    mas = await start(*fetching(TEXT, []))
    await mas.chat_with_agent({"query": "Go", "group_id": "g"})
    copy = await copy_conversation(mas.manager, await mas.storage.threads.get("g"))
    assert await stored_bytes(mas) < SIZE + 40_000
    await mas.delete_conversation("g")
    (run,) = await mas.storage.runs.all_of_thread(copy)
    state = await mas.graph().aget_state({"configurable": {"thread_id": copy}})
    assert run.result.output == state.values["messages"][-1].content == TEXT
    await mas.delete_conversation(copy)
    assert await stored_bytes(mas) == 0
    assert await mas.storage.database.fetch("SELECT * FROM oxy_value_holders") == []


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

    async def hold(database, trace_id):
        holder = large_values.Holder("trace", trace_id)
        writes, recipe = large_values.set_apart(holder, pack(TEXT), {})
        return writes, recipe

    async with AsyncExitStack() as resources:
        database = (await open_storage(postgres_url, resources)).database
        await database.transaction((await hold(database, "old"))[0])
        writes, recipe = await hold(database, "new")
        async with await psycopg.AsyncConnection.connect(postgres_url) as slow_writer:
            for sql, params in writes:
                await slow_writer.execute(sql.replace("?", "%s"), params)
            deleting = asyncio.create_task(
                database.transaction(large_values.release("trace", "?", ["old"]))
            )
            while not (
                deleting.done() or await database.fetch("SELECT 1 FROM pg_locks WHERE NOT granted")
            ):
                await asyncio.sleep(0.01)
        await deleting
        assert await large_values.put_together(database, recipe) == pack(TEXT)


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


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.sqlite_only
async def test_any_bytes_come_back_as_they_were(storage_url, seed):
    choose = random.Random(seed).choice
    long = [b"a" * LARGE, b"\\n" * LARGE, b"\\u4e2d" * LARGE, b"\\/" * LARGE, "中".encode() * LARGE]
    short = [b'"', b'"', b"\\", b'"output":[', b"]", b"{", b"\n", b"\xdb\0\2\0\0", b"\xff"]
    blob = choose([b"msgpack:", b"{"]) + b"".join(choose(long + short * 2) for _ in range(40))
    writes, recipe = large_values.set_apart(large_values.Holder("trace", "t"), blob, {})
    async with AsyncExitStack() as resources:
        database = (await open_storage(storage_url, resources)).database
        await database.transaction(writes)
        assert await large_values.put_together(database, recipe) == blob
