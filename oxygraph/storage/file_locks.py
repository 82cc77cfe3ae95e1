"""Keeps a SQLite file marked as open, whatever else this process does with it.

POSIX releases all of a process's locks on a file when it closes any descriptor of that file, as a
tool does that reads or copies it. The next process to close the database would then take itself
for the last, and delete the write-ahead log that this one still commits to. So on Linux, SQLite's
two lasting locks are taken a second time, as locks that belong to one descriptor.
"""

import os
import struct
import sys
import threading
from collections import Counter
from collections.abc import Callable
from pathlib import Path

# By the ending of the file's name, the start and the length of the bytes that every open
# connection locks. They are part of SQLite's file format.
_LOCKED_BYTES = {"": (2**30 + 2, 510), "-shm": (128, 1)}

_users: Counter[Path] = Counter()
_descriptors: dict[Path, dict[str, int]] = {}
_changing = threading.Lock()


def hold(database: Path) -> None:
    """Locks a database that a connection of this process has open."""
    with _changing:
        files = _descriptors.setdefault(database, {})
        for ending in _LOCKED_BYTES if sys.platform == "linux" else ():
            if ending in files and not os.fstat(files[ending]).st_nlink:  # it has been made anew
                os.close(files.pop(ending))
            if ending not in files:
                files[ending] = os.open(f"{database}{ending}", os.O_RDONLY)
        _set_locks(files, is_locked=True)
        _users[database] += 1


def release(database: Path, disconnect: Callable[[], None]) -> None:
    """Undoes `hold` and then disconnects, so that the last connection can remove the log."""
    with _changing:
        _users[database] -= 1
        if not _users[database]:
            del _users[database]
            _set_locks(_descriptors[database], is_locked=False)
        disconnect()
        _close_unused()


def _set_locks(files: dict[str, int], is_locked: bool) -> None:
    if sys.platform == "linux":
        import fcntl

        kind = fcntl.F_RDLCK if is_locked else fcntl.F_UNLCK
        for ending, file in files.items():
            flock = struct.pack("hhqqi4x", kind, os.SEEK_SET, *_LOCKED_BYTES[ending], 0)
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, flock)


def _close_unused() -> None:
    """While a log exists, the program may have a connection whose locks a close would release."""
    for database in _descriptors.keys() - _users.keys():
        if not os.path.exists(f"{database}-wal"):
            for file in _descriptors.pop(database).values():
                os.close(file)
