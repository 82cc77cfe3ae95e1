"""Attached files. They are in the database, so every worker has them."""

import asyncio
import re
import secrets
import time
import unicodedata
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath

from oxygraph.documents.excerpt import Excerpt
from oxygraph.documents.file_types import (
    NOT_UTF8,
    Unreadable,
    image_type,
    is_document,
    read_text,
    type_by_name,
)
from oxygraph.documents.reading import read_document
from oxygraph.errors import Overloaded
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.attachments import NAME, PREFIX, DeliveredFile, files_in
from oxygraph.storage.database import Database
from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import pack
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.upload_uses import delete_unused
from oxygraph.support.codec import clean_text

MAX_TEXT_LENGTH = 50_000
_LONGEST_NAME = 255
_SECONDS_TO_USE = 86_400
_BYTES_PER_ROW = 2048  # so that empty files count too
_PUT_WITHIN = (
    "INSERT INTO oxy_documents SELECT 'upload_data', ?, ?, NULL, ?, ? WHERE ("
    f"SELECT coalesce(sum(length(body) + {_BYTES_PER_ROW}), 0) FROM oxy_documents "
    "WHERE kind IN ('upload', 'upload_data') AND folder = ?) <= ? "
    "ON CONFLICT (kind, folder, key) DO UPDATE SET updated = excluded.updated RETURNING key"
)
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@dataclass(slots=True)
class Upload:
    """What is known of a file without reading it again."""

    id: str
    file_name: str
    size: int
    mime_type: str
    is_image: bool = False
    text: str | None = None  # the beginning of the file's text, if it has any
    is_cut: bool = False
    problem: str = ""  # why its text is missing, wholly or in places, and what to do about it
    given_name: str = ""  # what its sender called it, for people to see

    @property
    def name(self) -> str:
        """The name by which queries and arguments refer to the file."""
        return f"{PREFIX}{self.id}/{self.file_name}"

    @property
    def label(self) -> str:
        return self.given_name or self.file_name

    def described(self) -> DeliveredFile:
        """The file as a turn's `extra["files"]` lists it."""
        file_name = self.label if self.label.strip(". ") else self.file_name
        return DeliveredFile(
            name=self.name, file_name=file_name, mime_type=self.mime_type, size=self.size
        )

    def shortfall(self, shown: int | None = None) -> str:
        """What a model lacks if it gets so many characters of the text, by default all."""
        shown = len(self.text or "") if shown is None else shown
        is_cut = self.is_cut or shown < len(self.text or "")
        cut = f"The model gets only the first {shown:,} characters. Attach the part that matters."
        return f"{cut if is_cut else ''} {self.problem}".strip()


class Uploads:
    """One owner's files."""

    def __init__(self, database: Database, owner: str | None) -> None:
        self._database = database
        self._owner = owner or ""
        self._facts = Documents(database, "upload", owner or "")
        self._data = Documents(database, "upload_data", owner or "")

    async def add(
        self, file_name: str, data: bytes, id: str | None = None, quota: int | None = None
    ) -> Upload:
        """Examines a file and stores it, unless the owner's files would exceed `quota` bytes."""
        id = id or secrets.token_hex(8)
        upload = await _examine(id, _safe(file_name), data, self._owner)
        upload.given_name = _last_part(file_name)[-_LONGEST_NAME:]
        if quota is None:
            await self._data.put(id, data)
        elif not await self._put_within(upload, data, quota):
            # Their owner may have no way to list or delete such files.
            await delete_unused(self._database, time.time() - _SECONDS_TO_USE, self._owner)
            if not await self._put_within(upload, data, quota):
                raise Overloaded(
                    f"With this file, yours would exceed your quota of {quota:,} bytes. Delete "
                    "conversations that have files. A file in no conversation counts for a day."
                )
        await self._facts.put(id, asdict(upload))
        return upload

    async def _put_within(self, upload: Upload, data: bytes, quota: int) -> bool:
        room = quota - len(data) - len((upload.text or "").encode()) - 2 * _BYTES_PER_ROW
        params = (self._owner, upload.id, time.time(), pack(data), self._owner, room)
        lock = self._database.lock(f"uploads/{self._owner}")
        return bool(await self._database.transaction([*lock, (_PUT_WITHIN, params)]))

    async def find(self, name: str) -> Upload | None:
        """Returns the stored file with that name, or None."""
        match = NAME.fullmatch(name)
        facts = match and await self._facts.get(match["id"])
        if facts and facts.pop("guessed_encoding", ""):  # format 1 kept text that may be garbled
            facts |= {"text": None, "is_cut": False, "problem": NOT_UTF8}
        return Upload(**facts) if facts else None

    async def stored_at(self, upload: Upload) -> float:
        """Returns when a file was stored, or 0 if it has just been deleted."""
        return (await self._facts.get_with_version(upload.id))[1] or 0

    async def read(self, upload: Upload) -> bytes | None:
        """Returns a file's bytes, or None if it has just been deleted."""
        data: bytes | None = await self._data.get(upload.id)
        return data

    async def delete(self, upload: Upload) -> None:
        """Deletes a file, whatever refers to it."""
        await self._database.execute(
            "DELETE FROM oxy_documents WHERE kind IN ('upload', 'upload_data') AND folder = ? "
            "AND key = ?",
            (self._owner, upload.id),
        )

    async def conversations_of(self, upload: Upload) -> list[str]:
        """Returns the ids of the conversations that keep a file."""
        return [*await Documents(self._database, "upload_use", upload.id).versions()]

    def keep_with(self, upload: Upload, thread_id: str) -> None:
        """The file stays until that conversation, and every other that uses it, is deleted."""
        Documents(self._database, "upload_use", upload.id).add_later(thread_id, None, thread_id)


