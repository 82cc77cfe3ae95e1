"""Search by words, with BM25."""

import re
import unicodedata
from itertools import pairwise

from bm25s import BM25
from bm25s.stopwords import STOPWORDS_EN_PLUS
from Stemmer import Stemmer

from oxygraph.nodes.retrieval.names import spelled_out

# Han, kana and hangul. They are cut into characters and pairs, which needs no dictionary.
_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_RUN = re.compile(f"([{_CJK}]+)|([^\\W_{_CJK}]+)")
_STOPWORDS = set(STOPWORDS_EN_PLUS) - {"on", "off", "up", "down", "out"}  # these tell tools apart


def terms_of(text: str) -> list[str]:
    terms: list[str] = []
    words: list[str] = []
    for characters, word in _RUN.findall(unicodedata.normalize("NFKC", text)):
        terms += [*characters, *map("".join, pairwise(characters))]
        if word:  # "GitHub" is one word to some, and two to others
            words += dict.fromkeys([word.casefold(), *spelled_out(word).casefold().split()])
    stemmer = Stemmer("english", 0)  # one cannot be shared between threads
    return [*terms, *stemmer.stemWords([word for word in words if word not in _STOPWORDS])]


class KeywordIndex:
    def __init__(self, texts: list[str]) -> None:
        self._bm25 = BM25()
        # The library cannot index a corpus that has no term at all.
        self._bm25.index([terms_of(text) or [text] for text in texts], show_progress=False)

    def scores(self, query: str) -> dict[int, float]:
        """Only texts that share a term with the query have one."""
        terms = list(dict.fromkeys(terms_of(query)))
        scores = self._bm25.get_scores(terms).tolist() if terms else []
        return {entry: score for entry, score in enumerate(scores) if score > 0}
