"""Several members of one cluster, within this process."""

import asyncio
import threading
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from oxygraph import Config, OxyRequest, OxyResponse, OxyState, oxy
from oxygraph.errors import ConfigError, Conflict, Overloaded, StorageError
from oxygraph.graphs.remote import RemoteAgent
from oxygraph.runtime.cluster.dispatching import work
from oxygraph.runtime.cluster.heartbeat import Heartbeat
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.spec import RunSpec
from oxygraph.storage.postgres import connections
from tests.support.cluster import app
from tests.support.cluster.processes import effects, pids, until
from tests.support.serving import Gate

# Until the connection that runs this is closed.
HOLD_UP_LAST_COMMITS = """
SELECT pg_advisory_lock(1);
CREATE FUNCTION hold_up() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
CREATE CONSTRAINT TRIGGER hold_up AFTER UPDATE ON oxy_runs INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.state >= 3) EXECUTE FUNCTION hold_up()"""


def submit(mas, query, **payload):
    return start_chat(mas.manager, {"query": f"do {query}", **payload})


def whereabouts():
    def where(request: OxyRequest) -> int:
        return id(request.mas)

    return oxy.FunctionTool(name="where", func_process=where)


async def test_a_thread_s_runs_keep_their_order_across_members(join):
    members = [await join(works=works) for works in (True, False, True)]
    runs = [await submit(members[n % 3], f"a{n} b{n}", group_id="one") for n in range(6)]
    await members[1].manager.wait(runs[-1])
    began = [label for what, label, _ in effects() if what == "began"]
    assert began == [f"{step}{n}" for n in range(6) for step in "ab"]


