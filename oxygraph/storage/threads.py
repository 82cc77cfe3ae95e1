"""Conversations, as they are listed and searched. Their messages are in the checkpointer."""

import time
from dataclasses import dataclass
from typing import Any

import orjson

from oxygraph.codec import clean_text, to_json
from oxygraph.storage.database import Database

TITLE_LENGTH = 200


@dataclass(slots=True)
class ThreadRecord:
    thread_id: str
    owner: str
    agent: str  # the one that was last called, or "" before the first run
    title: str  # the start of the first query
    metadata: dict[str, Any]
    created: float
    updated: float


class ThreadTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def touch(self, thread_id: str, owner: str, agent: str, title: str) -> None:
        """Enqueues that the thread has a new run, creating it if need be."""
        now = time.time()
        title = clean_text(title[:TITLE_LENGTH]).replace("\0", "\ufffd")
        self._database.enqueue(
            "INSERT INTO oxy_threads VALUES (?, ?, ?, ?, '{}', ?, ?) ON CONFLICT (thread_id) "
            "DO UPDATE SET agent = excluded.agent, updated = excluded.updated, title = "
            "CASE WHEN oxy_threads.title = '' THEN excluded.title ELSE oxy_threads.title END",
            (thread_id, owner, agent, title, now, now),
        )

    async def create(self, thread_id: str, owner: str, metadata: dict[str, Any]) -> bool:
        """False if it exists."""
        now = time.time()
        rows = await self._database.execute(
            "INSERT INTO oxy_threads VALUES (?, ?, '', '', ?, ?, ?) "
            "ON CONFLICT DO NOTHING RETURNING thread_id",
            (thread_id, owner, to_json(metadata).decode(), now, now),
        )
        return bool(rows)

    async def select(self, condition: str, *params: Any) -> list[ThreadRecord]:
        rows = await self._database.fetch(f"SELECT * FROM oxy_threads WHERE {condition}", params)
        return [
            ThreadRecord(thread_id, owner, agent, title, orjson.loads(metadata), created, updated)
            for thread_id, owner, agent, title, metadata, created, updated in rows
        ]

    async def get(self, thread_id: str) -> ThreadRecord | None:
        return next(iter(await self.select("thread_id = ?", thread_id)), None)
