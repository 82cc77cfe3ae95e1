"""The steps of a block's earlier tries, which a later try takes over and does not repeat.

Once a failed call has succeeded, the code may rightly go another way. So here a step that differs
is no error: it is a new step, and the spare stays for whoever asks for it.
"""

from collections import Counter, defaultdict
from typing import TYPE_CHECKING, NamedTuple

from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import Step

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block


class Spare(NamedTuple):
    """A step of an earlier try, with the branch that made it."""

    branch: str
    step: Step


class Spares:
    """The steps of earlier tries that the current try has not reused yet."""

    def __init__(self, block: "Block") -> None:
        self._journal = journal = block.journal
        call_key, generation, name = block.place
        tries = journal.tries(call_key)
        self._call_key = call_key
        found: dict[str, Spare] = {}
        for earlier in range(generation):
            # A tool that an agent tries again is a new act, and people are asked about it again.
            keeps_answers = block.oxy.delegates or earlier >= tries.opened
            for id, track in journal.tracks.get((call_key, earlier, name), {}).items():
                for step in track.steps:
                    has_value = step.id in journal.values
                    if step.kind == "call" or (
                        has_value and (keeps_answers or step.kind == "task")
                    ):
                        found[step.id] = Spare(id, step)
        for track in block.tracks.values():
            for step in track.steps:
                found.pop(step.id, None)
        self.unclaimed = found
        self._left = Counter(spare.branch for spare in found.values())
        self._departed: set[str] = set()  # branches that have passed a spare of their own by
        self._by_arguments: defaultdict[tuple[str, ...], list[Spare]] = defaultdict(list)
        for spare in found.values():
            step = spare.step
            self._by_arguments[step.kind, step.name, step.fingerprint].append(spare)

    def claim(self, branch: Branch, asked: Step) -> str | None:
        """The id of an equal step. Another branch's is taken only if one has changed course."""
        equal = self._by_arguments[asked.kind, asked.name, asked.fingerprint]
        equal = equal or self._by_arguments[asked.kind, asked.name, ""]
        usable = [spare for spare in equal if spare.branch == branch.id]
        if not usable:
            if self._left[branch.id]:
                self._departed.add(branch.id)
            has_departed = any(each.id in self._departed for each in branch.and_parents())
            usable = [spare for spare in equal if has_departed or spare.branch in self._departed]
        if not usable:
            return None
        # If the code tried again by itself and succeeded, that success is the call's result.
        spare = min(usable, key=lambda spare: self.is_to_be_retried(spare.step.id))
        equal.remove(spare)
        del self.unclaimed[spare.step.id]
        self._left[spare.branch] -= 1
        if self.is_to_be_retried(spare.step.id):
            self._journal.reopen(self._journal.records[spare.step.id])
        return spare.step.id

    def is_to_be_retried(self, call_key: str) -> bool:
        """Returns whether a call must be made again, and not reused."""
        return self._journal.is_to_be_retried(call_key, self._call_key)
