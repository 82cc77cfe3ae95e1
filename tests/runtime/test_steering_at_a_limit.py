import pytest

from oxygraph import Limits, OxyRequest
from oxygraph.testing import tool_call
from tests.support.agents import agent, prompts_of, tool


@pytest.mark.sqlite_only
@pytest.mark.parametrize("limits", [Limits(model_calls=1), Limits(tool_calls=1)])
async def test_a_message_that_a_limit_keeps_from_the_model_starts_the_next_turn(start, limits):
    async def search(request: OxyRequest) -> None:
        await request.mas.steer("t", "Only 2025")

    replies = [f"{tool_call('search')}\n{tool_call('read')}", "The report of 2025"]
    finder = agent("finder", replies, tools=["search", "read"], limits=limits)
    mas = await start(*finder, tool(search), tool(read))

    stopped = await mas.chat_with_agent({"query": "Find", "current_trace_id": "t"})

    assert stopped.extra["limit"]
    later = await mas.manager.wait(await mas.manager.find(stopped.extra["next_trace_id"]))
    assert later.output == "The report of 2025"
    assert str(prompts_of(mas, "finder")[-1]).count("Only 2025") == 1


def read() -> None:
    pass
