"""Two servers that do no work, and two workers, all started at once on an empty database."""

import asyncio
import itertools
import json
import signal
from contextlib import aclosing
from datetime import datetime

import pytest
from aiohttp import test_utils, web
from langgraph_sdk import get_client
from langgraph_sdk.errors import ConflictError

from tests.support.cluster.processes import Cluster, pids, until

SETTINGS = {
    "run": {"takeover_seconds": 4.5, "drain_seconds": 90},
    "server": {"auto_open_webpage": False},
    "log": {"format": "json"},
    "telemetry": {"metrics": True},
    "webhook": {"allow_hosts": ["127.0.0.1"], "secret": "a2V5"},
}


@pytest.fixture(scope="module")
def processes(postgres, tmp_path_factory):
    url = postgres.create_database(template="template0")
    with Cluster(tmp_path_factory.mktemp("cluster"), url, SETTINGS) as cluster:
        cluster.one, cluster.other = cluster.start_server(), cluster.start_server()
        cluster.workers = [cluster.start_worker(), cluster.start_worker()]
        yield cluster
    postgres.drop_database(url)


@pytest.fixture
async def cluster(processes, monkeypatch):
    """With two live workers, whatever the test before has done to them."""
    monkeypatch.chdir(processes.folder)
    processes.workers = [
        worker if worker.popen.poll() is None else processes.start_worker()
        for worker in processes.workers
    ]
    await processes.ready()
    return processes


async def begin(cluster, name):
    """Starts a run of three calls, and returns the worker that has reached the second."""
    query = f"do before-{name} hold-{name} after-{name}"
    await cluster.one.post("/async/chat", query=query, current_trace_id=name)
    (pid,) = await until(lambda: pids("began", f"hold-{name}"))
    return cluster.process(pid)


def let_go(cluster, name):
    (cluster.folder / f"hold-{name}").touch()


def calls_begun(name):
    return [len(pids("began", f"{step}-{name}")) for step in ("before", "hold", "after")]


async def all_events(server, name, after=None):
    return [event async for event in server.events(name, after)]


def logged(process):
    """Every line after the one that says that it has started must be JSON."""
    return [json.loads(line) for line in process.log.read_text().split("\n")[1:-1]]


def assert_answered_once(events, name):
    ids = [event_id for event_id, _ in events]
    assert ids == sorted(set(ids))
    endings = [data["content"] for _, data in events if data["type"] in ("answer", "error")]
    assert endings == [f"did before-{name} hold-{name} after-{name}"]


async def test_each_firing_of_a_cron_is_one_run_on_a_worker_and_one_webhook(cluster):
    async def receive(request):
        told.append((await request.json())["run_id"])
        return web.Response()

    told, app = [], web.Application()
    app.router.add_post("/", receive)
    async with (
        test_utils.TestServer(app) as receiver,
        get_client(url=cluster.one.url, api_key=None) as one,
        get_client(url=cluster.other.url, api_key=None) as other,
    ):
        thread = (await one.threads.create())["thread_id"]
        fields = {"input": {"messages": ["do tick"]}, "webhook": str(receiver.make_url("/"))}
        cron = await one.crons.create_for_thread(thread, "clerk", schedule="* * * * * *", **fields)
        parts = await other.threads.join_stream(thread, last_event_id="-", stream_mode="lifecycle")
        async with aclosing(parts):
            ends = [await anext(parts) for _ in range(4)][1::2]
        await other.crons.delete(cron["cron_id"])

        async def all_are_told():
            runs = await one.runs.list(thread, limit=100)
            return {run["run_id"] for run in runs} == set(told) and runs

        runs = await until(all_are_told)
    assert {end.data["run_id"] for end in ends} <= set(told) and len(told) == len(runs)
    ticks = set(pids("began", "tick"))
    assert ticks and ticks <= {worker.popen.pid for worker in cluster.workers}
    # Four processes watch the time. Had each fired, there would be four runs for each second.
    first, last = (datetime.fromisoformat(run["created_at"]) for run in (runs[-1], runs[0]))
    due = datetime.fromisoformat(cron["next_run_date"])
    assert first >= due and len(runs) <= (last - due).seconds + 1


