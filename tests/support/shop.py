"""A small shop whose model obeys its last message, so that each test writes its own plot."""

import asyncio
from dataclasses import dataclass, field

import httpx
from langgraph.config import get_config, get_stream_writer
from langgraph_sdk.client import LangGraphClient

from oxygraph import MAS, OxyRequest, oxy
from oxygraph.testing import Reply, ScriptedLLM

APPROVE = {"decisions": [{"type": "approve"}]}


def ask(text, **more):
    return {"messages": [{"role": "user", "content": text}], **more}


def texts(values):
    return [message["content"] for message in values["messages"]]


def obey(messages):
    """`do TOOL TEXT; TOOL TEXT` makes those calls, `fail` fails, and all else is echoed."""
    said = messages[-1]["content"]
    if messages[-1]["role"] == "tool":
        return f"done: {said}"
    if said == "fail":
        return Reply("no credit", status=400)
    if not said.startswith("do "):
        return Reply(f"re: {said}", chunk_delay=0.05 if said.startswith("slowly") else 0)
    orders = [order.partition(" ") for order in said.removeprefix("do ").split("; ")]
    return Reply(calls=[(name, {"query": text}) for name, _, text in orders])


@dataclass
class Shop:
    mas: MAS = None
    url: str = ""
    http: httpx.AsyncClient = None
    sdk: LangGraphClient = None
    llm: ScriptedLLM = field(
        default_factory=lambda: ScriptedLLM(replies=obey, tool_calling="native")
    )
    shipped: list = field(default_factory=list)
    seen: list = field(default_factory=list)  # by `peek`: (request, config)
    is_holding: asyncio.Event = field(default_factory=asyncio.Event)
    release: asyncio.Event = field(default_factory=asyncio.Event)
    was_stopped: asyncio.Event = field(default_factory=asyncio.Event)

    def components(self, **boss):
        tools = oxy.FunctionHub(name="tools")

        @tools.tool(description="Shouts.")
        async def shout(query: str):
            get_stream_writer()({"shouting": query})
            return query.upper()

        @tools.tool(description="Ships.", needs_approval=True)
        async def ship(query: str):
            self.shipped.append(query)
            return f"shipped {query}"

        @tools.tool(description="Waits to be released.")
        async def hold(query: str):
            self.is_holding.set()
            try:
                await self.release.wait()
            except asyncio.CancelledError:
                self.was_stopped.set()
                raise
            return "released"

        @tools.tool(description="Notes what it can see.")
        async def peek(query: str, request: OxyRequest):
            self.seen.append((request, get_config()))
            return str(request.group_data.get("note"))

        @tools.tool(description="Keeps a note for the conversation.")
        async def note(query: str, request: OxyRequest):
            request.group_data["note"] = query
            return "noted"

        return (
            self.llm,
            tools,
            oxy.ReActAgent(name="boss", tools=["tools"], sub_agents=["clerk"], **boss),
            oxy.ReActAgent(name="clerk", desc="Does errands.", tools=["tools"]),
        )

    async def thread(self, **fields):
        return (await self.sdk.threads.create(**fields))["thread_id"]

    async def say(self, thread_id, text, **options):
        return await self.sdk.runs.wait(thread_id, "boss", input=ask(text), **options)

    async def stream(self, thread_id, text, **options):
        parts = self.sdk.runs.stream(thread_id, "boss", input=ask(text), **options)
        return [part async for part in parts]

    async def begin_holding(self, thread_id, text="do hold it", **options):
        """The id of a run that is now inside the tool `hold`."""
        run = await self.sdk.runs.create(thread_id, "boss", input=ask(text), **options)
        await self.is_holding.wait()
        return run["run_id"]

    async def transcript(self, thread_id):
        return texts((await self.sdk.threads.get_state(thread_id))["values"])

    async def statuses(self, thread_id):
        """Of its runs, oldest first."""
        return [run["status"] for run in reversed(await self.sdk.runs.list(thread_id))]


async def until(condition):
    while not await condition():
        await asyncio.sleep(0.01)
