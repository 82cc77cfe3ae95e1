"""Throwaway PostgreSQL and Redis servers, on free loopback ports."""

import asyncio
import itertools
import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from glob import glob
from importlib.util import find_spec
from pathlib import Path

# Leaves what set-up wrote. As a replica, the session runs no trigger and checks no foreign key.
_EMPTY_TABLES = """
DO $$ DECLARE name text; BEGIN
    PERFORM pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE pid <> pg_backend_pid()
        AND datname = current_database() AND backend_type = 'client backend';
    SET LOCAL session_replication_role = replica;
    FOR name IN SELECT tablename FROM pg_tables
        WHERE schemaname = 'public' AND tablename !~ '_migrations$|^oxy_(schema|cluster)$'
    LOOP EXECUTE format('DELETE FROM %I', name); END LOOP;
END $$"""


_given_ports = set()


def free_port():
    """A port that stays free, however long the process that gets it takes to listen.

    It is below those that the system gives out for port 0, and each pytest worker has its own.
    """
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
    while True:
        port = random.SystemRandom().randrange(10_000 + worker, 32_000, 16)
        if port not in _given_ports:
            _given_ports.add(port)
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    """Debian keeps PostgreSQL's server programs off the PATH."""
    debian = sorted(glob(f"/usr/lib/postgresql/*/bin/{name}")) or glob(f"/usr/sbin/{name}")
    return shutil.which(name) or (debian[-1] if debian else None)


def wait_until_up(process, is_up):
    deadline = time.monotonic() + 60
    while not is_up():
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"{process.args[0]} did not start.")
        time.sleep(0.02)


class Postgres:
    @staticmethod
    def missing():
        if not find_spec("psycopg"):
            return "the postgres extra is not installed"
        return None if program("initdb") else "PostgreSQL is not installed"

    def __init__(self, is_durable=False, **settings):
        self.port = free_port()
        self._settings = {"fsync": "on" if is_durable else "off", "max_connections": 200}
        self._settings |= settings
        self._numbers = itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="oxygraph-postgres-"))
        self._options = {"stdout": subprocess.DEVNULL, "cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self._options["user"] = "postgres"
            shutil.chown(self._folder, "postgres")

    def __enter__(self):
        options = ["-U", "oxygraph", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([program("initdb"), "-D", "data", *options], check=True, **self._options)
        self.start()
        self.sql("CREATE DATABASE template")
        with ThreadPoolExecutor() as thread:  # the caller may have an event loop running
            thread.submit(asyncio.run, self._set_up_template()).result()
        return self

    def __exit__(self, *exception):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._folder)

    async def _set_up_template(self):
        from oxygraph.storage.postgres.connections import Server
        from oxygraph.storage.postgres.schema import set_up

        await set_up(Server(self.url("template")))

    def start(self):
        where = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        settings = [f"--{name}={value}" for name, value in (where | self._settings).items()]
        self._process = subprocess.Popen(
            [program("postgres"), "-D", "data", *settings],
            stderr=subprocess.DEVNULL,
            **self._options,
        )
        self.pid = self._process.pid
        wait_until_up(self._process, self._answers)

    def stop(self, how=signal.SIGINT):
        """SIGINT drops the connections and shuts down. SIGQUIT is a crash."""
        self._process.send_signal(how)
        self._process.wait()

    def _answers(self):
        import psycopg

        try:
            return self.sql("SELECT 1")
        except psycopg.OperationalError:
            return False

    def url(self, database):
        return f"postgresql://oxygraph@127.0.0.1:{self.port}/{database}"

    def sql(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def create_database(self, template="template"):
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def empty_database(self, url):
        self.sql(_EMPTY_TABLES, url)

    def drop_database(self, url):
        self.sql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


class PgBouncer:
    """In front of a `Postgres`. Its database `MODE` is the one at `url`, pooled in that mode."""

    @staticmethod
    def missing():
        return None if program("pgbouncer") else "PgBouncer is not installed"

    def __init__(self, postgres, url, **settings):
        self.port = free_port()
        self._options = postgres._options
        target = f"host=127.0.0.1 port={postgres.port} dbname={url.rpartition('/')[2]}"
        modes = ("session", "transaction", "statement")
        settings |= {"listen_addr": "127.0.0.1", "listen_port": self.port, "unix_socket_dir": ""}
        lines = ["[databases]", *(f"{m} = {target} user=oxygraph pool_mode={m}" for m in modes)]
        lines += ["[pgbouncer]", "auth_type = any", *(f"{k} = {v}" for k, v in settings.items())]
        self._file = postgres._folder / "pgbouncer.ini"
        self._file.write_text("\n".join(lines))

    def url(self, mode):
        return f"postgresql://oxygraph@127.0.0.1:{self.port}/{mode}"

    def __enter__(self):
        self._process = subprocess.Popen([program("pgbouncer"), "-q", self._file], **self._options)
        wait_until_up(self._process, lambda: is_listening(self.port))
        return self

    def __exit__(self, *exception):
        self._process.kill()
        self._process.wait()


class Redis:
    @staticmethod
    def missing():
        if not find_spec("redis"):
            return "the redis extra is not installed"
        return None if program("redis-server") else "Redis is not installed"

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(
            [program("redis-server"), *options], stdout=subprocess.DEVNULL
        )
        wait_until_up(self._process, lambda: is_listening(self.port))
        return self

    def __exit__(self, *exception):
        self.stop()

    def stop(self):
        self._process.kill()
        self._process.wait()
