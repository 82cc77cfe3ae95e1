"""The queries about runs that only a member of the queue makes."""

from oxygraph.storage.runs import RunRecord, RunTable


class QueuedRuns(RunTable):
    """The run table on PostgreSQL, where each active run has a job in the queue."""

    async def get_all(self, run_ids: list[str]) -> list[RunRecord]:
        """Returns the runs with those ids that exist, in any order."""
        return await self._select("run_id = ANY(?)", run_ids)

    async def get_if_held(self, run_id: str, member: int) -> RunRecord | None:
        """The run, if that member of the queue holds its job."""
        job = "SELECT 1 FROM procrastinate_jobs WHERE queueing_lock = run_id AND worker_id = ?"
        return next(
            iter(await self._select(f"run_id = ? AND EXISTS ({job})", run_id, member)), None
        )
