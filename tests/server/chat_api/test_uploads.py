import asyncio
import base64
import json
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import Config, OxyOutput, OxyState, oxy
from oxygraph.errors import InvalidRequest
from oxygraph.nodes.attachments import read_attachment, save_attachment
from oxygraph.schemas.attachments import NAME, split_attachments, with_attachments
from oxygraph.storage.messages.cells import decompressed
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call
from tests.support.serving import approving, echo, post, workflow

PNG = b"\x89PNG\r\n\x1a\n" + b"the pixels " * 40
ENCODED = base64.b64encode(PNG).decode()
IMAGE = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{ENCODED}"}}
PDF = b"%PDF-1.7 an invoice"
KEYS = {"ann": "key-of-ann", "bob": "key-of-bob"}
BOB = {"X-Api-Key": KEYS["bob"]}

sqlite_only = pytest.mark.sqlite_only


@pytest.fixture
async def provider():
    async with ScriptedServer(lambda messages: "Seen.") as server:
        yield server


def model(provider, **fields):
    fields = {"name": "default_llm", "is_multimodal_supported": True} | fields
    return oxy.HttpLLM(base_url=provider.url, model_name="m", **fields)


async def upload(client, name, data, **options):
    reply = await client.post("/upload", files={"file": (name, data)}, **options)
    assert reply.status_code == 200, reply.text
    return reply.json()["data"]["file_name"]


async def is_stored(client, name):
    return (await client.get("/upload", params={"file_name": name})).status_code == 200


def images_in(request):
    contents = [m["content"] for m in request["messages"] if isinstance(m["content"], list)]
    return [part for content in contents for part in content if part["type"] == "image_url"]


def name_in(messages):
    return NAME.search(json.dumps(messages))[0]


async def test_an_image_outlasts_a_restart_and_is_stored_once(start, connect, provider):
    mas = await start(model(provider), oxy.ChatAgent(name="bot"))
    name = await upload(await connect(mas), "my cat.png", PNG)
    assert name.endswith("/my_cat.png")
    await mas.close()

    mas = await start(model(provider), oxy.ChatAgent(name="bot"))
    client = await connect(mas)
    first = await post(client, "/chat", query="Who is this?", attachments=[name])
    await post(client, "/chat", query="Its colour?", from_trace_id=first["current_trace_id"])

    question, follow_up = provider.requests
    assert question["messages"][-1]["content"][0]["text"].startswith("Who is this?")
    assert images_in(question) == images_in(follow_up) == [IMAGE]
    assert follow_up["messages"][-1]["content"] == "Its colour?"
    stored = [checkpoint async for checkpoint in mas.storage.checkpointer.alist(None)]
    for table in ("oxy_runs", "oxy_calls", "oxy_events", "oxy_texts", "oxy_lists"):
        rows = await mas.storage.database.fetch(f"SELECT * FROM {table}")
        stored += [decompressed(c) if type(c) is bytes else c for row in rows for c in row]
    assert name in str(stored)
    assert ENCODED[:40] not in str(stored) and "the pixels" not in str(stored)


@sqlite_only
async def test_a_text_model_gets_a_note_for_any_image(start, provider):
    mas = await start(model(provider, is_multimodal_supported=False), oxy.ChatAgent(name="bot"))
    Path("cat.png").write_bytes(PNG)
    await mas.chat_with_agent({"query": "Who?", "attachments": ["cat.png"]})
    await mas.chat_with_agent({"query": [{"type": "text", "text": "Who?"}, IMAGE]})
    for request in provider.requests:
        said = request["messages"][-1]["content"]
        assert said.startswith("Who?") and "cannot see" in said and ENCODED[:20] not in said


@sqlite_only
async def test_text_is_quoted_as_people_save_it(start):
    mas = await start(*echo())
    rows = "城市,价格\n" + "北京的一家酒店,三百元\n上海的一间民宿,两百元\n" * 5
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        Path("价格.CSV").write_bytes(rows.replace("\n", "\r\n").encode(encoding))
        said = (await mas.chat_with_agent({"query": "", "attachments": [Path("价格.CSV")]})).output
        assert f'/价格.CSV">\n{rows}\n</file>' in said

    Path("long.txt").write_text("é" * 50_000 + "THE END" * 50_000)
    said = (await mas.chat_with_agent({"query": "", "attachments": ["long.txt"]})).output
    assert said.count("é") == 50_000 and "THE END" not in said and "only the first" in said


@sqlite_only
async def test_a_long_conversation_sends_the_newest_files(start, provider):
    mas = await start(model(provider), oxy.ChatAgent(name="bot"))
    Path("old.png").write_bytes(PNG + b"old")
    Path("new.png").write_bytes(PNG)
    first = await mas.chat_with_agent({"query": "One", "attachments": ["old.png"]})
    follows = {"from_trace_id": first.oxy_request.current_trace_id}
    await mas.chat_with_agent({"query": "Two", "attachments": ["new.png"] * 20} | follows)
    assert images_in(provider.requests[-1]) == [IMAGE] * 20


