"""What one chat stores on each route, at 40 turns and at 400."""

import socket
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import httpx2

from benchmarks.growth import stored_mb
from benchmarks.model_server import expected_answer
from benchmarks.processes import OXYGRAPH, Subject
from benchmarks.report import table

CHAT = [f"passage {n}" for n in range(400)]
SHORT = 40

Route = Callable[[httpx2.Client], Iterator[httpx2.Response]]


def _chat(client: httpx2.Client) -> Iterator[httpx2.Response]:
    for query in CHAT:
        yield client.post("/sse/chat", json={"query": query, "from_group_id": "talk"})


def _langgraph(client: httpx2.Client) -> Iterator[httpx2.Response]:
    thread_id = client.post("/threads", json={}).json()["thread_id"]
    for query in CHAT:
        run = {"assistant_id": "solo", "input": {"messages": [{"role": "user", "content": query}]}}
        yield client.post(f"/threads/{thread_id}/runs/stream", json=run)


def _openai(client: httpx2.Client) -> Iterator[httpx2.Response]:
    messages = []
    for query in CHAT:
        messages.append({"role": "user", "content": query})
        yield client.post("/v1/chat/completions", json={"model": "solo", "messages": messages})
        messages.append({"role": "assistant", "content": expected_answer(query)})


ROUTES: dict[str, Route] = {
    "/sse/chat": _chat,
    "/runs/stream": _langgraph,
    "/v1/chat/completions": _openai,
}


def _in_python(url: str) -> Iterator[float]:
    with Subject(OXYGRAPH, url, one_conversation=True, settle=0) as subject:
        for query in CHAT:
            subject.run(query)
            yield stored_mb(subject)


def _served(url: str, route: Route) -> Iterator[float]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        Subject(OXYGRAPH, url, port=port) as subject,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client,
    ):
        for _ in range(600):
            with suppress(httpx2.ConnectError):
                if client.get("/ok").is_success:
                    break
            time.sleep(0.1)
        for reply in route(client):
            if '"type":"error"' in reply.raise_for_status().text or "event: error" in reply.text:
                raise RuntimeError(reply.text[-2000:])
            yield stored_mb(subject)


def stored_bytes(url: str) -> None:
    text = sum(len((query + expected_answer(query)).encode()) for query in CHAT)
    header = f"MB at {SHORT} turns", f"At {len(CHAT)}", "Ratio", "Bytes for each byte of text"
    rows: list[list[object]] = [["", *header]]
    cases = {"mas.stream": _in_python(url)} | {n: _served(url, r) for n, r in ROUTES.items()}
    for name, turns in cases.items():
        sizes = [*turns]
        short, long = sizes[SHORT - 1], sizes[-1]
        figures = f"{short:.2f}", f"{long:.2f}", f"{long / short:.1f}", f"{long * 2**20 / text:.1f}"
        rows.append([name, *figures])
    table(f"A chat with {text // len(CHAT)} bytes of text in each turn", rows)
