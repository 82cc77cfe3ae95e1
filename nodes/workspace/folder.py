"""A folder that mirrors a listing, for a command to work in. Every method blocks.

Untrusted code has had its hands on the folder, so:

1. Each name is opened from the descriptor of its folder, and no link is followed.
2. Only regular files are read, and only if all their hard links are inside.
3. No existing file is opened for writing.
"""

import fcntl
import os
import secrets
import stat
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from oxygraph.errors import CallFailed
from oxygraph.nodes.workspace.listing import EMPTY_FOLDER, MAX_DEPTH, File, folders_of, is_usable
from oxygraph.nodes.workspace.quota import Quota
from oxygraph.support.folders import make_private_folder

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_CLOCK_STEP = 2 * 10**9  # the coarsest steps of a file system's times, in nanoseconds
_FILES = "files"

Stamp = tuple[int, ...]
"""What changes whenever a file does."""


@dataclass(slots=True)
class Scan:
    """What a command has left in the folder."""

    files: dict[str, os.stat_result] = field(default_factory=dict)
    empty_folders: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # links, devices and unusable names
    is_plain: bool = True  # whether it is as writing its listing would have made it

    @property
    def sizes(self) -> dict[str, int]:
        """The size of each entry, by its path."""
        sizes = {path: found.st_size for path, found in self.files.items()}
        return sizes | dict.fromkeys(self.empty_folders, 0)


class Folder:
    """A new, empty folder under `parent`. It is locked, so that a sweep leaves it alone."""

    def __init__(self, parent: Path) -> None:
        make_private_folder(parent)
        with _opened(parent.resolve()) as descriptor:
            fcntl.flock(descriptor, fcntl.LOCK_SH)
            self._holder = parent.resolve() / secrets.token_hex(12)
            self._holder.mkdir(mode=0o700)
            self._lock = os.open(self._holder, _FOLDER)
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        self.path = self._holder / _FILES
        self.path.mkdir()
        self.files: dict[str, File] = {}
        """What the folder holds."""
        self._stamps: dict[str, Stamp] = {}
        # The thread of a cancelled call goes on, and must not use a descriptor that is closed.
        self._in_use, self._is_removed = threading.Lock(), False

    def remove(self) -> None:
        """Deletes the folder with whatever is in it."""
        with self._in_use:
            self._is_removed = True
        with suppress(OSError):  # a later sweep tries again
            _empty(self._lock)
            self._holder.rmdir()
        os.close(self._lock)

    def write(self, files: Mapping[str, File], contents: Mapping[str, bytes]) -> None:
        """Adds or replaces files. `contents` has the bytes of each by its digest."""
        # A write then always changes the time, however soon it comes.
        earlier = time.time_ns() - 2 * _CLOCK_STEP
        for path, file in files.items():
            with self._folder_of(path, creates=True) as folder:
                if name := path.rpartition("/")[2]:
                    with suppress(FileNotFoundError):
                        os.unlink(name, dir_fd=folder)
                    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
                    mode = 0o755 if file.is_executable else 0o644
                    with open(os.open(name, flags, mode, dir_fd=folder), "wb") as opened:
                        opened.write(contents[file.digest])
                        opened.flush()
                        os.utime(opened.fileno(), ns=(earlier, earlier))
                        self._stamps[path] = _stamp(os.fstat(opened.fileno()))
            self.files[path] = file

    def is_unchanged(self, path: str, found: os.stat_result) -> bool:
        """Returns whether a file that a scan has found is known to be as `files` has it."""
        return self._stamps.get(path) == _stamp(found)

    def accept(self, files: Mapping[str, File], scan: Scan) -> None:
        """Notes that the folder now holds these files, which were read after that scan."""
        settled = time.time_ns() - _CLOCK_STEP  # a newer file could change and keep its times
        self.files = dict(files)
        self._stamps = {p: _stamp(s) for p, s in scan.files.items() if s.st_mtime_ns < settled}

    def read(self, path: str, found: os.stat_result) -> bytes:
        """Returns the content of a file that a scan has found."""
        with self._folder_of(path) as folder:
            flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY
            with open(os.open(path.rpartition("/")[2], flags, dir_fd=folder), "rb") as opened:
                now = os.fstat(opened.fileno())
                if not (stat.S_ISREG(now.st_mode) and os.path.samestat(now, found)):
                    raise CallFailed(f"{path!r} was replaced after the command had ended.")
                return opened.read(found.st_size)

    def scan(self, quota: Quota) -> Scan:
        """Lists the folder, and reads no file. It stops as soon as there are too many."""
        scan = Scan()
        with self._folder_of("") as root:
            self._scan(root, "", scan, quota)
        links = Counter(_inode(found) for found in scan.files.values())
        for path, found in [*scan.files.items()]:
            scan.is_plain &= found.st_nlink == 1
            if found.st_nlink > links[_inode(found)]:
                scan.left_out.append(path)
                del scan.files[path]
        scan.is_plain &= not scan.left_out
        return scan

    def _scan(self, folder: int, prefix: str, scan: Scan, quota: Quota) -> None:
        kept = len(scan.files) + len(scan.empty_folders)
        with os.scandir(folder) as entries:
            for entry in entries:
                path, found = prefix + entry.name, entry.stat(follow_symlinks=False)
                is_named = path in self.files or is_usable(path)
                if is_named and stat.S_ISREG(found.st_mode):
                    scan.is_plain &= not _unlock(folder, entry.name, found, 0o600)
                    scan.files[path] = found
                elif is_named and stat.S_ISDIR(found.st_mode) and path.count("/") < MAX_DEPTH:
                    scan.is_plain &= not _unlock(folder, entry.name, found, stat.S_IRWXU)
                    with _opened(entry.name, folder) as inner:
                        self._scan(inner, f"{path}/", scan, quota)
                else:
                    scan.left_out.append(path)
                count = len(scan.files) + len(scan.empty_folders) + len(scan.left_out)
                quota.check_count(len(self.files), count)
        if prefix and kept == len(scan.files) + len(scan.empty_folders):
            scan.empty_folders.append(prefix)

    @contextmanager
    def _folder_of(self, path: str, creates: bool = False) -> Iterator[int]:
        with self._in_use, ExitStack() as opened:
            if self._is_removed:
                raise FileNotFoundError(self.path)
            folder = opened.enter_context(_opened(_FILES, self._lock))
            for name in path.split("/")[:-1]:
                if creates:
                    with suppress(FileExistsError):
                        os.mkdir(name, dir_fd=folder)
                folder = opened.enter_context(_opened(name, folder))
            yield folder

    def can_become(self, files: Mapping[str, File]) -> bool:
        """Returns whether `write` alone can make the folder hold these files."""
        gone = self.files.keys() - files.keys()
        implied = {f"{folder}/" for path in files for folder in folders_of(path)} if gone else ()
        return all(self.files[path] == EMPTY_FOLDER and path in implied for path in gone)


