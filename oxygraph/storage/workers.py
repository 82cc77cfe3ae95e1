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


class Workers:
    """Tells live processes from dead ones, by a lock file that each one holds."""

    def __init__(self, folder: Path | None) -> None:
        """`folder` is None if no other process can see the database."""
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

    def close(self) -> None:
        """Releases this process's lock."""
        if self._lock:
            self._lock.release()
            self._forget(self.own_id)

    def _sweep(self, folder: Path) -> None:
        """Removes the files of processes that never closed. A new file may not be locked yet."""
        for file in folder.iterdir():
            with suppress(OSError):
                if file.stat().st_mtime < time.time() - _SECONDS_TO_LOCK:
                    self.is_alive(file.name)

    def _forget(self, worker: str) -> None:
        if self._folder:
            with suppress(OSError):
                (self._folder / worker).unlink()
