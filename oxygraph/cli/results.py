"""A batch's results: a file that grows by one record as each query ends."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import orjson
from filelock import FileLock, Timeout

from oxygraph.batches.queries import Query
from oxygraph.errors import Conflict, InvalidRequest, StorageError
from oxygraph.support.codec import to_json_line, to_text
from oxygraph.support.folders import replacing

Record = dict[str, Any]

_FIRST, _LAST = ("row", "query"), ("output", "state", "trace_id")
_FORMULA = re.compile(r"[\t\r\n]|\s*+[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


class Results:
    """A file of results, in JSON Lines. `_CsvResults` changes the format."""

    header = ""

    def __init__(self, path: Path) -> None:
        self.path = path

    def states(self) -> dict[str, str]:
        """How the queries that the file holds have ended, by trace id."""
        with _explained(self.path):
            return {record["trace_id"]: record["state"] for record, _ in self._earlier()}

    def begin(self, without: Collection[str]) -> None:
        """Creates the file, or rids it of these traces and of a record that a crash cut short."""
        with _explained(self.path), replacing(self.path) as draft, _open(draft, "w") as file:
            file.write(self.header)
            file.writelines(
                text for record, text in self._earlier() if record["trace_id"] not in without
            )

    def add(self, row: int, query: Query, output: object, state: str, trace_id: str) -> None:
        """Appends one query's result to the file."""
        record = {"row": row, "query": query.payload["query"], **_labelled(query.others)}
        record |= {"output": output, "state": state, "trace_id": trace_id}
        with _explained(self.path), _open(self.path, "a") as file:
            file.write(self._text_of(record))

    def _earlier(self) -> Iterator[tuple[Record, str]]:
        """Yields each complete record in the file, with its text. Any other content is refused."""
        if not self.path.exists():
            return
        with _open(self.path, "r") as file:
            try:
                for record, text in self._parse(file):
                    if not all(isinstance(record[key], str) for key in ("state", "trace_id")):
                        raise ValueError
                    yield record, text
            except (ValueError, KeyError, TypeError, csv.Error):
                raise Conflict(
                    f"{self.path} exists, and does not hold results of this batch. "
                    "Delete it, or name another --output."
                ) from None

    def _parse(self, lines: Iterable[str]) -> Iterator[tuple[Record, str]]:
        for line in lines:
            is_cut_short = not line.endswith("\n") and '{"row":'.startswith(line[:7])
            if line.strip() and not is_cut_short:
                yield orjson.loads(line), line

    def _text_of(self, record: Record) -> str:
        return f"{to_json_line(record).decode()}\n"


class _CsvResults(Results):
    """Results for a spreadsheet: UTF-8 with a byte-order mark, and no cell that is a formula."""

    def __init__(self, path: Path, queries: list[Query]) -> None:
        super().__init__(path)
        others = dict.fromkeys(name for query in queries for name in _labelled(query.others))
        self._columns = [*_FIRST, *others, *_LAST]
        self.header = f"\ufeff{_csv_line(map(_cell, self._columns))}"

    def _parse(self, lines: Iterable[str]) -> Iterator[tuple[Record, str]]:
        rows = csv.reader(line.removeprefix("\ufeff") for line in lines)
        expected = [*map(_cell, self._columns)]
        if next(rows, expected) != expected:
            raise ValueError
        for row in filter(any, rows):
            # The trace id comes last, so a record that has all of it is whole.
            if len(row) == len(expected) and re.fullmatch(r"\w{8}-\w{32}", row[-1]):
                yield dict(zip(self._columns, row, strict=True)), _csv_line(row)
            elif next(rows, None) is not None:
                raise ValueError

    def _text_of(self, record: Record) -> str:
        return _csv_line(_cell(record.get(column)) for column in self._columns)


@contextmanager
def open_results(path: Path, queries: list[Query]) -> Iterator[Results]:
    """Opens the results file, and locks it against other batches."""
    suffix, path = path.suffix.lower(), path.resolve()
    if suffix not in (".jsonl", ".ndjson", ".csv"):
        raise InvalidRequest(f"--output must end in .jsonl or .csv, unlike {path.name}.")
    lock = FileLock(f"{path}.lock")
    with _explained(path):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Conflict(f"Another batch is writing {path}. Let it end first.") from None
    try:
        yield _CsvResults(path, queries) if suffix == ".csv" else Results(path)
    finally:
        lock.release()
        Path(lock.lock_file).unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot keep results in {path}: {error.strerror}.") from None


def _open(path: Path, mode: Any) -> TextIO:
    """Opens a file leniently, because a crash may have left half a multibyte character in it."""
    file: TextIO = path.open(mode, encoding="utf-8", errors="surrogateescape", newline="")
    return file


def _labelled(others: Mapping[str, object]) -> Record:
    """Renames the input's columns that have the name of one of ours."""
    return {f"input_{k}" if k in (*_FIRST, *_LAST) else k: value for k, value in others.items()}


def _cell(value: object) -> str:
    """Returns a value as text that no spreadsheet takes for a formula."""
    text = "" if value is None else to_text(value)
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(cells)
    return line.getvalue()
