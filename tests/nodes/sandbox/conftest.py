import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from oxygraph import Outcome
from tests.support.paths import ROOT


@pytest.fixture(autouse=True)
def _needs_bubblewrap():
    if not (shutil.which("bwrap") and Path("/usr/bin/python3").exists()):
        pytest.skip("needs Debian's bubblewrap and python3")


class Host(subprocess.Popen):
    """`host.py`, and the folder that its commands work in."""

    def __init__(self, user):
        self.user, self.folder = user, None
        super().__init__(
            [sys.executable, str(Path(__file__).with_name("host.py")), str(user)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "API_KEY": "host-secret"},
        )

    def send(self, method, text, timeout=60, **fields):
        print(json.dumps([method, text, str(self.folder), timeout, fields]), file=self.stdin)
        self.stdin.flush()

    def shell(self, command, **options):
        self.send("run_command", command, **options)
        return Outcome(**json.loads(self.stdout.readline()))

    def python(self, code, **options):
        self.send("run_python", code, **options)
        return Outcome(**json.loads(self.stdout.readline()))


@pytest.fixture(scope="session")
def hosts():
    started = {}
    yield started
    for host in started.values():
        with host:
            host.kill()


@pytest.fixture(params=["root", "another user"])
def host(request, hosts):
    if request.param == "root" and os.getuid():
        pytest.skip("needs root")
    user = 0 if request.param == "root" else os.getuid() or 54321
    if user not in hosts or hosts[user].poll() is not None:
        hosts[user] = Host(user)
    with TemporaryDirectory() as folder:  # only its owner can reach pytest's own
        os.chown(folder, user, -1)
        hosts[user].folder = Path(folder)
        yield hosts[user]
