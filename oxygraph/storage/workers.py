"""Which processes that share a database file are alive.

Each holds a file lock, which the operating system drops however the process ends. Unlike a
process id, it is never reused, and unlike a heartbeat, it needs no timeout.
"""

import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from oxygraph.support.folders import make_private_folder

_SECONDS_TO_LOCK = 60
_BELL = "bell"


class Workers:
    """Tells live processes from dead ones, by a lock file that each one holds."""

    def __init__(self, folder: Path | None, *, are_remote: bool = False) -> None:
        """`folder` is None if no other process can see the database, or if those `are_remote`."""
        self._are_remote = are_remote
        self._rings = 0
        self.own_id = uuid4().hex
        self._folder = folder
        self._lock = None
        if folder:
            make_private_folder(folder)
            self._lock = FileLock(folder / self.own_id, mode=0o600, thread_local=False)
            self._lock.acquire()
            self._sweep(folder)

    def is_alive(self, worker: str | None) -> bool:
        """Returns whether a process still holds its lock."""
        if worker == self.own_id:
            return True
        if worker is None or self._folder is None:
            return False
        try:
            with FileLock(self._folder / worker, timeout=0):
                self._forget(worker)
        except Timeout:
            return True
        return False

    def ring(self) -> None:
        """Tells the processes on this machine that the database has news for one of them."""
        self._rings += 1
        if self._folder:
            with suppress(OSError), (self._folder / _BELL).open("ab") as bell:
                bell.write(b".")  # the file's time alone is too coarse

    def last_ring(self) -> object:
        """Returns a value that changes with each `ring`, or None if only the database can tell."""
        if self._are_remote:
            return None
        if self._folder:
            with suppress(OSError):
                bell = (self._folder / _BELL).stat()
                return self._rings, bell.st_size, bell.st_mtime_ns
        return self._rings

    def close(self) -> None:
        """Releases this process's lock."""
        if self._lock:
            self._lock.release()
            self._forget(self.own_id)

    def _sweep(self, folder: Path) -> None:
        """Removes the files of processes that never closed. A new file may not be locked yet."""
        for file in folder.iterdir():
            with suppress(OSError):
                if file.name != _BELL and file.stat().st_mtime < time.time() - _SECONDS_TO_LOCK:
                    self.is_alive(file.name)

    def _forget(self, worker: str) -> None:
        if self._folder:
            with suppress(OSError):
                (self._folder / worker).unlink()
