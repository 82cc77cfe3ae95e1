"""The request, the journal and the data that an attempt starts from."""

from typing import Any

from oxygraph.nodes.calls.cells import unpacked
from oxygraph.nodes.calls.data import RunData
from oxygraph.nodes.calls.data_dict import GROUP, SHARED
from oxygraph.nodes.calls.headers import without_headers
from oxygraph.nodes.calls.journal import Journal
from oxygraph.runtime.attempt.restart import seed
from oxygraph.runtime.attempt.undoing import is_ending
from oxygraph.runtime.attempt.upgrade import import_format_1
from oxygraph.runtime.spec import RunSpec
from oxygraph.schemas import OxyRequest, OxyState
from oxygraph.schemas.engine_types import MAS
from oxygraph.storage.backend import Storage
from oxygraph.storage.packing import pack
from oxygraph.storage.runs import RunRecord

ROOT_KEY = "root"
_BEFORE_ANY_STEP = -2


def first_request(mas: MAS, run: RunRecord, spec: RunSpec) -> OxyRequest:
    """Makes the request of a run's first call."""
    switches: dict[str, Any] = spec.switches
    return OxyRequest(
        callee=spec.callee,
        arguments=spec.arguments,
        request_id=spec.request_id,
        current_trace_id=run.trace_id,
        from_trace_id=spec.from_trace_id,
        group_id=run.thread_id,
        shared_data=spec.shared_data,
        mas=mas,
        **switches,
    )


async def open_journal(storage: Storage, run: RunRecord, spec: RunSpec) -> Journal:
    """The trace's journal, with this run's answers in it."""
    is_new = not run.segment and run.attempt == 1
    journal = (
        Journal(storage, run.trace_id) if is_new else await Journal.load(storage, run.trace_id)
    )
    journal.nonce = run.spec.get("nonce", "")
    if spec.restart and journal.is_empty:
        await seed(journal, storage, spec.restart)
    if spec.format == 1:
        await import_format_1(storage, journal, run)
    for id, answer in spec.answers.items():
        if not journal.values.get(id):
            journal.note("answer", "", id, pack(answer), spec.answered_by)
    root = journal.records.get(ROOT_KEY)
    if is_ending(journal) or run.cancel_requested:
        return journal
    if root and root.state is OxyState.FAILED and root.finished and root.finished < run.created:
        journal.reopen(root)  # a graph's failed run may be resumed
    return journal


async def open_data(
    storage: Storage, journal: Journal, run: RunRecord, spec: RunSpec, carried: dict[str, Any]
) -> RunData:
    """`carried` is the `group_data` that the turn before has handed on."""
    first = (
        await storage.runs.get(run.trace_id)
        if without_headers(spec.shared_data) and run.segment
        else None
    )
    # What a resume adds is a change like any other, so replayed code still reads the old value.
    shared = first.spec["shared_data"] if first else spec.shared_data
    data = RunData(journal, shared, carried | spec.group_data)
    data.header_names = spec.header_names
    if first:
        data.give(spec.shared_data)
    if not journal.records and (fork := (run.origin or {}).get("forked")):
        data.graph_step = _BEFORE_ANY_STEP
        trace_id, step = fork
        for name, value in (await _data_at(storage, trace_id, step, spec)).items():
            data.restore(name, value)
        data.graph_step = None
    return data


async def _data_at(storage: Storage, trace_id: str, step: int, spec: RunSpec) -> dict[str, object]:
    """Returns the data entries as one step of another trace's graph left them, for time travel."""
    values: dict[str, object] = {}
    if original := await storage.runs.get(trace_id):
        for scope, field in ((SHARED, "shared_data"), (GROUP, "group_data")):
            given = original.spec[field].items()
            values |= {f"{scope}{key}": v for key, v in given if key not in getattr(spec, field)}
    for kind, _, _, *fields in await storage.journal.of_trace(trace_id):
        if kind == "version" and fields[2] is not None and fields[2] <= step:
            values[fields[0]] = unpacked(fields[3])
    return values
