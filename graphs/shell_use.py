"""`ShellUseAgent`: a ReAct agent whose model writes one fenced shell command a round."""

import re
from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from pydantic import Field

from oxygraph import prompts
from oxygraph.errors import ConfigError
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.react import ReActAgent
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.ssh import SSH_TOOL, SSHLogin, SSHTools
from oxygraph.schemas import LLMResponse, LLMState, OxyRequest

_OPENING = re.compile(r"(?<!`)(`{3,}+)shell(?=\s)", re.IGNORECASE)
_ONE_BLOCK = (
    "Nothing was run. Reply with exactly one closed shell block that holds a command, and no other "
    "block after it. If the command itself holds ```, fence it with four backticks."
)


def parse_command(text: str) -> LLMResponse | None:
    """Reads the shell block of a reply, or returns None.

    A block that may be cut off is never run.
    """
    if (opening := _OPENING.search(text)) is None:
        return None
    block, closing, rest = text[opening.end() :].partition(opening[1])
    command = block.replace("\r\n", "\n").strip()
    if not command or not closing or "```" in rest:
        return LLMResponse(state=LLMState.ERROR_PARSE, output=_ONE_BLOCK, ori_response=text)
    shown = text[: len(text) - len(rest)]  # what follows is output that the model made up
    return LLMResponse(state=LLMState.TOOL_CALL, output=command, ori_response=shown)


class ShellUseAgent(ReActAgent, SSHLogin):
    """An agent that works in a shell on another machine, over SSH. It needs the `ssh` extra.

    Each command is a call of `ssh_tool`: the one that `tools` lists, or else the agent's own.
    """

    needs_approval: bool = False
    """Whether the run pauses before each command, until a person approves it."""
    approvers: list[Annotated[str, Field(min_length=1)]] = []
    """Who decides each command. If it is empty, the turn's own user does."""

    async def init(self) -> None:
        hub = self._listed_hub()
        if bool(self.auth_info) == bool(hub and hub.auth_info):
            raise ConfigError(
                f"{self.name!r} needs one auth_info, its own or that of the SSH tools it lists: "
                '{"hostname": ..., "username": ..., "password" or "key_filename": ...}.'
            )
        for name, value in self._tool_fields().items():
            if hub and value not in (getattr(hub, name), bool(getattr(hub, name))):
                raise ConfigError(
                    f"{name} of {self.name!r} cannot reach {hub.name!r}, which others may "
                    f"share. Take that out of its tools, or use make_ssh_tools({name}={value})."
                )
        await super().init()

    def _tool_fields(self) -> dict[str, Any]:
        """The fields that were set for its `ssh_tool`."""
        names = ("needs_approval", "approvers", "is_open_to_users")
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def _listed_hub(self) -> SSHTools | None:
        hubs = [o for o in self.mas.oxy_name_to_oxy.values() if isinstance(o, SSHTools)]
        listed = (h for h in hubs if {h.name, SSH_TOOL, f"{h.name}.{SSH_TOOL}"} & set(self.tools))
        return next(listed, None)

    def members(self) -> list[Oxy]:
        if self._listed_hub():
            return super().members()
        hub = SSHTools(**self._tool_fields(), mas=self.mas)
        return [*super().members(), *hub.members()]

    def callee_names(self) -> dict[str, list[str]]:
        own = [] if self._listed_hub() else [f"{self.name}.{SSH_TOOL}"]
        return super().callee_names() | {"auth_info": own}

    @property
    def has_own_protocol(self) -> bool:
        return True

    @property
    def _has_other_tools(self) -> bool:
        return bool(self.callees.keys() - {SSH_TOOL})

    @property
    def _can_call_reader(self) -> bool:
        return self._has_other_tools and super()._can_call_reader

    async def offered_tools(self, oxy_request: OxyRequest, steps: list[AnyMessage]) -> list[str]:
        offered = await super().offered_tools(oxy_request, steps)
        return [name for name in offered if name != SSH_TOOL]

    async def prompt_template(self) -> str:
        template = await LocalAgent.prompt_template(self)
        if self.func_parse_llm_response:  # only the user's prompt knows the format
            return template
        if self._has_other_tools and "${tools_description}" not in template:
            template += f"\n\n{prompts.TOOL_PROTOCOL}"
        if "```shell" not in template:
            template += f"\n\n{prompts.SYSTEM_PROMPT_SHELL_USE}"
        return template

    def default_prompt(self) -> str:
        return prompts.SYSTEM_PROMPT_SHELL_USE

    async def parse(self, text: str, oxy_request: OxyRequest) -> LLMResponse:
        parsed = None if self.func_parse_llm_response else parse_command(text)
        if parsed is None and not (self.func_parse_llm_response or self._has_other_tools):
            return LLMResponse(state=LLMState.ANSWER, output=text, ori_response=text)
        parsed = parsed or await super().parse(text, oxy_request)
        if parsed.state is LLMState.TOOL_CALL and isinstance(parsed.output, str):
            parsed.output = {"tool_name": SSH_TOOL, "arguments": {"shell_command": parsed.output}}
        return parsed
