"""Writes files safely, and gives clear errors for those that cannot be written."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from oxygraph.errors import StorageError

own_paths: dict[Path, str] = {}
"""The databases and settings files that this process has opened, each with what it is."""


@contextmanager
def writing(what: str, path: Path, other_way: str) -> Iterator[None]:
    """Turns an `OSError` into a `StorageError` that names the cause and the ways to mend it."""
    try:
        yield
    except OSError as error:
        # This is what `mkdir` raises for a file that stands where the folder should be.
        cause = "Not a directory" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(
            f"Cannot write {what} {path}: {cause or error} ({error.filename or path}). "
            f"Let this user write there, or {other_way}."
        ) from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write. If the block succeeds, it takes the file's place in one step."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        yield draft
        if target.exists():  # a private file stays private
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def make_private_folder(path: Path) -> None:
    """Creates a folder that only its owner may enter. One that exists stays as it is."""
    path.mkdir(mode=0o700, parents=True, exist_ok=True)


def make_private_file(path: Path) -> None:
    """Creates a file that only its owner may read, or closes one that everyone may read.

    A file that is shared with its group alone stays so. An existing file is never opened.
    """
    make_private_folder(path.parent)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    mode = path.stat().st_mode
    if stat.S_ISREG(mode) and mode & stat.S_IRWXO:
        with suppress(PermissionError):  # it is another user's
            path.chmod(mode & stat.S_IRWXU)


def require_write_access(*paths: Path) -> None:
    """Raises `PermissionError` for the first path that exists and may not be written."""
    is_by_effective_user = os.access in os.supports_effective_ids
    for path in paths:
        may_write = partial(os.access, path, os.W_OK, effective_ids=is_by_effective_user)
        # Asked twice, since another process may create the file between the first two questions.
        if not may_write() and path.exists() and not may_write():
            raise PermissionError(errno.EACCES, "It is read-only for this user", str(path))
