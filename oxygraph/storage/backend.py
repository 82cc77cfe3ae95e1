"""Opens what a storage URL names."""

import os
import re
import shutil
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore

from oxygraph.config import settings
from oxygraph.errors import ConfigError, needs_extra
from oxygraph.storage.calls import CallTable
from oxygraph.storage.database import Database
from oxygraph.storage.documents import Documents
from oxygraph.storage.events import EventTable
from oxygraph.storage.journal import JournalTable
from oxygraph.storage.runs import RunTable
from oxygraph.storage.saver import Saver
from oxygraph.storage.sqlite import SqliteDatabase
from oxygraph.storage.steering import SteeringTable
from oxygraph.storage.store import LazySqliteStore
from oxygraph.storage.threads import ThreadTable
from oxygraph.storage.workers import Workers
from oxygraph.support.folders import (
    make_private_file,
    make_private_folder,
    own_paths,
    require_write_access,
    writing,
)

_OTHER_STORAGE = (
    'choose another place with Config.set_cache_save_dir, MAS(storage="sqlite:///...") or '
    'OXYGRAPH_STORAGE. With storage="memory", nothing is written'
)


class Storage:
    """The checkpointer and the store, and beside them the tables for what must be queried."""

    def __init__(
        self,
        database: Database,
        checkpointer: BaseCheckpointSaver[Any],
        store: BaseStore,
        workers: Workers,
    ) -> None:
        self.database = database
        self.checkpointer = checkpointer
        self.store = store
        self.workers = workers
        self.copies_pauses = False  # whether a user's checkpointer may outlive the tables
        self.threads = ThreadTable(database)
        self.runs = RunTable(database)
        self.calls = CallTable(database)
        self.journal = JournalTable(database)
        self.events = EventTable(database)
        self.steering = SteeringTable(database, workers)

    def documents(self, kind: str, folder: str = "") -> Documents:
        """Returns the small records of one kind, in one folder."""
        return Documents(self.database, kind, folder)


def storage_url(given: str | None) -> str:
    """Returns the URL that was given, or else `$OXYGRAPH_STORAGE`, or else the default."""
    default = f"sqlite:///{Path(settings.cache.save_dir) / 'oxygraph.db'}"
    if settings.storage.es_engine == "MemoryEs":
        default = "memory"
    return given or os.environ.get("OXYGRAPH_STORAGE") or default


async def open_storage(url: str, resources: AsyncExitStack) -> Storage:
    """What it opens is closed with `resources`."""
    if url in ("memory", "sqlite:///:memory:"):
        database = await SqliteDatabase.open(None)
        resources.push_async_callback(database.close)
        return Storage(database, Saver(database), InMemoryStore(), Workers(None))
    if url.startswith("sqlite:///") and url != "sqlite:///":
        path = Path(url.removeprefix("sqlite:///")).expanduser().resolve()
        return await _open_sqlite(path, resources)
    if url.startswith(("postgresql://", "postgres://")):
        return await _open_postgres(url, resources)
    shown = re.split(r"[:=@]", url)[0]  # what follows may be a password
    raise ConfigError(
        f"Unknown storage {shown!r}. "
        'Use "memory", "sqlite:///path/to/file.db" or "postgresql://host/database".'
    )


async def _open_sqlite(path: Path, resources: AsyncExitStack) -> Storage:
    log, index, locks = (path.with_name(f"{path.name}-{end}") for end in ("wal", "shm", "workers"))
    own_paths.update(dict.fromkeys((path, locks), "the system's database"))
    with writing("the database", path, _OTHER_STORAGE):
        make_private_folder(path.parent)
        # SQLite would open a file that it cannot write, and fail only in the first run.
        require_write_access(path.parent, path, log, index, locks)
        make_private_file(path)  # SQLite gives its mode to the files that it adds
        for left_over in (log, index):
            with suppress(FileNotFoundError, PermissionError):
                shutil.copymode(path, left_over)
    database = await SqliteDatabase.open(path, lambda: _has_a_held_lock(locks))
    resources.push_async_callback(database.close)
    with writing("the database", path, _OTHER_STORAGE):
        workers = Workers(locks)
    resources.callback(workers.close)
    store = LazySqliteStore(path)
    resources.callback(store.close)
    return Storage(database, Saver(database), store, workers)


def _has_a_held_lock(folder: Path) -> bool:
    try:
        for file in folder.glob("*"):
            with FileLock(file, timeout=0):
                pass
    except Timeout:
        return True
    return False


async def _open_postgres(url: str, resources: AsyncExitStack) -> Storage:
    with needs_extra("postgres", "PostgreSQL storage"):
        from oxygraph.storage.postgres.connections import Server
        from oxygraph.storage.postgres.database import PostgresDatabase
        from oxygraph.storage.postgres.schema import set_up
        from oxygraph.storage.postgres.store import PostgresStore

    server = Server(url)
    await set_up(server)
    database = PostgresDatabase(server, await server.pool(settings.run.pool_size))
    resources.push_async_callback(database.close)
    # Who is alive is the queue's business here, so there are no lock files.
    return Storage(
        database, Saver(database), PostgresStore(database), Workers(None, are_remote=True)
    )
