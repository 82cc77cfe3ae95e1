"""`Answering`: what any agent may demand of its queries and its answers, and its limits."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

from langgraph.errors import GraphInterrupt
from pydantic import Field, PrivateAttr

from oxygraph.errors import Blocked, CallFailed
from oxygraph.graphs.typed_output import Invalid, OutputType
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.limits import Limits, check_prices, within_limits
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.policies.guarded_questions import guard_questions
from oxygraph.nodes.policies.guards import BLOCKED_QUERY, OutputCheck, guarded_query, refuse_query
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import Guard
from oxygraph.schemas.messages import joined_text
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import to_text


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
    """Functions `(text, request)` that check all of the caller's text before it is stored.

    Each returns None to let the text pass, returns new text, or raises `Blocked`.
    """
    output_guards: list[Guard] = Field(default=[], repr=False)
    """Functions `(text, request)` that check the answer or the error, as `input_guards` do.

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
        return [
            *([self._guard_input] if self.input_guards else ()),
            *([self._hold_output] if self.output_guards else ()),
        ]

    def limiting_middleware(self) -> list[Middleware]:
        return [
            *([self._guard_failure] if self.output_guards else ()),
            *([partial(within_limits, self.limits)] if self.limits else ()),
        ]

    def guards(self) -> list[Middleware]:
        holds_output = self.output_guards or self.output_type is not None
        return [*([self._finish] if holds_output else ()), *super().guards()]

    # The query

    async def guard_arguments(self, request: OxyRequest, guards: list[Guard]) -> None:
        """Applies the input guards to the request's arguments, in place. It may raise `Blocked`."""
        names = request.arguments.keys() & {"query", *self.input_schema.get("properties", ())}
        fields = {*_fields_in(self.input_schema)}
        try:
            for name in sorted(names):
                query = request.arguments[name] = joined_text(request.arguments[name])
                request.arguments[name] = await guarded_query(guards, query, request, fields)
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
        """From here on, no event shows the text of a call below this one."""
        call = request.frame
        outer = call.output_check
        check = call.output_check = OutputCheck(self.output_guards, request, outer)
        try:
            return await call_next(request)
        except GraphInterrupt as pause:
            await guard_questions(check, pause)
            raise
        finally:
            call.output_check = outer

    async def _guard_failure(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """An error may quote anything that the agent had at hand."""
        check = request.frame.output_check
        assert check, "`_hold_output` has set it"
        try:
            return await call_next(request)
        except Exception as error:
            if (guarded := await check.raised(error)) is error:
                raise
            raise guarded from None

    async def _finish(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        # The agent's graph has done this already, unless a subclass's own code made the answer.
        return await self.finish_answer(request, await call_next(request))

    async def finish_answer(self, request: OxyRequest, response: OxyResponse) -> OxyResponse:
        """Applies the output guards and `output_type` to an answer, before it is stored."""
        check = request.frame.output_check
        if response.state is not OxyState.COMPLETED:
            return await check.failure(response) if check else response
        if check:
            response.output = await check.output(response.output)
            if "rejected" in response.extra:
                response.extra["rejected"] = await check.remark(response.extra["rejected"])
        if self.successors and response.extra.get("agent", self.name) != self.name:
            response = self.revived(response)
        elif self._typed:
            try:
                response.output = self._typed.read(response.output)
            except Invalid as problem:
                response.output = await self._repair(request, response.output, problem)
            if check:
                response.output = await self._guard_values(self._typed, check, response.output)
        if check:
            check.let_pass(output_text(response.output))
        return response

    async def _guard_values(self, typed: OutputType, check: OutputCheck, answer: object) -> object:
        """JSON can spell any text in escapes, which the guards would not know."""
        values = typed.values_of(answer)
        if (checked := await check.decoded(values)) == values:
            return answer
        try:
            return typed.read(to_text(checked))
        except Invalid as problem:
            raise CallFailed(
                f"The guarded answer of {self.name!r} is not of its output_type: {problem}"
            ) from None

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


def _fields_in(schema: object) -> Iterator[str]:
    """Yields the names of a schema's properties, at any depth."""
    if isinstance(schema, dict):
        yield from names if isinstance(names := schema.get("properties"), dict) else ()
        schema = [*schema.values()]
    for inner in schema if isinstance(schema, list) else ():
        yield from _fields_in(inner)


def _has_users_query(call: Call) -> bool:
    return call.parent is None or (call.is_handoff and _has_users_query(call.parent))
