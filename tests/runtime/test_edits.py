"""An edited output reaches its caller as a real result of that value would."""

from datetime import date

import pytest
from pydantic import BaseModel

from oxygraph import OxyOutput, oxy
from oxygraph.errors import InvalidRequest
from oxygraph.testing import Reply, ScriptedLLM

pytestmark = pytest.mark.sqlite_only

IMAGES = [{"type": "image", "mime_type": "image/png", "base64": "AA=="}]
DAY, JSON_DAY = date(2030, 1, 2), "2030-01-02"


class Order(BaseModel):
    id: int
    due: date = date(2030, 1, 1)


def order_or_failure() -> Order:
    raise ValueError("No such order")


def with_due_day(response):
    response.output = (response.output.due, response.oxy_request.arguments["unit"])


def in_days(request):
    request.arguments["unit"] = "day"
    request.shared_data["hooks"] = request.shared_data.get("hooks", 0) + 1


FORMATTED = {"func_format_output": with_due_day, "func_process_input": in_days}
EDITS = {
    "none": (lambda: "a", {}, None, None),
    "empty": (lambda: "a", {}, "", ""),
    "model": (lambda: Order(id=1), {}, {"id": 2, "due": JSON_DAY}, Order(id=2, due=DAY)),
    "nested": (lambda: {7: [date.min]}, {}, {"7": [JSON_DAY] * 2}, {7: [DAY, DAY]}),
    "failed": (order_or_failure, {}, {"id": 2}, Order(id=2)),
    "formatted": (lambda unit: Order(id=1), FORMATTED, {"id": 2, "due": JSON_DAY}, (DAY, "day")),
    "images": (
        lambda: OxyOutput(result="a", attachments=IMAGES),
        {},
        "b",
        OxyOutput(result="b", attachments=IMAGES),
    ),
}


async def system(start, function, seen, wanted=(True,), **fields):
    async def use(request):
        if wanted[0]:
            seen.append((await request.call(callee="tool", arguments={})).output)
        return request.shared_data.get("hooks", 1)

    tool = oxy.FunctionTool(name="tool", func_process=function, **fields)
    mas = await start(tool, oxy.WorkflowAgent(name="flow", func_workflow=use, tools=["tool"]))
    trace_id = (await mas.chat_with_agent({"query": "Go"})).oxy_request.current_trace_id
    return mas, {"restart_node_id": (await mas.trace(trace_id)).find("tool")[0].node_id}


@pytest.mark.parametrize("case", EDITS)
async def test_an_edit_has_the_type_and_form_of_a_real_result(start, case):
    (function, fields, edit, expected), seen = EDITS[case], []
    mas, restart = await system(start, function, seen, **fields)
    response = await mas.chat_with_agent(restart | {"restart_node_edit": {"output": edit}})
    assert (seen[1:], response.output) == ([expected], 1)
    assert "unused_edit" not in response.extra


async def test_an_edit_that_does_not_fit_is_refused_and_an_unused_one_is_told(start):
    seen, wanted = [], [True]
    mas, restart = await system(start, lambda: Order(id=1), seen, wanted)
    with pytest.raises(InvalidRequest, match=r"does not fit Order.*id"):
        await mas.chat_with_agent(restart | {"restart_node_edit": {"output": {"id": "x"}}})
    await mas.chat_with_agent(restart | {"restart_node_output": {"id": "x"}})
    assert seen[1:] == [{"id": "x"}]

    wanted[0] = False
    response = await mas.chat_with_agent(restart | {"restart_node_output": "Never"})
    assert response.extra["unused_edit"]
    assert (await mas.trace(response.oxy_request.current_trace_id)).find("tool") == []


async def test_a_native_call_is_edited_and_only_new_tokens_count(start):
    looked_up = []

    def look_up(id: int):
        looked_up.append(id)

    replies = [Reply(calls=[("look_up", f'{{"id": {2**70 + 1}}}')]), "One", "Two", "Three"]
    mas = await start(
        ScriptedLLM(replies=replies, tool_calling="native"),
        oxy.FunctionTool(func_process=look_up),
        oxy.ReActAgent(name="agent", tools=["look_up"]),
    )
    trace = await mas.trace(
        (await mas.chat_with_agent({"query": "Go"})).oxy_request.current_trace_id
    )
    first, last = trace.find("default_llm")
    edit = {"output": "", "tool_calls": [{"name": "look_up", "arguments": {"id": 2}}]}
    await mas.chat_with_agent({"restart_node_id": first.node_id, "restart_node_edit": edit})
    assert looked_up == [2**70 + 1, 2]

    again = await mas.chat_with_agent({"restart_node_id": last.node_id})
    assert again.extra["usage"]["input_tokens"] == last.usage["input_tokens"]