def sweep(parent: Path) -> None:
    """Deletes the folders that killed processes have left."""
    with suppress(OSError), _opened(parent.resolve()) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)  # a new folder is not locked at once
        for name in os.listdir(descriptor):
            with suppress(OSError), _opened(name, descriptor) as holder:
                fcntl.flock(holder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                _empty(holder)
                os.rmdir(name, dir_fd=descriptor)


@contextmanager
def _opened(name: str | Path, parent: int | None = None) -> Iterator[int]:
    descriptor = os.open(name, _FOLDER, dir_fd=parent)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _stamp(found: os.stat_result) -> Stamp:
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_mode


def _inode(found: os.stat_result) -> tuple[int, int]:
    return found.st_dev, found.st_ino


def _unlock(folder: int, name: str, found: os.stat_result, rights: int) -> bool:
    """Gives the owner back rights that a command has taken. Returns whether any was missing."""
    if found.st_mode & rights == rights:
        return False
    if stat.S_ISDIR(found.st_mode) or found.st_nlink == 1:
        with suppress(OSError, NotImplementedError, ValueError):  # opening it will say more
            mode = found.st_mode & 0o777 | rights
            os.chmod(name, mode, dir_fd=folder, follow_symlinks=False)
    return True


def _empty(root: int) -> None:
    """Deletes all in a folder. Inner folders are moved up first, so that depth does not matter."""
    waiting = _clear(root, root)
    while waiting:
        with _opened(name := waiting.pop(), root) as folder:
            waiting += _clear(folder, root)
        os.rmdir(name, dir_fd=root)


def _clear(folder: int, root: int) -> list[str]:
    """Deletes a folder's files, and moves its folders into `root`. Returns their new names."""
    moved = []
    for name in os.listdir(folder):
        found = os.stat(name, dir_fd=folder, follow_symlinks=False)
        if stat.S_ISDIR(found.st_mode):
            _unlock(folder, name, found, stat.S_IRWXU)
            moved.append(secrets.token_hex(12))
            os.rename(name, moved[-1], src_dir_fd=folder, dst_dir_fd=root)
        else:
            os.unlink(name, dir_fd=folder)
    return moved
