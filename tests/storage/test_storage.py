import asyncio
import os
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path

import pytest
from langgraph.checkpoint.conformance import checkpointer_test, validate

from oxygraph import MAS, Config, OxyRequest, OxyState, oxy
from oxygraph.errors import NotFound, StorageError
from oxygraph.storage.backend import open_storage
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support import program
from tests.support.written import all_that_was_written


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.db"


async def test_the_saver_passes_langgraph_s_conformance_suite():
    @checkpointer_test(name="Saver")
    async def saver():
        async with AsyncExitStack() as resources:
            yield (await open_storage("memory", resources)).checkpointer

    report = await validate(saver)
    assert report.passed_all_base(), report.to_dict()
    assert all(result.passed for result in report.results.values() if result.detected)


async def row_counts(mas):
    tables = ["threads", "runs", "calls", "events"]
    counts = [
        (await mas.storage.database.fetch(f"SELECT count(*) FROM oxy_{t}"))[0][0] for t in tables
    ]
    return [*counts, len([saved async for saved in mas.storage.checkpointer.alist(None)])]


async def test_deleting_a_conversation_leaves_nothing_of_it(start):
    mas = await start(*program.oxy_space())
    await mas.chat_with_agent({"query": "go", "group_id": "kept"})
    before = await row_counts(mas)
    await mas.chat_with_agent({"query": "go", "group_id": "gone", "current_trace_id": "t"})
    await mas.delete_conversation("gone")
    assert await row_counts(mas) == before
    with pytest.raises(NotFound):
        await mas.trace("t")
    with pytest.raises(NotFound):
        await mas.delete_conversation("gone")

    assert await mas.prune(older_than_days=1) == 0
    assert await mas.prune(older_than_days=0) == 1
    assert not any(await row_counts(mas))


async def test_a_turn_that_arrives_during_a_deletion_goes_with_it(start, monkeypatch):
    began, is_deleting = asyncio.Event(), asyncio.Event()

    async def workflow(request):
        if request.get_query() == "late":
            began.set()
            await asyncio.Future()

    mas = await start(oxy.Workflow(name="flow", func_workflow=workflow))
    await mas.chat_with_agent({"query": "", "group_id": "g"})
    delete_thread = mas.storage.checkpointer.adelete_thread

    async def delete_slowly(thread_id):
        is_deleting.set()
        await began.wait()
        await delete_thread(thread_id)

    async def late():
        await is_deleting.wait()  # any earlier, it could be cancelled before it begins
        await mas.chat_with_agent({"query": "late", "group_id": "g"})

    monkeypatch.setattr(mas.storage.checkpointer, "adelete_thread", delete_slowly)
    deleted, _ = await asyncio.gather(mas.delete_conversation("g"), late(), return_exceptions=True)
    assert deleted is None
    assert not any(await row_counts(mas))


@pytest.mark.sqlite_only
async def test_a_run_is_never_stored_without_its_conversation(start):
    mas = await start(oxy.Workflow(name="flow", func_workflow=lambda _: ""))
    await mas.storage.database.execute(
        "CREATE TRIGGER refuse BEFORE INSERT ON oxy_threads BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    with pytest.raises(StorageError, match="full"):
        await mas.chat_with_agent({"query": ""})
    assert not any(await row_counts(mas))


async def test_a_newer_database_is_refused_untouched(start, path):
    await (await start(storage=f"sqlite:///{path}")).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE oxy_schema SET version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match=r"format 99.*Upgrade"):
        await start(storage=f"sqlite:///{path}")
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_named(start, path):
    path.write_text("my notes, " * 100)
    with pytest.raises(StorageError, match=r"run\.db.*not a database"):
        await start(storage=f"sqlite:///{path}")


