"""Copies a SQLite database that may be in use. The file alone lacks what is in its log."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from oxygraph.errors import Conflict, StorageError
from oxygraph.storage.sqlite import LOCK_WAIT_SECONDS
from oxygraph.support.folders import make_private_folder, writing


def back_up(source: Path, target: Path) -> int:
    """Writes the database as it is at one moment to a new file, and returns its number of turns.

    The source is only read, so it keeps its format. The target appears whole or not at all.
    """
    with writing("the backup", target, "name another file"):
        for taken in (target, Path(f"{target}-wal")):  # SQLite would apply a stray log to the copy
            if os.path.lexists(taken):
                raise _exists(taken)
        make_private_folder(target.parent)
        file, name = tempfile.mkstemp(".part", f"{target.name}.", target.parent)  # mode 600
        os.close(file)
        draft = Path(name).absolute()
        try:
            turns = _copy(source, draft)
            _sync(draft, os.O_RDWR)
            _publish(draft, target)
        finally:
            draft.unlink(missing_ok=True)
        with suppress(OSError):  # not every system can sync a folder
            _sync(target.parent, os.O_RDONLY)
    return turns


def _copy(source: Path, draft: Path) -> int:
    """`VACUUM INTO` reads in one transaction, holds up no writer, and copies no deleted text."""
    try:
        read_only = f"{source.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(read_only, LOCK_WAIT_SECONDS, uri=True)) as original:
            if not original.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'oxy_runs'"
            ).fetchall():
                raise StorageError(f"{source} is not a database of oxygraph. Check the storage.")
            original.execute("VACUUM INTO ?", (str(draft),))
        with closing(sqlite3.connect(draft)) as copy:
            ((turns,),) = copy.execute("SELECT count(*) FROM oxy_runs WHERE segment = 0").fetchall()
    except sqlite3.Error as error:
        raise StorageError(f"The database {source} could not be backed up: {error}.") from error
    return int(turns)


def _sync(path: Path, mode: int) -> None:
    file = os.open(path, mode)
    try:
        os.fsync(file)
    finally:
        os.close(file)


def _publish(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)  # unlike a rename, it fails if the name has been taken meanwhile
    except OSError:  # or the file system has no links
        if os.path.lexists(target):
            raise _exists(target) from None
        draft.rename(target)


def _exists(path: Path) -> Conflict:
    return Conflict(f"{path} exists, and a backup replaces nothing. Name a new file.")
