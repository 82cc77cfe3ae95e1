"""A program whose runs were stored at awkward moments. Each trace is named after its agent.

A result says which process made it, "then" or "now", so a test sees what was replayed. The stored
runs replay this code, so an existing workflow must not change.
"""

import asyncio
import os

from langgraph.types import interrupt

from oxygraph import MAS, OxyRequest, oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.app_client import client_of

APPROVE = {"decisions": [{"type": "approve"}]}
REJECT = {"decisions": [{"type": "reject"}]}


async def call(request, callee, **arguments):
    return (await request.call(callee=callee, arguments=arguments)).output


async def gathered(request):
    async def branch(name):
        opened = await call(request, "stamp", what=f"open {name}")
        request.shared_data[name] = request.shared_data.get(name, 0) + 1
        return [opened, await call(request, "deposit", who=name)]

    request.shared_data["visits"] = request.shared_data.get("visits", 0) + 1
    results = await asyncio.gather(branch("a"), branch("b"))
    total = request.shared_data["total"]
    results.append(await call(request, "stamp", what=f"total {total}"))
    word = interrupt("Send the receipts?")
    results.append(await call(request, "deposit", who=word))
    return {"results": results, "shared": dict(request.shared_data), **request.group_data}


async def two_questions(request):
    first = await call(request, "stamp", what=interrupt("First?"))
    return [first, await call(request, "stamp", what=interrupt("Second?"))]


async def two_approvals(request):
    return await asyncio.gather(call(request, "pay", amount=1), call(request, "pay", amount=2))


async def rejected(request):
    refused = await request.call(callee="pay", arguments={"amount": 3})
    return [refused.state.name, await call(request, "pay", amount=3)]


async def delegating(request):
    before = await call(request, "stamp", what="before")
    paid = await call(request, "teller", query="Pay 4")
    return [before, paid, await call(request, "stamp", what="after")]


async def killed(request):
    twins = [await call(request, "stamp", what="twin") for _ in range(2)]
    await asyncio.gather(call(request, "deposit", who="c"), call(request, "deposit", who="d"))
    return [*twins, await call(request, "wire"), request.shared_data["total"]]


async def killed_after_answer(request):
    word = interrupt("Which?")
    return [word, await call(request, "pay", amount=5), await call(request, "wire")]


async def listening(request):
    pieces = request.get_feedback_stream("counter")
    return [await call(request, "stamp", what=piece) async for piece in pieces]


def ask_for_query(request):
    request.set_query(interrupt("What shall I do?"))


def ask_for_signature(response):
    response.output += f", signed {interrupt('Who signs?')}"


def oxy_space(effects, era="now", wires=None):
    """With `wires`, a queue, a wire announces itself there and never ends."""

    def done(effect):
        effects.append(effect)
        return f"{effect} {era}"

    def model(messages):
        """Stamps, pays if the query says so, and then lists the results."""
        effects.append("model")
        query, *rounds = (message["content"] for message in messages[1:])
        results = [text.partition("result: ")[2] for text in rounds[1::2]]
        calls = [tool_call("stamp", what=query)]
        if query.startswith("Pay"):
            calls.append(tool_call("pay", amount=int(query.split()[1])))
        return calls[len(results)] if len(results) < len(calls) else ", ".join(results)

    def merge(messages):
        effects.append("merge")
        return "\n".join(message["content"] for message in messages)

    hub = oxy.FunctionHub(name="counter", needs_approval=["pay"])

    @hub.tool
    async def stamp(what: str):
        return done(what)

    @hub.tool
    async def deposit(who: str, request: OxyRequest):
        request.shared_data["total"] = request.shared_data.get("total", 0) + 10
        request.group_data["deposits"] = request.group_data.get("deposits", 0) + 1
        return done(f"deposit {who}")

    @hub.tool
    async def pay(amount: int):
        return done(f"pay {amount}")

    @hub.tool
    async def wire():
        if wires:
            wires.put_nowait(None)
            await asyncio.Future()
        return done("wire")

    async def audit(request):
        return await call(request, "stamp", what="audit")

    def declared(kind, workflow, **callees):
        return kind(name=workflow.__name__, func_workflow=workflow, **callees)

    tools = ["stamp", "deposit", "pay", "wire"]
    agents = [two_questions, two_approvals, rejected, killed, killed_after_answer, listening, audit]
    return [
        ScriptedLLM(replies=model),
        ScriptedLLM(name="merger", replies=merge),
        hub,
        oxy.ReActAgent(name="teller", tools=tools, is_master=True),
        oxy.ReActAgent(name="input_hook", tools=tools, func_process_input=ask_for_query),
        oxy.ReActAgent(name="output_hook", tools=tools, func_process_output=ask_for_signature),
        oxy.ParallelAgent(
            name="panel", llm_model="merger", permitted_tool_name_list=["audit", "teller"]
        ),
        declared(oxy.Workflow, gathered, permitted_tool_name_list=tools),
        declared(oxy.WorkflowAgent, delegating, tools=tools, sub_agents=["teller"]),
        *(declared(oxy.WorkflowAgent, workflow, tools=tools) for workflow in agents),
    ]


async def answer(mas, trace_id, value):
    """Answers the trace's question, or of two approvals that of the smaller payment."""
    question = min((await mas.trace(trace_id)).interrupts, key=lambda each: str(each["value"]))
    return await mas.resume(trace_id, {question["id"]: value})


async def give_feedback(mas, piece):
    async with client_of(mas) as client:
        reply = await client.post("/feedback", json={"channel_id": "counter", "data": piece})
    reply.raise_for_status()
    await mas.manager.wait(await mas.manager.find("listening"))


async def fill(storage):
    wires = asyncio.Queue()
    mas = await MAS.create(oxy_space=oxy_space([], "then", wires), storage=storage)

    async def turn(name, *answers, query="go"):
        await mas.chat_with_agent({"callee": name, "current_trace_id": name, "query": query})
        for value in answers:
            await answer(mas, name, value)

    await turn("gathered")
    await turn("two_questions", "one")
    await turn("two_approvals", APPROVE)
    await turn("rejected", REJECT)
    await turn("delegating")
    await turn("panel", query="Pay 6")
    await turn("input_hook")
    await turn("output_hook")
    await turn("listening")
    await give_feedback(mas, "red")
    doomed = [turn("killed"), turn("killed_after_answer", "blue", APPROVE)]
    for _ in [asyncio.create_task(each) for each in doomed]:
        await wires.get()
    await asyncio.sleep(0.5)  # until the wires' starts are committed
    os._exit(0)
