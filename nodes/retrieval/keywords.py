"""Search by words, with BM25."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise

from Stemmer import Stemmer

from oxygraph.nodes.retrieval.names import spelled_out

# Han, kana and hangul. They are cut into characters and pairs, which needs no dictionary.
_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_RUN = re.compile(f"([{_CJK}]+)|([^\\W_{_CJK}]+)")
# English function words. "on", "off", "up", "down" and "out" are kept: they tell tools apart.
_FUNCTION_WORDS = """
    a an the this that these those all any both each few more most other some such same own no
    i me my myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves
    what which who whom when where why how
    am is are was were be been being have has had having do does did doing can will should
    about above after against at before below between by during for from in into of over through
    to under until with and but or nor if as because so than then while
    again here there just not now once only too very
    s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn couldn shouldn
"""
_STOPWORDS = frozenset(_FUNCTION_WORDS.split())
# BM25's usual constants: how soon a repeated term stops counting, and how much length matters.
_K1, _B = 1.5, 0.75


def terms_of(text: str) -> list[str]:
    """Splits a text into search terms: word stems, and CJK characters and their pairs."""
    terms: list[str] = []
    words: list[str] = []
    for characters, word in _RUN.findall(unicodedata.normalize("NFKC", text)):
        terms += [*characters, *map("".join, pairwise(characters))]
        if word:  # "GitHub" is one word to some, and two to others
            words += dict.fromkeys([word.casefold(), *spelled_out(word).casefold().split()])
    stemmer = Stemmer("english", 0)  # a stemmer cannot be shared between threads
    return [*terms, *stemmer.stemWords([word for word in words if word not in _STOPWORDS])]


class KeywordIndex:
    """Scores texts by the terms that they share with a query, with Lucene's form of BM25."""

    def __init__(self, texts: list[str]) -> None:
        counts = [Counter(terms_of(text)) for text in texts]
        all_terms = sum(count.total() for count in counts)
        self._size = len(texts)
        self._weights: dict[str, dict[int, float]] = {}  # by term, then by the text's index
        for entry, count in enumerate(counts):
            relative_length = count.total() * len(texts) / (all_terms or 1)
            for term, times in count.items():
                weight = times / (times + _K1 * (1 - _B + _B * relative_length))
                self._weights.setdefault(term, {})[entry] = weight

    def scores(self, query: str) -> dict[int, float]:
        """Returns the scores by the text's index. A text that shares no term has none."""
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms_of(query)):
            weights = self._weights.get(term, {})
            rarity = math.log(1 + (self._size - len(weights) + 0.5) / (len(weights) + 0.5))
            for entry, weight in weights.items():
                scores[entry] += rarity * weight
        return dict(sorted(scores.items()))
