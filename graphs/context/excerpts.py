"""Shortens a text to its head and tail, and says what is left out."""

from oxygraph.nodes.llms.window import text_size

READER = "read_long_result"

_MIN_CHARACTERS = 120
_MARK_SIZE = 45  # estimated tokens


def characters_in(text: str, size: int) -> int:
    """How many of the text's characters make about `size` tokens."""
    return max(len(text) * size // max(text_size(text), 1), _MIN_CHARACTERS)


def excerpt(text: str, size: int, result_id: str = "") -> str:
    """The text in about `size` tokens. With a `result_id`, the mark says how to read the rest."""
    if text_size(text) <= max(size, 2 * _MARK_SIZE):
        return text
    kept = characters_in(text, size - _MARK_SIZE)
    head, tail = kept * 2 // 3, kept // 3
    mark = f"{len(text) - head - tail:,} of {len(text):,} characters are left out here"
    if result_id:
        mark += f'. To search or read them, call {READER} with id "{result_id}", from start {head}'
    return f"{text[:head]}\n[… {mark} …]\n{text[-tail:]}"


def fair_share(sizes: list[int], total: int) -> int:
    """The largest size to cut each to so that all fit in `total`. Small ones stay whole."""
    for cut, size in enumerate(sorted(sizes)):
        if size > (share := total // (len(sizes) - cut)):
            return share
        total -= size
    return max(sizes, default=0)
