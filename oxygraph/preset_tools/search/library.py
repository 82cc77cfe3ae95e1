"""`Library`: keeps the index of a folder up to date, and searches it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from contextvars import Context
from pathlib import Path
from typing import Any

from langchain_core.embeddings import Embeddings

from oxygraph.documents.file_types import Unreadable, is_document, read_text
from oxygraph.documents.reading import read_document
from oxygraph.errors import CallFailed, StorageError
from oxygraph.nodes.retrieval.keywords import terms_of
from oxygraph.nodes.retrieval.passages import passages_of_document, passages_of_text
from oxygraph.nodes.retrieval.vectors import VectorSearch
from oxygraph.preset_tools.own_files import OwnFiles
from oxygraph.preset_tools.search.folder import TABLES, TEXTS, Folder, Stamp, is_settled
from oxygraph.storage.passages import IndexedFile, Passage, PassageIndex
from oxygraph.support.digests import digest

logger = logging.getLogger("oxygraph")

MAX_DOCUMENT_CHARACTERS = 5_000_000
_BATCH_FILES, _BATCH_BYTES = 200, 2**20
_MOST_PROBLEMS = 5  # that one result names
_RANK_OFFSET = 60  # the usual constant of reciprocal rank fusion


class Library:
    """One folder's documents, for one running system. All blocking work is done in threads."""

    def __init__(self, folder: Path, cache: Path | None, embeddings: Embeddings | None) -> None:
        self._folder, self._cache, self._embeddings = Folder(folder), cache, embeddings
        self._index: PassageIndex | None = None
        self._vectors: VectorSearch | None = None
        self._lacks_vectors = True
        self._stored: dict[str, str] = {}  # the stamps that an earlier process has left
        self._stamps: dict[str, Stamp | None] = {}  # None if the file must be looked at again
        self._problems: dict[str, tuple[str, str]] = {}  # by file: its digest, and the cause
        self._unlisted: dict[str, str] = {}  # the problems of the last scan
        self._update: asyncio.Task[None] | None = None
        self._searches: set[asyncio.Event] = set()  # each is set when its search ends
        self._is_closing = False

    async def search(self, query: str, limit: int, patience: float) -> dict[str, Any]:
        """Searches the folder as it is now, or what is indexed of it after `patience` seconds."""
        self._searches.add(has_ended := asyncio.Event())
        try:
            is_current = await self._catch_up(patience)
            results = await asyncio.to_thread(self._best, query, limit)
        except StorageError as error:  # the run's own storage is not at fault
            raise CallFailed(str(error)) from None
        finally:
            has_ended.set()
            self._searches.remove(has_ended)
        found: dict[str, Any] = {"results": results}
        problems = self._unlisted | {name: why for name, (_, why) in self._problems.items()}
        if problems:
            named = sorted(problems)[:_MOST_PROBLEMS]
            found["unread_files"] = [{"file": _clean(n), "reason": problems[n]} for n in named]
            found["unread_count"] = len(problems)
        if not is_current:
            found["note"] = "The folder is still being indexed. Search again to cover all of it."
        return found

    async def close(self) -> None:
        """Stops indexing. What is indexed so far is kept, and answers the searches under way."""
        self._is_closing = True
        if self._update and not self._update.done():
            self._update.cancel()
            await asyncio.gather(self._update, return_exceptions=True)
        for has_ended in [*self._searches]:
            await has_ended.wait()
        if self._index:
            await asyncio.to_thread(self._index.close)

    def _begin_update(self) -> asyncio.Task[None]:
        """An update outlives a search that is cancelled, so it has none of that call's context."""
        self._update = asyncio.Task(self._bring_up_to_date(), context=Context())
        self._update.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._update

    async def _catch_up(self, patience: float) -> bool:
        """Waits for an update that began after this call. Searches at once share one."""
        loop = asyncio.get_running_loop()
        deadline, earlier = loop.time() + patience, self._update
        if earlier and not earlier.done():
            await asyncio.wait([earlier], timeout=patience)
        if self._is_closing or (earlier and not earlier.done()):
            return False
        update = self._update if self._update is not earlier else None
        update = update or self._begin_update()
        await asyncio.wait([update], timeout=deadline - loop.time())
        if not update.done() or update.cancelled():
            return False
        update.result()
        return True

    def _best(self, query: str, limit: int) -> list[Passage]:
        if self._index is None:
            return []
        rankings = [self._index.by_terms(terms_of(query), limit * 4)]
        if self._vectors:
            rankings.append(self._vectors.nearest(query, limit * 4))
        scores: dict[int, float] = defaultdict(float)
        for ranking in rankings:
            for rank, id in enumerate(ranking):
                scores[id] += 1 / (_RANK_OFFSET + rank)
        return self._index.passages(sorted(scores, key=lambda id: -scores[id])[:limit])

    # Indexing

    async def _bring_up_to_date(self) -> None:
        if self._index is None:
            opened = await asyncio.to_thread(PassageIndex, self._cache)
            self._stored, self._index = await asyncio.to_thread(opened.stamps), opened
        index = self._index
        changed = await asyncio.to_thread(self._changed_files, index)
        own = await asyncio.to_thread(OwnFiles, self._folder.path) if changed else None
        while own and changed:
            self._lacks_vectors = True
            stamps = _take_batch(changed)
            loaded = await asyncio.to_thread(self._load, index, stamps, own)
            files = [file for file, _ in loaded]
            await asyncio.gather(*(_read(file, data) for file, data in loaded if data))
            await asyncio.to_thread(index.update, files)
            for file in files:
                self._stamps[file.name] = stamps[file.name] if file.stamp else None
                self._note_problem(file)
        if self._embeddings and self._lacks_vectors:
            if self._vectors is None:
                self._vectors = await asyncio.to_thread(VectorSearch, index, self._embeddings)
            while await asyncio.to_thread(self._vectors.embed_more):
                pass
            self._lacks_vectors = False

    def _changed_files(self, index: PassageIndex) -> dict[str, Stamp]:
        """Scans the folder, and takes the files that have gone out of the index."""
        try:
            stamps, unlisted = self._folder.scan()
        except OSError as error:
            raise CallFailed(f"The folder of documents cannot be read: {error.strerror}.") from None
        for name in unlisted.keys() - self._unlisted.keys():
            logger.warning("%r is not searched. %s", name, unlisted[name])
        self._unlisted = unlisted
        for name, stored in self._stored.items():
            self._stamps[name] = stamps[name] if stored == str(stamps.get(name, "gone")) else None
        self._stored = {}
        if stamps == self._stamps:
            return {}
        if removed := self._stamps.keys() - stamps.keys():
            index.update([], removed)
            self._lacks_vectors = True
            self._stamps = {name: it for name, it in self._stamps.items() if name in stamps}
            self._problems = {n: it for n, it in self._problems.copy().items() if n in stamps}
        return {name: it for name, it in sorted(stamps.items()) if self._stamps.get(name) != it}

    def _load(
        self, index: PassageIndex, stamps: dict[str, Stamp], own: OwnFiles
    ) -> list[tuple[IndexedFile, bytes]]:
        """Reads files. A PDF or an Office file comes with its bytes, for a child process."""
        loaded = []
        for name, stamp in stamps.items():
            file, left = IndexedFile(name, str(stamp) if is_settled(stamp) else ""), b""
            try:
                data = self._folder.read(name, own)
                file.digest = digest(data)
                failed_digest, _ = self._problems.get(name, ("", ""))
                if file.digest == failed_digest or index.holds(name, file.digest):
                    file.passages = None
                elif is_document(data) or not name.lower().endswith(TEXTS):
                    left = data
                else:
                    _fill(file, passages_of_text(read_text(data), name.lower().endswith(TABLES)))
            except Unreadable as problem:
                file.problem = str(problem).replace(", and attach it again", "")
            loaded.append((file, left))
        return loaded

    def _note_problem(self, file: IndexedFile) -> None:
        if file.problem:
            if self._problems.get(file.name) != (file.digest, file.problem):
                logger.warning("%r is not searched in full. %s", file.name, file.problem)
            self._problems[file.name] = (file.digest, file.problem)
        elif self._problems.get(file.name, ("", ""))[0] != file.digest:
            self._problems.pop(file.name, None)


