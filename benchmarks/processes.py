"""The frameworks under test: their environments, and their processes."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from benchmarks.model_server import expected_answer

ROOT = Path(__file__).parents[1]
ENVIRONMENTS = ROOT / "benchmarks" / ".envs"
PINNED = ["-c", str(ROOT / ".ci" / "constraints.txt")]
REQUIREMENTS = {
    "oxygraph": ["-r", str(ROOT / "pyproject.toml"), *PINNED],  # a plain install, with no extra
    "oxygent": ["oxygent==1.1.3", "mcp<2"],
    "langchain": [
        "langchain==1.7.1",
        "langchain-openai==1.8.11",
        "langgraph-checkpoint-sqlite==3.1.2",
    ],
    "openai-agents": ["openai-agents==0.28.0"],
    "pydantic-ai": ["pydantic-ai-slim[openai]==2.82.0"],
}


class Cpu(NamedTuple):
    """Milliseconds for one run."""

    until_answer: float
    with_writes_behind: float


@dataclass(frozen=True)
class Framework:
    name: str
    environment: str
    program: str
    options: dict[str, Any] = field(default_factory=dict, hash=False)

    def python(self) -> str:
        """Installs the environment on first use."""
        folder = ENVIRONMENTS / self.environment
        python = str(folder / "bin" / "python")
        packages, marker = REQUIREMENTS[self.environment], folder / "installed"
        wanted = (ROOT / "pyproject.toml").read_text() if self.environment == "oxygraph" else ""
        if not marker.exists() or marker.read_text() != wanted:
            uv = [sys.executable, "-m", "uv", "--quiet"]
            subprocess.run([*uv, "venv", "--clear", "-p", sys.executable, folder], check=True)
            subprocess.run(
                [*uv, "pip", "install", "--compile-bytecode", "-p", python, *packages], check=True
            )
            marker.write_text(wanted)
        return python


OXYGRAPH = Framework("oxygraph", "oxygraph", "oxy_program", {"package": "oxygraph"})
OXYGENTS = [
    Framework(f"OxyGent {llm}", "oxygent", "oxy_program", {"package": "oxygent", "llm": llm})
    for llm in ("OpenAILLM", "HttpLLM")
]
CREATE_AGENT = Framework("create_agent", "langchain", "langchain_program")
PEERS = [
    *OXYGENTS,
    CREATE_AGENT,
    Framework("openai-agents", "openai-agents", "openai_agents_program"),
    Framework("pydantic-ai", "pydantic-ai", "pydantic_ai_program"),
]


class Subject:
    """A framework's running program, in an empty folder of its own."""

    def __init__(self, framework: Framework, url: str, **options: Any) -> None:
        self.name = framework.name
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        arguments = json.dumps({"url": url, **framework.options, **options})
        with open(self.folder / "output.txt", "w") as output:
            self._popen = subprocess.Popen(
                [framework.python(), "-m", f"benchmarks.subjects.{framework.program}", arguments],
                cwd=self.folder,
                env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": ""},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=output,
                text=True,
                bufsize=1,
            )
        self._process = psutil.Process(self._popen.pid)

    def __enter__(self) -> "Subject":
        return self

    def __exit__(self, *exception: object) -> None:
        self._popen.kill()
        self._popen.communicate()
        self._folder.cleanup()

    def run(self, query: str, times: int = 1) -> Cpu:
        """Every answer is checked."""
        assert self._popen.stdin and self._popen.stdout
        print(json.dumps([query, times]), file=self._popen.stdin)
        report = json.loads(self._popen.stdout.readline() or "{}")
        if report.get("answers") != [expected_answer(query).strip()]:
            output = (self.folder / "output.txt").read_text()[-2000:]
            raise RuntimeError(f"{self.name} got {query!r} wrong: {str(report)[:300]}\n{output}")
        return Cpu(*(seconds * 1000 for seconds in report["cpu"]))

    def cpu_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    def resident_mb(self) -> float:
        return float(self._process.memory_info().rss) / 2**20


@contextmanager
def model_server() -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.model_server"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.kill()
