"""`LocalAgent`: a pattern with a model, a prompt, tools, sub-agents and a memory."""

import re
from typing import Any, ClassVar

from pydantic import Field

from oxygraph import prompts
from oxygraph.codec import to_text
from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.graphs.flow import BaseFlow, completed, query_message
from oxygraph.graphs.memory import turns_in
from oxygraph.nodes.call import Call, Shown, Turn
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text

_PLACEHOLDER = re.compile(r"\$\{(\w+)\}")


def fill(template: str, values: dict[str, Any]) -> str:
    """Fills each `${name}` once, so that a value cannot bring placeholders of its own."""
    return _PLACEHOLDER.sub(lambda m: to_text(values[m[1]]) if m[1] in values else m[0], template)


class LocalAgent(BaseFlow):
    llm_model: str = Field(default_factory=lambda: settings.agent.llm_model)
    prompt: str = Field(default_factory=lambda: settings.agent.prompt, repr=False)
    additional_prompt: str = Field("", repr=False)
    tools: list[str] = []
    except_tools: list[str] = []
    sub_agents: list[str] = []
    banks: list[str] = []
    short_memory_size: int = Field(default_factory=lambda: settings.agent.short_memory_size, ge=0)
    is_retain_master_short_memory: bool = False

    needs_model: ClassVar[bool] = True

    def callee_names(self) -> dict[str, list[str]]:
        own = {"sub_agents": self.sub_agents, "tools": self.tools, "banks": self.banks}
        return own | super().callee_names()

    def excluded_names(self) -> list[str]:
        return self.except_tools

    def other_names(self) -> dict[str, list[str]]:
        has_model = self.needs_model or "llm_model" in self.model_fields_set
        return super().other_names() | {"llm_model": [self.llm_model] if has_model else []}

    def link(self, callees: dict[str, Oxy]) -> None:
        if self.needs_model and self.model.delegates:
            raise ConfigError(f"llm_model of {self.name!r} names the agent {self.llm_model!r}.")
        super().link(callees)

    @property
    def model(self) -> Oxy:
        model: Oxy = self.mas.oxy_name_to_oxy[self.llm_model]
        return model

    # Memory

    @property
    def memory_size(self) -> int:
        return self.short_memory_size

    @property
    def remembers_steps(self) -> bool:
        """Whether a turn's tool calls and results stay in its memory."""
        return False

    def remember(self, caller: str, query: Any, response: OxyResponse) -> Turn | None:
        if caller == "user":  # those turns are the thread's own messages
            return None
        return [
            {"role": "user", "content": query_message(query, "").content},
            *response.extra.get("react_memory", ()),
            {"role": "assistant", "content": output_text(response.output)},
        ]

    def recall(self, oxy_request: OxyRequest) -> list[Turn]:
        thread = oxy_request.frame.thread
        if thread is None:
            return super().recall(oxy_request)
        agent = None if thread.is_shared else self.name
        return turns_in(thread.earlier, self.short_memory_size, agent, self.remembers_steps)

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        call: Call = oxy_request.frame
        given = oxy_request.arguments.get("short_memory")
        # `call(callee=...)` with no arguments hands on the caller's own, and with them its memory.
        inherited = call.parent.request.arguments.get("short_memory") if call.parent else None
        if given is None or given is inherited:
            oxy_request.set_short_memory([m for turn in self.recall(oxy_request) for m in turn])
        return await super()._pre_process(oxy_request)

    # Talking to the model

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
        return {"role": "user", "content": query_message(oxy_request.get_query(), "").content}

    async def opening_messages(self, oxy_request: OxyRequest, **values: Any) -> list[ChatMessage]:
        """The system prompt, the memory and the query."""
        memory = oxy_request.get_short_memory()
        if self.is_retain_master_short_memory and oxy_request.father_node_id:
            memory = oxy_request.get_short_memory(master_level=True) + memory
        system = {"role": "system", "content": await self.system_prompt(oxy_request, **values)}
        return [system, *memory, await self.user_message(oxy_request)]

    async def ask(
        self,
        oxy_request: OxyRequest,
        messages: list[ChatMessage],
        shown: Shown = "all",
        **arguments: Any,
    ) -> OxyResponse:
        """Calls the agent's model, and fails the agent if that fails.

        `shown` says how much of the reply is streamed as the agent's answer.
        """
        if llm_params := oxy_request.arguments.get("llm_params"):
            arguments["llm_params"] = llm_params
        call: Call = oxy_request.frame
        response = await call.step(self.llm_model, {"messages": messages, **arguments}, shown)
        completed(response)
        return response

    def answer_with(self, oxy_request: OxyRequest, reply: OxyResponse) -> dict[str, Any]:
        """Ends the pattern with a reply from `ask`, under the id that its tokens were sent with."""
        message_id = reply.oxy_request.node_id if reply.oxy_request else None
        return self.answer(oxy_request, reply.output, message_id=message_id)
