"""Which files of a folder may be searched, and their bytes. Every method blocks."""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from oxygraph.config import settings
from oxygraph.documents.file_types import Unreadable
from oxygraph.preset_tools.files import MAX_FILE_BYTES
from oxygraph.preset_tools.own_files import OwnFiles

TABLES = (".csv", ".tsv")
TEXTS = (".txt", ".text", ".md", ".markdown", ".mdx", ".rst", *TABLES)
# Office's old formats are listed so that they are reported, and not passed over in silence.
_SUFFIXES = (*TEXTS, ".pdf", ".docx", ".xlsx", ".xlsm", ".pptx", ".doc", ".xls", ".ppt")
_HIDDEN = (".", "~$", "__MACOSX")  # Office keeps `~$NAME` beside a file that is open
_SECONDS_OF_DOUBT = 2  # the coarsest clock of a file system

Stamp = tuple[int, int, int]  # a file's size, and when its content and its attributes changed


class Scan(NamedTuple):
    """What a folder holds, each by its path within it."""

    files: dict[str, Stamp]
    problems: dict[str, str]  # why a path is not among them


class Folder:
    """A folder of documents, without what is hidden, linked or the system's own."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._users = Path(settings.tool.user_files_dir).resolve()
        self._is_open: dict[str, bool] = {}  # by subfolder
        self._last = Scan({}, {})
        self._listed: dict[str, Stamp | None] = {"": None}  # None if it must be listed again

    def scan(self) -> Scan:
        """Looks at each document and each subfolder, and opens no file."""
        if not (self._still_has(self._listed) and self._still_has(self._last.files)):
            self._last, self._listed = self._list()
        return self._last

    def _list(self) -> tuple[Scan, dict[str, Stamp | None]]:
        stamps, problems = scan = Scan({}, {})
        folders: dict[str, Stamp | None] = {}
        waiting, own = [""], None
        while waiting:
            below = waiting.pop()
            try:
                stamp = _stamp_of(os.stat(self.path / below))
                folders[below] = stamp if is_settled(stamp) else None
                with os.scandir(self.path / below) as listing:
                    entries = [each for each in listing if not each.name.startswith(_HIDDEN)]
            except OSError as error:
                if not below:
                    raise
                folders[below], problems[below] = None, f"{error.strerror}."
                continue
            for entry in entries:
                name, is_document = below + entry.name, entry.name.lower().endswith(_SUFFIXES)
                try:
                    if is_document and entry.is_file(follow_symlinks=False):
                        stamps[name] = _stamp_of(entry.stat(follow_symlinks=False))
                    elif entry.is_dir(follow_symlinks=False):
                        if name not in self._is_open:
                            own, path = own or OwnFiles(self.path), Path(entry.path)
                            self._is_open[name] = path != self._users and not own.describe(path)
                        waiting += [f"{name}/"] if self._is_open[name] else []
                    elif entry.is_symlink() and (is_document or entry.is_dir()):
                        problems[name] = "It is a link, and links are not followed. Copy it here."
                except FileNotFoundError:  # it was deleted just now
                    pass
                except OSError as error:
                    folders[below], problems[name] = None, f"{error.strerror}."
        return scan, folders

    def _still_has(self, stamps: Mapping[str, Stamp | None]) -> bool:
        """This takes two thirds of the time that a listing does."""
        path = str(self.path)
        try:
            return all(_stamp_of(os.stat(f"{path}/{n}")) == it for n, it in stamps.items())
        except OSError:
            return False

    def read(self, name: str, own: OwnFiles) -> bytes:
        """Returns a document's content, which is empty for one of the system's own files."""
        path = self.path / name
        try:
            if path.resolve() != path or own.describe(path):  # a link may have taken its place
                return b""
            if path.stat().st_size > MAX_FILE_BYTES:
                raise Unreadable(f"It is over {MAX_FILE_BYTES >> 20} MiB. Split it up.")
            return path.read_bytes()
        except OSError as error:
            raise Unreadable(f"{error.strerror}.") from None


def _stamp_of(found: os.stat_result) -> Stamp:
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns


def is_settled(stamp: Stamp) -> bool:
    """Returns whether a further change of the file is sure to give it another stamp."""
    return abs(time.time() - stamp[1] / 1e9) > _SECONDS_OF_DOUBT
