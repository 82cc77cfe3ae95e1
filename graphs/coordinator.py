"""`Coordinator`: a pattern whose steps are done by the agents that its fields name."""

from collections.abc import Awaitable, Callable
from typing import Any

from oxygraph import prompts
from oxygraph.codec import to_text
from oxygraph.graphs.flow import Builder
from oxygraph.graphs.memory import query_in
from oxygraph.graphs.model_flow import ModelFlow
from oxygraph.schemas import OxyRequest, OxyResponse


class Coordinator(ModelFlow):
    def roles(self) -> dict[str, str]:
        """By role, the field that names its agent."""
        raise NotImplementedError

    def callee_names(self) -> dict[str, list[str]]:
        own = {field: [getattr(self, field)] for field in self.roles().values()}
        return own | super().callee_names()

    def agent_for(self, role: str) -> str:
        name: str = getattr(self, self.roles()[role])
        return name

    def node_for(self, role: str) -> str:
        """The agent's name, and in its second role that of the role too."""
        agent = self.agent_for(role)
        first_role = next(r for r in self.roles() if self.agent_for(r) == agent)
        return self.node_name(agent) if role == first_role else f"{self.node_name(agent)}_{role}"

    def add_role(
        self, builder: Builder, role: str, step: Callable[..., Awaitable[Any]], *next_nodes: str
    ) -> None:
        node, agent = self.node_for(role), self.agent_for(role)
        metadata = None if node == self.node_name(agent) else {"callee": agent}
        builder.add_node(node, step, metadata=metadata, destinations=next_nodes)

    async def ask_plainly(self, oxy_request: OxyRequest, query: str) -> OxyResponse:
        """Asks the model for an answer, where the pattern has no prompt or memory of its own."""
        system = {"role": "system", "content": prompts.ASSISTANT_PROMPT}
        return await self.ask(oxy_request, [system, {"role": "user", "content": query}])

    def goal(self, oxy_request: OxyRequest) -> str:
        return to_text(query_in(oxy_request.arguments, self.input_schema))
