"""Which calls of a trace get a row, and what stands for the others."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Protocol

from oxygraph.schemas import OxyState

MAX_CALLS = 50


class Call(Protocol):
    """What a picture needs to know of one call."""

    node_type: str
    callee: str
    state: OxyState
    started: float
    finished: float | None
    extra: dict[str, Any]

    @property
    def children(self) -> Sequence["Call"]:
        """The calls that it made."""

    @property
    def usage(self) -> Mapping[str, int]:
        """Its tokens and cost."""


@dataclass
class Row:
    """One call, or a stretch of neighbours that are folded together."""

    calls: Sequence[Call]
    depth: int
    parent: int | None  # the number of its caller's row
    is_fold: bool = False
    hidden: int = 0  # the calls that it stands for, apart from one that it names


def walk(calls: Sequence[Call]) -> Iterator[Call]:
    """Yields the calls and all calls below them, each before its children."""
    for call in calls:
        yield call
        yield from walk(call.children)


def rows_of(roots: Sequence[Call]) -> list[Row]:
    """Returns the picture's rows. Calls that do not fit are summed up in rows of their own."""
    shown = _most_telling(roots)
    rows: list[Row] = []

    def add(siblings: Sequence[Call], depth: int, parent: int | None) -> None:
        for is_shown, group in groupby(siblings, lambda call: id(call) in shown):
            calls = list(group)
            if not is_shown:
                rows.append(Row(calls, depth, parent, is_fold=True, hidden=len([*walk(calls)])))
                continue
            for call in calls:
                rows.append(Row([call], depth, parent))
                if any(id(child) in shown for child in call.children):
                    add(call.children, depth + 1, len(rows) - 1)
                else:
                    rows[-1].hidden = len([*walk(call.children)])

    add(roots, 0, None)
    return rows


def _most_telling(roots: Sequence[Call]) -> set[int]:
    """Chooses the calls to show, and returns their `id`s.

    First come the ways to calls that did not complete, then the upper levels, from both ends.
    A call never ranks before its caller, so the chosen ones form a tree.
    """
    ranked: list[tuple[bool, int, int, int]] = []

    def rank(siblings: Sequence[Call], depth: int) -> bool:
        is_all_well = True
        for number, call in enumerate(siblings):
            is_well = rank(call.children, depth + 1) and call.state is OxyState.COMPLETED
            ranked.append((is_well, depth, min(number, len(siblings) - 1 - number), id(call)))
            is_all_well &= is_well
        return is_all_well

    rank(roots, 0)
    return {identity for *_, identity in sorted(ranked, key=lambda entry: entry[:3])[:MAX_CALLS]}
