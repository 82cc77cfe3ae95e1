"""Writes tapes, reports and exports so that no mistake or crash costs an existing file."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from oxygraph.errors import Conflict, InvalidRequest, StorageError
from oxygraph.support.codec import to_json_line
from oxygraph.support.folders import replacing


def check_replaceable(path: Path, kind: str, read: Callable[[Path], object]) -> None:
    """Raises unless the file can be written, and is new, empty or one that `read` takes."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if path.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise StorageError(f"The {kind} cannot be written to {path}. Name another file.")
    if path.exists() and path.stat().st_size:
        try:
            read(path)
        except InvalidRequest:
            raise Conflict(f"{path} exists, and is no {kind}. Name another file.") from None


def write_whole(path: Path, text: str) -> None:
    """Replaces the file in one step."""
    try:
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from None


def write_json_lines(path: Path, values: Iterable[object]) -> None:
    """Replaces the file with one that has a line of JSON for each value."""
    write_whole(path, "".join(f"{to_json_line(value).decode()}\n" for value in values))
