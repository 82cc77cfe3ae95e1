"""What a test has left on disk, in a form in which a secret would be found."""

import sqlite3
from contextlib import closing
from pathlib import Path

from oxygraph.storage.messages.cells import decompressed


def all_that_was_written(folder=Path()):
    """The bytes of each file below the folder, and the cells of its databases, decompressed."""
    contents = []
    for path in filter(Path.is_file, folder.rglob("*")):
        if path.suffix == ".db":
            contents += _cells_of(path)
        contents.append(path.read_bytes())
    return b"\n".join(contents)


def _cells_of(path):
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = [row for (table,) in tables for row in database.execute(f"SELECT * FROM {table}")]
    return [decompressed(cell) for row in rows for cell in row if isinstance(cell, bytes)]
