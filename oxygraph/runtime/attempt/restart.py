"""Starts a trace's journal from another's, so that the calls before one of them are replayed."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import orjson

from oxygraph.errors import Conflict
from oxygraph.nodes.calls.journal import BEGAN, ENDED, FAILED_TRY, STOPPED, Journal, Tries
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.journal import Entry
from oxygraph.support.codec import to_json
from oxygraph.support.digests import node_id_of

# The kinds of entry that say nothing of a call that runs anew.
_OF_ONE_EXECUTION = (FAILED_TRY, STOPPED, BEGAN, ENDED)


def reusable(records: list[CallRecord], target: CallRecord) -> list[CallRecord]:
    """Returns the finished calls that cannot have depended on the target, and their callees."""
    by_id = {record.node_id: record for record in records}
    above = {record.node_id for record in _ancestors(target, by_id)}
    below = {target.node_id}
    kept: dict[str, CallRecord] = {}
    for record in records:  # a caller comes before its callees
        if record.father_node_id in below:
            below.add(record.node_id)
        elif record.father_node_id in kept or (
            record.finished
            and record.started < (target.finished or float("inf"))
            and record.node_id not in above | below
        ):
            kept[record.node_id] = record
    for record in kept.values():
        if record.result is None and record.finished and record.father_node_id not in kept:
            raise Conflict(
                f"A restart there would repeat {record.callee!r}, whose result was not kept "
                "(is_save_data=False). Restart at that call or an earlier one."
            )
    return list(kept.values())


async def seed(journal: Journal, storage: Storage, restart: dict[str, Any]) -> None:
    """Fills an empty journal. What it copies is moved in time, so that it ends now."""
    records = await storage.calls.of_trace(restart["trace_id"])
    entries = await storage.journal.of_trace(restart["trace_id"])
    by_id = {record.node_id: record for record in records}
    target = by_id[restart["node_id"]]
    seeds = _seed_records(records, target)
    above = {record.call_key for record in _ancestors(target, by_id)}
    # The edited call's changes to the data are kept.
    edited = {target.call_key} if "output" in restart else set()
    whole = {seed.call_key for seed in seeds} - above | edited
    ends = [seed.finished or seed.started for seed in (*seeds, *([target] if edited else ()))]
    shift = time.time() - max(ends, default=0)
    for kind, made, *fields in _seed_entries(entries, target, above, whole):
        if kind not in _OF_ONE_EXECUTION or fields[0] not in above | edited:
            journal.append([kind, made + shift, *fields])
    # These calls may now go another way, so each begins a new try, which reuses equal steps.
    for key in above | edited:
        generation = journal.tries(key).generation + 1
        journal.note("tries", key, *Tries(generation, generation))
    for seed in sorted(seeds, key=lambda seed: seed.started):
        father = by_id.get(seed.father_node_id)
        seed.trace_id, seed.node_id = journal.trace_id, node_id_of(journal.trace_id, seed.call_key)
        seed.father_node_id = node_id_of(journal.trace_id, father.call_key) if father else ""
        seed.started += shift
        seed.finished = seed.finished and seed.finished + shift
        journal.add(seed)
        journal.save(seed)


def _seed_entries(
    entries: list[Entry], target: CallRecord, above: set[str], whole: set[str]
) -> Iterator[Entry]:
    """Yields the journal entries that a restart copies.

    They are those of the reused calls, and those of the target's callers until the target ended.
    """
    versions: set[tuple[str, int]] = set()
    for entry in entries:
        kind, made, key, *fields = entry
        is_early = made <= (target.finished or float("inf"))
        if not (key in whole or (is_early and (key in above or not key))):
            continue
        if kind == "version":
            versions.add((fields[0], fields[1]))
        elif kind == "visit":
            *_, name, _, start, _, end = fields
            if any(number and (name, number) not in versions for number in (start, end)):
                continue
        elif kind == "step" and fields[-1] == target.call_key:
            # The target's arguments may have changed.
            entry = [*entry[:-3], "", *entry[-2:]]
        yield entry


def _seed_records(records: list[CallRecord], target: CallRecord) -> list[CallRecord]:
    by_id = {record.node_id: record for record in records}
    seeds = [_marked_reused(record) for record in reusable(records, target)]
    unfinished = {"finished": None, "output": None, "result": None, "data_patch": None}
    for record in _ancestors(target, by_id):
        seeds.append(replace(record, state=OxyState.RUNNING, **unfinished))  # type: ignore[arg-type]
    return seeds


def _ancestors(record: CallRecord, by_id: dict[str, CallRecord]) -> list[CallRecord]:
    father = by_id.get(record.father_node_id)
    return [father, *_ancestors(father, by_id)] if father else []


def _marked_reused(record: CallRecord) -> CallRecord:
    if record.output is None:
        return replace(record)
    output = orjson.loads(record.output)
    output["extra"]["reused"] = True
    return replace(record, output=to_json(output))
