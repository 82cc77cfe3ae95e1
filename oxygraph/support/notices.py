"""Text for a terminal. Whatever it holds, it stays text."""

import re
import sys

# Control characters but tab and newline, and those that reorder a line as it is drawn.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Spells out each character that could drive a terminal, the way that JSON does."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text.replace("\r", ""))


def tell(news: str) -> None:
    """Writes a line to stderr, so that it stays out of a command's result."""
    print(harmless(news), file=sys.stderr)
