"""How long the operator's queries take with 100,000 turns, on SQLite and on PostgreSQL.

    python -m benchmarks.operating [--turns N] [--users N] [--days N] [sqlite] [postgres]

Three real turns, each with two model calls and a tool call, are copied in SQL, and spread evenly
over the users and the days. Of each 100, one has failed, 49 are paused, and 50 have paused once and
then ended, so they have two runs.
"""

import asyncio
import tempfile
import time
from argparse import ArgumentParser, Namespace
from datetime import timedelta
from functools import partial
from statistics import median

from langgraph.types import interrupt

from benchmarks.report import table
from oxygraph import MAS, Config, oxy
from oxygraph.server.page.console import list_turns, read_totals
from oxygraph.storage.runs import RunFilter
from oxygraph.testing import ScriptedLLM
from tests.support.services import Postgres

KINDS = {"fail": "n % 100 = 0", "wait": "n % 2 = 0 AND n % 100 > 0", "end": "n % 2 = 1"}
IDS = {"run_id", "trace_id", "thread_id", "node_id", "father_node_id"}
TIMES = {"created", "updated", "started", "finished"}
BATCH = 5000


async def order(request):
    for model in ("small", "large"):
        await request.call(
            callee=model, arguments={"messages": [{"role": "user", "content": "Hi"}]}
        )
    await request.call(callee="reserve", arguments={})
    if request.get_query() == "fail":
        raise ValueError("The carrier is away.")
    return interrupt("Paid?")


def system(url: str) -> MAS:
    price = {"input": 1, "output": 4}
    oxy_space = [
        *(ScriptedLLM(name=n, replies=lambda _: "Yes", price=price) for n in ("small", "large")),
        oxy.FunctionTool(name="reserve", func_process=lambda: "reserved"),
        oxy.WorkflowAgent(name="orders", func_workflow=order, llm_model="small", tools=["reserve"]),
    ]
    return MAS(oxy_space=oxy_space, storage=url)


async def fill(mas: MAS, size: Namespace, is_postgres: bool) -> None:
    database = mas.storage.database
    for kind in KINDS:
        response = await mas.chat_with_agent({"query": kind, "current_trace_id": kind})
    await mas.resume("end", {response.extra["interrupts"][0]["id"]: "yes"})

    def copied(column: str) -> str:
        if column in IDS:
            return f"{column} || '-' || n"
        if column in TIMES:
            return f"{column} - ({size.turns} - n) * {size.days * 86400 / size.turns}"
        return f"'user-' || (n / 3 % {size.users})" if column == "owner" else column

    columns = "SELECT name FROM pragma_table_info(?)"
    if is_postgres:
        columns = "SELECT column_name::text FROM information_schema.columns WHERE table_name = ?"
    for name in ("oxy_runs", "oxy_calls"):
        names = [column for (column,) in await database.fetch(columns, (name,))]
        kinds = " OR ".join(f"(trace_id = '{kind}' AND {share})" for kind, share in KINDS.items())
        for first in range(0, size.turns, BATCH):
            await database.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM numbers "
                f"WHERE n + 1 < {min(first + BATCH, size.turns)}) "
                f"INSERT INTO {name} ({', '.join(names)}) SELECT {', '.join(map(copied, names))} "
                f"FROM numbers CROSS JOIN {name} WHERE trace_id IN {tuple(KINDS)} AND ({kinds})"
            )
    if is_postgres:
        await database.fetch("VACUUM ANALYZE")  # as autovacuum would have done meanwhile


async def measure(url: str, size: Namespace) -> dict[str, str]:
    async with system(url) as mas:
        await fill(mas, size, url.startswith("postgres"))
    since = timedelta(days=size.days / 4)
    async with system(url) as mas:
        find, usage = partial(partial, mas.find_runs), partial(partial, mas.usage)
        queries = {
            "The latest 100 turns": find(),
            "Those that have failed": find(state="FAILED"),
            "Those that are paused, since a time": find(state="PAUSED", since=since),
            "One user's": find(user="user-7"),
            "A user who has none": find(user="nobody"),
            "The tenth page": find(offset=900),
            **{f"Usage by {by}": usage(by) for by in ("user", "agent", "model", "day")},
            "Usage by user, since a time": usage(since=since),
            "One user's by agent, between two times": usage(
                "agent", user="user-7", since=2 * since, until=since
            ),
            "The page's list of failures": lambda: list_turns(mas.manager, RunFilter(), "FAILED"),
            "The page's charts of all days": lambda: read_totals(mas.manager, size.days + 1),
        }
        return {name: await timed(query) for name, query in queries.items()}


async def timed(query) -> str:
    took = []
    for _ in range(7):
        began = time.perf_counter()
        await query()
        took.append(1000 * (time.perf_counter() - began))
    return f"{median(took):.0f} ({max(took):.0f})"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="*", default=["sqlite", "postgres"])
    for name, default in {"turns": 100_000, "users": 200, "days": 30}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    size = parser.parse_args()
    Config.set_log_level("CRITICAL")
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        Config.set_cache_save_dir(folder)
        if "sqlite" in size.databases:
            results["SQLite"] = asyncio.run(measure(f"sqlite:///{folder}/runs.db", size))
        if "postgres" in size.databases:
            with Postgres() as postgres:
                results["PostgreSQL"] = asyncio.run(measure(postgres.create_database(), size))
    names = next(iter(results.values()))
    rows = [[name, *(each[name] for each in results.values())] for name in names]
    title = f"{size.turns:,} turns of {size.users} users in {size.days} days"
    table(f"{title}: ms, the median of 7 (and the slowest)", [["", *results], *rows])


if __name__ == "__main__":
    main()
