"""Delivered files in each dialect, and who may fetch them."""

import base64
from urllib.parse import unquote

import pytest
from openai import AsyncOpenAI

from oxygraph import Config, OxyOutput, OxyRequest, OxyResponse, OxyState, oxy
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.mcp_client import session_of
from tests.support.serving import messages, post, workflow

KEYS = {name: f"the-long-key-of-{name}" for name in ("ann", "bob", "oncall")}
PNG = b"\x89PNG\r\n\x1a\n and so on"
PAGE, NAME = b"<svg onload='alert(1)'/>", '图 "a"; b.svg'
FILES = [("chart.png", PNG), (NAME, PAGE)]
sqlite_only = pytest.mark.sqlite_only


def analyst(**fields):
    async def draw(oxy_request: OxyRequest):
        await deliver(oxy_request, "chart.png", PNG)
        await deliver(oxy_request, f"../{NAME}\r\n", PAGE)
        return "Drawn"

    def reply(messages):
        return "Done." if messages[-1]["content"].startswith("Tool [") else tool_call("draw")

    tool = oxy.FunctionTool(name="draw", desc="Draws", func_process=draw)
    return ScriptedLLM(replies=reply), tool, oxy.ReActAgent(name="bot", tools=["draw"], **fields)


def names(files):
    return [file["file_name"] for file in files]


@pytest.fixture
async def ann(start, connect):
    client = await connect(await start(*analyst(), operators=["oncall"]), api_keys=KEYS)
    client.headers["X-Api-Key"] = KEYS["ann"]
    return client


async def test_only_the_user_and_operators_fetch_a_file_and_never_as_a_page(ann):
    files = (await post(ann, "/chat", query="Go"))["files"]
    assert names(files) == ["chart.png", NAME]
    for who, status in (("bob", 404), ("oncall", 200), ("ann", 200)):
        params, key = {"file_name": files[1]["name"]}, {"X-Api-Key": KEYS[who]}
        reply = await ann.get("/upload", params=params, headers=key)
        assert reply.status_code == status
    assert (reply.content, reply.headers["content-type"]) == (PAGE, "application/octet-stream")
    assert "sandbox" in reply.headers["content-security-policy"]
    kind, label = reply.headers["content-disposition"].split("; filename*=UTF-8''")
    assert (kind, unquote(label)) == ("attachment", NAME)
    assert not {*label} & {*' ";'}

    (answer,) = messages((await ann.post("/sse/chat", json={"query": "Go"})).text, "answer")
    assert names(answer["files"]) == names(files)


async def test_a_users_files_count_towards_their_quota(ann):
    Config.set_quota_upload_bytes(100)
    reply = await ann.post("/sse/chat", json={"query": "Go"})
    assert "exceed your quota" in reply.text
    assert '"files"' not in reply.text


@pytest.mark.parametrize("guards", [[], [lambda text, request: None]])
async def test_a_langgraph_answer_keeps_its_files(start, connect, guards):
    client = await connect(await start(*analyst(output_guards=guards)))
    thread = (await client.post("/threads", json={})).json()["thread_id"]
    run = {"assistant_id": "bot", "input": {"messages": [{"role": "user", "content": "Go"}]}}
    stream = await client.post(f"/threads/{thread}/runs/stream", json=run)
    assert "image/png" in stream.text
    state = (await client.post(f"/threads/{thread}/runs/wait", json=run)).json()
    answers = [m for m in state["messages"] if m["content"] == "Done."]
    assert [names(m["response_metadata"]["files"]) for m in answers] == [["chart.png", NAME]] * 2


