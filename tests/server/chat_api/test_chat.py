import asyncio
import json

import pytest

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM
from tests.support.serving import (
    Gate,
    approving,
    begin,
    calling,
    echo,
    followed,
    messages,
    payment,
    post,
    workflow,
)


async def test_a_conversation_goes_on_by_post_and_by_get(start, connect):
    llm, bot = echo()
    client = await connect(await start(llm, bot))
    one = await post(client, "/chat", query="你好")
    assert (one["answer"], one["state"]) == ("re: 你好", "COMPLETED")

    payload = json.dumps({"query": "two", "from_trace_id": one["current_trace_id"]})
    two = await client.get("/chat", params={"payload": payload})
    assert two.json()["group_id"] == one["group_id"]
    assert two.headers["x-trace-id"] == two.json()["current_trace_id"]
    assert [m["content"] for m in llm.requests[-1][1:]] == ["你好", "re: 你好", "two"]


async def test_a_failed_run_is_a_502_with_its_cause(start, connect):
    llm = ScriptedLLM(replies=lambda _: Reply("Bad key", status=401))
    client = await connect(await start(llm, oxy.ChatAgent(name="bot")))
    failed = await post(client, "/chat", 502, query="hi")
    assert failed["state"] == "FAILED"
    assert "Bad key" in failed["error"]
    last = messages((await client.post("/sse/chat", json={"query": "hi"})).text)[-1]
    assert last["type"] == "error"
    assert "Bad key" in last["error"]


async def test_bad_payloads_get_a_4xx_that_names_the_cause(start, connect):
    client = await connect(await start(*echo()))
    await post(client, "/chat", query="hi", current_trace_id="taken")
    for body, status, named in [
        (b"{", 400, "not JSON"),
        (b"", 400, "not JSON"),
        (b'{"query": "\xff"}', 400, "UTF-8"),
        (b"[]", 422, "object"),
        (b"{}", 422, "query"),
        (b'{"query": "hi", "shared_data": 1}', 422, "shared_data"),
        (b'{"query": "hi", "group_data": []}', 422, "group_data"),
        (b'{"query": "hi", "callee": 5}', 422, "callee"),
        (b'{"query": "hi", "callee": "bott"}', 404, "Did you mean 'bot'"),
        (b'{"query": "hi", "from_trace_id": "nope"}', 404, "nope"),
        (b'{"restart_node_id": "nope"}', 404, "restart_node_id"),
        (b'{"query": "hi", "current_trace_id": "taken"}', 409, "taken"),
    ]:
        for path in ("/chat", "/sse/chat", "/async/chat"):
            reply = await client.post(path, content=body)
            assert (reply.status_code, reply.json()["code"]) == (status, status), body
            assert named in reply.json()["message"]
    assert "trace_id" in (await post(client, "/cancel", 422))["message"]
    assert "channel_id" in (await post(client, "/feedback", 422, data="x"))["message"]
    assert (await client.get("/chat", params={"payload": "{"})).status_code == 400


@pytest.mark.sqlite_only
async def test_a_body_saved_with_a_bom_is_read(start, connect):
    client = await connect(await start(*echo()))
    reply = await client.post("/chat", content='{"query": "é"}\r\n'.encode("utf-8-sig"))
    assert reply.json()["answer"] == "re: é"


@pytest.mark.parametrize(("odd", "kept"), [("a\0b", "a\0b"), ("a\ud800b", "a\ufffdb")])
async def test_nul_and_lone_surrogates_are_never_a_500(start, connect, odd, kept):
    client = await connect(await start(*echo()))
    data = {odd: odd}
    turn = await post(client, "/chat", query=odd, shared_data=data, group_data=data, **data)
    assert turn["answer"] == f"re: {kept}"
    trace_id = turn["current_trace_id"]
    assert messages(await followed(client, trace_id), "answer")[0]["content"] == f"re: {kept}"
    view = (await client.get("/view", params={"item_id": trace_id})).json()
    assert view["data"]["nodes"][0]["input"]["query"] == kept
    await post(client, "/chat", query="next", from_trace_id=trace_id)

    fields = [
        "callee",
        "from_trace_id",
        "current_trace_id",
        "group_id",
        "request_id",
        "restart_node_id",
    ]
    bodies = [("/chat", {"query": "hi", field: odd}) for field in fields]
    bodies += [(path, {"trace_id": odd}) for path in ("/resume", "/cancel", "/async/trace")]
    bodies += [("/feedback", {"channel_id": odd})]
    asked = {"model": "bot", "messages": [{"role": "user", "content": odd}]}
    bodies += [("/v1/chat/completions", body) for body in (asked, asked | {"model": odd})]
    for path, body in bodies:
        headers = {"content-type": "application/json"}
        reply = await client.post(path, content=json.dumps(body), headers=headers)
        assert reply.status_code < 500, (path, body)
    assert (await client.get("/node?item_id=%00%ED%A0%80")).status_code == 404


