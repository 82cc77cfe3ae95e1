"""What the pictures share: colours, safe and measured text, and the card that they are drawn on."""

import unicodedata
from collections.abc import Iterable
from html import escape

PAGE, PANEL, LINE, EDGE = "#ffffff", "#f6f6fa", "#dedee8", "#8b8ca1"
TEXT, MUTED = "#1b1b28", "#66677c"
AGENT, MODEL, TOOL = "#5b4fe0", "#0b8a8f", "#c26a06"
GOOD, WARN, BAD = "#17804a", "#9a5b00", "#c92f3f"

# The light colours are attributes, so a viewer that strips styles still shows the picture.
_DARK = {
    PAGE: "#15161b",
    PANEL: "#1e1f27",
    LINE: "#363845",
    TEXT: "#e8e8f0",
    MUTED: "#9b9db2",
    AGENT: "#a49cff",
    MODEL: "#45cdd1",
    TOOL: "#f3ad4e",
    GOOD: "#58cf91",
    WARN: "#f3bd5e",
    BAD: "#ff8590",
}
_DARK_STYLE = "".join(
    f'.oxygraph [{paint}="{light}"]{{{paint}:{dark}}}'
    for light, dark in _DARK.items()
    for paint in ("fill", "stroke")
)

# In a fixed-width font, text can be measured without the font at hand.
_FONT = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"
_NARROW, _WIDE = 7.25, 13.0
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"}  # XML refuses some; others reorder the text
_LONGEST_TOOLTIP = 200
_MARGIN = 16


def printable(words: str) -> str:
    """Replaces characters that cannot be shown with escapes."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNPRINTABLE else char for char in words
    )


def width_of(words: str, room: float | None = None) -> float:
    """Estimates the width of a text in pixels, once it is shortened to fit in `room`."""
    return sum(
        _WIDE if unicodedata.east_asian_width(char) in "WF" else _NARROW
        for char in printable(words if room is None else _fit(words, room))
        if not unicodedata.combining(char)
    )


def _fit(words: str, width: float) -> str:
    """Shortens a text in the middle, since names that share a start differ at their end."""
    kept = min(len(words), int(width / _NARROW))
    shown = words if kept == len(words) else None
    while shown is None or (kept and width_of(shown) > width):
        kept -= 1
        tail = kept // 3
        shown = f"{words[: kept - tail]}…{words[len(words) - tail :]}"
    return shown


def tag(name: str, content: str = "", /, **attributes: str | float) -> str:
    """An element around `content`, which is markup. Users' words go through `text`."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{_written(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def text(
    x: float, y: float, words: str, fill: str = TEXT, room: float = 900, **attributes: str | float
) -> str:
    """One line, centred on the height `y`. What does not fit in `room` is in its tooltip."""
    shown = _fit(words, room)
    content = escape(printable(shown), quote=False)
    if shown != words:
        content += tag("title", escape(printable(words[:_LONGEST_TOOLTIP]), quote=False))
    return tag("text", content, x=x, y=y + 4, fill=fill, **attributes)


def box(x: float, y: float, width: float, height: float, **attributes: str | float) -> str:
    """Returns an SVG rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def path(*steps: str | float, stroke: str = EDGE, fill: str = "none", **more: str | float) -> str:
    """Returns an SVG path."""
    return tag("path", d=" ".join(map(_written, steps)), stroke=stroke, fill=fill, **more)


def moved(x: float, y: float, parts: Iterable[str]) -> str:
    """Returns an SVG group that is shifted by `x` and `y`."""
    return tag("g", "".join(parts), transform=f"translate({_written(x)} {_written(y)})")


def colour_of(category: str) -> str:
    """Returns the colour for an agent, a model or a tool."""
    return {"agent": AGENT, "llm": MODEL}.get(category, TOOL)


def mark(x: float, y: float, category: str) -> str:
    """A square, a circle or a diamond, so that colour is not the only sign of a category."""
    fill = colour_of(category)
    if fill == AGENT:
        return box(x - 4, y - 4, 8, 8, rx=2, fill=fill)
    if fill == MODEL:
        return tag("circle", cx=x, cy=y, r=4, fill=fill)
    return path("M", x, y - 5, "l5 5-5 5-5-5z", stroke="none", fill=fill)


def card(title: str, width: float, height: float, parts: Iterable[str]) -> str:
    """The whole picture. It brings its background, since a notebook's theme cannot be known."""
    width, height = round(width) + 2 * _MARGIN, round(height) + 2 * _MARGIN
    return tag(
        "svg",
        tag("style", f"@media(prefers-color-scheme:dark){{{_DARK_STYLE}}}")
        + box(0.5, 0.5, width - 1, height - 1, rx=10, fill=PAGE, stroke=LINE)
        + moved(_MARGIN, _MARGIN, parts),
        xmlns="http://www.w3.org/2000/svg",
        class_="oxygraph",
        role="img",
        aria_label=title,
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        style="max-width:100%;height:auto",
        font_family=_FONT,
        font_size=12,
    )


def notice(words: str) -> str:
    """Returns a picture that holds only a line of text."""
    return card(words, width_of(words), 16, [text(0, 8, words, MUTED)])


def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 1):g}"
