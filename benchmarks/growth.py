"""Memory, CPU and bytes as conversations pile up, and as one grows long."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from statistics import median

from benchmarks.processes import OXYGENTS, OXYGRAPH, ROOT, Subject
from benchmarks.report import table

TURN = "rounds 1"
PEER_SECONDS = 300  # OxyGent rewrites its files at each turn, so it may not get to the end


def _cpu_per_turn(subject: Subject, turns: int) -> float:
    return median(subject.run(TURN).until_answer for _ in range(turns))


def stored_mb(subject: Subject) -> float:
    with closing(sqlite3.connect(subject.folder / "cache_dir" / "oxygraph.db")) as database:
        pragmas = ("page_count", "page_size")
        count, size = (database.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas)
    return float(count * size) / 2**20


def many_conversations(url: str) -> None:
    rows: list[list[object]] = [["", "Conversations", "Resident MB", "CPU ms per turn"]]
    with Subject(OXYGRAPH, url, settle=0) as subject:
        subject.run(TURN)
        rows.append([subject.name, 1, f"{subject.resident_mb():.0f}", ""])
        done = 1
        for total in (1000, 5000, 10_000):
            subject.run(TURN, total - done - 200)
            cpu, done = _cpu_per_turn(subject, 200), total
            rows.append([subject.name, total, f"{subject.resident_mb():.0f}", f"{cpu:.1f}"])
    with Subject(OXYGENTS[0], url, settle=0) as subject:
        subject.run(TURN)
        rows.append([subject.name, 1, f"{subject.resident_mb():.0f}", ""])
        done, deadline = 0, time.monotonic() + PEER_SECONDS
        while done < 5000 and time.monotonic() < deadline:
            cpu, done = subject.run(TURN, 10).until_answer, done + 10
        rows.append([subject.name, done, f"{subject.resident_mb():.0f}", f"{cpu:.1f}"])
    table("Stored conversations of one turn each", rows)


def long_conversation(url: str) -> None:
    """The two lengths take their last turns alternately, so that both meet the same noise."""
    with (
        Subject(OXYGRAPH, url, one_conversation=True) as short,
        Subject(OXYGRAPH, url, one_conversation=True) as long,
    ):
        short.run(TURN, 20)
        long.run(TURN, 380)
        pairs = [(short.run(TURN).until_answer, long.run(TURN).until_answer) for _ in range(20)]
        cpu = [median(side) for side in zip(*pairs, strict=True)]
        stored = [stored_mb(short), stored_mb(long)]
    rows = [
        [label, f"{at_40:.2f}", f"{at_400:.2f}", f"{at_400 / at_40:.1f}"]
        for label, (at_40, at_400) in {"Stored MB": stored, "CPU ms per turn": cpu}.items()
    ]
    table("One conversation", [["", "40 turns", "400 turns", "Ratio"], *map(list, rows)])


def _at_two_sizes(title: str, case: str, small: int, large: int) -> None:
    """Runs a case of `subjects/growth_program.py` at each size, in a new process and folder."""
    results = []
    for size in (small, large):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "benchmarks.subjects.growth_program", case, str(size)]
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            results.append(
                json.loads(subprocess.check_output(command, cwd=folder, env=environment))
            )
    rows: list[list[object]] = [["", f"{small:,}", f"{large:,}", "Ratio"]]
    for label in results[0]:
        low, high = (result[label] for result in results)
        rows.append([label, f"{low:.2f}", f"{high:.2f}", f"{high / low:.1f}"])
    table(title, rows)


def thread_search(url: str) -> None:
    _at_two_sizes("A search of so many conversations by values", "search", 1000, 10_000)


def queued_turns(url: str) -> None:
    _at_two_sizes("Turns queued at once on one conversation", "queue", 100, 1000)


def trace_view(url: str) -> None:
    _at_two_sizes("Reading a trace of so many tool rounds", "view", 100, 1000)
