"""How often a real model's first reply makes the right calls, through a default `ReActAgent`."""

from typing import Any

from benchmarks.tool_calls.scoring import Call, fault_in
from oxygraph import MAS, OxyRequest, OxyResponse, OxyState, oxy


async def try_case(case: dict[str, Any], **model_fields: Any) -> tuple[str | None, str]:
    """The kind of failure, or None, and what the model said. It gets no second chance."""
    ran: list[Call] = []
    replies: list[OxyResponse] = []

    async def first_reply_only(request: OxyRequest, call_next: Any) -> OxyResponse:
        if replies:
            return OxyResponse(state=OxyState.COMPLETED, output="(The benchmark ends here.)")
        replies.append(await call_next(request))
        return replies[0]

    def note(request: OxyRequest) -> OxyResponse:
        ran.append((request.callee, dict(request.arguments)))
        return OxyResponse(state=OxyState.COMPLETED, output="Done.")

    tools = [
        oxy.BaseTool(
            name=tool["name"],
            desc=tool["description"],
            input_schema=tool["parameters"],
            func_execute=note,
        )
        for tool in case["tools"]
    ]
    model = oxy.HttpLLM(name="default_llm", node_middleware=[first_reply_only], **model_fields)
    agent = oxy.ReActAgent(name="agent", tools=[tool.name for tool in tools])
    async with MAS(oxy_space=[model, *tools, agent], storage="memory") as mas:
        state = await mas.graph().ainvoke({"messages": [("user", case["query"])]})
    said = f"{replies[0].output} {replies[0].extra.get('tool_calls', '')}".strip()
    return _refused(replies[0], state["messages"]) or fault_in(ran, case["calls"]), said


def _refused(reply: OxyResponse, messages: list[Any]) -> str | None:
    """Why the agent sent the reply back, if it did. That is a failure even where no tool fits."""
    if reply.extra["finish_reason"] == "length":
        return "cut off"
    for message in messages:
        if "feedback" in message.additional_kwargs:
            return "unreadable"
        if getattr(message, "status", "") == "error":
            return "unknown tool" if "There is no tool" in message.text else "invalid arguments"
    return None
