"""`A2AClientAgent` against the stock a2a-sdk server."""

import asyncio
import socket
import sys

import pytest
import uvicorn
from a2a import types
from a2a.helpers import new_data_part, new_task_from_user_message, new_text_message
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from starlette.applications import Starlette

from oxygraph import MAS, Config, OxyState, oxy
from oxygraph.errors import ConfigError


class Clerk(AgentExecutor):
    def __init__(self):
        self.asked = []
        self.release, self.cancelled = asyncio.Event(), asyncio.Event()

    async def execute(self, context, event_queue):
        self.asked.append(context)
        text = context.get_user_input()
        if text == "hello":
            reply = new_text_message("Hello.", context_id=context.context_id)
            return await event_queue.enqueue_event(reply)
        if not context.current_task:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        if text in ("book", "refuse"):
            stop = task.requires_input if text == "book" else task.reject
            return await stop(task.new_agent_message([types.Part(text="Which city?")]))
        await task.start_work()
        if text == "data":
            await task.add_artifact([new_data_part({"seats": 2})])
        elif text == "file":
            await task.add_artifact([types.Part(raw=b"%PDF", filename="ticket.pdf")])
        else:
            await task.add_artifact([types.Part(text="Got ")], "a")
            if text == "slow":
                await self.release.wait()
            await task.add_artifact([types.Part(text=text)], "a", append=True)
        return await task.complete()

    async def cancel(self, context, event_queue):
        self.cancelled.set()
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


@pytest.fixture(params=[("1.0", False), ("1.0", True), ("0.3", False), ("0.3", True)], ids=str)
async def clerk(request):
    version, streaming = request.param
    clerk, listener = Clerk(), socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    interface = types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=version)
    card = types.AgentCard(name="clerk", description="Books.", supported_interfaces=[interface])
    card.capabilities.streaming = True
    handler = DefaultRequestHandler(clerk, InMemoryTaskStore(), card)
    card_url = "/.well-known/agent.json" if version == "0.3" else "/.well-known/agent-card.json"
    routes = create_agent_card_routes(card, card_url=card_url)
    routes += create_jsonrpc_routes(handler, "/", enable_v0_3_compat=True)
    config = uvicorn.Config(Starlette(routes=routes), log_config=None, lifespan="off")
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.startup([listener])
    fields = {"name": "clerk", "server_url": url, "streaming": streaming, "metadata": {"a": "b"}}
    clerk.agent = lambda: oxy.A2AClientAgent(**fields)
    yield clerk
    clerk.release.set()
    await server.shutdown([listener])


async def test_answers_of_every_shape_and_a_question(start, clerk):
    mas = await start(agent := clerk.agent())
    assert agent.desc == "Books."

    traces = [""]

    async def say(query):
        traces.append(query)
        payload = {"query": query, "current_trace_id": query, "from_trace_id": traces[-2]}
        return await mas.chat_with_agent(payload)

    assert (await say("hello")).output == "Hello."
    assert (await say("data")).output == {"seats": 2}
    assert (await say("file")).output.attachments == [{"raw": "JVBERg==", "filename": "ticket.pdf"}]
    assert "ended as rejected" in (await say("refuse")).extra["error"]
    (question,) = (await say("book")).extra["interrupts"]
    assert question["value"] == "Which city?"
    assert (await mas.resume("book", {question["id"]: "Oslo"})).output == "Got Oslo"
    assert clerk.asked[-1].task_id == clerk.asked[-2].task_id
    assert len({context.context_id for context in clerk.asked}) == 1
    assert clerk.asked[0].metadata == {"a": "b"}
    events = [event async for event in mas.stream({"query": "it"})]
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert deltas == (["Got ", "it"] if agent.streaming else [])


async def begin_slow_task(mas):
    turn = asyncio.create_task(mas.chat_with_agent({"query": "slow", "current_trace_id": "t"}))
    while not await mas.storage.documents("a2a_task").items():
        await asyncio.sleep(0.01)
    return turn


async def test_cancel(start, clerk):
    mas = await start(clerk.agent())
    turn = await begin_slow_task(mas)
    await mas.cancel("t")
    assert (await turn).state is OxyState.CANCELED
    await clerk.cancelled.wait()


async def test_a_restarted_caller_finds_its_task_again(clerk, storage_url):
    Config.set_run_drain_seconds(0)
    async with MAS(oxy_space=[clerk.agent()], storage=storage_url) as mas:
        turn = asyncio.gather(await begin_slow_task(mas), return_exceptions=True)
    await turn
    clerk.release.set()
    async with MAS(oxy_space=[clerk.agent()], storage=storage_url) as mas:
        assert (await mas.resume("t")).output == "Got slow"
    assert len(clerk.asked) == 1


async def test_the_missing_extra_is_named(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "a2a", None)
    monkeypatch.delitem(sys.modules, "oxygraph.nodes.remote.a2a", raising=False)
    with pytest.raises(ConfigError, match=r"\[a2a\]"):
        await start(oxy.A2AClientAgent(name="clerk", server_url="http://127.0.0.1:1"))


async def test_an_sdk_without_the_method_that_we_replace_is_named(start, clerk, monkeypatch):
    monkeypatch.delattr("a2a.client.base_client.BaseClient._process_stream")
    response = await (await start(clerk.agent())).chat_with_agent({"query": "hello"})
    assert "a2a-sdk has no _process_stream" in response.extra["error"]
