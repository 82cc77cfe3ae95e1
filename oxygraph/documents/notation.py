"""How plain text shows what a document shows by its looks. All readers write it the same way."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

MERGED_LEFT = "[merged]"
MERGED_ABOVE = "[merged with above]"
PICTURES_ARE_MISSING = "Pictures are left out; attach those that matter as images"
DRAWINGS_ARE_MISSING = "Drawings are left out, apart from their text"


class Look(NamedTuple):
    """The formatting that changes what text means."""

    is_struck: bool = False
    shift: int = 0  # above zero for raised text, and below zero for lowered text


PLAIN = Look()
SHIFTS = {"superscript": 1, "subscript": -1}

Run = tuple[str, Look]


def marked(runs: Iterable[Run]) -> str:
    """Joins runs of text, as in `~~900~~750` and `10<sup>2</sup>`."""
    pieces = []
    for look, alike in groupby((run for run in runs if run[0]), key=lambda run: run[1]):
        text = "".join(run[0] for run in alike)
        if look != PLAIN and (core := text.strip()):
            tag = "sup" if look.shift > 0 else "sub"
            shown = f"<{tag}>{core}</{tag}>" if look.shift else core
            text = text.replace(core, f"~~{shown}~~" if look.is_struck else shown, 1)
        pieces.append(text)
    return "".join(pieces)


def table_row(cells: Iterable[str]) -> str:
    """One line, in which only the borders between cells are bare bars."""
    return " | ".join(cell.replace("|", r"\|").replace("\n", " ") for cell in cells)


def labelled(label: str, text: str) -> str:
    """Sets off text that stands beside the main flow, as in `[Text box: Draft]`."""
    return f"[{label}: {text}]" if text else ""


def lines(pieces: Iterable[str]) -> str:
    """Joins the pieces that are not empty."""
    return "\n".join(filter(None, pieces))
