"""A trace as a call tree, beside a waterfall of its times."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from oxygraph.drawing import svg
from oxygraph.drawing.call_rows import Call, Row, rows_of, walk
from oxygraph.nodes.observing.usage import usage_text
from oxygraph.schemas import OxyState
from oxygraph.support.phrases import counted

_HEAD, _ROW, _INDENT, _DEEPEST_INDENT, _NAME_ROOM = 56, 22, 16, 10, 200
_STATE_WIDTH, _BARS_WIDTH, _TIME_WIDTH, _TOKENS_WIDTH = 84, 300, 84, 76
_STATE_COLOURS = {
    OxyState.COMPLETED: svg.GOOD,
    OxyState.FAILED: svg.BAD,
    OxyState.RUNNING: svg.AGENT,
    OxyState.PAUSED: svg.WARN,
}
_UNITS = {"d": 86400, "h": 3600, "min": 60, "s": 1, "ms": 0.001}


class Trace(Protocol):
    """What a picture needs to know of a trace."""

    state: OxyState

    @property
    def roots(self) -> Sequence[Call]:
        """The calls that no other call made."""

    @property
    def usage(self) -> Mapping[str, int]:
        """The tokens and cost of the whole trace."""


@dataclass
class _Axis:
    left: float
    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start

    def x(self, moment: float) -> float:
        return self.left + _BARS_WIDTH * max(moment - self.start, 0) / (self.seconds or 1)


def draw_trace(trace: Trace) -> str:
    """Draws what `mas.trace` returns."""
    calls = list(walk(trace.roots))
    if not calls:
        return svg.notice(f"{trace.state.name.capitalize()}, with no recorded calls.")
    rows = rows_of(trace.roots)
    names_width = max(_name_x(row) + _name_width(row) + _badge_width(row) for row in rows)
    timed = [call for call in calls if _is_timed(call)] or calls
    end = max(call.finished or call.started for call in timed)
    axis = _Axis(
        left=max(names_width, 150) + 20 + _STATE_WIDTH,
        start=min(call.started for call in timed),
        end=max(end, time.time()) if trace.state is OxyState.RUNNING else end,
    )
    width = axis.left + _BARS_WIDTH + _TIME_WIDTH + _TOKENS_WIDTH
    bottom = _HEAD + len(rows) * _ROW
    parts = [
        *_summary(trace, len(calls), axis),
        *(svg.box(-6, y, width + 12, _ROW, rx=4, fill=svg.PANEL) for y in _stripes(bottom)),
        *_headings(axis, width, bottom),
        *_branches(rows),
        *(
            svg.moved(0, _row_y(number), [*_name(row), *_figures(row, axis, width)])
            for number, row in enumerate(rows)
        ),
        *_legend(bottom + 18),
    ]
    return svg.card("The calls of a trace, with times and tokens", width, bottom + 24, parts)


def _summary(trace: Trace, calls: int, axis: _Axis) -> Iterator[str]:
    state = trace.state.name.capitalize()
    yield svg.text(0, 8, state, _STATE_COLOURS.get(trace.state, svg.MUTED), font_weight=600)
    facts = [counted(calls, "call"), _duration(axis.seconds)]
    if trace.usage:
        facts.append(usage_text(trace.usage))
    yield svg.text(svg.width_of(state) + 14, 8, " · ".join(facts))


def _headings(axis: _Axis, width: float, bottom: float) -> Iterator[str]:
    y = _HEAD - 14
    yield svg.text(0, y, "call", svg.MUTED)
    yield svg.text(axis.left - _STATE_WIDTH, y, "state", svg.MUTED)
    yield svg.text(width - _TOKENS_WIDTH, y, "time", svg.MUTED, text_anchor="end")
    yield svg.text(width, y, "tokens", svg.MUTED, text_anchor="end")
    for moment, label in _ticks(axis.seconds):
        x = axis.x(axis.start + moment)
        yield svg.path("M", x, _HEAD - 4, "V", bottom, stroke=svg.LINE)
        yield svg.text(x, y, label, svg.MUTED, text_anchor="middle", font_size=10)


def _branches(rows: list[Row]) -> Iterator[str]:
    for number, row in enumerate(rows):
        if row.parent is not None and row.depth <= _DEEPEST_INDENT:
            x, top = _name_x(rows[row.parent]) - 11, _row_y(row.parent) + 7
            if earlier := [n for n in range(number) if rows[n].parent == row.parent]:
                top = _row_y(earlier[-1])
            yield svg.path("M", x, top, "V", _row_y(number), "h8", stroke_opacity=0.6)


def _name(row: Row) -> Iterator[str]:
    x = _name_x(row)
    if not row.is_fold:
        (call,) = row.calls
        yield svg.mark(x - 11, 0, call.node_type)
        weight = 600 if call.node_type == "agent" else 400
        yield svg.text(x, 0, call.callee, room=_NAME_ROOM, font_weight=weight)
    if row.hidden:
        yield svg.text(x + _name_width(row), 0, _badge(row), svg.MUTED)


def _figures(row: Row, axis: _Axis, width: float) -> Iterator[str]:
    yield svg.text(axis.left - _STATE_WIDTH, 0, *_state(row))
    if tokens := sum(call.usage.get("total_tokens", 0) for call in row.calls):
        yield svg.text(width, 0, f"{tokens:,}", text_anchor="end")
    if not (timed := [call for call in row.calls if _is_timed(call)]):
        return
    start = min(call.started for call in timed)
    end = max(call.finished or axis.end for call in timed)
    is_over = all(call.finished for call in timed)
    fill = svg.BAD if timed[0].state is OxyState.FAILED else svg.colour_of(timed[0].node_type)
    fill = svg.EDGE if row.is_fold else fill
    length = max(axis.x(end) - axis.x(start), 2)
    paint = {"fill": fill} if is_over else {"fill": "none", "stroke": fill}
    yield svg.box(axis.x(start), -5, length, 10, rx=2, **paint)
    spent = _duration(end - start) if is_over else "…"
    yield svg.text(width - _TOKENS_WIDTH, 0, spent, text_anchor="end")


def _state(row: Row) -> tuple[str, str]:
    """Returns the text and the colour of a row's state. Only an unusual state is highlighted."""
    if row.is_fold:
        failed = sum(call.state is OxyState.FAILED for call in walk(row.calls))
        return f"{failed} failed" if failed else "", svg.BAD
    (call,) = row.calls
    if call.extra.get("outcome") == "unknown":
        return "unknown", svg.WARN
    if call.extra.get("undone"):
        return "undone", svg.WARN
    if call.extra.get("edited"):
        return "edited", svg.WARN
    if call.state is OxyState.COMPLETED:
        return "reused" if call.extra.get("reused") else "done", svg.MUTED
    return call.state.name.lower(), _STATE_COLOURS.get(call.state, svg.TEXT)


