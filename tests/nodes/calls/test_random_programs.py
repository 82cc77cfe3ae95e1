"""The promise, on random programs under random timings, events, kills and a user's random moves.

OXYGRAPH_TEST_SEEDS=2000 runs more of them, and OXYGRAPH_TEST_SEEDS=17:18 runs one.
"""

import asyncio
import os
import random
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import groupby, pairwise

import pytest

from oxygraph import MAS, Config, OxyState
from tests.nodes.calls.random_programs import (
    generate,
    is_approved,
    operations,
)
from tests.nodes.calls.random_users import Bank, People
from tests.nodes.calls.random_waits import (
    BOOKINGS,
    WAITING_LEAVES,
    Cancelled,
    Retried,
    Sender,
    Steered,
    Waiting,
)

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
        self.world.enter(self)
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
        self.world.enter(self)
        async with MAS(oxy_space=self.world.components, storage=self.url) as mas:
            racers = [asyncio.create_task(go(mas)), asyncio.create_task(self._must_stop.wait())]
            done, _ = await asyncio.wait(racers, return_when=asyncio.FIRST_COMPLETED)
        for racer in racers:
            racer.cancel()
        await asyncio.gather(*racers, return_exceptions=True)
        return racers[0].result() if racers[0] in done else None


async def run_to_the_end(world, sender, kills):
    """Returns the response, the turn's trace, and the kills made."""

    async def go(mas):
        async with asyncio.timeout(30):
            return await sender.go_on(mas), await mas.trace("t")

    size = len(list(operations(world.program)))
    for killed in range(kills + 1):
        moments = world.chance.randint(1, 8 * size) if killed < kills else 0
        if ended := await Process(world, f"{killed}.db", f"{killed + 1}.db", moments).run(go):
            break
    return *ended, killed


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
        if not parts and kind not in ("pay", "confirm", "react", "tally", "flaky", *BOOKINGS):
            effects["use", label] = f"answer to {label}" if kind == "ask" else None
    return effects


@pytest.fixture(autouse=True)
def settings(clean_room):
    Config.set_run_drain_seconds(0.001)
    Config.set_run_max_attempts(9)
    Config.set_log_level("ERROR")


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_random_program_has_exactly_its_effects(seed):
    chance, program = random.Random(seed), generate(seed, WAITING_LEAVES)
    world = (Waiting, Steered, Retried, Cancelled, Steered)[seed % 5](program, chance)
    sender = Sender(world, chance)
    response, trace, kills = await run_to_the_end(world, sender, kills=seed % 4)
    assert world.faults == []
    check_undos(world, trace, kills)
    if isinstance(world, Cancelled):
        assert response.state is OxyState.CANCELED, response.output
        return
    if isinstance(world, Retried):
        assert response.state is OxyState.COMPLETED, (response.output, response.extra)
    else:
        assert response.extra.get("limit") == "tool_calls" and world.data, response.output

    check_effects(world, kills)
    check_waits(world, trace)
    if isinstance(world, Steered):
        check_steering(world, sender)


def check_effects(world, kills):
    program = world.program
    expected = expected_effects(program)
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


def check_waits(world, trace):
    waits = [wait for node in trace.nodes for wait in node.waits]
    once = world.labels("sleep", "mail", "collect")
    assert len(waits) == len(once) + 2 * len(world.labels("race"))
    for wait in waits:
        assert wait["ended_by"] == "event" or wait["until"] <= wait["ended"], "it ended early"

    mails = [world.effects["use", label][0] for label in world.labels("mail")]
    collected = {(key, mail) for each in world.receipts.values() for key, mail, _ in each}
    tries = 2 if isinstance(world, Retried) else 1  # an undone call takes its event again
    taken = mails * tries + [mail for _, mail in collected if mail is not None]
    assert sorted(taken) == sorted([*range(len(world.labels("mail", "collect")))] * tries)

    endings = {"in time": ["event", "time"], "late": ["time", "event"]}
    for label in world.labels("race"):
        outcome, data = world.effects["use", label][0]
        shown = [wait["ended_by"] for wait in waits if wait.get("name") == f"race {label}"]
        assert (data, shown) == (label, endings.get(outcome))


def check_undos(world, trace, kills):
    """Only a kill repeats an undo: at once, and with the same key."""
    undone = [key for (key, _), _ in groupby(world.undos)]
    assert len(world.undos) <= len(undone) + kills
    calls = [node for node in trace.nodes if node.callee in BOOKINGS]
    finished = [node for node in calls if node.state is OxyState.COMPLETED]
    assert all(node.extra.get("undone") for node in finished)
    standing = sorted(label for key, (label, _) in world.booked.items() if key not in undone)
    labels = sorted(world.labels(*BOOKINGS))
    if isinstance(world, Cancelled):  # what it has cut off is not undone, and says so
        unknown = {node.input["label"] for node in calls if node.extra.get("outcome") == "unknown"}
        assert set(standing) <= unknown and world.settled <= set(undone)
        assert len(set(undone)) == len(undone)
    else:
        assert sorted(world.booked[key][0] for key in undone) == labels
        assert standing == (labels if isinstance(world, Retried) else [])
    for place, key in enumerate(undone):
        assert not world.booked[key][1] & set(undone[:place]), "an earlier call was undone first"


def check_steering(world, sender):
    """A message joins once, and stays. One whose sender saw a kill may not have been stored."""
    for message, is_acknowledged in sender.said.items():
        counts = [prompt.count(message) for prompt in world.prompts]
        assert all(before <= after for before, after in pairwise(counts)), world.prompts
        assert is_acknowledged <= counts[-1] <= 1, world.prompts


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
