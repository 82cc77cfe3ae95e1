"""The routes by which users see and delete what agents remember about them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from oxygraph.errors import Forbidden, NotFound
from oxygraph.server.dependencies import Manager, Mas, Owner, Reach
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.storage.facts import Facts

router = APIRouter(tags=["Chat"])

Whose = Annotated[str | None, Query(description="Whose facts. Only an operator may name another.")]


async def _facts(
    mas: Mas, manager: Manager, owner: Owner, reach: Reach, user: Whose = None
) -> Facts:
    if reach is not None and user not in (None, reach):
        raise Forbidden("Only an operator may name another user. Leave out `user`.")
    return Facts(manager.storage.database, mas.name, (owner or "") if user is None else user)


CallersFacts = Annotated[Facts, Depends(_facts)]


@router.get("/facts")
async def list_facts(facts: CallersFacts) -> JsonReply:
    """Returns `data.facts`, what `memory_tools` have kept about the caller."""
    return envelope({"facts": await facts.all()})


@router.delete("/facts")
async def delete_facts(facts: CallersFacts, fact_id: str | None = None) -> JsonReply:
    """Deletes one of the caller's facts, or without `fact_id` all. `data.deleted` counts them."""
    deleted = await facts.delete(fact_id)
    if fact_id is not None and not deleted:
        raise NotFound(f"There is no fact {fact_id!r}. GET /facts gives the ids.")
    return envelope({"deleted": deleted})
