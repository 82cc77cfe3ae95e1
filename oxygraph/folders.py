"""Clear errors for the files and folders that oxygraph must be able to write."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from oxygraph.errors import StorageError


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


def require_write_access(*paths: Path) -> None:
    """Raises `PermissionError` for the first path that exists and may not be written."""
    is_by_effective_user = os.access in os.supports_effective_ids
    for path in paths:
        may_write = partial(os.access, path, os.W_OK, effective_ids=is_by_effective_user)
        # Asked twice, since another process may create the file between the first two questions.
        if not may_write() and path.exists() and not may_write():
            raise PermissionError(errno.EACCES, "It is read-only for this user", str(path))
