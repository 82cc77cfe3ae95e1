"""What a sandbox sees of the host: the system's programs and one Python, all read-only."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from oxygraph.errors import ConfigError

# Not all of /usr, since programs are deployed in such places as /usr/src and /usr/local.
_SYSTEM = """
    /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/local/lib /bin /lib /lib64
    /usr/share/zoneinfo /usr/share/fonts /usr/share/fontconfig /etc/fonts
    /etc/alternatives /etc/ld.so.cache
""".split()  # noqa: SIM905

_ASK = """
import json, site, sys
print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, site.getsitepackages()]))
"""

_ENVIRONMENT = {
    "HOME": "/tmp",
    "USER": "sandbox",
    "LANG": "C.UTF-8",
    "MPLBACKEND": "Agg",
    "PYTHONDONTWRITEBYTECODE": "1",
    # These libraries start a thread for each core, which on a large host would pass the limits.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "NUMEXPR_MAX_THREADS": "1",
    "POLARS_MAX_THREADS": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # its own reserves a gigabyte at once
}


@dataclass(frozen=True)
class View:
    """A sandbox's files and variables."""

    options: list[str]  # for bwrap
    environment: dict[str, str]
    python: str
    workspace: str


def view_of(python: str, read_only: list[Path]) -> View:
    """Asks an interpreter where it lives, and returns a view that has it and its packages."""
    executable, prefix, base, packages = _ask(python)
    real = Path(executable).resolve()
    # Never a whole prefix, which may be the project's folder or the home folder. Nor `sys.path`,
    # to which editable installs and .pth files add the project.
    homes = (Path(prefix), Path(base), Path(base).resolve())
    wanted = [home / name for home in homes for name in ("lib", "lib64", "pyvenv.cfg")]
    shown = [path for path in dict.fromkeys([*wanted, *map(Path, packages), real]) if path.exists()]
    for path in read_only:
        if not path.exists():
            raise ConfigError(f"The runner's read_only names {str(path)!r}, which does not exist.")
        shown.append(path.absolute())

    options = []  # without --dir, bwrap makes parents that only their owner can enter
    system = [path for path in map(Path, _SYSTEM) if path.exists()]
    for path in system:
        kind = ["--symlink", os.readlink(path)] if path.is_symlink() else ["--ro-bind", str(path)]
        options += ["--dir", str(path.parent), *kind, str(path)]
    # The project may be installed among the system's files, as in /usr/lib/app.
    own = {Path.cwd(), Path(os.path.expanduser("~")).resolve()}
    hidden = [path for path in sorted(own) if path.is_dir() and _is_in(path.parent, system)]
    for path in hidden:
        options += ["--tmpfs", str(path)]
    for path in shown:
        is_there = _is_in(path, system) and not _is_in(path, hidden)
        if not (is_there or _is_in(path.parent, shown)):
            options += ["--dir", str(path.parent), "--ro-bind", str(path), str(path)]

    # An interpreter finds its virtual environment by the path that it was started from.
    programs = Path(prefix, "bin") if prefix != base else Path("/sandbox/bin")
    if not _is_in(programs, shown) and (_is_in(programs, hidden) or not _is_in(programs, system)):
        for link in {programs / "python", programs / "python3"} - {real}:
            options += ["--dir", str(programs), "--symlink", str(real), str(link)]
    for path in hidden:
        options += ["--remount-ro", str(path)]

    is_taken = any(path.is_relative_to("/workspace") for path in shown)
    return View(
        options,
        _ENVIRONMENT | {"PATH": f"{programs}:/usr/bin:/bin"},
        str(programs / "python"),
        "/sandbox/workspace" if is_taken else "/workspace",
    )


def _is_in(path: Path, folders: list[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def _ask(python: str) -> tuple[str, str, str, list[str]]:
    try:
        command = [shutil.which(python) or python, "-I", "-c", _ASK]
        said = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout
        executable, prefix, base, packages = json.loads(said.splitlines()[-1])
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        raise ConfigError(
            f"The runner's python={python!r} does not run as a Python interpreter. "
            "Give the path of one, such as '.venv/bin/python'."
        ) from None
    return executable, prefix, base, packages
