"""Turns that an editor has kept as cases for an eval. They outlast their conversations."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.schemas.engine_types import MAS
from oxygraph.server.chat_api.evals import EditorsMas
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.storage.documents import Documents

router = APIRouter()


class Expectation(BaseModel):
    """A turn to keep as a case, with the answer that it should give."""

    trace_id: str
    expected: Any
    note: str = Field(default="", max_length=500)


def _cases(mas: MAS) -> Documents:
    return mas.storage.documents("eval_case", mas.name)


@router.get("/cases")
async def list_cases(mas: EditorsMas) -> JsonReply:
    """Lists the cases, oldest first, each as a line of a file of cases."""
    return envelope({"cases": [*(await _cases(mas).items()).values()]})


@router.post("/cases")
async def add_case(
    given: Expectation, mas: EditorsMas, manager: Manager, owner: Owner
) -> JsonReply:
    """Keeps a turn as a case, together with the turns that led to it.

    It replaces a case that was made of the same turn, or of a rerun of it.
    """
    from oxygraph.evals import export_cases

    if given.expected in (None, ""):
        raise InvalidRequest("expected: a case needs the right answer.")
    run = await manager.find(given.trace_id, owner)
    if run.is_active or run.is_paused:
        raise Conflict(f"The trace {run.trace_id!r} has not ended. Add it once it has.")
    (case,) = await export_cases(mas, trace_ids=[run.trace_id])
    (case.get("then") or [case])[-1]["expected"] = given.expected
    case.pop("note", None)
    await _cases(mas).put(case["id"], case | ({"note": given.note} if given.note else {}))
    return envelope()


@router.delete("/cases/{case_id}")
async def remove_case(case_id: str, mas: EditorsMas) -> JsonReply:
    """Deletes a case."""
    if case_id.isprintable():
        await _cases(mas).delete(case_id)
    return envelope()