async def test_a_run_that_arrives_as_the_one_before_it_ends_is_not_left_waiting(
    join, postgres, storage_url, monkeypatch
):
    Config.set_run_takeover_seconds(6000)  # so that no poll makes up for a lost wake-up
    worker, server = await join(works=True), await join(works=False)
    queue, fetches = worker.manager.dispatcher.queue, []

    async def fetch(queues, fetch=queue.fetch):
        fetches.append(await fetch(queues))
        return fetches[-1]

    monkeypatch.setattr(queue, "fetch", fetch)
    async with await psycopg.AsyncConnection.connect(storage_url, autocommit=True) as gate:
        await gate.execute(HOLD_UP_LAST_COMMITS)
        await submit(server, "first", group_id="thread")
        await until(lambda: postgres.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        fetches.clear()
        second = await submit(server, "second", group_id="thread")
        await until(lambda: fetches == [None])
    await until(lambda: pids("began", "second"), seconds=20)
    assert (await server.manager.wait(second)).output == "did second"


async def test_a_run_that_cannot_be_read_holds_up_no_other(join, postgres, storage_url, caplog):
    server = await join(works=False)
    await submit(server, "unreadable")
    await server.close()
    postgres.sql("UPDATE oxy_runs SET spec = 'from a later release:'", storage_url)
    worker = await join(works=True)
    await until(lambda: "from a later release" in caplog.text, seconds=20)
    assert (await worker.chat_with_agent({"query": "do next"})).output == "did next"


async def test_only_one_of_many_finds_a_thread_idle(join):
    servers = [await join(works=False) for _ in range(2)]
    for thread_id in map(str, range(5)):
        attempts = (
            server.manager.submit(RunSpec("clerk"), thread_id=thread_id, only_if_idle=True)
            for server in servers * 4
        )
        outcomes = await asyncio.gather(*attempts, return_exceptions=True)
        assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 7


async def test_a_run_outlives_the_server_that_accepted_it(join):
    server = await join(works=False)
    run = await submit(server, "later")
    await server.close()
    assert effects() == []
    assert (await (await join(works=True)).manager.wait(run)).output == "did later"


async def test_a_waiting_run_is_cancelled_with_no_worker(join):
    one, other = await join(works=False), await join(works=False)
    run = await submit(one, "never", group_id="thread")
    following = await submit(one, "next", group_id="thread")
    assert await other.cancel(run.trace_id)
    assert (await one.manager.wait(run)).state is OxyState.CANCELED
    await join(works=True)
    assert (await one.manager.wait(following)).output == "did next"
    assert pids("began", "never") == []


async def test_a_script_and_another_application_leave_the_queue_alone(start, join):
    server = await join(works=False)
    run = await submit(server, "waiting")
    for bystander in (await start(*app.components()), await join(works=True, name="another")):
        assert (await bystander.chat_with_agent({"query": "do own"})).output == "did own"
    assert (await server.manager.find(run.trace_id)).state is OxyState.CREATED


async def test_a_script_executes_what_is_ahead_of_its_own_run(start, join):
    await submit(await join(works=False), "first", group_id="thread")
    script = await start(*app.components())
    await script.chat_with_agent({"query": "do second", "group_id": "thread"})
    assert [label for what, label, _ in effects() if what == "began"] == ["first", "second"]


async def test_a_run_stays_where_its_live_objects_are(join):
    worker, server = await join(whereabouts(), works=True), await join(whereabouts(), works=False)

    async def executor(**shared_data):
        payload = {"callee": "where", "shared_data": shared_data}
        return (await server.chat_with_agent(payload)).output

    assert await executor(text="travels", _headers={"cookie": "unused"}) == id(worker)
    assert await executor(lock=threading.Lock()) == id(server)
    state = await server.graph().ainvoke({"messages": [("user", "do graph")]})
    assert state["messages"][-1].content == "did graph"


async def test_a_run_stays_where_its_headers_are_if_a_tool_inherits_them(join, caplog):
    class Forwarder(oxy.FunctionTool):
        is_inherit_headers: bool = True

    def forward(request: OxyRequest) -> dict:
        return request.shared_data["_headers"]

    await join(Forwarder(name="forward", func_process=forward), works=True)
    server = await join(Forwarder(name="forward", func_process=forward), works=False)
    payload = {"callee": "forward", "shared_data": {"_headers": {"x-user": "ada"}}}
    assert (await server.chat_with_agent(payload)).output == {"x-user": "ada"}
    assert "these inherit them: forward" in caplog.text


async def test_a_run_stays_where_its_headers_are_if_a_remote_agent_inherits_them(join):
    class Remote(RemoteAgent):
        async def exchange(self, visit):
            return OxyResponse(state=OxyState.COMPLETED, output=visit.headers.get("x-user", ""))

    fields = {"name": "far", "server_url": "http://127.0.0.1", "inherited_headers": ["X-User"]}
    await join(Remote(**fields), works=True)
    server = await join(Remote(**fields), works=False)
    payload = {"callee": "far", "query": "Hi", "shared_data": {"_headers": {"x-user": "ada"}}}
    assert (await server.chat_with_agent(payload)).output == "ada"


async def test_a_worker_takes_no_more_than_max_active(join):
    Config.set_run_max_active(1)
    Config.set_run_max_queued(1)
    mas = await join(works=True)
    first, second = await submit(mas, "hold"), await submit(mas, "second")
    await until(lambda: pids("began", "hold"))
    with pytest.raises(Overloaded):
        await submit(mas, "third")
    assert (await mas.manager.find(second.trace_id)).state is OxyState.CREATED
    Path("hold").touch()
    assert [(await mas.manager.wait(run)).output for run in (first, second)] == [
        "did hold",
        "did second",
    ]


async def test_a_transaction_that_froze_does_not_block_a_run(join, storage_url):
    Config.set_run_takeover_seconds(1.2)
    server = await join(works=False)
    run = await submit(server, "blocked")
    with closing(psycopg.connect(storage_url, application_name="oxygraph")) as frozen:
        frozen.execute("SELECT 1 FROM oxy_runs FOR UPDATE")
        await join(works=True)
        assert (await server.manager.wait(run)).output == "did blocked"


async def test_a_run_outwaits_an_outage_that_fails_requests(
    join, postgres, storage_url, monkeypatch
):
    def set_read_only(value):
        name = storage_url.rpartition("/")[2]
        postgres.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        postgres.sql(
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    mas = await join(works=True)
    run = await submit(mas, "hold after")
    await until(lambda: pids("began", "hold"))
    with monkeypatch.context() as patch:
        patch.setattr(connections, "OUTAGE_SECONDS", 0.1)
        set_read_only(True)
        Path("hold").touch()
        await until(lambda: pids("returned", "hold"))
        for _ in range(3):
            with pytest.raises(StorageError):
                await submit(mas, "refused")
    set_read_only(False)
    assert (await mas.manager.wait(run)).output == "did hold after"
    assert [label for what, label, _ in effects() if what == "began"] == ["hold", "after"]


async def test_a_server_s_reader_follows_a_run_that_is_taken_from_it(join, postgres, storage_url):
    server = await join(works=True)
    run = await submit(server, "hold after")
    await until(lambda: pids("began", "hold"))

    async def read():
        return [event.data async for event in server.manager.events(run)]

    reader, waiter = asyncio.create_task(read()), asyncio.create_task(server.manager.wait(run))
    await join(works=True)
    # What the reaper does. The second member is the only one to look at the queue afterwards.
    Config.set_run_max_active(1)
    postgres.sql("UPDATE procrastinate_jobs SET status = 'todo', worker_id = NULL", storage_url)
    postgres.sql("NOTIFY oxygraph_runs, 'queued app'", storage_url)
    await until(lambda: len(pids("began", "hold")) == 2)
    Path("hold").touch()
    assert (await waiter).output == "did hold after"
    events = await reader
    assert b'"answer"' in events[-2]
    assert not any(b'"error"' in event for event in events)
    assert len(pids("began", "after")) == 1


async def test_a_job_that_was_lost_since_its_fetch_is_not_begun(
    join, postgres, storage_url, monkeypatch
):
    server, worker = await join(works=False), await join(works=True)
    queue, fetches = worker.manager.dispatcher.queue, []

    async def fetch_and_lose(queues, fetch=queue.fetch):
        if run_id := await fetch(queues):
            successor = server.manager.dispatcher.queue.member
            postgres.sql(f"UPDATE procrastinate_jobs SET worker_id = {successor}", storage_url)
        fetches.append(run_id)
        return run_id

    monkeypatch.setattr(queue, "fetch", fetch_and_lose)
    run = await submit(server, "lost")
    await until(lambda: run.run_id in fetches[:-1])
    assert not worker.manager.dispatcher.jobs
    assert (await server.manager.find(run.trace_id)).attempt == 0


async def test_a_tool_is_stopped_once_its_run_has_been_taken_over(join):
    Config.set_run_takeover_seconds(1.2)
    gate = Gate()
    worker = await join(gate.tool, works=True)
    run = await start_chat(worker.manager, {"callee": "gate"})
    await gate.reached.wait()
    assert await worker.storage.runs.claim(await worker.manager.find(run.trace_id), "successor")
    await asyncio.wait_for(gate.left.wait(), 20)
    gate.opened.set()


async def test_after_an_outage_the_others_get_their_full_time_to_beat(join, monkeypatch):
    queue = (await join(works=False)).manager.dispatcher.queue
    Config.set_run_takeover_seconds(0.3)
    heartbeat, log = Heartbeat(queue), []

    async def beat():
        log.append("beat")
        if log.count("beat") == 6:
            log.append("outage")
            raise StorageError("The database does not answer.")

    async def reap(seconds):
        log.append("reap")

    monkeypatch.setattr(queue, "heartbeat", beat)
    monkeypatch.setattr(queue, "release_silent", reap)
    beating = asyncio.create_task(heartbeat.beat_forever())
    await until(lambda: "outage" in log and "reap" in log[log.index("outage") :])
    beating.cancel()
    assert log[log.index("outage") :][:3] == ["outage", "beat", "beat"]


async def test_settings_for_several_machines_need_postgres(start):
    with pytest.raises(ConfigError, match="postgresql://"):
        await work((await start(storage="memory")).manager)
    Config.set_run_redis_url("redis://127.0.0.1")
    with pytest.raises(ConfigError, match=r"redis_url.*postgresql://"):
        await start(storage="memory")
