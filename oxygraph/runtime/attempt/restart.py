"""Starts a trace's journal from another's, for a restart or a retry. `reuse.py` picks the calls."""

import time
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import Any

from oxygraph.nodes.calls.journal import (
    BEGAN,
    ENDED,
    FAILED_TRY,
    FILES,
    KEY,
    STOPPED,
    Journal,
    Tries,
)
from oxygraph.nodes.calls.undone import set_marks
from oxygraph.runtime.attempt import spares
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.journal import Entry
from oxygraph.support.digests import node_id_of

# The kinds of entry that say nothing of a call that runs anew.
_OF_ONE_EXECUTION = (FAILED_TRY, STOPPED, BEGAN, ENDED)
# Those that a stop writes. They do not date what is reused, or the stopped try's time would count.
_OF_A_STOP = (STOPPED, "tries", "seconds")


async def read_original(storage: Storage, trace_id: str) -> tuple[Journal, list[Entry]]:
    """Returns a trace's journal, and the entries that it was read from."""
    records = await storage.calls.of_trace(trace_id)
    entries = await storage.journal.of_trace(trace_id)
    journal = Journal(storage, trace_id, records, entries)
    if first := await storage.runs.get(trace_id):
        journal.nonce = first.spec.get("nonce", "")
    return journal, entries


async def seed(journal: Journal, storage: Storage, restart: dict[str, Any]) -> None:
    """Fills an empty journal. What it copies is moved in time, so that it ends now."""
    original, entries = await read_original(storage, restart["trace_id"])
    is_retry = restart.get("is_retry", False)
    target = None if is_retry else original.records[restart["call_key"]]
    reuse = Reuse(original, target)
    if is_retry:
        await journal.mailbox.take_over(original.trace_id)
    seeds = [*map(_marked_reused, reuse.kept)]
    seeds += [_unfinished(original.records[key]) for key in reuse.reopened]
    # The edited call's changes to the data are kept.
    edited = [target] if target and "output" in restart else []
    anew = {*reuse.reopened, *(record.call_key for record in edited)}
    until = {record.call_key: inf for record in (*reuse.kept, *edited)} | reuse.reopened
    until[""] = max(reuse.reopened.values(), default=(target and target.finished) or inf)
    copied = [*_seed_entries(entries, reuse, until)]
    ends = [seed.finished or seed.started for seed in (*seeds, *edited)]
    end = max([*ends, *(made for kind, made, *_ in copied if kind not in _OF_A_STOP)], default=0)
    shift = time.time() - end
    for kind, made, *fields in copied:
        if kind not in _OF_ONE_EXECUTION or fields[0] not in anew:
            journal.append([kind, min(made, end) + shift, *fields])
    # These calls may now go another way, so each begins a new try, which reuses equal steps.
    for key in anew:
        generation = journal.tries(key).generation + 1
        journal.note("tries", key, *Tries(generation, generation))
    spares.store(journal, spares.spares_of(reuse, entries, is_retry))
    keys = {record.node_id: record.call_key for record in original.records.values()}
    for seed in sorted(seeds, key=lambda seed: seed.started):
        father = keys.get(seed.father_node_id)
        seed.trace_id, seed.node_id = journal.trace_id, node_id_of(journal.trace_id, seed.call_key)
        seed.father_node_id = node_id_of(journal.trace_id, father) if father else ""
        seed.started += shift
        seed.finished = seed.finished and seed.finished + shift
        journal.add(seed)
        journal.save(seed)


def _seed_entries(entries: list[Entry], reuse: Reuse, until: dict[str, float]) -> Iterator[Entry]:
    """Yields the journal entries that are copied: each call's, up to its time in `until`."""
    targets = {record.call_key for record in reuse.targets}
    versions: set[tuple[str, int]] = set()
    for entry in entries:
        kind, made, key, *fields = entry
        latest = until.get(key, -inf)
        if kind in ("woke", "answer") and (wait := reuse.journal.waits.get(fields[0])):
            # An ending goes with its wait, so a wait that runs anew finds its event untaken.
            own = until.get(wait.call_key, -inf)
            latest = max(latest, own) if wait.began <= own else -inf
        if made > latest or kind == KEY:
            continue
        if kind == FILES and key in reuse.reopened:  # that call makes its changes anew
            continue
        if kind == "version":
            versions.add((fields[0], fields[1]))
        elif kind == "visit":
            *_, name, _, start, _, end = fields
            if any(number and (name, number) not in versions for number in (start, end)):
                continue
        elif kind == "step" and fields[-1] in targets:
            # The target's arguments may have changed.
            entry = [*entry[:-3], "", *entry[-2:]]
        yield entry


def _unfinished(record: CallRecord) -> CallRecord:
    return replace(
        record, state=OxyState.RUNNING, finished=None, output=None, result=None, data_patch=None
    )


def _marked_reused(record: CallRecord) -> CallRecord:
    copy = replace(record)
    if copy.output:
        set_marks(copy, reused=True)
    return copy
