"""Parses Markdown into a tree of `[tag, attributes, *children]`, from which the page builds
elements. No HTML is made on the way, so none can be injected.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from oxygraph.server.responses import JsonReply, envelope

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

MAX_LENGTH = 100_000  # as in markdown.js
MAX_DEPTH = 40
MAX_CELLS = 50_000  # a table's short rows are padded, so it can have more cells than characters

Node = str | list[Any]

_OPERATOR = re.compile(r"(?<=[0-9A-Za-z)\]])\*\*?([0-9A-Za-z(]|-\d)")
_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_RASTER_URL = re.compile(r"data:image/(png|jpeg|gif|webp);base64,[\w+/=]+")

router = APIRouter()


class Markdown(BaseModel):
    """A text to parse."""

    text: str = Field(max_length=MAX_LENGTH)


@router.post("/markdown")
def render(body: Markdown) -> JsonReply:
    """Parses Markdown for the web page."""
    return envelope({"nodes": parse(body.text)})


@cache
def _parser(with_tables: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Each use of a reference would repeat its URL, so a short text could give a huge tree.
    disabled = ["reference"] if with_tables else ["reference", "table"]
    parser = MarkdownIt("js-default", {"html": False, "breaks": True}).disable(disabled)
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


def _emphasis(state: "StateInline", silent: bool) -> bool:
    """A star between two operands begins no emphasis, or `2*3*4` would read as "234"."""
    from markdown_it.rules_inline.emphasis import tokenize

    is_operator = _OPERATOR.match(state.src, state.pos)
    known = len(state.delimiters)
    if not tokenize(state, silent):
        return False
    for delimiter in state.delimiters[known:] if is_operator else ():
        delimiter.open = False
        delimiter.close &= delimiter.length == 2  # as in "**Note**s"
    return True


def parse(text: str) -> list[Node]:
    """Returns the tree of a Markdown text. A table with too many cells stays text."""
    lines = text.splitlines()
    columns = max((line.count("|") for line in lines), default=0)
    return _nest(_parser(with_tables=columns * len(lines) <= MAX_CELLS).parse(text))


def _nest(tokens: list["Token"]) -> list[Node]:
    open_nodes: list[list[Any]] = [[]]
    for token in tokens:
        parent = open_nodes[-1]
        if token.nesting < 0:
            open_nodes.pop()
        elif token.nesting == 0:
            parent.extend(_leaves(token))
        elif len(open_nodes) < MAX_DEPTH and (element := _element(token)):
            parent.append(element)
            open_nodes.append(element)
        else:  # its content goes to its parent
            open_nodes.append(parent)
    return open_nodes[0]


def _element(token: "Token") -> list[object] | None:
    if token.tag == "a":
        return _link(str(token.attrs["href"]))
    if align := token.attrs.get("style"):  # the page's policy allows no inline style
        return [token.tag, {"class": str(align).removeprefix("text-align:")}]
    return None if token.hidden else [token.tag, token.attrs]


def _link(url: str) -> list[object] | None:
    attributes = {"href": url, "title": url, "target": "_blank", "rel": "noopener noreferrer"}
    return ["a", attributes] if _LINK.match(url) else None


def _leaves(token: "Token") -> Iterator[Node]:
    if token.type == "inline":
        yield from _nest(token.children or [])
    elif token.type == "image":
        yield _image(str(token.attrs["src"]), token.content)
    elif token.type == "code_inline":
        yield ["code", {}, token.content]
    elif token.tag == "code":
        yield ["pre", {}, ["code", {}, token.content]]
    else:
        yield [token.tag, {}] if token.tag else token.content


def _image(url: str, description: str) -> Node:
    """A remote image becomes a link, since fetching it would tell its host what the URL holds."""
    if _RASTER_URL.fullmatch(url):
        return ["img", {"src": url, "alt": description}]
    link = _link(url)
    return [*link, description or url] if link else description
