"""Writes to the terminal. Whatever the text holds, it stays text."""

import re
import sys

from rich.console import Console

# Control characters but tab and newline, and those that reorder a line as it is drawn.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Spells out each character that could drive a terminal, the way that JSON does."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text.replace("\r", ""))


def tell(news: str) -> None:
    """Writes a line to stderr, so that it stays out of a command's result."""
    print(harmless(news), file=sys.stderr)


class Screen:
    """The terminal's output. Control characters are shown as escapes."""

    def __init__(self) -> None:
        self._console = Console(force_jupyter=False)
        self.is_mid_line = False

    def write(self, text: str, style: str | None = None) -> None:
        """Writes text, with no line break after it."""
        encoding = self._console.encoding
        if text := harmless(text).encode(encoding, "replace").decode(encoding):
            self._console.out(text, style=style, highlight=False, end="")
            self.is_mid_line = not text.endswith("\n")

    def end_line(self) -> None:
        """Ends the current line, if one has been begun."""
        if self.is_mid_line:
            self.write("\n")

    def line(self, text: str = "", style: str | None = None) -> None:
        """Writes on a line of its own."""
        self.end_line()
        self.write(f"{text}\n", style)
