"""`RetrievingAgent`: of many tools, the model is shown the few that a search finds."""

from typing import TYPE_CHECKING, Any

from langchain_core.messages import AnyMessage, ToolMessage
from pydantic import PositiveInt, PrivateAttr

from oxygraph.errors import ConfigError
from oxygraph.graphs.agent import INTENTION, LocalAgent
from oxygraph.graphs.flow import BaseFlow, completed
from oxygraph.nodes.llms.shapes import text_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text

if TYPE_CHECKING:
    from oxygraph.nodes.retrieval.search import ToolSearch

SEARCH_TOOL = "retrieve_tools"
DEFAULT_TOP_K = 10


class RetrievingAgent(LocalAgent):
    """The base class of agents that can search their tools, and show the model only those found.

    A search is a call like any other, so it is traced, and replayed when a run resumes.
    """

    top_k_tools: PositiveInt | None = None
    """If set, each turn starts with a search, and the model is shown at most this many tools."""
    is_sourcing_tools: bool = False
    """Whether the model searches for tools itself, with the tool `retrieve_tools`.

    Each search adds up to `top_k_tools` tools, or 10 if that is unset, for the rest of the turn.
    """
    is_retain_subagent_in_toolset: bool = False
    """Whether sub-agents are always shown. If not, they are searched like tools."""
    is_retrieve_even_if_tools_scarce: bool = True
    """Whether an agent with at most `top_k_tools` tools is shown them all, with no search."""

    _search: "ToolSearch" = PrivateAttr()
    _always_offered: list[str] = PrivateAttr()

    @property
    def retrieves_tools(self) -> bool:
        """Whether it searches its tools at all."""
        return self.is_sourcing_tools or self.top_k_tools is not None

    def members(self) -> list[Oxy]:
        if not self.retrieves_tools:
            return super().members()
        from oxygraph.nodes.retrieval.search import ToolSearch

        self._search = ToolSearch(name=SEARCH_TOOL, top_k=self.top_k_tools or DEFAULT_TOP_K)
        return [*super().members(), self._search]

    def callee_names(self) -> dict[str, list[str]]:
        own = [f"{self.name}.{SEARCH_TOOL}"] if self.is_sourcing_tools else []
        return super().callee_names() | {"is_sourcing_tools": own}

    def other_names(self) -> dict[str, list[str]]:
        own = [f"{self.name}.{SEARCH_TOOL}"] if self.retrieves_tools else []
        return super().other_names() | {"top_k_tools": own}

    def link(self, callees: dict[str, Oxy]) -> None:
        super().link(callees)
        if self.retrieves_tools:
            self._check_search_is_reachable()
            searched = self._searched_callees()
            self._search.cover(searched.values())
            self._always_offered = [name for name in callees if name not in searched]

    def _check_search_is_reachable(self) -> None:
        if self.callees.get(SEARCH_TOOL, self._search) is not self._search:
            raise ConfigError(
                f"{self.name!r} searches its tools with {SEARCH_TOOL!r}, but one of them has that "
                "name too. Rename that tool."
            )
        if {SEARCH_TOOL, f"{self.name}.{SEARCH_TOOL}"} & set(self.except_tools):
            raise ConfigError(
                f"except_tools of {self.name!r} names its search, {SEARCH_TOOL!r}. To do without "
                "it, unset top_k_tools and is_sourcing_tools."
            )

    def _searched_callees(self) -> dict[str, Oxy]:
        """All but the agent's own tools, such as `read_skill`, which its prompt relies on."""
        listed = {name for names in self.callee_names().values() for name in names}
        searched = {
            name: callee
            for name, callee in self.callees.items()
            if f"{self.name}.{name}" not in listed
            if not (self.is_retain_subagent_in_toolset and isinstance(callee, BaseFlow))
        }
        shows_all = self.is_retrieve_even_if_tools_scarce and len(searched) <= self._search.top_k
        return {} if shows_all and not self.is_sourcing_tools else searched

    async def offered_tools(self, oxy_request: OxyRequest, steps: list[AnyMessage]) -> list[str]:
        """Returns the names of the callees that the model is told about in this round."""
        if not self.retrieves_tools or len(self._always_offered) == len(self.callees):
            return list(self.callees)
        if self.is_sourcing_tools:
            results = [step.content for step in steps if self.is_search_result(step)]
        else:
            results = [await self._result_for_turn(oxy_request, is_first_round=not steps)]
        lines = [line for result in results for line in output_text(result).split("\n")]
        found = [name for name in lines if name in self.callees]
        return list(dict.fromkeys(self._always_offered + found))

    def is_search_result(self, step: AnyMessage) -> bool:
        """Returns whether a message is the result of `retrieve_tools`."""
        return self.is_sourcing_tools and isinstance(step, ToolMessage) and step.name == SEARCH_TOOL

    async def _result_for_turn(self, request: OxyRequest, is_first_round: bool) -> Any:
        """The first round searches. Later ones read its record, whichever process they run in."""
        call = request.frame
        for record in () if is_first_round else call.run.journal.children(request.node_id):
            if record.callee == SEARCH_TOOL and record.finished and record.result:
                return completed(record.stored_response())
        arguments = {"query": text_of(await self.user_message(request))}
        if self.intent_understanding_agent:  # the restated query covers earlier turns
            arguments["query"] = request.get_arguments(INTENTION)
        elif earlier := _last_question(request.get_short_memory()):
            arguments["earlier_query"] = earlier
        return completed(await self.call_step(request, SEARCH_TOOL, arguments))


def _last_question(memory: list[ChatMessage]) -> str:
    return next((text_of(message) for message in reversed(memory) if message["role"] == "user"), "")