@sqlite_only
async def test_an_openai_client_gets_links_and_downloads_them(start, serve):
    url = await serve(await start(*analyst()), api_keys=KEYS)
    asked = {"model": "bot", "messages": [{"role": "user", "content": "Go"}]}
    async with AsyncOpenAI(base_url=f"{url}/v1", api_key=KEYS["ann"]) as client:
        whole = await client.chat.completions.create(**asked)
        async with client.chat.completions.stream(**asked) as stream:
            streamed = await stream.get_final_completion()
        for message in (whole.choices[0].message, streamed.choices[0].message):
            assert (message.content, names(message.files)) == ("Done.", ["chart.png", NAME])
            assert (await client.files.content(message.files[1]["name"])).content == PAGE
            link = message.annotations[0].url_citation
            assert (link.title, link.url.startswith(f"{url}/v1/files/")) == ("chart.png", True)


@sqlite_only
async def test_an_mcp_result_holds_the_files(start, connect):
    client = await connect(await start(*analyst()), enable_mcp_server=True)
    async with session_of(client) as session:
        result = await session.call_tool("bot", {"query": "Go"})
    text, image, other = result.content
    assert (text.text, image.mimeType, base64.b64decode(image.data)) == ("Done.", "image/png", PNG)
    assert base64.b64decode(other.resource.blob) == PAGE
    assert names(result.structuredContent["files"]) == ["chart.png", NAME]


@sqlite_only
@pytest.mark.parametrize("protocol", ["sse", "a2a", "a2a stream", "mcp"])
async def test_a_remote_agents_files_become_ours(start, serve, connect, protocol):
    far = await start(*analyst(), storage="memory")
    options = {"enable_mcp_server": protocol == "mcp", "enable_a2a_server": "a2a" in protocol}
    url = await serve(far, api_keys=KEYS, **options)
    fields = {"name": "bot", "headers": {"X-Api-Key": KEYS["ann"]}}
    if protocol == "mcp":
        remote = oxy.StreamableMCPClient(server_url=f"{url}/mcp", **fields | {"name": "far"})
    elif protocol == "sse":
        remote = oxy.SSEOxyGent(server_url=url, **fields)
    else:
        streaming = "stream" in protocol
        remote = oxy.A2AClientAgent(server_url=f"{url}/a2a", streaming=streaming, **fields)

    async def work(request):
        await request.call(callee="bot", arguments={"query": "Go"})
        return "Relayed."

    callees = {"tools": ["far"]} if protocol == "mcp" else {"sub_agents": ["bot"]}
    client = await connect(await start(workflow(work, name="boss", **callees), remote))
    files = (await post(client, "/chat", query="Go"))["files"]
    replies = [await client.get("/upload", params={"file_name": f["name"]}) for f in files]
    assert [*zip(names(files), (reply.content for reply in replies), strict=True)] == FILES


@sqlite_only
async def test_mcp_and_a2a_name_a_file_that_was_left_out(start, connect):
    def export(request):
        file = {"base64": base64.b64encode(PNG).decode(), "file_name": "chart.png"}
        return OxyOutput(result="Made", attachments=[file])

    Config.set_server_max_upload_bytes(8)
    mas = await start(workflow(export))
    client = await connect(mas, enable_mcp_server=True, enable_a2a_server=True)
    said = "chart.png could not be delivered. It is over 8 bytes (server.max_upload_bytes)."
    async with session_of(client) as session:
        assert (await session.call_tool("bot", {"query": "Go"})).content[-1].text == said

    async def send(method):
        message = {"messageId": method, "role": "ROLE_USER", "parts": [{"text": "Go"}]}
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"message": message}}
        return await client.post("/a2a", json=body, headers={"A2A-Version": "1.0"})

    status = (await send("SendMessage")).json()["result"]["task"]["status"]
    text, data = status["message"]["parts"]
    assert (status["state"], text["text"]) == ("TASK_STATE_COMPLETED", said)
    assert names(data["data"]["undelivered_files"]) == ["chart.png"]
    assert said in (await send("SendStreamingMessage")).text


@sqlite_only
async def test_a_programs_own_extra_stays_private(start, connect):
    def work(request):
        return OxyResponse(state=OxyState.COMPLETED, output="Hi", extra={"files": ["/srv/a"]})

    assert "files" not in await post(await connect(await start(workflow(work))), "/chat", query="?")
