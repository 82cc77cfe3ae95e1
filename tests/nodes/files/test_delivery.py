"""Which files a turn hands to its user."""

import asyncio
import base64
from io import BytesIO
from itertools import count
from pathlib import Path

import docx
import pytest
from langgraph.types import interrupt

from oxygraph import MAS, Config, OxyOutput, OxyRequest, oxy, preset_tools
from oxygraph.errors import Blocked, CallFailed, NotFound
from oxygraph.nodes.attachments import read_attachment, save_attachment
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.serving import calling, workflow

PNG = b"\x89PNG\r\n\x1a\n and so on"


def tool(function, **fields):
    return oxy.FunctionTool(name=function.__name__, desc="Works", func_process=function, **fields)


def attached(data, **about):
    return {"base64": base64.b64encode(data).decode(), **about}


async def report(oxy_request: OxyRequest):
    return await deliver(oxy_request, "Q1 report.csv", b"a,b")


async def contents(mas, response):
    """The turn's files as they are stored, each after its name."""
    return [(f["file_name"], await mas.read_file(f["name"])) for f in response.extra["files"]]


async def test_a_file_comes_from_any_depth_once_and_lasts_with_its_conversation(start):
    async def twice(request):
        for _ in range(2):
            await request.call(callee="analyst", arguments={"query": "Go"})
        return "Done."

    llm = ScriptedLLM(replies=[tool_call("report"), "Made."] * 2)
    analyst = oxy.ReActAgent(name="analyst", tools=["report"])
    mas = await start(llm, tool(report), workflow(twice, sub_agents=["analyst"]), analyst)
    *_, answer = [event async for event in mas.stream({"query": "Go", "group_id": "g"})]
    (file,) = answer["files"]
    about = {"file_name": "Q1 report.csv", "mime_type": "text/csv", "size": 3}
    assert file == {"name": file["name"], **about}
    trace = await mas.trace(answer["current_trace_id"])
    assert [n.extra["delivered"] for n in trace.nodes if n.callee == "report"] == [
        [file["name"]]
    ] * 2

    await mas.prune(older_than_days=1)
    assert await mas.read_file(file["name"]) == b"a,b"
    await mas.delete_conversation("g")
    with pytest.raises(NotFound, match="conversation"):
        await mas.read_file(file["name"])


@pytest.mark.parametrize("sees_images", [False, True])
async def test_what_a_tool_returns_is_delivered_but_not_what_the_user_sent(start, sees_images):
    def draw():
        files = [attached(PNG), attached(b"%", file_name="../a.txt"), attached(PNG + b"mine")]
        others = [attached(PNG + b"!", is_for_user=False), "/etc/passwd", {"base64": 1}]
        return OxyOutput(result="Drawn", attachments=files + others)

    llm = ScriptedLLM(replies=[tool_call("draw"), "Done."], is_multimodal_supported=sees_images)
    mas = await start(llm, tool(draw), oxy.ReActAgent(name="bot", tools=["draw"]))
    Path("mine.png").write_bytes(PNG + b"mine")
    response = await mas.chat_with_agent({"query": "Go", "attachments": ["mine.png"]})
    assert await contents(mas, response) == [("image.png", PNG), ("a.txt", b"%")]


async def test_a_saved_file_is_delivered_unless_it_is_for_other_code(start):
    async def save(oxy_request: OxyRequest):
        await save_attachment(oxy_request, "by tool.txt", b"1")

    async def work(request):
        await request.call(callee="save", arguments={})
        own = await save_attachment(request, "own.txt", b"2")
        return await save_attachment(request, "named.txt", await read_attachment(request, own))

    mas = await start(tool(save), workflow(work, tools=["save"]))
    response = await mas.chat_with_agent({"query": "Go"})
    assert await contents(mas, response) == [("by tool.txt", b"1"), ("named.txt", b"2")]


async def test_only_the_try_that_succeeds_delivers(start):
    tries = count()

    async def shaky(oxy_request: OxyRequest):
        await deliver(oxy_request, f"{(number := next(tries))}.txt", b"x")
        if number != 1:
            raise ConnectionError

    async def work(request):
        for _ in range(2):
            await request.call(callee="shaky", arguments={})
        return "Done."

    mas = await start(tool(shaky, retries=2, delay=0), workflow(work, tools=["shaky"]))
    assert await contents(mas, await mas.chat_with_agent({"query": "Go"})) == [("1.txt", b"x")]


async def test_a_pause_or_a_failure_holds_the_files_back_and_repeats_none(start):
    runs = count()

    def ask(response):
        interrupt("Send it?")
        return response

    async def work(request):
        await deliver(request, "run.txt", str(number := next(runs)).encode())
        await request.call(callee="report", arguments={})
        if number == 1:
            raise ValueError("Not yet")
        return "Done."

    mas = await start(tool(report, func_process_output=ask), workflow(work, tools=["report"]))
    paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    failed = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "yes"})
    assert failed.state.name == "FAILED"
    assert "files" not in paused.extra | failed.extra
    files = await contents(mas, await mas.retry("t"))
    assert files == [("Q1 report.csv", b"a,b"), ("run.txt", b"2")]


