"""`Fitter`: asks an agent's model, with a prompt that it has made fit the model's window."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from oxygraph import prompts
from oxygraph.errors import CallFailed
from oxygraph.graphs.context.excerpts import excerpt, fair_share
from oxygraph.graphs.context.history import Exchange, History, Summary
from oxygraph.graphs.context.layout import MAX_EXCERPT_SIZE, Layout, Unit
from oxygraph.graphs.context.question import Question
from oxygraph.graphs.context.summaries import (
    SUMMARY,
    hand_on,
    handed_on,
    summaries_in,
    summary_of,
    summary_request,
)
from oxygraph.graphs.flow import completed
from oxygraph.graphs.protocols import STEP, for_model
from oxygraph.nodes.context import CallContext, Role
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.exchange import LENGTH_PARAMS
from oxygraph.nodes.llms.live import answer_part
from oxygraph.nodes.llms.media import has_media
from oxygraph.nodes.llms.memo import Memo, Unchanging
from oxygraph.nodes.llms.shapes import calls_as_text, joined, text_of, with_note
from oxygraph.nodes.llms.window import size_of, text_size
from oxygraph.nodes.observing.reporting import request_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text

logger = logging.getLogger("oxygraph")

DEFAULT_PAGE_SIZE = 1000  # of a long result, while no window is known
MAX_SUMMARY_TRIES = 3
MAX_REFUSALS = 6  # how often one prompt, with its summaries, may be refused as too long

# While no window is known, a result of so many characters is taken not to fit.
_GIANT_RESULT = 1_000_000
_MIN_CUT_SIZE = 100
_MAX_SUMMARY_SIZE = 4000
_CALL_PARAMS = ("tools", "response_format", "stop")


class Fitter:
    """Shortens the prompts of one call of an agent until they fit the model's context window.

    It keeps nothing that it could not rebuild from the journal.
    """

    def __init__(
        self, call: CallContext, model: Oxy, budget: int, retrieved: Callable[[], list[str]]
    ) -> None:
        self._budget = budget  # for the earlier turns, whatever the window
        self._has_checked_budget = False
        self._call = call
        self._model = model
        self._retrieved = retrieved
        self._room: int | None = None  # what refusals have taught this call
        self._refusals = 0
        self._measure = Memo(_measured)
        self._render = Memo(lambda chat: (for_model(chat),), _begins_a_round)
        self._render_as_text = Memo(lambda chat: (calls_as_text(for_model(chat)),), _begins_a_round)
        # The messages of the last model call that was allowed to answer.
        self.last_messages: list[ChatMessage] = []
        self._handed_on = handed_on(call.run.memory, call.request.caller, call.oxy.name)
        self._summaries: dict[str, Summary] = {}  # its own latest, by what they are of
        for _, summary in summaries_in(call.calls_by(call.record.node_id)):
            self._summaries[summary["of"]], self._room = summary, summary["room"]

    @property
    def page_size(self) -> int:
        """How much of a long result the model is shown at a time."""
        room = self._room_for({})
        return min(room // 6, MAX_EXCERPT_SIZE // 4) if room else DEFAULT_PAGE_SIZE

    async def ask(self, question: Question) -> OxyResponse:
        """The model's response to the longest form of the question that it takes."""
        self._refusals, refusal = 0, None
        while True:
            arguments = await self._fitted(question)
            if refusal:
                size = size_of(arguments["messages"], arguments.get("tools"))
                if size >= refusal.extra["overflow"]["size"] or self._refusals >= MAX_REFUSALS:
                    raise self._too_long(size, refusal.extra["error"])
            role: Role = "answer" if question.may_answer else "prompt"
            response = await self._call.step(self._model.name, arguments, question.shown, role=role)
            if not self._was_refused(response):
                return response
            refusal = response

    def _was_refused(self, response: OxyResponse) -> bool:
        if overflow := response.extra.get("overflow"):
            self._room = min(self._room or overflow["room"], overflow["room"])
            self._refusals += 1
        return bool(overflow)

    def _room_for(self, arguments: dict[str, Any]) -> int | None:
        known = isinstance(self._model, BaseLLM) and self._model.room_for_prompt(arguments)
        return min(filter(None, (known, self._room)), default=None)

    async def _fitted(self, question: Question) -> dict[str, Any]:
        """The arguments of the model call."""
        messages, has_excerpts = question.messages, False
        if self._summaries or self._handed_on or self._may_be_too_long(question):
            messages, has_excerpts = await self._shortened(question)
            self._has_checked_budget = True
        # Some providers refuse calls with no tools.
        render = self._render if question.arguments.get("tools") else self._render_as_text
        (messages,) = render(messages)
        if question.reminders:
            messages = _reminded(messages, question.reminders)
        if question.note:
            messages = with_note(messages, question.note)
        arguments = {"messages": messages, **question.arguments}
        if has_excerpts and question.offer_reader:
            arguments = question.offer_reader(arguments)
        protected = Unchanging if self._is_read_only else _copied  # the memos have these too
        return arguments | {"messages": protected(arguments["messages"])}

    def _may_be_too_long(self, question: Question) -> bool:
        """Returns whether the whole prompt may exceed the window or the budget for turns."""
        size, giants = self._measure(question.messages)
        # The earlier turns do not grow during a call, so the budget is checked once.
        if size > self._budget and not self._has_checked_budget:
            return True
        if (room := self._room_for(question.arguments)) is None:
            return giants > 0
        beside = size_of([], question.arguments.get("tools")) + text_size(question.note)
        beside += sum(map(text_size, question.reminders))
        return size + beside > room or has_media(question.messages[-1:])

    @cached_property
    def _is_read_only(self) -> bool:
        """Whether no code of the user's can change a prompt for this model in place."""
        model = self._model
        names = model.fallbacks if isinstance(model, BaseLLM) else []
        spares = [model.mas.oxy_name_to_oxy[name] for name in names]
        return all(
            isinstance(one, BaseLLM)
            and not one.runs_users_code
            and (one is model or not one.fallbacks)
            for one in (model, *spares)
        )

    async def _shortened(self, question: Question) -> tuple[list[ChatMessage], bool]:
        """The messages, and whether the model can read more of a result in them."""
        history = History.of(question.messages)
        if not history.turns:
            return question.messages, False
        history.cover_with(self._handed_on, are_own=False)
        history.cover_with(self._summaries.values(), are_own=True)
        while True:
            known = self._room_for(question.arguments)
            room = known or text_size("x" * _GIANT_RESULT)
            kept = self._with_fitting_head(history, question, room)
            beside = _head_size(kept, question) - size_of(kept.task)
            layout = Layout(kept, max(room - beside, room // 8), question.offer_reader is not None)
            free = layout.free_beside(kept.task)
            # A file's text is added later, in the room that the prompt leaves.
            wanted = free * 2 // 3 if has_media(history.task) else free
            is_too_long = known and layout.size > wanted
            due = (
                layout.due_for_window(free) if is_too_long else layout.due_for_budget(self._budget)
            )
            if not due:
                return layout.messages(), layout.has_excerpts_to_read
            await self._summarise(history, due, question, room, min(free // 3, _MAX_SUMMARY_SIZE))

    # The system prompt and the task

    def _with_fitting_head(self, history: History, question: Question, room: int) -> History:
        """Results that a pattern has put into these can be cut. What a person wrote cannot."""
        if (size := _head_size(history, question)) <= room:
            return history
        head = "\n".join(map(text_of, [*history.system, *history.task]))
        results = [text for text in self._results() if text in head]
        sizes = [*map(text_size, results)]
        share = fair_share(sizes, max(room * 3 // 4 - size + sum(sizes), 0))
        for text in results:
            system, task = (_replaced(m, text, share) for m in (history.system, history.task))
            *earlier, turn = history.turns
            history = replace(history, system=system, turns=[*earlier, Exchange(task, turn.rounds)])
        if results:
            logger.warning("%s is shown only excerpts of long results.", self._call.oxy.name)
        size = _head_size(history, question)
        if isinstance(self._model, BaseLLM) and self._model.can_never_read(size):
            raise self._too_long(size, "")
        return history

    def _results(self) -> list[str]:
        """What this agent and its caller have been given by their calls, longest first."""
        call = self._call
        texts = set(self._retrieved())
        for node_id in (call.record.node_id, call.record.father_node_id):
            for record in call.calls_by(node_id):
                if record.finished and record.result and record.node_type != "llm":
                    texts.add(output_text(record.stored_response().output))
        long = (text for text in texts if text_size(text) > _MIN_CUT_SIZE)
        return sorted(long, key=lambda text: (-len(text), text))

    def _too_long(self, size: int, cause: str) -> CallFailed:
        return CallFailed(
            f"The message is too long for the context window of the model {self._model.name!r}: "
            f"with the prompt and tools of {self._call.oxy.name!r} it has about {size:,} tokens. "
            f"Shorten it, or use a model with a larger window. {cause}".strip()
        )

    # Summaries

    async def _summarise(
        self, history: History, units: list[Unit], question: Question, room: int, size: int
    ) -> None:
        """Adds as many of the units to the history's summary as one request holds.

        What a summary leaves out is lost, so one that is empty, cut or too long is never kept.
        """
        params = self._summary_params(question, size)
        room = min(room, self._room_for(params) or room)
        messages, end = summary_request(history, units, room, size)
        label = f"{history.covered} {end} {history.fingerprint(end)}".encode()
        asked = messages
        for _ in range(MAX_SUMMARY_TRIES):
            arguments = {"messages": asked} | params
            reply = await self._call.step(
                self._model.name, arguments, "none", role="prompt", label=label
            )
            if self._was_refused(reply) and self._refusals < MAX_REFUSALS:
                return
            text = answer_part(output_text(completed(reply))).strip()
            if reply.extra.get("finish_reason") == "length" or text_size(text) > size * 3 // 2:
                fault, asked = "too long", with_note(messages, prompts.BE_BRIEF)
            elif not text:
                fault, asked = "empty", with_note(messages, prompts.SUMMARY_WAS_EMPTY)
            else:
                break
        else:
            raise CallFailed(
                f"The conversation of {self._call.oxy.name!r} must be summarised, but the model "
                f"{self._model.name!r} gave no usable summary in {MAX_SUMMARY_TRIES} tries: the "
                f"last was {fault}. Nothing is lost. Try again, or use another model."
            )
        summary = summary_of(history, end, text, self._room_for(question.arguments))
        model_call = request_of(reply).frame
        reply.extra[SUMMARY] = self._summaries[summary["of"]] = summary
        model_call.recorder.record_output(model_call.request, reply)
        await model_call.store_result(reply)
        hand_on(self._call.run.memory, model_call.record, summary)
        history.covered, history.summary = end, text

    def _summary_params(self, question: Question, size: int) -> dict[str, object]:
        """The agent's own, less those that would shape the reply, cut it short or allow a call."""
        own = question.arguments.get("llm_params") or {}
        given = getattr(self._model, "llm_params", {}) | own
        params = own | {key: None for key in _CALL_PARAMS if key in given}
        params |= {key: size for key in LENGTH_PARAMS if (given.get(key) or size) < size}
        return {"llm_params": params} if params else {}


class Fitting:
    """Holds the `Fitter` of one call of an agent, from the first time that it asks its model."""

    fitter: Fitter | None = None


def _measured(messages: list[ChatMessage]) -> tuple[int, int]:
    """Their size, and how many of them are giant results."""
    return size_of(messages), sum(map(_is_giant, messages))


def _begins_a_round(last: ChatMessage, rest: list[ChatMessage]) -> bool:
    return rest[0].get("role") == "assistant"


def _copied(value: object) -> object:
    """A copy of the dicts and lists in it, in a fraction of the time that `deepcopy` takes."""
    if isinstance(value, dict):
        return {key: item if type(item) is str else _copied(item) for key, item in value.items()}
    return [*map(_copied, value)] if isinstance(value, list) else value


def _is_giant(message: ChatMessage) -> bool:
    return STEP in message and len(message["content"]) > _GIANT_RESULT


def _reminded(messages: list[ChatMessage], reminders: tuple[str, ...]) -> list[ChatMessage]:
    """Reminders open the user's first message, where they leave the provider's cache intact."""
    lacking = [one for one in reminders if not any(one in text_of(m) for m in reversed(messages))]
    for place, message in enumerate(messages if lacking else ()):
        if message["role"] == "user":
            content = joined("\n\n".join(lacking), message["content"])
            return [*messages[:place], message | {"content": content}, *messages[place + 1 :]]
    return messages


def _head_size(history: History, question: Question) -> int:
    size = size_of([*history.system, *history.task], question.arguments.get("tools"))
    return size + text_size(question.note) + sum(map(text_size, question.reminders))


def _replaced(messages: list[ChatMessage], text: str, size: int) -> list[ChatMessage]:
    def cut(content: object) -> object:
        if isinstance(content, list):
            return [
                part | {"text": cut(part["text"])} if "text" in part else part for part in content
            ]
        return content.replace(text, excerpt(text, size)) if isinstance(content, str) else content

    return [message | {"content": cut(message.get("content"))} for message in messages]
