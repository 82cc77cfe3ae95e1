"""Reminders: what an agent's tools keep, such as a to-do list, stays in sight after a summary."""

from dataclasses import replace

from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.context.question import Question
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.reminding import RemindingTool
from oxygraph.schemas import OxyRequest


class Reminders(Capability):
    """Gives each question the texts of the agent's `RemindingTool`s."""

    def __init__(self, agent: Oxy) -> None:
        self._agent = agent
        self._tools: list[RemindingTool] = []

    def link(self) -> None:
        self._tools = [t for t in self._agent.callees.values() if isinstance(t, RemindingTool)]

    async def prepare_question(self, request: OxyRequest, question: Question) -> Question:
        if not self._tools:
            return question
        texts = [await tool.func_reminder(request) for tool in self._tools]
        return replace(question, reminders=tuple(dict.fromkeys(filter(None, texts))))
