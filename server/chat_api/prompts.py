"""Live prompts: read, edited and reverted while the system runs."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import BaseModel, ConfigDict, Field

from oxygraph.errors import NotFound, suggest
from oxygraph.graphs.agent import LocalAgent
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.security.permissions import may_edit
from oxygraph.storage.prompts import PromptVersion, PromptVersions

MAX_LENGTH = 100_000

router = APIRouter(prefix="/api/prompts", tags=["Live prompts"])


class Edit(BaseModel):
    """A new text for a live prompt."""

    model_config = ConfigDict(extra="forbid")

    prompt_content: str = Field(max_length=MAX_LENGTH, pattern=r"\S")
    base_version: int | None = Field(
        default=None, description="If it is not the current one, a 409."
    )


class PromptReply(BaseModel):
    """OxyGent's envelope for these routes."""

    success: bool = True
    message: str = "SUCCESS"
    data: Any


@dataclass(slots=True)
class LivePrompt:
    """A key, and the agents that share it."""

    key: str
    agents: list[LocalAgent]
    agent: LocalAgent  # the one whose code is shown as version 1

    @property
    def versions(self) -> PromptVersions:
        """The prompt's stored versions."""
        return self.agent.prompt_versions

    @property
    def in_code(self) -> str:
        """The prompt that the running code has."""
        return self.agent.code_prompt

    def text_of(self, version: PromptVersion) -> str:
        """Returns a version's text."""
        return self.in_code if version.content is None else version.content

    async def add(
        self, content: str | None, editor: str | None, base: int | None = None
    ) -> PromptVersion:
        """Stores a new version."""
        return await self.versions.add(content, self.agent.prompts_under_its_key, editor, base)

    async def find(self, number: int) -> PromptVersion:
        """Returns the version with that number, or raises `NotFound`."""
        for version in await self.versions.history():
            if version.version == number:
                return version
        raise NotFound(f"The prompt {self.key!r} has no version {number}.")

    def shown(self, version: PromptVersion) -> dict[str, Any]:
        """Returns a version in the API's format."""
        created = version.created and datetime.fromtimestamp(version.created, UTC).isoformat()
        return {
            "id": self.key,
            "prompt_key": self.key,
            "prompt_content": self.text_of(version),
            "version": version.version,
            "updated_at": created,
            "created_by": version.created_by,
            "agents": [agent.name for agent in self.agents],
            "differs_in_code": [a.name for a in self.agents if a.code_prompt != self.in_code],
            "is_from_code": version.content is None,
            "is_code_changed": version.hides_change_of(self.in_code),
        }


def live_prompts(manager: RunManager) -> dict[str, LivePrompt]:
    """Returns the system's live prompts, by key."""
    found: dict[str, LivePrompt] = {}
    for agent in manager.registry.agents.values():
        if isinstance(agent, LocalAgent) and agent.has_live_prompt:
            key = agent.live_prompt_key
            found.setdefault(key, LivePrompt(key, [], agent)).agents.append(agent)
    return found


async def _named(prompt_key: str, manager: Manager, agent: str | None = None) -> LivePrompt:
    """Finds a live prompt. `agent` chooses among those that share it, by default the first."""
    prompts = live_prompts(manager)
    if prompt_key not in prompts:
        hint = suggest(prompt_key, prompts) if prompts else "Set use_live_prompt on an agent."
        raise NotFound(f"There is no live prompt {prompt_key!r}. {hint}")
    prompt = prompts[prompt_key]
    sharing = {each.name: each for each in prompt.agents}
    if agent is not None and agent not in sharing:
        raise NotFound(f"{agent!r} does not use {prompt_key!r}. {suggest(agent, sharing)}")
    return prompt if agent is None else replace(prompt, agent=sharing[agent])


Named = Annotated[LivePrompt, Depends(_named)]


@router.get("/")
async def list_prompts(manager: Manager, owner: Owner) -> PromptReply:
    """The current version of each prompt that the caller may edit."""
    prompts = live_prompts(manager).values() if may_edit(manager, owner) else ()
    return PromptReply(data=[each.shown(await each.versions.current()) for each in prompts])


@router.get("/{prompt_key:path}/history")
async def read_history(prompt: Named) -> PromptReply:
    """Lists a live prompt's versions, newest first. Version 1 is the prompt in the code."""
    return PromptReply(data=[prompt.shown(each) for each in await prompt.versions.history()])


@router.get("/{prompt_key:path}/version/{version}")
async def read_version(prompt: Named, version: int) -> PromptReply:
    """Returns one version of a live prompt."""
    return PromptReply(data=prompt.shown(await prompt.find(version)))


@router.post("/{prompt_key:path}/revert/{version}")
async def revert(prompt: Named, version: int, owner: Owner) -> PromptReply:
    """Adds a version that is like an earlier one. Reverting to 1 follows the code again."""
    new = await prompt.add((await prompt.find(version)).content, owner)
    return PromptReply(data=prompt.shown(new) | {"reverted_to_version": version})


@router.get("/{prompt_key:path}")
async def read_prompt(prompt: Named) -> PromptReply:
    """Returns the current version of a live prompt."""
    return PromptReply(data=prompt.shown(await prompt.versions.current()))


@router.put("/{prompt_key:path}")
async def edit_prompt(prompt: Named, edit: Edit, owner: Owner) -> PromptReply:
    """Adds a version, which each agent uses from its next call on."""
    current = await prompt.versions.current()
    if edit.prompt_content == prompt.text_of(current):
        message = "That is the current prompt already."
        return PromptReply(success=False, message=message, data=prompt.shown(current))
    new = await prompt.add(edit.prompt_content, owner, edit.base_version)
    return PromptReply(data=prompt.shown(new))
