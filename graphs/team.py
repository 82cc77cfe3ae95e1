"""`team_size`: copies of one agent work at once, and the model merges their answers."""

from typing import Any, Self

from pydantic import Field

from oxygraph.errors import Blocked, ConfigError
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.parallel import ParallelAgent
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse

# How callers see the agent. Its prompt, tools, hooks and retries belong to the copies.
_OUTWARD_FIELDS = (
    *("name", "desc", "category", "input_schema", "is_master", "is_permission_required"),
    *("llm_model", "short_memory_size", "memory_budget", "timeout", "friendly_error_text"),
    *("is_save_data", "is_send_tool_call", "is_send_observation", "is_send_answer"),
    *("output_type", "input_guards", "output_guards", "limits"),
)


class Team(ParallelAgent):
    """Stands in for an agent whose `team_size` is above 1."""

    original: LocalAgent = Field(repr=False)
    """The agent as it was declared, of which the members are copies."""

    @classmethod
    def of(cls, agent: LocalAgent) -> Self:
        """Makes the team that is registered in the agent's place."""
        if getattr(agent, "handoffs", None):
            raise ConfigError(f"{agent.name!r} has handoffs, so it cannot have a team_size.")
        names = [f"{agent.name}_{number + 1}" for number in range(agent.team_size)]
        outward = {field: getattr(agent, field) for field in _OUTWARD_FIELDS}
        outward |= {"prompt": "", "use_live_prompt": False}
        return cls(original=agent, permitted_tool_name_list=names, **outward)

    def members(self) -> list[Oxy]:
        return [self._copy_named(name) for name in self.permitted_tool_name_list]

    async def call_step(
        self, oxy_request: OxyRequest, callee: str, arguments: dict[str, Any]
    ) -> OxyResponse:
        """Each copy guards its own replies, and one that is blocked blocks the team's answer."""
        response = await super().call_step(oxy_request, callee, arguments)
        if response.extra.get("blocked") == "output":
            raise Blocked(response.output)
        return response

    def _copy_named(self, name: str) -> LocalAgent:
        if name in self.mas.oxy_name_to_oxy:
            raise ConfigError(
                f"team_size of {self.name!r} needs the name {name!r} for a copy, but another "
                "component has it. Rename one."
            )
        agent = self.original
        fields: dict[str, object] = dict(agent) | {"name": name, "team_size": 1, "is_master": False}
        fields |= {"input_guards": [], "limits": None}  # the team has them
        fields["prompt_key"] = agent.live_prompt_key
        return type(agent).model_construct(agent.model_fields_set, **fields)