async def test_a_stream_is_rejoined_on_the_other_server(cluster):
    await begin(cluster, "rejoin")
    seen = []
    async with aclosing(cluster.one.events("rejoin")) as events:
        while len(seen) < 5:
            seen.append(await anext(events))
    async with aclosing(cluster.other.events("rejoin", after=seen[-1][0])) as events:
        seen.append(await anext(events))
        let_go(cluster, "rejoin")
        seen += [event async for event in events]
    assert [event_id for event_id, _ in seen] == list(range(1, len(seen) + 1))
    assert seen == await all_events(cluster.one, "rejoin")
    assert_answered_once(seen, "rejoin")


async def test_a_run_is_cancelled_through_the_other_server(cluster):
    await begin(cluster, "cancel")
    assert (await cluster.other.post("/cancel", trace_id="cancel"))["data"]["cancelled"]
    *_, (_, last) = await all_events(cluster.one, "cancel")
    assert last["state"] == "CANCELED"
    assert calls_begun("cancel") == [1, 1, 0]


async def test_a_pause_is_answered_through_the_other_server(cluster):
    paused = await cluster.one.post("/chat", query="do order pay-1")
    assert (paused["state"], pids("began", "pay-1")) == ("PAUSED", [])
    answers = {paused["interrupts"][0]["id"]: {"decisions": [{"type": "approve"}]}}
    done = await cluster.other.post("/resume", trace_id=paused["current_trace_id"], answers=answers)
    assert done["answer"] == "did order pay-1"
    executors = pids("began", "order") + pids("began", "pay-1")
    assert len(executors) == 2
    assert set(executors) <= {worker.popen.pid for worker in cluster.workers}


@pytest.mark.parametrize(
    ("strategy", "statuses"), [("interrupt", ["success", "interrupted"]), ("rollback", ["success"])]
)
async def test_a_run_is_displaced_through_the_other_server(cluster, strategy, statuses):
    def ask(client, label, **options):
        messages = [{"role": "user", "content": f"do {label}"}]
        return client.runs.create(thread, "clerk", input={"messages": messages}, **options)

    async with (
        get_client(url=cluster.one.url, api_key=None) as one,
        get_client(url=cluster.other.url, api_key=None) as other,
    ):
        thread = (await one.threads.create())["thread_id"]
        await ask(one, f"hold-{strategy}")
        await until(lambda: pids("began", f"hold-{strategy}"))
        with pytest.raises(ConflictError):
            await ask(other, "refused", multitask_strategy="reject")
        run = await ask(other, "instead", multitask_strategy=strategy)
        state = await one.runs.join(thread, run["run_id"])
        assert state["messages"][-1]["content"] == "did instead"
        assert [run["status"] for run in await one.runs.list(thread)] == statuses


async def test_an_upload_and_a_live_prompt_reach_a_worker(cluster):
    assert "As coded." in (await cluster.one.post("/chat", callee="parrot", query="Hi"))["answer"]
    async with cluster.other.client() as other:
        edit = await other.put("/api/prompts/parrot_prompt", json={"prompt_content": "As edited."})
        edit.raise_for_status()
        upload = await other.post("/upload", files={"file": ("memo.txt", b"Tea at five.")})
    attachments = [upload.json()["data"]["file_name"]]
    reply = await cluster.one.post("/chat", callee="parrot", query="Hi", attachments=attachments)
    assert "As edited." in reply["answer"]
    assert "Tea at five." in reply["answer"]
    assert pids("began", "recite")[-1] in {worker.popen.pid for worker in cluster.workers}


async def test_a_worker_has_metrics_and_json_logs(cluster):
    await cluster.one.post("/chat", query="do measured", current_trace_id="measured")
    worker = cluster.process(*pids("began", "measured"))
    metrics = (await worker.get("/metrics")).text
    assert 'oxygraph_runs_total{callee="clerk",state="completed"}' in metrics
    assert any(line.get("trace_id") == "measured" and line["node_id"] for line in logged(worker))


