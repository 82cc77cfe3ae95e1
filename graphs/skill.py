"""`SkillAgent`: a ReAct agent that is told which skills exist, and reads one when it needs it."""

import asyncio
from pathlib import Path
from typing import Annotated, Any

from pydantic import PrivateAttr, field_validator

from oxygraph.graphs.react import ReActAgent
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.function import FunctionTool
from oxygraph.nodes.tools.skills import SkillLibrary
from oxygraph.prompts import SKILLS_PROMPT
from oxygraph.schemas import OxyRequest
from oxygraph.support.documented import validated_as


class SkillAgent(ReActAgent):
    """A `ReActAgent` that lists Agent Skills in its prompt, and reads one when it needs it."""

    skills: list[Annotated[str | Path, validated_as(Path)]] = []
    """Folders to find skills in.

    Each holds a `SKILL.md`, or has skills up to four levels below it.
    """

    _library: SkillLibrary = PrivateAttr()

    @field_validator("skills", mode="before")
    @classmethod
    def _accept_one_folder(cls, skills: Any) -> Any:
        return [skills] if isinstance(skills, str | Path) else skills or []

    async def init(self) -> None:
        await super().init()
        self._library = await asyncio.to_thread(SkillLibrary, [*map(Path, self.skills)])

    def members(self) -> list[Oxy]:
        return [*super().members(), FunctionTool(func_process=self._library.read_skill)]

    def callee_names(self) -> dict[str, list[str]]:
        return super().callee_names() | {"skills": [f"{self.name}.read_skill"]}

    async def prompt_template(self) -> str:
        template = await super().prompt_template()
        return template if "${skill_list}" in template else f"{template}\n\n{SKILLS_PROMPT}"

    async def system_prompt(self, oxy_request: OxyRequest, **values: Any) -> str:
        values["skill_list"] = self._library.listing()
        return await super().system_prompt(oxy_request, **values)
