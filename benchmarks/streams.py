"""Many `/sse/chat` streams at once, each paced like a real model."""

import asyncio
import socket
import time
from contextlib import suppress
from itertools import product
from statistics import quantiles

import aiohttp
import orjson

from benchmarks.model_server import expected_answer
from benchmarks.processes import OXYGENTS, OXYGRAPH, Framework, Subject
from benchmarks.report import table

TOKENS = 500  # ten seconds
STARTS_PER_SECOND = {200: 50, 1000: 125}  # all have begun before the first one ends
GIVE_UP_SECONDS = 180


async def _chat(session: aiohttp.ClientSession, query: str, wait: float) -> float | None:
    """Seconds to the first token, or None if the stream's text or its answer is wrong."""
    await asyncio.sleep(wait)
    began, first, received = time.perf_counter(), None, bytearray()
    with suppress(aiohttp.ClientError, TimeoutError):
        async with session.post("/sse/chat", json={"query": query}) as response:
            async for data in response.content.iter_any():
                received += data
                if first is None and b'"delta"' in received:
                    first = time.perf_counter() - began
    await asyncio.sleep(max(0, began + 20 - time.perf_counter()) if wait else 0)  # check it later
    lines = received.splitlines()
    events = [orjson.loads(line[6:]) for line in lines if line.startswith(b"data: {")]
    text = "".join(event["content"]["delta"] for event in events if event["type"] == "stream")
    answers = [event["content"].strip() for event in events if event["type"] == "answer"]
    return first if [text.strip()] == answers == [expected_answer(query).strip()] else None


async def _load(subject: Subject, port: int, streams: int) -> list[object]:
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{port}",
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=GIVE_UP_SECONDS),
    ) as session:
        for _ in range(300):
            if await _chat(session, "paced 5", 0):
                break
            await asyncio.sleep(0.1)
        before = subject.cpu_seconds()
        starts = ((n + 1) / STARTS_PER_SECOND[streams] for n in range(streams))
        results = await asyncio.gather(*(_chat(session, f"paced {TOKENS}", s) for s in starts))
        per_token = (subject.cpu_seconds() - before) / (streams * TOKENS)
    delays = [1000 * seconds for seconds in results if seconds is not None]
    cuts = quantiles(delays, n=100) if len(delays) > 1 else [float("nan")] * 99
    measured = (f"{value:.0f}" for value in (per_token * 1e6, cuts[49], cuts[98]))
    return [subject.name, streams, streams - len(delays), *measured]


def _measure(framework: Framework, url: str, streams: int) -> list[object]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with Subject(framework, url, port=port) as subject:
        return asyncio.run(_load(subject, port, streams))


def concurrent_streams(url: str) -> None:
    cases = [*product((OXYGRAPH, *OXYGENTS), [200]), (OXYGRAPH, 1000)]
    header = ["", "Streams", "Lost", "Server CPU µs per token", "First token p50, ms", "p99"]
    rows = [_measure(framework, url, streams) for framework, streams in cases]
    table("Concurrent streams at 50 tokens a second", [list(header), *rows])
