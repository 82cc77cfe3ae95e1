"""The edits of a live prompt. Each is a row of its own, and none is ever changed."""

import time
from dataclasses import asdict, dataclass
from hashlib import sha256

from oxygraph.errors import Conflict
from oxygraph.storage.database import Database
from oxygraph.storage.documents import Documents


@dataclass(slots=True)
class PromptVersion:
    """Version 1 is not stored: it is whatever the running code says."""

    version: int = 1
    content: str | None = None  # None follows the code
    created: float | None = None
    created_by: str | None = None
    code_digest: str = ""  # a hash of each agent's prompt in the code, when the edit was made

    def hides_change_of(self, code_prompt: str) -> bool:
        """Returns whether this is an edit, and the code's prompt has changed since it was made."""
        return self.content is not None and _digest(code_prompt) not in self.code_digest.split()


class PromptVersions:
    """The versions of one live prompt."""

    def __init__(self, database: Database, system: str, key: str) -> None:
        self._rows = Documents(database, "prompt", f"{system}\n{key}")

    async def current(self) -> PromptVersion:
        """Returns the latest version. With no edit, that is the prompt in the code."""
        return PromptVersion(**(await self._rows.last() or {}))

    async def history(self) -> list[PromptVersion]:
        """Newest first."""
        edits = sorted((await self._rows.items()).items(), reverse=True)
        return [*(PromptVersion(**fields) for _, fields in edits), PromptVersion()]

    async def add(
        self, content: str | None, in_code: list[str], editor: str | None, base: int | None = None
    ) -> PromptVersion:
        """Adds a version. If `base` is given, it must still be the current version.

        `in_code` has the code's prompt of each agent that shares the key.
        """
        digests = " ".join(map(_digest, dict.fromkeys(in_code)))
        while True:  # of two edits that take the same number, one finds it taken
            current = (await self.current()).version
            if base not in (None, current):
                raise Conflict(
                    f"The prompt is at version {current} by now, not {base}. "
                    "Look at that version, then save again."
                )
            new = PromptVersion(current + 1, content, time.time(), editor, digests)
            if await self._rows.add(f"{new.version:010}", asdict(new)):
                return new


def _digest(prompt: str) -> str:
    return sha256(prompt.encode(errors="replace")).hexdigest()
