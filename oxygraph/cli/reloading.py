"""`oxygraph serve --reload`: serves in a child process, and restarts it when a file changes."""

import os
import signal
import socket
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

# Tells a child how many servers came before it. Its presence also stops it from supervising.
RESTARTS_VARIABLE = "OXYGRAPH_RESTARTS"

_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_TO_DRAIN = 15
_WATCHED = (".py", ".env", "config.json", "SKILL.md")
_WRITTEN_BY_AGENTS = ("cache_dir", "local_file", "user_files")
_UNWATCHED_FOLDERS = {*_WRITTEN_BY_AGENTS, "node_modules", "site-packages", "__pycache__"}


def serve_and_reload(arguments: Namespace, argv: Sequence[str]) -> int:
    """Runs the same command again for each version of the files, until Ctrl-C or SIGTERM."""
    command = [sys.executable, "-m", "oxygraph", *argv]
    if arguments.port == 0:  # an open page must find the next server at the same address
        with socket.create_server(("127.0.0.1", 0)) as probe:
            command += ["--port", str(probe.getsockname()[1])]
    app = Path(arguments.app)
    folder = app.absolute().parent if app.is_file() else Path.cwd()
    print(f"Watching {folder} for changes.", flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    restarts = 0
    while True:
        before = _versions(folder)
        child = subprocess.Popen(command, env=os.environ | {RESTARTS_VARIABLE: str(restarts)})
        try:
            changed = _wait_for_change(folder, before, child)
            print(f"{changed} has changed. Restarting.", flush=True)
        except KeyboardInterrupt:
            # The terminal has sent Ctrl-C to the child too. A second signal would cut its runs.
            with suppress(subprocess.TimeoutExpired):
                child.wait(_SECONDS_TO_DRAIN)
            return 0
        finally:
            child.terminate()
            child.wait()
        restarts += 1


def _wait_for_change(folder: Path, before: dict[str, int], child: subprocess.Popen[bytes]) -> str:
    was_running = True
    while (now := _versions(folder)) == before:
        if was_running and child.poll() is not None:
            was_running = False
            print("The server has stopped. Save a file to start it again.", flush=True)
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return min(path for path, _ in now.items() ^ before.items())


def _versions(folder: Path) -> dict[str, int]:
    """When each watched file was last changed."""
    paths = [os.path.abspath(".env")]
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in _UNWATCHED_FOLDERS]
        paths += [os.path.join(parent, name) for name in names if name.endswith(_WATCHED)]
    versions = {}
    for path in paths:
        with suppress(OSError):  # an editor may be replacing it
            versions[path] = os.stat(path).st_mtime_ns
    return versions
