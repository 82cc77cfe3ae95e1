"""The scripted model that every framework talks to, in a process of its own.

The query names the work: "rounds 10", "fan 8", "tokens 2000", "paced 500" or "passage 7". Calls
are native if the request has tools, else JSON text. Each tool result is checked before the next.
"""

import asyncio
import re
import socket
from functools import cache
from pydoc_data.topics import topics
from typing import Any

import orjson
from aiohttp import web

TOKEN = "word "
TOKENS_PER_SECOND = 50
SUB_AGENT_ROUNDS = 2
PASSAGE_LENGTH = 600
_TASK = re.compile(r"\b(rounds|fan|tokens|paced|passage) (\d+)$")

Call = tuple[str, dict[str, Any]]


@cache
def _english() -> str:
    """Python's own help texts. A repeated word would flatter a store that compresses."""
    return " ".join(" ".join(topics.values()).split())


def expected_answer(query: str) -> str:
    work, size = query.split()
    if work == "passage":
        return _english()[int(size) * PASSAGE_LENGTH :][:PASSAGE_LENGTH].strip()
    return TOKEN * int(size) if work in ("tokens", "paced") else f"finished {size} well"


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _next_step(messages: list[dict[str, Any]]) -> tuple[str, list[Call], bool]:
    """The reply's text or calls, and whether it is paced."""
    if _text(messages[0]).startswith("You keep the notes"):  # oxygraph asks for a summary
        return expected_answer("passage 0"), [], False
    start, task = next(
        (index, match)
        for index, message in reversed(list(enumerate(messages)))
        if message["role"] == "user" and (match := _TASK.fullmatch(_text(message)))
    )
    work, size = task[1], int(task[2])
    replies = [i for i in range(start, len(messages)) if messages[i]["role"] == "assistant"]
    done = len(replies)
    results = "".join(map(_text, messages[replies[-1] + 1 :])) if replies else ""
    sub_task = f"rounds {SUB_AGENT_ROUNDS}"
    if work == "rounds" and done and str(1000 + done - 1) not in results:
        return "a tool's result is missing", [], False
    if work == "rounds" and done < size:
        return "", [("add", {"a": 1000, "b": done})], False
    if work == "fan" and not done:
        return "", [(f"aide_{n}", {"query": sub_task}) for n in range(size)], False
    if work == "fan" and results.count(expected_answer(sub_task)) != size:
        return "a sub-agent's answer is missing", [], False
    return expected_answer(task[0]), [], work == "paced"


def _frame(delta: dict[str, Any], finish_reason: str | None = None, **more: Any) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return b"data: %b\n\n" % orjson.dumps(chunk | {"choices": [choice]} | more)


def _native_deltas(calls: list[Call], turn: int) -> list[dict[str, Any]]:
    deltas = []
    for index, (name, arguments) in enumerate(calls):
        head = {"id": f"call_{turn}_{index}", "type": "function"}
        pieces = [head | {"function": {"name": name, "arguments": ""}}]
        pieces += [{"function": {"arguments": p}} for p in _split(orjson.dumps(arguments).decode())]
        deltas += [{"tool_calls": [{"index": index, **piece}]} for piece in pieces]
    return deltas


def _split(text: str) -> list[str]:
    return re.findall(r"[^ :]*[ :]|[^ :]+", text)


async def _complete(request: web.Request) -> web.StreamResponse:
    body = orjson.loads(await request.read())
    if not body.get("stream"):
        raise web.HTTPBadRequest(text="Every framework is measured with streaming on.")
    text, calls, is_paced = _next_step(body["messages"])
    is_native = bool(calls and body.get("tools"))
    if calls and not is_native:
        written = [{"tool_name": name, "arguments": arguments} for name, arguments in calls]
        text = orjson.dumps(written if len(written) > 1 else written[0]).decode()
    deltas = [{"content": piece} for piece in _split(text)]
    if is_native:
        deltas = _native_deltas(calls, len(body["messages"]))
    deltas[0] |= {"role": "assistant"}
    usage = {"prompt_tokens": 1, "completion_tokens": len(deltas), "total_tokens": 1 + len(deltas)}
    ending = _frame({}, "tool_calls" if is_native else "stop", usage=usage) + b"data: [DONE]\n\n"

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    loop = asyncio.get_running_loop()
    began = loop.time()
    for sent, delta in enumerate(deltas):
        if is_paced and (wait := began + sent / TOKENS_PER_SECOND - loop.time()) > 0:
            await asyncio.sleep(wait)
        await response.write(_frame(delta))
    await response.write_eof(ending)
    return response


if __name__ == "__main__":
    app = web.Application(client_max_size=2**26)
    app.router.add_post("/v1/chat/completions", _complete)
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", flush=True)
    web.run_app(app, sock=listener, backlog=4096, print=None, access_log=None)
