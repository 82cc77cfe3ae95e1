"""What agents remember about each user. A fact belongs to no conversation, so it outlasts them."""

import json
import time
from datetime import UTC, datetime

from oxygraph.errors import InvalidRequest
from oxygraph.schemas.facts import Fact
from oxygraph.storage.database import Database
from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import pack
from oxygraph.support.digests import digest

MAX_FACTS = 100
MAX_FACT_CHARACTERS = 300

_ADD = (
    "INSERT INTO oxy_documents SELECT 'fact', ?, ?, ?, ?, ? WHERE (SELECT count(*) "
    "FROM oxy_documents WHERE kind = 'fact' AND folder = ?) < ? "
    "ON CONFLICT DO NOTHING RETURNING key"
)


class Facts:
    """One user's facts in one application. With a `thread_id`, they are that conversation's."""

    def __init__(
        self, database: Database, app: str, user: str, thread_id: str | None = None
    ) -> None:
        if not isinstance(user, str):
            raise InvalidRequest(f"user must be a name, not a {type(user).__name__}.")
        self._database, self._thread_id = database, thread_id
        # JSON keeps any two identities apart, and the hash fits any column.
        self._folder = digest(json.dumps([app, user, thread_id]))
        self._documents = Documents(database, "fact", self._folder)

    async def add(self, text: str) -> str | None:
        """Stores a fact and returns its id, or None if there is no room.

        The id is a hash of the text, so a call that runs again stores nothing twice.
        """
        fact_id, now = digest(text)[:10], time.time()
        body = {"text": text, "created": datetime.fromtimestamp(now, UTC).isoformat()}
        params = (self._folder, fact_id, self._thread_id, now, pack(body), self._folder, MAX_FACTS)
        lock = self._database.lock(f"facts/{self._folder}")
        is_added = await self._database.transaction([*lock, (_ADD, params)])
        return fact_id if is_added or await self._documents.get(fact_id) else None

    async def all(self) -> list[Fact]:
        """Returns the facts, oldest first."""
        return [
            Fact(id=fact_id, text=body["text"], created=body["created"])
            for fact_id, body in (await self._documents.items()).items()
        ]

    async def delete(self, fact_id: str | None) -> int:
        """Deletes one fact, or with None all of them. Returns how many there were."""
        if fact_id is not None:
            return int(fact_id.isalnum() and await self._documents.delete(fact_id))
        sql = "DELETE FROM oxy_documents WHERE kind = 'fact' AND folder = ? RETURNING key"
        return len(await self._database.execute(sql, (self._folder,)))
