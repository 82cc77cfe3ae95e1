import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from starlette.exceptions import HTTPException

from oxygraph import Config
from oxygraph.server.security.limits import check_nesting
from tests.support.serving import Gate, begin, calling, echo, followed, post


@pytest.mark.sqlite_only
async def test_a_large_body_is_refused_whether_or_not_it_states_its_size(start, connect):
    Config.set_server_max_body_bytes(1000)
    client = await connect(await start(*echo()))
    body = json.dumps({"query": "x" * 987}).encode()
    assert len(body) == 1000

    async def chunked(*chunks):
        for chunk in chunks:
            yield chunk

    assert (await client.post("/chat", content=chunked(body[:9], body[9:]))).status_code == 200
    for path in ("/chat", "/threads", "/v1/chat/completions"):
        for content in (body + b" ", chunked(body, b" ")):
            reply = await client.post(path, content=content)
            assert reply.status_code == 413
            assert "max_body_bytes" in reply.json()["message"]
    Config.set_server_max_upload_bytes(2000)
    assert (await client.post("/upload", content=b"x" * 2000)).status_code != 413
    assert "max_upload_bytes" in (await client.post("/upload", content=b"x" * 2001)).text


@pytest.mark.sqlite_only
async def test_a_stated_size_is_refused_before_the_body_is_sent(start, connect):
    client = await connect(await start(*echo()))
    reader, writer = await asyncio.open_connection("127.0.0.1", client.base_url.port)
    writer.write(b"POST /chat HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n")
    assert b" 413 " in await reader.readline()
    writer.close()


@pytest.mark.sqlite_only
async def test_deep_nesting_is_refused(start, connect):
    client = await connect(await start(*echo()))

    def nested(depth):
        return '{"query": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert (await client.post("/chat", content=nested(64))).status_code == 200
    await post(client, "/chat", query='\\"' + "[" * 500)
    for reply in [
        await client.post("/chat", content=nested(65)),
        await client.post("/threads", content=nested(500_000)),
        await client.post("/threads", content=nested(65).encode("utf-16")),
        await client.post("/threads", content=nested(65).encode("utf-8-sig")),
        await client.get("/chat", params={"payload": nested(65)}),
    ]:
        assert reply.status_code == 422
        assert "max_nesting" in reply.json()["message"]


def depth_of(value):
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


texts = st.text('[]{}"\\ é', max_size=6)
values = st.recursive(
    texts, lambda v: st.lists(v, max_size=3) | st.dictionaries(texts, v, max_size=3)
)


@hypothesis_settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(values)
def test_nesting_is_measured_exactly(value):
    body = json.dumps([[value]]).encode()
    Config.set_server_max_nesting(depth_of(value) + 2)
    check_nesting(body)
    Config.set_server_max_nesting(depth_of(value) + 1)
    with pytest.raises(HTTPException):
        check_nesting(body)


async def test_runs_beyond_the_queue_are_refused_until_there_is_room(start, connect):
    Config.set_run_max_active(1)
    Config.set_run_max_queued(1)
    gate = Gate()
    client = await connect(await start(*calling(gate.tool)))
    accepted = [await begin(client, query="go") for _ in range(2)]
    for path in ("/chat", "/sse/chat", "/async/chat"):
        reply = await client.post(path, json={"query": "go"})
        assert (reply.status_code, reply.headers["retry-after"]) == (429, "1")
    gate.opened.set()
    for trace_id in accepted:
        assert "opened" in await followed(client, trace_id)
    await post(client, "/chat", query="go")
