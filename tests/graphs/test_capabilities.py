"""A new feature of an agent takes one `Capability`, and one line that chooses it."""

from dataclasses import replace

from oxygraph import MAS, OxyRequest, oxy
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.handoffs import Handoffs
from oxygraph.graphs.capabilities.retrieval import ToolRetrieval
from oxygraph.graphs.capabilities.typed_output import TypedOutput
from oxygraph.testing import ScriptedLLM, tool_call


class ToDoList(Capability):
    """Adds a tool, reminds the model of the list in each round, and appends it to the answer."""

    def __init__(self, agent):
        self.tool_name = f"{agent.name}.add_item"

    def members(self):
        async def add_item(item: str, oxy_request: OxyRequest) -> str:
            oxy_request.shared_data["to_do"] = item
            return "Added."

        return [oxy.FunctionTool(func_process=add_item)]

    def callee_names(self):
        return {"has_to_do_list": [self.tool_name]}

    async def prepare_question(self, request, question):
        return replace(question, note=f"To do: {request.shared_data.get('to_do', 'nothing')}")

    async def finish_answer(self, request, response):
        response.extra["to_do"] = request.shared_data["to_do"]


class Planner(oxy.ReActAgent):
    has_to_do_list: bool = False

    def _choose_capabilities(self):
        yield from super()._choose_capabilities()
        if self.has_to_do_list:
            yield ToDoList(self)


async def test_a_capability_adds_a_tool_instructions_and_a_part_of_the_answer(start):
    llm = ScriptedLLM(replies=[tool_call("add_item", item="buy tea"), "Planned."])
    mas = await start(llm, Planner(name="planner", has_to_do_list=True))

    response = await mas.chat_with_agent({"query": "Plan my day."})

    assert (response.output, response.extra["to_do"]) == ("Planned.", "buy tea")
    assert "To do: nothing" in llm.requests[0][-1]["content"]
    assert "To do: buy tea" in llm.requests[1][-1]["content"]


async def test_an_agent_holds_only_the_capabilities_that_its_fields_ask_for(start):
    plain, busy = Planner(name="plain"), Planner(name="busy", handoffs=["plain"], top_k_tools=3)
    await start(ScriptedLLM(replies=[]), busy, plain)

    kinds = (Handoffs, ToolRetrieval, TypedOutput, ToDoList)
    assert [kind for kind in kinds if plain.capability(kind)] == []
    assert [kind for kind in kinds if busy.capability(kind)] == [Handoffs, ToolRetrieval]


async def test_an_agent_that_is_started_again_follows_its_changed_fields(start):
    llm = ScriptedLLM(replies=["[1]", "[1]"])
    agent = oxy.ChatAgent(name="counter")
    async with MAS(oxy_space=[llm, agent], storage="memory") as mas:
        assert await mas.call("counter", {"query": "Count."}) == "[1]"

    agent.output_type = list[int]
    mas = await start(llm, agent)
    assert await mas.call("counter", {"query": "Count."}) == [1]
