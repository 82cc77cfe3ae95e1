"""Our server, as the stock a2a-sdk client and a 0.3 client see it."""

import json
from contextlib import AsyncExitStack
from uuid import uuid4

import httpx
import pytest
from a2a import types
from a2a.client import ClientConfig, create_client
from a2a.helpers import get_artifact_text, get_message_text
from a2a.utils import errors
from fastapi import HTTPException, Response

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

State = types.TaskState


@pytest.fixture
async def stock():
    async with AsyncExitStack() as stack:

        async def stock(url, key="", **config):
            http = httpx.AsyncClient(headers={"X-Api-Key": key}, timeout=60, verify=False)
            await stack.enter_async_context(http)
            config = {"streaming": False, "httpx_client": http} | config
            return await create_client(url, ClientConfig(**config))

        yield stock


async def events(client, text, **fields):
    fields = {"message_id": uuid4().hex, "parts": [types.Part(text=text)]} | fields
    request = types.SendMessageRequest(message=types.Message(role="ROLE_USER", **fields))
    return [event async for event in client.send_message(request)]


async def send(client, text, **fields):
    return (await events(client, text, **fields))[0].task


async def test_follow_ups_share_a_context(far, stock):
    client = await stock(f"{far.url}/a2a")
    first = await send(client, "a")
    second = await send(client, "b", context_id=first.context_id)
    assert second.status.state == State.TASK_STATE_COMPLETED
    assert get_artifact_text(second.artifacts[0]) == "a > b"
    assert (await client.get_task(types.GetTaskRequest(id=first.id))).artifacts == first.artifacts
    with pytest.raises(errors.UnsupportedOperationError, match="contextId"):
        await send(client, "c", task_id=first.id)
    page = await client.list_tasks(types.ListTasksRequest(page_size=1))
    rest = await client.list_tasks(types.ListTasksRequest(page_token=page.next_page_token))
    assert [task.id for task in (*page.tasks, *rest.tasks)] == [second.id, first.id]


async def test_the_streamed_artifact_ends_as_the_answer(start, serve, stock, far):
    llm = ScriptedLLM(replies=[f"Let me look.\n{tool_call('process')}", "It is a long answer."])
    mas = await start(llm, far.hub, oxy.ReActAgent(name="a", tools=["kit"]))
    url = await serve(mas, enable_a2a_server=True, a2a_base_path="/agents/a")
    first, *chunks, last = await events(await stock(url, streaming=True), "Go")
    text = ""
    for update in (chunk.artifact_update for chunk in chunks):
        text = text * update.append + get_artifact_text(update.artifact)
    assert first.task.id and len(chunks) > 2 and chunks[-1].artifact_update.last_chunk
    assert text == "It is a long answer."
    assert last.status_update.status.state == State.TASK_STATE_COMPLETED


async def test_text_that_is_taken_back_is_replaced_by_what_follows(start, serve, stock):
    llm = ScriptedLLM(replies=[Reply("Half", cut=True), "A whole reply"])
    url = await serve(await start(llm, oxy.ChatAgent(name="a")), enable_a2a_server=True)
    _, *chunks, _ = await events(await stock(url, streaming=True), "Go")
    shown = [""]
    for update in (chunk.artifact_update for chunk in chunks):
        shown.append(shown[-1] * update.append + get_artifact_text(update.artifact))
    assert [text for text in shown if not "A whole reply".startswith(text)] == ["Half"]


async def test_a_pause_is_input_required(far, stock):
    client = await stock(far.url)
    task = await send(client, "pay")
    assert task.status.state == State.TASK_STATE_INPUT_REQUIRED
    assert "May I call pay" in get_message_text(task.status.message)
    with pytest.raises(errors.InvalidParamsError, match="approve"):
        await send(client, "hmm", task_id=task.id)
    assert get_artifact_text((await send(client, "Yes.", task_id=task.id)).artifacts[0]) == "paid"
    task = await send(client, "pay ask")
    with pytest.raises(errors.InvalidParamsError, match="ids are waiting"):
        await send(client, "yes", task_id=task.id)
    assert far.ran == ["pay"]


async def test_a_message_that_is_sent_again_acts_once(far, stock):
    client = await stock(far.url)
    task, again = [await send(client, "ask", message_id="1") for _ in range(2)]
    assert task.id == again.id != (await send(client, "other", message_id="1")).id
    for _ in range(2):
        task = await send(client, "Oslo", message_id="2", task_id=task.id)
        assert get_message_text(task.status.message) == "Day?"


