"""Lets a retry reuse the steps of its block's earlier tries, so that it does not repeat them.

Once a failed call has succeeded, the code may rightly go another way. So a retry is matched by
arguments and not by position, and a step that matches nothing is new, not a mismatch.

Invariants:

1. An earlier step is reused at most once, and only by a step of the same kind, name and arguments.
2. A branch reuses its own earlier steps. It gets another branch's only if one of the two has
   diverged: has passed over an earlier step of its own.
3. A reused call that had failed is made again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import Journal, Step
from oxygraph.nodes.waits import SLEEP

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block


class EarlierStep(NamedTuple):
    """A step of an earlier try, with the id of the branch that took it."""

    branch: str
    step: Step


class EarlierTries:
    """The steps of a block's earlier tries that the current try has not reused yet."""

    def __init__(self, block: "Block") -> None:
        self._journal, self._call_key = block.journal, block.place[0]
        reused = {step.id for track in block.tracks.values() for step in track.steps}
        self.unused = {
            each.step.id: each for each in _reusable(block) if each.step.id not in reused
        }
        self._unused_by_branch = Counter(each.branch for each in self.unused.values())
        self._diverged: set[str] = set()
        self._by_arguments: defaultdict[tuple[str, ...], list[EarlierStep]] = defaultdict(list)
        for each in self.unused.values():
            self._by_arguments[each.step.kind, each.step.name, each.step.fingerprint].append(each)

    def reuse(self, branch: Branch, asked: Step) -> str | None:
        """Returns the id of an earlier step that equals `asked`, or None."""
        equal = self._by_arguments[asked.kind, asked.name, asked.fingerprint]
        equal = equal or self._by_arguments[asked.kind, asked.name, ""]
        usable = [each for each in equal if each.branch == branch.id]
        if not usable:
            if self._unused_by_branch[branch.id]:
                self._diverged.add(branch.id)
            has_diverged = any(each.id in self._diverged for each in branch.and_parents())
            usable = [each for each in equal if has_diverged or each.branch in self._diverged]
        if not usable:
            return None
        # If the code tried again by itself and succeeded, that success is the call's result.
        chosen = min(usable, key=lambda each: self._has_failed(each.step.id))
        id = chosen.step.id
        equal.remove(chosen)
        del self.unused[id]
        self._unused_by_branch[chosen.branch] -= 1
        if self._has_failed(id):
            self._journal.reopen(self._journal.records[id])
        return id

    def first_failure(self) -> float:
        """Returns the time up to which a retry goes the same way as the try before it."""
        records = filter(None, map(self._journal.records.get, self.unused))
        again = (r for r in records if not r.finished or self._has_failed(r.call_key))
        return min((record.finished or record.started for record in again), default=float("inf"))

    def _has_failed(self, call_key: str) -> bool:
        return self._journal.is_to_be_retried(call_key, self._call_key)


def _reusable(block: "Block") -> Iterator[EarlierStep]:
    """Yields the earlier calls, and the earlier tasks and questions that have a value."""
    journal, (call_key, generation, name) = block.journal, block.place
    for earlier in range(generation):
        # A tool that an agent tries again is a new act, and people are asked about it again.
        keeps_answers = block.oxy.delegates or earlier >= journal.tries(call_key).opened
        for branch, track in journal.tracks.get((call_key, earlier, name), {}).items():
            for step in track.steps:
                is_kept = step.id in journal.values and (
                    keeps_answers or step.kind == "task" or _has_come(journal, step.id)
                )
                if step.kind == "call" or is_kept:
                    yield EarlierStep(branch, step)


def _has_come(journal: Journal, id: str) -> bool:
    """Whether a step is a wait that got what it waited for. Nobody will send its event again."""
    wait = journal.waits.get(id)
    return bool(wait and (wait.value["type"] == SLEEP or journal.woken.get(id) != ""))
