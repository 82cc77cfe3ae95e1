"""Search by meaning, on the semantic index of a LangGraph store."""

from langchain_core.embeddings import Embeddings
from langgraph.store.base import PutOp
from langgraph.store.memory import InMemoryStore

_NAMESPACE = ("tools",)


class SemanticIndex:
    """An index of texts by meaning. It has its own store, apart from the application's."""

    def __init__(self, texts: list[str], embeddings: Embeddings) -> None:
        self._size = len(texts)
        self._store = InMemoryStore(index={"embed": embeddings, "fields": ["text"]})
        self._store.batch(PutOp(_NAMESPACE, str(n), {"text": text}) for n, text in enumerate(texts))

    def scores(self, query: str) -> dict[int, float]:
        """Returns each text's similarity to the query, by the text's index."""
        items = self._store.search(_NAMESPACE, query=query, limit=self._size)
        return {int(item.key): item.score or 0.0 for item in items}
