"""Pages, searches and edits the text of a file."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from unicodedata import normalize

from oxygraph.documents.file_types import Unreadable, read_text
from oxygraph.errors import CallFailed
from oxygraph.support.codec import clean_text

PAGE_LENGTH = 8_000  # characters
_AROUND_MATCH = 80
_LINE_END = re.compile(r"\r\n|\r(?!\n)|(?<!\r)\n")
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_BINARY = re.compile(
    r"\.(xls[xmb]?|docx?|pptx?|od[tsp]|pdf|epub|png|jpe?g|gif|webp|bmp|ico|tiff?|zip|gz|tgz|tar|7z"
    r"|rar|bz2|xz|mp[34]|wav|ogg|mov|webm|parquet|sqlite3?|npy|npz|ttf|otf|woff2?)$",
    re.IGNORECASE,
)


def check_writable(path: str, text: str) -> None:
    """Raises `CallFailed` if a path is a folder's, or is of a type that no text would open as."""
    if path.endswith(("/", "/.")):
        raise CallFailed(f"{path[:200]!r} is a folder. Give a file's path: its folders are made.")
    if (kind := _BINARY.search(path)) and not (kind[1].lower() == "pdf" and text[:5] == "%PDF-"):
        raise CallFailed(
            f"A {kind[0]} file is not plain text, so it would not open. Make it with code, or "
            "write a text format such as .csv, .md or .svg."
        )


def page(text: str, first: int, count: int, column: int) -> str:
    """Returns some lines, and how to read on. Lines and columns are counted from 1."""
    if not text:
        return "[The file is empty.]"
    lines = text.removesuffix("\n").split("\n")
    if first > len(lines):
        raise CallFailed(f"The file has only {len(lines)} lines.")
    shown = [lines[first - 1][column - 1 :]]
    if len(shown[0]) > PAGE_LENGTH:
        rest = f"Line {first} goes on: read it with line={first}, column={column + PAGE_LENGTH}."
        return f"{shown[0][:PAGE_LENGTH]}\n[{rest}]"
    room = PAGE_LENGTH - len(shown[0])
    for line in lines[first : first + count - 1]:
        if (room := room - len(line) - 1) < 0:
            break
        shown.append(line)
    last = first + len(shown) - 1
    if (first, last) != (1, len(lines)):
        more = f" Read on with line={last + 1}." if last < len(lines) else ""
        shown.append(f"[Lines {first} to {last} of {len(lines)}.{more}]")
    return "\n".join(shown)


def matching_lines(text: str, words: str) -> Iterator[tuple[int, str]]:
    """Yields each line that has the words, in any case, with its number. Long ones are cut."""
    pattern, number, position = re.compile(_alike(words), re.IGNORECASE), 1, 0
    while match := pattern.search(text, position):
        number += text.count("\n", position, match.start())
        start = text.rfind("\n", 0, match.start()) + 1
        end = len(text) if (found := text.find("\n", match.end())) < 0 else found
        left, right = (
            max(start, match.start() - _AROUND_MATCH),
            min(end, match.end() + _AROUND_MATCH),
        )
        yield number, f"{'…' * (left > start)}{text[left:right]}{'…' * (right < end)}"
        position = end


def edited(data: bytes, old: str, new: str) -> tuple[bytes, int]:
    """Replaces the one place that has `old`. Returns the file, and the number of that line.

    The encoding, a BOM and all other line ends stay. Those in `new` become the file's own.
    """
    try:
        read_text(data)
    except Unreadable:
        raise CallFailed("It is not UTF-8 text, so change it with code.") from None
    encoding = _ENCODINGS.get(data[:2], "utf-8")
    text = data.decode(encoding)  # a BOM stays as the first character
    pattern = re.compile(_alike(old))
    if not (match := pattern.search(text)):
        raise CallFailed("old_text is not in the file. Read the file, and copy the text exactly.")
    line = _line_of(match)
    if second := pattern.search(text, match.start() + 1):
        other = _line_of(second)
        raise CallFailed(
            f"old_text is in the file more than once: in line {line}, and again in line {other}. "
            "Add the text around it, so that it matches once."
        )
    endings = Counter(_LINE_END.findall(match[0]) or _LINE_END.findall(text) or ["\n"])
    new = _LINE_END.sub(endings.most_common(1)[0][0], clean_text(new))
    return f"{text[: match.start()]}{new}{text[match.end() :]}".encode(encoding), line


def _line_of(match: re.Match[str]) -> int:
    return len(_LINE_END.findall(match.string, 0, match.start())) + 1


def _alike(text: str) -> str:
    """Returns a pattern for all that looks like a text, since a model cannot see the difference."""
    text = _LINE_END.sub("\n", text)
    forms = dict.fromkeys([text, normalize("NFC", text)])
    either = "|".join("".join(map(_alike_character, form)) for form in forms)
    return f"(?:{either})(?![\u0300-\u036f])"  # an accent belongs to the letter before it


def _alike_character(character: str) -> str:
    if character == "\n":
        return f"(?:{_LINE_END.pattern})"
    if character == " ":
        return "[ \u00a0\u202f]"  # or one that does not break
    parts = normalize("NFD", character)
    return re.escape(character) if parts == character else f"(?:{character}|{re.escape(parts)})"
