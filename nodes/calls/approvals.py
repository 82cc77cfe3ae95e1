"""Keeps a call's approval in the journal, so that what runs is what was approved, and only once.

An approval belongs to the call and not to a position in its code, so a deploy that changes the
hooks cannot lose it. A renewal is a further approval, for a call that would otherwise run twice.
"""

import time
from typing import TYPE_CHECKING, Any, NamedTuple

from oxygraph.nodes.calls.scratchpad import answer_or_pause
from oxygraph.nodes.waits import deadline_of
from oxygraph.storage.packing import pack, unpack
from oxygraph.support.digests import digest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call


NOT_IN_TIME = "Nobody decided on this call in time, so it was rejected."


class Decision(NamedTuple):
    """A question as it was first shown, its answer, and who gave that."""

    question: Any
    answer: object
    by: str
    has_expired: bool


class Approvals:
    """The decisions about one call. A call that begins anew from its hooks is asked about anew."""

    runs_once = False
    """Whether only a person may repeat the call if its outcome is unknown. A tool sets this."""
    goes_on = False
    """Whether the call's work is waiting elsewhere, so that its next try repeats nothing."""

    def __init__(self, call: "Call") -> None:
        self._call, self._journal, self._key = call, call.run.journal, call.key

    @property
    def was_asked(self) -> bool:
        """Whether a person has been asked to approve the call."""
        return (self._key, self._call.tries.opened) in self._journal.approvals

    @property
    def was_asked_to_renew(self) -> bool:
        """Whether a person has been asked if the call may run again."""
        return (self._key, self._renewal) in self._journal.approvals

    @property
    def was_started(self) -> bool:
        """Whether the call's work was begun and cut off. Work that paused or failed was not."""
        return self._journal.has_open_start(self._key)

    @property
    def needs_renewal(self) -> bool:
        """Whether running now would repeat the work, or reuse an approval, with nobody asked."""
        if self._call.record.result and not self._call.progress.work_runs:
            return False  # `remember` will replay the result
        if self.goes_on:
            return False
        is_unasked = not (self.was_asked or self.was_asked_to_renew)
        return self._key in self._journal.spent or (self.was_started and is_unasked)

    def ask(self, question: object) -> Decision:
        """Returns the decision on the call. Until there is one, this pauses the run."""
        opened = self._call.tries.opened
        if not self.was_asked:
            self._note(opened, question)
        return self._decision(opened)

    def ask_to_renew(self, question: object) -> Decision:
        """Pauses the run to ask whether the call may run again, in place of any earlier renewal."""
        earlier_id, _ = self._journal.approvals.get((self._key, self._renewal), ("", b""))
        self._note(self._renewal, question, earlier_id)
        return self.last_renewal()

    def last_renewal(self) -> Decision:
        """Returns the decision on the latest renewal. Until there is one, this pauses the run."""
        return self._decision(self._renewal)

    @property
    def _renewal(self) -> str:
        return f"{self._call.tries.opened} again"

    def _note(self, occasion: int | str, question: object, *earlier_id: str) -> None:
        id = digest(self._journal.trace_id, self._key, str(occasion), *earlier_id)
        self._journal.note("approval", self._key, occasion, id, pack(question))

    def _decision(self, occasion: int | str) -> Decision:
        id, packed = self._journal.approvals[self._key, occasion]
        question = unpack(packed)
        journal = self._journal
        if not journal.values.get(id) and deadline_of(question) <= time.time():
            rejection = {"decisions": [{"type": "reject", "message": NOT_IN_TIME}]}
            journal.note("woke", "", id, "")
            journal.note("answer", "", id, pack(rejection), "")
        answer = answer_or_pause(self._call.branch(), id, question)
        return Decision(question, answer, journal.answered.get(id, ("",))[0], id in journal.woken)
