"""A program for type checkers, never run. They must object to each marked line, and no other."""

from typing import assert_type

from oxygraph import MAS, Limits, OxyRequest, OxyResponse, oxy
from oxygraph.schemas.events import Interrupt

hub = oxy.FunctionHub(name="hub")


@hub.tool(description="Doubles.", needs_approval=lambda request: request.arguments["n"] > 9)
def double(n: int) -> int:
    return 2 * n


async def on_response(response: OxyResponse) -> OxyResponse:
    return response


def forgets_the_text(request: OxyRequest) -> None:
    pass


async def main() -> None:
    assert_type(double(1), int)
    double("one")  # mistake
    oxy.ReActAgent(name="a", func_format_output=on_response, limits=Limits(usd=1))
    oxy.ReActAgent(name="a", func_format_input=on_response)  # mistake
    oxy.ReActAgent(name="a", input_guards=[forgets_the_text])  # mistake
    oxy.ReActAgent(name="a", max_rounds=3)  # mistake
    oxy.ReActAgent(tools=["hub"])  # mistake
    oxy.FunctionTool(func_process=double, timeout="long")  # mistake
    oxy.HttpLLM(name="m", tool_calling="json")  # mistake
    Limits(dollars=1)  # mistake
    MAS(api_key="secret")  # mistake
    await MAS.create(oxy_space=[double])  # mistake

    mas = await MAS.create(oxy_space=[hub], api_keys=["secret"])
    async for event in mas.stream({"query": "Hello"}):
        if event["type"] == "stream":
            assert_type(event["content"]["delta"], str)
            print(event["content"]["text"])  # mistake
        elif event["type"] == "interrupt":
            assert_type(event["content"], list[Interrupt])

    with MAS().blocking() as blocking:
        assert_type(blocking.chat_with_agent({}).oxy_request.current_trace_id, str)
        blocking.resume(7)  # mistake
