"""Runs many turns through two servers while it kills workers at random, and checks every effect.

    python -m benchmarks.soak               # 500 runs
    python -m benchmarks.soak --no-kills    # what a run writes, for sizing

It starts its own PostgreSQL, with fsync on. The exit status is 1 if a run was lost or a finished
tool call ran again.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.cluster.processes import Cluster, effects
from tests.support.services import Postgres

CALLS_PER_RUN = 3
WORKERS = 3
SECONDS_ALLOWED = 900
SETTINGS = {
    # A run may be unlucky more than three times here, without being the cause.
    "run": {"takeover_seconds": 6, "max_active": 16, "max_attempts": 100},
    "server": {"auto_open_webpage": False},
    "log": {"level_root": "WARNING"},
}
COUNTERS = {
    "write_transactions": "SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint",
    "wal_bytes": "SELECT pg_current_wal_lsn() - '0/0'",
    "stored_bytes": "SELECT pg_database_size(current_database())",
}


async def ask_all(servers, runs, clients, calls=CALLS_PER_RUN, prefix="r"):
    """Each answered run's seconds. Every client stays with its request through any takeover."""
    numbers, seconds = iter(range(runs)), []

    async def client(server):
        async with server.client() as http:
            for number in numbers:
                labels = " ".join(f"{prefix}{number}-{call}" for call in range(calls))
                began = time.monotonic()
                reply = await http.post("/chat", json={"query": f"do {labels}"}, timeout=None)
                if reply.json().get("answer") == f"did {labels}":
                    seconds.append(time.monotonic() - began)

    tasks = [asyncio.create_task(client(servers[n % len(servers)])) for n in range(clients)]
    await asyncio.wait(tasks, timeout=SECONDS_ALLOWED)
    return seconds


async def kill_at_random(cluster, workers, chance, kills):
    """Spares the last worker that is ready, or the cores would do nothing but start workers."""
    while True:
        await asyncio.sleep(chance.uniform(0.5, 3))
        ready = [place for place, worker in enumerate(workers) if await worker.is_ready()]
        if len(ready) < 2:
            continue
        place = chance.choice(ready)
        workers[place].popen.kill()
        workers[place].popen.wait()
        kills.append(time.monotonic())
        workers[place] = cluster.start_worker()


def audit(folder):
    """A call has finished once the model has been shown its result."""
    begun, finished, repeated = Counter(), set(), 0
    for what, label, _ in effects(folder):
        if what == "began":
            begun[label] += 1
            repeated += label in finished
        elif what == "finished":
            finished.add(label)
    return {
        "tool_calls": len(begun),
        "finished_calls_repeated": repeated,
        "calls_in_flight_repeated": begun.total() - len(begun) - repeated,
    }


def cpu_seconds(pids):
    """Of these processes and their children, living or not."""
    parents = [psutil.Process(pid) for pid in pids]
    seconds = 0
    for process in (*(child for parent in parents for child in parent.children()), *parents):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


async def soak(options, postgres, folder):
    url = postgres.create_database()

    def read(sql):
        return float(postgres.sql(sql, url)[0][0])

    def measure():
        pids = {
            "server": [server.popen.pid for server in servers],
            "worker": [worker.popen.pid for worker in workers],
            "postgres": [postgres.pid],
        }
        cpu = {f"{kind}_cpu_ms": 1000 * cpu_seconds(pids[kind]) for kind in pids}
        return cpu | {name: read(sql) for name, sql in COUNTERS.items()}

    with Cluster(folder, url, SETTINGS) as cluster:
        servers = [cluster.start_server() for _ in range(2)]
        workers = [cluster.start_worker() for _ in range(WORKERS)]
        await cluster.ready()
        before = measure()
        kills, began = [], time.monotonic()
        killer = asyncio.create_task(
            kill_at_random(cluster, workers, random.Random(options.seed), kills)
        )
        if options.no_kills:
            killer.cancel()
        seconds = await ask_all(servers, options.runs, options.clients)
        killer.cancel()
        report = {
            "runs": options.runs,
            "runs_lost": options.runs - len(seconds),
            "workers_killed": len(kills),
            "takeovers": int(read("SELECT sum(crashes) FROM oxy_runs")),
            "jobs_left": int(read("SELECT count(*) FROM procrastinate_jobs")),
            **audit(folder),
            "seconds": round(time.monotonic() - began, 1),
            "median_run_seconds": round(statistics.median(seconds or [0]), 2),
            "longest_run_seconds": round(max(seconds, default=0), 2),
            "load_average": round(os.getloadavg()[0], 1),
        }
        if options.no_kills:
            used = {name: value - before[name] for name, value in measure().items()}
            report["per_run"] = {name: round(used[name] / options.runs, 1) for name in used}
        return report


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-kills", action="store_true")
    options = parser.parse_args()
    if reason := Postgres.missing():
        sys.exit(f"The soak cannot run: {reason}.")
    os.environ["EFFECT_SECONDS"] = "0.1"
    with Postgres(is_durable=True) as postgres, tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(soak(options, postgres, Path(folder)))
    print(json.dumps(report, indent=2))
    sys.exit(any(report[key] for key in ("runs_lost", "finished_calls_repeated", "jobs_left")))


if __name__ == "__main__":
    main()
