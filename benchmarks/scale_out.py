"""Runs a second with 1, 2 and 4 workers on PostgreSQL, and what a round costs the database.

    python -m benchmarks.scale_out

The model takes `MODEL_SECONDS` for each reply and no CPU, as a provider's does.
"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import table
from benchmarks.soak import CALLS_PER_RUN, COUNTERS, ask_all, cpu_seconds
from tests.support.cluster.processes import Cluster
from tests.support.services import Postgres

MODEL_SECONDS = 0.25
RUNS_IN_EACH_WORKER = 16
TURNS_FOR_EACH_CLIENT = 8
SETTINGS = {
    "run": {"max_active": RUNS_IN_EACH_WORKER},
    "server": {"auto_open_webpage": False},
    "log": {"level_root": "WARNING"},
}
STATEMENTS = "SELECT sum(calls) FROM pg_stat_statements"


async def measure(
    postgres: Postgres, workers: int, clients: int, calls: int = CALLS_PER_RUN
) -> dict[str, float]:
    """Runs a second, and for each run what the processes and the database have done."""
    url, runs = postgres.create_database(), clients * TURNS_FOR_EACH_CLIENT
    postgres.sql("CREATE EXTENSION pg_stat_statements", url)
    queries = {"statements": STATEMENTS, "commits": COUNTERS["write_transactions"]}
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder), url, SETTINGS) as cluster:
        server = cluster.start_server()
        pids = [cluster.start_worker().popen.pid for _ in range(workers)]
        await cluster.ready()
        await ask_all([server], clients, clients, prefix="w")  # first-use imports

        def read() -> dict[str, float]:
            cpu = {"workers": pids, "server": [server.popen.pid], "postgres": [postgres.pid]}
            counts = {name: float(postgres.sql(sql, url)[0][0]) for name, sql in queries.items()}
            return counts | {name: 1000 * cpu_seconds(each) for name, each in cpu.items()}

        before, began = read(), time.monotonic()
        answered = len(await ask_all([server], runs, clients, calls))
        seconds, after = time.monotonic() - began, read()
    if answered < runs:
        sys.exit(f"{runs - answered} of {runs} runs were lost.")
    return {name: (after[name] - before[name]) / runs for name in after} | {"rate": runs / seconds}


async def main(postgres: Postgres) -> None:
    rows: list[list[object]] = [["Workers", "Runs a second", "Commits", "Statements"]]
    rows[0] += [f"CPU ms of {name}" for name in ("workers", "the server", "PostgreSQL")]
    for workers in (1, 2, 4):
        used = await measure(postgres, workers, workers * RUNS_IN_EACH_WORKER)
        names = ("rate", "commits", "statements", "workers", "server", "postgres")
        rows.append([workers, *(f"{used[name]:.1f}" for name in names)])
    table(f"Scaling out, for each run of {CALLS_PER_RUN} tool rounds", rows)
    short, long = [await measure(postgres, 1, 1, calls) for calls in (1, 6)]
    each = [f"{(long[name] - short[name]) / 5:.1f}" for name in ("commits", "statements")]
    table("One more round of a run that is alone", [["Commits", "Statements"], [*each]])


if __name__ == "__main__":
    if reason := Postgres.missing():
        sys.exit(f"This cannot run: {reason}.")
    os.environ["MODEL_SECONDS"] = str(MODEL_SECONDS)
    with Postgres(is_durable=True, shared_preload_libraries="pg_stat_statements") as database:
        asyncio.run(main(database))
