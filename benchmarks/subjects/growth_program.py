"""`python -m benchmarks.subjects.growth_program CASE SIZE` prints one case's costs as JSON.

The model and the HTTP client run in this process, so the CPU time includes theirs.
"""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

from httpx2 import ASGITransport, AsyncClient, Response

from oxygraph import MAS, Config, OxyRequest, OxyState, oxy

Costs = dict[str, float]
REPEATS = 3


async def _measure(label: str, send: Callable[[], Awaitable[Response]]) -> Costs:
    """Returns the medians of a request's CPU time and longest stall, and its reply's size.

    A stall is the CPU time between two turns of the event loop. Other processes add nothing.
    """
    loop, cpu, stalls = asyncio.get_running_loop(), [], []
    timer: asyncio.Handle

    def tick(last: float) -> None:
        nonlocal timer
        now = time.thread_time()
        stalls[-1] = max(stalls[-1], now - last)
        timer = loop.call_later(0.001, tick, now)

    for _ in range(REPEATS):
        stalls.append(0.0)
        tick(time.thread_time())
        start = time.process_time()
        reply = (await send()).raise_for_status()
        cpu.append(time.process_time() - start)
        await asyncio.sleep(0.002)  # lets `tick` see the last stall
        timer.cancel()
    return {
        f"{label}: CPU ms": median(cpu) * 1000,
        f"{label}: longest stall, ms": median(stalls) * 1000,
        f"{label}: kB": len(reply.content) / 1000,
    }


def _client(mas: MAS) -> AsyncClient:
    return AsyncClient(transport=ASGITransport(mas.create_app()), base_url="http://127.0.0.1")


def _chat() -> MAS:
    async def reply(request: OxyRequest) -> str:
        return "Noted."

    model = oxy.MockLLM(name="default_llm", func_mock_process=reply)
    return MAS(oxy_space=[model, oxy.ChatAgent(name="chat")])


async def search(conversations: int) -> Costs:
    async with _chat() as mas, _client(mas) as client:
        for number in range(conversations):
            await mas.chat_with_agent({"query": f"Note {number}"})
        wanted = {"values": {"messages": [{"content": "Note 0"}]}}  # the oldest is compared last

        async def send() -> Response:
            reply = await client.post("/threads/search", json=wanted)
            assert len(reply.json()) == 1, reply.text
            return reply

        return await _measure("Search", send)


async def queue(turns: int) -> Costs:
    async with _chat() as mas:
        await mas.chat_with_agent({"query": "Warm up"})
        start = time.process_time()
        payloads = [{"query": f"Note {number}", "group_id": "one"} for number in range(turns)]
        responses = await asyncio.gather(*map(mas.chat_with_agent, payloads))
        assert {response.state for response in responses} == {OxyState.COMPLETED}
        return {"CPU s": time.process_time() - start}


async def view(rounds: int) -> Costs:
    replies = iter(range(rounds))

    async def reply(request: OxyRequest) -> str:
        number = next(replies, None)
        call = {"tool_name": "double", "arguments": {"number": number}}
        return "Done." if number is None else json.dumps(call)

    async def double(number: int) -> int:
        return 2 * number

    oxy_space = [
        oxy.MockLLM(name="default_llm", func_mock_process=reply),
        oxy.FunctionTool(func_process=double),
        oxy.ReActAgent(name="solo", tools=["double"], max_react_rounds=rounds),
    ]
    async with MAS(oxy_space=oxy_space) as mas, _client(mas) as client:
        turn = (await client.post("/chat", json={"query": "Go"})).json()
        assert turn["answer"] == "Done.", turn
        calls = f"/view?item_id={turn['current_trace_id']}&data=false"
        last_call = (await client.get(calls)).json()["data"]["nodes"][-1]
        paths = {
            "The page's list of calls": calls,
            "The page's last call": f"/node?item_id={last_call['node_id']}",
            "The page's search": f"/api/turns/{turn['current_trace_id']}/matches?search=double",
            "/view with every prompt": f"/view?item_id={turn['current_trace_id']}",
        }
        costs: Costs = {}
        for label, path in paths.items():
            costs |= await _measure(label, partial(client.get, path))
        return costs


CASES = {"search": search, "queue": queue, "view": view}

if __name__ == "__main__":
    Config.set_log_level("ERROR")
    print(json.dumps(asyncio.run(CASES[sys.argv[1]](int(sys.argv[2])))))
