"""Drafts of live prompts: proposed by `optimize`, and unused until a person publishes one."""

from datetime import UTC, datetime
from difflib import unified_diff
from typing import Any

from pydantic import Field, computed_field

from oxygraph.errors import ConfigError, Conflict, InvalidRequest, NotFound
from oxygraph.evals.report import Record, new_id
from oxygraph.evals.systems import running
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.team import Team
from oxygraph.schemas.engine_types import MAS
from oxygraph.storage.documents import Documents


class Draft(Record):
    """A proposed prompt, and the evidence for it."""

    id: str = Field(default_factory=new_id)
    """What to publish it by."""
    agent: str
    """Whose prompt it is."""
    prompt_key: str
    """That agent's live prompt key."""
    content: str
    """The proposed prompt."""
    base_content: str
    """The prompt that it was measured against."""
    method: str
    """How it was found: `few-shot` or `gepa`."""
    scores: dict[str, Any]
    """On the held-out `cases`: `before` and `after` (`score`, `interval`, `report`), `p_value`."""
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    """When it was proposed."""
    published_as: int | None = None
    """The version of the live prompt that it last became, if it was published."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def diff(self) -> str:
        """The change from `base_content`, as a unified diff."""
        old, new = self.base_content.splitlines(), self.content.splitlines()
        return "\n".join(unified_diff(old, new, "current", "draft", lineterm=""))

    def __str__(self) -> str:
        before, after = (self.scores[when]["score"] for when in ("before", "after"))
        state = (
            f"published as version {self.published_as}" if self.published_as else "not published"
        )
        return (
            f"{self.id}  {self.created:%Y-%m-%d %H:%M}  {self.agent}  {self.method}  "
            f"{before:.1%} -> {after:.1%} on {self.scores['cases']} held-out cases  {state}"
        )


def prompted_agent(mas: MAS, name: str | None) -> LocalAgent:
    """The agent that holds the prompt of that name's agent. For a team, that is its first copy."""
    registry = mas.manager.registry
    agent = registry.agent(name)
    if isinstance(agent, Team):
        agent = registry.agent(agent.permitted_tool_name_list[0])
    if not isinstance(agent, LocalAgent) or not (agent.needs_model or agent.has_live_prompt):
        raise InvalidRequest(f"{agent.name!r} has no prompt of its own. Name an agent that does.")
    return agent


async def current_prompt(agent: LocalAgent) -> str:
    """The prompt that its next call would use."""
    edited = agent.has_live_prompt and (await agent.prompt_versions.current()).content
    return edited or agent.code_prompt


def _drafts(mas: MAS) -> Documents:
    return mas.storage.documents("prompt_draft", mas.name)


async def keep_draft(mas: MAS, draft: Draft) -> None:
    """Stores the draft under the running system's name."""
    await _drafts(mas).put(draft.id, draft.model_dump(mode="json", exclude={"diff"}))


async def list_drafts(mas: MAS) -> list[Draft]:
    """The system's drafts, newest first."""
    async with running(mas, needs_models=False):
        drafts = map(Draft.model_validate, (await _drafts(mas).items()).values())
    return sorted(drafts, key=lambda draft: draft.created, reverse=True)


async def get_draft(mas: MAS, draft_id: str) -> Draft:
    """Returns a stored draft, or raises `NotFound`."""
    async with running(mas, needs_models=False):
        stored = await _drafts(mas).get(draft_id) if draft_id.isprintable() else None
    if stored is None:
        raise NotFound(f"There is no draft {draft_id!r}. `oxygraph drafts APP` lists them.")
    return Draft.model_validate(stored)


async def publish(
    mas: MAS, draft: Draft | str, *, force: bool = False, editor: str | None = None
) -> int:
    """Makes the draft the live prompt, in every process, and returns its version.

    If the prompt has changed since the draft was measured against it, that needs `force`.
    """
    async with running(mas, needs_models=False):
        draft = await get_draft(mas, draft.id if isinstance(draft, Draft) else str(draft))
        agent = _with_live_prompt(mas, draft.agent)
        current = await agent.prompt_versions.current()
        in_use = current.content or agent.code_prompt
        if in_use == draft.content:
            return current.version
        if in_use != draft.base_content and not force:
            raise Conflict(
                f"The prompt of {draft.agent!r} has changed since the draft {draft.id} was "
                "measured against it. Optimize again, or publish with force to replace it."
            )
        versions = agent.prompt_versions
        new = await versions.add(
            draft.content, agent.prompts_under_its_key, editor, current.version
        )
        draft.published_as = new.version
        await keep_draft(mas, draft)
    return new.version


async def revert(mas: MAS, agent: str | None = None, *, to: int | None = None) -> int:
    """Goes back to the version before the current one, or `to` any. Version 1 is the code's.

    That adds a version, whose number is returned.
    """
    async with running(mas, needs_models=False):
        found = _with_live_prompt(mas, agent)
        versions = found.prompt_versions
        history = await versions.history()
        current = history[0].version
        if to is None and current == 1:
            raise Conflict(f"The prompt of {found.name!r} is the code's, and has had no edit.")
        wanted = current - 1 if to is None else to
        for earlier in history:
            if earlier.version == wanted:
                new = await versions.add(
                    earlier.content, found.prompts_under_its_key, None, current
                )
                return new.version
    raise NotFound(f"The prompt of {found.name!r} has the versions 1 to {current}, not {wanted}.")


def _with_live_prompt(mas: MAS, name: str | None) -> LocalAgent:
    agent = prompted_agent(mas, name)
    if not agent.has_live_prompt:
        raise ConfigError(
            f"{agent.name!r} reads its prompt from the code alone. Set use_live_prompt=True on it."
        )
    return agent
