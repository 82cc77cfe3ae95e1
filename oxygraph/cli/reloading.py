"""`oxygraph serve --reload`: serves in a child process, and restarts it when a file changes."""

import os
import signal
import socket
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from watchfiles import watch
from watchfiles.main import FileChange

# Tells a child how many servers came before it. Its presence also stops it from supervising.
RESTARTS_VARIABLE = "OXYGRAPH_RESTARTS"

_MILLISECONDS_BETWEEN_LOOKS = 250  # at whether the server has stopped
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
    changes = _changes_in(folder.resolve())
    print(f"Watching {folder} for changes.", flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    restarts = 0
    while True:
        child = subprocess.Popen(command, env=os.environ | {RESTARTS_VARIABLE: str(restarts)})
        try:
            changed = _wait_for_change(changes, child)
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


def _wait_for_change(changes: Iterator[set[FileChange]], child: subprocess.Popen[bytes]) -> str:
    was_running = True
    while not (changed := next(changes)):
        if was_running and child.poll() is not None:
            was_running = False
            print("The server has stopped. Save a file to start it again.", flush=True)
    return min(path for _, path in changed)


def _changes_in(folder: Path) -> Iterator[set[FileChange]]:
    """Yields the files that have changed, or an empty set after a while without any."""

    def is_watched(_: object, path: str) -> bool:
        within = Path(path).relative_to(folder).parts[:-1] if folder in Path(path).parents else ()
        is_hidden = any(name[0] == "." or name in _UNWATCHED_FOLDERS for name in within)
        return path.endswith(_WATCHED) and not is_hidden

    paths = [folder, *filter(Path.exists, [Path(".env").absolute()])]
    changes = watch(
        *paths,
        watch_filter=is_watched,
        rust_timeout=_MILLISECONDS_BETWEEN_LOOKS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(changes)  # watching begins here, so no change is missed while the first server starts
    return changes
