"""`request.patched`: tells code whether its trace had passed a place before the code changed.

Invariants:

1. A branch's answer is journalled when it first asks, and holds in all later tries of its block.
2. The answer is False if the journal has steps beyond the place, since a new one would displace
   them.
3. After one False, a branch that has not asked yet gets False too. So a change that spans several
   places is left out whole.
"""

from collections.abc import Iterator

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import FORK, Journal, Step, Track

_MAX_NAME_LENGTH = 200


def is_patched(branch: Branch, name: str) -> bool:
    """Returns whether a branch takes the new way at a change of the code."""
    if not (isinstance(name, str) and 0 < len(name) <= _MAX_NAME_LENGTH and name.isprintable()):
        raise InvalidRequest('patched takes a short name for the change, such as "fraud-check".')
    journal, (call_key, _, block) = branch.block.journal, branch.block.place
    with journal.lock:
        answers = journal.patches.get(name, {})
        if (answer := answers.get((call_key, block, branch.id))) is None:
            answer = all(answers.values()) and not _has_passed(branch)
            if not branch.is_stopped:  # a later attempt will not ask from here
                journal.note("patch", call_key, block, branch.id, name, answer)
        return answer


def _has_passed(branch: Branch) -> bool:
    """Returns whether this try or an earlier one has gone on from where the branch stands."""
    journal, (call_key, generation, block) = branch.block.journal, branch.block.place
    if any(_ahead_of(branch, branch.block.tracks)):
        return True
    # Steps that are older than a result which led here were taken without it: by a parent that did
    # not wait for this task, or in a try that went another way since that call had failed.
    lineage = [*branch.and_parents()]
    led_here = (step for each in lineage for step in _behind(each, with_tasks=each is branch))
    arrived = max((_time_of_result(journal, step) for step in led_here), default=0.0)
    tries = [journal.tracks.get((call_key, each, block), {}) for each in range(generation + 1)]
    ahead = (step for tracks in tries for each in lineage for step in _ahead_of(each, tracks))
    return any(step.made >= arrived for step in ahead)


def _ahead_of(branch: Branch, tracks: dict[str, Track]) -> Iterator[Step]:
    """Yields the steps that a branch has yet to replay, with those of tasks it has yet to start."""
    if track := tracks.get(branch.id):
        yield from track.steps[branch.position :]
        for child in track.children:
            name, _, number = child.rpartition(FORK)[2].rpartition("#")
            if int(number) > branch.forks.get(name, 0):
                yield from _all_steps(child, tracks)


def _behind(branch: Branch, with_tasks: bool) -> Iterator[Step]:
    if track := branch.track:
        yield from track.steps[: branch.position]
        for child in track.children if with_tasks else ():
            yield from _all_steps(child, branch.block.tracks)


def _all_steps(id: str, tracks: dict[str, Track]) -> Iterator[Step]:
    yield from tracks[id].steps
    for child in tracks[id].children:
        yield from _all_steps(child, tracks)


def _time_of_result(journal: Journal, step: Step) -> float:
    if step.id in journal.answered:
        return journal.answered[step.id][1]
    record = journal.records.get(step.id)
    return (record and record.finished) or 0.0
