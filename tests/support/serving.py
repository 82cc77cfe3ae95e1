"""Small systems, and an SSE reader, for the server's tests."""

import asyncio
import json
from typing import NamedTuple

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call


class Frame(NamedTuple):
    id: int | None
    event: str
    data: str


def frames(text):
    blocks = [block for block in text.split("\n\n") if block and not block.startswith(":")]
    fields = [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]
    return [Frame(int(f["id"]) if "id" in f else None, f["event"], f["data"]) for f in fields]


def messages(text, kind=None):
    """The chat events of a stream, which must have ended properly."""
    *sent, last = frames(text)
    assert (last.event, last.data) == ("close", "done")
    events = [json.loads(frame.data) for frame in sent]
    return [event for event in events if kind in (None, event["type"])]


def echo():
    """An agent `bot` that repeats its query."""
    llm = ScriptedLLM(replies=lambda messages: f"re: {messages[-1]['content']}")
    return llm, oxy.ChatAgent(name="bot", desc="Repeats")


def calling(tool, **arguments):
    """An agent `bot` that calls `tool`, and answers with what its model was told of the result."""

    def reply(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool [") else tool_call(tool.name, **arguments)

    return ScriptedLLM(replies=reply), tool, oxy.ReActAgent(name="bot", tools=[tool.name])


def workflow(function, **fields):
    return oxy.WorkflowAgent(**{"name": "bot", "func_workflow": function} | fields)


class Gate:
    """A tool that waits until it is opened."""

    def __init__(self):
        self.reached, self.opened, self.left = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.calls = 0

        async def wait():
            self.calls += 1
            self.reached.set()
            try:
                await self.opened.wait()
            finally:
                self.left.set()
            return "opened"

        self.tool = oxy.FunctionTool(name="gate", desc="Waits", func_process=wait)


def payment(paid):
    """A tool that needs approval, and notes its amounts in `paid`."""

    def pay(amount: int):
        paid.append(amount)
        return "paid"

    return oxy.FunctionTool(name="pay", desc="Pays", func_process=pay, needs_approval=True)


def approving(interrupts):
    return {each["id"]: {"decisions": [{"type": "approve"}]} for each in interrupts}


async def post(client, path, status=200, headers=None, **payload):
    """The JSON of a reply that has this status."""
    reply = await client.post(path, content=json.dumps(payload), headers=headers)
    assert reply.status_code == status, reply.text
    return reply.json()


async def begin(client, **payload):
    """The trace id of a turn that goes on in the background."""
    return (await post(client, "/async/chat", **payload))["data"]["current_trace_id"]


async def followed(client, trace_id, headers=None):
    reply = await client.post("/async/trace", json={"trace_id": trace_id}, headers=headers)
    assert reply.status_code == 200, reply.text
    return reply.text
