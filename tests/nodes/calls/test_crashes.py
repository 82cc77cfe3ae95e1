import asyncio
import json
import os
import subprocess
import sys
from collections import defaultdict

import pytest

from oxygraph import Config, OxyState, oxy
from oxygraph.errors import Conflict
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support import program
from tests.support.paths import ROOT

ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
LABELS = ["c1", "cw", "m1", "m2", "w1", "w2"]
ANSWER = "C1 W1W2+CW M1 M2"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], env=ENVIRONMENT).returncode


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/run.db"


def test_a_kill_at_any_call_boundary_repeats_no_finished_effect(tmp_path):
    assert python("-m", "tests.nodes.calls.kill_everywhere") == 0
    folders = [folder for folder in tmp_path.iterdir() if (folder / "was_killed").exists()]
    assert len(folders) == 2 * (4 + 7 + len(LABELS))  # agent, model and tool calls
    for folder in folders:
        finished, node_ids = set(), defaultdict(set)
        for line in (folder / "effects.log").read_text().splitlines():
            what, label, node_id = line.split()
            if what == "began":
                assert label not in finished, f"{label} ran again after boundary {folder.name}"
                node_ids[label].add(node_id)
            elif what == "finished":
                finished.add(label)
        assert {label: len(ids) for label, ids in node_ids.items()} == dict.fromkeys(LABELS, 1)
        assert json.loads((folder / "result.json").read_text()) == {
            "answer": ANSWER,
            "shared": dict.fromkeys(LABELS, 1),
            "group": {"workflows": 1},
        }, f"after boundary {folder.name}"


async def test_recovery_takes_a_dead_process_s_run(start, sqlite_url):
    assert python(program.__file__, sqlite_url, "12") == -9
    mas = await start(*program.oxy_space(), storage=sqlite_url)
    (run,) = await mas.manager.recover()
    assert (await mas.manager.wait(run)).output == ANSWER
    events = [event async for event in mas.manager.trace_events(run)]
    assert [event.id for event in events] == sorted({event.id for event in events})
    assert json.loads(events[-2].data)["content"] == ANSWER


async def test_a_run_that_keeps_killing_its_process_is_given_up(start, sqlite_url):
    Config.set_run_max_attempts(2)
    for _ in range(2):
        assert python(program.__file__, sqlite_url, "1") == -9
    mas = await start(*program.oxy_space(), storage=sqlite_url)
    response = await mas.resume(program.TRACE_ID)
    assert response.state is OxyState.FAILED
    assert "died 2 times" in response.output


def waiting_system(began, go_on):
    async def wait():
        began.append("wait")
        await go_on.wait()
        return "waited"

    def model(messages):
        return "done" if len(messages) > 2 else tool_call("wait")

    tool = oxy.FunctionTool(name="wait", func_process=wait)
    return ScriptedLLM(replies=model), tool, oxy.ReActAgent(name="bot", tools=["wait"])


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def test_a_live_process_s_run_is_left_alone(start, sqlite_url):
    began, go_on = [], asyncio.Event()
    owner = await start(*waiting_system(began, go_on), storage=sqlite_url)
    turn = asyncio.create_task(owner.chat_with_agent({"query": "", "current_trace_id": "t"}))
    await until(lambda: began)
    other = await start(*waiting_system(began, go_on), storage=sqlite_url)
    assert await other.manager.recover() == []
    with pytest.raises(Conflict, match="still running"):
        await other.resume("t")
    assert await other.cancel("t")
    assert (await turn).state is OxyState.CANCELED
    assert began == ["wait"]


async def test_closing_drains_to_a_step_boundary(start, sqlite_url):
    began, go_on = [], asyncio.Event()
    llm, *others = waiting_system(began, go_on)
    mas = await start(llm, *others, storage=sqlite_url)
    events = mas.stream({"query": "", "current_trace_id": "t"})
    await anext(events)
    await until(lambda: began)
    closing = asyncio.create_task(mas.close())
    await until(lambda: mas.manager.dispatcher.is_closing)
    go_on.set()
    await closing
    assert len(llm.requests) == 1

    mas = await start(*waiting_system(began, go_on), storage=sqlite_url)
    assert (await mas.resume("t")).output == "done"
    assert began == ["wait"]


SCRIPT = """
import asyncio, os, sys
from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

async def main(name, ending):
    space = [ScriptedLLM(replies=lambda messages: "hi"), oxy.ChatAgent(name="bot")]
    mas = await MAS.create(oxy_space=space, storage="sqlite:///run.db")
    turns = ({"query": "q", "current_trace_id": f"{name}-{n}"} for n in range(20))
    await asyncio.gather(*map(mas.chat_with_agent, turns))
    if ending == "raise":
        raise RuntimeError("the script fails")
    if ending == "kill":
        os.kill(os.getpid(), 9)

asyncio.run(main(sys.argv[1], sys.argv[1]))
"""


async def test_processes_share_a_file_and_keep_their_turns_however_they_end(start, sqlite_url):
    endings = {"return": 0, "raise": 1, "kill": -9}
    scripts = [subprocess.Popen([sys.executable, "-c", SCRIPT, ending]) for ending in endings]
    assert [script.wait() for script in scripts] == list(endings.values())
    llm = ScriptedLLM(replies=lambda messages: "again")
    mas = await start(llm, oxy.ChatAgent(name="bot"), storage=sqlite_url)
    for trace_id in (f"{ending}-{n}" for ending in endings for n in range(20)):
        await mas.chat_with_agent({"query": "next", "from_trace_id": trace_id})
        assert [message["content"] for message in llm.requests[-1][1:]] == ["q", "hi", "next"]


async def test_left_runs_are_taken_over_once_and_in_their_order(start, sqlite_url):
    Config.set_run_drain_seconds(0.001)
    log, go_on = [], asyncio.Event()

    async def workflow(request):
        await go_on.wait()
        log.append(request.get_query())
        await asyncio.sleep(0.01)
        log.append(request.get_query())

    mas = await start(oxy.Workflow(name="flow", func_workflow=workflow), storage=sqlite_url)
    turns = []
    for name in "abc":
        payload = {"query": name, "current_trace_id": name, "group_id": "g"}
        turns.append(asyncio.create_task(mas.chat_with_agent(payload)))
        await until(lambda: len(mas.manager.dispatcher.jobs) == len(turns))
    await mas.close()
    await asyncio.gather(*turns, return_exceptions=True)

    go_on.set()
    again = await start(oxy.Workflow(name="flow", func_workflow=workflow), storage=sqlite_url)
    *done, twin = await asyncio.gather(*map(again.resume, "abca"), return_exceptions=True)
    assert [response.state for response in done] == [OxyState.COMPLETED] * 3
    assert isinstance(twin, Conflict)
    assert "".join(log) == "aabbcc"


async def test_the_lock_files_of_dead_processes_are_removed(start, sqlite_url, tmp_path):
    await start(storage=sqlite_url)
    folder = tmp_path / "run.db-workers"
    (live,) = folder.iterdir()
    (dead := folder / "dead").touch()
    for file in (live, dead):
        os.utime(file, (0, 0))
    await start(storage=sqlite_url)
    assert (live.exists(), dead.exists()) == (True, False)
