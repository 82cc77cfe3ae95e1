"""Random programs that also sleep, wait for events and book what can be undone, and their sender.

Each turn fails at its end, so its bookings are undone. A `Steered` program runs below a model,
which is sent messages meanwhile. A `Retried` one is taken to its end by a retry.
A `Cancelled` one does not get so far.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import cached_property

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.nodes.waits import questions_among
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.testing import tool_call
from tests.nodes.calls.random_programs import LEAVES, World, decide, label_of, operations

# "mail" and "collect" each take one of the events of one name. "collect" does so in a tool.
WAITING_LEAVES = (*LEAVES, "sleep", "mail", "race", "race", "collect", "book", "book", "book")
BOOKINGS = ("book", "collect")


class Waiting(World):
    """It ends at its limit of tool calls."""

    further_tools = BOOKINGS

    def __init__(self, program, chance):
        super().__init__(program, chance)
        self.booked = {}  # by key: its label, and the bookings whose callers had their results
        self.receipts = defaultdict(set)  # by key: what its runs have returned
        self.undos = []  # each run of an undo: the booking's key, and its own
        self.settled = set()

    def labels(self, *kinds):
        return [label for kind, label, _ in operations(self.program) if kind in kinds]

    async def operate(self, request, kind, label, parts):
        if kind not in BOOKINGS:
            await super().operate(request, kind, label, parts)
            return
        response = await request.call(callee=kind, arguments={"label": label})
        assert response.state is OxyState.COMPLETED, response.output
        if not self.is_dead:
            self.settled.add(response.output[0])

    async def value(self, request, kind, label):
        moment = self.chance.choice((0, 0.002, 0.02, 0.1))  # only the first of these counts
        if kind == "sleep":
            return await request.sleep(moment)
        if kind == "mail":
            return await request.wait_for("mail")
        if kind != "race":
            return await super().value(request, kind, label)
        try:
            data = await request.wait_for(f"race {label}", timeout=moment)
        except TimeoutError:
            return "late", await request.wait_for(f"race {label}")
        with suppress(TimeoutError):
            return "twice", await request.wait_for(f"race {label}", timeout=0)
        return "in time", data

    async def book(self, label: str, request: OxyRequest):
        return await self._book(request, label, None)

    async def collect(self, label: str, request: OxyRequest):
        mail = await request.wait_for("mail")
        self.fail_at_first(label, int(label) % 2)
        return await self._book(request, label, mail)

    async def _book(self, request, label, mail):
        key = request.idempotency_key
        await self.dawdle()
        receipt = (key, mail, next(self.numbers))
        if not self.is_dead:
            if key in self.settled:
                self.faults.append(f"book {label} ran again after its caller had the result")
            self.booked.setdefault(key, (label, set(self.settled)))
            self.receipts[key].add(receipt)
        await self.dawdle()
        return receipt

    async def unbook(self, label: str, result, request: OxyRequest):
        await self.dawdle()
        if not self.is_dead:
            if result not in self.receipts[result[0]] or self.booked[result[0]][0] != label:
                self.faults.append(f"the undo of {label} was given {result}")
            self.undos.append((result[0], request.idempotency_key))
        await self.dawdle()

    @cached_property
    def components(self):
        return [
            *super().components,
            oxy.FunctionTool(name="book", func_process=self.book, undo="unbook"),
            oxy.FunctionTool(
                name="collect", func_process=self.collect, undo="unbook", retries=2, delay=0
            ),
            oxy.FunctionTool(name="unbook", func_process=self.unbook),
        ]


class Retried(Waiting):
    """Its first trace fails at a last call."""

    is_retried = False

    async def main(self, request):
        await self.run(request, self.program)
        self.note_data(request)
        if (await self.call(request, "shaky", "end")).state is OxyState.FAILED:
            raise ConnectionError("down")

    def fail_at_first(self, label, times):
        if label != "end":
            super().fail_at_first(label, times)
        elif not self.is_retried:
            raise ConnectionError("down")

    @property
    def master_fields(self):
        return {"is_master": True}


class Cancelled(Waiting):
    """It is cancelled at some point, while it runs or waits. It cannot end otherwise."""

    async def main(self, request):
        await self.run(request, self.program)
        await request.sleep(3600)


class Steered(Waiting):
    """A model hands the program to the workflow, one operation at a time."""

    def __init__(self, program, chance):
        super().__init__(program, chance)
        self.prompts = []

    async def main(self, request):
        if (step := int(request.get_query())) < len(self.program):
            await self.run(request, self.program[step : step + 1])
        else:
            self.note_data(request)
            await self.call(request, "use", "one call too many")

    @property
    def master_fields(self):
        return {}

    async def lead(self, request):
        messages = request.arguments["messages"][1:]
        await self.dawdle()
        if not self.is_dead:
            self.prompts.append("\n".join(each["content"] for each in messages))
        await self.dawdle()
        if request.current_trace_id != "t":
            return "Noted."
        return tool_call("main", query=str(sum(each["role"] == "assistant" for each in messages)))

    @cached_property
    def components(self):
        front = {"sub_agents": ["main"], "llm_model": "leader", "short_memory_size": 50}
        return [
            *super().components,
            oxy.MockLLM(name="leader", func_mock_process=self.lead),
            oxy.ReActAgent(name="front", **front, **super().master_fields),
        ]


class Sender:
    """Answers, and sends events and messages, whatever the turn is doing. It outlives processes."""

    def __init__(self, world, chance):
        self.world, self.chance = world, chance
        mails = range(len(world.labels("mail", "collect")))
        self.unsent = [("mail", number) for number in mails]
        self.unsent += [(f"race {label}", label) for label in world.labels("race")]
        chance.shuffle(self.unsent)
        self.sent = []
        self.unsaid = [f"<{n}>" for n in range(4)] if isinstance(world, Steered) else []
        self.said = {}  # by message: whether it was acknowledged

    async def go_on(self, mas):
        """Returns the response of the turn, or of its retry."""
        await mas.manager.recover()
        if not await mas.storage.runs.latest("t"):
            payload = {"query": "Go", "current_trace_id": "t", "group_id": "g"}
            await start_chat(mas.manager, payload)
        while True:
            run = await mas.manager.find("t")
            if not (run.is_active or run.is_paused or self.unsaid):
                break
            await asyncio.sleep(self.chance.random() * 0.02)
            await self.chance.choice((self.answer, self.send, self.steer, self.cancel))(mas, run)
        while await self._has_work_left(mas):
            await asyncio.sleep(0.01)
        if not isinstance(self.world, Retried) or self.world.is_dead:
            return run.result
        self.world.is_retried = True
        return await mas.retry("t")

    async def _has_work_left(self, mas):
        """Whether a message still waits for its turn, or that turn for its answer."""
        if await mas.storage.steering.traces():
            return True
        later = [run for run in await mas.find_runs() if run.trace_id != "t" and not run.retry_of]
        return any(run.state is not OxyState.COMPLETED for run in later)

    async def answer(self, mas, run):
        if run.is_paused and (asked := questions_among(run.interrupts)):
            chosen = self.chance.sample(asked, self.chance.choice((1, len(asked), len(asked))))
            labels = [label_of(each["value"]) for each in chosen]
            self.world.approvals.update(labels)
            try:
                await mas.manager.resume(
                    run, {each["id"]: decide(each["value"]) for each in chosen}
                )
            except Conflict:  # a time or an event has woken the turn
                self.world.approvals.subtract(labels)
            except InvalidRequest:  # and a question beside it has stopped the task that had asked
                assert (await mas.manager.find("t")).segment > run.segment
                self.world.approvals.subtract(labels)

    async def send(self, mas, run):
        if self.sent and self.chance.random() < 0.2:
            name, data = self.chance.choice(self.sent)
            assert not await mas.send_event("t", name, data, id=str(data))
        elif self.unsent:
            name, data = self.unsent[-1]
            try:
                await mas.send_event("t", name, data, id=str(data))
            except Conflict:  # a cancel has ended the turn
                return
            if not self.world.is_dead:
                self.sent.append(self.unsent.pop())

    async def cancel(self, mas, run):
        if isinstance(self.world, Cancelled) and self.chance.random() < 0.15:
            await mas.cancel("t")

    async def steer(self, mas, run):
        if self.unsaid and self.chance.random() < 0.5 and not self.world.is_dead:
            self.said[message := self.unsaid.pop()] = False
            await mas.steer("t", message)
            self.said[message] = not self.world.is_dead
