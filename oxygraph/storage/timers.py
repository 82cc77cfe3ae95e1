"""Things to do at a time. One process at a time holds a timer that is due, for a limited while."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from oxygraph.storage.database import Database, Row, Write
from oxygraph.storage.packing import pack, unpack

WAKE = "wake:"
"""Begins the kind of a wait's timer. The callee follows, so a process takes only its own."""

_COLUMNS = "kind, timer_id, owner, thread_id, due, body, held_until"
_ONE = "app = ? AND kind = ? AND timer_id = ?"


@dataclass(slots=True)
class Timer:
    """One row. It is deleted with its thread, if it has one."""

    kind: str
    timer_id: str
    owner: str
    thread_id: str | None
    due: float | None
    """In seconds since the epoch. None is never."""
    body: dict[str, Any]
    held_until: float = 0
    """When others may take it over from the process that has taken it."""


class TimerTable:
    """The timers of one application. Others on the same database have agents of their own."""

    def __init__(self, database: Database, app: str) -> None:
        self._database = database
        self._app = app

    async def add(self, timer: Timer) -> None:
        """Does nothing if there is one of that kind and id."""
        fields = (timer.owner, timer.thread_id, timer.due, pack(timer.body))
        await self._database.execute(
            "INSERT INTO oxy_timers VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING",
            (self._app, timer.kind, timer.timer_id, *fields),
        )

    def put_later(self, timer: Timer) -> None:
        """Stores a timer with the next commit, in place of one with its kind and id."""
        self._database.enqueue(
            "INSERT INTO oxy_timers VALUES (?, ?, ?, ?, ?, ?, ?, 0) "
            "ON CONFLICT (app, kind, timer_id) "
            "DO UPDATE SET due = excluded.due, body = excluded.body, held_until = 0",
            (*self._key(timer), timer.owner, timer.thread_id, timer.due, pack(timer.body)),
        )

    def delete_later(self, timer: Timer) -> None:
        """Deletes a timer with the next commit."""
        self._database.enqueue(f"DELETE FROM oxy_timers WHERE {_ONE}", self._key(timer))

    def adding_beside(self, timer: Timer, other_id: str) -> Write:
        """The statement that adds a timer for the application of another in its thread, if any."""
        app = "coalesce((SELECT max(app) FROM oxy_timers WHERE thread_id = ? AND timer_id = ?), ?)"
        fields = (timer.owner, timer.thread_id, timer.due, pack(timer.body))
        return (
            f"INSERT INTO oxy_timers VALUES ({app}, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING",
            (timer.thread_id, other_id, *self._key(timer), *fields),
        )

    async def add_within(self, timer: Timer, most: int) -> bool:
        """Adds a new timer. False, with no change, if its owner has so many of its kind."""
        fields = (timer.owner, timer.thread_id, timer.due, pack(timer.body))
        sql = (
            "INSERT INTO oxy_timers SELECT ?, ?, ?, ?, ?, ?, ?, 0 WHERE (SELECT count(*) "
            "FROM oxy_timers WHERE app = ? AND kind = ? AND owner = ?) < ? RETURNING timer_id"
        )
        params = (*self._key(timer), *fields, self._app, timer.kind, timer.owner, most)
        lock = self._database.lock(f"timers/{timer.owner}")
        return bool(await self._database.transaction([*lock, (sql, params)]))

    async def get(self, kind: str, timer_id: str) -> Timer | None:
        """Returns a timer, or None."""
        return next(iter(await self._select(_ONE, self._app, kind, timer_id)), None)

    async def of_owner(self, kind: str, owner: str | None) -> list[Timer]:
        """Returns one owner's timers, or with None everyone's."""
        if owner is None:
            return await self._select("app = ? AND kind = ?", self._app, kind)
        return await self._select("app = ? AND kind = ? AND owner = ?", self._app, kind, owner)

    async def has_any(self, thread_id: str) -> bool:
        """Whether something is still to be done for the thread."""
        sql = "SELECT 1 FROM oxy_timers WHERE thread_id = ? AND due IS NOT NULL LIMIT 1"
        return bool(await self._database.fetch(sql, (thread_id,)))

    async def replace(self, timer: Timer) -> None:
        """Stores its `due` and `body`. A process that holds it can no longer `release` it."""
        await self._database.execute(
            f"UPDATE oxy_timers SET due = ?, body = ?, held_until = 0 WHERE {_ONE}",
            (timer.due, pack(timer.body), *self._key(timer)),
        )

    async def bring_forward(self, timer: Timer, seconds: float = 0) -> None:
        """Makes it due now, or in so many seconds if it is due later than that."""
        sql = f"UPDATE oxy_timers SET due = ? WHERE {_ONE} AND (due IS NULL OR due > ?)"
        await self._database.execute(sql, (due := time.time() + seconds, *self._key(timer), due))

    async def delete(self, timer: Timer) -> None:
        """Deletes a timer, even if another process holds it."""
        await self._database.execute(f"DELETE FROM oxy_timers WHERE {_ONE}", self._key(timer))

    async def upcoming(self, kinds: Collection[str], before: float, limit: int) -> list[Row]:
        """The kind, the id and the time at which each can be taken, soonest first."""
        # `|| ''` keeps the planner from the primary key, by which it would read every timer.
        return await self._database.fetch(
            "SELECT kind, timer_id, CASE WHEN held_until > due THEN held_until ELSE due END "
            "AS free FROM oxy_timers WHERE app = ? AND due < ? "
            f"AND kind || '' IN ({', '.join('?' * len(kinds))}) ORDER BY free LIMIT ?",
            (self._app, before, *kinds, limit),
        )

    async def take(self, kind: str, timer_id: str, seconds: float) -> Timer | None:
        """Holds a due timer for so long. Of several processes that try, one gets it."""
        now = time.time()
        rows = await self._database.execute(
            f"UPDATE oxy_timers SET held_until = ? WHERE {_ONE} AND due <= ? AND held_until <= ? "
            f"RETURNING {_COLUMNS}",
            (now + seconds, self._app, kind, timer_id, now, now),
        )
        return _timer(rows[0]) if rows else None

    async def release(self, timer: Timer) -> None:
        """Stores a taken timer's `due` and `body`, unless it has been changed or taken over."""
        await self._database.execute(
            f"UPDATE oxy_timers SET due = ?, body = ?, held_until = 0 WHERE {_ONE} "
            "AND held_until = ?",
            (timer.due, pack(timer.body), *self._key(timer), timer.held_until),
        )

    async def drop(self, timer: Timer) -> None:
        """Deletes a taken timer, unless it has been changed or taken over."""
        sql = f"DELETE FROM oxy_timers WHERE {_ONE} AND held_until = ?"
        await self._database.execute(sql, (*self._key(timer), timer.held_until))

    def _key(self, timer: Timer) -> tuple[str, str, str]:
        return self._app, timer.kind, timer.timer_id

    async def _select(self, condition: str, *params: object) -> list[Timer]:
        sql = f"SELECT {_COLUMNS} FROM oxy_timers WHERE {condition}"
        return [_timer(row) for row in await self._database.fetch(sql, params)]


def _timer(row: Row) -> Timer:
    kind, timer_id, owner, thread_id, due, body, held_until = row
    return Timer(kind, timer_id, owner, thread_id, due, unpack(body), held_until)