async def test_subscribe_and_cancel(far, stock):
    task = await send(await stock(far.url, polling=True), "slow")
    await far.begun.wait()
    client = await stock(far.url, streaming=True)
    updates = client.subscribe(types.SubscribeToTaskRequest(id=task.id))
    assert (await anext(updates)).task.status.state == State.TASK_STATE_WORKING
    cancelled = await client.cancel_task(types.CancelTaskRequest(id=task.id))
    assert cancelled.status.state == State.TASK_STATE_CANCELED and far.cancelled.is_set()
    assert [e.status_update.status.state async for e in updates] == [State.TASK_STATE_CANCELED]
    done = await send(await stock(far.url), "hi")
    with pytest.raises(errors.TaskNotCancelableError):
        await client.cancel_task(types.CancelTaskRequest(id=done.id))


async def test_each_caller_sees_only_its_own_tasks(far, stock):
    url = await far.serve(api_keys={"alice": "key1", "bob": "key2"})
    alice, bob = await stock(url, "key1"), await stock(url, "key2")
    task = await send(alice, "pay", message_id="1")
    for attempt in (
        bob.get_task(types.GetTaskRequest(id=task.id)),
        bob.cancel_task(types.CancelTaskRequest(id=task.id)),
        send(bob, "yes", task_id=task.id),
        send(bob, "hi", context_id=task.context_id),
    ):
        with pytest.raises(errors.TaskNotFoundError):
            await attempt
    assert not (await bob.list_tasks(types.ListTasksRequest())).tasks
    assert (await send(bob, "pay", message_id="1")).id != task.id
    async with httpx.AsyncClient(verify=False) as anyone:
        assert (await anyone.post(f"{url}/a2a", json={})).status_code == 401


async def test_what_is_refused(far, stock, connect):
    client = await stock(far.url)
    with pytest.raises(errors.ContentTypeNotSupportedError):
        await send(client, "", parts=[types.Part(url=f"{far.url}/file")])
    with pytest.raises(errors.InvalidParamsError):
        await send(client, "", parts=[])
    with pytest.raises(errors.InvalidParamsError):
        await send(client, "hi", context_id="a\0")

    def refuse(payload):
        if payload["query"] == "raise":
            raise HTTPException(402, "Closed today.")
        return Response("Closed today.") if payload["query"] == "response" else "Closed today."

    guarded = await stock(await far.serve(func_interceptor=refuse))
    for query in ("text", "response", "raise"):
        with pytest.raises(errors.InvalidRequestError, match=r"^Closed today"):
            await send(guarded, query)
    assert far.llm.requests == []
    assert (await (await connect(far.mas)).get("/a2a/.well-known/agent.json")).status_code == 404


async def test_the_filter_rewrites_an_answer_too(far, stock):
    def translate(payload):
        return payload | {"query": payload["query"].replace("oui", "approve")}

    client = await stock(await far.serve(func_filter=translate))
    done = await send(client, "oui", task_id=(await send(client, "pay")).id)
    assert get_artifact_text(done.artifacts[0]) == "paid"


async def test_a_client_of_version_0_3(far, connect):
    http = await connect(far.mas, enable_a2a_server=True)
    card = (await http.get("/a2a/.well-known/agent.json")).json()
    assert card["protocolVersion"].startswith("0.3") and card["capabilities"]["streaming"]

    async def rpc(method, text, **ids):
        message = {"kind": "message", "role": "user", "messageId": uuid4().hex, **ids}
        params = {"message": message | {"parts": [{"kind": "text", "text": text}]}}
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return await http.post(card["url"], json=body)

    task = (await rpc("message/send", "pay")).json()["result"]
    assert task["status"]["state"] == "input-required"
    lines = (await rpc("message/stream", "approve", taskId=task["id"])).text.splitlines()
    _, *chunks, last = [json.loads(line[5:])["result"] for line in lines if line[:5] == "data:"]
    assert "".join(chunk["artifact"]["parts"][0]["text"] for chunk in chunks) == "paid"
    assert (last["status"]["state"], last["final"]) == ("completed", True)


@pytest.mark.parametrize("method", ["SendMessage", "message/stream"])
async def test_a_lone_surrogate_is_refused_by_name(far, method):
    message = {"messageId": "m", "role": "ROLE_USER", "parts": [{"text": "cut \ud83d"}]}
    call = {"jsonrpc": "2.0", "id": 7, "method": method, "params": {"message": message}}
    async with httpx.AsyncClient(verify=False) as http:
        reply = (await http.post(f"{far.url}/a2a", content=json.dumps(call))).json()
    assert (reply["id"], reply["error"]["code"]) == (7, -32602)
    assert r"lone surrogate, '\ud83d'" in reply["error"]["message"]
