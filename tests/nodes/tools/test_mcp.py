import asyncio
import base64
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from oxygraph import MAS, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.written import all_that_was_written

SECRET = "sk-very-secret-value"
PICTURE = base64.b64encode(b"not really a picture").decode()


def http_client(transport, url, path=None, **fields):
    if transport == "sse":
        return oxy.SSEMCPClient(name="counter", sse_url=url + (path or "/sse"), **fields)
    return oxy.StreamableMCPClient(name="counter", server_url=url + (path or "/mcp"), **fields)


@pytest.fixture(params=["sse", "streamable"])
def transport(request):
    return request.param


@pytest.fixture(params=["stdio", "sse", "streamable"])
def client(request, stdio_params):
    if request.param == "stdio":
        return oxy.StdioMCPClient(name="counter", params=stdio_params)
    return http_client(request.param, request.getfixturevalue("mcp_service").url)


def is_alive(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    return True


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def test_one_session_outlasts_errors_and_cancelled_calls(running, client, tmp_path):
    tools = await running(client)
    assert await tools.output("count", step="2") == "2"
    counts = await asyncio.gather(*(tools.output("count") for _ in range(5)))
    assert sorted(counts) == ["3", "4", "5", "6", "7"]
    assert "the shelf is empty" in await tools.error("refuse")
    assert "'step' must be of type integer" in await tools.error("count", step="many")

    marker = tmp_path / "marker"
    marker.touch()
    call = asyncio.create_task(tools.respond("hang", marker=str(marker), current_trace_id="slow"))
    await until(lambda: marker.read_text() == "started")
    await tools.mas.cancel("slow")
    await call
    await until(lambda: marker.read_text() == "stopped")  # the server was told
    assert await tools.output("count") == "8"


async def test_a_dead_child_fails_its_call_once_and_is_replaced(running, stdio_params, tmp_path):
    client = oxy.StdioMCPClient(name="counter", params=stdio_params, retries=2, delay=0)
    tools = await running(client)
    assert tools.mas.oxy_name_to_oxy["pid"].idempotent  # unlike `die`, which says that it writes
    error = await tools.error("die", log=str(tmp_path / "log"))
    assert "'counter' lost its server" in error
    assert "out of memory" in error
    assert (tmp_path / "log").read_text() == "ran\n"
    (pid,) = set(await asyncio.gather(*(tools.output("pid") for _ in range(3))))

    os.kill(int(pid), signal.SIGKILL)  # between calls, which no caller should notice
    await until(lambda: not is_alive(pid))
    await asyncio.sleep(0.2)  # a call sent before its pipe's end is read would count as in flight
    assert await tools.output("pid") != pid


async def test_a_dead_service_fails_its_call_once(running, mcp_service, transport, tmp_path):
    tools = await running(http_client(transport, mcp_service.url))
    bystander = await running(http_client(transport, mcp_service.url))
    assert await bystander.output("count") == "1"
    assert "'counter' lost its server" in await tools.error("die", log=str(tmp_path / "log"))
    mcp_service.restart()
    assert await tools.output("count") == "1"
    assert await bystander.output("count") == "1"  # its session was forgotten while it was idle
    assert (tmp_path / "log").read_text() == "ran\n"


async def test_an_http_error_fails_one_call_and_a_429_is_retried(running, mcp_service, transport):
    tools = await running(http_client(transport, mcp_service.url))
    assert await tools.output("count") == "1"
    bystander = asyncio.create_task(tools.output("wait_for_count", value=2))
    for status, times in [(500, 1), (400, 1), (429, 4)]:
        await tools.output("get_refused", status=status, times=times)
        assert f"HTTP {status}" in await tools.error("count")
    await tools.output("get_refused", status=429, times=3)
    assert await tools.output("count") == "2"
    assert await bystander == "reached"


async def test_a_session_in_which_all_gets_a_400_is_replaced(running, mcp_service):
    tools = await running(http_client("streamable", mcp_service.url))
    assert await tools.output("count", step=5) == "5"
    await tools.output("get_refused", status=400, times=2, whole_session=True)
    assert await tools.output("count") == "1"


async def test_structured_content_is_kept_unless_the_text_repeats_it(running, mcp_service):
    tools = await running(http_client("streamable", mcp_service.url))
    assert await tools.output("stock") == 'Found 1 item.\n{"items":["tea"]}'
    assert await tools.output("shelves") == ["top", "2"]


async def test_two_servers_share_a_tool_name_and_close_from_another_task(stdio_params):
    def server(name):
        return oxy.StdioMCPClient(name=name, params=stdio_params | {"env": {"SIDE": name}})

    def agent(name):
        return oxy.ReActAgent(name=f"{name}_agent", tools=[name], trust_mode=True)

    llm = ScriptedLLM(name="default_llm", replies=[tool_call("variable", name="SIDE")] * 2)
    space = [llm, server("east"), server("west"), agent("east"), agent("west")]
    mas = await asyncio.create_task(MAS.create(oxy_space=space, storage="memory"))
    try:
        assert await mas.call("east_agent", {"query": "Where?"}) == "east"
        assert await mas.call("west_agent", {"query": "Where?"}) == "west"
        pids = [await mas.call(f"{name}.pid", {}) for name in ("east", "west")]
    finally:
        await asyncio.create_task(mas.__aexit__(None, None, None))
    assert not any(map(is_alive, pids))


async def test_a_true_clash_names_both_servers(running, mcp_service):
    url = f"{mcp_service.url}/mcp"
    with pytest.raises(ConfigError, match=r"east.*west"):
        await running(
            ScriptedLLM(name="default_llm", replies=[]),
            *(oxy.StreamableMCPClient(name=name, server_url=url) for name in ("east", "west")),
            oxy.ReActAgent(name="agent", tools=["count"]),
        )


async def test_an_image_reaches_the_client_and_not_the_models_text(running, mcp_service):
    llm = ScriptedLLM(name="default_llm", replies=[tool_call("picture"), "A dot."])
    agent = oxy.ReActAgent(name="agent", tools=["counter"])
    tools = await running(llm, agent, http_client("streamable", mcp_service.url))
    output = await tools.output("picture")
    assert output.result == "A red dot\n[image 1 attached: image/png]"
    assert output.attachments == [{"type": "image", "mime_type": "image/png", "base64": PICTURE}]
    events = [event async for event in tools.mas.stream({"query": "Look."})]
    assert PICTURE in str(events)
    assert "[image 1 attached" in str(llm.requests)
    assert PICTURE not in str(llm.requests)


async def test_a_child_gets_what_installers_need_and_no_keys(running, stdio_params, monkeypatch):
    passed = ["HTTPS_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS", "UV_INDEX", "npm_config_registry"]
    withheld = ["DEFAULT_LLM_API_KEY", "UV_PUBLISH_TOKEN", "DATABASE_URL"]
    for name in passed + withheld:
        monkeypatch.setenv(name, "set")
    monkeypatch.setenv("PATH", "/nonexistent")  # the command is found beside this Python
    params = stdio_params | {"command": Path(sys.executable).name, "env": {"TOKEN": SECRET}}
    client = oxy.StdioMCPClient(name="counter", params=params)
    tools = await running(client)
    seen = [await tools.output("variable", name=name) for name in [*passed, *withheld, "TOKEN"]]
    assert seen == ["set"] * len(passed) + ["unset"] * len(withheld) + [SECRET]
    assert SECRET not in f"{client!r} {client.model_dump()} {tools.mas.oxy_name_to_oxy}"


@pytest.mark.parametrize(
    ("code", "fields", "expected"),
    [
        ("import os; exit('Bad token ' + os.environ['TOKEN'])", {}, "Bad token ***"),
        ("import sys; sys.stdin.read()", {"start_timeout": 0.2}, "start_timeout of 0.2 s"),
    ],
)
async def test_a_child_that_does_not_start_is_explained(running, code, fields, expected):
    params = {"command": sys.executable, "args": ["-c", code], "env": {"TOKEN": SECRET}}
    with pytest.raises(ConfigError, match="'broken' cannot connect") as failure:
        await running(oxy.StdioMCPClient(name="broken", params=params, **fields))
    assert expected in str(failure.value)
    assert SECRET not in str(failure.value)


async def test_a_missing_command_or_a_misspelt_parameter_is_named(running):
    with pytest.raises(ConfigError, match=r"'broken'.*'no-such-server' was not found"):
        await running(oxy.StdioMCPClient(name="broken", params={"command": "no-such-server"}))
    with pytest.raises(ConfigError, match="params: there is no key 'agrs'"):
        oxy.StdioMCPClient(name="broken", params={"command": "uvx", "agrs": []})


async def test_a_service_that_refuses_is_explained(running, mcp_service, transport, refusing_url):
    with pytest.raises(ConfigError, match=r"'counter' cannot connect.*401") as failure:
        await running(http_client(transport, mcp_service.url, f"/locked?key={SECRET}"))
    assert SECRET not in str(failure.value)
    with pytest.raises(ConfigError, match=r"'counter' cannot connect.*127\.0\.0\.1"):
        await running(http_client(transport, refusing_url))


async def test_a_notebook_like_script_that_never_closes_leaves_no_child(stdio_params, tmp_path):
    program = f"""
import asyncio, io, sys
sys.stderr = io.StringIO()
from oxygraph import MAS, oxy

with asyncio.Runner() as cells:
    client = oxy.StdioMCPClient(name="counter", params={stdio_params!r})
    mas = cells.run(MAS.create(oxy_space=[client], storage="memory"))
    print(*(cells.run(mas.call(name, {{}})) for name in ("count", "count", "pid")))
print("Traceback" in sys.stderr.getvalue())
"""
    script = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, stdout=asyncio.subprocess.PIPE, cwd=tmp_path
    )
    first, second, pid, complained = (await script.communicate())[0].decode().split()
    assert (script.returncode, first, second, complained) == (0, "1", "2", "False")
    assert not is_alive(pid)