async def test_a_frozen_worker_that_wakes_can_write_nothing(cluster):
    frozen = await begin(cluster, "freeze")
    reader = asyncio.create_task(all_events(cluster.other, "freeze"))
    frozen.popen.send_signal(signal.SIGSTOP)
    try:
        await until(lambda: calls_begun("freeze") == [1, 2, 0])
        let_go(cluster, "freeze")
        assert_answered_once(await reader, "freeze")
        stored = await all_events(cluster.one, "freeze")
        calls = (await cluster.one.get("/view?item_id=freeze")).raise_for_status().json()
    finally:
        frozen.popen.send_signal(signal.SIGCONT)
    await until(lambda: "the run was taken over" in frozen.log.read_text())
    assert calls_begun("freeze") == [1, 2, 1]
    assert await all_events(cluster.one, "freeze") == stored
    assert (await cluster.one.get("/view?item_id=freeze")).json() == calls

    numbers = itertools.count()

    async def works_again():
        label = f"woken-{next(numbers)}"
        await cluster.one.post("/chat", query=f"do {label}")
        return pids("began", label) == [frozen.popen.pid]

    await until(works_again)


async def test_a_worker_that_wakes_past_its_lease_starts_no_call(cluster):
    await cluster.one.post("/async/chat", callee="errand", query="nap", current_trace_id="nap")
    (pid,) = await until(lambda: pids("reached", "gated-nap"))
    frozen = cluster.process(pid)
    frozen.popen.send_signal(signal.SIGSTOP)
    try:
        (cluster.folder / "gated-nap").touch()
        *_, (_, last) = await all_events(cluster.other, "nap")
    finally:
        frozen.popen.send_signal(signal.SIGCONT)
    assert last["content"] == "done"
    await until(lambda: "at the run nap stops" in frozen.log.read_text())
    (successor,) = {worker.popen.pid for worker in cluster.workers} - {pid}
    executors = [pids("began", f"{step}-nap") for step in ("before", "gated", "after")]
    assert executors == [[pid], [successor], [successor]]


async def test_a_crash_of_postgres_repeats_no_tool(cluster, postgres):
    worker = await begin(cluster, "restart")
    reader = asyncio.create_task(all_events(cluster.other, "restart"))
    postgres.stop(signal.SIGQUIT)
    try:
        let_go(cluster, "restart")  # the tool ends with nowhere to keep its result
        await until(lambda: pids("returned", "hold-restart"))
        for _ in range(2):  # which takes longer than a worker may stay silent
            assert (await cluster.one.get("/ready")).status_code == 503
        assert calls_begun("restart") == [1, 1, 0]
    finally:
        postgres.start()
    assert_answered_once(await reader, "restart")
    assert calls_begun("restart") == [1, 1, 1]
    await until(lambda: any("answers again" in line["message"] for line in logged(worker)))
    assert any("does not answer" in line["message"] for line in logged(worker))


async def test_a_killed_worker_s_run_is_taken_over(cluster):
    killed = await begin(cluster, "kill")
    reader = asyncio.create_task(all_events(cluster.other, "kill"))
    killed.popen.kill()
    killed.popen.wait()
    let_go(cluster, "kill")
    assert_answered_once(await reader, "kill")
    assert calls_begun("kill") == [1, 2, 1]


async def test_a_worker_that_is_stopped_hands_its_run_on(cluster):
    stopped = await begin(cluster, "stop")
    stopped.popen.terminate()

    async def is_draining():
        return (await stopped.get("/ready")).status_code == 503

    await until(is_draining)
    let_go(cluster, "stop")
    assert_answered_once(await all_events(cluster.other, "stop"), "stop")
    assert stopped.popen.wait() == 0
    assert calls_begun("stop") == [1, 1, 1]
    assert pids("began", "after-stop") != [stopped.popen.pid]
