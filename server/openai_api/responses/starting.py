"""Starts the run for a request: a new turn, or the rest of a paused one that it answers."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from fastapi import Request

from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import Local, RunSpec
from oxygraph.server.agent_api.temporary import mark_temporary
from oxygraph.server.dependencies import is_from_user
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.openai_api.asking import Asking
from oxygraph.server.openai_api.continuing import key_after
from oxygraph.server.openai_api.files import attachments_of
from oxygraph.server.openai_api.formats import Wrapper, wrapper_for
from oxygraph.server.openai_api.responses.conversations import (
    find_conversation,
    last_response,
    turns_in,
)
from oxygraph.server.openai_api.responses.pauses import (
    answers_in,
    asker_before,
    asker_of,
    spoken_answer,
)
from oxygraph.server.openai_api.responses.schemas import Reply, ResponseRequest
from oxygraph.server.openai_api.responses.stored import INSTRUCTIONS, NOTE, Note, StoredResponse
from oxygraph.server.openai_api.schemas import CompletionMessage
from oxygraph.storage.runs import RunRecord
from oxygraph.support.digests import digest

_FORMAT = "body.text.format"
_REPEATED = {"model", "previous_response_id", "background", "store", "metadata"}
_REPEATED |= {"tool_choice", "parallel_tool_calls"}
_SAMPLING = {"temperature", "top_p", "max_output_tokens"}


async def find_stored(manager: RunManager, id: str, owner: str | None) -> StoredResponse:
    """Returns a response that its client may come back to, or raises `NotFound`."""
    response = await StoredResponse.find(manager, id, owner)
    if not response.note["settings"]["store"]:
        raise NotFound(f"The response {id!r} was made with store false, and is not kept.")
    return response


@dataclass(slots=True)
class Start:
    """One request for a response."""

    body: ResponseRequest
    request: Request
    manager: RunManager
    owner: str | None
    known_turns: int | None = None  # of its conversation, which another request may add to

    async def response(self) -> StoredResponse:
        """Returns the response, whose run is stored and has not been waited for."""
        response = await self._begin_or_resume()
        if not response.note["settings"]["store"]:
            await mark_temporary(self.manager, response.run.thread_id)
        return response

    async def _begin_or_resume(self) -> StoredResponse:
        body, items = self.body, self.body.input
        previous = None
        if body.previous_response_id:
            previous = await find_stored(self.manager, body.previous_response_id, self.owner)
        elif body.conversation:
            await find_conversation(body.conversation, self.manager, self.owner)
            turns = await turns_in(self.manager, body.conversation)
            previous, self.known_turns = await last_response(self.manager, turns), len(turns)
        last_answers = [*takewhile(asker_of, reversed(items))]
        if previous and sum(1 for item in items if asker_of(item)) not in (0, len(items)):
            raise InvalidRequest(
                "input: send the answers alone, and any message once their response has come."
            )
        if last_answers and (id := asker_of(items[-1])):
            paused = previous or await StoredResponse.find(self.manager, id, self.owner)
            _check_is_last(paused)
            replies = [item for item in last_answers if isinstance(item, Reply)]
            return await self._resume(paused, answers_in(paused, replies))
        if previous:
            _check_is_last(previous)
            if previous.is_in_progress:
                raise Conflict(f"{previous.id!r} is in progress. Let it end, or cancel it.")
            if answers := spoken_answer(previous, items):
                return await self._resume(previous, answers)
        elif (asker := await self._open_asker()) and (answers := spoken_answer(asker, items[-1:])):
            return await self._resume(asker, answers)
        return await self._begin(previous)

    async def _open_asker(self) -> StoredResponse | None:
        """Returns the response whose questions the history's last message follows, if it waits."""
        if id := asker_before(self.body.input):
            with suppress(NotFound):  # a history may outlast its conversation
                asker = await StoredResponse.find(self.manager, id, self.owner)
                return None if asker.successor else asker
        return None

    async def _begin(self, previous: StoredResponse | None) -> StoredResponse:
        body = self.body
        messages = self._with_instructions(_messages_in(body))
        asking = await Asking.screened(self.request, body.model, messages, body.llm_params)
        if body.instructions:
            asking.messages[0]["id"] = INSTRUCTIONS
        note = self._note(wrapper_for(asking.agent, body.format, _FORMAT))
        efforts = asking.set_efforts(body.efforts)
        note["settings"]["reasoning"] = {"effort": efforts.get("reasoning_effort")}
        note["settings"]["conversation"] = body.conversation and {"id": body.conversation}
        earlier, known = None, 0
        if previous and previous.run.checkpoint_id:  # with none, it has left no conversation
            earlier = previous.run
            note["may_have_instructions"] |= previous.note["may_have_instructions"]
        elif body.store and not (previous or body.conversation):
            person = [body.user, body.safety_identifier, body.prompt_cache_key]
            sequel = await asking.find_sequel(person)
            earlier, known, note["sequel"] = sequel.earlier, sequel.known, sequel.place
        removed = []
        if earlier and note["may_have_instructions"]:
            removed = await self._stale_instructions(asking, earlier)
        try:
            run = await asking.start(
                earlier,
                known,
                removed=removed,
                notes={NOTE: note},
                thread_id=body.conversation or "",
                known_turns=self.known_turns,
            )
        except Conflict:
            if (
                body.conversation
                and len(await turns_in(self.manager, body.conversation)) != self.known_turns
            ):
                raise Conflict(
                    "The conversation has another response in progress. Let it end, or cancel it."
                ) from None
            raise
        return StoredResponse(note, [run])

    async def _stale_instructions(self, asking: Asking, earlier: RunRecord) -> list[str]:
        """Returns the id of the conversation's instructions, unless new ones take their place.

        A user's are their own words. They move to the new turn, or a summary would swallow them.
        """
        if self.body.instructions and not is_from_user(self.request):
            return []
        return [m.id for m in await asking.messages_after(earlier) if m.id == INSTRUCTIONS]

    async def _resume(self, paused: StoredResponse, answers: dict[str, object]) -> StoredResponse:
        body, run = self.body, paused.run
        self._check_same_turn(paused)
        payload = {"query": "", "trace_id": run.trace_id, "answers": answers}
        screened: dict[str, Any] = await screen_for_sdk(self.request, payload)
        agent = self.manager.registry.agent(run.spec["callee"])
        note = paused.note.copy()
        note["number"] += 1
        note["settings"] = note["settings"] | body.model_dump(include=_REPEATED - {"store"})
        if body.format:
            note["wrapper"] = wrapper_for(agent, body.format, _FORMAT)
        note["sequel"] = None if body.previous_response_id else await self._place_after(paused)
        # Headers are never stored, so the run gets this request's.
        spec, shared_data = RunSpec.from_stored(run.spec), screened["shared_data"]
        resumed = await self.manager.resume(
            run,
            screened.get("answers"),
            local=Local(replace(spec, shared_data=spec.shared_data | shared_data)),
            by=self.owner or "",
            shared_data=shared_data,
            notes=spec.notes | {NOTE: note},
        )
        return StoredResponse(note, [resumed], run, note["number"])

    def _check_same_turn(self, paused: StoredResponse) -> None:
        """A turn goes on as it began, so what a request says of it must be what it has."""
        had = paused.note["settings"] | {"instructions": paused.note["instructions"]}
        given = self.body.model_dump(include={"model", "store", *_SAMPLING}, exclude_unset=True)
        if self.body.instructions:
            given["instructions"] = digest(self.body.instructions)
        for name, value in given.items():
            if value != had[name]:
                raise InvalidRequest(
                    f"{name}: an answer goes on with its turn, which began with another value. "
                    "Send the same as in that request."
                )

    async def _place_after(self, paused: StoredResponse) -> dict[str, Any] | None:
        """Returns the turn's place in the history, which now has its questions and answers too."""
        if not (place := paused.note["sequel"]):
            return None
        messages = self._with_instructions([item.as_message() for item in self.body.input])
        said = [each.for_agent(await attachments_of(self.request, each)) for each in messages]
        if self.body.instructions:
            said[0]["id"] = INSTRUCTIONS
        return place | {"key": key_after(place["caller"], said), "is_opening": False}

    def _with_instructions(self, messages: list[CompletionMessage]) -> list[CompletionMessage]:
        text = self.body.instructions
        return [CompletionMessage(role="system", content=text), *messages] if text else messages

    def _note(self, wrapper: Wrapper) -> Note:
        body = self.body
        return Note(
            number=0,
            settings=body.model_dump(include=_REPEATED | _SAMPLING) | {"tools": []},
            wrapper=wrapper,
            instructions=digest(body.instructions) if body.instructions else "",
            may_have_instructions=bool(body.instructions),
            sequel=None,
        )


def _check_is_last(response: StoredResponse) -> None:
    if successor := response.successor:
        raise Conflict(f"{response.id!r} has been answered already. Go on from {successor!r}.")


def _messages_in(body: ResponseRequest) -> list[CompletionMessage]:
    """Returns the messages of an input that begins a turn."""
    messages = [item.as_message() for item in body.input]
    if all(message.role != "user" for message in messages) or messages[-1].role == "assistant":
        raise InvalidRequest(
            "input: it must end with a message whose role is 'user', or with the answers to a "
            "response's questions."
        )
    query = next(message for message in reversed(messages) if message.role == "user")
    if query.says_nothing:
        raise InvalidRequest("input: it is empty. Send the query.")
    return [message for message in messages if not message.is_blank]
