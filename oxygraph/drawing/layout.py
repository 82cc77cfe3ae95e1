"""A layered layout (Sugiyama's method): boxes in rows, and edges that pass between them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from statistics import fmean

Point = tuple[float, float]
Link = tuple[str, str]

_BOX_GAP, _LANE_GAP, _PORT_GAP = 20, 14, 14  # pixels across
_ROW_GAP, _LABEL_GAP = 32, 22  # pixels down
_SWEEPS = 8  # passes over the rows, down and up in turns


@dataclass(eq=False)
class Slot:
    """A place in a row: a box, or with no size the lane of an edge that passes by."""

    width: float = 0
    height: float = 0
    row: int = 0
    x: float = 0  # x and y give the slot's centre
    y: float = 0
    above: list["Slot"] = field(default_factory=list, repr=False)
    below: list["Slot"] = field(default_factory=list, repr=False)


@dataclass
class Layout:
    """Where the boxes and the edges of a picture go."""

    width: float
    height: float
    boxes: dict[str, Slot]
    # Each edge's points, from source to target. Segments alternate: vertical, then across a gap.
    routes: dict[Link, list[Point]]
    two_way: set[Link]  # links whose route also stands for the link back, to avoid a tangle


def arrange(
    sizes: Mapping[str, Point], links: Sequence[Link], labelled: Collection[Link], last: str
) -> Layout:
    """Places the boxes, and routes the links between them.

    The first of `sizes` goes on top, and `last` at the bottom. No link may be a loop.
    """
    boxes = {name: Slot(*size) for name, size in sizes.items()}
    _assign_rows(boxes, links, last)
    plain = set(links).difference(labelled)
    two_way = {(a, b) for a, b in plain if (b, a) in plain and boxes[a].row < boxes[b].row}
    links = [link for link in links if link[::-1] not in two_way]
    rows: list[list[Slot]] = [[] for _ in range(1 + max(box.row for box in boxes.values()))]
    for box in boxes.values():
        rows[box.row].append(box)
    chains = {link: _chain(boxes[link[0]], boxes[link[1]], rows) for link in links}
    _untangle(rows)
    width = _place_across(rows)
    # A label stands in the first gap that its edge crosses.
    bands = _place_down(
        rows, {boxes[a].row - (boxes[a].row > boxes[b].row) for a, b in links if (a, b) in labelled}
    )
    routes = _routes(chains, bands)
    for (source, target), route in routes.items():
        if boxes[source].row > boxes[target].row:
            route.reverse()
    return Layout(width, bands[-1][1], boxes, routes, two_way)


def _assign_rows(boxes: dict[str, Slot], links: Sequence[Link], last: str) -> None:
    """Each box goes below all that lead to it, except by a link that closes a cycle."""
    targets: dict[str, list[str]] = {name: [] for name in boxes}
    for source, target in links:
        targets[source].append(target)
    seen: set[str] = set()
    finished: list[str] = []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for target in targets[name]:
                visit(target)
            finished.append(name)

    for name in boxes:
        visit(name)
    for number, name in reversed(list(enumerate(finished))):
        for target in set(targets[name]).intersection(finished[:number]):
            boxes[target].row = max(boxes[target].row, boxes[name].row + 1)
    if last in boxes and not targets[last]:
        boxes[last].row = 1 + max((boxes[name].row for name in boxes if name != last), default=-1)


def _chain(source: Slot, target: Slot, rows: list[list[Slot]]) -> list[Slot]:
    """An edge's slots from the top down, with a new lane in each row that it passes."""
    top, bottom = sorted((source, target), key=lambda slot: slot.row)
    lanes = [Slot(row=row) for row in range(top.row + 1, bottom.row)]
    for lane in lanes:
        rows[lane.row].append(lane)
    for upper, lower in pairwise([top, *lanes, bottom]):
        upper.below.append(lower)
        lower.above.append(upper)
    return [top, *lanes, bottom]


