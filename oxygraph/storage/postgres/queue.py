"""One process's membership of the procrastinate queue: its jobs, its heartbeat, and takeovers.

A job's lock is its run's thread, so a thread's runs go in order. A queue is named after the
application, and `application@7` is for the runs that only member 7 can execute. When that member
is gone, they fall to the application's queue.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from typing import Any, TypeVar

from procrastinate import PsycopgConnector
from procrastinate.exceptions import ConnectorException, UniqueViolation
from procrastinate.jobs import Job
from procrastinate.manager import JobManager
from psycopg_pool import AsyncConnectionPool

from oxygraph.storage.postgres.connections import APPLICATION, Connection, Server
from oxygraph.storage.postgres.schema import RUN_NOTICES

T = TypeVar("T")

# The id of the member that runs a job or that it waits for, as text, or '' if there is none.
_HOLDER = "CASE status WHEN 'doing' THEN worker_id::text ELSE split_part(queue_name, '@', 2) END"
_IS_HELD = "(status = 'doing' OR strpos(queue_name, '@') > 0)"
_SHARED_QUEUE = "split_part(queue_name, '@', 1)"
_HOLDER_IS_SILENT = f"""{_IS_HELD} AND NOT EXISTS (
    SELECT 1 FROM procrastinate_workers w WHERE w.id::text = {_HOLDER})"""
# A killed process loses its connection at once. So does a live one when PostgreSQL restarts.
_HOLDER_IS_GONE = f"""{_IS_HELD} AND NOT EXISTS (
    SELECT 1 FROM procrastinate_workers w WHERE w.id::text = {_HOLDER} AND (
        last_heartbeat < pg_postmaster_start_time() OR EXISTS (
            SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
            AND application_name = '{APPLICATION} member ' || w.id)))"""

# A member that was given up for dead gets its old id back, which its own queues are named after.
_HEARTBEAT = """
INSERT INTO procrastinate_workers (id) OVERRIDING SYSTEM VALUE VALUES (%(member)s)
ON CONFLICT (id) DO UPDATE SET last_heartbeat = now() RETURNING id"""
# A process that froze within a transaction would keep its row locks, and block its successor.
_END_FROZEN_TRANSACTIONS = f"""
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND usename = current_user
AND application_name = '{APPLICATION}' AND xact_start IS NOT NULL AND wait_event_type = 'Client'
AND state_change < now() - make_interval(secs => %(seconds)s)"""


class Queue:
    """The queue of runs, as one worker process uses it."""

    member: int

    def __init__(self, server: Server, pool: AsyncConnectionPool[Connection], name: str) -> None:
        """`pool` is for the queue alone, so that busy runs never hold the heartbeat up."""
        self.shared = name[:80].replace("@", "_")
        self._server = server
        self._pool = pool
        self._connector = PsycopgConnector()
        self._jobs = JobManager(self._connector)

    async def join(self) -> None:
        """Registers this process as a worker."""
        await self._connector.open_async(self._pool)
        self.member = await self._patiently(self._jobs.register_worker)
        self.own = f"{self.shared}@{self.member}"
        # No process works off the queue that these fall to. Only the user's graph can resume them.
        self.own_hosted = f"{self.shared} (hosted)@{self.member}"

    async def leave(self) -> None:
        """Unregisters this process, and puts its runs back in the queue."""
        await self._patiently(lambda: self._jobs.unregister_worker(self.member))
        await self._requeue(_HOLDER_IS_SILENT)

    def notices(self) -> AsyncIterator[str | None]:
        """Yields the queue's notifications.

        Their connection also shows that this member is alive.
        """
        name = f"{APPLICATION} member {self.member}"
        return self._server.listen(RUN_NOTICES, application_name=name)

    async def fetch(self, queues: list[str]) -> str | None:
        """Takes the next job whose thread is free, owners in turn, and returns its run's id."""
        job = await self._patiently(lambda: self._fetch(queues))
        return job.queueing_lock if job else None

    async def _fetch(self, queues: list[str]) -> Job | None:
        while True:
            try:
                return await self._jobs.fetch_job(queues, self.member)
            except UniqueViolation:  # another member has just taken that thread
                continue

    async def call_next(self, thread_ids: Collection[str]) -> None:
        """Announces what waits in these threads. A run's end misses one that arrives with it."""
        await self._query(
            f"""SELECT pg_notify('{RUN_NOTICES}', 'queued ' || queue_name) FROM procrastinate_jobs
            WHERE lock = ANY(%(threads)s) AND status = 'todo' GROUP BY queue_name""",
            threads=[*thread_ids],
        )

    async def admit_delayed(self) -> float:
        """Puts the delayed jobs that are due in line. Returns the seconds until the next one is."""
        is_delayed = "task_name = 'oxygraph.run' AND status = 'todo' AND priority < 0"
        (row,) = await self._query(
            f"""WITH due AS (
                SELECT * FROM procrastinate_jobs WHERE {is_delayed} AND scheduled_at <= now()
                FOR UPDATE SKIP LOCKED),
            ranked AS (
                SELECT id, min(oxy_next_round(queue_name, args ->> 'owner', lock)) OVER own
                    - row_number() OVER own + 1 AS round
                FROM due WINDOW own AS (PARTITION BY args ->> 'owner' ORDER BY scheduled_at, id)),
            admitted AS (
                UPDATE procrastinate_jobs SET priority = greatest(round, 1)
                FROM ranked WHERE procrastinate_jobs.id = ranked.id)
            SELECT extract(epoch FROM min(scheduled_at) - now()) AS seconds
            FROM procrastinate_jobs WHERE {is_delayed} AND scheduled_at > now()"""
        )
        return float(row["seconds"] or "inf")

    async def heartbeat(self) -> None:
        """Records that this process is alive."""
        await self._query(_HEARTBEAT, member=self.member)

    async def release_all_but(self, run_ids: Collection[str]) -> list[str]:
        """Gives back this member's other jobs, which it has drained or has failed to begin."""
        own = "status = 'doing' AND worker_id = %(member)s AND queueing_lock <> ALL(%(kept)s)"
        return await self._requeue(own, member=self.member, kept=list(run_ids))

    async def release_silent(self, seconds: float) -> list[str]:
        """Gives back the jobs of members whose last heartbeat is that old."""
        await self._query(_END_FROZEN_TRANSACTIONS, seconds=seconds)
        await self._patiently(lambda: self._jobs.prune_stalled_workers(seconds))
        return await self._requeue(_HOLDER_IS_SILENT)

    async def release_gone(self) -> list[str]:
        """Gives back the jobs of this application's members that have no connection."""
        return await self._requeue(
            f"{_SHARED_QUEUE} = %(app)s AND {_HOLDER_IS_GONE}", app=self.shared
        )

    async def move(self, run_id: str, queue: str) -> bool:
        """Moves a run's job to a queue. Returns False if a live member holds it, or it is there."""
        is_free = f"({_HOLDER_IS_GONE} OR NOT {_IS_HELD} AND queue_name <> %(queue)s)"
        where = f"queueing_lock = %(run_id)s AND {is_free}"
        return bool(await self._requeue(where, "%(queue)s", run_id=run_id, queue=queue))

    async def take_over_threads(self, thread_ids: Collection[str]) -> None:
        """Makes this member the one to execute the runs of these threads that nobody holds."""
        is_free = f"({_HOLDER_IS_GONE} OR NOT {_IS_HELD})"
        where = f"lock = ANY(%(threads)s) AND {_SHARED_QUEUE} = %(app)s AND {is_free}"
        await self._requeue(where, "%(own)s", threads=[*thread_ids], app=self.shared, own=self.own)

    async def is_unattended(self, run_id: str) -> bool:
        """Whether no live member is executing the run."""
        where = f"queueing_lock = %(run_id)s AND (status = 'todo' OR {_HOLDER_IS_GONE})"
        return bool(
            await self._query(f"SELECT 1 FROM procrastinate_jobs WHERE {where}", run_id=run_id)
        )

    async def _requeue(self, where: str, queue: str = _SHARED_QUEUE, /, **values: Any) -> list[str]:
        """Checks and changes in one statement, unlike `retry_job`, so that reapers cannot race."""
        rows = await self._query(
            f"""UPDATE procrastinate_jobs SET status = 'todo', worker_id = NULL,
                queue_name = {queue}
            WHERE id IN (SELECT id FROM procrastinate_jobs
                WHERE task_name = 'oxygraph.run' AND {where} FOR UPDATE SKIP LOCKED)
            RETURNING queueing_lock, pg_notify('{RUN_NOTICES}', 'queued ' || queue_name)""",
            **values,
        )
        return [row["queueing_lock"] for row in rows]

    async def _query(self, sql: str, **values: object) -> list[dict[str, Any]]:
        rows: list[dict[str, object]] = await self._patiently(
            lambda: self._connector.execute_query_all_async(sql, **values)
        )
        return rows

    async def _patiently(self, query: Callable[[], Awaitable[T]]) -> T:
        async def unwrapped() -> T:
            try:
                return await query()
            except ConnectorException as error:
                raise error.__cause__ or error from None

        return await self._server.patiently(unwrapped)
