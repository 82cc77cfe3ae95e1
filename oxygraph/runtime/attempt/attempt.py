"""One attempt at one run, from its claim to its last commit."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextvars import copy_context
from functools import partial
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.errors import GraphDrained, GraphInterrupt
from langgraph.runtime import RunControl
from langgraph.types import Interrupt

from oxygraph.config import settings
from oxygraph.errors import Blocked, Conflict, OxyGraphError, StorageError, Superseded, describe
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.calls.branches import current_branch, watching_tasks
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.data import RunData
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.lifecycle import compose_edited
from oxygraph.nodes.calls.matching import Mismatch
from oxygraph.nodes.calls.scratchpad import forget_bare_answer, resumed_with
from oxygraph.nodes.calls.undone import note_for_model
from oxygraph.nodes.calls.unwinding import Unwinding
from oxygraph.nodes.files.delivery import list_files
from oxygraph.nodes.policies.guards import refuse_query
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.nodes.policies.trust import turn_trust
from oxygraph.nodes.workspace.state import Workspace
from oxygraph.runtime.attempt.apart import FrameApart
from oxygraph.runtime.attempt.cancelling import plan_unwinding, unwind
from oxygraph.runtime.attempt.edits import give_edit
from oxygraph.runtime.attempt.ending import finish, give_up
from oxygraph.runtime.attempt.events import GRAPH, EventLog
from oxygraph.runtime.attempt.outbox import Outbox
from oxygraph.runtime.attempt.root_graph import RootGraph, root_graph_kind
from oxygraph.runtime.attempt.spares import SPARES, announce_reuse, claim
from oxygraph.runtime.attempt.starting import ROOT_KEY, first_request, open_data, open_journal
from oxygraph.runtime.attempt.undoing import CANCELLED, ending_of, is_ending, undo
from oxygraph.runtime.attempt.workspace import TurnFiles
from oxygraph.runtime.carry import Carry, memory_after
from oxygraph.runtime.pause_copies import drop_copy
from oxygraph.runtime.runs.answers import answers_so_far, without_answered
from oxygraph.runtime.spec import Chunk, Local, RunSpec
from oxygraph.runtime.startup.personal import stranded
from oxygraph.runtime.startup.registry import Registry, registry_in_use
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import Turn
from oxygraph.schemas.request import failure
from oxygraph.storage.database import current_writer
from oxygraph.storage.packing import pack, sealed, unsealed
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import writes_may_linger
from oxygraph.storage.threads import UNLISTED
from oxygraph.support.deps import given_deps

logger = logging.getLogger("oxygraph")

# Readers may have seen events that a crash lost, so the next attempt leaves their ids unused.
_IDS_SKIPPED_AFTER_CRASH = 1_000_000


class Attempt:
    """One process's try at a run. Calls see the attempt as their `RunContext`."""

    def __init__(self, services: Services, run: RunRecord, local: Local) -> None:
        self.services = services
        self.run = run
        self.local = local
        self.spec = local.spec or RunSpec.from_stored(run.spec)
        self.writer = services.storage.runs.writer(run)
        self.log = EventLog(services.storage, run.trace_id, self.writer)
        self.control = RunControl()
        self.journal = Journal(services.storage, run.trace_id)
        self.data = RunData(self.journal, {}, {})
        self.mismatch: BaseException | None = None
        self.unwinding: Unwinding | None = None
        self.refused_answers: dict[str, str] = {}
        self.memory: dict[str, list[Turn]] = {}
        self.context = local.context or (self.spec.graph and self.spec.graph.context)
        self._use(services.registry)
        self.trust = self.spec.trust(run.owner, services.mas.audience)
        self.is_over, self.is_hosted = False, self.spec.is_hosted
        self.interrupts: tuple[Interrupt, ...] = ()
        self.request = first_request(services.mas, run, self.spec)
        self.outbox = Outbox(self.log, services.func_process_message)
        self._root_graph: RootGraph | None = None
        self._answered: dict[str, Any] = {}
        self._host = var_child_runnable_config.get() if local.is_hosted else None
        self._asked_before: list[str] | None = None  # for a host, which may answer with no id
        self._task: asyncio.Task[Any] | None = None
        self._root_task: asyncio.Task[OxyResponse] | None = None
        self._response: OxyResponse | None = None
        self._handed: Carry | None = None
        self._files = TurnFiles(self)

    # What calls use

    @property
    def is_cancelled(self) -> bool:
        """Whether someone has asked to cancel the run."""
        return self.run.cancel_requested

    @property
    def workspace(self) -> Workspace:
        """The conversation's files."""
        return self._files.workspace

    @property
    def will_resume(self) -> bool:
        """Whether this attempt is being stopped, but a later one will go on with the run."""
        is_stopping = self._task is not None and self._task.cancelling() > 0
        return (is_stopping or self.writer.error is not None) and not self.run.cancel_requested

    @property
    def stop(self) -> BaseException | None:
        """The exception that calls must raise because this attempt cannot go on, or None."""
        if self.is_over:
            return Conflict(f"The run of the trace {self.run.trace_id!r} has stopped.")
        return (
            self.mismatch
            or self.writer.error
            or (asyncio.CancelledError() if self.will_resume else None)
        )

    def answer_from_host(self, question_id: str) -> None:
        """Copies into the journal an answer that the user's own graph was resumed with."""
        if self._host:
            is_meant = self._asked_before is None or question_id in self._asked_before
            for answer in resumed_with(self._host, question_id, is_meant):
                self.journal.note("answer", "", question_id, pack(answer), self.spec.answered_by)

    def frame_apart(self) -> object:
        """Returns a frame whose calls leave nothing in this trace."""
        return FrameApart(self.services, self.trust, Attempt)

    def emit(self, request: OxyRequest, data: object, event: str) -> None:
        """Adds an event to the run's stream."""
        self.outbox.send(request, data, event)

    async def check_fence(self) -> None:
        """Raises if a write has failed, or if another attempt has taken the run over."""
        await self.services.storage.database.check_fence(self.writer)

    def entering(self, call: Call) -> None:
        """Runs before each call: raises if the run cannot go on, and applies a restart's edit."""
        if error := self.mismatch or self.writer.error:
            raise error
        if self.unwinding:
            self.unwinding.admit(call)
        if self.journal.importer:
            self.journal.importer.enter_call(call)
        restart = self.spec.restart
        if restart and SPARES in self.journal.values and not is_ending(self.journal):
            claim(call)
        if restart and "output" in restart and call.key == restart["call_key"]:
            shared = self.services.mas.node_middleware
            call.lifecycle = compose_edited(call.oxy, shared, partial(give_edit, restart))
        if restart and not self.run.segment:
            if call.key == restart["call_key"]:
                call.emit({"type": "re_run", "content": {"node_id": call.record.node_id}})
            if call.record.finished and call.record.is_saved:
                announce_reuse(call.request, call.recorder.stored_response(call.request))

    async def listen(self, channel_id: str) -> None:
        """Directs the feedback that is posted to a channel to this run."""
        channels = self.services.storage.documents("feedback_channel", self.run.owner)
        await channels.put(channel_id, self.run.trace_id, self.run.thread_id)

    def cancel(self) -> None:
        """Cancels the run."""
        if not self.run.cancel_requested and self._root_task:
            self._root_task.cancel()
        self.run.cancel_requested = True

    # The attempt

    async def execute(self) -> None:
        """Runs the attempt, and stores its result. A shutdown puts the run back in the queue.

        Raises `StorageError` if the database stores neither. The run is then still unfinished.
        """
        self._task = asyncio.current_task()
        current_writer.set(self.writer)
        writes_may_linger.set(True)
        current_branch.set(None)  # a tool may have started this run from inside its own
        turn_trust.set(None)
        current_sandbox.set(self.local.sandbox)
        given_deps.set(self.local.deps)
        if self.spec.is_isolated and not self.local.is_isolated:
            # The process of the run's eval has died.
            self.cancel()
        runs = self.services.storage.runs
        try:
            try:
                with watching_tasks():
                    try:
                        response = await self._attempt()
                        if response.state in (OxyState.FAILED, OxyState.CANCELED):
                            await self._undo(response)
                    finally:
                        await self._files.close()
            except GraphDrained:
                await runs.release(self.run)
            except asyncio.CancelledError:
                await runs.release(self.run)
                raise
            else:
                if self._root_graph:
                    await self._root_graph.note_position(self.services.storage, self.writer)
                await finish(self, response)
        except Superseded as error:  # readers go on with the later attempt's events
            logger.warning("%s", error)
        except StorageError as error:
            await give_up(self, error)
        finally:
            self.is_over = self.journal.is_detached = True
            self.log.end()

    async def _attempt(self) -> OxyResponse:
        """Runs until the turn ends, or pauses on questions that have no answer yet.

        The journal keeps the answers to its own questions. Those of a user's graph are LangGraph's,
        which would give an answer that an earlier attempt has used to the task's next question.
        So a later attempt first sees what is asked, and then gives the answers that it has.
        """
        run, storage = self.run, self.services.storage
        if run.segment or run.attempt > 1:
            self.log.next_id += await storage.events.last_id(run.trace_id)
            self.log.next_id += _IDS_SKIPPED_AFTER_CRASH if run.crashes else 0
        if storage.copies_pauses and run.segment:
            await drop_copy(storage, run)
        await self.services.global_data.load()
        self.journal = await open_journal(storage, run, self.spec)
        if self.spec.answers and self.journal.has_other_answers:
            self._answered = await answers_so_far(storage.runs, run.trace_id)
        if self._host and run.segment:
            before = (await storage.runs.of_trace(run.trace_id))[run.segment - 1]
            self._asked_before = [question["id"] for question in before.interrupts]
        response = await self._advance(self.spec.answers if run.attempt == 1 else {})
        refused: set[str] = set()
        while response.state is OxyState.PAUSED:
            # A user's graph that refuses an answer does not say what else it is asking.
            is_unclear = self.refused_answers.keys() - refused - self.journal.questions
            refused = {*self.refused_answers}
            known = ({asked.id for asked in self.interrupts} & self._answered.keys()) - refused
            if self._host or not (known or is_unclear):
                break
            await self.journal.commit()
            self.journal.is_detached = True
            self.journal = await Journal.load(storage, run.trace_id)
            self.journal.nonce = run.spec.get("nonce", "")
            self.request = first_request(self.services.mas, run, self.spec)
            response = await self._advance({id: self._answered.pop(id) for id in known})
        if self._host and self._asked_before and response.state is OxyState.PAUSED:
            await forget_bare_answer(self._host)
        if self._root_graph and not self._response and response.state is OxyState.PAUSED:
            self._root_graph.report_pause(self.interrupts)
        return response

    async def _undo(self, response: OxyResponse) -> None:
        """Undoes the calls of a turn that cannot go on, and tells the next turn of that."""
        if not self._may_act or not await undo(self, response):
            return
        records = self.journal.records.values()
        if self._root_graph and self._handed is not None:
            await self._root_graph.close_undone(self.services.storage, note_for_model(records))
        if self._handed is not None:
            await self.services.turns.hand_on(self.run, self._handed, self._carry())

    @property
    def _may_act(self) -> bool:
        """An eval's run makes calls only within its sandbox."""
        is_evals = self.spec.is_isolated or self.run.thread_id.startswith(UNLISTED)
        return self.local.is_isolated or not is_evals

    async def _advance(self, answers: dict[str, Any]) -> OxyResponse:
        """Goes on from what is stored, to the next pause or the end."""
        try:
            handed = self._handed = await self._prepare(answers)
            if ending := ending_of(self.journal):
                return ending
            if self.run.crashes >= settings.run.max_attempts:
                return failure(f"The process died {self.run.crashes} times during this run.")
            if self._needs_own_task:
                await self.services.turns.run(self.run, answers, self._call_root)
            else:
                await self.services.turns.hand_on(self.run, handed, await self._call_root())
        except (GraphInterrupt, Mismatch):
            pass
        except (GraphDrained, StorageError):
            raise
        except Exception as error:
            if not isinstance(error, OxyGraphError):
                logger.exception("The run %s failed", self.run.run_id)
            return failure(describe(error))
        if self._response:
            return self._response
        if self.mismatch:
            response = failure(str(self.mismatch))
            response.extra["mismatch"] = True
            return response
        return self._pause()

    def _pause(self) -> OxyResponse:
        asked = [
            {"id": each.id, "value": each.value}
            | ({"response_schema": each.response_schema} if each.response_schema else {})
            for each in self.interrupts
        ]
        response = OxyResponse(state=OxyState.PAUSED, output="", extra={"interrupts": asked})
        for id, why in self.refused_answers.items():
            if self._host or id in self.spec.answers:  # and not one of an earlier run
                response.extra.setdefault("refused_answers", {})[id] = why
        return response

    @property
    def _needs_own_task(self) -> bool:
        """Whether code outside the root graph may pause, and so needs a LangGraph task around it.

        Inside a user's graph, that graph's node is such a task already.
        """
        if self._host:
            return False
        if not self._root_graph:
            return True
        return self._root_graph.agent.works_outside_its_graph

    def _use(self, registry: Registry) -> None:
        self.registry, self.find, self.permits = registry, registry.find, registry.permits

    async def _enter_organization(self) -> None:
        """Uses the registry that the trace began with, or raises `Mismatch` if that is gone."""
        organizations = self.services.organizations
        await organizations.settled()
        try:
            self._use(organizations.of(self.spec.organization, self.run.trace_id))
        except Conflict as gone:
            if not self.run.cancel_requested:
                self.mismatch = Mismatch(str(gone))
                raise self.mismatch from None
        registry_in_use.set(self.registry)

    async def _prepare(self, answers: Mapping[str, object]) -> Carry:
        """Finds the run's place and its data. Returns what the turn before has handed on."""
        run, spec, storage = self.run, self.spec, self.services.storage
        if not self._host:  # a run that a tool starts is no part of that tool's graph
            var_child_runnable_config.set(None)
        await self._enter_organization()
        previous = spec.from_trace_id
        callee, _ = self.find(spec.callee)
        if isinstance(callee, BaseFlow):
            self._root_graph = root_graph_kind(spec, self.local)(
                callee, run, spec, self.local, self._send_chunk, self.control, answers
            )
            previous = await self._root_graph.open(storage)
            self._root_graph.fill_in(self.request)
        carry = await self.services.turns.carried_from(previous, self.registry.by_name)
        self.memory = dict(carry["memory"])
        self.request.from_trace_id = previous
        carried = {k: unsealed(v, f"group_data[{k!r}]") for k, v in carry["group_data"].items()}
        self.data = self.local.data = await open_data(storage, self.journal, run, spec, carried)
        self.request.shared_data, self.request.group_data = self.data.shared, self.data.group
        await self._files.open(carry.get("files", []))
        await self._add_users_tools()
        return carry

    async def _add_users_tools(self) -> None:
        """Moves to a registry with the tools that servers list only to the turn's user."""
        if clients := self.registry.personal_below(self.spec.callee):
            request = Call(self, None, ROOT_KEY, self.request.model_copy()).request
            personal = self.services.organizations.personal
            registry, why = await personal.for_turn(self.registry, clients, request)
            tool = why and stranded(registry, self.journal.records.values())
            if tool and not self.run.cancel_requested:  # going on would lose the call's answers
                self.mismatch = Mismatch(
                    f"The call of {tool!r} cannot go on, since its user's tools cannot be listed. "
                    f"{why} Answers are kept: resume the trace once that is mended, or cancel it."
                )
                raise self.mismatch
            self._use(registry)
            registry_in_use.set(self.registry)
            if self._root_graph:
                self._root_graph.agent = self.registry.agent(self._root_graph.agent.name)

    async def _call_root(self) -> Carry:
        call = Call(self, None, ROOT_KEY, self.request)
        call.graph.thread = self._root_graph
        if self._host:
            call.home = f"{ROOT_KEY}:{self.run.trace_id}"
        if self.spec.blocked is not None:
            call.lifecycle = partial(refuse_query, Blocked(self.spec.blocked))
        context = copy_context()
        context.run(turn_trust.set, self.trust)
        # The run's last commit follows at once, unless a LangGraph task must end first.
        commits = bool(self._host) or self._needs_own_task
        if self.run.cancel_requested and self.run.segment and self._may_act:
            self.unwinding = plan_unwinding(self)
        work = unwind(self, call, commits) if self.unwinding else call.execute(commits=commits)
        self._root_task = asyncio.create_task(work, context=context)
        if self.run.cancel_requested and not self.unwinding:
            self._root_task.cancel()
        try:
            response = await self._root_task
        except GraphInterrupt as pause:
            self.interrupts = tuple(pause.args[0])
            raise
        except asyncio.CancelledError:
            current = asyncio.current_task()
            if current and current.cancelling():  # the process is closing, not the run
                raise
            response = OxyResponse(state=OxyState.CANCELED, output=CANCELLED)
        await list_files(self.request, response, self.journal.records.values())
        if self._root_graph and response.state is not OxyState.CANCELED:
            await self._root_graph.close(response, self.request)
        self._response = response
        return self._carry()

    def _carry(self) -> Carry:
        carry: Carry = {
            "group_data": {key: sealed(value) for key, value in dict.items(self.data.group)},
            "memory": memory_after(
                self.memory, self.journal.records.values(), self.registry.by_name
            ),
        }
        if files := self._files.handed_on():
            carry["files"] = files
        return carry

    def _send_chunk(self, chunk: Chunk) -> None:
        shown = without_answered(chunk, self._answered) if self._answered else chunk
        if shown and self.local.sink:
            self.local.sink(shown)
        elif shown:
            namespace, mode, data = shown
            self.log.append(GRAPH, {"ns": namespace, "mode": mode, "data": data, "at": time.time()})