def _take_batch(changed: dict[str, Stamp]) -> dict[str, Stamp]:
    """A batch is small, so that it is soon searchable, and little is lost at a shutdown."""
    batch: dict[str, Stamp] = {}
    size = 0
    while changed and len(batch) < _BATCH_FILES and size < _BATCH_BYTES:
        name = next(iter(changed))
        batch[name] = changed.pop(name)
        size += max(batch[name][0], 0 if name.lower().endswith(TEXTS) else _BATCH_BYTES // 8)
    return batch


async def _read(file: IndexedFile, data: bytes) -> None:
    try:
        excerpt = await read_document(data, MAX_DOCUMENT_CHARACTERS, "search_documents")
    except Unreadable as problem:
        file.problem = _clean(str(problem))
        return
    if excerpt.gap:
        logger.warning("%r is not searched in full. %s", file.name, excerpt.gap)
    if excerpt.is_cut:
        file.problem = "It is so long that only its beginning is searched. Split it up."
    await asyncio.to_thread(_fill, file, passages_of_document(_clean(excerpt.text)))


def _fill(file: IndexedFile, passages: Iterable[Passage]) -> None:
    """A passage is also found by the name of its file or sheet."""
    name = _clean(file.name)
    title = name.rpartition(".")[0]
    file.passages = [
        ({"file": name} | it, " ".join(terms_of(f"{title} {it.get('sheet', '')} {it['text']}")))
        for it in passages
    ]


def _clean(text: str) -> str:
    """A file's name may hold bytes that are no characters."""
    return text.encode(errors="replace").decode()