async def test_a_child_s_child_that_ignores_signals_ends_with_the_mas(stdio_params, tmp_path):
    stubborn = "trap '' TERM INT HUP; sleep 600 >/dev/null 2>&1 & echo $! >pid; exec \"$@\""
    line = ["-c", stubborn, "sh", stdio_params["command"], *stdio_params["args"]]
    client = oxy.StdioMCPClient(name="counter", params={"command": "sh", "args": line})
    async with MAS(oxy_space=[client], storage="memory"):
        pid = (tmp_path / "pid").read_text()
        assert is_alive(pid)
    await until(lambda: not is_alive(pid))


async def test_a_child_that_ignores_sigterm_ends_with_the_event_loop(stdio_params, tmp_path):
    line = ["-c", "trap '' TERM; exec \"$@\"", "sh", stdio_params["command"], *stdio_params["args"]]
    client = oxy.StdioMCPClient(name="counter", params={"command": "sh", "args": line})
    mas = MAS(oxy_space=[client], storage="memory")

    async def never_close():
        await mas.init()
        return await mas.call("pid", {})

    pid = await asyncio.to_thread(asyncio.run, never_close())
    await until(lambda: not is_alive(pid))
    await mas.close()


async def test_without_keep_alive_each_call_has_a_new_session(running, mcp_service, transport):
    tools = await running(http_client(transport, mcp_service.url, is_keep_alive=False))
    assert [await tools.output("count") for _ in range(2)] == ["1", "1"]


