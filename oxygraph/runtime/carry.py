"""What one turn hands to the next: `group_data`, and each sub-agent's short memory.

It is the last checkpoint of a side thread of the trace. If the called agent has hooks, its
lifecycle runs there as a one-node graph, which gives them a task in which to pause.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypedDict

import orjson
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.types import Command

from oxygraph.graphs.context.summaries import hand_on, summaries_in
from oxygraph.graphs.flow import BaseFlow, memory_key
from oxygraph.graphs.memory import query_in
from oxygraph.nodes.calls.call import NOT_REMEMBERED
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.run_context import Turn
from oxygraph.nodes.calls.task_graph import task_graph
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord

_CARRIES_NOTHING = "is_bare"  # in a run's origin: the turn before it handed nothing on


class Carry(TypedDict):
    """What a turn leaves for the next one: `group_data`, and the sub-agents' memories."""

    group_data: dict[str, Any]
    memory: dict[str, list[Turn]]


def side_thread(trace_id: str) -> str:
    """Returns the id of the thread that holds a turn's hooks and its `Carry`."""
    return f"turn/{trace_id}"


def _config(trace_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": side_thread(trace_id), "checkpoint_ns": ""}}


class Turns:
    """Reads and writes each turn's `Carry`, on the turn's side thread."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._graph = task_graph(storage.checkpointer, storage.store)

    async def carried_from(self, trace_id: str) -> Carry:
        """What that trace handed on. One that never ended passes on what it was handed."""
        while trace_id:
            saved = await self._storage.checkpointer.aget_tuple(_config(trace_id))
            carry: Carry | None = saved and saved.checkpoint["channel_values"].get("kept")
            if carry:
                return carry
            run = await self._storage.runs.latest(trace_id)
            origin = (run and run.origin) or {}
            trace_id = "" if origin.get(_CARRIES_NOTHING) else origin.get("trace_id", "")
        return {"group_data": {}, "memory": {}}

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
    memory: dict[str, list[Turn]], journal: Journal, components: dict[str, Oxy]
) -> dict[str, list[Turn]]:
    """The memory with this turn's finished agent calls, and its summaries of turns, added."""
    memory = dict(memory)
    for record, summary in summaries_in(journal.records.values()):
        hand_on(memory, record, summary)
    for record in journal.records.values():
        agent = components.get(record.callee)
        if not isinstance(agent, BaseFlow) or not agent.memory_size:
            continue
        if record.state is not OxyState.COMPLETED or not record.input or not record.output:
            continue
        query = query_in(orjson.loads(record.input)["arguments"], agent.input_schema)
        response = record.recorded_response()
        if NOT_REMEMBERED in response.extra:
            continue
        if turn := agent.remember(record.caller, query, response):
            key = memory_key(record.caller, record.callee)
            memory[key] = [*memory.get(key, ()), turn][-agent.memory_size :]
    return memory
