"""Kills program.py at each call boundary in turn, and resumes it in a new process.

The processes are forks of this one, which saves each the second that imports take.
"""

import asyncio
import os
import sys
from itertools import count

from tests.support import program


def in_new_process(fatal_boundary):
    if (pid := os.fork()) == 0:
        asyncio.run(program.main("sqlite:///run.db", fatal_boundary))
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


if __name__ == "__main__":
    program.oxy_space()
    for boundary in count(1):
        os.mkdir(str(boundary))
        os.chdir(str(boundary))
        if in_new_process(boundary) == 0:
            break
        program.note("killed - -")
        if in_new_process(0) != 0:
            sys.exit(f"The resume after boundary {boundary} failed")
        os.chdir("..")
