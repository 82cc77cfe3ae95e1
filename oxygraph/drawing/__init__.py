"""Pictures for notebooks: SVG that needs no script, no network and no other program."""

from oxygraph.drawing.graph import draw_graph
from oxygraph.drawing.organization import draw_organization
from oxygraph.drawing.trace import draw_trace

__all__ = ["draw_graph", "draw_organization", "draw_trace"]