async def test_a_call_that_was_cut_off_leaves_no_file(start, storage_url):
    runs, reached = count(), asyncio.Event()

    async def slow(oxy_request: OxyRequest):
        await deliver(oxy_request, f"{(number := next(runs))}.txt", b"x")
        if number == 0:
            await oxy_request.call(callee="report", arguments={})  # commits what came before
            reached.set()
            await asyncio.Event().wait()

    def space():
        return [*calling(tool(slow)), tool(report, is_permission_required=False)]

    Config.set_run_drain_seconds(0)
    async with MAS(oxy_space=space(), storage=storage_url) as first:
        turn = asyncio.create_task(first.chat_with_agent({"query": "Go", "current_trace_id": "t"}))
        await reached.wait()
    await asyncio.gather(turn, return_exceptions=True)
    mas = await start(*space())
    names = [name for name, _ in await contents(mas, await mas.resume("t"))]
    assert names == ["Q1 report.csv", "1.txt"]


@pytest.mark.parametrize("callee", ["boss", "bot"])
async def test_a_blocked_answer_takes_its_files_with_it(start, callee):
    def refuse(text, request):
        if text == "Made.":
            raise Blocked("No.")

    async def work(request):
        return (await request.call(callee="bot", arguments={"query": "Go"})).output

    llm = ScriptedLLM(replies=[tool_call("report"), "Made."])
    bot = oxy.ReActAgent(name="bot", tools=["report"], output_guards=[refuse])
    mas = await start(llm, tool(report), bot, workflow(work, name="boss", sub_agents=["bot"]))
    events = [event async for event in mas.stream({"query": "Go", "callee": callee})]
    assert events[-1]["content"] == "No."
    assert "files" not in events[-1]
    assert callee == "boss" or "upload:" not in str(events)


async def test_output_guards_read_files_as_they_read_answers(start):
    async def mask(text, request):
        await request.call(callee="audit", arguments={})  # a guard may call, and the turn resume
        if "secret" in text:
            raise Blocked("No secrets.")
        return text.replace("ann@x.org", "***")

    def audit():
        return "Seen"

    async def export(oxy_request: OxyRequest):
        await deliver(oxy_request, "ann@x.org.csv", b"to,ann@x.org")
        await deliver(oxy_request, "clean.csv", b"a\r\nb")
        await save_attachment(oxy_request, "saved.txt", b"By ann@x.org")
        (document := docx.Document()).add_paragraph("For ann@x.org")
        document.save(letter := BytesIO())
        files = [attached(b"A secret"), attached(letter.getvalue()), attached(PNG)]
        return OxyOutput(result="Made", attachments=files)

    async def work(request):
        await request.call(callee="export", arguments={})
        with pytest.raises(CallFailed, match="No secrets"):
            await deliver(request, "b.txt", b"secret")
        own = [attached(b"Ask ann@x.org", file_name="own.txt")]
        return OxyOutput(result=interrupt("Well?"), attachments=own)

    bot = workflow(work, tools=["export", "audit"], output_guards=[mask])
    mas = await start(tool(export), tool(audit), bot)
    paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    response = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "Fine"})
    assert dict(await contents(mas, response)) == {
        "file.csv": b"to,***",
        "clean.csv": b"a\r\nb",
        "saved.txt": b"By ***",
        "image.png": PNG,
        "own.txt": b"Ask ***",
    }


@pytest.mark.parametrize(("data", "cause"), [("text", ".encode()"), (b"x" * 9, "max_upload_bytes")])
async def test_a_file_that_cannot_be_delivered_fails_the_call(start, data, cause):
    Config.set_server_max_upload_bytes(8)

    async def work(request):
        return await deliver(request, "a.txt", data)

    assert cause in (await (await start(workflow(work))).chat_with_agent({"query": "Go"})).output


async def test_a_workspace_file_is_delivered(start):
    write = tool_call("write_file", path="out/report.md", content="# Fine")
    llm = ScriptedLLM(replies=[write, tool_call("deliver_file", path="out/report.md"), "Done."])
    hub = preset_tools.workspace_tools
    mas = await start(llm, hub, oxy.ReActAgent(name="bot", tools=[hub.name]))
    response = await mas.chat_with_agent({"query": "Go"})
    assert await contents(mas, response) == [("report.md", b"# Fine")]


async def test_a_file_that_is_left_out_is_named_with_the_reason(start):
    def guard(text, request):
        if "secret" in text:
            raise Blocked("Not that.")
        return text.replace("ann", "***")

    def export():
        files = {"ann.csv": b"x" * 9, "b.txt": b"secret", "secret.txt": b"x"}
        return OxyOutput(
            result="Made", attachments=[attached(files[n], file_name=n) for n in files]
        )

    Config.set_server_max_upload_bytes(8)
    llm = ScriptedLLM(replies=[tool_call("export"), "Done."])
    bot = oxy.ReActAgent(name="bot", tools=["export"], output_guards=[guard])
    mas = await start(llm, tool(export), bot)
    *_, answer = [event async for event in mas.stream({"query": "Go"})]
    assert answer["undelivered_files"] == [
        {"file_name": "file.csv", "reason": "It is over 8 bytes (server.max_upload_bytes)."},
        {"file_name": "b.txt", "reason": "Not that."},
        {"file_name": "file", "reason": "Not that."},
    ]
    asked = [n for n in (await mas.trace(answer["current_trace_id"])).nodes if n.callee == llm.name]
    assert "The user did not get 'b.txt'. Not that." in str(asked[-1].input)


async def test_what_a_guard_only_adds_alters_no_file(start):
    def guard(text, request):
        return f"Note: {text.replace('ann', '***')}\n\nNo advice."

    async def work(request):
        await deliver(request, "a.csv", b"a,b\n")
        await deliver(request, "b.csv", b"to,ann\n")
        return "Done."

    mas = await start(workflow(work, output_guards=[guard]))
    response = await mas.chat_with_agent({"query": "Go"})
    assert await contents(mas, response) == [("a.csv", b"a,b\n"), ("b.csv", b"to,***\n")]
