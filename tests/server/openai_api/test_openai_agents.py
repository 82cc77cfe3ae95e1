"""An agent of ours as the model of an openai-agents agent."""

from dataclasses import dataclass

import pytest
from langgraph.types import interrupt

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.serving import calling, payment, workflow

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def agents(monkeypatch):
    """The library, which then exports no traces. It is slow to import, so only its tests do."""
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    import agents

    agents.set_tracing_disabled(True)
    agents.set_trace_processors([])
    return agents


def config_of(agents, client, **fields):
    return agents.RunConfig(model_provider=agents.OpenAIProvider(openai_client=client, **fields))


@dataclass
class City:
    name: str


async def test_runs_streams_sessions_and_types(sdk, agents):
    llm, tool, bot = calling(oxy.FunctionTool(name="find", func_process=lambda: "order-1"))
    lister = ScriptedLLM(name="lister", replies=['[{"name": "Rome"}]'])
    typed = oxy.ChatAgent(name="typed", llm_model="lister", output_type=list[City])
    config = config_of(agents, await sdk(llm, tool, bot, lister, typed))
    agent = agents.Agent(name="front", model="bot", instructions="Be brief")

    session = agents.SQLiteSession("chat")
    first = await agents.Runner.run(agent, "Find", run_config=config, session=session)
    assert "order-1" in first.final_output and first.context_wrapper.usage.total_tokens > 0
    assert llm.requests[0][0]["content"].endswith("Be brief")
    for memory in ({"session": session}, {"previous_response_id": first.last_response_id}):
        before = len(llm.requests)
        result = agents.Runner.run_streamed(agent, "Again", run_config=config, **memory)
        events = [e.data async for e in result.stream_events() if e.type == "raw_response_event"]
        deltas = [event.delta for event in events if event.type == "response.output_text.delta"]
        assert "".join(deltas) == result.final_output == first.final_output
        assert llm.requests[before][: len(llm.requests[1])] == llm.requests[1]
    session.close()

    agent = agents.Agent(name="front", model="typed", output_type=list[City])
    assert (await agents.Runner.run(agent, "List", run_config=config)).final_output == [
        City("Rome")
    ]


@pytest.mark.parametrize("keeps_history", [True, False])
async def test_our_pauses_are_its_tool_calls_and_interruptions(sdk, agents, keeps_history):
    async def shop(request):
        if request.get_query() == "Thanks":
            return f"{len(request.get_short_memory())} remembered"
        amount = int(interrupt("How much?"))
        return (await request.call(callee="pay", arguments={"amount": amount})).output

    @agents.function_tool
    def ask_user(question: str) -> str:
        return {"How much?": "5"}[question]

    paid = []
    config = config_of(agents, await sdk(payment(paid), workflow(shop, tools=["pay"])))
    approvals = agents.HostedMCPTool(tool_config={"type": "mcp", "server_label": "bot"})
    agent = agents.Agent(name="front", model="bot", tools=[ask_user, approvals])
    options = {"run_config": config, "auto_previous_response_id": not keeps_history}
    result = await agents.Runner.run(agent, "Buy", **options)
    (request,) = result.interruptions
    assert (request.name, paid) == ("pay", [])
    state = result.to_state()
    state.approve(request)
    result = await agents.Runner.run(agent, state, **options)
    assert (result.final_output, paid) == ("paid", [5])
    if keeps_history:
        history = [*result.to_input_list(), {"role": "user", "content": "Thanks"}]
        assert (await agents.Runner.run(agent, history, **options)).final_output == "2 remembered"


@pytest.mark.parametrize("use_responses", [True, False])
async def test_its_handoff_to_us_brings_the_query_and_the_chat_goes_on(sdk, agents, use_responses):
    llm = ScriptedLLM(replies=[tool_call("find"), "Refunded.", "Bye."])
    find = oxy.FunctionTool(name="find", func_process=lambda: "order-1")
    client = await sdk(llm, find, oxy.ReActAgent(name="bot", tools=["find"]))
    config = config_of(agents, client, use_responses=use_responses)
    history = [
        {"role": "user", "content": "A refund, please"},
        {"type": "reasoning", "id": "rs_1", "summary": []},
        {"type": "function_call", "call_id": "c", "name": "transfer_to_back", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c", "output": '{"assistant": "back"}'},
    ]
    agent = agents.Agent(name="back", model="bot", instructions="Be brief")
    result = await agents.Runner.run(agent, history, run_config=config)
    assert result.final_output == "Refunded."
    assert llm.requests[0][-1]["content"].endswith("A refund, please")
    history = [*result.to_input_list(), {"role": "user", "content": "Thanks"}]
    await agents.Runner.run(agent, history, run_config=config)
    assert llm.requests[2][: len(llm.requests[1])] == llm.requests[1]
