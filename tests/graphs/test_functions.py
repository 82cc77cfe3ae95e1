"""The patterns that run a user's function: RAG and workflows."""

import asyncio
import threading

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from tests.graphs.support import chat, converse, scripted, shown


def librarian(retrieve, **fields):
    return scripted(
        oxy.RAGAgent, "rag", ["One.", "Two."], func_retrieve_knowledge=retrieve, **fields
    )


async def test_each_turn_s_knowledge_fills_the_placeholder(start):
    def retrieve(request):
        return f"${{query}} on {request.get_query()}"

    mas = await start(*librarian(retrieve, prompt="Use ${notes}.", knowledge_placeholder="notes"))
    await converse(mas, "cats", "dogs")
    assert shown(mas, "rag")[1] == ["Use ${query} on dogs.", "cats", "One.", "dogs"]


async def test_knowledge_follows_a_prompt_that_has_no_place_for_it(start):
    mas = await start(*librarian(lambda request: ["北京", "Oslo"], prompt="Be brief."))
    await converse(mas, "Cities?")
    [[system, _]] = shown(mas, "rag")
    assert system.startswith("Be brief.") and system.endswith('["北京","Oslo"]')


async def test_a_failed_retrieval_asks_no_model(start):
    mas = await start(*librarian(lambda request: 1 / 0))
    response = await converse(mas, "Cities?")
    assert (response.state, shown(mas, "rag")) == (OxyState.FAILED, [])
    assert "ZeroDivisionError" in response.output


@pytest.mark.parametrize("value", [None, 0, "", {"a": [1.5]}, b"bytes", {1, 2}])
async def test_a_workflow_s_return_value_is_its_output(start, value):
    mas = await start(oxy.WorkflowAgent(name="flow", func_workflow=lambda request: value))
    assert await mas.call("flow") == value


async def test_a_sync_workflow_does_not_block_the_loop(start):
    meeting = threading.Barrier(2, timeout=30)
    mas = await start(oxy.Workflow(name="flow", func_workflow=lambda request: meeting.wait()))
    assert sorted(await asyncio.gather(mas.call("flow"), mas.call("flow"))) == [0, 1]


async def test_a_workflow_calls_only_what_it_lists(watched, speakers):
    async def function(request):
        return [(await request.call(callee=name)).state.name for name in "bca"]

    flow = oxy.WorkflowAgent(name="flow", sub_agents=["a", "b"], func_workflow=function)
    mas = await watched(flow, *chat("a", ["A"]), *chat("b", ["B"]), *chat("c", []))
    assert await mas.call("flow", {"query": "Go."}) == ["COMPLETED", "SKIPPED", "COMPLETED"]
    assert speakers == ["b", "a"]


async def test_a_workflow_agent_has_a_memory(start):
    def count(request):
        return [message["content"] for message in request.get_short_memory()]

    mas = await start(oxy.WorkflowAgent(name="flow", func_workflow=count))
    assert (await converse(mas, "One.", "Two.")).output == ["One.", "[]"]


async def test_a_workflow_s_model_must_exist_if_it_is_named(start):
    with pytest.raises(ConfigError, match="llm_model of 'flow'"):
        await start(oxy.WorkflowAgent(name="flow", func_workflow=print, llm_model="absent"))
