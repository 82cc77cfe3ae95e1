"""A graph from the top down, with each subgraph in a frame. Dashed edges are conditional."""

from collections.abc import Iterator
from dataclasses import dataclass

from langchain_core.runnables.graph import Edge, Graph

from oxygraph.drawing import svg
from oxygraph.drawing.layout import Point, arrange
from oxygraph.drawing.steps import END, MAX_EDGES, START, Step, steps_of
from oxygraph.support.phrases import counted

# Sizes, in pixels
_NAME_ROOM, _LABEL_ROOM = 190, 110
_HEIGHT, _PADDING, _TITLE = 28, 12, 28
_LOOP, _ARROW = 20, 6


@dataclass
class _Shape:
    width: float
    height: float
    parts: list[str]


def draw_graph(graph: Graph) -> str:
    """Draws what `get_graph()` or `get_graph(xray=True)` returns, of any LangGraph graph."""
    if not graph.nodes:
        return svg.notice("The graph has no nodes.")
    shape = _diagram(steps_of(graph), is_outermost=True)
    return svg.card("The steps of a graph", shape.width, shape.height, shape.parts)


def _diagram(graph: Step, is_outermost: bool = False) -> _Shape:
    keys = sorted(graph.steps, key=lambda key: key != START)
    shapes = {key: _shape(key, graph.steps[key], is_outermost) for key in keys}
    loops = {source: edge for (source, target), edge in graph.edges.items() if source == target}
    links = [link for link in graph.edges if link[0] != link[1]]
    sizes = {
        key: (shape.width + (2 * _LOOP if key in loops else 0), shape.height)
        for key, shape in shapes.items()
    }
    labelled = {link for link in links if graph.edges[link].data is not None}
    layout = arrange(sizes, links[:MAX_EDGES], labelled, END)
    parts: list[str] = []
    for link, route in layout.routes.items():
        way_back = graph.edges[link[::-1]] if link in layout.two_way else None
        parts += _arrow(route, graph.edges[link], way_back)
    for key, shape in shapes.items():
        box = layout.boxes[key]
        parts.append(svg.moved(box.x - shape.width / 2, box.y - shape.height / 2, shape.parts))
        if key in loops:
            parts += _loop(box.x + shape.width / 2, box.y, loops[key])
    left, right, height = 0.0, layout.width, layout.height
    for link, route in layout.routes.items():
        if (label := graph.edges[link].data) is not None:
            (x, y), half = _label_place(route), svg.width_of(str(label), _LABEL_ROOM) / 2
            parts.append(svg.box(x - half, y - 7, 2 * half, 14, rx=4, fill=svg.PAGE))
            parts.append(
                svg.text(
                    x, y, str(label), svg.MUTED, _LABEL_ROOM, text_anchor="middle", font_size=11
                )
            )
            left, right = min(left, x - half), max(right, x + half)
    if hidden := len(links[MAX_EDGES:]):
        words = "+" + counted(hidden, "more edge")
        parts.append(svg.text(left, height + 14, words, svg.MUTED))
        right, height = max(right, left + svg.width_of(words)), height + 22
    return _Shape(right - left, height, [svg.moved(-left, 0, parts)])


def _shape(key: str, step: Step, is_outermost: bool) -> _Shape:
    if step.steps:
        return _frame(step)
    if key in (START, END) and not is_outermost:
        fill = svg.EDGE if key == START else svg.PAGE
        dot = svg.tag("circle", cx=5, cy=5, r=4.5, fill=fill, stroke=svg.EDGE, stroke_width=1.5)
        return _Shape(10, 10, [dot])
    if key in (START, END):
        return _labelled(key.strip("_"), svg.MUTED, 22, rx=11, fill=svg.PAGE, stroke=svg.EDGE)
    if step.is_fold:
        return _labelled(step.name, svg.MUTED, fill=svg.PAGE, stroke=svg.EDGE, stroke_dasharray=2)
    if step.is_subgraph:
        return _labelled(step.name, svg.AGENT, fill=svg.AGENT, fill_opacity=0.06, stroke=svg.AGENT)
    return _labelled(step.name, svg.TEXT, fill=svg.PANEL, stroke=svg.EDGE)


def _labelled(name: str, ink: str, height: float = _HEIGHT, /, **paint: str | float) -> _Shape:
    width = svg.width_of(name, _NAME_ROOM) + 2 * _PADDING
    label = svg.text(width / 2, height / 2, name, ink, _NAME_ROOM, text_anchor="middle")
    return _Shape(width, height, [svg.box(0, 0, width, height, **{"rx": 6, **paint}), label])


def _frame(step: Step) -> _Shape:
    inner = _diagram(step)
    width = max(inner.width, svg.width_of(step.name, _NAME_ROOM)) + 2 * _PADDING
    height = _TITLE + inner.height + _PADDING
    parts = [
        svg.box(0, 0, width, height, rx=9, fill=svg.AGENT, fill_opacity=0.06, stroke=svg.AGENT),
        svg.text(_PADDING, _TITLE / 2, step.name, svg.AGENT, _NAME_ROOM, font_weight=600),
        svg.moved((width - inner.width) / 2, _TITLE, inner.parts),
    ]
    return _Shape(width, height, parts)


def _arrow(route: list[Point], edge: Edge, way_back: Edge | None) -> Iterator[str]:
    *points, (tip_x, tip_y) = route
    back = -_ARROW if tip_y > route[0][1] else _ARROW
    if abs(points[-1][1] - tip_y) < _ARROW:  # the last curve must end before the arrowhead
        points[-1] = (tip_x, tip_y + back)
    if way_back:
        x, y = points[0]
        yield _head(x, y, -back)
        points[:2] = (x, y + _ARROW), (x, max(points[1][1], y + _ARROW))
    steps: list[str | float] = ["M", *points[0]]
    for (x0, y0), (x1, y1) in zip(points[1::2], points[2::2], strict=True):
        steps += ["V", y0, "C", x0, (y0 + y1) / 2, x1, (y0 + y1) / 2, x1, y1]
    yield _line(way_back if way_back and way_back.conditional else edge, *steps, "V", tip_y + back)
    yield _head(tip_x, tip_y, back)


def _head(x: float, y: float, back: float) -> str:
    return svg.path("M", x, y, "l-3.5", back, "h7z", stroke="none", fill=svg.EDGE)


def _loop(x: float, y: float, edge: Edge) -> Iterator[str]:
    yield _line(edge, "M", x, y - 7, "h", _ARROW + 4, "a7 7 0 0 1 0 14h-4")
    yield svg.path("M", x, y + 7, "l", _ARROW, "-3.5v7z", stroke="none", fill=svg.EDGE)


def _line(edge: Edge, *steps: str | float) -> str:
    return svg.path(
        *steps, stroke_width=1.2, stroke_dasharray="4 3" if edge.conditional else "none"
    )


def _label_place(route: list[Point]) -> Point:
    """Returns where an edge's label goes: in its first gap, towards the target.

    The edges that share a source have drawn apart by then.
    """
    (x0, y0), (x1, y1) = route[1:3]
    return x0 + 0.75 * (x1 - x0), y0 + 0.55 * (y1 - y0)
