"""Agent Skills: folders with a SKILL.md, found at start-up and read on demand."""

import logging
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated

import yaml

from oxygraph.errors import CallFailed, ConfigError, suggest

logger = logging.getLogger("oxygraph")

MANIFEST = "SKILL.md"
MAX_FILE_BYTES = 2**20
MAX_DEPTH = 4  # levels of folders, when looking for skills or listing a skill's files
MAX_LISTED = 200

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
# YAML forbids ": " in an unquoted value, but published skills are full of "Use when: ...".
_UNQUOTED = re.compile(r"^(description):[ \t]+(?=[^\s\"'|>].*: )", re.IGNORECASE | re.MULTILINE)
_CLUTTER = ("__MACOSX", "__pycache__", "node_modules", ".git", ".venv")


@dataclass(frozen=True)
class Skill:
    """One skill: its name, its description and the path of its `SKILL.md`."""

    name: str
    description: str
    manifest: Path

    @property
    def folder(self) -> Path:
        """The folder that holds the skill's files."""
        return self.manifest.parent


class SkillLibrary:
    """The skills that were found in some folders."""

    def __init__(self, places: Iterable[Path]) -> None:
        """Raises one `ConfigError` that names every skill that cannot be used."""
        self.skills: dict[str, Skill] = {}
        problems = []
        for manifest in dict.fromkeys(m for place in places for m in _manifests_at(place)):
            try:
                skill = _load(manifest)
            except (ValueError, OSError) as problem:
                problems.append(f"{manifest}: {problem}")
                continue
            if (twin := self.skills.setdefault(skill.name, skill)) is not skill:
                problems.append(f"{manifest}: {twin.manifest} has the same name. Rename one.")
        if problems:
            raise ConfigError("\n".join(["These skills cannot be used:", *problems]))

    def listing(self) -> str:
        """Returns the list of skills for a prompt, one on each line."""
        lines = (f"- {s.name}: {s.description} ({s.manifest})" for s in self.skills.values())
        return "\n".join(lines) or "(none)"

    def read_skill(
        self,
        name: Annotated[str, "The skill's name."],
        path: Annotated[str, "A file or folder, relative to the skill's folder."] = MANIFEST,
    ) -> str:
        """Read a skill's instructions, or one of the files that come with it."""
        if (skill := self.skills.get(name)) is None:
            raise CallFailed(f"There is no skill {name!r}. {suggest(name, self.skills)}")
        try:
            if path in ("", MANIFEST):
                return _instructions(skill)
            found = _locate(skill, path)
            return _file_list(skill, found) if found.is_dir() else _read(found)
        except OSError as error:
            raise CallFailed(f"Cannot read {path!r} of {name!r}: {error.strerror}.") from None
        except (ValueError, RuntimeError) as problem:  # the latter is a loop of links
            raise CallFailed(f"Cannot read {path!r} of {name!r}: {problem}") from None


def _manifests_at(place: Path) -> list[Path]:
    place = place.expanduser().absolute()
    if not place.exists():
        logger.warning("skills: there is no folder %s, so no skills come from it.", place)
        return []
    hidden: list[Path] = []
    manifests = list(_manifests_in(place if place.is_dir() else place.parent, MAX_DEPTH, hidden))
    with_skills = {f: found for f in hidden if (found := list(_manifests_in(f, MAX_DEPTH, [])))}
    if not (manifests or with_skills):
        raise ConfigError(
            f"skills: there is no {MANIFEST} in {place}, nor in the folders below it."
        )
    if not manifests and len(with_skills) == 1:  # such as a project with .agents/skills
        return with_skills.popitem()[1]
    for folder in with_skills:  # it may hold another tool's copies, or skills that were put away
        logger.warning("skills: those in the hidden folder %s are left out. List it too.", folder)
    return manifests


def _manifests_in(folder: Path, depth: int, hidden: list[Path]) -> Iterator[Path]:
    """Yields each `SKILL.md` below a folder. It adds hidden folders to `hidden`, and skips them."""
    entries = _entries(folder)
    if own := [entry for entry in entries if entry.name.lower() == MANIFEST.lower()]:
        yield folder.resolve() / own[0].name
    elif depth:
        others = (e for e in sorted(folder.glob(".*")) if e.name not in _CLUTTER)
        hidden += (entry for entry in others if entry.is_dir() and os.access(entry, os.R_OK))
        for entry in filter(Path.is_dir, entries):
            yield from _manifests_in(entry, depth - 1, hidden)


def _entries(folder: Path) -> list[Path]:
    return sorted(e for e in folder.iterdir() if e.name[0] != "." and e.name not in _CLUTTER)


def _load(manifest: Path) -> Skill:
    front = _FRONT_MATTER.match(_read(manifest))
    if front is None:
        raise ValueError("it must start with a name and a description, between two lines of ---.")
    source = _UNQUOTED.sub(r"\1: >-\n ", front[1].replace("\N{NO-BREAK SPACE}", " "))
    try:  # this loader gives only text, so that a skill may be named 2024 or "no"
        fields = yaml.load(source, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise ValueError(f"its front matter is not valid YAML: {problem}.") from None
    fields = {k.lower(): v for k, v in fields.items()} if isinstance(fields, dict) else {}
    name, description = fields.get("name") or manifest.parent.name, fields.get("description")
    if not isinstance(name, str):
        raise ValueError("its name must be text. Put it in quotes.")
    if not isinstance(description, str) or not description.strip():
        raise ValueError('it needs a line "description: what it does, and when to use it".')
    return Skill(" ".join(name.split()), " ".join(description.split()), manifest)


def _read(file: Path) -> str:
    if file.stat().st_size > MAX_FILE_BYTES or not file.is_file():
        raise ValueError(f"it must be a file of at most {MAX_FILE_BYTES // 2**20} MiB.")
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text. Save it as UTF-8.") from None


def _instructions(skill: Skill) -> str:
    text = _read(skill.manifest)
    front = _FRONT_MATTER.match(text)
    body = text[front.end() if front else 0 :].strip()
    files = _file_list(skill, skill.folder)
    return f"{body}\n\nThe other files in {skill.folder}:\n{files}" if files else body


def _locate(skill: Skill, path: str) -> Path:
    found = (skill.folder / path.replace("\\", "/")).resolve()
    if not found.is_relative_to(skill.folder):
        raise ValueError("it is outside the skill's folder.")
    if any(part.startswith(".") for part in found.relative_to(skill.folder).parts):
        raise ValueError("hidden files may hold keys, so they are left alone.")
    return found


def _file_list(skill: Skill, folder: Path) -> str:
    files = (file for file in _files_in(folder, MAX_DEPTH) if file != skill.manifest)
    names = [file.relative_to(skill.folder).as_posix() for file in islice(files, MAX_LISTED + 1)]
    return "\n".join(names[:MAX_LISTED] + ["…"] * (len(names) > MAX_LISTED))


def _files_in(folder: Path, depth: int) -> Iterator[Path]:
    for entry in _entries(folder):
        if entry.is_dir() and not entry.is_symlink() and depth:
            yield from _files_in(entry, depth - 1)
        else:
            yield entry
