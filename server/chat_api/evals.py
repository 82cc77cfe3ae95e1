"""Eval reports and drafts of prompts, for those who may edit prompts.

Each route imports what it needs, so that a server starts without loading the evals.
"""

from typing import Annotated

from fastapi import APIRouter, Depends

from oxygraph.schemas.engine_types import MAS
from oxygraph.server.chat_api.prompts import PromptReply
from oxygraph.server.dependencies import Manager, Owner

router = APIRouter(prefix="/api", tags=["Evals"])


async def _editors_mas(manager: Manager) -> MAS:
    """Returns the MAS. The allow-list keeps its routes for editors."""
    return manager.services.mas


EditorsMas = Annotated[MAS, Depends(_editors_mas)]


@router.get("/evals")
async def read_reports(mas: EditorsMas) -> PromptReply:
    """Each report without its cases, newest first."""
    from oxygraph.evals import list_reports

    return PromptReply(data=await list_reports(mas))


@router.get("/evals/{report_id}")
async def read_report(mas: EditorsMas, report_id: str) -> PromptReply:
    """One report, with every case and trial."""
    from oxygraph.evals import get_report

    return PromptReply(data=await get_report(mas, report_id))


@router.get("/evals/{report_id}/compare/{earlier_id}")
async def compare_reports(mas: EditorsMas, report_id: str, earlier_id: str) -> PromptReply:
    """The cases that have become better or worse since the earlier report."""
    from oxygraph.evals import get_report

    report = await get_report(mas, report_id)
    return PromptReply(data=report.compare(await get_report(mas, earlier_id)))


@router.delete("/evals/{report_id}")
async def remove_report(mas: EditorsMas, report_id: str) -> PromptReply:
    """Deletes a report. Its traces stay until they are pruned."""
    from oxygraph.evals import delete_report

    await delete_report(mas, report_id)
    return PromptReply(data=None)


@router.get("/drafts")
async def read_drafts(mas: EditorsMas) -> PromptReply:
    """Each draft of a prompt, with its scores and its diff, newest first."""
    from oxygraph.evals import list_drafts

    return PromptReply(data=await list_drafts(mas))


@router.post("/drafts/{draft_id}/publish")
async def publish_draft(
    mas: EditorsMas, draft_id: str, owner: Owner, force: bool = False
) -> PromptReply:
    """Makes the draft the live prompt. If that has changed since, a 409 unless `force` is set."""
    from oxygraph.evals import get_draft, publish

    await publish(mas, draft_id, force=force, editor=owner)
    return PromptReply(data=await get_draft(mas, draft_id))