def _untangle(rows: list[list[Slot]]) -> None:
    """Sorts each row by where its neighbours are, and keeps the order with the fewest crossings."""
    place = {slot: number for row in rows for number, slot in enumerate(row)}

    def crossings() -> int:
        spans = ([(place[slot], place[end]) for slot in row for end in slot.below] for row in rows)
        return sum(
            (a - c) * (b - d) < 0 for gap in spans for (a, b), (c, d) in combinations(gap, 2)
        )

    fewest, best = crossings(), dict(place)
    for sweep in range(_SWEEPS):
        for row in reversed(rows) if sweep % 2 else rows:
            pull = {
                slot: fmean(place[n] for n in (slot.below if sweep % 2 else slot.above) or [slot])
                for slot in row
            }
            row.sort(key=pull.__getitem__)
            place.update({slot: number for number, slot in enumerate(row)})
        if (count := crossings()) < fewest:
            fewest, best = count, dict(place)
    for row in rows:
        row.sort(key=best.__getitem__)


def _place_across(rows: list[list[Slot]]) -> float:
    """Draws each slot towards its neighbours, and returns the width."""
    for sweep in range(4 * _SWEEPS):
        for row in reversed(rows) if sweep % 2 else rows:
            _pack(row, [fmean(n.x for n in slot.above + slot.below or [slot]) for slot in row])
    slots = [slot for row in rows for slot in row]
    left = min(slot.x - slot.width / 2 for slot in slots)
    for slot in slots:
        slot.x -= left
    return max(slot.x + slot.width / 2 for slot in slots)


def _pack(row: list[Slot], wishes: list[float]) -> None:
    """The nearest places without overlap: slots that collide move together, by their mean wish."""
    offsets = [0.0]
    for left, right in pairwise(row):
        gap = _BOX_GAP if left.width and right.width else _LANE_GAP
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + gap)
    groups: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=False):
        groups.append([wish - offset])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [shift for group in groups for shift in [fmean(group)] * len(group)]
    for slot, shift, offset in zip(row, shifts, offsets, strict=False):
        slot.x = shift + offset


def _place_down(rows: list[list[Slot]], labelled_gaps: set[int]) -> list[Point]:
    """Returns the top and bottom of each row. A gap grows with how far its edges go sideways."""
    bands, top = [], 0.0
    for number, row in enumerate(rows):
        height = max((slot.height for slot in row), default=0)
        for slot in row:
            slot.y = top + height / 2
        bands.append((top, top + height))
        reach = max((abs(slot.x - end.x) for slot in row for end in slot.below), default=0)
        top += height + _ROW_GAP + min(reach / 8, _ROW_GAP) + _LABEL_GAP * (number in labelled_gaps)
    return bands


def _routes(chains: dict[Link, list[Slot]], bands: list[Point]) -> dict[Link, list[Point]]:
    leaving = _ports({link: (chain[0], chain[1]) for link, chain in chains.items()})
    arriving = _ports({link: (chain[-1], chain[-2]) for link, chain in chains.items()})
    return {
        link: [
            (leaving[link], top.y + top.height / 2),
            (leaving[link], bands[top.row][1]),
            *((lane.x, y) for lane in lanes for y in bands[lane.row]),
            (arriving[link], bands[bottom.row][0]),
            (arriving[link], bottom.y - bottom.height / 2),
        ]
        for link, (top, *lanes, bottom) in chains.items()
    }


def _ports(ends: dict[Link, tuple[Slot, Slot]]) -> dict[Link, float]:
    """Spreads the edges that meet one side of a box, in the order of where they lead."""
    by_box = defaultdict(list)
    for link, (box, _) in sorted(ends.items(), key=lambda item: item[1][1].x):
        by_box[box].append(link)
    ports = {}
    for box, links in by_box.items():
        gap = min(_PORT_GAP, max(box.width - 12, 0) / len(links))
        for number, link in enumerate(links):
            ports[link] = box.x + gap * (number - (len(links) - 1) / 2)
    return ports
