"""What a search may spend, and what it has spent, also before an interruption."""

import math
from contextvars import Context

from oxygraph.errors import CallFailed, InvalidRequest
from oxygraph.evals.meter import Meter
from oxygraph.evals.report import Trial
from oxygraph.evals.tapes.tape import speaks_for_a_model
from oxygraph.nodes.observing.usage import add_up
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.storage.documents import Documents

_SPENT = "spent"
_MARGIN = 1.2  # the last measurement may cost more for each case than any before it


class OutOfBudget(CallFailed):
    """The next step would cost more than is left."""

    def __init__(self, message: str = "The budget is spent.") -> None:
        super().__init__(message)


class Budget:
    """A sandbox's middleware, which refuses a model call once the budget is spent."""

    def __init__(self, max_calls: int | None, max_usd: float | None, saved: Documents) -> None:
        self.spent = Meter()
        self.refusals = 0
        self.reserved_cases = 0
        """For how many cases enough is kept back, so that the result can still be measured."""
        self._max_calls = math.inf if max_calls is None else max_calls
        self._max_usd = math.inf if max_usd is None else max_usd
        self._saved = saved
        self._calls_per_case = self._usd_per_case = 0.0

    async def load(self) -> None:
        """Reads what the search had spent before it was interrupted."""
        self.spent.model_calls, self.spent.usage = await self._saved.get(_SPENT) or (0, {})

    def learn_from(self, trials: list[Trial]) -> None:
        """Expects a case to cost what it did in the dearest batch so far."""
        usd = add_up(trial.usage for trial in trials).get("usd", 0)
        calls = sum(trial.model_calls for trial in trials)
        self._calls_per_case = max(self._calls_per_case, calls / len(trials))
        self._usd_per_case = max(self._usd_per_case, usd / len(trials))

    def allows(self, cases: int = 0) -> bool:
        """Whether what is left, less the reserve, covers so many cases, and at least one call."""
        reserve = self.reserved_cases * _MARGIN
        calls = self.spent.model_calls + max(cases * self._calls_per_case, 1)
        usd: float = self.spent.usage.get("usd", 0) + (cases + reserve) * self._usd_per_case
        return calls + reserve * self._calls_per_case <= self._max_calls and usd < self._max_usd

    @property
    def _unpriced(self) -> str:
        return self.spent.unpriced if self._max_usd < math.inf else ""

    def check_prices(self) -> None:
        """Raises if dollars are the limit, and some cannot be counted."""
        if self._unpriced:
            raise InvalidRequest(
                f"The budget is in dollars, but no price is known for {self._unpriced!r}. "
                'Set its price={"input": ..., "output": ...}, or limit only the calls.'
            )

    async def __call__(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        if not speaks_for_a_model(request.frame.oxy):
            return await call_next(request)
        if self._unpriced or not self.allows():
            self.refusals += 1
            raise OutOfBudget
        try:
            return await self.spent(request, call_next)
        finally:
            # The write also follows a cancel, so it is not awaited, and is outside the run.
            spent = [self.spent.model_calls, self.spent.usage]
            Context().run(self._saved.put_later, _SPENT, spent)
