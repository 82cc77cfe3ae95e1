"""Calls that belong to no trace, for guards that run before a turn or while it pauses."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from contextvars import Context
from dataclasses import replace
from typing import Any

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.policies.trust import Trust
from oxygraph.runtime.carry import Turns
from oxygraph.runtime.spec import Local, RunSpec, new_id
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.storage.backend import open_storage
from oxygraph.storage.runs import RunRecord


class FrameApart:
    """The frame of a guard's request. Its calls run on a database in memory, and leave nothing."""

    def __init__(
        self, services: Services, trust: Trust, attempt: Callable[[Services, RunRecord, Local], Any]
    ) -> None:
        self.run = self
        self.trust = trust
        self._services, self._attempt = services, attempt

    async def call(self, request: OxyRequest) -> OxyResponse:
        """Runs a model or a tool."""
        if self._services.registry.find(request.callee)[0].delegates:
            raise InvalidRequest(
                f"Here a guard may call a model or a tool, but not the agent {request.callee!r}."
            )
        spec = RunSpec(request.callee, request.arguments, shared_data=request.shared_data)
        spec.is_for_operator, spec.is_served = not self.trust.is_user, self.trust.is_served
        async with AsyncExitStack() as resources:
            storage = await open_storage("memory", resources)
            storage.store = self._services.storage.store
            run = RunRecord(id := new_id(), id, 0, id, self.trust.user, spec=spec.stored())
            await storage.runs.insert(run)
            await storage.runs.claim(run, None)
            services = replace(self._services, storage=storage, turns=Turns(storage))
            await asyncio.create_task(
                self._attempt(services, run, Local(spec)).execute(), context=Context()
            )
        assert run.result
        return run.result

    def __getattr__(self, name: str) -> object:
        raise InvalidRequest("This guard runs outside its turn, so it can only make calls.")
