"""Random programs with gathers, tasks, sub-agents, pauses, retries and shared data.

Each has a limit of exactly its number of tool calls, and ends by trying one more. The operation
"react" hands off to an agent with a guard and a typed output.

A program is a list of `(kind, label, parts)`. `World` runs one, and notes what the outside sees.
"""

import asyncio
import random
from collections import Counter, defaultdict
from contextvars import ContextVar
from functools import cached_property
from itertools import count

from langgraph.func import task
from langgraph.types import interrupt

from oxygraph import Limits, OxyRequest, OxyState, oxy
from oxygraph.testing import ScriptedLLM, tool_call

LEAVES = ("ticket", "ask", "pay", "count", "append", "tally", "flaky", "draw", "confirm", "react")
AGENTS = ("agent", "retrying")
NESTS = ("gather", "gather", "tasks", "group", *AGENTS)
TOOLS = ("new_ticket", "use", "pay", "tally", "flaky", "shaky", "confirm")
TOOL_CALLS = dict.fromkeys(NESTS, 0) | {"retrying": 1, "ticket": 2, "react": 3}


def generate(seed, leaves=LEAVES):
    chance, labels = random.Random(seed), map(str, count())

    def program(depth):
        return [operation(depth) for _ in range(chance.randint(1, 3))]

    def operation(depth):
        if (depth and chance.random() > 0.55 / depth) or depth > 2:
            return chance.choice(leaves), next(labels), []
        kind = chance.choice(NESTS)
        width = 1 if kind in AGENTS else chance.randint(2, 3)
        return kind, next(labels), [program(depth + 1) for _ in range(width)]

    return program(0)[:2]


def operations(program):
    for operation in program:
        yield operation
        for part in operation[2]:
            yield from operations(part)


def is_approved(label):
    return int(label) % 3 > 0


def label_of(question):
    """The label of the payment that a question asks about, if it does."""
    return None if isinstance(question, str) else question["action_requests"][0]["args"]["label"]


def decide(question):
    if isinstance(question, str):
        return f"answer to {question}"
    return {"decisions": [{"type": "approve" if is_approved(label_of(question)) else "reject"}]}


