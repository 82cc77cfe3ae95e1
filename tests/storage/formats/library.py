"""The program behind the stored databases: conversations, and what a server keeps beside them."""

import asyncio
import os
import sys
from collections import Counter
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from pydantic import BaseModel, Field

from oxygraph import MAS, OxyRequest, oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.app_client import client_of

# The stored databases name this module's classes by its first path.
sys.modules["tests.durability.formats.library"] = sys.modules[__name__]


LONG_QUERY = " ".join(f"Page {n}." for n in range(100))


@dataclass
class Shelf:
    place: tuple[str, int]


class Loan(BaseModel):
    due: date = Field(alias="dueOn")
    fine: Decimal
    shelf: Shelf


VALUES = {
    "loan": Loan(dueOn=date(2027, 1, 4), fine=Decimal("0.50"), shelf=Shelf(("east", 3))),
    "others": (Counter("aab"), {(1, 2): frozenset({2**70})}),
}


def model(messages):
    """Calls what the query names. Otherwise it recites what it was shown."""
    last = messages[-1]["content"]
    if last.startswith("Tool ["):
        return last.partition("result: ")[2]
    verb, _, rest = last.partition(" ")
    if verb == "clerk":
        return tool_call("clerk", query=rest)
    if verb == "do":
        return "\n".join(map(tool_call, rest.split()))
    system, *others = (message["content"] for message in messages)
    return " | ".join([system.splitlines()[0], *(o for o in others if "tool_name" not in o)])


def oxy_space(effects, dies=False):
    hub = oxy.FunctionHub(name="desk", needs_approval=["lend"])

    @hub.tool
    async def count(request: OxyRequest):
        effects.append("count")
        request.group_data["count"] = request.group_data.get("count", 0) + 1
        request.set_global_data("last", "北京")
        return request.group_data["count"]

    @hub.tool
    async def lend():
        effects.append("lend")
        return "lent"

    @hub.tool
    async def shelve():
        if dies:
            await asyncio.sleep(0.5)  # until `count` is committed
            os._exit(0)
        effects.append("shelve")
        return "shelved"

    return [
        ScriptedLLM(replies=model),
        hub,
        oxy.ReActAgent(name="clerk", desc="Works the desk.", tools=["desk"]),
        oxy.ReActAgent(name="head", is_master=True, sub_agents=["clerk"], use_live_prompt=True),
    ]


async def fill(storage):
    mas = await MAS.create(oxy_space=oxy_space([], dies=True), storage=storage)
    client = client_of(mas)

    async def turn(trace_id, query, **more):
        await mas.chat_with_agent({"query": query, "current_trace_id": trace_id, **more})

    upload = await client.post("/upload", files={"file": ("list.txt", b"Two atlases")})
    await turn("first", "clerk do count", group_id="visit")
    await turn(
        "second", "Read", from_trace_id="first", attachments=[upload.json()["data"]["file_name"]]
    )
    await turn("long", LONG_QUERY, group_id="reading")
    await turn("after long", "More", from_trace_id="long")
    await turn("typed", "Keep", group_data=VALUES)
    await turn("paused", "clerk do count lend")
    await client.post("/rating", json={"trace_id": "first", "rating_type": "like"})
    await client.put("/api/prompts/head_prompt", json={"prompt_content": "Be quiet."})
    await client.post("/assistants", json={"graph_id": "clerk", "name": "night shift"})
    await mas.storage.store.aput(("readers",), "7", {"fines": 0})
    await turn("crashed", "clerk do count shelve")
