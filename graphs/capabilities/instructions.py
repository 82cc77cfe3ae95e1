"""Instructions: what the servers of an agent's tools tell a model about using them."""

from dataclasses import replace

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.context.question import Question
from oxygraph.nodes.llms.shapes import with_system_note
from oxygraph.nodes.tools.base import ToolProvider
from oxygraph.schemas import OxyRequest


class Instructions(Capability):
    """Adds them to the system prompt after it is filled, so that they stay plain text."""

    def __init__(self, agent: LocalAgent) -> None:
        self._agent = agent
        self._text = ""

    def link(self) -> None:
        registry = self._agent.mas.organizations.visible
        listed = [name.partition(".")[0] for name in self._agent.tools]  # a client may have no tool
        names = dict.fromkeys([*listed, *map(registry.declarer_of, self._agent.callees.values())])
        owners = (registry.by_name.get(name) for name in names)
        texts = (owner.note_for_model() for owner in owners if isinstance(owner, ToolProvider))
        self._text = "\n\n".join(filter(None, texts))

    async def prepare_question(self, request: OxyRequest, question: Question) -> Question:
        if not self._text:
            return question
        return replace(question, messages=with_system_note(question.messages, self._text))
