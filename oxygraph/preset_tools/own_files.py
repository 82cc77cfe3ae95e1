"""Tells the program's own files, which no file tool opens, from those that an agent works on.

Even reading is harmful: closing a SQLite file drops the locks that this process holds on it.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from oxygraph.config import Config, settings
from oxygraph.nodes.policies.trust import current_trust
from oxygraph.support.folders import own_paths

_KEYS = re.compile(r"\.env(\..*)?", re.DOTALL)
# A new file counts too: a `yaml.py` beside the program would be imported in the library's place.
_CODE_OR_CONFIGURATION = re.compile(
    r"""\..* | __pycache__ | node_modules | site-packages
    | (dockerfile|containerfile|makefile|procfile|pipfile)(\..*)?
    | (requirements|constraints).*\.(txt|in)
    | (.*[._-])?(config|settings|secrets?|credentials|mcp|langgraph|package)([._-].*)?\.jsonc?
    | .*\.(py[cdiw]?|ipynb|pth|so|dll|dylib|[cm]?[jt]s|sh|bash|bat|cmd|ps1|lock)
    | .*\.(env|toml|ya?ml|ini|cfg|conf|pem|key)
    | .*\.(db|sqlite3?)(-wal|-shm|-journal)?""",
    re.VERBOSE | re.DOTALL,
)
_MARKS = ("pyvenv.cfg", "SKILL.md")  # all of a folder that holds one is the program's


class OwnFiles:
    """What is off limits below one root, at this moment."""

    def __init__(self, root: Path) -> None:
        self._root = root
        places = {
            Path(settings.cache.save_dir): "a part of the system's cache folder",
            Path(Config.get_log_path()): "the system's log",
            Path("/proc"): "the state of a process, with its keys",
            **own_paths,
        }
        users = Path(settings.tool.user_files_dir).resolve()
        if current_trust().is_user and root.parent != users:
            places[users] = "a part of the users' own folders"
        self._places = {place.resolve(): what for place, what in places.items()}
        self._identities = {_identity(place): what for place, what in self._places.items()}
        self._code_folders = [each for each in _code_folders() if _is_within(each, root)]

    def describe(self, path: Path) -> str:
        """Says what a path is, if it is off limits. It opens no file."""
        if _KEYS.fullmatch(path.name.lower()):
            return "a file that may hold keys"
        for place, what in self._places.items():
            # A database and a log have files beside them, such as `runs.db-wal` and `app.log.1`.
            is_beside = _folded(path).startswith((f"{_folded(place)}-", f"{_folded(place)}."))
            if _is_within(path, place) or (is_beside and place.is_file()):
                return what
        for each in (path, *path.parents):  # a hard link or a mount gives a place a second name
            if (identity := _identity(each)) and identity in self._identities:
                return self._identities[identity]
        if any(_is_within(path, folder) for folder in self._code_folders):
            for each in (path, *path.parents)[: len(path.parts) - len(self._root.parts)]:
                is_marked = any(os.path.isfile(each / mark) for mark in _MARKS)
                if is_marked or _CODE_OR_CONFIGURATION.fullmatch(each.name.lower()):
                    return (
                        "code or configuration in the program's own folder (tools that have a "
                        "root of their own may work on such files)"
                    )
        return ""


def _code_folders() -> set[Path]:
    """The folders that the program runs in, imports from, or has loaded a module from."""
    return {*(Path(entry).resolve() for entry in ("", *sys.path)), *_module_folders()}


def _module_folders() -> Iterator[Path]:
    files = set()
    for module in list(sys.modules.values()):
        with suppress(AttributeError, KeyError, TypeError):  # `getattr` would load a lazy module
            files.add(os.path.dirname(object.__getattribute__(module, "__dict__")["__file__"]))
    return map(_resolved, filter(os.path.isabs, files))


@cache
def _resolved(folder: str) -> Path:
    return Path(folder).resolve()


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


def _is_within(path: Path, folder: Path) -> bool:
    return f"{_folded(path)}{os.sep}".startswith(f"{_folded(folder)}{os.sep}")


def _folded(path: Path) -> str:
    """Many file systems ignore case."""
    return str(path).casefold().rstrip(os.sep)
