"""Linux's calls that `os` lacks in a Python that was built on an old system, as conda's is."""

import ctypes
import os
from functools import cache

# These numbers are the same on every processor.
_PIDFD_SEND_SIGNAL, _PIDFD_OPEN = 424, 434
_SIGKILL = 9
_CLOSE_ON_EXEC, _ALLOW_SEALING = 1, 2
_ADD_SEALS, _SEAL_GROW, _SEAL_WRITE = 1033, 4, 8


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(number := ctypes.get_errno(), os.strerror(number))
    return result


def open_process(pid: int) -> int:
    """Returns a descriptor of a process, which can be read once the process has ended."""
    return _checked(_libc().syscall(_PIDFD_OPEN, pid, 0))


def kill_process(descriptor: int) -> None:
    """Kills the process that `open_process` has opened."""
    _checked(_libc().syscall(_PIDFD_SEND_SIGNAL, descriptor, _SIGKILL, None, 0))


def memory_file() -> int:
    """Returns the descriptor of a new file that is only in memory."""
    return _checked(_libc().memfd_create(b"oxygraph", _CLOSE_ON_EXEC | _ALLOW_SEALING))


def seal(descriptor: int) -> None:
    """Forbids every later write to a `memory_file`."""
    _checked(_libc().fcntl(descriptor, _ADD_SEALS, _SEAL_GROW | _SEAL_WRITE))
