"""`Sandbox`: what differs for the runs of an eval or a test from those of the system's users."""

from collections.abc import Awaitable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from oxygraph.nodes.oxy import Handler, Middleware
from oxygraph.schemas import OxyRequest, OxyResponse


@dataclass(slots=True)
class Sandbox:
    """Extra middleware, prompts and isolation for the runs of an eval.

    It applies to the runs that are submitted inside `with sandbox.entered()`.

    They execute in the process that submitted them, since a sandbox cannot be stored.
    """

    name: str = ""
    """The name by which a tape tells this sandbox's runs from those of others."""
    middleware: Sequence[Middleware] = ()
    """Runs around each component's own work: inside approvals, and outside retries."""
    prompts: Mapping[str, str] = field(default_factory=dict)
    """Prompts to use in place of the current ones, by the agent's name."""
    is_isolated: bool = False
    """Whether its conversations are unlisted, and its `global_data` is a copy."""
    is_offline: bool = False
    """Whether the middleware answers for all models, so that they need not start."""
    _global_data: dict[int, dict[str, Any]] = field(default_factory=dict, init=False)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Makes this the sandbox of the running task, and of the tasks that it starts."""
        token = current_sandbox.set(self)
        try:
            yield
        finally:
            current_sandbox.reset(token)

    def global_data(self, real: dict[str, Any]) -> dict[str, object]:
        """Returns what the sandbox's runs see in place of a system's `global_data`."""
        if not self.is_isolated:
            return real
        if id(real) not in self._global_data:
            self._global_data[id(real)] = copy_of(real.copy())
        return self._global_data[id(real)]


current_sandbox: ContextVar[Sandbox | None] = ContextVar("sandbox", default=None)


def copy_of(value: object) -> Any:
    """Returns a deep copy, in which the parts that cannot be copied are shared."""
    try:
        return deepcopy(value)
    except Exception:  # as for a connection
        return {k: copy_of(v) for k, v in value.items()} if type(value) is dict else value


def through_sandbox(request: OxyRequest, call_next: Handler) -> Awaitable[OxyResponse]:
    """Middleware that runs the current sandbox's middleware, if there is a sandbox."""
    if sandbox := current_sandbox.get():
        for layer in reversed(sandbox.middleware):
            call_next = partial(_apply, layer, call_next)
    return call_next(request)


def _apply(layer: Middleware, call_next: Handler, request: OxyRequest) -> Awaitable[OxyResponse]:
    return layer(request, call_next)
