import json
import re
from pathlib import Path

import pytest

from oxygraph.testing import ScriptedServer
from tests.support.paths import ROOT
from tests.support.router import CASES

APP = """
import os
from oxygraph import oxy
from tests.support.router import router

oxy_space = [*router()]
if "NO_MODEL" in os.environ:
    oxy_space[0] = oxy.HttpLLM(name="default_llm", base_url=None)

def lenient(outcome):
    return outcome.text.isalpha()
"""


@pytest.fixture(autouse=True)
def files(clean_room):
    Path("app.py").write_text(APP)
    Path("cases.jsonl").write_text("".join(f"{json.dumps(case)}\n" for case in CASES))
    Path("few.csv").write_text("query,expected\nMy parcel,shipping\nMy \x1b[2Jinvoice,billing\n")


def test_eval_scores_records_and_replays(cli, monkeypatch):
    command = ("eval", "app.py", "few.csv")
    first = cli(*command, "--report", "report.json", "--record", "tape.jsonl", "--min-score", 0.5)
    assert first.status == 0
    assert "real tools" in first.err and "Score 50.0%" in first.out and "\x1b" not in first.out
    assert json.loads(Path("report.json").read_text())["score"] == 0.5

    monkeypatch.setenv("NO_MODEL", "1")
    assert cli(*command, "--replay", "tape.jsonl", "--min-score", 0.51).status == 1
    lenient = cli(*command, "--replay", "tape.jsonl", "--scorer=app.py:lenient", "--compare=last")
    assert "50.0% -> 100.0%, 1 better, 0 worse" in lenient.out
    assert len(cli("reports", "app.py").out.splitlines()) == 3

    Path("few.csv").write_text("query,expected\nMy big parcel,shipping\n")
    missed = cli(*command, "--replay", "tape.jsonl")
    assert missed.status == 1
    assert "-user: My parcel\n    +user: My big parcel" in missed.out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--report", "few.csv"], "few.csv exists, and is no report"),
        (["--record", "few.csv"], "few.csv exists, and is no tape"),
        (["--replay", "none.jsonl"], "Record it first"),
        (["--record-tools"], "go with --record"),
        (["--compare", "nope"], "There is no report 'nope'"),
        (["--scorer", "app.py:nope"], "has no function 'nope'"),
    ],
)
def test_a_bad_option_stops_the_eval_before_it_runs(cli, options, message):
    status, out, err = cli("eval", "app.py", "few.csv", *options)
    assert (status, out) == (1, "")
    assert message in err


def test_optimize_publish_export_and_revert(cli):
    found = cli("optimize", "app.py", "cases.jsonl")
    draft = re.search(r"oxygraph publish app.py (\w+)", found.err)[1]
    assert "A gain of 66.7 points" in found.out
    assert "not published" in cli("drafts", "app.py").out
    assert "+Answer: account" in cli("drafts", "app.py", draft).out

    assert "version 2" in cli("publish", "app.py", draft).out
    trace_id = re.search(
        r"[0-9a-f-]{36}", "".join(cli("chat", "app.py", typed="My invoice\n")[1:])
    )[0]
    assert "nothing to export" in cli("export", "app.py").err
    assert json.loads(cli("export", "app.py", "--trace", trace_id).out)["expected"] == "billing"

    assert "text of version 1" in cli("revert", "app.py").out
    assert "Score 50.0%" in cli("eval", "app.py", "few.csv").out


def test_the_support_desk_s_eval_is_replayed_with_no_model(cli, monkeypatch):
    """After a change to what the model is shown, record it again as docs/testing.md shows."""
    app, cases, tape = (
        ROOT / "examples" / f"support{end}" for end in (".py", "_cases.jsonl", "_tape.jsonl")
    )
    with ScriptedServer([]) as server:
        monkeypatch.setenv("DEFAULT_LLM_BASE_URL", server.url)
        status, out, _ = cli("eval", app, cases, "--replay", tape, "--min-score", 1)
    assert status == 0, out
    assert "6 of 6 cases passed" in out
    assert server.paths == []
    paid = sorted(Path("refunds.txt").read_text().splitlines())
    assert paid == ["customer 10 35", "customer 11 15", "customer 7 20", "customer 8 500"]
    assert "[card]" in tape.read_text() and "4111 1111" not in tape.read_text()
