"""The result of reading a document: its text, and what that text lacks."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["PDF", "Word", "Excel", "PowerPoint"]

_MOST_PLACES = 20


@dataclass(slots=True)
class Excerpt:
    """What could be read of a file."""

    text: str
    is_cut: bool = False
    gap: str = ""  # what is missing within it, and why


class Gaps:
    """Collects what a reader has to leave out. Its text has one sentence for each kind of gap."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = {}
        self.place = ""  # the page, slide or sheet that is being read

    def add(self, sentence: str) -> None:
        """Notes a gap at the current place. The sentence has no full stop."""
        self._places.setdefault(sentence, {})[self.place] = None

    def __str__(self) -> str:
        sentences = []
        for sentence, found in self._places.items():
            places = [place for place in found if place]
            listed = ", ".join(places[:_MOST_PLACES]) + ("…" if places[_MOST_PLACES:] else "")
            sentences.append(f"{sentence} ({listed})." if listed else f"{sentence}.")
        return " ".join(sentences)
