"""The promise, on random programs under random timings, kills and a user's random moves.

OXYGRAPH_TEST_SEEDS=2000 runs more of them, and OXYGRAPH_TEST_SEEDS=17:18 runs one.
"""

import asyncio
import os
import random
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest

from oxygraph import MAS, Config, OxyState
from tests.nodes.calls.random_programs import (
    World,
    decide,
    generate,
    is_approved,
    label_of,
    operations,
)
from tests.nodes.calls.random_users import Bank, People

SEEDS = range(*map(int, os.environ.get("OXYGRAPH_TEST_SEEDS", "20").split(":")))
USER_SEEDS = SEEDS if "OXYGRAPH_TEST_SEEDS" in os.environ else (0, 1, 2, 85)
PASSED_ON = ("ticket", "draw", "count", "append")  # their value goes to the tool `use`


class Process:
    """One MAS on one file. A kill copies what is committed, and the next process gets the copy."""

    def __init__(self, world, path, next_path, moments_left):
        self.world, self.path, self.next_path = world, path, next_path
        self.url = f"sqlite:///{path}"
        self.moments_left = moments_left
        self.killed = asyncio.Event()

    def at_moment(self):
        """Called wherever the process could die."""
        self.moments_left -= 1
        if self.moments_left == 0:
            with (
                closing(sqlite3.connect(self.path)) as source,
                closing(sqlite3.connect(self.next_path)) as copy,
            ):
                source.backup(copy)
            self.killed.set()

    async def run(self, go):
        """The response, or None if the process was killed."""
        self.world.process.set(self)
        async with MAS(oxy_space=self.world.components, storage=self.url) as mas:
            racers = [asyncio.create_task(go(mas)), asyncio.create_task(self.killed.wait())]
            await asyncio.wait(racers, return_when=asyncio.FIRST_COMPLETED)
            self.moments_left = 0
        racers[1].cancel()
        await asyncio.gather(*racers, return_exceptions=True)
        return None if self.killed.is_set() else racers[0].result()


class StoppedProcess:
    """A MAS that is closed at some moment, with no time to drain, on a database that it shares."""

    def __init__(self, world, url, moments_left):
        self.world, self.url, self.moments_left = world, url, moments_left
        self.killed = asyncio.Event()  # never set, since all that it does until it closes is real
        self._must_stop = asyncio.Event()

    def at_moment(self):
        self.moments_left -= 1
        if self.moments_left == 0:
            self._must_stop.set()

    async def run(self, go):
        """What `go` returns, or None if the process was stopped first."""
        self.world.process.set(self)
        async with MAS(oxy_space=self.world.components, storage=self.url) as mas:
            racers = [asyncio.create_task(go(mas)), asyncio.create_task(self._must_stop.wait())]
            done, _ = await asyncio.wait(racers, return_when=asyncio.FIRST_COMPLETED)
        for racer in racers:
            racer.cancel()
        await asyncio.gather(*racers, return_exceptions=True)
        return racers[0].result() if racers[0] in done else None


async def run_to_the_end(world, chance, kills):
    """Answers some of the waiting questions at a time. Returns the response, and the kills made."""

    async def go(mas):
        if killed:  # perhaps just after it had paused
            last = await mas.manager.find("t")
            response = last.result if last.is_paused else await mas.resume("t")
        else:
            response = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
        while response.state is OxyState.PAUSED:
            asked = response.extra["interrupts"]
            chosen = chance.sample(asked, chance.choice((1, len(asked), len(asked))))
            world.approvals.update(label_of(each["value"]) for each in chosen)
            response = await mas.resume("t", {each["id"]: decide(each["value"]) for each in chosen})
        return response

    size = len(list(operations(world.program)))
    for killed in range(kills + 1):
        moments = chance.randint(1, 6 * size) if killed < kills else 0
        if response := await Process(world, f"{killed}.db", f"{killed + 1}.db", moments).run(go):
            break
    return response, killed


def expected_effects(program):
    """By tool and label: the value that it must be given, or None if any will do."""
    effects = {}
    for kind, label, parts in operations(program):
        if kind in ("pay", "react") and is_approved(label):
            effects["pay", label] = None
        if kind in ("confirm", "react"):
            effects["confirm", label] = f"answer to {label}"
        if kind in ("tally", "react", "flaky"):
            effects["flaky" if kind == "flaky" else "tally", label] = None
        if not parts and kind not in ("pay", "confirm", "react", "tally", "flaky"):
            effects["use", label] = f"answer to {label}" if kind == "ask" else None
    return effects


@pytest.fixture(autouse=True)
def settings(clean_room):
    Config.set_run_drain_seconds(0.001)
    Config.set_run_max_attempts(9)
    Config.set_log_level("ERROR")


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_random_program_has_exactly_its_effects(seed):
    chance, program = random.Random(seed), generate(seed)
    world = World(program, chance)
    response, kills = await run_to_the_end(world, chance, kills=seed % 4)
    assert response.extra.get("limit") == "tool_calls" and world.data, response.output

    expected = expected_effects(program)
    assert world.faults == []
    assert set(world.effects) == set(expected)
    for key, values in world.effects.items():
        allowed = world.approvals[key[1]] if key[0] == "pay" else 1 + kills
        assert len(values) <= min(allowed, 1 + kills), f"{key} ran too often"
        assert set(values) == {expected[key] or values[0]}, f"{key} got another value"
    assert all(len(results) <= 1 for results in world.results.values())

    labels = defaultdict(list)
    for kind, label, _ in operations(program):
        labels[kind].append(label)
    read = {kind: [world.effects["use", label][0] for label in labels[kind]] for kind in PASSED_ON}
    counts = read["count"] + [min(world.results["tally", label]) for label in labels["tally"]]
    for numbers in (read["ticket"] + read["draw"], counts, read["append"]):
        assert len(set(numbers)) == len(numbers), "two branches got the same number"
    total, log = world.data
    assert total == len(counts) + len(labels["react"])
    assert sorted(log) == sorted(labels["append"])
    assert [log.index(label) + 1 for label in labels["append"]] == read["append"]


@pytest.mark.parametrize("seed", USER_SEEDS)
async def test_no_move_of_a_user_gets_more_than_was_approved(seed, database_kind, storage_url):
    chance = random.Random(seed)
    payments = [[("pay", str(label), [])] for label in (901, 902)]
    bank = Bank([("gather", "900", [*payments, generate(seed)[:1]])], chance)
    people = People(bank, chance, moves=20)
    for number, moments in enumerate([chance.randint(10, 150), chance.randint(10, 150), 0]):
        if database_kind == "sqlite":
            process = Process(bank, f"{number}.db", f"{number + 1}.db", moments)
        else:
            process = StoppedProcess(bank, storage_url, moments)
        if await process.run(people.go_on):
            break
    assert bank.faults == [], people.history
    assert bank.receipts, "nothing was ever paid"
