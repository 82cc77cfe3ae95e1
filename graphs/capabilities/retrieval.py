"""Tool retrieval: the model is shown only the tools that a search has found.

A search is a call like any other, so it is traced, and replayed when a run resumes.
"""

from typing import Any

from langchain_core.messages import AnyMessage, ToolMessage

from oxygraph.errors import ConfigError
from oxygraph.graphs.agent import INTENTION, LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.flow import BaseFlow, completed
from oxygraph.nodes.llms.shapes import text_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text

SEARCH_TOOL = "retrieve_tools"
DEFAULT_TOP_K = 10


class ToolRetrieval(Capability):
    """Searches an agent's tools: once at the start of a turn, or whenever the model asks."""

    def __init__(
        self,
        agent: LocalAgent,
        top_k: int | None,
        *,
        model_searches: bool,
        always_offers_agents: bool,
        skips_search_of_few: bool,
    ) -> None:
        from oxygraph.nodes.retrieval.search import ToolSearch  # slow to import

        self._agent = agent
        self._search = ToolSearch(name=SEARCH_TOOL, top_k=top_k or DEFAULT_TOP_K)
        self._search_name = f"{agent.name}.{SEARCH_TOOL}"
        self._model_searches = model_searches
        self._always_offers_agents = always_offers_agents
        self._skips_search_of_few = skips_search_of_few and not model_searches
        self._searched: dict[str, Oxy] = {}

    def members(self) -> list[Oxy]:
        return [self._search]

    def callee_names(self) -> dict[str, list[str]]:
        return {"is_sourcing_tools": [self._search_name] if self._model_searches else []}

    def other_names(self) -> dict[str, list[str]]:
        return {"top_k_tools": [self._search_name]}

    def link(self) -> None:
        agent = self._agent
        if agent.callees.get(SEARCH_TOOL, self._search) is not self._search:
            raise ConfigError(
                f"{agent.name!r} searches its tools with {SEARCH_TOOL!r}, but one of them has that "
                "name too. Rename that tool."
            )
        if {SEARCH_TOOL, self._search_name} & set(agent.except_tools):
            raise ConfigError(
                f"except_tools of {agent.name!r} names its search, {SEARCH_TOOL!r}. To do without "
                "it, unset top_k_tools and is_sourcing_tools."
            )
        searchable = self._searchable_callees()
        if not self._skips_search_of_few or len(searchable) > self._search.top_k:
            self._searched = searchable
        self._search.cover(self._searched.values())

    def _searchable_callees(self) -> dict[str, Oxy]:
        """Leaves out the agent's own tools, such as `read_skill`, which its prompt relies on."""
        listed = {name for names in self._agent.callee_names().values() for name in names}
        return {
            name: callee
            for name, callee in self._agent.callees.items()
            if f"{self._agent.name}.{name}" not in listed
            if not (self._always_offers_agents and isinstance(callee, BaseFlow))
        }

    async def offer_tools(
        self, request: OxyRequest, steps: list[AnyMessage], names: list[str]
    ) -> list[str]:
        if not self._searched:
            return names
        if self._model_searches:
            results = [
                s.content for s in steps if isinstance(s, ToolMessage) and s.name == SEARCH_TOOL
            ]
        else:
            results = [await self._result_for_turn(request, is_first_round=not steps)]
        lines = [line for result in results for line in output_text(result).split("\n")]
        always = [name for name in names if name not in self._searched]
        return list(dict.fromkeys(always + [name for name in lines if name in names]))

    async def _result_for_turn(self, request: OxyRequest, is_first_round: bool) -> Any:
        """Searches in the first round. Later rounds read that search's record, in any process."""
        for record in () if is_first_round else request.frame.calls_by(request.node_id):
            if record.callee == SEARCH_TOOL and record.finished and record.result:
                return completed(record.stored_response())
        arguments = {"query": text_of(await self._agent.user_message(request))}
        if self._agent.intent_understanding_agent:  # the restated query covers earlier turns
            arguments["query"] = request.get_arguments(INTENTION)
        elif earlier := _last_question(request.get_short_memory()):
            arguments["earlier_query"] = earlier
        return completed(await self._agent.call_step(request, SEARCH_TOOL, arguments))


def _last_question(memory: list[ChatMessage]) -> str:
    return next((text_of(message) for message in reversed(memory) if message["role"] == "user"), "")
