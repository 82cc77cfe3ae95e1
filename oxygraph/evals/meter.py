"""Counts the model calls that pass through a sandbox."""

from typing import Any

from oxygraph.errors import CallFailed
from oxygraph.evals.tapes.tape import NotOnTape, speaks_for_a_model
from oxygraph.nodes.observing.usage import add_up, usage_in
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState


class Meter:
    """A sandbox's middleware, which adds up model calls and their usage.

    It also sees the runs that a tool, a guard or a judge starts.
    """

    def __init__(self) -> None:
        self.model_calls = 0
        self.usage: dict[str, Any] = {}
        self.unpriced = ""
        """The name of a model that answered at no known price, if any did."""
        self.miss = ""
        """The first request that a tape did not have. An agent may have hidden that failure."""
        self._counted: set[str] = set()  # node ids

    async def __call__(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        is_model = speaks_for_a_model(request.frame.oxy)
        if is_model and request.node_id not in self._counted:
            self._counted.add(request.node_id)
            self.model_calls += 1  # at once, so that a budget sees the calls under way
        usage: Any = None
        has_answered = False
        try:
            response = await call_next(request)
            usage, has_answered = response.extra.get("usage"), response.state is OxyState.COMPLETED
            return response
        except Exception as error:
            usage = error.extra.get("usage") if isinstance(error, CallFailed) else None
            if isinstance(error, NotOnTape):
                self.miss = self.miss or str(error)
            raise
        finally:
            if is_model:
                usages = self._inner_usages(request) or [usage]
                self.model_calls += len(usages) - 1
                self.usage = add_up([self.usage, *usages])
                if has_answered and not all(each and "usd" in each for each in usages):
                    self.unpriced = request.callee

    def _inner_usages(self, request: OxyRequest) -> list[Any]:
        """The models within a `GraphAgent` leave records, but pass through no middleware."""
        below = request.frame.calls_below(request.node_id)
        new = [r for r in below if r.node_type == "llm" and r.node_id not in self._counted]
        self._counted.update(record.node_id for record in new)
        return [usage_in(record) for record in new]
