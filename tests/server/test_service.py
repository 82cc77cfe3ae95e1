import asyncio
import signal
import sys
import webbrowser

import httpx
import pytest
from fastapi import FastAPI

from oxygraph import Config, OxyState
from oxygraph.errors import ConfigError
from tests.support.serving import Gate, begin, calling, echo, followed, messages, post

# Its tool ends only once the server is draining, so the signal always falls inside that step.
PROGRAM = """
import asyncio, sys
from oxygraph import MAS, Config, oxy
from oxygraph.testing import ScriptedLLM, tool_call

async def gate():
    print("in the tool", flush=True)
    while not mas.manager.dispatcher.is_closing:
        await asyncio.sleep(0.01)
    return "drained"

mas = MAS(storage=sys.argv[1], oxy_space=[
    ScriptedLLM(replies=[tool_call("gate")]),
    oxy.FunctionTool(name="gate", desc="Waits", func_process=gate),
    oxy.ReActAgent(name="bot", tools=["gate"]),
])

async def main():
    Config.set_server_auto_open_webpage(False)
    async with mas:
        await mas.start_web_service(port=0)
    print("closed")

asyncio.run(main())
"""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda n: n.name)
@pytest.mark.sqlite_only
async def test_a_signal_drains_and_the_next_server_finishes(start, connect, storage_url, number):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PROGRAM, storage_url, **pipes
    )
    try:
        url = (await process.stdout.readline()).decode().split()[-1]
        async with (
            httpx.AsyncClient(timeout=60) as client,
            client.stream("POST", f"{url}/sse/chat", json={"query": "go"}) as reply,
        ):
            assert await process.stdout.readline() == b"in the tool\n"
            process.send_signal(number)
            await reply.aread()
        output, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    assert (process.returncode, output) == (0, b"closed\n")
    assert b"Traceback" not in errors
    assert "resuming" in messages(reply.text)[-1]["content"]

    gate = Gate()
    client = await connect(await start(*calling(gate.tool)))
    last = messages(await followed(client, reply.headers["x-trace-id"]))[-1]
    assert (last["content"].endswith("drained"), gate.calls) == (True, 0)


async def unfinished_trace(start, connect):
    Config.set_run_drain_seconds(0)
    gate = Gate()
    mas = await start(*calling(gate.tool))
    client = await connect(mas)
    trace_id = await begin(client, query="go")
    await gate.reached.wait()
    await mas.close()
    return trace_id


async def test_a_mounted_app_resumes_what_was_left(start, connect):
    trace_id = await unfinished_trace(start, connect)
    gate = Gate()
    mas = await start(*calling(gate.tool))
    FastAPI().mount("/agents", mas.create_app())
    await gate.reached.wait()
    gate.opened.set()
    run = await mas.manager.find(trace_id)
    assert (await mas.manager.wait(run)).state is OxyState.COMPLETED


@pytest.mark.sqlite_only  # on PostgreSQL, any server takes it over unasked
async def test_resume_takes_over_a_run_whose_process_has_gone(start, connect):
    gate = Gate()
    gate.opened.set()
    client = await connect(await start(*calling(gate.tool)))
    await client.get("/check_alive")
    trace_id = await unfinished_trace(start, connect)
    assert (await post(client, "/resume", trace_id=trace_id))["answer"].endswith("opened")


@pytest.mark.sqlite_only
async def test_a_service_prints_its_url_and_frees_its_port(start, capsys):
    mas = await start(*echo())
    service = await mas.start_web_service(port=0, wait=False)
    assert service.url in capsys.readouterr().out
    port = httpx.URL(service.url).port
    with pytest.raises(ConfigError, match=f"port {port}.*in use"):
        await mas.start_web_service(port=port, wait=False)

    await service.stop()
    assert (await mas.chat_with_agent({"query": "hi"})).output == "re: hi"
    again = await mas.start_web_service(port=port, wait=False)
    await mas.close()
    assert repr(again) == "<WebService stopped>"


@pytest.mark.sqlite_only
async def test_cancelling_the_waiting_task_stops_only_the_server(start, capsys):
    mas = await start(*echo())
    handler = signal.getsignal(signal.SIGTERM)
    serving = asyncio.create_task(mas.start_web_service(port=0))
    while "Serving" not in capsys.readouterr().out:
        await asyncio.sleep(0.01)
    serving.cancel()
    with pytest.raises(asyncio.CancelledError):
        await serving
    assert signal.getsignal(signal.SIGTERM) is handler
    assert (await mas.chat_with_agent({"query": "hi"})).output == "re: hi"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.sqlite_only
async def test_the_browser_opens_only_if_wanted_and_possible(start, serve, monkeypatch):
    loop, opened = asyncio.get_running_loop(), asyncio.Queue()
    monkeypatch.setattr(
        webbrowser, "open", lambda url: loop.call_soon_threadsafe(opened.put_nowait, url)
    )
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    mas = await start(*echo())
    for is_wanted, display in [(False, ":0"), (True, ""), (True, ":0")]:
        Config.set_server_auto_open_webpage(is_wanted)
        monkeypatch.setenv("DISPLAY", display)
        url = await serve(mas)
    assert await opened.get() == url
