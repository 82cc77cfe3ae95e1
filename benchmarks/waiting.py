"""Many runs that wait: memory and idle CPU, and how late they wake when many are due at once.

`python -m benchmarks.waiting [FOLDER [RUNS]]` keeps the database in FOLDER, for other measurements.
Each step runs in a process of its own. The runs that only wait are clones of the rows of real ones.
"""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.processes import ROOT
from benchmarks.report import table
from oxygraph import MAS, Config, OxyRequest, oxy

DATABASE = "waiting.db"
USERS = 100
IDLE_SECONDS = 20
SECONDS_TO_START_A_RUN = 0.06  # a generous bound, so that all sleep before the first is due

# What an operator asks, by label. Each is timed on the full database.
QUERIES: dict[str, Callable[[MAS], Awaitable[object]]] = {
    "One trace": lambda mas: mas.trace("order-0"),
    "The newest runs": lambda mas: mas.find_runs(),
    "Waiting runs": lambda mas: mas.find_runs(state="PAUSED"),
    "Failed runs": lambda mas: mas.find_runs(state="FAILED"),
    "One user's waiting runs": lambda mas: mas.find_runs(state="PAUSED", user="user-7"),
    "Usage by user": lambda mas: mas.usage(by="user"),
    "Usage by day": lambda mas: mas.usage(by="day"),
}

# In a clone, these columns get its number appended, so its rows refer to one another.
_ID_COLUMNS = {
    "oxy_threads": "thread_id",
    "oxy_runs": "run_id trace_id thread_id",
    "oxy_calls": "node_id trace_id father_node_id",
    "oxy_journal": "trace_id",
    "oxy_events": "trace_id run_id",
    "oxy_checkpoints": "thread_id",
    "oxy_writes": "thread_id",
    "oxy_timers": "timer_id thread_id",
}

_lateness: list[float] = []


async def _order(request: OxyRequest) -> object:
    await request.call(callee="reserve", arguments={})
    return await request.wait_for("paid", timeout=30 * 86_400)


async def _alarm(request: OxyRequest) -> None:
    due = float(request.get_query())
    await request.sleep(datetime.fromtimestamp(due, UTC))
    _lateness.append(time.time() - due)


def system(folder: Path) -> MAS:
    """The system whose runs wait, on the database in `folder`."""
    Config.set_log_level("ERROR")
    oxy_space = [
        oxy.FunctionTool(name="reserve", func_process=lambda: "Reserved"),
        oxy.WorkflowAgent(name="order", func_workflow=_order, tools=["reserve"]),
        oxy.WorkflowAgent(name="alarm", func_workflow=_alarm),
    ]
    return MAS(oxy_space=oxy_space, storage=f"sqlite:///{folder / DATABASE}")


async def _start_all(mas: MAS, callee: str, query: str, count: int) -> None:
    for first in range(0, count, 50):
        turns = (
            mas.chat_with_agent(
                {"callee": callee, "query": query, "current_trace_id": f"{callee}-{n}"},
                user=f"user-{n % USERS}",
            )
            for n in range(first, min(first + 50, count))
        )
        assert all(turn.state.name == "PAUSED" for turn in await asyncio.gather(*turns))


async def _fill(mas: MAS, count: int) -> dict[str, float]:
    await _start_all(mas, "order", "One kettle", count)
    return {}


async def _idle(mas: MAS, seconds: int) -> dict[str, float]:
    await asyncio.sleep(1)
    before = time.process_time()
    await asyncio.sleep(seconds)
    return {
        "Idle CPU, ms per minute": (time.process_time() - before) * 60_000 / seconds,
        "Resident MB": psutil.Process().memory_info().rss / 2**20,
    }


async def _wake(mas: MAS, count: int) -> dict[str, float]:
    due = time.time() + 1 + count * SECONDS_TO_START_A_RUN
    await _start_all(mas, "alarm", str(due), count)
    await asyncio.sleep(due - time.time())
    before = time.process_time()
    while len(_lateness) < count:
        await asyncio.sleep(0.05)
    return {
        "The first, seconds late": min(_lateness),
        "The median": median(_lateness),
        "The 99th percentile": quantiles(_lateness, n=100, method="inclusive")[-1],
        "The last": max(_lateness),
        "CPU ms for each": (time.process_time() - before) * 1000 / count,
    }


async def _ask(mas: MAS, repeats: int) -> dict[str, float]:
    times: dict[str, list[float]] = {label: [] for label in QUERIES}
    for label, query in [*QUERIES.items()] * repeats:
        before = time.perf_counter()
        await query(mas)
        times[label].append((time.perf_counter() - before) * 1000)
    return {label: median(each) for label, each in times.items()}


_STEPS = {step.__name__: step for step in (_fill, _idle, _wake, _ask)}


def _apart(step: Callable[..., object], folder: Path, size: int) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.waiting", step.__name__, str(folder), str(size)]
    output = subprocess.check_output(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    return dict(json.loads(output))


async def _run_step(name: str, folder: str, size: str) -> None:
    async with system(Path(folder)) as mas:
        print(json.dumps(await _STEPS[name](mas, int(size))))


def _clone(folder: Path, copies: int) -> None:
    """Adds so many copies of every run. They can be listed and counted, but not woken."""
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute("PRAGMA cache_size = -200000")
        for name, ids in _ID_COLUMNS.items():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
            values = [
                f"CASE {c} WHEN '' THEN '' ELSE {c} || ?1 END" if c in ids.split() else c
                for c in columns
            ]
            database.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {name}")
            database.executemany(
                f"INSERT INTO {name} SELECT {', '.join(values)} FROM originals",
                [(f".{number}",) for number in range(copies)],
            )
            database.execute("DROP TABLE originals")


def _rows(*results: dict[str, float]) -> list[list[Any]]:
    return [[label, *(f"{each[label]:.2f}" for each in results)] for label in results[0]]


def measure(folder: Path, total: int = 100_000) -> None:
    """A hundredth of the runs are real, and as many again come due at once."""
    real, seconds = total // 100, IDLE_SECONDS if total >= 100_000 else 1
    _apart(_fill, folder, real)
    few = _apart(_idle, folder, seconds)
    _clone(folder, 99)
    many = _apart(_idle, folder, seconds)
    table("A MAS with so many waiting runs", [["", f"{real:,}", f"{total:,}"], *_rows(few, many)])
    table(f"{real:,} more, due at once", [["", ""], *_rows(_apart(_wake, folder, real))])
    table("The operator's queries there", [["", "ms"], *_rows(_apart(_ask, folder, 5))])


def waiting_runs(url: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder))


if __name__ == "__main__":
    if not sys.argv[1:]:
        waiting_runs()
    elif sys.argv[1] in _STEPS:
        asyncio.run(_run_step(*sys.argv[1:]))
    else:
        (kept := Path(sys.argv[1]).resolve()).mkdir(parents=True)
        measure(kept, *map(int, sys.argv[2:]))
