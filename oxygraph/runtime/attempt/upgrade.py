"""Converts a trace of stored format 1 into journal entries, when the trace goes on.

Format 1 had no journal. It stored three things that the journal holds today:

- A call from a user's code had a key made of its callee and its arguments.
- A question was known only to LangGraph, by the task that asked it.
- A call's record held the `shared_data` and `group_data` values that had changed, as `data_patch`.

None of these says which branch of the code it belongs to. Only running the code shows that. So as
the code reaches each old call or question, this module writes the step that the journal lacks, and
the engine replays that step like any other. Each step and each patch is converted once.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, takewhile
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config

from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.parallel import ParallelAgent
from oxygraph.nodes.calls.block import WORK, Block
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.data import RunData
from oxygraph.nodes.calls.journal import BEGAN, Journal, Step
from oxygraph.nodes.calls.matching import Matcher, describe_step
from oxygraph.nodes.calls.merging import MISSING
from oxygraph.nodes.calls.order import Event, ReplayOrder
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, unpack
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import side_thread
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest


@dataclass(slots=True)
class _Question:
    id: str
    value: Any
    shown: float  # when a run first paused on it
    # The path of the LangGraph task that asked. A task's later question overwrites that record.
    task: str = ""
    answer: object = MISSING


async def import_format_1(storage: Storage, journal: Journal, run: RunRecord) -> None:
    """Reads what a trace of format 1 has stored outside its records, for the journal to import."""
    questions: dict[str, _Question] = {}
    for each in await storage.runs.of_trace(run.trace_id):
        for id in each.spec["answers"].keys() & questions.keys():
            questions[id].answer = each.spec["answers"][id]
        for asked in each.interrupts:
            questions.setdefault(asked["id"], _Question(asked["id"], asked["value"], each.updated))
    namespaces: dict[str, None] = {}
    own = {"trace_id": run.trace_id}
    for thread_id, only in ((run.thread_id, own), (side_thread(run.trace_id), None)):
        thread: Any = {"configurable": {"thread_id": thread_id}}
        async for saved in storage.checkpointer.alist(thread, filter=only):
            namespace = saved.config["configurable"]["checkpoint_ns"]
            namespaces[namespace] = None
            for task_id, channel, value in saved.pending_writes or ():
                for asked in value if channel == "__interrupt__" else ():
                    # Each task that a pause passes through records it. The innermost one asked.
                    if question := questions.get(asked.id):
                        question.task = max(question.task, f"{namespace}|{task_id}", key=len)
    journal.importer = _Importer(journal, list(questions.values()), list(namespaces))


class _Importer:
    """What is left to convert of one trace. `Importer` says when each method is called."""

    def __init__(self, journal: Journal, questions: list[_Question], namespaces: list[str]) -> None:
        self._journal = journal
        self._questions = questions
        self._namespaces = namespaces
        self._newest: dict[str, tuple[float, bytes | None]] = {}
        self._calls_with_nodes: set[str] = set()
        tracks = (track for block in journal.tracks.values() for track in block.values())
        self._imported = {step.id for track in tracks for step in track.steps} | journal.questions

    def enter_call(self, call: Call) -> None:
        record = call.record
        if call.is_finished:
            self._move_patch(call.run.data, record)
        elif record.call_key in self._journal.records:
            call.home = self._home_of(record) or call.home
            self._import_approval(record)
            if isinstance(call.oxy, ParallelAgent):
                self._name_branches(call.oxy, record)

    def open_block(self, block: Block) -> None:
        call_key, _, name = block.place
        if type(block.matcher) is Matcher:
            block.matcher = _ImportingMatcher(block, self)
        if block.is_node:
            self._calls_with_nodes.add(call_key)
        elif name == WORK and isinstance(block.oxy, BaseFlow) and not block.oxy.reruns_from_start:
            # A resume skips the finished nodes, so their calls' changes are applied now.
            made = self._journal.children(self._journal.records[call_key].node_id)
            for record in sorted(made, key=lambda record: record.finished or record.started):
                self._move_patch(block.run.data, record)

    def close_block(self, block: Block) -> None:
        call_key, _, name = block.place
        record = self._journal.records[call_key]
        if name == WORK and block.oxy.delegates and record.result:
            # A graph's last node kept the graph's changes here, for a resume that finds it done.
            if call_key not in self._calls_with_nodes:
                self._apply(block.run.data, *unpack(record.result))
            record.result = None
            self._journal.save(record)

    # Calls

    def claim_call(self, block: Block, callee: str, arguments: object) -> str | None:
        """Returns the key of the first old call with these arguments that has no step yet."""
        call_key, _, name = block.place
        position = name if block.is_node else ""
        keys = self._keys(call_key, position, callee, to_json(arguments, sort_keys=True))
        if key := next((key for key in keys if key not in self._imported), None):
            self._imported.add(key)
        return key

    def _keys(self, caller: str, position: str, callee: str, label: bytes) -> Iterator[str]:
        identity = digest(caller, position, callee, label)
        keys = (digest(identity, str(number)) for number in count(1))
        return takewhile(self._journal.records.__contains__, keys)

    def order_of_calls(self, block: Block) -> ReplayOrder | None:
        """Returns the order of the caller's old calls, if their patches make that order matter."""
        made = self._journal.children(self._journal.records[block.place[0]].node_id)
        left = [record for record in made if record.call_key not in self._imported]
        if not any(record.data_patch for record in left):
            return None
        taken = [Event(record.started, False, record.call_key) for record in left]
        return ReplayOrder(
            taken + [Event(r.finished, True, r.call_key) for r in left if r.finished]
        )

    def _name_branches(self, agent: ParallelAgent, record: CallRecord) -> None:
        """Format 1 identified a parallel agent's calls by their nodes, and not by name alone."""
        for callee in agent.callees:
            todays_key = digest(digest(record.call_key, "", callee, b""), "1")
            for step in (1, 3):  # in a subgraph, and in a thread's root graph
                position = f"{step}{('__pregel_pull', agent.node_name(callee))}"
                for key in self._keys(record.call_key, position, callee, b""):
                    self._journal.former_keys[todays_key] = key

    def _home_of(self, record: CallRecord) -> str | None:
        """Returns where a call's graph has its checkpoints, if the call had a task of its own."""
        own_tasks = re.compile(rf"((?:[^|]*:{record.node_id}(?:-work)?-\d+\|call:[^|]+\|?)+)$")
        homes = (match[1] for each in self._namespaces if (match := own_tasks.search(each)))
        return max(homes, default=None)  # the last try's

    # Questions

    def claim_question(self, block: Block, asked: Step) -> str | None:
        """Returns the id of the call's first old question that equals `asked` and has no step."""
        for question in self._questions_of(self._journal.records[block.place[0]]):
            if describe_step("question", "", question.value).fits(asked):
                return self._import_answer(question)
        return None

    def _import_approval(self, record: CallRecord) -> None:
        journal, key = self._journal, record.call_key
        if record.node_type != "tool" or (key, 0) in journal.approvals:
            return
        for question in self._questions_of(record):
            value = question.value
            if is_approval(value) and value["action_requests"][0]["name"] == record.callee:
                journal.note("approval", key, 0, question.id, pack(value))
                self._import_answer(question)
                if record.state is OxyState.RUNNING and question.answer is not MISSING:
                    journal.note(BEGAN, key)  # the approval may have been used
                return

    def _questions_of(self, record: CallRecord) -> Iterator[_Question]:
        """Yields the questions that have no step yet, and that the running call may have asked."""
        config = var_child_runnable_config.get() or {}
        running_task = config.get("configurable", {}).get("checkpoint_ns", "").rpartition(":")[2]
        for question in self._questions:
            namespace, _, task_id = question.task.rpartition("|")
            has_own_task = f":{record.node_id}-" in namespace.rpartition("|")[2]
            is_here = has_own_task or task_id in ("", running_task)
            if is_here and record.started < question.shown and question.id not in self._imported:
                yield question

    def _import_answer(self, question: _Question) -> str:
        self._imported.add(question.id)
        if question.answer is not MISSING and question.id not in self._journal.values:
            self._journal.note("answer", "", question.id, pack(question.answer))
        return question.id

    # Data

    def _move_patch(self, data: RunData, record: CallRecord) -> None:
        if patch := record.data_patch:
            self._apply(data, patch, record.finished or record.started)
            record.data_patch = None
            self._journal.save(record)

    def _apply(self, data: RunData, patch: bytes, saved_at: float) -> None:
        """Parallel calls are replayed in any order, so the value that was saved last wins."""
        for name, packed in unpack(patch).items():
            if name not in self._newest or self._newest[name][0] <= saved_at:
                self._newest[name] = (saved_at, packed)
            _, packed = self._newest[name]
            data.restore(name, MISSING if packed is None else unpack(packed))


class _ImportingMatcher(Matcher):
    """Journals an old call or question as a step, just before the code asks for that step."""

    def __init__(self, block: Block, importer: _Importer) -> None:
        super().__init__(block)
        self._importer = importer
        self._has_called = False

    def take(self, branch: Branch, asked: Step, arguments: object = None) -> Step:
        block, importer = branch.block, self._importer
        with block.journal.lock:
            if asked.kind == "call" and not self._has_called:
                self._has_called = True
                self.order = importer.order_of_calls(block) or self.order
            if not (branch.expected or block.run.stop):
                if asked.kind == "call":
                    id = importer.claim_call(block, asked.name, arguments)
                else:
                    id = importer.claim_question(block, asked)
                if id:
                    block.run.data.leave(branch)
                    self.append(branch, replace(asked, id=id))
            return super().take(branch, asked)