async def test_a_result_that_json_cannot_hold_is_converted(start, connect):
    client = await connect(await start(workflow(lambda _: {"n": 2**100, "text": "\ud800"})))
    answer = (await post(client, "/chat", query="hi"))["answer"]
    assert answer == {"n": str(2**100), "text": "\ufffd"}


async def test_an_approval_is_answered_on_each_resume_route(start, connect):
    paid = []
    client = await connect(await start(*calling(payment(paid), amount=5)))
    for path in ("/resume", "/sse/resume", "/async/resume"):
        paid.clear()
        paused = await post(client, "/chat", query="pay")
        assert (paused["state"], paid) == ("PAUSED", [])
        trace_id, answers = paused["current_trace_id"], approving(paused["interrupts"])
        refused = await post(client, path, 422, trace_id=trace_id)
        assert paused["interrupts"][0]["id"] in refused["message"]

        reply = await client.post(path, json={"trace_id": trace_id, "answers": answers})
        assert reply.status_code == 200
        if path != "/async/resume":
            assert "result: paid" in reply.text
        kinds = [event["type"] for event in messages(await followed(client, trace_id))]
        assert ("interrupt" in kinds, kinds[-1], paid) == (True, "answer", [5])


async def test_of_two_equal_resumes_one_wins(start, connect):
    paid = []
    client = await connect(await start(*calling(payment(paid), amount=5)))
    paused = await post(client, "/chat", query="pay")
    body = {"trace_id": paused["current_trace_id"], "answers": approving(paused["interrupts"])}
    replies = await asyncio.gather(*(client.post("/resume", json=body) for _ in range(2)))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert paid == [5]


async def test_feedback_reaches_the_run_piece_by_piece(start, connect):
    async def listen(request):
        return [piece async for piece in request.get_feedback_stream()]

    client = await connect(await start(workflow(listen)))
    trace_id = await begin(client, query="listen")
    for data in ("one", {"two": 2}, ""):
        assert (await post(client, "/feedback", channel_id=trace_id, data=data))["code"] == 200
    assert messages(await followed(client, trace_id))[-1]["content"] == ["one", {"two": 2}]
    await post(client, "/feedback", 409, channel_id=trace_id, data="late")
    await post(client, "/feedback", 404, channel_id="nobody", data="x")


async def test_a_trace_is_shown_while_it_runs_and_after(start, connect):
    gate = Gate()
    client = await connect(await start(*calling(gate.tool)))
    trace_id = await begin(client, query="go")
    await gate.reached.wait()

    async def get(path, item_id, **params):
        return (await client.get(path, params={"item_id": item_id, **params})).json()["data"]

    live = await get("/view", trace_id, data="false")
    assert live["state"] == "RUNNING"
    assert [(n["callee"], n["state"]) for n in live["nodes"]] == [
        ("bot", 2),
        ("default_llm", 3),
        ("gate", 2),
    ]
    assert not any("input" in node for node in live["nodes"])

    gate.opened.set()
    await followed(client, trace_id)
    node_id = live["nodes"][2]["node_id"]
    done = await get("/view", node_id)
    assert (done["trace_id"], done["nodes"][2]["output"]) == (trace_id, "opened")
    assert await get("/node", node_id) == done["nodes"][2]
    assert await get("/node", trace_id) == done["nodes"][0]

    edited = await post(client, "/chat", restart_node_id=node_id, restart_node_output="edited")
    assert (edited["answer"].endswith("edited"), gate.calls) == (True, 1)


@pytest.mark.sqlite_only
async def test_the_system_describes_itself(start, connect):
    boss = oxy.ReActAgent(name="boss", desc="Leads", sub_agents=["bot"], is_master=True)
    mas = await start(*calling(Gate().tool), boss, oxy.ChatAgent(name="loner"), first_query="Hi")
    client = await connect(mas, welcome_message="Welcome")

    async def get(name):
        reply = (await client.get(f"/get_{name}")).json()
        assert (reply["code"], reply["message"]) == (200, "SUCCESS")
        return reply["data"]

    gate = {"name": "gate", "type": "tool", "path": ["boss", "bot", "gate"]}
    bot = {"name": "bot", "type": "agent", "path": ["boss", "bot"], "children": [gate]}
    assert await get("organization") == {
        "id_dict": {"boss": 0, "bot": 1},
        "organization": {"name": "boss", "type": "agent", "path": ["boss"], "children": [bot]},
    }
    agents = (await get("agents"))["agents"]
    assert [agent["path"] for agent in agents] == [["boss"], ["boss", "bot"], ["loner"]]
    assert await get("first_query") == {"first_query": "Hi"}
    assert await get("welcome_message") == {"welcome_message": "Welcome"}
    assert await get("description") == {"description": "Leads"}
    assert (await client.get("/check_alive")).json() == {"alive": 1}


@pytest.mark.sqlite_only
async def test_a_system_without_agents_still_serves(start, connect):
    client = await connect(await start())
    assert (await client.get("/get_organization")).json()["data"]["organization"] == {}
    assert "no agent" in (await post(client, "/chat", 404, query="hi"))["message"]
