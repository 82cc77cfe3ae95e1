"""The sandbox's process 1, which runs as a script. When it ends, the kernel kills all the others.

It ends with the command, or with the host's process, even if that gets a kill -9.
"""

import _socket  # `socket` takes longer to import than all the rest takes to run
import ctypes
import os
import resource
import select
import sys

_PR_SET_DUMPABLE = 4
_PIDFD_OPEN = 434  # conda's Python has no `os.pidfd_open`
_SIGPIPE, _SIGXFSZ = 13, 25
_OPEN_FILES = 256


def main() -> None:
    line, host_ended, user, memory, file_size, processes = map(int, sys.argv[1:7])
    command = sys.argv[7:]
    if user:  # the limit on processes does not bind root
        os.setgroups([])
        os.setresgid(user, user, user)
        os.setresuid(user, user, user)
    libc = ctypes.CDLL(None)
    if libc.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0):  # or the command could rewrite this process
        sys.exit("Cannot protect the sandbox's first process.")

    host = _socket.socket(fileno=line)
    folders = [os.open(path, os.O_RDONLY) for path in (".", "/tmp", "/proc")]
    numbers = b"".join(number.to_bytes(4, sys.byteorder) for number in folders)
    host.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, numbers)])
    # Meanwhile the host fills the workspace.
    if host_ended in readable([line, host_ended]) or not host.recv(1):
        return

    if not (child := os.fork()):
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        for number in (_SIGPIPE, _SIGXFSZ):  # Python ignores them, and a program would inherit that
            libc.signal(number, None)
        become(command, memory, file_size, processes)
    if (ended := libc.syscall(_PIDFD_OPEN, child, 0)) < 0:
        sys.exit("Cannot watch the sandbox's command.")
    while host_ended not in readable([host_ended, ended], 100):
        while (found := os.waitpid(-1, os.WNOHANG))[0]:  # orphans too
            if found[0] == child:
                code = os.waitstatus_to_exitcode(found[1])
                os._exit(code if code >= 0 else 128 - code)


def readable(files: list[int], milliseconds: int | None = None) -> list[int]:
    poll = select.poll()  # a busy server's numbers are too high for `select.select`
    for file in files:
        poll.register(file, select.POLLIN)
    return [file for file, _ in poll.poll(milliseconds)]


def become(command: list[str], memory: int, file_size: int, processes: int) -> None:
    for kind, wanted in (
        (resource.RLIMIT_DATA, memory),
        (resource.RLIMIT_FSIZE, file_size),
        (resource.RLIMIT_NPROC, processes + 1),  # this one's parent counts
        (resource.RLIMIT_NOFILE, _OPEN_FILES),
        (resource.RLIMIT_MSGQUEUE, 0),
        (resource.RLIMIT_CORE, 0),
    ):
        most = resource.getrlimit(kind)[1]
        limit = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(kind, (limit, limit))
    try:
        os.execvp(command[0], command)
    except OSError as error:
        print(f"Cannot start {command[0]!r}: {error.strerror}", file=sys.stderr, flush=True)
        os._exit(127)


if __name__ == "__main__":
    main()
