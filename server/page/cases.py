"""Turns that an editor has kept as cases for an eval. They outlast their conversations."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas.engine_types import MAS
from oxygraph.server.chat_api.evals import EditorsMas
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.storage.documents import Documents
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

router = APIRouter()


class Expectation(BaseModel):
    """A turn to keep as a case, with the answer that it should give."""

    trace_id: str
    expected: Any
    note: str = Field(default="", max_length=500)
    replaces: str | None = None
    """The `version` of the saved case of that turn, if it has one."""


def _cases(mas: MAS) -> Documents:
    return mas.storage.documents("eval_case", mas.name)


@router.get("/cases")
async def list_cases(mas: EditorsMas) -> JsonReply:
    """Lists the cases, oldest first, each as a line of a file of cases."""
    return envelope({"cases": [*(await _cases(mas).items()).values()]})


@router.get("/cases/of/{trace_id}")
async def case_of_turn(trace_id: str, mas: EditorsMas, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the case that was saved of this turn, or of a rerun of it, with its `version`."""
    saved = await _cases(mas).get((await _new_case(mas, manager, trace_id, owner))["id"])
    return envelope({"case": saved, "version": _version(saved)})


@router.post("/cases")
async def add_case(
    given: Expectation, mas: EditorsMas, manager: Manager, owner: Owner
) -> JsonReply:
    """Keeps a turn as a case, together with the turns that led to it.

    A case that was made of the same turn, or of a rerun of it, is replaced only if it is named.
    """
    if given.expected in (None, ""):
        raise InvalidRequest("expected: a case needs the right answer.")
    case = await _new_case(mas, manager, given.trace_id, owner)
    (case.get("then") or [case])[-1]["expected"] = given.expected
    case.pop("note", None)
    case |= {"note": given.note} if given.note else {}
    if _version(await _cases(mas).get(case["id"])) not in (None, given.replaces, _version(case)):
        raise Conflict(
            "This turn is a case already. Read it at /api/cases/of/TRACE_ID, and send its version "
            'as "replaces".'
        )
    await _cases(mas).put(case["id"], case)
    return envelope()


async def _new_case(
    mas: MAS, manager: RunManager, trace_id: str, owner: str | None
) -> dict[str, Any]:
    from oxygraph.evals import export_cases

    run = await manager.find(trace_id, owner)
    if run.is_active or run.is_paused:
        raise Conflict(f"The trace {run.trace_id!r} has not ended. Add it once it has.")
    (case,) = await export_cases(mas, trace_ids=[run.trace_id])
    return case


def _version(case: object) -> str | None:
    return None if case is None else digest(to_json(case, sort_keys=True))


@router.delete("/cases/{case_id}")
async def remove_case(case_id: str, mas: EditorsMas) -> JsonReply:
    """Deletes a case."""
    if case_id.isprintable():
        await _cases(mas).delete(case_id)
    return envelope()