async def read_upload(
    database: Database, owner: str | None, name: str, *, is_anyones: bool = False
) -> tuple[Upload, bytes] | None:
    """Returns a file of the owner's with its bytes. With `is_anyones`, another's will do."""
    uploads = Uploads(database, owner)
    upload = await uploads.find(name)
    if upload is None and is_anyones and (match := NAME.fullmatch(name)):
        sql = "SELECT folder FROM oxy_documents WHERE kind = 'upload' AND key = ? LIMIT 1"
        for (other,) in await database.fetch(sql, (match["id"],)):
            return await read_upload(database, other, name)
    data = await uploads.read(upload) if upload else None
    return None if upload is None or data is None else (upload, data)


async def threads_using(database: Database, name: str) -> list[str]:
    """Returns the ids of the conversations that have a file."""
    match = NAME.fullmatch(name)
    return [*await Documents(database, "upload_use", match["id"]).versions()] if match else []


async def read_delivered(
    database: Database, run: RunRecord, result: OxyResponse
) -> AsyncIterator[tuple[Upload, bytes]]:
    """Yields the files that a turn's result lists, with their bytes."""
    owner = run.owner or run.spec.get("acts_for")
    for file in files_in(result.extra):
        if found := await read_upload(database, owner, file["name"]):
            yield found


def _last_part(file_name: str) -> str:
    """Without its folders, and without what could hide its ending, such as a right-to-left mark."""
    name = PurePosixPath(clean_text(file_name).replace("\\", "/")).name
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", name))


def _safe(file_name: str) -> str:
    """A name that is one word in a text, and one short part of a path."""
    path = PurePosixPath(unicodedata.normalize("NFC", file_name).replace("\\", "/"))
    stem, suffix = (re.sub(r"[^\w.-]+", "_", part) for part in (path.stem[:50], path.suffix[:10]))
    return (stem.strip(".") or "file") + suffix.rstrip(".")


async def _examine(id: str, file_name: str, data: bytes, owner: str) -> Upload:
    image = image_type(data)
    upload = Upload(id, file_name, len(data), image or type_by_name(file_name), image is not None)
    if not image:
        try:
            found = await _excerpt(data, MAX_TEXT_LENGTH, owner)
            upload.text, upload.is_cut, upload.problem = (
                clean_text(found.text),
                found.is_cut,
                clean_text(found.gap),
            )
        except Unreadable as problem:
            upload.problem = str(problem)
    return upload


async def _excerpt(data: bytes, length: int, owner: str) -> Excerpt:
    """The beginning of a file's text. Raises `Unreadable`."""
    if is_document(data):
        return await read_document(data, length, owner)
    text = await asyncio.to_thread(read_text, data)
    return Excerpt(text[:length], is_cut=len(text) > length)