async def seen_headers(tools, **shared_data):
    return json.loads((await tools.output("seen_headers", shared_data=shared_data))[::-1])


async def test_only_fixed_headers_are_sent_by_default(running, mcp_service, transport):
    tools = await running(http_client(transport, mcp_service.url, headers={"X-Key": SECRET}))
    seen = await seen_headers(tools, headers={"x-user": "a"}, _headers={"cookie": "b"})
    assert seen["x-key"] == SECRET
    assert not {"x-user", "cookie"} & seen.keys()


async def test_each_caller_sends_only_its_own_headers(running, mcp_service, transport):
    fields = {"headers": {"X-User": "nobody"}, "is_dynamic_headers": True}
    tools = await running(http_client(transport, mcp_service.url, **fields))
    seen = await asyncio.gather(*(seen_headers(tools, headers={"x-USER": user}) for user in "abcd"))
    assert [headers["x-user"] for headers in seen] == list("abcd")
    assert (await seen_headers(tools, _headers={"x-user": "e"}))["x-user"] == "nobody"
    error = await tools.error("count", shared_data={"headers": {"x-user": f"{SECRET}\r\nx: y"}})
    assert "'x-user'" in error
    assert SECRET not in error


async def test_inherited_headers_are_filtered_and_never_stored(mcp_service, tmp_path):
    incoming = {
        "authorization": f"Bearer {SECRET}",
        "host": "front.example",
        "content-length": "3",
        "connection": "close, x-hop",
        "x-hop": "1",
        "mcp-session-id": "another",
    }
    client = http_client("streamable", mcp_service.url, is_inherit_headers=True)
    shared_data = {"_headers": incoming}
    async with MAS(oxy_space=[client], storage="memory") as mas:
        response = await mas.chat_with_agent({"callee": "seen_headers", "shared_data": shared_data})
    seen = json.loads(response.output[::-1])
    assert {name for name in incoming if seen.get(name) == incoming[name]} == {"authorization"}

    async with MAS(oxy_space=[client], storage=f"sqlite:///{tmp_path}/runs.db") as mas:
        response = await mas.chat_with_agent({"callee": "count", "shared_data": shared_data})
    assert response.output == "1"
    stored = all_that_was_written(tmp_path)
    assert b"count" in stored
    assert SECRET.encode() not in stored


async def test_an_sdk_without_request_ids_is_named_as_the_cause(running, stdio_params, monkeypatch):
    tools = await running(oxy.StdioMCPClient(name="counter", params=stdio_params))

    def gone(session):
        raise AttributeError

    monkeypatch.setattr("mcp.ClientSession._request_id", property(gone), raising=False)
    assert "mcp has no _request_id" in await tools.error("count")
