"""The environment of a child process: what it needs to run, and none of this process's keys."""

import os
import re
import sys
from pathlib import Path

_NEEDED = re.compile(
    r"""
    HOME | LOGNAME | PATH | SHELL | TERM | USER | LANG | LC_\w+ | TZ | TMPDIR | XDG_\w+
    | VIRTUAL_ENV | CONDA_PREFIX | JAVA_HOME | LD_LIBRARY_PATH | PYTHONPATH
    # Windows
    | (LOCAL)?APPDATA | COMSPEC | HOMEDRIVE | HOMEPATH | PATHEXT | PROGRAMFILES
    | SYSTEMDRIVE | SYSTEMROOT | TE?MP | USERNAME | USERPROFILE
    # Proxies, certificates and package indexes, for uvx and npx
    | (HTTPS?|ALL|NO)_PROXY | SSL_CERT_(FILE|DIR) | \w+_CA_(BUNDLE|CERTS) | GIT_SSL_CAINFO
    | (UV|PIP|NPM_CONFIG|COREPACK)_\w+
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SECRET = re.compile("TOKEN|PASSWORD|SECRET|AUTH|_KEY$|_OTP$", re.IGNORECASE)


def child_environment() -> dict[str, str]:
    """Returns the environment variables that a child process gets."""
    env = {
        name: value
        for name, value in os.environ.items()
        if _NEEDED.fullmatch(name) and not _SECRET.search(name)
    }
    # Programs beside this Python, such as uvx, are found as if its venv were activated.
    folders = [str(Path(sys.executable).parent), env.get("PATH", os.defpath)]
    in_venv = sys.prefix != sys.base_prefix
    return env | {"PATH": os.pathsep.join(folders if in_venv else reversed(folders))}
