"""`oxygraph runs`, `usage` and `backup`."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from oxygraph import MAS, OxyState
from tests.runtime.test_overview import ask, desk, ids

APP = """
from pathlib import Path
from oxygraph import oxy
from oxygraph.testing import ScriptedLLM

class Noted(ScriptedLLM):
    async def init(self):
        Path("started").touch()

def ship(query: str):
    if Path("outage").exists() or query == "never":
        raise ValueError("no carrier\\n\\x1b[2Jfor " + query)
    with open("shipped", "a") as shipped:
        print(query, file=shipped)

async def work(request):
    messages = [{"role": "user", "content": "Hi"}]
    await request.call(callee="default_llm", arguments={"messages": messages})
    return await request.call(callee="ship", arguments={"query": request.get_query()})

oxy_space = [
    Noted(replies=lambda _: "Yes"),
    oxy.FunctionTool(name="ship", func_process=ship),
    oxy.WorkflowAgent(name="orders", func_workflow=work, tools=["ship"]),
]
"""


@pytest.fixture
def night():
    """Writes the APP, and leaves one shipped order and three that have failed."""
    Path("orders.py").write_text(APP)
    exec(APP, app := {})
    with MAS(oxy_space=app["oxy_space"]).blocking() as mas:
        turns = [mas.chat_with_agent({"query": "early"}, user="ann")]
        Path("outage").touch()
        for query, user in (("a", "ann"), ("never", "ann"), ("b", "\x1b[31mbob")):
            turns.append(mas.chat_with_agent({"query": query}, user=user))
        assert len(mas.find_runs(state="FAILED")) == 3
    Path("outage").unlink()
    Path("started").unlink()
    yield ids(*turns)
    sys.modules.pop("orders", None)


def test_runs_and_usage_show_text_and_start_nothing(cli, night):
    status, out, err = cli("runs", "orders.py", "--failed", "--limit", 2, "--since", "12h")
    _, *rows = out.splitlines()
    assert (status, [row.split()[0] for row in rows]) == (0, [night[3], night[2]])
    assert "no carrier \\u001b[2Jfor b" in rows[0] and "\x1b" not in out
    assert "--offset 2" in err

    listed = json.loads(cli("runs", "orders.py", "--user", "ann", "--json").out)
    assert [run["state"] for run in listed] == ["FAILED", "FAILED", "COMPLETED"]
    assert "No turn" in cli("runs", "orders.py", "--until", "2020-01-01").err

    out = cli("usage", "orders.py").out
    assert (out.count("no price"), "$" in out, "\x1b" in out) == (3, False, False)
    assert [*json.loads(cli("usage", "orders.py", "--by", "agent", "--json").out)] == ["orders"]
    assert not Path("started").exists()


def test_each_failure_is_retried_once(cli, night):
    assert cli("runs", "orders.py", "--retry", "--limit", 1).status == 1
    status, out, _ = cli("runs", "orders.py", "--failed", "--retry", "--user", "ann")
    rows = [row.split() for row in out.splitlines()[1:]]
    assert (status, [row[0] for row in rows]) == (1, night[1:3])
    assert [row[2] for row in rows] == ["COMPLETED", "FAILED"] and "\x1b" not in out

    listed = cli("runs", "orders.py").out
    assert f"[retried as {rows[0][1]}]" in listed and f"[retry of {night[1]}]" in listed
    again = json.loads(cli("runs", "orders.py", "--retry", "--json").out)
    assert [row["trace_id"] for row in again] == [night[3], rows[1][1]]
    assert Path("shipped").read_text().split() == ["early", "a", "b"]

    Path("started").unlink()
    assert cli("runs", "orders.py", "--retry", "--user", "\x1b[31mbob").status == 0
    assert not Path("started").exists()


@pytest.mark.parametrize("command", [["runs"], ["usage"], ["backup", "copy.db"]])
def test_a_database_that_is_missing_is_not_made(cli, command):
    name, *rest = command
    status, _, err = cli(name, "oxygraph.demo", *rest, "--storage", "sqlite:///typo.db")
    assert status == 1 and "There is no database typo.db" in err
    assert cli(name, "oxygraph.demo", *rest, "--storage", "memory").status == 1
    assert [*Path().glob("*.db")] == []


async def test_a_backup_made_while_turns_are_written_restores_them(start, storage_url, spawn):
    mas = await start(*desk())
    paused = await ask(mas, "ask", "ann")
    before = [await ask(mas, "both", "ann") for _ in range(20)]
    Path("empty.py").write_text("oxy_space = []")
    backup = spawn("backup", "empty.py", "copies/night.db", "--storage", storage_url)
    while backup.poll() is None:
        assert (await ask(mas, "both", "bob")).state is OxyState.COMPLETED
        await asyncio.sleep(0.02)
    assert backup.returncode == 0, backup.output
    (file,) = Path("copies").iterdir()
    assert (file.name, file.stat().st_mode & 0o777) == ("night.db", 0o600)

    restored = await start(*desk(), storage=f"sqlite:///{file}")
    assert await restored.storage.database.fetch("PRAGMA integrity_check") == [("ok",)]
    assert await restored.find_runs(user="ann") == await mas.find_runs(user="ann")
    for run in await restored.find_runs(state="COMPLETED"):
        assert len((await restored.trace(run.trace_id)).nodes) == 5
    answer = {paused.extra["interrupts"][0]["id"]: "yes"}
    assert (await restored.resume(*ids(paused), answer)).output == "done"
    await restored.chat_with_agent({"query": "more", "from_trace_id": ids(*before)[-1]})
    assert "both" in str(restored.oxy_name_to_oxy["priced"].requests[-1])


def test_a_backup_changes_no_source_and_replaces_no_file(cli):
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript(
            "CREATE TABLE oxy_schema AS SELECT 1 AS version;"
            "CREATE TABLE oxy_runs AS SELECT 0 AS segment"
        )
    original = Path("old.db").read_bytes()

    def backup(file, storage="sqlite:///old.db"):
        return cli("backup", "oxygraph.demo", file, "--storage", storage)

    assert backup("copy.db").out == "Backed up 1 turn to copy.db.\n"
    assert "replaces nothing" in backup("copy.db").err
    assert "replaces nothing" in backup("old.db").err
    assert Path("old.db").read_bytes() == original

    Path("notes.txt").write_text("not a database " * 50)
    assert "could not be backed up" in backup("other.db", "sqlite:///notes.txt").err
    assert "Cannot write the backup" in backup("notes.txt/other.db").err
    refusal = backup("other.db", "postgresql://me:secret@/shop")
    assert refusal.status == 1 and "pg_dump" in refusal.err and "secret" not in refusal.err
    assert [*Path().glob("other*")] == []
