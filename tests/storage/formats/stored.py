"""Databases as each release wrote them: a SQLite file and a PostgreSQL dump for each program.

`python -m tests.storage.formats.stored` writes those that the current format lacks. One that
is released is never made again.
"""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from oxygraph.storage.migrations.schema import VERSION
from tests.storage.formats import bank, library, shop
from tests.support.services import Postgres, program

FOLDER = Path(__file__).parent
VERSIONS = sorted(int(file.stem.split("_")[1]) for file in FOLDER.glob("version_*_bank.db"))
_NAMES = {library: "version_{}", bank: "version_{}_bank", shop: "version_{}_shop"}


def _file(writer, version, suffix):
    return FOLDER / (_NAMES[writer].format(version) + suffix)


def sqlite_copy(writer, version):
    """The URL of a copy, in the current folder, of what the program `writer` stored."""
    return f"sqlite:///{Path(shutil.copy(_file(writer, version, '.db'), '.')).resolve()}"


def postgres_copy(writer, version, postgres):
    """The URL of a database that holds what the program `writer` stored, and nothing else."""
    url = _scratch_database(postgres)
    dump = _file(writer, version, ".sql").read_text(encoding="utf-8")
    # A worker that was last heard of before this server started would be waited for.
    has_just_died = "UPDATE public.procrastinate_workers SET last_heartbeat = now()"
    postgres.sql(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {dump} {has_just_died}", url)
    return url


@cache
def _scratch_database(postgres):
    """One for all tests, since deleting a database can stall on the disk."""
    return postgres.create_database(template="template0")


def _fill(writer, url, folder):
    """In a child, since a program ends by dying in the middle of a run."""
    if (child := os.fork()) == 0:
        os.chdir(folder)
        asyncio.run(writer.fill(url))
    if os.waitpid(child, 0)[1]:
        raise SystemExit(f"{writer.__name__} failed.")


def _write_sqlite(writer, file, folder):
    _fill(writer, f"sqlite:///{folder}/live.db", folder)
    with closing(sqlite3.connect(f"{folder}/live.db")) as database:
        database.execute("VACUUM INTO ?", [str(file)])


def _write_postgres(writer, file, folder):
    with Postgres() as postgres:
        url = postgres.create_database(template="template0")
        _fill(writer, url, folder)
        options = ["--no-owner", "--no-privileges", "--no-comments", "--rows-per-insert=1000"]
        dump = subprocess.check_output([program("pg_dump"), *options, url], encoding="utf-8")
    # Without comments, psql's own commands, and settings that another PostgreSQL may not know.
    noise = r"^(--.*|\\\w+ .*|SET (?!check_function_bodies).*|)\n"
    file.write_text(re.sub(noise, "", dump, flags=re.MULTILINE), encoding="utf-8")


if __name__ == "__main__":
    for writer in _NAMES:
        for suffix, write in {".db": _write_sqlite, ".sql": _write_postgres}.items():
            if not (file := _file(writer, VERSION, suffix)).exists():
                with tempfile.TemporaryDirectory() as folder:
                    write(writer, file, folder)
                print(f"Wrote {file}")