@sqlite_only
async def test_python_may_name_a_url_and_is_told_what_is_wrong(start, provider):
    mas = await start(model(provider), oxy.ChatAgent(name="bot"))
    Config.set_server_max_upload_bytes(len(PNG))

    async def serve(request):
        return web.Response(body=PNG * int(request.match_info["copies"]))

    app = web.Application()
    app.router.add_get("/{copies}/cat", serve)
    Path("big").write_bytes(PNG * 2)
    async with TestServer(app) as site:
        await mas.chat_with_agent({"query": "?", "attachments": [str(site.make_url("/1/cat"))]})
        for attachments, cause in [
            ([str(site.make_url("/2/cat"))], "max_upload_bytes"),
            ([str(site.make_url("/dog?key=hush"))], "HTTP 404"),
            (["big"], "max_upload_bytes"),
            (["absent.png"], "no file 'absent.png'"),
            (["."], "no file"),
            ([PNG], "not bytes"),
            ("big", "must be a list"),
            (["big"] * 21, "at most 20"),
        ]:
            with pytest.raises(InvalidRequest, match=cause) as refusal:
                await mas.chat_with_agent({"query": "?", "attachments": attachments})
            assert "hush" not in str(refusal.value)
    assert [*map(images_in, provider.requests)] == [[IMAGE]]


async def test_over_http_only_an_own_upload_can_be_named(start, connect, provider):
    mas = await start(model(provider), oxy.ChatAgent(name="bot"))
    client = await connect(mas, api_keys=KEYS, enable_mcp_server=True)
    client.headers.update(
        {"X-Api-Key": KEYS["ann"], "Accept": "application/json, text/event-stream"}
    )
    as_json = {"headers": {"Content-Type": "application/json"}}
    Path("private.txt").write_text("the private text")
    bobs = await upload(client, "private.txt", b"the private text", headers=BOB)
    assert not await is_stored(client, bobs)

    def graph_run(query, **arguments):
        messages = [{"role": "user", "content": query}]
        return {"assistant_id": "bot", "input": {"messages": messages, "arguments": arguments}}

    for name in ("private.txt", str(Path("private.txt").absolute()), provider.url, bobs, {"a": 1}):
        payload = {"query": "Read it", "attachments": [name]}
        tool = {"name": "bot", "arguments": payload}
        for path, body in [
            *((path, payload) for path in ("/chat", "/sse/chat", "/async/chat")),
            ("/runs/wait", graph_run("Read it", attachments=[name])),
            ("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": tool}),
        ]:
            assert "not an upload of yours" in (await client.post(path, json=body)).text, path
    assert provider.requests == []

    by_path = {"type": "image_url", "image_url": {"url": "private.txt"}}
    markdown = f"[a](private.txt) ![b]({provider.url}/cat.png) [Attached: private.txt] {bobs}"
    await post(client, "/chat", query=markdown)
    await post(client, "/chat", query=[by_path])
    await post(client, "/runs/wait", **as_json, **graph_run([by_path]))
    messages = [{"role": "user", "content": markdown}]
    await post(client, "/v1/chat/completions", **as_json, model="bot", messages=messages)
    assert len(provider.requests) == 4
    assert "private text" not in str(provider.requests)
    assert not any(map(images_in, provider.requests))

    own = await upload(client, "cat.png", PNG)
    thread = (await post(client, "/threads", **as_json))["thread_id"]
    await post(
        client, f"/threads/{thread}/runs/wait", **as_json, **graph_run("Who?", attachments=[own])
    )
    await post(client, f"/threads/{thread}/runs/wait", **as_json, **graph_run("Its colour?"))
    assert [*map(images_in, provider.requests[4:])] == [[IMAGE], [IMAGE]]


@sqlite_only
async def test_a_rerun_or_a_filter_cannot_bring_a_path(start, connect):
    Path("private.txt").write_text("the private text")
    llm = ScriptedLLM(replies=lambda messages: "Done.")
    agents = oxy.ReActAgent(name="bot", sub_agents=["reader"]), oxy.ChatAgent(name="reader")
    mas = await start(llm, *agents)
    client = await connect(mas, func_filter=lambda p: p | {"attachments": p.get("files")})
    await post(client, "/chat", 422, query="Hi", files=["private.txt"])

    trace = await mas.trace((await post(client, "/chat", query="Hi"))["current_trace_id"])
    call = tool_call("reader", query="Read it", attachments=["private.txt"])
    await post(client, "/chat", restart_node_id=trace.nodes[1].node_id, restart_node_output=call)
    assert llm.requests[1][-1]["content"].startswith("Read it")
    assert "private text" not in str(llm.requests)


