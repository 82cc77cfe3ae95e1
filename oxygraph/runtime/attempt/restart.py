"""Starts a trace's journal from another's, so that the calls before one of them are replayed."""

import time
from dataclasses import replace
from typing import Any

import orjson

from oxygraph.codec import to_json
from oxygraph.errors import Conflict
from oxygraph.nodes.calls.journal import node_id_of
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, response_fields


def reusable(records: list[CallRecord], target: CallRecord) -> list[CallRecord]:
    """The finished calls that cannot have depended on the target, and all that they called."""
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


def seed_records(
    records: list[CallRecord], restart: dict[str, Any], trace_id: str
) -> list[CallRecord]:
    """The records that the new trace starts with, moved in time so that they end now."""
    by_id = {record.node_id: record for record in records}
    target = by_id[restart["node_id"]]
    seeds = [_marked_reused(record) for record in reusable(records, target)]
    unfinished = {"finished": None, "output": None, "result": None, "data_patch": None}
    for record in _ancestors(target, by_id):
        seeds.append(replace(record, state=OxyState.RUNNING, **unfinished))  # type: ignore[arg-type]
    if "output" in restart:
        seeds.append(_edited(target, restart["output"]))
    shift = time.time() - max((seed.finished or seed.started for seed in seeds), default=0)
    for seed in seeds:
        father = by_id.get(seed.father_node_id)
        seed.trace_id, seed.node_id = trace_id, node_id_of(trace_id, seed.call_key)
        seed.father_node_id = node_id_of(trace_id, father.call_key) if father else ""
        seed.started += shift
        seed.finished = seed.finished and seed.finished + shift
    return sorted(seeds, key=lambda seed: seed.started)


def _ancestors(record: CallRecord, by_id: dict[str, CallRecord]) -> list[CallRecord]:
    father = by_id.get(record.father_node_id)
    return [father, *_ancestors(father, by_id)] if father else []


def _marked_reused(record: CallRecord) -> CallRecord:
    if record.output is None:
        return replace(record)
    output = orjson.loads(record.output)
    output["extra"]["reused"] = True
    return replace(record, output=to_json(output))


def _edited(target: CallRecord, output: Any) -> CallRecord:
    response = OxyResponse(state=OxyState.COMPLETED, output=output)
    return replace(
        target,
        state=OxyState.COMPLETED,
        finished=target.finished or target.started,
        output=to_json({"output": output, "extra": {"edited": True}}),
        result=pack(response_fields(response)),
    )
