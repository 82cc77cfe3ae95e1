"""Everything under /v1, and /v1/models itself."""

from typing import Any

from fastapi import APIRouter

from oxygraph.errors import NotFound, suggest
from oxygraph.server.dependencies import Manager, Mas, Owner
from oxygraph.server.openai_api import completions, files
from oxygraph.server.openai_api.responses import conversations
from oxygraph.server.openai_api.responses import routes as responses
from oxygraph.server.security.boundary import agents_for

router = APIRouter(prefix="/v1", tags=["OpenAI"])
for part in (responses, conversations, completions, files):
    router.include_router(part.router)


@router.get("/models")
async def list_models(mas: Mas, manager: Manager, owner: Owner) -> dict[str, Any]:
    """The agents, the master first."""
    names = sorted(
        agents_for(manager, owner), key=lambda name: name != manager.registry.master_name
    )
    return {"object": "list", "data": [_model(name, mas.name) for name in names]}


@router.get("/models/{model:path}")
async def get_model(model: str, mas: Mas, manager: Manager, owner: Owner) -> dict[str, Any]:
    """Returns one agent of that list, described as a model."""
    if model not in (agents := agents_for(manager, owner)):
        raise NotFound(f"There is no agent {model!r}. {suggest(model, agents)}")
    return _model(model, mas.name)


def _model(name: str, owner: str) -> dict[str, Any]:
    return {"id": name, "object": "model", "created": 0, "owned_by": owner}
