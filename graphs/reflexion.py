"""`Reflexion`: draft, critique, and revise until the critic is content."""

from typing import Any, ClassVar

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel, Field, ValidationInfo, field_validator

from oxygraph import prompts
from oxygraph.graphs.coordinator import Coordinator
from oxygraph.graphs.flow import Builder, Context, completed
from oxygraph.graphs.structured import (
    OutputParser,
    ReadingState,
    Unreadable,
    ask_again,
    corrected,
    read,
)
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import TextParser
from oxygraph.schemas.request import output_text
from oxygraph.storage.packing import fields_for_state, response_from
from oxygraph.support.codec import to_text

_SLOTS = {
    "evaluation_template": ("query", "answer"),
    "improvement_template": ("original_query", "improvement_suggestions", "previous_answer"),
}


class ReflexionEvaluation(BaseModel):
    """The critic's verdict."""

    is_satisfactory: bool
    """Whether the draft may be the answer."""
    evaluation_reason: str = ""
    """Why the critic thinks so."""
    improvement_suggestions: str = ""
    """What the worker should change."""

    @field_validator("evaluation_reason", "improvement_suggestions", mode="before")
    @classmethod
    def _as_text(cls, value: Any) -> str:
        return "\n".join(map(to_text, value)) if isinstance(value, list) else to_text(value or "")


class ReflexionState(ReadingState):
    """The state of a `Reflexion`: the last draft, and the critic's verdict on it."""

    draft: dict[str, Any]  # the worker's last response
    drafts: int
    evaluation: dict[str, Any]


class Reflexion(Coordinator):
    """A flow in which a worker drafts an answer, and revises it until a critic accepts it.

    If you name an `llm_model`, it revises a last draft that was rejected. Otherwise that draft is
    the answer.
    """

    worker_agent: str = "worker_agent"
    """The agent that writes the answer, and each revision."""
    reflexion_agent: str = "reflexion_agent"
    """The critic.

    It answers in JSON, with the keys `is_satisfactory`, `evaluation_reason` and
    `improvement_suggestions`.
    """
    max_reflexion_rounds: int = Field(default=3, ge=0)
    """How many revisions may follow the first draft."""
    evaluation_template: str = Field(default=prompts.EVALUATION_TEMPLATE, repr=False)
    """The critic's query, with `{query}` and `{answer}`.

    A request for the JSON format follows it, unless you also give a parser.
    """
    improvement_template: str = Field(default=prompts.IMPROVEMENT_TEMPLATE, repr=False)
    """The worker's query for a revision.

    It may use `{original_query}`, `{previous_answer}` and `{improvement_suggestions}`.
    """
    func_parse_worker_response: TextParser | None = Field(default=None, repr=False)
    """Takes the text of a draft, and returns the answer in it."""
    func_parse_reflexion_response: TextParser | None = Field(default=None, repr=False)
    """Reads the critic's text in a format of your own, and returns the verdict."""
    pydantic_parser_reflexion: OutputParser | None = Field(default=None, repr=False)
    """Asks the critic for a format of your own, and reads it."""

    needs_model: ClassVar[bool] = False
    step_names: ClassVar[tuple[str, ...]] = ("conclude",)

    @field_validator(*_SLOTS)
    @classmethod
    def _check_slots(cls, template: str, info: ValidationInfo) -> str:
        slots = _SLOTS[str(info.field_name)]
        try:
            template.format(**dict.fromkeys(slots, ""))
        except (LookupError, AttributeError, ValueError) as error:
            raise ValueError(
                f"its slots are {', '.join(slots)}, and other braces must be doubled ({error})"
            ) from None
        return template

    def roles(self) -> dict[str, str]:
        return {"draft": "worker_agent", "critique": "reflexion_agent"}

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(ReflexionState)
        worker, critic = self.node_for("draft"), self.node_for("critique")
        self.add_role(builder, "draft", self.draft, critic)
        self.add_role(builder, "critique", self.critique, critic, worker, "conclude")
        builder.add_node("conclude", self.conclude).add_edge("conclude", END)
        return builder.add_edge(START, worker)

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        return {"draft": {}, "drafts": 0, "evaluation": {}, "corrections": []}

    async def draft(self, state: ReflexionState, runtime: Context) -> Command[Any]:
        """The node that asks the worker for the first answer, or for a revision."""
        request = runtime.context
        query = self._revision_query(request, state) if state["drafts"] else self.goal(request)
        output = completed(await self.call_step(request, self.worker_agent, {"query": query}))
        if self.func_parse_worker_response:
            output = await call_hook(self.func_parse_worker_response, output_text(output))
        elif isinstance(output, str):
            output = output.strip()
        draft = fields_for_state(OxyResponse(state=OxyState.COMPLETED, output=output))
        update = {"draft": draft, "drafts": state["drafts"] + 1}
        return Command(update=update, goto=self.node_for("critique"))

    async def critique(self, state: ReflexionState, runtime: Context) -> Command[Any]:
        """The node that asks the critic for a verdict on the draft."""
        request, parser = runtime.context, self.func_parse_reflexion_response
        answer = output_text(state["draft"]["output"])
        query = self.evaluation_template.format(query=self.goal(request), answer=answer)
        if own := self.pydantic_parser_reflexion:
            query, parser = own.format(query), parser or own.parse
        elif not (parser and "evaluation_template" in self.model_fields_set):
            # A custom template asks for its own format.
            query += f"\n\n{prompts.EVALUATION_FORMAT}"
        arguments = {"query": corrected(query, state)}
        response = await self.call_step(request, self.reflexion_agent, arguments)
        try:
            verdict = await read(ReflexionEvaluation, completed(response), parser)
        except Unreadable as problem:
            return ask_again(self.node_for("critique"), state, response, problem)
        is_last = verdict.is_satisfactory or state["drafts"] > self.max_reflexion_rounds
        update = {"evaluation": verdict.model_dump(), "corrections": []}
        return Command(update=update, goto="conclude" if is_last else self.node_for("draft"))

    async def conclude(self, state: ReflexionState, runtime: Context) -> dict[str, Any]:
        """The node that answers with the last draft, revised once more if a model is named."""
        request = runtime.context
        extra = {"reflexion_rounds": state["drafts"], "final_evaluation": state["evaluation"]}
        if not state["evaluation"]["is_satisfactory"]:
            verdict = ReflexionEvaluation(**state["evaluation"])
            objection = verdict.evaluation_reason or verdict.improvement_suggestions
            extra |= {"reached_max_rounds": True, "rejected": objection or "It gave no reason."}
            if self.has_model:
                reply = await self.ask_plainly(request, self._revision_query(request, state))
                return self.answer_with(request, reply, extra)
        return self.answer(request, response_from(state["draft"]).output, extra)

    def _revision_query(self, request: OxyRequest, state: ReflexionState) -> str:
        verdict = ReflexionEvaluation(**state["evaluation"])
        return self.improvement_template.format(
            original_query=self.goal(request),
            improvement_suggestions=verdict.improvement_suggestions or verdict.evaluation_reason,
            previous_answer=output_text(state["draft"]["output"]),
        )


class MathReflexion(Reflexion):
    """Reflexion whose critic is asked to check mathematics."""

    worker_agent: str = "math_expert_agent"
    """The agent that writes the solution, and each revision."""
    reflexion_agent: str = "math_checker_agent"
    """The agent that checks the solution."""
    evaluation_template: str = Field(default=prompts.MATH_EVALUATION_TEMPLATE, repr=False)
    """The checker's query, with `{query}` and `{answer}`."""
