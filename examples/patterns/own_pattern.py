"""A pattern of your own: the model picks one sub-agent, which then answers."""

import asyncio
from functools import partial

from langgraph.graph import START, StateGraph
from langgraph.types import Command

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy
from oxygraph.graphs.flow import completed
from oxygraph.graphs.state import AgentState


class Router(oxy.LocalAgent):
    step_names = ("route",)

    def build_graph(self):
        builder = StateGraph(AgentState)
        nodes = tuple(self.node_name(name) for name in self.sub_agents)
        builder.add_node("route", self.route, destinations=nodes).add_edge(START, "route")
        for name in self.sub_agents:
            builder.add_node(self.node_name(name), partial(self.delegate, name))
        return builder

    async def route(self, state, runtime):
        request = runtime.context
        reply = await self.ask(request, await self.opening_messages(request), shown="none")
        chosen = next((n for n in self.sub_agents if n in reply.output), self.sub_agents[-1])
        return Command(goto=self.node_name(chosen))

    async def delegate(self, name, state, runtime):
        request = runtime.context
        response = await self.call_step(request, name, {"query": request.get_query()})
        return self.answer(request, completed(response))


oxy_space = [
    default_llm("billing", "I have refunded the second charge."),
    oxy.ChatAgent(name="billing", prompt="You handle payments."),
    oxy.ChatAgent(name="support", prompt="You handle everything else."),
    Router(
        name="front_desk",
        is_master=True,
        prompt="Who should take this? Reply with billing or support.",
        sub_agents=["billing", "support"],
    ),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "I was charged twice."})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())
