"""The order flow, through two kills, a deploy, lost replies and the morning's retries."""

import signal
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

import httpx

from tests.support.cluster.processes import APP, Cluster, until

SETTINGS = {
    "run": {"takeover_seconds": 2, "max_attempts": 9},
    "server": {"auto_open_webpage": False},
}
SHIPPED = ["reserve", "charge", "ship"]
REFUNDED = ["reserve", "charge", "refund", "release"]
BEFORE_THE_DEPLOY = {
    "plain": SHIPPED,
    "killed-charging": SHIPPED,
    "reply-lost": SHIPPED,
    "replies-lost": ["reserve", "charge", "release", "reserve", "ship"],
    "carrier-down": ["reserve", "remind", "remind", *REFUNDED[1:], *SHIPPED],
    "killed-refunding": REFUNDED + SHIPPED,
    "unshippable": REFUNDED + REFUNDED,
    "unpaid": ["reserve", "release"],
}
AFTER_THE_DEPLOY = {
    "new": ["check_fraud", *SHIPPED],
    "new-carrier-down": ["check_fraud", *REFUNDED, *SHIPPED],
}
ORDERS = BEFORE_THE_DEPLOY | AFTER_THE_DEPLOY


def ledger():
    """By item, what has been done, in order."""
    done = defaultdict(list)
    with closing(sqlite3.connect("ledger.db")) as rows:
        for action, item, amount in rows.execute("SELECT action, item, amount FROM ledger"):
            assert amount == (30 if action in ("charge", "refund") else 0)
            done[item].append(action)
    return done


class Shop:
    """On SQLite, one server does it all. On PostgreSQL, workers run the orders."""

    def __init__(self, cluster, has_workers):
        self.cluster, self.has_workers = cluster, has_workers
        self.server = cluster.start_server() if has_workers else None

    async def start(self, workers=1):
        if self.has_workers:
            self.runners = [self.cluster.start_worker() for _ in range(workers)]
        else:
            self.runners = [self.cluster.start_working_server()]
            self.server = self.runners[0]
        await self.cluster.ready()

    async def place(self, items):
        for item in items:
            await self.server.post("/async/chat", query=item, current_trace_id=item)

    async def pay(self, item):
        await self.server.post("/events", trace_id=item, name="payment", data=30, id=item)

    async def pay_until_killed(self, item):
        with suppress(httpx.TransportError):
            await self.pay(item)
        await until(lambda: -signal.SIGKILL in [each.popen.poll() for each in self.runners])

    async def states(self, *awaited):
        """The state of each turn that has no retry, once all are in one of these states."""

        async def states():
            runs = (await self.server.get("/runs")).json()["data"]["runs"]
            found = {run["trace_id"]: run["state"] for run in runs if not run["retried_as"]}
            return set(found.values()) <= set(awaited) and found

        return await until(states)


async def test_every_order_ends_shipped_and_paid_once_or_refunded(
    database_kind, storage_url, tmp_path
):
    with Cluster(tmp_path, storage_url, SETTINGS, APP.with_name("orders_app.py")) as cluster:
        shop = Shop(cluster, has_workers=database_kind == "postgres")
        await shop.start()
        await shop.place(BEFORE_THE_DEPLOY)
        await shop.states("PAUSED", "COMPLETED")
        await until(lambda: ledger()["carrier-down"].count("remind") == 2)
        await shop.pay_until_killed("killed-charging")

        Path("deployed").touch()
        await shop.start(workers=2)
        await shop.place(AFTER_THE_DEPLOY)
        paying = [item for item in ORDERS if item != "unpaid"]
        for item in paying:
            if item != "killed-refunding":
                await shop.pay(item)
        await until(lambda: "ship" in ledger()["reply-lost"])  # after a timeout, and not a kill
        await shop.pay_until_killed("killed-refunding")

        await shop.start(workers=0)  # the other worker takes over
        for item in paying:  # the bank delivers each once more
            await shop.pay(item)
        night = await shop.states("COMPLETED", "FAILED")
        failed = {item for item, state in night.items() if state == "FAILED"}
        assert failed == {item for item, done in ORDERS.items() if done.count("reserve") == 2}

        Path("morning").touch()
        retries = (await shop.server.post("/retry_failed"))["data"]
        assert set(retries["started"]) == failed and not retries["refused"]
        morning = await shop.states("COMPLETED", "FAILED")  # none waits for its payment again
        still_failed = [id for id, state in morning.items() if state == "FAILED"]
        assert still_failed == [retries["started"]["unshippable"]]
    assert ledger() == ORDERS
