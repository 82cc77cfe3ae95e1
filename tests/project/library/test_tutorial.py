"""Follows the tutorial with the installed wheel: writes its files, and types its commands."""

import os
import re
import shlex
import signal
from pathlib import Path

from tests.project.library.conftest import run
from tests.support.child import Child
from tests.support.paths import ROOT

STEP = re.compile(r'^```(?:\w+ title="(.+?)"|console)\n(.*?)^```$', re.MULTILINE | re.DOTALL)
TYPED = re.compile(r"^(?:You:|\[a\]pprove.*\?) (.*)$", re.MULTILINE)
ADDRESS = "http://127.0.0.1:8080"


def assert_shows(output, shown):
    """The lines of the page are in the output, in order. An ellipsis stands for any text."""
    pieces = [piece.strip() for piece in re.split("[\n…]", shown)]
    assert re.search(".*".join(map(re.escape, pieces)), output, re.DOTALL), output


def test_the_tutorial_leads_from_an_empty_folder_to_a_served_system(
    installed, monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", f"{installed}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("DISPLAY", raising=False)
    server, commands = None, []
    try:
        for file, text in STEP.findall((ROOT / "docs/tutorial.md").read_text()):
            if file:
                Path(file).write_text(text)
                continue
            for line, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
                command = shlex.split(line.replace(ADDRESS, server.url()) if server else line)
                commands.append(command[1] if command[0] == "oxygraph" else command[0])
                if command[0] == "cd":
                    os.chdir(command[1])
                elif command[0] == "pytest":
                    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # they are borrowed
                    assert_shows(run("python", "-m", *command), shown)
                elif "serve" in command:
                    server = Child([*command, "--port", "0"], tmp_path / "server.log")
                    address = server.url()
                    assert_shows(server.output, shown.replace(ADDRESS, address))
                else:
                    typed = "".join(f"{answer}\n" for answer in TYPED.findall(shown))
                    assert_shows(run(*command, input=typed), shown)
    finally:
        if server:
            with server:
                server.send_signal(signal.SIGTERM)
    assert server.returncode == 0
    assert commands == ["init", "cd", "chat", "chat", "pytest", "eval", "serve", "curl"]
