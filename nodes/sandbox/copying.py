"""Copies a folder into a sandbox, and the changes back. No process of the sandbox runs meanwhile.

A command works on a copy in memory, since a folder of the host's has no limit of size. Only files
and folders cross, so that a link or a pipe can never lead the host astray.
"""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

Listing = dict[str, os.stat_result]
"""The files and folders below a folder by relative path, each folder before what it holds."""

_LONGEST_PATH = 1000


class NotKept(Exception):
    """A command's changes cannot be copied back. The message says why."""


def listing(root: Path, *, is_copy: bool = False, others: list[str] | None = None) -> Listing:
    """Lists a folder. A sandbox's copy is made readable, whatever the command did to it.

    `others` gets the paths of what is neither a file nor a folder.
    """
    found: Listing = {}
    folders = [""]
    for folder in folders:
        if is_copy:
            os.chmod(root / folder, 0o700)
        for name in os.listdir(root / folder):
            path = os.path.join(folder, name)
            if is_copy and len(os.fsencode(path)) > _LONGEST_PATH:
                raise NotKept(f"a path is longer than {_LONGEST_PATH:,} bytes")
            status = os.lstat(f"{root}/{path}")
            if stat.S_ISDIR(status.st_mode):
                folders.append(path)
            elif not stat.S_ISREG(status.st_mode):
                if others is not None:
                    others.append(path)
                continue
            found[path] = status
    return found


def size_of(files: Listing, block: int = 1) -> int:
    """Returns the bytes that the files take, in whole blocks."""
    sizes = (status.st_size for status in files.values() if stat.S_ISREG(status.st_mode))
    return sum(-(-size // block) * block for size in sizes)


def copy_in(folder: Path, files: Listing, copy: Path, owner: int) -> Listing:
    """Fills the copy, and returns its listing. An `owner` of 0 leaves it this process's user's."""
    copied: Listing = {}
    for path, status in files.items():
        target = f"{copy}/{path}"
        if stat.S_ISDIR(status.st_mode):
            os.mkdir(target)
        else:
            _copy(f"{folder}/{path}", target, status)
            # With its old time, any write shows, however coarse the clock.
            os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))
        if owner:
            os.chown(target, owner, owner)
        copied[path] = os.lstat(target)
    return copied


def copy_back(
    copy: Path, before: Listing, folder: Path, most_bytes: int, most_files: int
) -> list[str]:
    """Makes the command's changes in `folder`, touching no other file. Returns what stays out."""
    left_out: list[str] = []
    after = listing(copy, is_copy=True, others=left_out)
    if size_of(after) - size_of(before) > most_bytes:  # sparse files and hard links take no room
        raise NotKept(f"the files grew by more than {most_bytes / 2**20:g} MiB")
    if len(after) - len(before) > most_files:
        raise NotKept(f"there are more than {most_files:,} new files")
    for path, status in reversed(before.items()):
        if path not in after or stat.S_IFMT(after[path].st_mode) != stat.S_IFMT(status.st_mode):
            with suppress(OSError):  # a call beside this one may have changed it too
                (os.rmdir if stat.S_ISDIR(status.st_mode) else os.unlink)(folder / path)
    for path, status in after.items():
        if path in before and _version(before[path]) == _version(status):
            continue
        target = folder / path
        if target.is_symlink() or target.is_file():
            target.unlink()
        if stat.S_ISDIR(status.st_mode):
            target.mkdir(exist_ok=True)
        else:
            os.chmod(copy / path, 0o600)
            _copy(f"{copy}/{path}", str(target), status)
    return sorted(left_out)


def _version(status: os.stat_result) -> tuple[int, ...]:
    if stat.S_ISDIR(status.st_mode):
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _copy(source: str, target: str, status: os.stat_result) -> None:
    shutil.copyfile(source, target)
    if status.st_mode & stat.S_IXUSR:
        os.chmod(target, 0o755)
