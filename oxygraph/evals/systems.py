"""Lets each function of this package take a MAS that is running, or one that is not."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.policies.sandbox import Sandbox
from oxygraph.schemas.engine_types import MAS


@asynccontextmanager
async def running(mas: MAS, *, needs_models: bool = True) -> AsyncIterator[None]:
    """Starts the system for the block, unless it runs already. Reading needs no model's key."""
    if _is_running(mas):
        yield
        return
    with nullcontext() if needs_models else Sandbox(is_offline=True).entered():
        await mas.__aenter__()
    try:
        yield
    finally:
        await mas.close()


def _is_running(mas: MAS) -> bool:
    try:
        return mas.manager is not None
    except InvalidRequest:
        return False
