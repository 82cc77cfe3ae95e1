"""A LangChain `Graph` as steps within steps, cut down to what a picture holds."""

from collections import defaultdict
from dataclasses import dataclass, field

from langchain_core.runnables.graph import Edge, Graph

from oxygraph.drawing.layout import Link

START, END = "__start__", "__end__"
MAX_STEPS, MAX_EDGES, MAX_ALIKE = 60, 150, 6


@dataclass
class Step:
    """A node, or a subgraph with steps of its own."""

    name: str = ""
    steps: dict[str, "Step"] = field(default_factory=dict)
    edges: dict[Link, Edge] = field(default_factory=dict)
    is_subgraph: bool = False
    is_fold: bool = False

    def count(self) -> int:
        """Returns how many steps it holds, at any depth."""
        return sum(1 + step.count() for step in self.steps.values())


def steps_of(graph: Graph) -> Step:
    """Returns a graph's nested steps. The deepest subgraphs are closed until the picture fits."""
    root = _nested(graph)
    _simplify(root)
    depth = max((node_id.count(":") for node_id in graph.nodes), default=0)
    while depth and root.count() > MAX_STEPS:
        _close_below(root, depth)
        depth -= 1
    return root


def _nested(graph: Graph) -> Step:
    """An id `a:b` is the step b of the subgraph a. An edge between subgraphs joins their frames."""
    root = Step()
    for node_id, node in graph.nodes.items():
        step = root
        for name in node_id.split(":"):
            step.is_subgraph = True
            step = step.steps.setdefault(name, Step(name))
        step.name = node.name
    for edge in graph.edges:
        step, sources, targets = root, edge.source.split(":"), edge.target.split(":")
        while sources[0] == targets[0] and sources[1:] and targets[1:]:
            step, sources, targets = step.steps[sources[0]], sources[1:], targets[1:]
        step.edges.setdefault((sources[0], targets[0]), edge)
    return root


def _simplify(graph: Step) -> None:
    """Folds steps that have the same neighbours, such as many sub-agents, and then any excess."""
    neighbours = defaultdict(set)
    for source, target in graph.edges:
        neighbours[source].add(("to", target))
        neighbours[target].add(("from", source))
    inner = [key for key in graph.steps if key not in (START, END)]
    alike = defaultdict(list)
    for key in inner:
        alike[frozenset(neighbours[key])].append(key)
    stands_for = dict.fromkeys(inner, 1)
    for keys in alike.values():
        if len(keys) > MAX_ALIKE:
            _fold(graph, keys[MAX_ALIKE - 1 :], stands_for)
    if len(stands_for) > MAX_STEPS:
        _fold(graph, list(stands_for)[MAX_STEPS - 1 :], stands_for)
    for step in graph.steps.values():
        if len(step.steps.keys() - {START, END}) == 1 and len(step.edges) <= 2:
            step.steps = {key: s for key, s in step.steps.items() if key not in (START, END)}
            step.edges = {link: e for link, e in step.edges.items() if link[0] == link[1]}
        _simplify(step)


def _fold(graph: Step, keys: list[str], stands_for: dict[str, int]) -> None:
    """Puts one step, which takes over their edges, in the place of these."""
    count = sum(stands_for.pop(key) for key in keys)
    stands_for[keys[0]] = count
    for key in keys[1:]:
        del graph.steps[key]
    graph.steps[keys[0]] = Step(f"+{count:,} more", is_fold=True)
    moved = dict.fromkeys(keys, keys[0])
    graph.edges = {
        (moved.get(source, source), moved.get(target, target)): edge
        for (source, target), edge in graph.edges.items()
        if source not in moved or target not in moved
    }


def _close_below(graph: Step, depth: int) -> None:
    for step in graph.steps.values():
        if depth == 1:
            step.steps, step.edges = {}, {}
        else:
            _close_below(step, depth - 1)
