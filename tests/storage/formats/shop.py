"""The program behind the stored databases that hold waits, undos and a workspace."""

import os

from oxygraph import MAS, oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call

FIRST_VERSION = 5
RECEIPT = "One kettle, paid in full. " * 200


def model(messages):
    last = messages[-1]["content"]
    if last == "Write":
        return tool_call("write_file", path="receipt.txt", content=RECEIPT)
    return tool_call("read_file", path="receipt.txt") if last == "Read" else last


def oxy_space(effects, is_down=False):
    hub = oxy.FunctionHub(name="till", needs_approval=[])

    @hub.tool(undo="refund")
    async def charge():
        effects.append("charge")

    @hub.tool
    async def refund():
        effects.append("refund")

    @hub.tool
    async def ship():
        if is_down:
            raise ConnectionError("The carrier is down.")
        effects.append("ship")
        return "shipped"

    async def order(request):
        await request.call(callee="charge", arguments={})
        if request.get_query() == "Wait":
            await request.wait_for("packed")
            effects.append(await request.wait_for("addressed"))
        return await request.call(callee="ship", arguments={})

    return [
        ScriptedLLM(replies=model),
        hub,
        preset_tools.workspace_tools,
        oxy.WorkflowAgent(name="order", is_master=True, func_workflow=order, tools=["till"]),
        oxy.ReActAgent(name="scribe", tools=["workspace_tools"]),
    ]


async def fill(storage):
    mas = await MAS.create(oxy_space=oxy_space([], is_down=True), storage=storage)
    await mas.chat_with_agent({"query": "Wait", "current_trace_id": "waiting"})
    await mas.chat_with_agent({"query": "Wait", "current_trace_id": "unwanted"})
    await mas.send_event("waiting", "addressed", "Harbour Road", id="early")
    await mas.chat_with_agent({"query": "Now", "current_trace_id": "undone"})
    await mas.chat_with_agent({"query": "Write", "callee": "scribe", "current_trace_id": "wrote"})
    await mas.close()
    os._exit(0)
