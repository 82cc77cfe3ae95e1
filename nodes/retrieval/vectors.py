"""Search of many passages by meaning, with no numerical library.

The signs of a vector are one integer, so that all passages are compared quickly. The nearest by
their signs are then ranked by their whole vectors.
"""

import math
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from heapq import nsmallest
from operator import mul

from langchain_core.embeddings import Embeddings

from oxygraph.errors import CallFailed, describe
from oxygraph.storage.passages import PassageIndex

_BATCH = 64
_CANDIDATES = 200


class VectorSearch:
    """Embeds the passages of an index, each once, and finds the nearest. Every method blocks."""

    def __init__(self, index: PassageIndex, embeddings: Embeddings) -> None:
        self._index, self._embeddings = index, embeddings
        self._signs: list[tuple[int, int]] = []
        self._last_id = 0
        # Embeddings have no common name for their model, so a known text's vector stands for it.
        probe, stored = self._vector_of("Which model is this?"), array("f", index.probe() or b"")
        if len(probe) != len(stored) or _similarity(probe, stored) < 0.99:
            index.reset_vectors(probe.tobytes())

    def embed_more(self) -> bool:
        """Embeds some passages that have no vector. Returns False once there are none."""
        if not (passages := self._index.without_vectors(self._last_id, _BATCH)):
            self._signs = [(id, int.from_bytes(signs)) for id, signs in self._index.signs()]
            return False
        with _embedding():
            given = self._embeddings.embed_documents([each["text"] for each in passages.values()])
            vectors = dict(zip(passages, map(_unit, given), strict=True))
        self._index.add_vectors((id, _signs_of(v), v.tobytes()) for id, v in vectors.items())
        self._last_id = max(passages)
        return True

    def nearest(self, query: str, limit: int) -> list[int]:
        """Returns the ids of the passages that are nearest to a query."""
        vector = self._vector_of(query)
        own = int.from_bytes(_signs_of(vector))
        near = nsmallest(_CANDIDATES, [((own ^ its).bit_count(), id) for id, its in self._signs])
        stored = self._index.vectors([id for _, id in near])
        return sorted(stored, key=lambda id: -_similarity(vector, array("f", stored[id])))[:limit]

    def _vector_of(self, query: str) -> "array[float]":
        with _embedding():
            return _unit(self._embeddings.embed_query(query))


@contextmanager
def _embedding() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise CallFailed(f"The embeddings have failed. {describe(error)}") from error


def _unit(vector: Sequence[float]) -> "array[float]":
    length = math.hypot(*vector) or 1
    return array("f", [each / length for each in vector])


def _signs_of(vector: Sequence[float]) -> bytes:
    bits = "".join(["1" if each > 0 else "0" for each in vector])
    return int(bits, 2).to_bytes(len(bits) // 8 + 1)


def _similarity(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)))
