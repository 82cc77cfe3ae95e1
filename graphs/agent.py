"""`LocalAgent`: a pattern with a model, a prompt, tools, sub-agents and a memory."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from typing import Any

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from oxygraph import prompts
from oxygraph.config import settings
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.memory import ShortMemory
from oxygraph.graphs.flow import query_content, query_in
from oxygraph.graphs.model_flow import ModelFlow
from oxygraph.graphs.protocols import text_spec
from oxygraph.graphs.turns import with_steps
from oxygraph.nodes.attachments import as_paths, names_in, with_stored_images
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text
from oxygraph.storage.prompts import PromptVersions
from oxygraph.support.codec import to_text

logger = logging.getLogger("oxygraph")

INTENTION = "intention"  # the argument that holds the answer of `intent_understanding_agent`

# By prompt key, the edits that the running call and its callers read when they began.
_edited_prompts: ContextVar[dict[str, str | None]] = ContextVar("edited_prompts")
PLACEHOLDER = re.compile(r"\$\{(\w+)\}")


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fills each `${name}` in a template. Placeholders inside the values are left as they are."""
    return PLACEHOLDER.sub(lambda m: to_text(values[m[1]]) if m[1] in values else m[0], template)


class LocalAgent(ModelFlow):
    """The base class of agents that have a model, a prompt, tools, sub-agents and a memory."""

    prompt: str = Field(default_factory=lambda: settings.agent.prompt, repr=False)
    """The system prompt. Each `${name}` in it is filled from the call's arguments.

    If it is empty, a short default is used.
    """
    additional_prompt: str = Field(default="", repr=False)
    """Text to add after the prompt."""
    use_live_prompt: bool = Field(default_factory=lambda: settings.live_prompt.is_active)
    """Whether `prompt` can be edited while the system runs. The default is False, from `Config`.

    Placeholders, `additional_prompt` and the tool instructions work with an edited prompt too.
    """
    prompt_key: str | None = Field(default=None, max_length=200, pattern=r"^[^\x00-\x1f]+$")
    """The key under which edits of a live prompt are stored. The default is `NAME_prompt`.

    Agents with the same key share their edits, as the copies of a team do. Keys belong to the MAS's
    `name`.
    """
    tools: list[str] = []
    """The names of the tools that it may call.

    A hub's or client's name stands for all its tools.
    """
    except_tools: list[str] = []
    """The names of tools to leave out of `tools`."""
    sub_agents: list[str] = []
    """The names of the agents that it may call."""
    banks: list[str] = []
    """The names of the `BankClient`s whose tools it may call."""
    short_memory_size: NonNegativeInt | None = Field(
        default_factory=lambda: settings.agent.short_memory_size
    )
    """If set, the agent is shown only so many earlier turns with a caller, and forgets the others.

    The default, from `Config`, is to keep them all.
    """
    memory_budget: PositiveInt = 32_000
    """How many tokens of earlier turns a prompt may have before the oldest are summarised.

    It bounds what a long chat costs on a model with a large window.
    """
    is_retain_master_short_memory: bool = False
    """Whether it is also shown the user's earlier turns with the master agent."""
    team_size: PositiveInt = 1
    """How many copies of it answer each query at once. Its model then merges their answers."""
    tools_placeholder: str = "tools_description"
    """The name of the prompt's placeholder that is filled with the list of tools."""
    intent_understanding_agent: str | None = None
    """The name of an agent that restates the query first.

    Its answer fills `${intention}` in the prompt, and is used to search for tools.
    """

    @field_validator("tools", "sub_agents", "banks", mode="before")
    @classmethod
    def _check_names(cls, given: Any) -> Any:
        if isinstance(given, list) and not all(isinstance(name, str) for name in given):
            raise ValueError("list names here, and put the components themselves in the oxy_space")
        return given

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield self._choose_memory()

    def _choose_memory(self) -> ShortMemory:
        return ShortMemory(self, self.short_memory_size)

    def stand_in(self) -> Oxy:
        from oxygraph.graphs.team import Team  # it is a subclass of this class

        return Team.of(self) if self.team_size > 1 else self

    def callee_names(self) -> dict[str, list[str]]:
        own = {"sub_agents": self.sub_agents, "tools": self.tools, "banks": self.banks}
        return own | super().callee_names()

    def excluded_names(self) -> list[str]:
        return self.except_tools

    @property
    def _budget_for_turns(self) -> int:
        return self.memory_budget

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        if self.is_retain_master_short_memory and oxy_request.father_node_id:
            master_memory = oxy_request.get_short_memory(master_level=True)
            oxy_request.set_arguments("master_short_memory", master_memory)
        return await super()._pre_process(oxy_request)

    def other_names(self) -> dict[str, list[str]]:
        own = [self.intent_understanding_agent] if self.intent_understanding_agent else []
        return super().other_names() | {"intent_understanding_agent": own}

    async def _before_execute(self, oxy_request: OxyRequest) -> OxyRequest:
        if self.intent_understanding_agent:
            query = query_in(oxy_request.arguments, self.input_schema)
            said = [*map(dict, oxy_request.get_short_memory())]  # without the steps
            arguments = {"query": query, "short_memory": said}
            stated = await oxy_request.call(
                callee=self.intent_understanding_agent, arguments=arguments
            )
            is_usable = stated.state is OxyState.COMPLETED and stated.output
            oxy_request.set_arguments(INTENTION, output_text(stated.output if is_usable else query))
        return await super()._before_execute(oxy_request)

    async def call_step(
        self, oxy_request: OxyRequest, callee: str, arguments: dict[str, Any]
    ) -> OxyResponse:
        """Calls a component from a node.

        A tool gets attachments as paths, and its images are kept.
        """
        tool = self.callees.get(callee) if names_in(arguments) else None
        if tool and not (tool.delegates or tool.takes_attachment_names):
            async with as_paths(oxy_request, arguments) as with_paths:
                response = await super().call_step(oxy_request, callee, with_paths)
        else:
            response = await super().call_step(oxy_request, callee, arguments)
        if isinstance(response.output, OxyOutput) and self._sees_images:
            response.output = await with_stored_images(oxy_request, response.output)
        return response

    @property
    def _sees_images(self) -> bool:
        return self.has_model and getattr(self.model, "is_multimodal_supported", False)

    # The live prompt

    @property
    def has_live_prompt(self) -> bool:
        """Whether its prompt can be edited.

        `Config` does not turn that on for an agent with no model.
        """
        return self.use_live_prompt and (
            self.needs_model or "use_live_prompt" in self.model_fields_set
        )

    @property
    def live_prompt_key(self) -> str:
        """`prompt_key`, or its default."""
        return self.prompt_key or f"{self.name}_prompt"

    @property
    def prompts_under_its_key(self) -> list[str]:
        """The code's prompt of each agent that an edit of this one's would reach."""
        return [
            agent.code_prompt
            for agent in self.mas.oxy_name_to_oxy.values()
            if isinstance(agent, LocalAgent) and agent.live_prompt_key == self.live_prompt_key
        ]

    @property
    def prompt_versions(self) -> PromptVersions:
        """The stored versions of its live prompt."""
        return PromptVersions(self.mas.storage.database, self.mas.name, self.live_prompt_key)

    async def init(self) -> None:
        await super().init()
        if self.has_live_prompt:
            current = await self.prompt_versions.current()
            if current.hides_change_of(self.code_prompt):
                logger.warning(
                    "The prompt of %r has changed in the code, but its edit (version %d) stays in "
                    "use. To follow the code, revert %r to version 1.",
                    *(self.name, current.version, self.live_prompt_key),
                )

    def work_middleware(self) -> list[Middleware]:
        return [
            *super().work_middleware(),
            *([self._with_live_prompt] if self.has_live_prompt else []),
        ]

    async def _with_live_prompt(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """One read for the call, so that all its rounds have the same prompt."""
        own = {self.live_prompt_key: (await self.prompt_versions.current()).content}
        token = _edited_prompts.set(_edited_prompts.get({}) | own)
        try:
            return await call_next(request)
        finally:
            _edited_prompts.reset(token)

    # What the model is shown

    def default_prompt(self) -> str:
        """Returns the prompt to use when `prompt` is empty."""
        return prompts.ASSISTANT_PROMPT

    @property
    def code_prompt(self) -> str:
        """The prompt that the program gave, or the default, whatever live edits there are."""
        return self.prompt or self.default_prompt()

    async def prompt_template(self) -> str:
        """Returns the whole system prompt, with its placeholders not yet filled."""
        if (sandbox := current_sandbox.get()) and self.name in sandbox.prompts:
            return sandbox.prompts[self.name]
        edited = self.use_live_prompt and _edited_prompts.get({}).get(self.live_prompt_key)
        own = "${" + self.tools_placeholder + "}"
        return (edited or self.code_prompt).replace(own, "${tools_description}")

    async def system_prompt(self, oxy_request: OxyRequest, **values: Any) -> str:
        """Returns the system prompt, filled from the call's arguments and from `values`."""
        template = await self.prompt_template()
        if "${additional_prompt}" not in template:
            template += "\n\n${additional_prompt}"
        if "tools_description" not in values and "${tools_description}" in template:
            specs = "\n\n".join(text_spec(name, tool) for name, tool in self.callees.items())
            values["tools_description"] = oxy_request.get_arguments("tools_description", specs)
        values = {**oxy_request.arguments, "additional_prompt": self.additional_prompt, **values}
        return fill(template, values).strip()

    @property
    def _told_arguments(self) -> list[str]:
        names = super()._told_arguments if self.needs_model else []
        return [name for name in names if f"${{{name}}}" not in self.code_prompt]

    async def user_message(self, oxy_request: OxyRequest) -> ChatMessage:
        """Returns the query as the message that the model is shown."""
        return {"role": "user", "content": query_content(self.shown_query(oxy_request.arguments))}

    async def opening_messages(self, oxy_request: OxyRequest, **values: Any) -> list[ChatMessage]:
        """Returns the messages that start a prompt: the system prompt, the memory and the query."""
        memory = oxy_request.get_short_memory()
        if self.is_retain_master_short_memory:
            master_memory = oxy_request.get_arguments("master_short_memory", [])
            is_in_prompt = "${master_short_memory}" in await self.prompt_template()
            if master_memory != memory and not is_in_prompt:
                memory = [*map(dict, master_memory), *memory]  # the master's steps are its own
        system = {"role": "system", "content": await self.system_prompt(oxy_request, **values)}
        return [system, *with_steps(memory), await self.user_message(oxy_request)]
