import io
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from oxygraph.cli import main
from tests.support.child import Child

SHOP = str(Path(__file__).with_name("shop.py"))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """`cli(*arguments, typed="...")` runs a command in this process."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    environment = dict(os.environ)

    def cli(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return Outcome(main([str(argument) for argument in arguments]), *capsys.readouterr())

    yield cli
    os.environ.clear()  # of what a .env file has set
    os.environ.update(environment)


@pytest.fixture
def spawn(tmp_path):
    """`spawn(*arguments)` starts `oxygraph`, or another `program`. It is killed after the test."""
    children = []

    def spawn(*arguments, program=(sys.executable, "-m", "oxygraph"), **options):
        log = tmp_path / f"child-{len(children)}.log"
        children.append(Child([*program, *map(str, arguments)], log, **options))
        return children[-1]

    yield spawn
    for child in children:
        with child:
            child.kill()
