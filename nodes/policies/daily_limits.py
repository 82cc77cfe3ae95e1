"""`daily_limits`: how much each user may use in a day, in all turns and processes together."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, TypeAlias

from oxygraph.errors import CallFailed, ConfigError, DailyLimitReached
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.limits import Ceiling, Limits, amount_text, lacks_price, no_price
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.nodes.policies.trust import Trust
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.daily_use import Counter, DailyUse

GivenLimits: TypeAlias = Limits | Callable[[str], Limits | Awaitable[Limits | None] | None]


def today() -> date:
    """Returns the day that is being counted, which is UTC's."""
    return datetime.now(UTC).date()


def check_daily_limits(limits: object) -> None:
    """Raises `ConfigError` unless this is None, or a `Limits` that can hold for a day."""
    if not isinstance(limits, Limits | None):
        raise ConfigError(
            "daily_limits must be a Limits, such as Limits(usd=5), or a function of the user that "
            f"returns one or None. It has given a {type(limits).__name__}."
        )
    if limits and limits.seconds:
        raise ConfigError(
            "daily_limits cannot limit seconds. Set limits=Limits(seconds=...) on the agent, "
            "which bounds each turn."
        )


class DailyLimits:
    """The limits of one MAS, and its users' counters."""

    def __init__(self, given: GivenLimits, use: DailyUse) -> None:
        self._given = given
        self.use = use

    def check_prices(self, components: Iterable[Oxy]) -> None:
        """Refuses a dollar limit for everyone if any model has no known price."""
        if isinstance(self._given, Limits) and self._given.usd:
            for oxy in components:
                if lacks_price(oxy, {}):
                    raise no_price(oxy)

    async def of(self, trust: Trust) -> Limits | None:
        """Returns the limits on a turn. An operator's, and the program's own, have none."""
        if not trust.is_user:
            return None
        if isinstance(self._given, Limits):
            return self._given
        limits: Limits | None = await call_hook(self._given, trust.user)
        check_daily_limits(limits)
        return limits

    async def check(self, trust: Trust) -> None:
        """Raises `DailyLimitReached` if the user of a turn has nothing left for it."""
        if limits := await self.of(trust):
            # Someone who may call no tools can still talk.
            tools = ["tool_calls"] if limits.tool_calls else []
            await self.check_use(trust.user, limits, ["usd", "tokens", "model_calls", *tools])

    async def check_use(self, user: str, limits: Limits, names: list[str]) -> None:
        """Raises `DailyLimitReached` if the user has used up one of the limits of these names."""
        if given := {name: n for name in names if (n := getattr(limits, name)) is not None}:
            used = await self.use.of(user, day := today())
            for name, limit in given.items():
                if round(used[name], 12) >= limit:
                    raise _reached(limits, name, day)


def _reached(limits: Limits, name: str, day: date) -> DailyLimitReached:
    resets = datetime.combine(day + timedelta(days=1), time(), UTC)
    message = (
        f"You have reached your daily limit of {amount_text(limits, name)}. "
        f"It resets at {resets:%Y-%m-%d %H:%M} UTC."
    )
    return DailyLimitReached(message, name, resets)


class Allowance(Ceiling):
    """Holds one attempt at a turn to its user's daily limits."""

    _refusal: DailyLimitReached | None = None
    _limits: tuple[Limits | None] | None = None  # once they have been asked for

    def failure(self) -> CallFailed:
        assert self._refusal
        error = CallFailed(str(self._refusal))
        error.extra = {"limit": self.reached, "resets_at": self._refusal.resets_at.isoformat()}
        return error

    async def limits_on(self, call: CallContext) -> Limits | None:
        """Returns the limits of the call's user. The program's function is asked once."""
        if self._limits is None:
            daily = call.request.mas.daily_limits
            self._limits = (await daily.of(call.run.trust) if daily else None,)
        return self._limits[0]

    async def count(self, call: CallContext, counter: Counter) -> None:
        """Counts a call that `call` is or makes, or raises `CallFailed` if a limit stops it."""
        limits, daily = await self.limits_on(call), call.request.mas.daily_limits
        if not (limits and daily):
            return
        user, day, most = call.run.trust.user, today(), getattr(limits, counter)
        try:
            if counter == "model_calls":
                if self._refusal:  # or a model would go on asking for a tool that is refused
                    raise self._refusal
                await daily.check_use(user, limits, ["usd", "tokens"])
            if most is not None and not await daily.use.count(user, day, counter, most):
                raise _reached(limits, counter, day)
        except DailyLimitReached as refusal:
            self._refusal, self.reached = refusal, f"daily_{refusal.limit}"
            raise self.failure() from None

    def bill(self, call: CallContext, usage: Mapping[str, Any] | None) -> None:
        """Adds what a model has spent to the counters of the call's user."""
        if usage and call.run.trust.is_user and (daily := call.request.mas.daily_limits):
            tokens, usd = int(usage.get("total_tokens", 0)), float(usage.get("usd", 0))
            daily.use.bill(call.run.trust.user, today(), tokens, usd)


async def within_daily_limits(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that makes a turn which a daily limit has stopped fail with that cause."""
    call = request.frame
    if call.parent:
        return await call_next(request)
    allowance = call.state(Allowance)
    call.budgets = (*call.budgets, allowance)
    try:
        response = await call_next(request)
    except CallFailed:
        if not allowance.reached:
            raise
        raise allowance.failure() from None
    if allowance.reached and response.state is OxyState.FAILED:
        raise allowance.failure()
    return response


async def count_tool_call(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that counts a tool's call once, however often it pauses. An undo is free."""
    call = request.frame
    allowance, is_undo = call.root.state(Allowance), bool(call.root.record.father_node_id)
    limits = None if is_undo or call.is_counted else await allowance.limits_on(call)
    if limits and limits.tool_calls is not None:
        await allowance.count(call, "tool_calls")
        call.note_counted()
    return await call_next(request)


async def count_model_call(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that counts and bills a model's call, each time that the model is really asked."""
    call = request.frame
    model, allowance = call.oxy, call.root.state(Allowance)
    if call.record.result or not (limits := await allowance.limits_on(call)):
        return await call_next(request)
    if limits.usd and lacks_price(model, request.arguments):
        raise no_price(model)
    await allowance.count(call, "model_calls")
    try:
        response = await call_next(request)
    except CallFailed as error:
        allowance.bill(call, error.extra.get("usage"))
        raise
    except asyncio.CancelledError:  # or a user could read replies for nothing, by stopping them
        if isinstance(model, BaseLLM):
            allowance.bill(call, await model._usage_if_cut_off(request.arguments))
        raise
    allowance.bill(call, response.extra.get("usage"))
    return response
