"""Who may call whom: a tree from left to right, with each agent's tools in one panel."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from oxygraph.drawing import svg
from oxygraph.support.phrases import counted

MAX_AGENTS, MAX_SIBLINGS, MAX_DEPTH, MAX_TOOLS = 40, 12, 5, 12
_NAME_ROOM, _HEIGHT, _TOOL_HEIGHT, _GAP, _INDENT = 190, 30, 20, 10, 40


@dataclass
class _Agent:
    name: str
    tools: list[dict[str, Any]] = field(default_factory=list)
    agents: list["_Agent"] = field(default_factory=list)
    hidden_agents: int = 0


@dataclass
class _Block:
    width: float
    height: float
    entry: float  # the height at which its line arrives
    parts: list[str]


def draw_organization(tree: dict[str, Any]) -> str:
    """Draws `mas.agent_organization`."""
    if not tree:
        return svg.notice("No agents: the MAS has none, or has not started.")
    block = _branch(_shown_part(tree), is_master=True)
    return svg.card("The agents and their tools", block.width, block.height, block.parts)


def _shown_part(tree: dict[str, Any]) -> _Agent:
    """The agents nearest to the master, as many as a picture holds."""
    master, room = _Agent(tree["name"]), MAX_AGENTS - 1
    waiting = deque([(master, tree, 1)])
    while waiting:
        agent, node, depth = waiting.popleft()
        for child in node.get("children", []):
            if child["type"] != "agent":
                agent.tools.append(child)
            elif room and depth < MAX_DEPTH and len(agent.agents) < MAX_SIBLINGS:
                room -= 1
                agent.agents.append(_Agent(child["name"]))
                waiting.append((agent.agents[-1], child, depth + 1))
            else:
                agent.hidden_agents += 1
    return master


def _branch(agent: _Agent, is_master: bool = False) -> _Block:
    below = [_branch(child) for child in agent.agents]
    if agent.hidden_agents:
        words = "+" + counted(agent.hidden_agents, "more agent")
        below.append(_Block(svg.width_of(words) + 6, 20, 10, [svg.text(6, 10, words, svg.MUTED)]))
    if agent.tools:
        below.append(_tool_panel(agent.tools))
    own = _agent_box(agent.name, is_master)
    if not below:
        return own

    tops = [0.0]
    for block in below:
        tops.append(tops[-1] + block.height + _GAP)
    entries = [top + block.entry for top, block in zip(tops, below, strict=False)]
    middle = max((entries[0] + entries[-1]) / 2, own.entry)
    shift = middle - (entries[0] + entries[-1]) / 2
    left, bend = own.width + _INDENT, own.width + _INDENT / 2
    parts = [svg.moved(0, middle - own.entry, own.parts)]
    for block, top in zip(below, tops, strict=False):
        y = shift + top + block.entry
        parts.append(svg.path("M", own.width, middle, "C", bend, middle, bend, y, left, y))
        parts.append(svg.moved(left, shift + top, block.parts))
    height = max(shift + tops[-1] - _GAP, middle + own.entry)
    return _Block(left + max(block.width for block in below), height, middle, parts)


def _agent_box(name: str, is_master: bool) -> _Block:
    width, middle = svg.width_of(name, _NAME_ROOM) + 24, _HEIGHT / 2
    tint, ink = (1, svg.PAGE) if is_master else (0.1, svg.TEXT)
    parts = [
        svg.box(0, 0, width, _HEIGHT, rx=7, fill=svg.AGENT, fill_opacity=tint, stroke=svg.AGENT),
        svg.text(width / 2, middle, name, ink, _NAME_ROOM, text_anchor="middle", font_weight=600),
    ]
    return _Block(width, _HEIGHT, middle, parts)


def _tool_panel(tools: list[dict[str, Any]]) -> _Block:
    shown = tools if len(tools) <= MAX_TOOLS else tools[: MAX_TOOLS - 1]
    lines = [(tool["name"], tool["type"]) for tool in shown]
    if hidden := len(tools) - len(shown):
        lines.append(("+" + counted(hidden, "more tool"), ""))
    rows = len(lines) if len(lines) <= MAX_TOOLS // 2 else (len(lines) + 1) // 2
    parts, x = [], 0.0
    for column in filter(None, (lines[:rows], lines[rows:])):
        for row, (name, category) in enumerate(column):
            y = 5 + (row + 0.5) * _TOOL_HEIGHT
            parts.append(svg.text(x + 26, y, name, svg.TEXT if category else svg.MUTED, _NAME_ROOM))
            if category:
                parts.append(svg.mark(x + 15, y, category))
        x += 30 + max(svg.width_of(name, _NAME_ROOM) for name, _ in column)
    width, height = x + 8, rows * _TOOL_HEIGHT + 10
    panel = svg.box(0, 0, width, height, rx=7, fill=svg.PANEL, stroke=svg.LINE)
    return _Block(width, height, height / 2, [panel, *parts])
