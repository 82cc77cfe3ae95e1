"""`ToolSearch`: the tool with which one agent searches its other tools."""

import heapq
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from pydantic import PositiveFloat, PositiveInt, PrivateAttr

from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.retrieval.catalog import Catalog, Scorer, catalog_of
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState

FOUND = "These tools can be called now:"
NONE_FOUND = "No tool matches. Other words may find one."

_QUERY_END = 1000  # characters. A request stands before or after a pasted document.


class ToolSearch(BaseTool):
    """The tool that searches for tools.

    Its output is a heading, and then one name on each line, the best match first.
    """

    desc: str = (
        "Searches the many tools that you have but are not shown, and lets you call those that it "
        "finds. Search once for each thing that you need, before you say that it cannot be done."
    )
    input_schema: dict[str, Any] = {
        "type": "object",
        "properties": {"query": {"type": "string", "description": "What the tool should do"}},
        "required": ["query"],
    }
    timeout: PositiveFloat = 300  # the first search waits for the index
    top_k: PositiveInt
    """The most tools that one search finds."""

    _catalog: Catalog = PrivateAttr()
    _entries: dict[str, int] = PrivateAttr(default_factory=dict)

    def cover(self, tools: Iterable[Oxy]) -> None:
        """Sets what it may find."""
        self._catalog = catalog_of(self.mas)
        self._entries = {tool.name: self._catalog.add(tool) for tool in tools}

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        query, earlier = oxy_request.get_query(), oxy_request.get_arguments("earlier_query", "")
        names: list[str] = []
        if self._entries:
            scorer = await self._catalog.scorer()
            names = await call_off_loop(self._best, scorer, query, str(earlier))
        output = "\n".join([FOUND, *names]) if names else NONE_FOUND
        return OxyResponse(state=OxyState.COMPLETED, output=output)

    def _best(self, scorer: Scorer, query: str, earlier: str) -> list[str]:
        """Returns the best tools for the query and for the one before it, taken in turns.

        The earlier query counts since one like "Yes, go ahead" names no tool.
        Adding up their scores would not do: to an embedding, any words resemble some tools.
        """
        rankings = [self._ranked(scorer, text.strip()) for text in (query, earlier)]
        picks = (name for turn in zip_longest(*rankings) for name in turn if name)
        return list(dict.fromkeys(picks))[: self.top_k]

    def _ranked(self, scorer: Scorer, text: str) -> list[str]:
        scores = scorer(_ends_of(text)) if text else {}
        by_name = {name: scores[entry] for name, entry in self._entries.items() if entry in scores}
        return heapq.nlargest(self.top_k, by_name, key=by_name.__getitem__)


def _ends_of(text: str) -> str:
    return text if len(text) <= 2 * _QUERY_END else f"{text[:_QUERY_END]}\n{text[-_QUERY_END:]}"
