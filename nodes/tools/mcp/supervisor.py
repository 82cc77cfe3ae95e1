"""A program that runs an MCP server, and kills all that is left of it once its input has closed.

The input also closes when the client's process dies, so no server outlives that either. This file
is run by its path, in a process group of its own, and imports nothing of oxygraph.
"""

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress

SECONDS_TO_EXIT = 4  # the SDK sends SIGTERM after 2


def supervise(command: list[str]) -> None:
    """Runs the server, and kills its whole process group at the end."""
    print(os.getpid(), file=sys.stderr, flush=True)  # for a client that must kill us all at once
    server = subprocess.Popen(command)
    os.close(1)  # so that the client sees the end of the output when the server dies

    def end(*_: object) -> None:
        with suppress(subprocess.TimeoutExpired):
            server.wait(SECONDS_TO_EXIT)
        os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the system then reaps a server that has died
    signal.signal(signal.SIGTERM, end)  # the client sends it to the whole group
    input_closed = select.poll()
    input_closed.register(0, select.POLLHUP)
    input_closed.poll()
    end()


if __name__ == "__main__":
    supervise(sys.argv[1:])
