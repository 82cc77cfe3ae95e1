"""The system calls that a sandbox refuses: ways around its limits, and risky kernel features."""

import errno
import struct

MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
"""The processors that the filter is written for, with the kernel's number for each."""

# Each call's number on each of the machines. They fail as on a kernel that lacks them, so that
# libraries use their fallbacks.
_MISSING = {
    # Memory that belongs to no process and no folder, and so would not be counted
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    # The keys of the host's user
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    # A filter cannot read these calls' arguments
    "clone3": (435, 435),
    "io_uring_setup": (425, 425),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "ptrace": (101, 117),
    "syslog": (103, 116),
    "userfaultfd": (323, 282),
}
_CLONE, _UNSHARE, _MMAP, _SOCKET = (56, 220), (272, 97), (9, 222), (41, 198)
_NEW_USER_NAMESPACE = 0x10000000  # in one, a process could mount a folder with no limit
_SHARED_ANONYMOUS = 0x21  # such memory stays when it is no longer mapped, and is not counted
_FAMILIES = (1, 2, 10, 16)  # Unix, IP and netlink. Others, such as vsock, ignore the namespace.
_X32 = 0x40000000

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _MACHINE, _ARGUMENTS = 0, 4, 16
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


def program(machine: str) -> bytes:
    """Returns the filter in classic BPF, as bwrap takes it."""
    column = list(MACHINES).index(machine)
    allow = _step(_RETURN, _ALLOW)
    missing, refuse = _step(_RETURN, _FAIL | errno.ENOSYS), _step(_RETURN, _FAIL | errno.EPERM)

    def on(call: tuple[int, int], *steps: bytes) -> list[bytes]:
        return [_step(_IF_EQUAL, call[column], 0, len(steps)), *steps]

    steps = [_step(_LOAD, _MACHINE), _step(_IF_EQUAL, MACHINES[machine], 1), missing]
    steps += [_step(_LOAD, _NUMBER), _step(_IF_AT_LEAST, _X32, 0, 1), missing]
    for call in _MISSING.values():
        steps += on(call, missing)
    for call, argument, flags in (
        (_CLONE, 0, _NEW_USER_NAMESPACE),
        (_UNSHARE, 0, _NEW_USER_NAMESPACE),
        (_MMAP, 3, _SHARED_ANONYMOUS),
    ):
        load = _step(_LOAD, _ARGUMENTS + 8 * argument)
        steps += on(call, load, _step(_AND, flags), _step(_IF_EQUAL, flags, 0, 1), refuse, allow)
    known = [_step(_IF_EQUAL, family, len(_FAMILIES) - n) for n, family in enumerate(_FAMILIES)]
    steps += on(_SOCKET, _step(_LOAD, _ARGUMENTS), *known, refuse, allow)
    return b"".join([*steps, allow])
