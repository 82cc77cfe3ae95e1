"""`ModelFlow`: a pattern that can ask a model."""

import sys
from dataclasses import replace
from typing import Any, ClassVar

from langgraph.types import Command
from pydantic import Field

from oxygraph import prompts
from oxygraph.config import settings
from oxygraph.errors import Blocked, CallFailed, ConfigError
from oxygraph.graphs.context.fitter import Fitter, Fitting
from oxygraph.graphs.context.question import Question
from oxygraph.graphs.flow import BaseFlow, completed, query_content
from oxygraph.nodes.context import Shown
from oxygraph.nodes.llms.shapes import joined
from oxygraph.nodes.llms.text_protocol import parse_reply
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.schemas import LLMState, OxyRequest, OxyResponse
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import to_text

# The engine acts on these arguments itself.
_ENGINES = {"query", "attachments", "llm_params", "short_memory"}


class ModelFlow(BaseFlow):
    """The base class of patterns that ask a model."""

    llm_model: str = Field(default_factory=lambda: settings.agent.llm_model)
    """The name of the model to ask. The default is `default_llm`, from `Config`."""

    needs_model: ClassVar[bool] = True
    """Whether the default model must exist. A model that is named always must."""

    @property
    def _told_arguments(self) -> list[str]:
        """The names of the arguments that the model must be told beside the query."""
        return [name for name in self.input_schema.get("properties", ()) if name not in _ENGINES]

    def shown_query(self, arguments: dict[str, Any]) -> object:
        query = super().shown_query(arguments)
        others = {name: arguments[name] for name in self._told_arguments if name in arguments}
        if others and "query" in arguments:
            return joined(query_content(query), to_text(others))
        return query

    @property
    def has_model(self) -> bool:
        """Whether the system has a model named `llm_model`."""
        return self.needs_model or "llm_model" in self.model_fields_set

    @property
    def model(self) -> Oxy:
        """The model that `llm_model` names."""
        model: Oxy = self.mas.oxy_name_to_oxy[self.llm_model]
        return model

    @property
    def _budget_for_turns(self) -> int:
        """How many tokens of earlier turns a prompt may have before the oldest are summarised."""
        return sys.maxsize

    def other_names(self) -> dict[str, list[str]]:
        return super().other_names() | {"llm_model": [self.llm_model] if self.has_model else []}

    def link(self, callees: dict[str, Oxy]) -> None:
        if self.has_model and self.model.delegates:
            raise ConfigError(f"llm_model of {self.name!r} names the agent {self.llm_model!r}.")
        super().link(callees)

    async def ask(
        self,
        oxy_request: OxyRequest,
        messages: list[ChatMessage],
        shown: Shown = "all",
        **arguments: Any,
    ) -> OxyResponse:
        """Calls the agent's model, and fails the agent if that fails.

        The reply is streamed as the answer. Pass `shown="none"` if it is not the answer.
        """
        return await self._ask_question(oxy_request, Question(messages, arguments, shown))

    async def _interjected(self, request: OxyRequest, node: str) -> Command[Any] | None:
        """Returns the way back to a node, with the messages that must come before its question.

        They take a step of their own, so that the state has them even if the model then fails.
        """
        messages = [m for held in self._capabilities for m in await held.interject(request)]
        return Command(update={"messages": messages}, goto=node) if messages else None

    async def _ask_question(
        self, request: OxyRequest, question: Question, reads_calls: bool = False
    ) -> OxyResponse:
        """A reply that is cut at the token limit, or an empty answer, is asked for again, once.

        With `reads_calls`, one that is empty or was cut among its calls is left to the agent.
        """
        if llm_params := request.arguments.get("llm_params"):
            question.arguments["llm_params"] = llm_params
        call = request.frame
        fitting = call.state(Fitting)
        if fitting.fitter is None:
            fitting.fitter = Fitter(
                call,
                self.model,
                self._budget_for_turns,
                lambda: self._retrieved_texts(call.request),
            )
        if question.may_answer or question.shown != "none":
            fitting.fitter.last_messages = question.messages
            question.may_answer = True
        for held in self._capabilities:
            question = await held.prepare_question(request, question)
        needs_text = question.may_answer and not reads_calls and self.output_type is None
        for _ in range(2):
            reply = await fitting.fitter.ask(question)
            completed(reply)
            if call.output_check:
                _note_checked(call.output_check, reply)
            is_cut = reply.extra.get("finish_reason") == "length"
            is_empty = needs_text and not (to_text(reply.output).strip() or _has_calls(reply))
            if not (is_cut or is_empty) or (reads_calls and _has_calls(reply)):
                return reply
            note = prompts.BE_BRIEF if is_cut else prompts.ANSWER_WAS_EMPTY
            question = replace(question, note=joined(question.note, note))
        if not is_cut:
            raise CallFailed(f"The model {self.llm_model!r} gave no answer, also when asked again.")
        failed = CallFailed(
            f"The reply of the model {self.llm_model!r} was cut off at its token limit, also when "
            "it was asked to be brief (finish reason: length). Raise max_tokens in its llm_params."
        )
        failed.extra = {"finish_reason": "length", "partial_output": reply.output}
        raise failed

    async def _ask_for_repair(self, request: OxyRequest, note: str) -> OxyResponse | None:
        may_use_default = self.llm_model in self.mas.oxy_name_to_oxy and not self.reruns_from_start
        if not (self.has_model or may_use_default):
            return None
        fitter = request.frame.state(Fitting).fitter
        messages = (fitter.last_messages if fitter else []) or [
            {"role": "system", "content": prompts.ASSISTANT_PROMPT},
            {"role": "user", "content": to_text(request.get_query())},
        ]
        return await self._ask_question(request, Question(messages, {}, "all", note))

    def _retrieved_texts(self, request: OxyRequest) -> list[str]:
        """Texts in the prompt that were fetched for it, and may be cut if it does not fit."""
        return [to_text(request.get_arguments(self.preceding_placeholder, ""))]

    def answer_with(
        self, oxy_request: OxyRequest, reply: OxyResponse, extra: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        """Returns the state update that ends the pattern with a reply from `ask`."""
        message_id = reply.oxy_request.node_id if reply.oxy_request else None
        return self.answer(oxy_request, reply.output, extra, message_id)


def _note_checked(check: OutputCheck, reply: OxyResponse) -> None:
    if "blocked" in reply.extra:
        raise Blocked(reply.output)
    if reply.extra.get("is_checked"):
        check.let_pass(output_text(reply.output))


def _has_calls(reply: OxyResponse) -> bool:
    text = to_text(reply.output)
    is_in_text = bool(text.strip()) and parse_reply(text).state is not LLMState.ANSWER
    return is_in_text or bool(reply.extra.get("tool_calls"))
