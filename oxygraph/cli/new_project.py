"""`oxygraph init`: writes a small project from the templates in `starter/`."""

import shlex
import sys
from importlib.resources import files
from pathlib import Path

from oxygraph.errors import ConfigError, OxyGraphError
from oxygraph.support.folders import writing

NEXT_STEPS = """\
Made {names} in {folder}. They run with no key:

  cd {quoted}
  oxygraph chat app.py              # ask: Where is order 7?
  oxygraph serve app.py --reload
  oxygraph eval app.py cases.csv
  pytest                            # after: pip install pytest

For a real model, copy .env.example to .env and fill it in."""


def init(folder: Path) -> int:
    """Runs the command, and returns its exit status."""
    try:
        print(make_project(folder))
    except OxyGraphError as error:
        print(f"oxygraph: {error}", file=sys.stderr)
        return 1
    return 0


def make_project(folder: Path) -> str:
    """Writes the project into a new or existing folder, and returns what to do next."""
    # A wheel leaves out hidden files, so their templates are named "dot-".
    templates = {
        template.name.removesuffix(".template").replace("dot-", "."): template
        for template in (files("oxygraph.cli") / "starter").iterdir()
        if template.name.endswith(".template")
    }
    with writing("the project", folder, "choose another NAME"):
        if (folder / ".gitignore").exists():  # as in a repository that has just been made
            del templates[".gitignore"]
        if taken := sorted(name for name in templates if (folder / name).exists()):
            raise ConfigError(
                f"{folder} already has {', '.join(taken)}, so nothing was written. "
                "Choose another NAME."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for name, template in templates.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(template.read_text(encoding="utf-8"))
    names = ", ".join(sorted(name for name in templates if not name.startswith(".")))
    return NEXT_STEPS.format(names=names, folder=folder, quoted=shlex.quote(folder.as_posix()))
