"""The workspace calls of one reply act in the order in which they were written."""

import pytest

from oxygraph import oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call


@pytest.mark.parametrize("asks", [False, True])
async def test_later_calls_see_what_earlier_ones_have_done(start, asks):
    read = tool_call("read_file", path="r.md")
    edit = tool_call("edit_file", path="r.md", old_text="OLD", new_text="NEW")
    calls = read, edit, read, tool_call("deliver_file", path="r.md")
    batch = "\n".join(calls)
    llm = ScriptedLLM(replies=[tool_call("write_file", path="r.md", content="OLD"), batch, "Done."])
    hub = preset_tools.make_workspace_tools(runs_code=False, needs_approval=["edit_file"] * asks)
    mas = await start(llm, hub, oxy.ReActAgent(name="bot", tools=[hub.name], max_react_rounds=2))
    response = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    if asks:
        (question,) = response.extra["interrupts"]
        response = await mas.resume("t", {question["id"]: {"decisions": [{"type": "approve"}]}})
    (file,) = response.extra["files"]
    assert await mas.read_file(file["name"]) == b"NEW"
    nodes = (await mas.trace("t")).nodes
    assert [node.output for node in nodes if node.callee == "read_file"] == ["OLD", "NEW"]
