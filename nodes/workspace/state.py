"""`Workspace`: a conversation's files, as one attempt at one of its turns sees them.

The listing is what the turn was handed, followed by the changes in its journal. So whatever copies
or replays a part of a journal gets the files as they were at that point.

A turn is handed layers of changes. Each is the digest of a stored layer, or the changes themselves.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

import orjson

from oxygraph.errors import CallFailed
from oxygraph.nodes.workspace.listing import (
    EMPTY_FOLDER,
    MAX_NAME_BYTES,
    Changes,
    File,
    is_usable,
    obstacle,
)
from oxygraph.storage.contents import Contents, digest_of
from oxygraph.storage.database import Database
from oxygraph.storage.uploads import Upload, Uploads

if TYPE_CHECKING:
    from oxygraph.nodes.workspace.folder import Folder

logger = logging.getLogger("oxygraph")

Layer = str | list[Any]

BYTES_AT_ONCE = 16 * 2**20
_MOST_LAYERS = 32


class Workspace:
    """Reads the files, and notes changes in the journal."""

    def __init__(
        self,
        database: Database,
        thread_id: str,
        owner: str,
        handed: list[Layer],
        noted: list[list[Any]],
        note: Callable[[str, list[Any]], None],
    ) -> None:
        """`note` takes a call's key and its changes, and appends the changes to `noted`."""
        self.owner = owner
        self.contents, self.uploads = Contents(database, thread_id, owner), Uploads(database, owner)
        self.lock = asyncio.Lock()
        """Whoever changes files holds it, so that each change starts from the one before."""
        self.folder: Folder | None = None
        """The copy on disk that the last command has left for the next."""
        self.texts: dict[str, tuple[str, list[str]]] = {}
        """By digest, the text of the documents that have been read, and what each lacks."""
        self._thread_id, self._handed, self._noted, self._note = thread_id, handed, noted, note
        self._base: Changes | None = None

    async def files(self) -> dict[str, File]:
        """Returns the files by their paths."""
        return {path: file for path, file in (await self._listing()).files.items() if file}

    async def _listing(self) -> Changes:
        if self._base is None:
            digests = [layer for layer in self._handed if isinstance(layer, str)]
            stored = await self.contents.read(digests)
            if len(stored) < len({*digests}):
                logger.warning("The database lacks files of the conversation %s", self._thread_id)
            self._base = _joined(
                orjson.loads(stored[layer])[1] if isinstance(layer, str) else layer
                for layer in self._handed
                if not isinstance(layer, str) or layer in stored
            )
        return _joined(self._noted, self._base)

    def note(self, call_key: str, changes: Changes) -> None:
        """Applies changes, whose contents must be stored. They go with the next commit."""
        self._note(call_key, changes.stored())

    def handed_on(self) -> list[Layer]:
        """Stores what the turn has changed as one layer, and returns the next turn's layers."""
        layers: list[Layer] = [layer for layer in self._handed if isinstance(layer, str)]
        changes = _joined([*(x for x in self._handed if not isinstance(x, str)), *self._noted])
        if not changes:
            return layers
        if len(layers) >= _MOST_LAYERS and self._base is not None:
            layers, changes = [], _joined(self._noted, self._base)
            changes.files = {path: file for path, file in changes.files.items() if file}
        return [*layers, self.contents.add_later(orjson.dumps([self._thread_id, changes.stored()]))]

    async def read(self, path: str, file: File) -> bytes:
        """Returns a file's content."""
        return (await self._read({path: file}))[file.digest]

    async def batches(
        self, files: Mapping[str, File]
    ) -> AsyncIterator[tuple[dict[str, File], dict[str, bytes]]]:
        """Yields some of the files at a time, with their contents by digest."""
        for paths in in_batches({path: file.size for path, file in files.items()}):
            batch = {path: files[path] for path in paths}
            yield batch, await self._read(batch)

    async def _read(self, files: Mapping[str, File]) -> dict[str, bytes]:
        found = await self.contents.read({f.digest for f in files.values() if not f.upload})
        for path, file in files.items():
            if file == EMPTY_FOLDER or file.digest in found:
                continue
            upload = await self.uploads.find(file.upload)
            if (data := await self.uploads.read(upload) if upload else None) is None:
                raise CallFailed(f"The database has lost the content of {path!r}. Write it anew.")
            found[file.digest] = data
        return found

    async def admit(self, upload: Upload) -> str | None:
        """Makes an attachment appear, once. Returns its path, or None if it has been deleted."""
        if path := (await self._listing()).uploads.get(upload.id):
            return path
        if (data := await self.uploads.read(upload)) is None:
            return None
        file = File(await asyncio.to_thread(digest_of, data), len(data), upload=upload.name)
        async with self.lock:
            if path := (await self._listing()).uploads.get(upload.id):
                return path
            path = _free_path(await self.files(), upload, file)
            self.uploads.keep_with(upload, self._thread_id)
            self.note("", Changes({path: file}, {upload.id: path}))
        return path

    async def drop_folder(self) -> None:
        """Deletes the copy on disk, if there is one."""
        folder, self.folder = self.folder, None
        if folder:
            await asyncio.shield(asyncio.to_thread(folder.remove))


def in_batches(sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """Groups paths so that the contents of one group fit in memory with ease."""
    batch: list[str] = []
    total = 0
    for path, size in sizes.items():
        if batch and total + size > BYTES_AT_ONCE:
            yield batch
            batch, total = [], 0
        batch.append(path)
        total += size
    if batch:
        yield batch


def _joined(layers: Iterable[list[Any]], base: Changes | None = None) -> Changes:
    joined = Changes(dict(base.files), dict(base.uploads)) if base else Changes()
    for layer in layers:
        joined.add(Changes.from_stored(layer))
    return joined


def _free_path(files: Mapping[str, File], upload: Upload, file: File) -> str:
    """The attachment's own name, with a number if another file has that."""
    is_fit = is_usable(upload.label) and len(upload.label.encode()) < MAX_NAME_BYTES - 10
    name = PurePosixPath(upload.label if is_fit else upload.file_name)
    path, number = name.name, 1
    while files.get(path, file).digest != file.digest or obstacle(files, path):
        number += 1
        path = f"{name.stem}-{number}{name.suffix}"
    return path
