"""Counts and values as they stand in a sentence."""

from oxygraph.support.codec import to_text


def counted(count: int, noun: str) -> str:
    """Returns a number with its noun, such as "1 case" or "2 cases"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(value: object, length: int = 60) -> str:
    """Returns a value in quotes on one line, cut if it is long."""
    return repr(shortened(to_text(value), length))


def shortened(text: str, length: int) -> str:
    """Returns the text, cut to that length with an ellipsis if it is longer."""
    return text if len(text) <= length else f"{text[: length - 1]}…"
