"""Writes tapes, reports and exports so that no mistake or crash costs an existing file."""

import os
from collections.abc import Callable
from pathlib import Path

from oxygraph.errors import Conflict, InvalidRequest, StorageError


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
    target = path.resolve()
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from None
