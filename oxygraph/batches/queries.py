"""Reads a batch's queries from text, CSV or JSON Lines."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from oxygraph.errors import InvalidRequest, suggest
from oxygraph.runtime.spec import ChatPayload
from oxygraph.support.notices import tell

_FORMATS = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".txt": "text"}
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_MAX_TITLE_ROWS = 20
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})\s*[\w+-]*\s*")

csv.field_size_limit(2**31 - 1)  # a cell may hold a whole document


@dataclass(slots=True)
class Query:
    """One row of a batch: its payload, and its other columns."""

    payload: dict[str, Any]
    others: dict[str, Any] = field(default_factory=dict)  # the row's other cells, for its result


def read_queries(path: Path, kind: str | None, column: str, encoding: str | None) -> list[Query]:
    """Reads all of a file's queries, so that a mistake in it is found before anything runs."""
    suffix = path.suffix.lower()
    try:
        if not kind and suffix and suffix not in _FORMATS:
            raise InvalidRequest("save it as .txt, .csv or .jsonl, or say what it is by --format.")
        form = kind or _FORMATS.get(suffix, "text")
        text = _unfenced(_decode(path, encoding), column, form)
        match form:
            case _ if not text.strip():
                queries = []
            case "jsonl":
                queries = list(_json_lines(text, column))
            case "csv":
                queries = list(_table(text, column))
            case _ if not kind and _find_header(text, column, within=1):  # a spreadsheet's "text"
                queries = list(_table(text, column))
            case _:
                queries = [Query({"query": line}) for _, line in _lines(text)]
        if not queries:
            raise InvalidRequest("it holds no queries.")
    except InvalidRequest as problem:
        raise InvalidRequest(f"{path}: {problem}") from None
    return queries


def _decode(path: Path, encoding: str | None) -> str:
    try:
        data = path.read_bytes()
        return data.decode(encoding or json.detect_encoding(data)).removeprefix("\ufeff")
    except OSError as error:
        raise InvalidRequest(f"{error.strerror}.") from None
    except LookupError:
        raise InvalidRequest(f"there is no --encoding {encoding!r}.") from None
    except UnicodeError:
        raise InvalidRequest(
            f"it is not {encoding or 'UTF-8'} text. Save it as UTF-8, "
            "or name its --encoding, such as gbk or cp1252."
        ) from None


def _unfenced(text: str, column: str, kind: str) -> str:
    """A file pasted from a chat, without its Markdown fence and the prose around that."""
    if "```" not in text and "~~~" not in text:
        return text
    lines = list(io.StringIO(text, newline=None))
    fences = [index for index, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if not fences:
        return text
    first, last = fences[0], fences[-1] if len(fences) > 1 else len(lines)
    before, inside = "".join(lines[:first]), "".join(lines[first + 1 : last])
    if kind not in ("csv", "jsonl"):  # any line may be a query, so none is dropped as prose
        return text if before.strip() or "".join(lines[last + 1 :]).strip() else inside
    if kind == "csv":
        is_fence_in_data = bool(_find_header(before, column, within=_MAX_TITLE_ROWS))
    else:
        is_fence_in_data = before.lstrip().startswith(("{", '"'))
    return text if is_fence_in_data else "\n" * (first + 1) + inside  # lines keep their numbers


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line := line.strip():
            yield number, line


def _name(heading: str) -> str:
    return heading.strip().casefold()


def _json_lines(text: str, column: str) -> Iterator[Query]:
    for number, line in _lines(text):
        try:
            yield _json_query(orjson.loads(line), column)
        except orjson.JSONDecodeError as error:
            raise InvalidRequest(
                f"line {number} is not JSON ({error.msg}). Write one whole value on each line."
            ) from None
        except InvalidRequest as problem:
            raise InvalidRequest(f"line {number}: {problem}") from None


def _json_query(value: object, column: str) -> Query:
    if isinstance(value, str):
        return Query({"query": value})
    if not isinstance(value, dict):
        raise InvalidRequest('write a string, or an object such as {"query": "Hello"}.')
    key = column if column in value else next((k for k in value if _name(k) == _name(column)), None)
    if key is None or (query := value.pop(key)) is None:
        raise InvalidRequest(f"it has no {column!r}. Name the query's key with --column.")
    if ChatPayload.read(value).current_trace_id:
        raise InvalidRequest(
            "leave current_trace_id out, since the batch gives each query its own."
        )
    return Query(value | {"query": query}, value)


def _reader(text: str, separator: str, *, strict: bool) -> Any:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _find_header(text: str, column: str, within: int) -> tuple[int, str, list[str]] | None:
    """The first row that names the column: its last line's number, its separator and its cells."""
    found = []
    for separator in _SEPARATORS:
        rows = _reader(text, separator, strict=False)
        with suppress(StopIteration):
            cells = next(row for row in islice(rows, within) if _name(column) in map(_name, row))
            # Under a lone heading, a comma is part of the query.
            used = separator if len(cells) > 1 else _NO_SEPARATOR
            found.append((rows.line_num, used, [cell.strip() for cell in cells]))
    return min(found, key=lambda header: (header[0], -len(header[2])), default=None)


def _table(text: str, column: str) -> Iterator[Query]:
    header = _find_header(text, column, within=_MAX_TITLE_ROWS)
    if header is None:
        raise InvalidRequest(_no_such_column(text, column))
    header_line, separator, names = header
    position = [*map(_name, names)].index(_name(column))
    headings = [_name(name) for name in names if name]
    if len(set(headings)) < len(headings):
        raise InvalidRequest(f"two columns have the same name, on line {header_line}. Rename one.")
    width = max(index for index, name in enumerate(names) if name) + 1
    for line, cells in _rows(text, separator, after=header_line):
        if _FENCE.fullmatch(cells[0]) and not any(cells[1:]):
            raise InvalidRequest(
                f"line {line} is a Markdown fence. Keep only the table in the file."
            )
        if any(cells[width:]):
            raise InvalidRequest(
                f"line {line} has more cells than the header has names. "
                f"Name every column, and put quotes around a cell that holds {separator!r}."
            )
        cells += [""] * (width - len(cells))
        if not cells[position]:
            tell(f"Line {line} has no {column}, so it is left out.")
            continue
        others = {names[i]: cells[i] for i in range(width) if names[i] and i != position}
        # A column that happens to be called group_id must not tie rows into one conversation.
        arguments = {k: v for k, v in others.items() if k not in ChatPayload.model_fields}
        yield Query(arguments | {"query": cells[position]}, others)


def _rows(text: str, separator: str, after: int) -> Iterator[tuple[int, list[str]]]:
    """The rows below line `after` that are not blank, each with the number of its first line."""
    body = "".join(islice(io.StringIO(text, newline=None), after, None))
    rows, line = _reader(body, separator, strict=True), after + 1
    try:
        for row in rows:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = after + rows.line_num + 1
    except csv.Error as error:
        raise InvalidRequest(
            f"the quotes on line {line} are wrong ({error}). "
            "Put quotes around the whole cell, and double those inside it."
        ) from None


def _no_such_column(text: str, column: str) -> str:
    _, first_line = next(_lines(text))
    rows: list[list[str]] = [next(_reader(first_line, s, strict=False)) for s in _SEPARATORS]
    names = [cell.strip()[:40] for cell in max(rows, key=len) if cell.strip()]
    return (
        f"no column is named {column!r}. Add a header row with that name, "
        f"or name a column with --column. {suggest(column, names)}"
    )
