"""Journals the questions that another system asks in the middle of a tool's work.

Unlike code that calls `interrupt`, that work is not replayed: it waits where it is, or it is lost.

Invariants:

1. While the work waits, its start stays open. So a turn that ends there has an unknown outcome.
2. A question is known by its content, not by its place. Work that runs again gets an earlier answer
   only if it asks the very same, and anything else is a new question.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from langgraph.errors import GraphInterrupt
from pydantic import TypeAdapter

from oxygraph.nodes.calls.journal import BEGAN, ENDED, RELAYED
from oxygraph.nodes.calls.scratchpad import answer_or_pause
from oxygraph.storage.packing import pack, unpack
from oxygraph.support.digests import digest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call


class Question(NamedTuple):
    """What another system wants to know of the turn's user."""

    name: str  # equal only for the same question of the same work
    text: str
    schema: dict[str, Any]


class Relayed:
    """The questions that have come from one call's work."""

    def __init__(self, call: "Call") -> None:
        self._call, self._journal, self._key = call, call.run.journal, call.key

    @property
    def has_asked(self) -> bool:
        """Whether the work has ever paused at a question."""
        return self._key in self._journal.relayed

    @property
    def waiting_at(self) -> Question | None:
        """The question at which the work was left waiting, answered or not."""
        if not (occasion := self._journal.relayed.get(self._key)):
            return None
        return Question(**unpack(self._journal.approvals[self._key, occasion][1]))

    def answer(self, question: Question, adapter: TypeAdapter[Any]) -> Any:
        """Returns the answer to a question. Until one fits `adapter`, this pauses the run."""
        journal, key = self._journal, self._key
        occasion = f"{RELAYED}{self._call.tries.opened} {question.name}"
        id, _ = journal.approvals.get((key, occasion), (digest(journal.trace_id, key, occasion), 0))
        try:
            return answer_or_pause(self._call.branch(), id, question.text, adapter, question.schema)
        except GraphInterrupt:
            if journal.relayed.get(key) != occasion:
                journal.note(BEGAN, key)  # the pause ends only the start that came before
                journal.note("approval", key, occasion, id, pack(question._asdict()))
            raise

    def go_on(self) -> None:
        """Says that the work is still waiting, so that its next try is no second start."""
        self._call.approvals.goes_on = True

    def note_loss(self) -> None:
        """Says that the work waits no longer. It then counts as cut off, as by a crash."""
        self._journal.note(ENDED, self._key)
        self._journal.note(BEGAN, self._key)
