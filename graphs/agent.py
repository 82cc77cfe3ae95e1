"""`LocalAgent`: a pattern with a model, a prompt, tools, sub-agents and a memory."""

import re
from typing import Any

from pydantic import Field, PositiveInt

from oxygraph import prompts
from oxygraph.codec import to_text
from oxygraph.config import settings
from oxygraph.graphs.flow import query_message
from oxygraph.graphs.memory import RememberingFlow, query_in
from oxygraph.graphs.model_flow import ModelFlow
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage

_PLACEHOLDER = re.compile(r"\$\{(\w+)\}")


def fill(template: str, values: dict[str, Any]) -> str:
    """Fills each `${name}` once, so that a value cannot bring placeholders of its own."""
    return _PLACEHOLDER.sub(lambda m: to_text(values[m[1]]) if m[1] in values else m[0], template)


def with_note(messages: list[ChatMessage], note: str) -> list[ChatMessage]:
    """Adds text to the last message. Some models refuse two in a row from the user."""
    *earlier, last = messages
    if isinstance(last["content"], list):
        return [*earlier, last | {"content": [*last["content"], {"type": "text", "text": note}]}]
    return [*earlier, last | {"content": f"{last['content']}\n\n{note}"}]


class LocalAgent(ModelFlow, RememberingFlow):
    prompt: str = Field(default_factory=lambda: settings.agent.prompt, repr=False)
    additional_prompt: str = Field("", repr=False)
    tools: list[str] = []
    except_tools: list[str] = []
    sub_agents: list[str] = []
    banks: list[str] = []
    is_retain_master_short_memory: bool = False
    team_size: PositiveInt = 1

    def callee_names(self) -> dict[str, list[str]]:
        own = {"sub_agents": self.sub_agents, "tools": self.tools, "banks": self.banks}
        return own | super().callee_names()

    def excluded_names(self) -> list[str]:
        return self.except_tools

    def stand_in(self) -> Oxy:
        if self.team_size == 1:
            return self
        from oxygraph.graphs.team import Team  # it is a LocalAgent itself

        return Team.of(self)

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        if self.is_retain_master_short_memory and oxy_request.father_node_id:
            master_memory = oxy_request.get_short_memory(master_level=True)
            oxy_request.set_arguments("master_short_memory", master_memory)
        return await super()._pre_process(oxy_request)

    # What the model is shown

    def default_prompt(self) -> str:
        return prompts.ASSISTANT_PROMPT

    async def prompt_template(self) -> str:
        return self.prompt or self.default_prompt()

    async def system_prompt(self, oxy_request: OxyRequest, **values: Any) -> str:
        """The prompt, filled from the call's arguments and `values`."""
        template = await self.prompt_template()
        if "${additional_prompt}" not in template:
            template += "\n\n${additional_prompt}"
        values = {**oxy_request.arguments, "additional_prompt": self.additional_prompt, **values}
        return fill(template, values).strip()

    async def user_message(self, oxy_request: OxyRequest) -> ChatMessage:
        query = query_in(oxy_request.arguments, self.input_schema)
        return {"role": "user", "content": query_message(query, "").content}

    async def opening_messages(self, oxy_request: OxyRequest, **values: Any) -> list[ChatMessage]:
        """The system prompt, the memory and the query."""
        memory = oxy_request.get_short_memory()
        if self.is_retain_master_short_memory:
            master_memory = oxy_request.get_arguments("master_short_memory", [])
            is_in_prompt = "${master_short_memory}" in await self.prompt_template()
            if master_memory != memory and not is_in_prompt:
                memory = master_memory + memory
        system = {"role": "system", "content": await self.system_prompt(oxy_request, **values)}
        return [system, *memory, await self.user_message(oxy_request)]
