"""The declared types say what really happens."""

import sys
from typing import get_args, get_type_hints, is_typeddict

from langgraph.config import get_stream_writer
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import oxy, preset_tools
from oxygraph.runtime.runs.chat import chat_events
from oxygraph.schemas.events import Event
from oxygraph.schemas.server_arguments import AppArguments
from oxygraph.server.options import ServerOptions
from oxygraph.testing import Reply, ScriptedLLM, tool_call

KINDS = {name: kind for kind in get_args(Event) for name in get_args(get_type_hints(kind)["type"])}
COOK = """
from mcp.server.fastmcp import Context, FastMCP
server = FastMCP("kitchen")
@server.tool()
async def cook(context: Context):
    await context.report_progress(1, 2)
server.run()
"""


def report(state):
    get_stream_writer()("Halfway.")
    return {"messages": [("ai", "Done.")]}


def assert_has_the_keys_of(kind, value):
    hints = get_type_hints(kind)
    assert kind.__required_keys__ <= value.keys() <= hints.keys(), (kind, value)
    for key in value:
        if is_typeddict(hints[key]):
            assert_has_the_keys_of(hints[key], value[key])


async def test_each_event_has_the_keys_of_its_type(start):
    replies = [
        tool_call("write_todos", todos=[{"content": "Ask billing"}]),
        tool_call("transfer_to_billing"),
        Reply("Busy.", status=503),
        Reply("Hello.", reasoning="Be polite."),
        tool_call("refund"),
        Reply("No.", status=400),
        "Hello again.",
        "Noted.",
    ]
    graph = StateGraph(MessagesState).add_node(report).add_edge(START, "report").compile()
    mas = await start(
        ScriptedLLM(replies=replies, price={"input": 1, "output": 1}),
        oxy.FunctionTool(name="refund", func_process=lambda: "Done.", needs_approval=True),
        oxy.ReActAgent(name="triage", handoffs=["billing"], tools=["refund", "todo_tools"]),
        preset_tools.todo_tools,
        oxy.ReActAgent(name="billing"),
        oxy.GraphAgent(name="reporter", graph=graph),
        oxy.StdioMCPClient(
            name="kitchen", params={"command": sys.executable, "args": ["-c", COOK]}
        ),
    )
    events = [event for _ in range(3) async for event in mas.stream({"query": "Hi"})]
    (failed_call,) = (await mas.trace(events[-1]["current_trace_id"])).find("default_llm")
    events += [event async for event in mas.stream({"restart_node_id": failed_call.node_id})]
    paused = next(event for event in events if event["type"] == "interrupt")
    await mas.steer(trace_id := paused["current_trace_id"], "Quickly, please.")
    answers = {paused["content"][0]["id"]: {"decisions": [{"type": "approve"}]}}
    resumed = await mas.manager.resume(await mas.manager.find(trace_id), answers)
    events += [event async for event in chat_events(mas.manager, resumed)]
    for payload in ({"callee": "reporter", "query": "Go"}, {"callee": "cook"}):
        events += [event async for event in mas.stream(payload)]

    assert {event["type"] for event in events} == KINDS.keys()
    for event in events:
        assert_has_the_keys_of(KINDS[event["type"]], event)


def test_the_typed_server_options_are_those_that_the_server_reads():
    assert AppArguments.__annotations__.keys() == ServerOptions.model_fields.keys()