@sqlite_only
async def test_sub_agents_and_teams_get_what_is_passed_on(start, provider):
    def blind(messages):
        is_done = "execution result" in messages[-1]["content"]
        return "Done." if is_done else tool_call("eye", query=f"Describe {name_in(messages)}.")

    async def draw(request):
        (name,) = request.get_arguments("attachments")
        copy = await save_attachment(request, "copy.png", await read_attachment(request, name))
        return (
            await request.call(callee="eye", arguments={"query": "?", "attachments": [copy]})
        ).output

    mas = await start(
        ScriptedLLM(replies=blind),
        model(provider, name="vision"),
        oxy.ReActAgent(name="bot", sub_agents=["eye"]),
        workflow(draw, name="flow", sub_agents=["eye"]),
        oxy.ChatAgent(name="eye", llm_model="vision"),
        oxy.ChatAgent(name="team", llm_model="vision", team_size=2),
    )
    Path("cat.png").write_bytes(PNG)
    for callee in ("bot", "flow", "team"):
        await mas.chat_with_agent({"query": "Who?", "attachments": ["cat.png"], "callee": callee})
    assert [*map(images_in, provider.requests)] == [[IMAGE]] * 5


async def test_a_tool_gets_a_path_also_after_an_edited_approval(start, connect):
    paths = []

    def count(path: str) -> str:
        paths.append(Path(path))
        return Path(path).read_text()

    def reply(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool [") else tool_call("count", path=name_in(messages))

    llm = ScriptedLLM(replies=reply)
    tool = oxy.FunctionTool(name="count", desc="Counts", func_process=count, needs_approval=True)
    client = await connect(await start(llm, tool, oxy.ReActAgent(name="bot", tools=["count"])))
    name = await upload(client, "../../bill.pdf", PDF)
    for edits in (False, True):
        paused = await post(client, "/chat", query="How long?", attachments=[name])
        answers = approving(paused["interrupts"])
        if edits:
            (asked,) = paused["interrupts"]
            action = asked["value"]["action_requests"][0]
            answers[asked["id"]] = {"decisions": [{"type": "edit", "edited_action": action}]}
        done = await post(client, "/resume", trace_id=paused["current_trace_id"], answers=answers)
        assert done["answer"].endswith(PDF.decode())
    assert "application/pdf" in llm.requests[0][-1]["content"]
    assert [path.name for path in paths] == ["bill.pdf"] * 2
    assert list(Path("cache_dir/attachments").iterdir()) == []


@sqlite_only
@pytest.mark.parametrize("protocol", ["text", "native"])
async def test_the_image_of_a_tool_reaches_the_model(start, provider, protocol):
    def plot():
        image = {"type": "image", "mime_type": "image/png", "base64": ENCODED}
        return OxyOutput(result="A chart.", attachments=[image, "chart.png"])

    call = tool_call("plot") if protocol == "text" else Reply(calls=[("plot", {})] * 2)
    provider.replies = [call, "It rises."]
    mas = await start(
        model(provider, tool_calling=protocol),
        oxy.FunctionTool(name="plot", desc="Plots", func_process=plot),
        oxy.ReActAgent(name="bot", tools=["plot"]),
    )
    assert (await mas.chat_with_agent({"query": "Plot it"})).state is OxyState.COMPLETED
    request = provider.requests[1]
    assert images_in(request) == [IMAGE]
    results = ["user"] if protocol == "text" else ["tool", "tool", "user"]
    assert [m["role"] for m in request["messages"][3:]] == results


async def test_a_file_goes_with_the_last_conversation_that_uses_it(start, connect):
    mas = await start(workflow(lambda request: "Done."))
    client = await connect(mas)
    shared, own, unused = await asyncio.gather(*(upload(client, "a.pdf", PDF) for _ in range(3)))

    async def left():
        return [name for name in (shared, own, unused) if await is_stored(client, name)]

    first = await post(client, "/chat", query="Hi", attachments=[shared, own])
    await post(client, "/chat", query="Hi", attachments=[shared])
    await mas.delete_conversation(first["group_id"])
    await mas.prune(older_than_days=1)
    assert await left() == [shared, unused]
    await mas.prune(older_than_days=0)
    assert await left() == []
    assert await mas.storage.database.fetch("SELECT kind FROM oxy_documents") == [("upgrade",)]


@sqlite_only
async def test_a_download_is_never_a_page(start, connect):
    client = await connect(await start(*echo()))
    for given_name in ("a.html", "a.svg", "..", "假的.png", "x" * 300 + ".txt", "a\\b c."):
        name = await upload(client, given_name, b"<script>alert(1)</script>")
        reply = await client.get("/upload", params={"file_name": name})
        assert reply.content == b"<script>alert(1)</script>"
        assert reply.headers["content-type"] == "application/octet-stream"
        assert reply.headers["content-disposition"].startswith("attachment;")
    assert "file" in (await post(client, "/upload", 422, file="a.txt"))["message"]


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.text().map(str.rstrip), st.lists(st.from_regex(NAME, fullmatch=True), unique=True))
def test_names_are_added_to_a_query_once_and_can_be_taken_off(query, names):
    named = with_attachments(query, names)
    assert with_attachments(named, names) == named
    assert split_attachments(named) == (query, names)
