"""`Answering`: what any agent may demand of its queries and its answers, and its limits."""

from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

from pydantic import Field, PrivateAttr

from oxygraph.errors import Blocked, CallFailed
from oxygraph.graphs.typed_output import Invalid, OutputType
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.guards import BLOCKED_QUERY, OutputCheck, guarded_query, refuse_query
from oxygraph.nodes.limits import Limits, check_prices, within_limits
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import Guard
from oxygraph.schemas.messages import joined_text
from oxygraph.schemas.request import output_text


class Answering(Oxy):
    """The base class that gives every agent typed output, guards and limits."""

    is_public: bool = False
    """Whether users may talk to it directly. They can always talk to the master.

    Only its own guards and limits apply to such a turn.
    """
    output_type: Any = None
    """The type of the agent's output: a pydantic model, dataclass or TypedDict, or a list of one.

    A reply that does not validate goes back to the model with the errors, twice at most.
    """
    input_guards: list[Guard] = Field(default=[], repr=False)
    """Functions `(text, request)` that check the query before it is stored.

    Each returns None to let the text pass, returns new text, or raises `Blocked`.
    """
    output_guards: list[Guard] = Field(default=[], repr=False)
    """Functions `(text, request)` that check the answer, as `input_guards` check the query.

    An agent that has one does not stream its answer.
    """
    limits: Limits | None = None
    """The most that one call of this agent may use, together with its sub-agents."""

    _typed: OutputType | None = PrivateAttr(None)

    def link(self, callees: dict[str, Oxy]) -> None:
        self._typed = None if self.output_type is None else OutputType(self.output_type, self.name)
        if self.limits and self.limits.usd:
            check_prices(self)
        super().link(callees)

    @property
    def typed_output(self) -> OutputType | None:
        """The schema and the validator of `output_type`."""
        return self._typed

    @property
    def successors(self) -> list[str]:
        """Returns the agents that handoffs can lead to from this one."""
        return []

    def reachable(self) -> list[Oxy]:
        """Returns itself, and every component that it names, directly or through others."""
        found: dict[int, Oxy] = {}
        waiting: list[Oxy] = [self]
        by_name = self.mas.oxy_name_to_oxy
        while waiting:
            if id(oxy := waiting.pop()) not in found:
                found[id(oxy)] = oxy
                others = chain.from_iterable(oxy.other_names().values())
                waiting += [*oxy.callees.values(), *(by_name[n] for n in others if n in by_name)]
        return [*found.values()]

    def gates(self) -> list[Middleware]:
        return [self._guard_input] if self.input_guards else []

    def limiting_middleware(self) -> list[Middleware]:
        return [partial(within_limits, self.limits)] if self.limits else []

    def guards(self) -> list[Middleware]:
        holds_output = self.output_guards or self.output_type is not None
        return [*([self._hold_output] if holds_output else ()), *super().guards()]

    # The query

    async def guard_arguments(self, request: OxyRequest, guards: list[Guard]) -> None:
        """Applies the input guards to the request's arguments, in place. It may raise `Blocked`."""
        names = request.arguments.keys() & {"query", *self.input_schema.get("properties", ())}
        try:
            for name in sorted(names):
                query = request.arguments[name] = joined_text(request.arguments[name])
                request.arguments[name] = await guarded_query(guards, query, request)
        except Blocked:
            request.arguments.update(dict.fromkeys(names, BLOCKED_QUERY))
            raise

    async def _guard_input(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """A user's query was checked before its run was stored. Here, a caller's is."""
        call = request.frame
        try:
            if not _has_users_query(call):
                await self.guard_arguments(request, self.input_guards)
        except Blocked as error:
            return await refuse_query(error, request)
        return await call_next(request)

    # The answer

    async def _hold_output(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        call = request.frame
        outer = call.output_check
        if self.output_guards:
            call.output_check = OutputCheck(self.output_guards, request, outer)
        try:
            # The agent's graph has done this already, unless a subclass's own code made the answer.
            return await self.finish_answer(request, await call_next(request))
        finally:
            call.output_check = outer

    async def finish_answer(self, request: OxyRequest, response: OxyResponse) -> OxyResponse:
        """Applies the output guards and `output_type` to an answer, before it is stored."""
        if response.state is not OxyState.COMPLETED:
            return response
        check = request.frame.output_check
        if check and (checked := await check(text := output_text(response.output))) != text:
            is_wrapped = isinstance(response.output, OxyOutput)
            kept = response.output.model_copy(update={"result": checked}) if is_wrapped else checked
            response.output = kept
        if self.successors and response.extra.get("agent", self.name) != self.name:
            response = self.revived(response)
        elif self._typed:
            try:
                response.output = self._typed.read(response.output)
            except Invalid as problem:
                response.output = await self._repair(request, response.output, problem)
        if check:
            check.let_pass(output_text(response.output))
        return response

    async def _repair(self, request: OxyRequest, output: object, problem: Invalid) -> object:
        """An agent with a model asks it again."""
        raise CallFailed(f"The answer of {self.name!r} is not of its output_type: {problem}")

    def revived(self, response: OxyResponse) -> OxyResponse:
        """Rebuilds an `output_type` that storage could not import, and so returned as a dict."""
        name = response.extra.get("agent")
        speaker = self.mas.oxy_name_to_oxy[name] if name and name in self.successors else self
        if isinstance(speaker, Answering) and speaker._typed:
            is_as_validated = not (speaker.func_process_output or speaker.func_format_output)
            if response.state is OxyState.COMPLETED and is_as_validated:
                with suppress(Invalid):  # a deploy has changed the type
                    response.output = speaker._typed.read(response.output)
        return response


def _has_users_query(call: Call) -> bool:
    return call.parent is None or (call.is_handoff and _has_users_query(call.parent))
