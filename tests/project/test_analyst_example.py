"""The analyst as its user meets it: over HTTP, with a server that is killed in mid-call."""

import io
import json
import os
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.cluster.processes import COMMAND, Process, until
from tests.support.paths import ROOT
from tests.support.services import free_port

pytestmark = pytest.mark.skipif(not shutil.which("bwrap"), reason="It needs bubblewrap.")

REGIONS = ["East", "North", "South", "West"]
SALES = [(n, REGIONS[n * n % 7 % 4], n * 37 % 1000) for n in range(20_000)]
USER = {"X-Api-Key": "the-key"}

APP = """
from examples.analyst import mas
from oxygraph import Config

Config.set_run_takeover_seconds(3)
Config.set_server_auto_open_webpage(False)
"""
ANALYSIS = """
import csv, glob, subprocess
print("ran", file=open("runs.txt", "a"), flush=True)
subprocess.run(["sleep", "%s"])
totals = {}
for row in csv.DictReader(open("sales.csv")):
    totals[row["region"]] = totals.get(row["region"], 0) + int(row["amount"])
bars = [f'<rect id="{r}" y="{9 * n}" height="8" width="{t}"/>' for n, (r, t) in enumerate(totals.items())]
print('<svg xmlns="http://www.w3.org/2000/svg">', *bars, "</svg>", file=open("chart.svg", "w"))
print(f"Total {sum(totals.values())}, {len(glob.glob('notes/*'))} notes.", file=open("report.md", "w"))
"""  # noqa: E501


class Model:
    """A server with OpenAI's protocol, which plays the analyst and keeps the requests."""

    def __init__(self):
        self.requests = []
        self.nap = f"0.8{os.getpid()}"  # it tells this test's process from any other

    def calls(self, messages):
        asked = max(n for n, message in enumerate(messages) if message["role"] == "user")
        rounds = sum(message["role"] == "assistant" for message in messages[asked:])
        deliveries = [("deliver_file", {"path": path}) for path in ("chart.svg", "report.md")]
        script = [
            [("run_command", {"command": "python -m zipfile -e notes.zip ."})],
            [("run_python", {"code": ANALYSIS % self.nap}), ("search_files", {"text": "recall"})],
            deliveries,
        ]
        if "cause" in messages[asked]["content"]:
            found = next(m["content"] for m in messages if "recalled" in str(m["content"]))
            edit = {"path": "report.md", "old_text": "notes.", "new_text": f"notes. {found}"}
            script = [
                [("edit_file", edit)],
                [deliveries[1], ("deliver_file", {"path": "runs.txt"})],
            ]
        return script[rounds] if rounds < len(script) else []

    async def reply(self, request):
        self.requests.append(body := await request.json())
        calls = [
            {"index": n, "id": f"call{len(self.requests)}{n}", "type": "function"}
            | {"function": {"name": name, "arguments": json.dumps(arguments)}}
            for n, (name, arguments) in enumerate(self.calls(body["messages"]))
        ]
        delta = {"tool_calls": calls} if calls else {"content": "Here they are."}
        chunk = {"choices": [{"delta": delta, "finish_reason": "tool_calls" if calls else "stop"}]}
        text = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"
        return web.Response(text=text, content_type="text/event-stream")

    def is_code_running(self):
        for process in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                if process.read_bytes() == f"sleep\0{self.nap}\0".encode():
                    return True
        return False


@pytest.fixture
async def model():
    model, app = Model(), web.Application()
    app.router.add_post("/v1/chat/completions", model.reply)
    async with TestServer(app) as server:
        model.url = str(server.make_url("/v1"))
        yield model


@asynccontextmanager
async def killed_afterwards(folder, storage_url, model):
    """Gives a client of a server, which is also a worker, in a folder of its own."""
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "app.py").write_text(APP)
    port, log = free_port(), Path(folder, "serve.log")
    line = [COMMAND, "serve", "app.py", f"--port={port}", "--storage", storage_url]
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "OXYGRAPH_API_KEY": USER["X-Api-Key"]}
    env |= {"DEFAULT_LLM_BASE_URL": model.url, "DEFAULT_LLM_MODEL_NAME": "scripted"}
    env |= {"DEFAULT_LLM_API_KEY": "none", "PYTHONPATH": str(ROOT)}
    with log.open("a") as output:
        popen = subprocess.Popen(line, cwd=folder, stdout=output, stderr=output, env=env)
    try:
        await until((server := Process(popen, f"http://127.0.0.1:{port}", log)).is_ready)
        async with server.client() as client:
            client.headers.update(USER)
            yield client
    finally:
        popen.kill()
        popen.wait()


def inputs():
    rows = "".join(f"{n},{region},{amount}\n" for n, region, amount in SALES)
    with zipfile.ZipFile(notes := io.BytesIO(), "w") as archive:
        for n in range(200):
            news = "The kettle was recalled." if n == 137 else "Nothing to report."
            archive.writestr(f"notes/week-{n}.md", f"# Week {n}\n\n{news}\n" + "As usual.\n" * 200)
    return {"sales.csv": f"order,region,amount\n{rows}".encode(), "notes.zip": notes.getvalue()}


async def downloaded(client, answer):
    return {
        file["file_name"]: (await client.get("/upload", params={"file_name": file["name"]})).text
        for file in answer["files"]
    }


async def test_the_analyst_hands_back_a_chart_and_a_report(storage_url, database_kind, model):
    async with killed_afterwards("one", storage_url, model) as client:
        stored = [await client.post("/upload", files={"file": file}) for file in inputs().items()]
        turn = {"query": "Chart the sales by region.", "current_trace_id": "t", "group_id": "g"}
        turn["attachments"] = [reply.json()["data"]["file_name"] for reply in stored]
        (await client.post("/async/chat", json=turn)).raise_for_status()
        await until(model.is_code_running, 30)
    assert os.listdir("one/cache_dir/workspaces")

    async def ask_for_more(client):
        more = {"query": "Add the cause to the report.", "from_group_id": "g"}
        return await downloaded(client, (await client.post("/chat", json=more)).json())

    async with killed_afterwards("one", storage_url, model) as client:
        events = (await client.post("/async/trace", json={"trace_id": "t"})).text
        answer = json.loads(re.findall(r'^data: (\{"type":"answer".*)', events, re.MULTILINE)[0])
        first = await downloaded(client, answer)
        if database_kind == "sqlite":
            second = await ask_for_more(client)
    assert not os.listdir("one/cache_dir/workspaces")
    if database_kind == "postgres":
        async with killed_afterwards("another", storage_url, model) as client:
            second = await ask_for_more(client)

    totals = Counter()
    for _, region, amount in SALES:
        totals[region] += amount
    bars = re.findall(r'id="(\w+)".*?width="(\d+)"', first["chart.svg"])
    assert {region: int(width) for region, width in bars} == totals
    assert first["report.md"] == f"Total {totals.total()}, 200 notes.\n"
    assert "200 notes. notes/week-137.md:3: The kettle was recalled." in second["report.md"]
    assert second["runs.txt"] == "ran\n"  # the call that was killed has left nothing
    # The whole requests, at three characters a token where four are usual.
    characters = sum(len(json.dumps(request, separators=(",", ":"))) for request in model.requests)
    assert characters / 3 < 15_000
