"""The middleware that measures calls. It is left out of the lifecycle unless it is turned on."""

import asyncio
import time
from contextlib import nullcontext
from contextvars import ContextVar
from functools import cache
from typing import Any

from langgraph.errors import GraphBubbleUp, GraphInterrupt

from oxygraph.config import settings
from oxygraph.errors import Superseded, needs_extra
from oxygraph.nodes.oxy import Handler, Middleware
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState

_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)
_COUNTED = ("input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens", "usd")

_error_type = ContextVar("error_type", default="")


def note_error(error: Exception) -> None:
    """Tells the current call's span of an exception that is about to become a FAILED response."""
    _error_type.set(type(error).__name__)


class Meters:
    """The counts of this process. They have a registry of their own, apart from the program's."""

    def __init__(self) -> None:
        from prometheus_client import CollectorRegistry, Counter, Histogram

        self.registry = CollectorRegistry()
        self.runs = Counter(
            "oxygraph_runs", "Runs that ended here.", ["callee", "state"], registry=self.registry
        )
        self.seconds = Histogram(
            "oxygraph_call_seconds",
            "How long calls took, with their retries and their wait for a semaphore.",
            ["component", "category", "state"],
            buckets=_SECONDS,
            registry=self.registry,
        )
        self.tokens = Counter(
            "oxygraph_tokens",
            "Tokens, by the model and by the component that called it.",
            ["model", "caller", "kind"],
            registry=self.registry,
        )
        self.token_parts = Counter(
            "oxygraph_token_parts",
            "The input tokens that were cached, and the output tokens that were reasoning.",
            ["model", "caller", "kind"],
            registry=self.registry,
        )
        self.usd = Counter(
            "oxygraph_usd",
            "US dollars, for the models whose price is known.",
            ["model", "caller"],
            registry=self.registry,
        )

    def count(self, request: OxyRequest, state: str, usage: dict[str, float], took: float) -> None:
        """Records one call's duration and tokens in the Prometheus metrics."""
        name = request.frame.oxy.name
        self.seconds.labels(name, request.callee_category, state).observe(took)
        if request.frame.parent is None and state != "released":
            self.runs.labels(name, state).inc()
        caller = request.frame.speaker.request.caller  # a fallback works for the same agent
        for key, amount in usage.items():
            kind = key.removesuffix("_tokens")
            if key == "usd":
                self.usd.labels(name, caller).inc(amount)
            else:  # a part is counted apart, so that the kinds of `tokens` still add up
                meter = self.tokens if kind in ("input", "output") else self.token_parts
                meter.labels(name, caller, kind).inc(amount)


meters = cache(Meters)


def telemetry() -> Middleware | None:
    """Returns the middleware for metrics and spans, or None if both are off."""
    wanted = settings.telemetry
    if not wanted.metrics and not wanted.spans:
        return None
    return Telemetry(meters() if wanted.metrics else None, wanted.spans)


class Telemetry:
    """Records names, states and counts. Arguments, outputs and error texts stay in the trace."""

    def __init__(self, meters: Meters | None, makes_spans: bool) -> None:
        self._meters = meters
        self._spans = None
        if makes_spans:
            with needs_extra("otel", "telemetry.spans"):
                from oxygraph.nodes.observing.spans import Spans
            self._spans = Spans()

    async def __call__(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        state, usage, began = "failed", {}, time.perf_counter()
        spans, outer_error = self._spans, _error_type.set("")
        with spans.around(request) if spans else nullcontext() as span:
            try:
                response = await call_next(request)
            except (GraphBubbleUp, Superseded, asyncio.CancelledError) as stop:
                state = _state_after(stop, request)
                raise
            except Exception as error:
                note_error(error)
                raise
            else:
                state, usage = response.state.name.lower(), _usage(request, response)
                if spans and span and request.callee_category == "llm":
                    spans.describe_reply(span, response, usage)
                return response
            finally:
                if self._meters:
                    self._meters.count(request, state, usage, time.perf_counter() - began)
                if spans and span:
                    spans.describe_end(span, state, _error_type.get())
                _error_type.reset(outer_error)


def _state_after(stop: BaseException, request: OxyRequest) -> str:
    """A call that is "released" goes on in a later attempt, after a shutdown or a takeover."""
    if isinstance(stop, GraphInterrupt):
        return OxyState.PAUSED.name.lower()
    is_cancelled = isinstance(stop, asyncio.CancelledError) and not request.frame.run.will_resume
    return OxyState.CANCELED.name.lower() if is_cancelled else "released"


def _usage(request: OxyRequest, response: OxyResponse) -> dict[str, float]:
    usage: Any = response.extra.get("usage") if request.callee_category == "llm" else None
    if not isinstance(usage, dict):
        return {}
    amounts = {key: usage.get(key) for key in _COUNTED}
    return {key: n for key, n in amounts.items() if isinstance(n, int | float) and n > 0}
