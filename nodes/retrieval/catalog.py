"""The searchable tools of one MAS. Its agents share it, so each description is indexed once."""

import asyncio
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from langchain_core.embeddings import Embeddings

from oxygraph.errors import CallFailed, ConfigError, describe
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.retrieval.names import spelled_out
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.schemas.engine_types import MAS

# A blocking function that returns the score of each entry that matches a query.
Scorer = Callable[[str], dict[int, float]]

_catalogs: WeakKeyDictionary[Any, "Catalog"] = WeakKeyDictionary()


def catalog_of(mas: MAS) -> "Catalog":
    """Returns a system's catalog, which is made on first use."""
    if mas not in _catalogs:
        _catalogs[mas] = Catalog(mas.embeddings)
    return _catalogs[mas]


class Catalog:
    """The descriptions of tools, with a search index that is built on first use."""

    def __init__(self, embeddings: Embeddings | None) -> None:
        if not isinstance(embeddings, Embeddings | None):
            raise ConfigError(
                "embeddings of the MAS must be a LangChain Embeddings, such as OpenAIEmbeddings(), "
                f"not a {type(embeddings).__name__}."
            )
        self._embeddings = embeddings
        self._entries: dict[str, int] = {}
        self._indexing: asyncio.Task[Scorer] | None = None

    def add(self, tool: Oxy) -> int:
        """Adds a tool, and returns the number by which a scorer knows it."""
        text = _text_of(tool)
        if text not in self._entries:
            self._entries[text] = len(self._entries)
            self._indexing = None  # a MAS that is started again may have new tools
        return self._entries[text]

    async def scorer(self) -> Scorer:
        """Returns the scorer, whose index is built on first use. A cancel does not stop that."""
        task = self._indexing
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._indexing = asyncio.create_task(call_off_loop(self._index))
        return await asyncio.shield(task)

    def _index(self) -> Scorer:
        texts = list(self._entries)
        if self._embeddings is None:
            from oxygraph.nodes.retrieval.keywords import KeywordIndex

            return KeywordIndex(texts).scores
        from oxygraph.nodes.retrieval.meanings import SemanticIndex

        try:
            return SemanticIndex(texts, self._embeddings).scores
        except Exception as error:
            raise CallFailed(f"The tools could not be embedded. {describe(error)}") from error


def _text_of(tool: Oxy) -> str:
    """What a search reads: the name, the description, and the arguments that a model sees."""
    lines = [f"{spelled_out(tool.name)}: {tool.desc}"]
    if isinstance(tool, BaseTool):
        for name, node in tool.visible_schema().get("properties", {}).items():
            about = node.get("description", "") if isinstance(node, dict) else ""
            lines.append(f"{spelled_out(name)} {about}".strip())
    return "\n".join(lines)
