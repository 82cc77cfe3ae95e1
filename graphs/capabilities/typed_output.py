"""`output_type`: the model is given a schema, and the answer becomes an instance of the type."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from string import Template

from oxygraph import prompts
from oxygraph.errors import CallFailed
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.context.question import Question
from oxygraph.graphs.output_type import Invalid, OutputType
from oxygraph.nodes.llms.shapes import with_system_note
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import to_text

MAX_REPAIRS = 2


@dataclass
class TypedOutput(Capability):
    """Validates an agent's answers, and has its model repair an invalid one."""

    agent_name: str
    type: OutputType
    ask_for_repair: Callable[[OxyRequest, str], Awaitable[OxyResponse | None]]
    """Repeats the agent's last question with a note. Returns None if the agent has no model."""

    async def prepare_question(self, request: OxyRequest, question: Question) -> Question:
        if not question.may_answer:
            return question
        # A reply that is constrained to the answer's schema could call no tool.
        constraint = {} if question.may_call else {"output_schema": self.type.schema}
        return replace(
            question,
            messages=with_system_note(question.messages, self.type.instruction),
            arguments=question.arguments | constraint,
            shown="none",  # the reply may turn out to be invalid
        )

    async def finish_answer(self, request: OxyRequest, response: OxyResponse) -> None:
        try:
            response.output = self.type.read(response.output)
        except Invalid as problem:
            response.output = await self._repair(request, response.output, problem)
        if check := request.frame.output_check:
            response.output = await self._guard_values(check, response.output)

    async def _repair(self, request: OxyRequest, output: object, problem: Invalid) -> object:
        for _ in range(MAX_REPAIRS):
            note = Template(prompts.ASK_AGAIN_PROMPT).substitute(
                reply=output_text(output), problem=problem
            )
            if (reply := await self.ask_for_repair(request, note)) is None:
                raise CallFailed(
                    f"The answer of {self.agent_name!r} is not of its output_type: {problem}"
                )
            try:
                return self.type.read(reply.output)
            except Invalid as next_problem:
                output, problem = reply.output, next_problem
        raise CallFailed(
            f"{self.agent_name!r} gave no answer of its output_type in {MAX_REPAIRS + 1} tries: "
            f"{problem}"
        )

    async def _guard_values(self, check: OutputCheck, answer: object) -> object:
        """Guards the decoded values too, since JSON's escapes can hide any text from a guard."""
        values = self.type.values_of(answer)
        if (checked := await check.decoded(values)) == values:
            return answer
        try:
            return self.type.read(to_text(checked))
        except Invalid as problem:
            raise CallFailed(
                f"The guarded answer of {self.agent_name!r} is not of its output_type: {problem}"
            ) from None
