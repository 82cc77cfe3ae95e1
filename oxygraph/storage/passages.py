"""The search index of one folder: a SQLite file that is only a cache, and that processes share.

Every method blocks, and may be called from any thread.
"""

import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson

from oxygraph.errors import StorageError
from oxygraph.support.folders import make_private_file, writing

_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS files (name BLOB PRIMARY KEY, stamp, digest, problem);
    CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY AUTOINCREMENT, name, body);
    CREATE INDEX IF NOT EXISTS passages_by_name ON passages (name);
    CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5(words, tokenize = ascii);
    CREATE VIRTUAL TABLE IF NOT EXISTS counts USING fts5vocab(terms, row);
    CREATE TABLE IF NOT EXISTS signs (id INTEGER PRIMARY KEY, signs);
    CREATE TABLE IF NOT EXISTS vectors (id INTEGER PRIMARY KEY, vector);
"""
_PROBE = 0  # the id of the vector that tells which model made the others
_MOST_MATCHES = 10_000  # bounds a search's time, at the cost of the terms that say least

Passage = dict[str, Any]


@dataclass(slots=True)
class IndexedFile:
    """A file as it was last read. `stamp` is its size and times, and `digest` its hash."""

    name: str
    stamp: str
    digest: str = ""
    problem: str = ""
    passages: list[tuple[Passage, str]] | None = field(default_factory=list)
    """Each with its terms. None keeps those that are stored."""


class PassageIndex:
    """The files of a folder, their passages, and each passage's terms and vector."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._lock = path, threading.Lock()
        if path:
            with writing("the search index", path, "move it with Config.set_cache_save_dir"):
                make_private_file(path)
        self._connection = sqlite3.connect(path or ":memory:", 30, check_same_thread=False)
        with self._open() as connection:
            connection.executescript(_SCHEMA)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                yield self._connection
        except sqlite3.Error as error:
            raise StorageError(
                f"The search index {self._path or 'in memory'} cannot be used: {error}. "
                "It is only a cache, so you may delete it and start again."
            ) from None

    def _rows(self, sql: str, *params: object) -> list[Any]:
        with self._open() as connection:
            return connection.execute(sql, params).fetchall()

    def close(self) -> None:
        """Closes the file."""
        with self._lock:
            self._connection.close()

    def stamps(self) -> dict[str, str]:
        """Returns each file's stamp. A file with a problem has none, so that it is tried again."""
        rows = self._rows("SELECT name, iif(problem = '', stamp, '') FROM files")
        return {os.fsdecode(name): stamp for name, stamp in rows}

    def holds(self, name: str, digest: str) -> bool:
        """Returns whether all of that content is indexed under that name."""
        sql = "SELECT 1 FROM files WHERE name = ? AND digest = ? AND problem = ''"
        return bool(self._rows(sql, os.fsencode(name), digest))

    def update(self, files: Iterable[IndexedFile], removed: Iterable[str] = ()) -> None:
        """Stores some files and removes others, all or none."""
        with self._open() as connection:
            for name in removed:
                _remove(connection, os.fsencode(name))
            for file in files:
                _store(connection, file)

    def by_terms(self, terms: Iterable[str], limit: int) -> list[int]:
        """Returns the ids of the passages that match best, by BM25."""
        count = "SELECT doc, term FROM counts WHERE term = ?"
        chosen: list[str] = []
        total = 0
        for matches, term in sorted(row for one in set(terms) for row in self._rows(count, one)):
            if (total := total + matches) > _MOST_MATCHES and chosen:
                break
            chosen.append(f'"{term}"')
        sql = "SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY bm25(terms), rowid LIMIT ?"
        return [id for (id,) in self._rows(sql, " OR ".join(chosen), limit)] if chosen else []

    def passages(self, ids: Sequence[int]) -> list[Passage]:
        """Returns those passages that still exist, in order."""
        sql = "SELECT body FROM passages WHERE id = ?"
        return [orjson.loads(body) for id in ids for (body,) in self._rows(sql, id)]

    # Vectors

    def probe(self) -> bytes | None:
        """Returns the vector that `reset_vectors` was last given."""
        return self.vectors([_PROBE]).get(_PROBE)

    def reset_vectors(self, probe: bytes) -> None:
        """Drops all vectors, for those of another model."""
        with self._open() as connection:
            connection.execute("DELETE FROM signs")
            connection.execute("DELETE FROM vectors")
            connection.execute("INSERT INTO vectors VALUES (?, ?)", (_PROBE, probe))

    def without_vectors(self, after: int, limit: int) -> dict[int, Passage]:
        """Returns the next passages that have no vector, by id."""
        sql = "SELECT id, body FROM passages WHERE id > ? AND id NOT IN (SELECT id FROM signs) "
        rows = self._rows(f"{sql} ORDER BY id LIMIT ?", after, limit)
        return {id: orjson.loads(body) for id, body in rows}

    def add_vectors(self, rows: Iterable[tuple[int, bytes, bytes]]) -> None:
        """Stores each passage's signs and vector, unless the passage has gone meanwhile."""
        with self._open() as connection:
            for id, *values in rows:
                for table, value in zip(("signs", "vectors"), values, strict=True):
                    sql = f"INSERT OR REPLACE INTO {table} SELECT id, ? FROM passages WHERE id = ?"
                    connection.execute(sql, (value, id))

    def signs(self) -> list[tuple[int, bytes]]:
        """Returns each passage's id, with the signs of its vector."""
        return self._rows("SELECT id, signs FROM signs")

    def vectors(self, ids: Sequence[int]) -> dict[int, bytes]:
        """Returns some vectors, by id."""
        marks = ", ".join("?" * len(ids))
        return dict(self._rows(f"SELECT id, vector FROM vectors WHERE id IN ({marks})", *ids))


def _remove(connection: sqlite3.Connection, name: bytes) -> None:
    connection.execute("DELETE FROM files WHERE name = ?", (name,))
    ids = connection.execute("SELECT id FROM passages WHERE name = ?", (name,)).fetchall()
    for table in ("terms", "signs", "vectors", "passages"):
        connection.executemany(f"DELETE FROM {table} WHERE rowid = ?", ids)


def _store(connection: sqlite3.Connection, file: IndexedFile) -> None:
    name = os.fsencode(file.name)
    if file.passages is None:
        sql = "UPDATE files SET stamp = ? WHERE name = ? AND digest = ?"
        connection.execute(sql, (file.stamp, name, file.digest))
        return
    _remove(connection, name)
    row = (name, file.stamp, file.digest, file.problem)
    connection.execute("INSERT INTO files VALUES (?, ?, ?, ?)", row)
    for passage, terms in file.passages:
        body = orjson.dumps(passage)
        added = connection.execute("INSERT INTO passages VALUES (NULL, ?, ?)", (name, body))
        connection.execute(
            "INSERT INTO terms(rowid, words) VALUES (?, ?)", (added.lastrowid, terms)
        )
