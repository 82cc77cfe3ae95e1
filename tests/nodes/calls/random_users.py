"""A user who tries every move on a random program, and a manager who decides its payments.

`Bank` keeps the books: in one trace, one approval covers one payment.
"""

import asyncio
from contextlib import suppress

from langgraph.types import interrupt

from oxygraph import OxyState
from oxygraph.errors import Conflict, Forbidden, NotFound
from oxygraph.runtime.runs import approvals, replies
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.spec import GraphCall
from oxygraph.runtime.threads.copying import copy_conversation
from tests.nodes.calls.random_programs import World, decide, label_of

USER, MANAGER = "ada", "manager"
YES, NO = ({"decisions": [{"type": kind}]} for kind in ("approve", "reject"))


class Bank(World):
    """Some of its payments ask a further question first, and some time out once they are made."""

    pay_fields = {"approvers": [MANAGER], "timeout": 0.1, "retries": 2, "delay": 0}

    def __init__(self, program, chance):
        super().__init__(program, chance)
        self.covered = {}  # by trace and label: whether the last decision is an unused approval
        self.receipts = set()
        self.overtaken = set()
        self.may_time_out = True

    async def run(self, request, program):
        if not self.is_dead:
            self.overtaken.add(request.from_trace_id)
        await super().run(request, program)

    async def effect(self, tool, label, value=None):
        await self.dawdle()

    async def use(self, request, label, value):
        if request.current_trace_id in self.overtaken and not self.is_dead:
            self.faults.append(f"{request.current_trace_id} went on after a later turn")
        await self.dawdle()

    async def pay(self, request, label):
        if int(label) % 2:
            interrupt(f"card for {label}")
        await self.use(request, label, None)
        receipt = f"receipt {next(self.numbers)}"
        if not self.is_dead:
            if not self.covered.pop((request.current_trace_id, label), False):
                self.faults.append(f"{request.current_trace_id} paid {label} with no approval")
            self.receipts.add(receipt)
        await self.dawdle()
        if self.may_time_out and self.chance.random() < 0.25:
            await asyncio.Future()
        return receipt

    def got(self, tool, label, value):
        if tool == "pay" and value not in self.receipts and not self.is_dead:
            self.faults.append(f"the code took {value!r} for the payment {label}")


class People:
    """They go on from process to process, and do not always wait for a run before the next move."""

    def __init__(self, bank, chance, moves):
        self.bank, self.chance, self.moves_left = bank, chance, moves
        self.threads = ["g"]
        self.decided = []
        self.history = []

    async def go_on(self, mas):
        self.mas, self.manager = mas, mas.manager
        if not (runs := await self._last_runs()):
            await self._chat(group_id="g")
        elif self.chance.random() < 0.3:  # before anyone has seen to what the last process left
            with suppress(Conflict):
                await self.overtake(self.chance.choice(runs))
        await self.manager.recover()
        moves = [self.judge, self.answer] * 4 + [self.copy, self.restart] * 2
        moves += [self.overtake, self.cancel, self.revive, self.approve_own, self.approve_again]
        while self.moves_left > 0:
            self.moves_left -= 1
            if self.chance.random() < 0.7:
                await self._settle()
            else:
                await asyncio.sleep(self.chance.random() * 0.03)
            runs = await self._last_runs()
            open_ones = [run for run in runs if run.is_paused or run.is_active]
            move = self.chance.choice(moves)
            run = self.chance.choice(open_ones if open_ones and move != self.revive else runs)
            self.history.append((move.__name__, run.trace_id, run.state.name))
            with suppress(Conflict, Forbidden, NotFound):
                await move(run)
        await self._finish_a_turn()
        return True

    async def _last_runs(self):
        runs = self.manager.storage.runs
        every = [run for thread in self.threads for run in await runs.all_of_thread(thread)]
        return list({run.trace_id: run for run in every}.values())

    async def _settle(self):
        for run in await self._last_runs():
            response = await self.manager.wait(run) if run.is_active else run.result
            assert not response.extra.get("mismatch"), response.output

    async def _chat(self, **payload):
        return await start_chat(self.manager, {"query": ""} | payload, owner=USER)

    async def _finish_a_turn(self):
        """Whatever went before, a turn can be taken to its end, and what is approved pays."""
        await self._settle()
        self.bank.may_time_out = False
        runs = await self._last_runs()
        paused = [run for run in runs if run.is_paused] if self.bank.receipts else []
        run = paused[-1] if paused else await self._chat(group_id="g")
        while (await self.manager.wait(run)).state is OxyState.PAUSED:
            run = await self.manager.find(run.trace_id)
            answered = await self.answer(run) or await self.judge(run, YES)
            assert answered, f"nobody can answer {run.interrupts}"
            run = answered

    # The manager's moves

    async def judge(self, run, decision=None):
        inbox = await approvals.waiting_for(self.manager.storage, MANAGER)
        if mine := [question for asker, question in inbox if asker.trace_id == run.trace_id]:
            question = self.chance.choice(mine)
            decision = decision or self.chance.choice((YES, YES, YES, NO))
            id = approvals.approval_id(run, question["id"])
            self.bank.covered[run.trace_id, label_of(question["value"])] = decision is YES
            next_run = await replies.decide(self.manager, id, decision, MANAGER)
            if not self.bank.is_dead:
                self.decided.append(id)
            return next_run
        return None

    async def approve_again(self, run):
        if self.decided:
            id = self.chance.choice(self.decided)
            await replies.decide(self.manager, id, YES, MANAGER)
            self.bank.faults.append(f"the approval {id} was decided twice")

    # The user's moves

    async def answer(self, run):
        own = [asked for asked in run.interrupts if not label_of(asked["value"])]
        if own and run.is_paused:
            answers = {asked["id"]: decide(asked["value"]) for asked in own}
            return await self.manager.resume(run, answers, by=USER)
        return None

    async def approve_own(self, run):
        if ids := [asked["id"] for asked in run.interrupts if label_of(asked["value"])]:
            await self.manager.resume(run, {self.chance.choice(ids): YES}, by=USER)
            self.bank.faults.append("the user decided a payment")

    async def copy(self, run):
        thread = await self.manager.storage.threads.get(run.thread_id)
        thread_id = await copy_conversation(self.manager, thread)
        if not self.bank.is_dead:
            self.threads.append(thread_id)

    async def restart(self, run):
        if nodes := (await self.mas.trace(run.trace_id)).nodes:
            payments = [node for node in nodes if node.callee == "pay"]
            node = self.chance.choice(self.chance.choice((nodes, payments or nodes)))
            output = self.chance.choice((None, "granted")) if node in payments else None
            await self._chat(restart_node_id=node.node_id, restart_node_output=output)

    async def overtake(self, run):
        await self._chat(from_trace_id=run.trace_id)

    async def cancel(self, run):
        await self.manager.cancel(run, wait=False)

    async def revive(self, run):
        """Goes on with a stopped turn, as a LangGraph run with no input does."""
        if run.state in (OxyState.CANCELED, OxyState.FAILED):
            await self.manager.resume(run, graph=GraphCall(), by=USER)
