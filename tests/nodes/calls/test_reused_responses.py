"""Results that come from somewhere other than their call: a cache, a fallback, the journal."""

import pytest
from langgraph.types import interrupt

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call


@pytest.mark.parametrize("tool_calling", ["text", "native"])
async def test_a_cache_on_a_model_serves_every_turn_and_costs_nothing(start, tool_calling):
    kept, looks = {}, []

    async def cache(request, call_next):
        key = request.arguments["messages"][-1]["content"]
        if key not in kept:
            kept[key] = await call_next(request)
        return kept[key]

    def model(messages):
        return tool_call("look") if messages[-1]["content"] in ("Hi", "Bye") else "Seen."

    llm = ScriptedLLM(replies=model, tool_calling=tool_calling, node_middleware=[cache])
    look = oxy.FunctionTool(name="look", func_process=lambda: looks.append(1) or "A cat.")
    mas = await start(llm, look, oxy.ReActAgent(name="a", tools=["look"]))
    turns = [
        await mas.chat_with_agent({"query": query, "from_group_id": "g"})
        for query in ("Hi", "Hi", "Hi", "Bye")
    ]
    assert [turn.output for turn in turns] == ["Seen."] * 4 and len(looks) == 4
    assert ["usage" in turn.extra for turn in turns] == [True, False, False, True]
    assert str(llm.requests[-1]).count("A cat.") == 3
    ids = [call["id"] for message in llm.requests[-1] for call in message.get("tool_calls", ())]
    assert len(ids) == len(set(ids))
    trace = await mas.trace(turns[2].oxy_request.current_trace_id)
    assert trace.find("default_llm")[0].input["messages"][-1]["content"] == "Hi"


async def test_a_fallback_s_reply_is_guarded_before_it_is_stored(start):
    def down(messages):
        raise RuntimeError("The model is down.")

    mas = await start(
        ScriptedLLM(replies=down, fallbacks=["spare"], retries=1),
        ScriptedLLM(name="spare", replies=["The word is swordfish."]),
        oxy.ChatAgent(name="a", output_guards=[lambda text, _: text.replace("swordfish", "…")]),
    )
    response = await mas.chat_with_agent({"query": "Hi", "current_trace_id": "t"})
    (spare,) = (await mas.trace("t")).find("spare")
    assert response.output == spare.output == "The word is …."


async def test_the_result_of_a_tool_that_a_deploy_has_removed_is_replayed(storage_url):
    async def flow(request):
        found = await request.call(callee="look", arguments={})
        return [found.output, interrupt("And?")]

    look = oxy.FunctionTool(name="look", func_process=lambda: "A cat.")
    before = [look, oxy.WorkflowAgent(name="a", func_workflow=flow, tools=["look"])]
    async with MAS(oxy_space=before, storage=storage_url) as mas:
        paused = await mas.chat_with_agent({"query": "Hi", "current_trace_id": "t"})
    after = [oxy.WorkflowAgent(name="a", func_workflow=flow)]
    async with MAS(oxy_space=after, storage=storage_url) as mas:
        done = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "A dog."})
    assert done.output == ["A cat.", "A dog."]
