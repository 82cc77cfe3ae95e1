"""The reports in the database, so that they can be listed and compared later."""

from typing import Any

from oxygraph.errors import NotFound
from oxygraph.evals.report import Report
from oxygraph.evals.systems import running
from oxygraph.schemas.engine_types import MAS

# Summaries are apart, so that a list does not read every case of every report.
_REPORTS, _SUMMARIES = "eval_report", "eval_summary"


async def keep_report(mas: MAS, report: Report) -> None:
    """Stores the report under the running system's name."""
    whole = report.model_dump(mode="json")
    await mas.storage.documents(_REPORTS, mas.name).put(report.id, whole)
    del whole["cases"]
    await mas.storage.documents(_SUMMARIES, mas.name).put(report.id, whole)


async def list_reports(mas: MAS) -> list[dict[str, Any]]:
    """The system's reports without their cases, newest first."""
    async with running(mas, needs_models=False):
        summaries = await mas.storage.documents(_SUMMARIES, mas.name).items()
    return [*reversed(summaries.values())]


async def get_report(mas: MAS, report_id: str) -> Report:
    """A stored report. Raises `NotFound`."""
    async with running(mas, needs_models=False):
        reports = mas.storage.documents(_REPORTS, mas.name)
        stored = await reports.get(report_id) if report_id.isprintable() else None
    if stored is None:
        raise NotFound(f"There is no report {report_id!r}. `oxygraph reports APP` lists them.")
    return Report.model_validate(stored)


async def delete_report(mas: MAS, report_id: str) -> None:
    """Deletes a stored report, and leaves its traces. Raises `NotFound`."""
    async with running(mas, needs_models=False):
        await get_report(mas, report_id)
        for kind in (_SUMMARIES, _REPORTS):
            await mas.storage.documents(kind, mas.name).delete(report_id)