@contextmanager
def without_root_s_rights():
    """Root may write anything, whatever its mode."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    ("read_only", "fix"),
    [
        (".", "set_cache_save_dir"),
        ("app.log", "set_cache_save_dir"),
        ("oxygraph.db", "OXYGRAPH_STORAGE"),
        ("oxygraph.db-wal", "OXYGRAPH_STORAGE"),
        ("oxygraph.db-workers", "OXYGRAPH_STORAGE"),
    ],
)
async def test_what_is_read_only_is_named_at_the_start(read_only, fix):
    with tempfile.TemporaryDirectory() as folder:  # only its owner can reach `tmp_path`
        Config.set_cache_save_dir(folder)
        await (await MAS.create()).close()
        (barred := Path(folder, read_only)).touch()
        for path in (Path(folder), *Path(folder).iterdir()):
            path.chmod(0o555 if path == barred else 0o777)
        with without_root_s_rights(), pytest.raises(StorageError, match=fix) as refusal:
            await MAS.create()
        assert f"({barred.resolve()})" in str(refusal.value)


@pytest.mark.parametrize("storage", [None, "sqlite:///taken/deeper/run.db"])
async def test_a_folder_that_cannot_be_made_is_named(storage):
    Path("taken").touch()
    Config.set_cache_save_dir("free" if storage else "taken")
    with pytest.raises(StorageError, match=r"Cannot write the .*Not a directory \(.*taken"):
        await MAS.create(storage=storage)


async def test_another_thread_may_use_the_saver_without_await(start):
    mas = await start(ScriptedLLM(replies=["Hello"]), oxy.ChatAgent(name="bot"))
    await mas.chat_with_agent({"query": "Hi", "group_id": "g"})
    graph, config = mas.graph(), {"configurable": {"thread_id": "g"}}

    def edit_and_read():
        graph.update_state(config, {"messages": [("user", "More")]})
        return next(graph.get_state_history(config)).values["messages"]

    assert [m.content for m in await asyncio.to_thread(edit_and_read)] == ["Hi", "Hello", "More"]


async def test_a_full_disk_fails_the_run_and_keeps_earlier_turns(start, path):
    effects = []

    def model(messages):
        last = messages[-1]["content"]
        if last == "fill":
            return tool_call("big")
        return tool_call("next") if last.startswith("Tool [big]") else f"re: {last}"

    llm = ScriptedLLM(replies=model)
    mas = await start(
        llm,
        oxy.FunctionTool(name="big", func_process=lambda: os.urandom(2**20).hex()),
        oxy.FunctionTool(name="next", func_process=lambda: effects.append("next")),
        oxy.ReActAgent(name="bot", tools=["big", "next"]),
        storage=f"sqlite:///{path}",
    )
    await mas.chat_with_agent({"query": "one", "current_trace_id": "1"})
    await mas.storage.database.fetch("PRAGMA max_page_count = 200")
    payload = {"query": "fill", "from_trace_id": "1", "current_trace_id": "full"}
    full = await mas.chat_with_agent(payload)
    assert full.state is OxyState.FAILED
    assert "disk is full" in full.output
    assert effects == []
    *_, error, _ = [event async for event in mas.manager.events(await mas.manager.find("full"))]
    assert b"disk is full" in error.data
    await mas.chat_with_agent({"query": "two", "from_trace_id": "1"})
    assert [message["content"] for message in llm.requests[-1][1:]] == ["one", "re: one", "two"]


async def test_headers_are_read_by_hooks_and_never_stored(start, path):
    def whoami(request: OxyRequest):
        request.shared_data["seen"] = True
        return len(request.shared_data["_headers"]["authorization"])

    llm = ScriptedLLM(replies=[tool_call("whoami"), "done"])
    tool = oxy.FunctionTool(name="whoami", func_process=whoami)
    agent = oxy.ReActAgent(name="bot", tools=["whoami"])
    mas = await start(llm, tool, agent, storage=f"sqlite:///{path}")
    shared = {"_headers": {"authorization": "hunter22"}}
    await mas.chat_with_agent({"query": "", "shared_data": shared})
    assert llm.requests[-1][-1]["content"].endswith(": 8")
    await mas.close()
    assert path.exists()
    assert b"hunter22" not in all_that_was_written(path.parent)


async def test_a_long_conversation_reads_the_same_cold_and_warm(start):
    def system():
        return ScriptedLLM(replies=lambda m: m[-1]["content"].upper()), oxy.ChatAgent(name="bot")

    warm = await start(*system())
    expected = {"": []}
    parents = ["", "t0", "t1", "t1", "t3", "t2", "t5", "t0", "t6"]
    for n, parent in enumerate(parents):
        payload = {"query": f"q{n}", "group_id": "g", "from_trace_id": parent}
        await warm.chat_with_agent(payload | {"current_trace_id": f"t{n}"})
        expected[f"t{n}"] = [*expected[parent], f"q{n}", f"Q{n}"]
    for mas in (warm, await start(*system())):
        for n in range(len(parents)):
            run = await mas.manager.find(f"t{n}")
            place = {"thread_id": "g", "checkpoint_id": run.checkpoint_id}
            state = await mas.graph().aget_state({"configurable": place})
            assert [message.content for message in state.values["messages"]] == expected[f"t{n}"]
