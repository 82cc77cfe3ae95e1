import io
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest

from oxygraph.cli import main

ROOT = Path(__file__).parents[2]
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


class Child(subprocess.Popen):
    """A process whose stdout and stderr go to one file."""

    def __init__(self, command, log, **options):
        self.log = log
        with log.open("wb") as file:
            super().__init__(command, stdin=subprocess.PIPE, stdout=file, stderr=file, **options)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def type(self, line):
        self.stdin.write(f"{line}\n".encode())
        self.stdin.flush()

    def until(self, condition):
        deadline = time.monotonic() + 150
        while not (result := condition()):
            assert self.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        return result

    def expect(self, pattern):
        return self.until(lambda: re.search(pattern, self.output))

    def url(self):
        return self.expect(r"Serving .* at (http://\S+)\n")[1]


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
