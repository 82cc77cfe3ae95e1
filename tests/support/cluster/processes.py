"""Real servers and workers, started with the `oxygraph` command in one folder."""

import asyncio
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests.support.services import free_port

APP = Path(__file__).with_name("app.py")
COMMAND = Path(sys.executable).with_name("oxygraph")


async def until(condition, seconds=90):
    """The first true value of `condition`, which may be async."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            await asyncio.sleep(0.02)


def effects(folder=Path()):
    """Each line of the log as (what, label, pid)."""
    path = folder / "effects.log"
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [(what, label, int(pid)) for what, label, pid in map(str.split, lines)]


def pids(what, label, folder=Path()):
    return [pid for *entry, pid in effects(folder) if entry == [what, label]]


@dataclass
class Process:
    popen: subprocess.Popen
    url: str
    log: Path

    async def is_ready(self):
        assert self.popen.poll() is None, self.log.read_text()
        try:
            return (await self.get("/ready")).status_code == 200
        except httpx.TransportError:
            return False

    def client(self):
        return httpx.AsyncClient(base_url=self.url, timeout=90, trust_env=False, verify=False)

    async def get(self, path):
        async with self.client() as client:
            return await client.get(path)

    async def post(self, path, **body):
        async with self.client() as client:
            return (await client.post(path, json=body)).raise_for_status().json()

    async def events(self, trace_id, after=None):
        """The trace's events as (id, data), without the closing one."""
        headers = {} if after is None else {"Last-Event-ID": str(after)}
        request = {"json": {"trace_id": trace_id}, "headers": headers}
        async with self.client() as client, client.stream("POST", "/async/trace", **request) as sse:
            sse.raise_for_status()
            async for line in sse.aiter_lines():
                if line.startswith("id: "):
                    event_id = int(line.removeprefix("id: "))
                elif line.startswith("data: {"):
                    yield event_id, json.loads(line.removeprefix("data: "))


class Cluster:
    def __init__(self, folder, storage_url, settings, app=APP):
        self.folder = folder
        self._app = app
        self._storage_url = storage_url
        self._started = []
        (folder / "config.json").write_text(json.dumps({"default": settings}))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self._started:
            process.popen.kill()
            process.popen.wait()

    def start_server(self):
        return self._start("serve", "--no-worker")

    def start_working_server(self):
        return self._start("serve")

    def start_worker(self):
        return self._start("worker")

    def process(self, pid):
        return next(process for process in self._started if process.popen.pid == pid)

    async def ready(self):
        for process in self._started:
            if process.popen.returncode is None:
                await until(process.is_ready)

    def _start(self, command, *options):
        port = free_port()
        arguments = [
            command,
            self._app,
            *options,
            "--port",
            str(port),
            "--storage",
            self._storage_url,
        ]
        log = self.folder / f"{command}-{len(self._started)}.log"
        with log.open("w") as output:
            popen = subprocess.Popen(
                [COMMAND, *arguments],
                cwd=self.folder,
                env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""},  # compiling is most of a start
                stdout=output,
                stderr=output,
            )
        self._started.append(Process(popen, f"http://127.0.0.1:{port}", log))
        return self._started[-1]