class World:
    """It outlives every process. Each task belongs to the `process` that started it."""

    pay_fields = {"needs_approval": True}
    further_tools = ()

    def __init__(self, program, chance):
        self.program = program
        self.chance = chance
        self._process = ContextVar("process")
        self.effects = defaultdict(list)  # by tool and label: the value of each run
        self.results = defaultdict(set)  # likewise: what the caller got, in any attempt
        self.approvals = Counter()  # by label: how often a person has decided on the payment
        self.faults = []
        self.data = None  # the counter and the list, as the program's end found them
        self.failures = Counter()
        self.numbers = count()

    def enter(self, process):
        self._latest = process  # for the runs that a timer starts, which inherit no context
        self._process.set(process)

    @property
    def process(self):
        return self._process.get(self._latest)

    @property
    def is_dead(self):
        """What the tasks of a killed process go on to do never happened."""
        return self.process.killed.is_set()

    async def dawdle(self):
        self.process.at_moment()
        if self.chance.random() < 0.15:
            await asyncio.sleep(self.chance.random() * 0.004)
        for _ in range(self.chance.choice((0, 0, 1, 3, 12, 40))):
            await asyncio.sleep(0)
        self.process.at_moment()

    async def effect(self, tool, label, value=None):
        await self.dawdle()
        if not self.is_dead:
            if self.results[tool, label]:
                self.faults.append(f"{tool} {label} ran again after its caller had the result")
            self.effects[tool, label].append(value)
        await self.dawdle()

    async def pay(self, request, label):
        await self.effect("pay", label)

    async def use(self, request, label, value):
        await self.effect("use", label, value)

    def fail_at_first(self, label, times):
        if self.failures[label] < times:
            self.failures[label] += not self.is_dead
            raise ConnectionError("down")

    def got(self, tool, label, value):
        if not self.is_dead:
            self.results[tool, label].add(value)

    async def call(self, request, tool, label, **arguments):
        response = await request.call(callee=tool, arguments={"label": label, **arguments})
        if response.state is OxyState.COMPLETED:
            self.got(tool, label, response.output)
        return response

    async def run(self, request, program):
        for kind, label, parts in program:
            await self.dawdle()
            await self.operate(request, kind, label, parts)

    async def operate(self, request, kind, label, parts):
        if kind == "gather":
            await asyncio.gather(*(self.run(request, part) for part in parts))
        elif kind == "tasks":
            started = [asyncio.create_task(self.run(request, part)) for part in parts[1:]]
            await asyncio.gather(self.run(request, parts[0]), *started[:1])
            for each in started[1:]:
                await each
        elif kind == "group":
            async with asyncio.TaskGroup() as group:
                for part in parts:
                    group.create_task(self.run(request, part))
        elif kind in (*AGENTS, "react"):
            callee = f"agent_{label}" if parts else "react"
            response = await request.call(callee=callee, arguments={"query": label})
            assert response.state is OxyState.COMPLETED, response.output
            assert parts or response.output == {"masked": 1}
        elif kind in ("pay", "tally", "flaky", "confirm"):
            await self.call(request, kind, label)
        else:
            await self.call(request, "use", label, value=await self.value(request, kind, label))

    async def value(self, request, kind, label):
        if kind == "ticket":  # all of these calls look alike
            return (await request.call(callee="new_ticket", arguments={})).output
        if kind == "ask":
            return interrupt(label)
        if kind == "draw":
            return await task(self.draw, name="draw")()
        if kind == "count":
            request.shared_data["n"] = request.shared_data.get("n", 0) + 1
            return request.shared_data["n"]
        request.group_data.setdefault("log", []).append(label)
        return len(request.group_data["log"])

    async def main(self, request):
        await self.run(request, self.program)
        self.note_data(request)
        await self.call(request, "use", "one call too many")

    def note_data(self, request):
        self.data = [request.shared_data.get("n", 0), list(request.group_data.get("log", []))]

    @property
    def master_fields(self):
        calls = (TOOL_CALLS.get(kind, 1) for kind, _, _ in operations(self.program))
        return {"is_master": True, "limits": Limits(tool_calls=sum(calls))}

    @cached_property
    def components(self):
        parts = {label: parts for _, label, parts in operations(self.program)}

        async def draw():
            return next(self.numbers)

        async def new_ticket():
            await self.dawdle()
            return next(self.numbers)

        async def use(label: str, request: OxyRequest, value=None):
            await self.use(request, label, value)
            return next(self.numbers)

        async def pay(label: str, request: OxyRequest):
            return await self.pay(request, label)

        async def tally(label: str, oxy_request: OxyRequest):
            oxy_request.shared_data["n"] = n = oxy_request.shared_data.get("n", 0) + 1
            await self.effect("tally", label)
            return n

        async def flaky(label: str):
            self.fail_at_first(label, 2)
            await self.effect("flaky", label)

        async def shaky(label: str):
            self.fail_at_first(label, 1)

        async def confirm(label: str):
            await self.dawdle()
            await self.effect("confirm", label, interrupt(label))

        async def agent(request):
            await self.run(request, parts[request.get_query()][0])

        async def retrying(request):
            await agent(request)
            if (await self.call(request, "shaky", request.get_query())).state is OxyState.FAILED:
                raise ConnectionError("down")

        def model(messages):
            if "transfer_to_desk" in messages[0]["content"]:
                return tool_call("transfer_to_desk")
            if "could not be read" in messages[-1]["content"]:
                return '{"secret": 1}'
            if messages[-1]["content"].startswith("Tool"):
                return "Done."
            label = messages[-1]["content"]
            return "\n".join(tool_call(name, label=label) for name in ("pay", "tally", "confirm"))

        self.draw = draw
        fields = {"pay": self.pay_fields, "flaky": {"retries": 3, "delay": 0}}
        tools = [new_ticket, use, pay, tally, flaky, shaky, confirm]

        def workflow(name, function, program, **fields):
            below = [f"agent_{label}" for kind, label, _ in operations(program) if kind in AGENTS]
            return oxy.WorkflowAgent(
                name=name,
                func_workflow=function,
                tools=[*TOOLS, *self.further_tools],
                sub_agents=["react", *below],
                **fields,
            )

        kinds = {"agent": (agent, {}), "retrying": (retrying, {"retries": 2, "delay": 0})}
        return [
            ScriptedLLM(replies=model),
            *(
                oxy.FunctionTool(name=name, func_process=tool, **fields.get(name, {}))
                for name, tool in zip(TOOLS, tools, strict=True)
            ),
            workflow("main", self.main, self.program, **self.master_fields),
            *(
                workflow(f"agent_{label}", kinds[kind][0], parts[label][0], **kinds[kind][1])
                for kind, label, _ in operations(self.program)
                if kind in AGENTS
            ),
            oxy.ReActAgent(name="react", handoffs=["desk"], short_memory_size=0),
            oxy.ReActAgent(
                name="desk",
                tools=["pay", "tally", "confirm"],
                output_type=dict[str, int],
                output_guards=[lambda text, request: text.replace("secret", "masked")],
            ),
        ]