def _legend(y: float) -> Iterator[str]:
    for number, (category, word) in enumerate(
        {"agent": "agent", "llm": "model", "": "tool"}.items()
    ):
        yield svg.mark(5 + 68 * number, y, category)
        yield svg.text(16 + 68 * number, y, word, svg.MUTED, font_size=11)


def _is_timed(call: Call) -> bool:
    """Returns False for a call that a restart reused or edited, whose times are not this run's."""
    return not (call.extra.get("reused") or call.extra.get("edited"))


def _row_y(number: int) -> float:
    return _HEAD + (number + 0.5) * _ROW


def _stripes(bottom: int) -> range:
    return range(_HEAD, bottom, 2 * _ROW)


def _name_x(row: Row) -> float:
    return 16 + _INDENT * min(row.depth, _DEEPEST_INDENT)


def _name_width(row: Row) -> float:
    return -14 if row.is_fold else svg.width_of(row.calls[0].callee, _NAME_ROOM) + 8


def _badge(row: Row) -> str:
    return "+" + counted(row.hidden, "call")


def _badge_width(row: Row) -> float:
    return svg.width_of(_badge(row)) if row.hidden else 0


def _in_its_unit(seconds: float) -> tuple[float, str]:
    unit = next((unit for unit, size in _UNITS.items() if seconds >= size), "ms")
    return seconds / _UNITS[unit], unit


def _duration(seconds: float) -> str:
    amount, unit = _in_its_unit(seconds)
    return f"{amount:.{0 if unit == 'ms' and amount >= 10 else 1}f} {unit}"


def _ticks(seconds: float) -> Iterator[tuple[float, str]]:
    """Yields at most five round times for the axis, with their labels."""
    amount, unit = _in_its_unit(seconds)
    steps = (digit * 10.0**power for power in range(-1, 9) for digit in (1, 2, 5))
    step = next(step for step in steps if amount / step < 5)
    for number in range(int(amount / step) + 1):
        yield number * step * _UNITS[unit], f"{number * step:g} {unit}" if number else "0"
