import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.cli.conftest import SHOP

OWN_MAS = """
import os
from oxygraph import MAS, oxy

async def sign(request, call_next):
    response = await call_next(request)
    response.output += os.environ["SIGNATURE"]
    return response

mas = MAS(
    oxy_space=[oxy.Workflow(name="flow", func_workflow=lambda request: "Yours")],
    node_middleware=[sign],
    storage="sqlite:///own.db",
    api_keys={"alice": "a-key"},
)

if __name__ == "__main__":
    raise SystemExit("the main block ran")
"""


@pytest.fixture
def own_mas():
    Path("own_app.py").write_text(OWN_MAS)
    Path(".env").write_bytes(b'\xef\xbb\xbfSIGNATURE=" truly"\r\n')
    yield
    sys.modules.pop("own_app", None)


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "oxygraph", "batch", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--concurrency" in result.stdout
    assert not re.search("langgraph|pydantic|rich|asyncio", result.stderr)


def test_an_apps_own_mas_is_used_and_storage_overrules_it(cli, own_mas):
    assert "Yours truly" in cli("chat", "own_app", "--storage", "memory", typed="Hi\n").out
    assert not Path("own.db").exists()
    assert "Yours truly" in cli("chat", "own_app.py", typed="Hi\n").out
    assert Path("own.db").exists()
    assert "Deleted 1 conversation." in cli("prune", "--older-than", 0, "--app", "own_app.py").out


def test_serve_keeps_the_apps_keys_and_stops_on_sigterm(spawn, own_mas):
    child = spawn("serve", "own_app.py", "--port", 0)
    with httpx.Client(base_url=child.url(), timeout=60, trust_env=False) as client:
        assert client.post("/chat", json={"query": "Hi"}).status_code == 401
        reply = client.post("/chat", json={"query": "Hi"}, headers={"X-Api-Key": "a-key"})
    assert reply.json()["answer"] == "Yours truly"
    child.send_signal(signal.SIGTERM)
    assert child.wait() == 0


def test_serves_flags_reach_the_service(cli, monkeypatch):
    seen = {}

    async def serve(mas, host, port, wait, **options):
        seen.update(options, host=host, port=port)

    monkeypatch.setattr("oxygraph.server.service.serve", serve)  # no test opens a port to others
    cli("serve", SHOP, "--port", 9, "--allow-unauthenticated")
    assert seen == {"host": None, "port": 9, "allow_unauthenticated": True}


def test_graph_prints_mermaid_with_the_sub_agents_and_leaves_no_files(cli):
    drawn = cli("graph", "oxygraph.demo").out
    assert "graph TD" in drawn and "subgraph note_agent" in drawn
    assert "subgraph" not in cli("graph", "oxygraph.demo", "--agent", "note_agent").out
    assert list(Path().iterdir()) == []


def test_delete_and_prune_need_no_app(cli):
    first, second = (
        re.findall(r"trace (\S+)", cli("chat", SHOP, typed="Hi\n").out)[0] for _ in "12"
    )
    assert cli("delete", first).status == 0
    assert "no conversation or trace" in cli("delete", first).err
    assert cli("prune", "--older-than", 1).out == "Deleted 0 conversations.\n"
    assert cli("chat", SHOP, "--resume", second).status == 0
    assert cli("prune", "--older-than", 0).out == "Deleted 1 conversation.\n"
    assert "no trace" in cli("chat", SHOP, "--resume", second).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("chat", "missing.py"), "no Python file missing.py"),
        (("chat", "missing.module"), "no module 'missing.module'"),
        (("chat", "json"), "oxy_space"),
        (("chat", SHOP, "--agent", "clark"), "Did you mean 'clerk'"),
        (("chat", SHOP, "--storage", "mysql://db"), "Unknown storage"),
        (("batch", SHOP, "missing.csv"), "missing.csv: No such file"),
        (("worker", SHOP), "postgresql://"),
        (("serve", SHOP, "--no-worker", "--port", 0), "postgresql://"),
        (("prune", "--older-than", 1), "no database"),
        (("serve", SHOP, "--host", "0.0.0.0", "--port", 0), "unauthenticated"),
    ],
)
def test_our_errors_are_one_line(cli, arguments, message):
    status, _, err = cli(*arguments)
    assert status == 1 and err.startswith("oxygraph: ") and err.count("\n") == 1
    assert message in err


def test_an_error_in_the_apps_own_code_keeps_its_traceback(cli):
    Path("broken_app.py").write_text("import no_such_library")
    with pytest.raises(ModuleNotFoundError, match="no_such_library"):
        cli("chat", "broken_app")
