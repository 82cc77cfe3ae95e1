"""Which files a workspace has, and the changes that lead from one listing to the next."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oxygraph.errors import CallFailed

MAX_PATH_BYTES = 1024
MAX_NAME_BYTES = 255
MAX_DEPTH = 32
MOUNT = "/workspace"  # where code sees the files, and so how a model may spell a path

_UNUSABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


class File(NamedTuple):
    """One version of a file."""

    digest: str
    size: int
    is_executable: bool = False
    upload: str = ""  # the name of the attachment that holds the content, if one does


EMPTY_FOLDER = File("", 0)
"""Stands under a path that ends with a slash. Other folders are implied by their files."""


@dataclass(slots=True)
class Changes:
    """What a call or a turn has done to the files. A whole listing is the changes from nothing."""

    files: dict[str, File | None] = field(default_factory=dict)
    """By path, the new version, or None for a file that was deleted."""
    uploads: dict[str, str] = field(default_factory=dict)
    """By an attachment's id, the path under which it appeared. So each appears only once."""

    def __bool__(self) -> bool:
        return bool(self.files or self.uploads)

    def add(self, later: "Changes") -> None:
        """Adds the changes that came after these."""
        self.files |= later.files
        self.uploads |= later.uploads

    def stored(self) -> list[Any]:
        """Returns the changes as lists of plain values."""
        files = [[path, *(file or ())] for path, file in self.files.items()]
        return [files, [[id, path] for id, path in self.uploads.items()]]

    @classmethod
    def from_stored(cls, stored: list[Any]) -> "Changes":
        """The reverse of `stored`."""
        files = {path: File(*file) if file else None for path, *file in stored[0]}
        return cls(files, dict(stored[1]))


def is_usable(path: str) -> bool:
    """Returns whether a relative path can name a file of a workspace."""
    parts = path.split("/")
    return (
        not _UNUSABLE.search(path)
        and len(path.encode()) <= MAX_PATH_BYTES
        and len(parts) <= MAX_DEPTH
        and all(p not in ("", ".", "..") and len(p.encode()) <= MAX_NAME_BYTES for p in parts)
    )


def normal_path(given: str) -> str:
    """Returns a model's path as the listing has it, and "" for the workspace itself."""
    inside = given.removeprefix(MOUNT).lstrip("/") if f"{given}/".startswith(f"{MOUNT}/") else given
    parts = [part for part in inside.split("/") if part not in ("", ".")]
    if (parts and inside.startswith("/")) or ".." in parts:
        raise CallFailed(
            f"{given[:200]!r} may lead out of the workspace. Give a path like a/b.txt."
        )
    if (path := "/".join(parts)) and not is_usable(path):
        raise CallFailed(
            f"{given[:200]!r} is not a usable path. It may have {MAX_DEPTH} parts of up to "
            f"{MAX_NAME_BYTES} bytes, {MAX_PATH_BYTES} bytes in all, and no control character."
        )
    return path


def folders_of(path: str) -> Iterator[str]:
    """Yields the folders above a path, the outermost first."""
    for slash in re.finditer("/", path):
        yield path[: slash.start()]


def obstacle(files: Mapping[str, File], path: str) -> str:
    """Returns why no file can be at a path, or "" if one can."""
    if not path or any(other.startswith(f"{path}/") for other in files):
        return f"{path or '.'!r} is a folder. Give the path of a file."
    above = next((folder for folder in folders_of(path) if folder in files), None)
    return f"{above!r} is a file, so {path!r} cannot be inside it." if above else ""
