"""`Limits`: how much one call of an agent may use, with all that it calls."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from time import monotonic
from typing import TYPE_CHECKING, Any

import orjson
from langgraph.errors import GraphBubbleUp
from pydantic import (
    BaseModel,
    ConfigDict,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from oxygraph.errors import CallFailed, ConfigError, StorageError, describe, suggest
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.observing.usage import usage_in
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.support.documented import Documented


class Limits(Documented, BaseModel):
    """The most that an agent may use in one turn, together with its sub-agents."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    tokens: PositiveInt | None = None
    """Input and output tokens of all models. Once they are used up, no call starts."""
    model_calls: NonNegativeInt | None = None
    """Calls to models. A fallback or a summary counts as one, and a retry does not."""
    tool_calls: NonNegativeInt | None = None
    """Calls to tools. A sub-agent is not a tool."""
    seconds: PositiveFloat | None = None
    """Seconds of work, not counting pauses. When they are up, running calls are cancelled."""
    usd: PositiveFloat | None = None
    """US dollars for models. Once they are spent, no call starts."""

    if not TYPE_CHECKING:  # type checkers make the signature from the fields

        def __init__(self, **fields: Any) -> None:
            for name in fields.keys() - (known := type(self).__pydantic_fields__.keys()):
                raise ConfigError(f"Limits has no field {name!r}. {suggest(name, known)}")
            try:
                super().__init__(**fields)
            except ValidationError as error:
                raise ConfigError(f"Limits: {describe(error)}") from None


def amount_text(limits: Limits, name: str) -> str:
    """Words one limit, such as "$5" or "3 tool calls"."""
    limit = getattr(limits, name)
    if name == "usd":
        return f"${limit:g}"
    return f"{limit:{',g' if name == 'seconds' else ','}} {name.replace('_', ' ')}"


class Ceiling(ABC):
    """What ends the work of an agent, and of all that it calls, once it has stopped a call."""

    reached: str | None = None  # the name of the limit that has stopped a call

    @abstractmethod
    def failure(self) -> CallFailed:
        """Returns the error that names the limit which was reached."""


class Budget(Ceiling):
    """What one call of an agent has used, counted from the trace so that a crash loses nothing."""

    def __init__(self, limits: Limits, call: CallContext) -> None:
        self.limits = limits
        self.owner, self.key = call, call.record.call_key
        self._used = {"tokens": 0.0, "model_calls": 0.0, "tool_calls": 0.0, "usd": 0.0}
        self._admitted = {self.key}  # the agent's own call passes the meter too
        self._unbilled: list[CallRecord] = []
        self._began = monotonic() - call.seconds_worked
        for record in call.calls_below(call.record.node_id):
            is_failed = record.state is OxyState.FAILED and record.output
            extra = orjson.loads(record.output or b"")["extra"] if is_failed else {}
            if "refused_for" not in extra:
                self.admit(record)
            elif record.finished and extra["refused_for"] == self.key:
                self.reached = extra["limit"]

    @property
    def seconds(self) -> float:
        """The seconds that the agent has worked, over all its attempts."""
        return monotonic() - self._began

    def note_time(self) -> None:
        """Writes those seconds into the journal, if time is limited."""
        if self.limits.seconds:
            self.owner.note_seconds(self.seconds)

    def admit(self, record: CallRecord) -> None:
        """Counts a call, once."""
        if record.call_key not in self._admitted:
            self._admitted.add(record.call_key)
            self._unbilled.append(record)
            if counter := _counter(record):
                self._used[counter] += 1

    def refuses(self, record: CallRecord) -> bool:
        """Returns whether a limit stops a call. A call that was admitted earlier always goes on."""
        if record.call_key in self._admitted:
            return False
        self.reached = self.limit_on(_counter(record))
        return self.reached is not None

    def limit_on(self, counter: str) -> str | None:
        """Returns the name of the limit that would stop a new call of one kind, if any would."""
        self._bill()
        self._used["seconds"] = self.seconds
        for name in ("usd", "tokens", "seconds", counter):
            limit = getattr(self.limits, name, None)
            if limit is not None and self._used[name] >= limit:
                return self.reached or name
        return self.reached

    def failure(self) -> CallFailed:
        amount = amount_text(self.limits, name := str(self.reached))
        error = CallFailed(f"{self.owner.oxy.name!r} has reached its limit of {amount}.")
        error.extra = {"limit": name}
        return error

    def _bill(self) -> None:
        for record in self._unbilled:
            if record.finished and (usage := usage_in(record)):
                self._used["tokens"] += usage.get("total_tokens", 0)
                self._used["usd"] += usage.get("usd", 0)
        self._unbilled = [record for record in self._unbilled if not record.finished]


def budgets_of(call: CallContext) -> list[Budget]:
    """Returns the budgets of the agents that a call works for."""
    return [each for each in call.budgets if isinstance(each, Budget)]


def _counter(record: CallRecord) -> str:
    return {"llm": "model_calls", "agent": ""}.get(record.node_type, "tool_calls")


async def within_limits(limits: Limits, request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that gives an agent a budget, and fails the agent once a limit stops a callee."""
    call = request.frame
    budget = Budget(limits, call)
    outer, call.budgets = call.budgets, (*call.budgets, budget)
    try:
        async with asyncio.timeout(limits.seconds and limits.seconds - budget.seconds) as deadline:
            response = await call_next(request)
    except (GraphBubbleUp, StorageError):
        raise
    except Exception:
        budget.reached = budget.reached or ("seconds" if deadline.expired() else None)
        if not budget.reached:
            raise
    finally:
        call.budgets = outer
        budget.note_time()
    if budget.reached:
        raise budget.failure()
    return response


def meter(request: OxyRequest, call_next: Handler) -> Awaitable[OxyResponse]:
    """Middleware that counts a call in its callers' budgets, or refuses the call."""
    call = request.frame
    budgets = budgets_of(call) if call.budgets else ()
    for budget in budgets:
        if budget.refuses(call.record):
            error = budget.failure()
            error.extra = {**error.extra, "refused_for": budget.key}
            raise error
        if budget.limits.usd and lacks_price(call.oxy, request.arguments):
            raise no_price(call.oxy)
    for budget in budgets:
        budget.admit(call.record)
        budget.note_time()
    return call_next(request)


def check_prices(agent: Oxy) -> None:
    """Refuses a dollar limit if any model below the agent has no known price."""
    waiting, seen = [agent], {agent.name}
    while waiting:
        oxy = waiting.pop()
        if lacks_price(oxy, {}):
            raise no_price(oxy)
        for names in (oxy.callee_names() | oxy.other_names()).values():
            new = (set(names) & agent.mas.oxy_name_to_oxy.keys()) - seen
            waiting += map(agent.mas.oxy_name_to_oxy.__getitem__, sorted(new))
            seen |= new


def lacks_price(oxy: Oxy, arguments: dict[str, Any]) -> bool:
    """Returns whether a component is a model whose call could not be priced."""
    return hasattr(oxy, "has_price") and not oxy.has_price(arguments)


def no_price(model: Oxy) -> ConfigError:
    """Returns the error for a dollar limit on a model with no known price."""
    return ConfigError(
        f"A usd limit cannot hold, since the model {model.name!r} has no known price. Give it one, "
        'in dollars for a million tokens: price={"input": 0.15, "output": 0.6}.'
    )
