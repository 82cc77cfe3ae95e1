"""Measures a sandbox from outside, for the limits that the kernel keeps only for one process."""

import os
import re
from contextlib import suppress
from pathlib import Path


def is_over_memory(proc: Path, limit: int) -> bool:
    """Returns whether the processes of a sandbox's /proc together hold more than `limit` bytes."""
    held = {}
    for name in os.listdir(proc):
        if name.isdigit() and name != "1":
            with suppress(OSError):  # it has just ended
                # A process whose first thread has ended shows its memory only in the others.
                for thread in (proc / name / "task").iterdir():
                    if size := _sum(thread / "status", "VmRSS|VmSwap|VmPTE"):
                        held[thread] = size
                        break
    if sum(held.values()) <= limit:
        return False
    # Forks share pages. To count each page once takes longer, so it is done only now.
    for thread in held:
        try:
            held[thread] = _sum(thread / "smaps_rollup", "Pss|SwapPss")
            held[thread] += _sum(thread / "status", "VmPTE")
        except PermissionError:
            pass
        except OSError:
            held[thread] = 0
    return sum(held.values()) > limit


def files_in(mount: Path) -> int:
    """Returns the number of files and folders in a file system of their own."""
    status = os.statvfs(mount)
    return status.f_files - status.f_ffree - 1


def _sum(file: Path, names: str) -> int:
    sizes = re.findall(rf"^(?:{names}):\s+(\d+) kB".encode(), file.read_bytes(), re.MULTILINE)
    return 1024 * sum(map(int, sizes))
