"""`Coordinator`: a pattern whose steps are done by the agents that its fields name."""

from collections.abc import Awaitable, Callable
from typing import Any

from oxygraph import prompts
from oxygraph.graphs.flow import Builder
from oxygraph.graphs.model_flow import ModelFlow
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.support.codec import to_text


class Coordinator(ModelFlow):
    """The base class of patterns in which other agents play roles, such as planner or critic."""

    def roles(self) -> dict[str, str]:
        """Returns, for each role, the name of the field that names its agent."""
        raise NotImplementedError

    def callee_names(self) -> dict[str, list[str]]:
        own = {field: [getattr(self, field)] for field in self.roles().values()}
        return own | super().callee_names()

    def agent_for(self, role: str) -> str:
        """Returns the name of the agent that plays a role."""
        name: str = getattr(self, self.roles()[role])
        return name

    def node_for(self, role: str) -> str:
        """Returns the name of a role's node: the agent's name, plus the role if it plays two."""
        agent = self.agent_for(role)
        first_role = next(r for r in self.roles() if self.agent_for(r) == agent)
        return self.node_name(agent) if role == first_role else f"{self.node_name(agent)}_{role}"

    def add_role(
        self, builder: Builder, role: str, step: Callable[..., Awaitable[Any]], *next_nodes: str
    ) -> None:
        """Adds the node that calls a role's agent to the graph."""
        node, agent = self.node_for(role), self.agent_for(role)
        metadata = None if node == self.node_name(agent) else {"callee": agent}
        builder.add_node(node, step, metadata=metadata, destinations=next_nodes)

    async def ask_plainly(self, oxy_request: OxyRequest, query: str) -> OxyResponse:
        """Asks the model one question, with no system prompt or memory."""
        system = {"role": "system", "content": prompts.ASSISTANT_PROMPT}
        return await self.ask(oxy_request, [system, {"role": "user", "content": query}])

    def goal(self, oxy_request: OxyRequest) -> str:
        """Returns the user's request, as the text that the roles' agents are given."""
        return to_text(self.shown_query(oxy_request.arguments))
