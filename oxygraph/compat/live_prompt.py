"""OxyGent's functions for live prompts, over those of the MAS that has started last."""

from typing import Any

from oxygraph.compat.systems import running_systems
from oxygraph.errors import NotFound, suggest
from oxygraph.server.chat_api.prompts import LivePrompt, live_prompts
from oxygraph.support.replaced import warn_replaced

__all__ = [
    "PromptManager",
    "get_dynamic_prompt",
    "get_prompt_manager",
    "hot_reload_agent",
    "hot_reload_all_prompts",
    "hot_reload_prompt",
]


class PromptManager:
    """Reads and edits the prompts of agents that have `use_live_prompt`."""

    async def save_prompt(
        self, prompt_key: str, prompt_content: str, *, created_by: str | None = None, **labels: Any
    ) -> bool:
        """Adds a version, which each agent uses from its next call on."""
        warn_replaced({f"save_prompt({name}=)": "a version has its text" for name in labels})
        prompt = _named(prompt_key)
        await prompt.add(prompt_content, created_by)
        return True

    async def get_prompt(self, prompt_key: str, use_cache: bool = True) -> dict[str, Any] | None:
        """The current version, as `GET /api/prompts/{key}` gives it. It is never stale."""
        prompt = _prompts().get(prompt_key)
        return prompt.shown(await prompt.versions.current()) if prompt else None

    async def get_prompt_content(
        self, prompt_key: str, fallback_content: str = "", use_cache: bool = True
    ) -> str:
        """Returns a prompt's text, or the fallback if no agent has that key."""
        found = await self.get_prompt(prompt_key)
        return str(found["prompt_content"]) if found else fallback_content

    async def get_prompt_history(self, prompt_key: str) -> list[dict[str, Any]]:
        """Every version, newest first."""
        prompt = _named(prompt_key)
        return [*map(prompt.shown, await prompt.versions.history())]

    async def revert_to_version(self, prompt_key: str, target_version: int) -> bool:
        """Adds a version that is like an earlier one."""
        prompt = _named(prompt_key)
        await prompt.add((await prompt.find(target_version)).content, None)
        return True

    async def list_prompts(self) -> list[dict[str, Any]]:
        """The current version of each."""
        return [each.shown(await each.versions.current()) for each in _prompts().values()]


async def get_prompt_manager() -> PromptManager:
    """Returns a `PromptManager`. All of them read and edit the same prompts."""
    return PromptManager()


get_dynamic_prompt = PromptManager().get_prompt_content


async def hot_reload_prompt(prompt_key: str) -> bool:
    """Whether the key is a live prompt's. Agents read those anew for each call, unasked."""
    return prompt_key in _prompts()


async def hot_reload_agent(agent_name: str) -> bool:
    """Whether that agent's prompt is live."""
    return any(agent.name == agent_name for each in _prompts().values() for agent in each.agents)


async def hot_reload_all_prompts() -> bool:
    """Whether any prompt is live."""
    return bool(_prompts())


def _prompts() -> dict[str, LivePrompt]:
    return live_prompts(running_systems()[0].manager)


def _named(key: str) -> LivePrompt:
    prompts = _prompts()
    if key not in prompts:
        hint = suggest(key, prompts) if prompts else "Set use_live_prompt on an agent."
        raise NotFound(f"There is no live prompt {key!r}. {hint}")
    return prompts[key]
