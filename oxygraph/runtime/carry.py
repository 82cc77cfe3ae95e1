"""What one turn hands to the next: `group_data`, each sub-agent's short memory, and the files.

It is the last checkpoint of a side thread of the trace. If the called agent has hooks, its
lifecycle runs there as a one-node graph, which gives them a task in which to pause.
"""

from collections.abc import Awaitable, Callable, Collection
from typing import Any, NotRequired, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.types import Command

from oxygraph.graphs.capabilities.memory import Memory
from oxygraph.graphs.context.summaries import drop_covered_steps, hand_on, summaries_in
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.turns import memory_key
from oxygraph.nodes.calls.journal import FILES
from oxygraph.nodes.calls.task_graph import task_graph
from oxygraph.nodes.calls.undone import NOT_UNDONE, UNDONE, has_mark, note_for_model
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.workspace.state import Layer
from oxygraph.schemas import OxyState
from oxygraph.schemas.messages import Turn
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import side_thread

_CARRIES_NOTHING = "is_bare"  # in a run's origin: the turn before it handed nothing on


class Carry(TypedDict):
    """What a turn leaves for the next one: `group_data`, the sub-agents' memories, and files."""

    group_data: dict[str, Any]
    memory: dict[str, list[Turn]]
    files: NotRequired[list[Layer]]


def _config(trace_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": side_thread(trace_id), "checkpoint_ns": ""}}


class Turns:
    """Reads and writes each turn's `Carry`, on the turn's side thread."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._graph = task_graph(storage.checkpointer, storage.store)

    async def carried_from(self, trace_id: str, components: dict[str, Oxy]) -> Carry:
        """What that trace handed on.

        One that never ended, as when a new turn overtook its pause, passes on what it was handed
        and what its agents had done by then.
        """
        carry: Carry | None = None
        unended: list[str] = []
        while trace_id:
            saved = await self._storage.checkpointer.aget_tuple(_config(trace_id))
            if carry := saved and saved.checkpoint["channel_values"].get("kept"):
                break
            run = await self._storage.runs.latest(trace_id)
            if not (run and run.origin) or run.origin.get(_CARRIES_NOTHING):
                break
            unended.append(trace_id)
            trace_id = run.origin.get("trace_id", "")
        carry = carry or {"group_data": {}, "memory": {}}
        for trace_id in reversed(unended):
            records = await self._storage.calls.of_trace(trace_id)
            carry = carry | {"memory": memory_after(carry["memory"], records, components)}
            entries = await self._storage.journal.of_trace(trace_id)
            if changes := [entry[-1] for entry in entries if entry[0] == FILES]:
                carry["files"] = [*carry.get("files", ()), *changes]
        return carry

    async def hand_on(self, run: RunRecord, handed: Carry, carry: Carry) -> None:
        """Stores what the side thread's graph would have ended with.

        Most turns are handed nothing and hand nothing on, which takes no checkpoint to say.
        """
        # An earlier try may have left one. So may a trace with this id, if the tables were lost.
        may_replace = run.segment or run.attempt > 1 or self._storage.copies_pauses
        if not may_replace and run.origin and not any((*handed.values(), *carry.values())):
            run.origin[_CARRIES_NOTHING] = True
            return
        saver, checkpoint = self._storage.checkpointer, empty_checkpoint()
        versions = checkpoint["channel_versions"] = {"kept": saver.get_next_version(None, None)}
        checkpoint["channel_values"] = {"kept": carry}
        await saver.aput(
            _config(run.trace_id), checkpoint, {"source": "update", "step": 0}, versions
        )

    async def run(
        self, run: RunRecord, answers: dict[str, Any], body: Callable[[], Awaitable[Carry]]
    ) -> None:
        """Runs `body` once, in the task that an earlier run of the trace paused in, if any."""
        has_run = False

        async def task() -> Carry:
            nonlocal has_run
            has_run = True
            return await body()

        config = _config(run.trace_id) | {"run_name": run.spec["callee"]}
        if run.spec["answers"] and await self._storage.checkpointer.aget_tuple(config):
            resume: Any = Command(resume=answers) if answers else None
            await self._graph.ainvoke(resume, config, context=task, durability="exit")
        if not has_run:
            await self._graph.ainvoke({"kept": None}, config, context=task, durability="exit")


def memory_after(
    memory: dict[str, list[Turn]], records: Collection[CallRecord], components: dict[str, Oxy]
) -> dict[str, list[Turn]]:
    """The memory with one turn's calls of agents, and its summaries, added."""
    memory = dict(memory)
    undone = [r for r in records if r.node_type == "tool" and has_mark(r, UNDONE, NOT_UNDONE)]
    for record in records:
        agent = components.get(record.callee)
        held = agent.capability(Memory) if isinstance(agent, BaseFlow) else None
        if not (held and held.size):
            continue
        if not _is_in_callers_memory(record, components) and (turn := held.turn_of(record)):
            if note := undone and note_for_model(_below(record, undone, records)):
                turn[-1] = turn[-1] | {"content": f"{turn[-1]['content']}\n{note}"}
            key = memory_key(record.caller, record.callee)
            memory[key] = [*memory.get(key, ()), turn][-held.size :]
    for record, summary in summaries_in(records):
        hand_on(memory, record, summary)
        drop_covered_steps(memory, record, summary)
    return memory


def _below(
    caller: CallRecord, calls: list[CallRecord], records: Collection[CallRecord]
) -> list[CallRecord]:
    """Returns those of `calls` that `caller` has made, directly or through others."""
    ids = {caller.node_id}
    for record in records:  # a caller comes before its callees
        if record.father_node_id in ids:
            ids.add(record.node_id)
    return [call for call in calls if call.node_id in ids]


def _is_in_callers_memory(record: CallRecord, components: dict[str, Oxy]) -> bool:
    """An answer after a handoff is kept, with its steps, by the agent that handed over."""
    caller = components.get(record.caller)
    if not isinstance(caller, BaseFlow) or record.state is not OxyState.COMPLETED:
        return False
    return record.callee in caller.successors and record.callee not in caller.callees
