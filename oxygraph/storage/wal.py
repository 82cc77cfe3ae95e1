"""Brings SQLite's write-ahead log to the disk, on a thread of its own.

A commit only hands its pages to the operating system, which is quick enough for the event loop.
Both waits for the disk happen here: syncing the log, and copying it into the database file.
"""

import asyncio
import os
import sqlite3
import threading
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue

LOG_BYTES = 4 * 2**20
"""A longer log is copied into the database file and restarted."""

_sync_file = getattr(os, "fdatasync", os.fsync)


class WriteAheadLog:
    """The log of an open database. One sync covers all commits that were made before it began."""

    def __init__(self, database: Path) -> None:
        self.commits = 0
        """How many commits this process has made. The database counts them."""
        self.restarting = threading.Lock()
        """Held while the log is restarted. A commit made meanwhile would have to sync it."""
        self._synced = 0
        self._has_failed = False
        self._database = database
        # SQLite holds no lock on this file, so closing it again releases none.
        self._file = os.open(f"{database}-wal", os.O_RDWR)
        self._requests: SimpleQueue[tuple[int, Future[None]] | None] = SimpleQueue()
        # Not an executor, which takes no work from the `atexit` handler that closes a MAS.
        self._thread = threading.Thread(target=self._serve, name="oxygraph sync", daemon=True)
        self._thread.start()

    async def sync(self) -> None:
        """Returns once every commit so far is on disk. Raises `OSError` or `sqlite3.Error`."""
        if self._synced < self.commits:
            await asyncio.wrap_future(self.begin_sync())

    def begin_sync(self) -> Future[None]:
        """Asks for a sync of every commit so far, without waiting for it."""
        done: Future[None] = Future()
        self._requests.put((self.commits, done))
        return done

    def close(self) -> None:
        """Ends the thread, after the syncs that were asked for."""
        self._requests.put(None)
        self._thread.join()
        os.close(self._file)

    def _serve(self) -> None:
        while request := self._requests.get():
            wanted, done = request
            if not done.set_running_or_notify_cancel():
                continue
            is_needed = self._synced < wanted
            try:
                if is_needed:
                    self._sync()
            except (OSError, sqlite3.Error) as error:
                self._has_failed = True
                done.set_exception(error)
                continue
            done.set_result(None)
            if is_needed:
                with suppress(OSError, sqlite3.Error):  # the next sync tries again
                    if os.fstat(self._file).st_size > LOG_BYTES:
                        self._restart()

    def _sync(self) -> None:
        covered = self.commits
        if self._has_failed:  # the kernel may report success without writing the failed pages again
            self._restart()
            self._has_failed = False
        _sync_file(self._file)
        self._synced = covered

    def _restart(self) -> None:
        """Copies the log into the database file, and starts it again from its beginning."""
        with closing(sqlite3.connect(self._database, timeout=0, isolation_level=None)) as own:
            own.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
            own.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()  # commits go on meanwhile
            with self.restarting:
                ((is_busy, *_),) = own.execute("PRAGMA wal_checkpoint(RESTART)").fetchall()
                if is_busy:
                    raise sqlite3.OperationalError("its log is still being read")
                # The first write syncs the log's new header. This one changes no content.
                own.execute("UPDATE oxy_schema SET rowid = -rowid")
