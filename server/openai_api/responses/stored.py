"""Finds a response among its trace's runs, which are all that is stored of it.

A request that starts or resumes a turn leaves a note in its run. The response is that run, and the
later ones that something else has begun, such as a timer or an approver.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypedDict

from oxygraph.errors import NotFound
from oxygraph.nodes.tools.approval import approvers_of
from oxygraph.nodes.waits import questions_among
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.openai_api.formats import Wrapper
from oxygraph.storage.runs import RunRecord

NOTE = "openai_response"  # the key in a run's `notes`
INSTRUCTIONS = "instructions"  # the id of their message in the conversation

_ID = re.compile(r"resp_(?P<trace_id>.+)_(?P<number>[0-9]{1,9})")


class Note(TypedDict):
    """What a run keeps of its request. It has no text for a model, which guards must see first."""

    number: int  # how many of the trace's responses came before
    settings: dict[str, Any]  # the request's fields that a response repeats
    wrapper: Wrapper
    instructions: str  # a hash of them, if there are any
    may_have_instructions: bool  # whether its conversation has ever had any
    sequel: dict[str, Any] | None  # how a client that sends its history finds the turn again


@dataclass(slots=True)
class StoredResponse:
    """One response."""

    note: Note
    runs: list[RunRecord]
    before: RunRecord | None = None  # the trace's run before these
    newest: int = 0  # the number of the trace's last response

    @classmethod
    async def find(cls, manager: RunManager, id: str, owner: str | None) -> "StoredResponse":
        """Raises `NotFound` unless there is such a response within the caller's reach."""
        if id.isprintable() and (match := _ID.fullmatch(id)):
            with suppress(NotFound):
                last = await manager.find(match["trace_id"], owner)
                if found := await cls.of_trace(manager, last.trace_id, int(match["number"])):
                    return found
        raise NotFound(f"There is no response {id[:300]!r}.")

    @classmethod
    async def of_trace(
        cls, manager: RunManager, trace_id: str, number: int
    ) -> "StoredResponse | None":
        """Returns the trace's response with that number, if it has one."""
        found, note, before = None, None, None
        for run in await manager.storage.runs.of_trace(trace_id):
            note = run.spec["notes"].get(NOTE, note)
            if note and note["number"] == number:
                found = found or cls(note, [], before)
                found.runs.append(run)
            before = run
        if found and note:
            found.newest = note["number"]
        return found

    @property
    def run(self) -> RunRecord:
        """Its last run."""
        return self.runs[-1]

    @property
    def key(self) -> str:
        """The part that its id shares with the ids of its items."""
        return f"{self.run.trace_id}_{self.note['number']}"

    @property
    def id(self) -> str:
        return f"resp_{self.key}"

    @property
    def successor(self) -> str | None:
        """The id of the turn's last response, if a request has answered this one."""
        is_answered = self.newest > self.note["number"]
        return f"resp_{self.run.trace_id}_{self.newest}" if is_answered else None

    @property
    def questions(self) -> list[dict[str, Any]]:
        """The interrupts that it ends with, but for those that only other people may decide."""
        asked, owner = questions_among(self.run.interrupts), self.run.owner
        return [each for each in asked if owner in (approvers_of(each["value"]) or [owner])]

    @property
    def is_in_progress(self) -> bool:
        """Whether it runs, or waits for a time, an event or an approver."""
        return self.run.is_active or (self.run.is_paused and not self.questions)
