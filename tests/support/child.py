"""A child process that a test types into and reads."""

import re
import subprocess
import time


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
