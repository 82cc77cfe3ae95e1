"""The demo's tools. They are narrow: a small model that may rewrite a file loses what it held."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated

from oxygraph import oxy
from oxygraph.errors import CallFailed

NOTES = Path("local_file/note.txt")

hub = oxy.FunctionHub(name="memo_tools")


@hub.tool
def get_current_time() -> str:
    """Get the current date and time."""
    return f"{datetime.now():%Y-%m-%d %H:%M}"


@hub.tool
def add_memo(
    time: Annotated[str, "The date and time that get_current_time gave."],
    text: Annotated[str, "The memo, word for word as the user wrote it."],
) -> str:
    """Save one memo."""
    if not time.startswith(f"{datetime.now():%Y-%m-%d}"):  # a model may make a time up
        raise CallFailed(f"{time!r} is not the current time. Use what get_current_time gives.")
    line = " ".join(f"[{time}] {text}".split())
    earlier = notes()
    if line in earlier.splitlines():
        return f"Saved already: {_verbatim(line)}"
    NOTES.parent.mkdir(exist_ok=True)
    with NOTES.open("a", encoding="utf-8") as file:
        file.write(f"{line}\n" if earlier.endswith("\n") or not earlier else f"\n{line}\n")
    return f"Saved: {_verbatim(line)}"


@hub.tool
def read_memos() -> str:
    """Read all the saved memos."""
    listed = "".join(f"\n- {_verbatim(line)}" for line in notes().splitlines() if line.strip())
    return f"Your memos:\n{listed}" if listed else "You have no memos yet."


def _verbatim(line: str) -> str:
    """An answer is read as Markdown, so a line that would be changed by that becomes code."""
    if not re.search(r"[*_`~<\\]|\]\(|&#?\w+;|^[^\[]", line):
        return line
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}"


def notes() -> str:
    """The text of the file."""
    try:
        return NOTES.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise CallFailed(f"{NOTES} cannot be read: {error.strerror}.") from None
