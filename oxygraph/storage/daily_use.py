"""What each user has used in a day. It belongs to no conversation, so no deletion resets it.

Calls are counted in one row for each user, by a conditional write in a transaction of its own.
Tokens and dollars are committed with the model's result. A group commit has those of many users, so
each process adds to rows of its own, and no two wait for each other's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Literal

from oxygraph.storage.database import Database, current_writer

Counter = Literal["model_calls", "tool_calls"]

_FIELDS = ("usd", "tokens", "model_calls", "tool_calls")
_ADD = (
    "INSERT INTO oxy_daily_use VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
    "ON CONFLICT (app, day, owner, process) DO UPDATE SET "
    + ", ".join(f"{name} = oxy_daily_use.{name} + excluded.{name}" for name in _FIELDS)
)


class DailyUse:
    """The counters of one application."""

    def __init__(self, database: Database, app: str, process: str) -> None:
        self._database, self._app, self._process = database, app, process
        self._pruned: date | None = None

    async def of(self, user: str, day: date) -> dict[str, float]:
        """Returns what a user has used, by the names of the fields of `Limits`."""
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in _FIELDS)
        with self._in_this_database():
            if self._pruned != day:
                self._pruned = day
                old = (self._app, str(day - timedelta(days=1)))  # clocks may differ
                await self._database.execute(
                    "DELETE FROM oxy_daily_use WHERE app = ? AND day < ?", old
                )
            (row,) = await self._database.fetch(
                f"SELECT {sums} FROM oxy_daily_use WHERE app = ? AND day = ? AND owner = ?",
                (self._app, str(day), user),
            )
        return dict(zip(_FIELDS, map(float, row), strict=True))

    async def count(self, user: str, day: date, counter: Counter, most: int) -> bool:
        """Counts a call. False, with no change, if so many have been counted."""
        if not most:
            return False
        added = (int(name == counter) for name in _FIELDS)
        sql = f"{_ADD} WHERE oxy_daily_use.{counter} < ? RETURNING owner"
        with self._in_this_database():
            row = (self._app, str(day), user, "", *added)
            return bool(await self._database.execute(sql, (*row, min(most, 2**62))))

    def bill(self, user: str, day: date, tokens: int, usd: float) -> None:
        """Adds what a model call has cost, with the next commit."""
        row = (self._app, str(day), user, self._process, usd, tokens, 0, 0)
        with self._in_this_database():
            self._database.enqueue(_ADD, row)

    @contextmanager
    def _in_this_database(self) -> Iterator[None]:
        """A guard's call runs on a database of its own, whose writer this one would bar."""
        token = current_writer.set(self._database.own_writer())
        try:
            yield
        finally:
            current_writer.reset(token)
