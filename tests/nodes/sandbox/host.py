"""A program with a runner, as the user that it is told to be. Each line of input is one call."""

import asyncio
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from oxygraph import BubblewrapRunner

user = int(sys.argv[1])
asyncio.run(BubblewrapRunner().check())  # another user may not be able to load what this loads
if user != os.getuid():
    os.chdir("/")
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)

for line in sys.stdin:
    method, text, folder, timeout, fields = json.loads(line)
    run = getattr(BubblewrapRunner(python="/usr/bin/python3", **fields), method)
    print(json.dumps(asdict(asyncio.run(run(text, Path(folder), timeout=timeout)))), flush=True)
