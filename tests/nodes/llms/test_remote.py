"""HttpLLM and OpenAILLM against servers that speak the protocol loosely, or fail."""

import asyncio
import json
import logging
import socket
from itertools import pairwise
from random import Random
from urllib.parse import urlsplit

import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.nodes.llms.remote import completions_url
from oxygraph.testing import Reply, ScriptedServer

HELLO = {"messages": [{"role": "user", "content": "Hello."}]}
DONE = b"data: [DONE]\n\n"
ONE, TWO = '{"a": 1, "b": 2}', '{"a": 3, "b": 4}'


def event(payload):
    return f"data: {json.dumps(payload, ensure_ascii=False)}\n\n".encode()


def delta(finish_reason=None, **fields):
    return event({"choices": [{"delta": fields, "finish_reason": finish_reason}]})


def fragment(arguments, name=None, **numbering):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **numbering}])


async def ask_model(system, **arguments):
    return await system.mas.chat_with_agent({"callee": "default_llm", **HELLO, **arguments})


@pytest.mark.parametrize("stream", [True, False])
async def test_the_request_and_the_usage(served, remote, stream):
    params = {"stream": stream, "max_tokens": 9, "seed": None, "extra_body": {"top_k": 3}}
    fields = {"llm_params": params | {"temperature": 1}, "headers": {"X-Team": "blue"}}
    async with served(remote, ["Hi there."], **fields) as system:
        response = await ask_model(system, llm_params={"temperature": 0.1})
    assert response.output == "Hi there."
    assert response.extra["usage"] == {"input_tokens": 2, "output_tokens": 3, "total_tokens": 5}
    (body,), (headers,) = system.server.requests, system.server.headers
    assert ("stream_options" in body) == stream
    body.pop("stream_options", None)
    sent = {"model": "m", "stream": stream, "max_tokens": 9, "top_k": 3, "temperature": 0.1}
    assert body == HELLO | sent
    assert (headers["authorization"], headers["x-team"]) == (f"Bearer {system.llm.api_key}", "blue")


async def test_a_headers_function_sees_the_request_and_can_replace_the_key(served, remote):
    async def headers(request):
        return {"authorization": f"Token {request.caller}"}

    async with served(remote, ["Hi."], headers=headers) as system:
        await system.ask()
    assert system.server.headers[0].getall("Authorization") == ["Token agent"]


WHOLE = json.dumps({"choices": [{"message": {"content": "北京🙂"}}]}, indent=1).encode()
NOISY = b"\xef\xbb\xbf: ping\n\nid: 1\n" + delta(content="北京🙂") + delta("stop") + DONE
BODIES = {
    "plain JSON for a stream request": [WHOLE[:20], WHOLE[20:]],
    "CRLF, comments and split characters": [bytes([b]) for b in NOISY.replace(b"\n", b"\r\n")],
    "no spaces, blank lines or [DONE]": [
        (delta(content="北京") + delta("stop", content="🙂"))
        .replace(b": ", b":")
        .replace(b"\n\n", b"\n")[:-1]
    ],
    "an event on several lines": [delta("stop", content="北京🙂").replace(b"[", b"\ndata: [")],
    "a server that never gives finish reasons": [
        event({"choices": [{"delta": {"content": "北京🙂"}}]}),
        DONE,
    ],
    "empty chunks and content parts": [
        event({"choices": [], "usage": None}),
        delta(content=None, reasoning="Hm."),
        delta("stop", content=[{"type": "text", "text": "北京🙂"}]),
    ],
    "an emoji split between deltas": [
        delta(content="北京@").replace(b"@", rb"\ud83d"),
        delta("stop", content="@").replace(b"@", rb"\ude42"),
    ],
}


@pytest.mark.parametrize("raw", BODIES.values(), ids=BODIES)
async def test_loose_bodies_are_read(served, raw):
    async with served(oxy.HttpLLM, [Reply(raw=raw, chunk_delay=0.0005)]) as system:
        assert (await system.ask()).output == "北京🙂"


def random_stream(random):
    """Runs of like events with others between them, cut at random. Also the text that they hold."""
    pieces = ["a", " b", '"', "\\", "\n\n", "北京🙂", '"content": "', '"}}]}', "data: ", ""]
    others = [
        b": ping\n\n",
        delta(reasoning="Hm."),
        delta(content=None),
        event({"choices": [{"index": 1, "delta": {"content": "of a second reply"}}]}) * 12,
        event({"note": {"content": "no reply"}, "choices": []}) * 15,
    ]
    text, body = "Text: ", delta(content="Text: ")
    for _ in range(8):
        run = random.choices(pieces, k=random.randrange(40))
        text += "".join(run)
        body += b"".join(delta(content=piece) for piece in run) + random.choice([b"", *others])
    body = (body + delta("stop", content=".") + DONE).replace(
        b"\n", random.choice([b"\n", b"\r\n"])
    )
    cuts = [0, *sorted(random.sample(range(1, len(body)), 9)), len(body)]
    return [body[start:end] for start, end in pairwise(cuts)], text + "."


async def test_events_that_are_read_in_bulk_give_the_same_text(served):
    streams = [random_stream(Random(seed)) for seed in range(40)]
    replies = [Reply(raw=raw, chunk_delay=0.0005) for raw, _ in streams]
    async with served(oxy.HttpLLM, replies) as system:
        for _, text in streams:
            asked = {"messages": [{"role": "user", "content": "Go"}]}
            assert await system.mas.call("default_llm", asked) == text


async def test_a_crowd_of_replies_arrives_whole_and_leaves_its_connections_usable(served):
    text, count = " ".join(map(str, range(30))), 70
    replies = [Reply(text, chunk_delay=0.01)] * count * 2
    async with served(oxy.HttpLLM, replies, semaphore=count) as system:
        asked = {"messages": [{"role": "user", "content": "Go"}]}
        for _ in range(2):
            calls = [system.mas.call("default_llm", asked) for _ in range(count)]
            assert await asyncio.gather(*calls) == [text] * count


FRAGMENTS = {
    "no index": [
        fragment(ONE[:5], "add", id="x"),
        fragment(ONE[5:]),
        fragment(TWO[:5], "add", id="y"),
        fragment(TWO[5:]),
    ],
    "a reused index": [
        fragment(ONE, "add", index=0, id="x"),
        fragment(TWO, "add", index=0, id="y"),
    ],
    "no index or id": [fragment(ONE, "add"), fragment("", "add"), fragment(TWO)],
    "a reused id": [fragment(ONE, "add", index=0, id="x"), fragment(TWO, "add", index=1, id="x")],
    "interleaved": [
        fragment(ONE[:5], "add", index=0, id="x"),
        fragment(TWO[:5], "add", index=1, id="y"),
        fragment(ONE[5:], index=0),
        fragment(TWO[5:], index=1),
    ],
    "interleaved by id, repeating the name": [
        fragment(ONE[:5], "add", id="x"),
        fragment(TWO[:5], "add", id="y"),
        fragment(ONE[5:], "add", id="x"),
        fragment(TWO[5:], "add", id="y"),
    ],
    "a name in pieces, arguments as an object": [
        fragment("", "ad", index=0, id="x"),
        fragment(ONE, "d", index=0),
        fragment(json.loads(TWO), "add", index=1, id="y"),
    ],
}


@pytest.mark.parametrize("fragments", FRAGMENTS.values(), ids=FRAGMENTS)
async def test_native_fragments_become_whole_separate_calls(served, fragments):
    replies = [Reply(raw=[*fragments, delta("stop"), DONE]), "done"]
    async with served(oxy.HttpLLM, replies, tool_calling="native") as system:
        assert (await system.ask()).output == "done"
    results = system.server.requests[1]["messages"][-2:]
    assert [result["content"] for result in results] == ["3", "7"]
    assert results[0]["tool_call_id"] != results[1]["tool_call_id"]


PASSING = {
    "502 page": Reply(status=502, raw=[b"<html>Bad gateway</html>"]),
    "Retry-After as a date": Reply(
        status=503, headers={"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}
    ),
    "error in the stream": Reply(raw=[delta(content="A"), event({"error": {"message": "Busy"}})]),
    "error event": Reply(raw=[b"event: error\ndata: Overloaded\n\n"]),
    "[DONE] with no finish reason": Reply(raw=[delta(content="A"), DONE]),
    "cut inside an event": Reply(raw=[delta("stop", content="A")[:30]]),
    "cut JSON": Reply(raw=[WHOLE[:30]]),
    "garbled event": Reply(raw=[b"data: {]\n\n", delta("stop", content="A")]),
    "empty body": Reply(raw=[]),
}
LASTING = {
    "401": (Reply("bad key", status=401), "HTTP 401 (check api_key): bad key"),
    "long Retry-After": (Reply("tomorrow", status=429, retry_after=3600), "tomorrow"),
    "redirect": (Reply(status=308, headers={"Location": "/v2"}), "moved to /v2"),
    "web page": (Reply(raw=[b"<html>\nSign in</html>"]), "check base_url"),
    "refusal in the stream": (
        Reply(raw=[event({"error": {"message": "Too long", "code": 400}})]),
        "Too long",
    ),
}


@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
async def test_a_passing_fault_is_retried(served, fault):
    async with served(oxy.HttpLLM, [fault, "Here."]) as system:
        assert (await system.ask()).output == "Here."


@pytest.mark.parametrize(("fault", "cause"), LASTING.values(), ids=LASTING)
async def test_a_lasting_fault_fails_at_once(served, remote, fault, cause):
    async with served(remote, [fault]) as system:
        response = await system.ask()
    assert response.state is OxyState.FAILED
    assert cause in response.extra["error"]
    assert len(system.server.requests) == 1


async def test_retries_count_every_attempt(served, remote):
    async with served(remote, lambda messages: Reply("down", status=500)) as system:
        assert (await system.ask()).state is OxyState.FAILED
    assert len(system.server.requests) == 3


async def test_a_refused_connection_names_the_host(agent_on, remote):
    with socket.socket() as bound:  # ours, and not listening
        bound.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{bound.getsockname()[1]}"
        async with agent_on(remote(name="llm", base_url=f"http://{host}", retries=1)) as system:
            assert host in (await system.ask()).extra["error"]


async def test_secrets_that_a_provider_echoes_go_nowhere(served, remote, caplog):
    caplog.set_level(logging.DEBUG, "oxygraph")
    echo = "Refused sk-secret-key and tok-secret-header"
    replies = [Reply(raw=[event({"error": echo})]), Reply(echo, status=401)]
    fields = {"api_key": "sk-secret-key\n", "headers": {"X-Auth": "Bearer tok-secret-header"}}
    async with served(remote, replies, **fields) as system:
        events = await system.events()
    assert "Refused *** and ***" in str(events)
    assert "-secret-" not in f"{events} {caplog.text} {system.llm!r} {system.llm.model_dump()}"


async def test_a_fast_model_s_long_replies_arrive_whole_one_after_another(served):
    text = " ".join(map(str, range(300)))
    async with served(oxy.HttpLLM, [Reply(text, chunk_delay=0.0001)] * 2) as system:
        for _ in range(2):  # the second takes the first's connection, which must be read again
            events = await system.events()
            deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
            assert "".join(deltas) == events[-1]["content"] == text


async def test_cancelling_hangs_up(served, remote):
    asked, hung_up = asyncio.Event(), asyncio.Event()

    async def never(messages):
        asked.set()
        try:
            await asyncio.Future()
        finally:
            hung_up.set()

    async with served(remote, never) as system:
        payload = {"query": "Go.", "current_trace_id": "slow"}
        turn = asyncio.create_task(system.mas.chat_with_agent(payload))
        await asked.wait()
        await system.mas.cancel("slow")
        await hung_up.wait()
        assert (await turn).state is OxyState.CANCELED


async def test_the_semaphore_is_the_only_limit_on_connections(served):
    everyone = asyncio.Barrier(110)  # aiohttp's own limit is 100

    async def together(messages):
        await everyone.wait()
        return "Hi."

    async with served(oxy.HttpLLM, together, semaphore=110) as system:
        responses = await asyncio.gather(*(ask_model(system) for _ in range(110)))
    assert {response.output for response in responses} == {"Hi."}


async def test_a_keyless_server_gets_no_key_and_the_query_is_kept(agent_on, remote, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-another-server")
    async with ScriptedServer(["Hi."]) as server:
        llm = remote(name="llm", base_url=f"{server.url}/chat/completions?api-version=1")
        async with agent_on(llm) as system:
            assert (await system.ask()).output == "Hi."
    assert server.paths == ["/v1/chat/completions?api-version=1"]
    assert "sk-" not in server.headers[0].get("Authorization", "")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"api_key": None}, "api_key.*DEFAULT_LLM_API_KEY"),
        ({"base_url": None}, "base_url.*DEFAULT_LLM_BASE_URL"),
        ({"model_name": None}, "model_name.*DEFAULT_LLM_MODEL_NAME"),
        ({"base_url": "127.0.0.1/v1"}, "base_url.*https://"),
        ({"api_key": "“sk-pasted”"}, "api_key.*character"),
    ],
)
async def test_a_bad_setting_fails_at_start_up(fields, named):
    llm = oxy.HttpLLM(name="llm", **{"base_url": "http://127.0.0.1/v1"} | fields)
    with pytest.raises(ConfigError, match=named):
        await MAS.create(oxy_space=[llm], storage="memory")


GEMINI = "https://generativelanguage.googleapis.com/v1beta"


@pytest.mark.parametrize(
    ("given", "has_key", "root"),
    [
        ("https://host/v1/", True, "https://host/v1"),
        ("https://host/v1/chat/completions", True, "https://host/v1"),
        ("https://host", True, "https://host"),
        ("http://host:8000", False, "http://host:8000/v1"),
        ("http://host:11434", True, "http://host:11434/v1"),
        ("http://host/ollama/api/chat", False, "http://host/ollama/v1"),
        (GEMINI, True, f"{GEMINI}/openai"),
        (f"{GEMINI}/models/gemini:generateContent?key=k", True, f"{GEMINI}/openai"),
    ],
)
def test_urls_map_to_chat_completions(given, has_key, root):
    assert completions_url(urlsplit(given), has_key=has_key).geturl() == f"{root}/chat/completions"


async def test_the_responses_api(served):
    part = {"type": "output_text", "text": "Hi.", "annotations": []}
    item = {"type": "message", "id": "m", "role": "assistant", "content": [part]}
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3}
    whole = {"id": "r", "model": "m", "status": "completed", "output": [item], "usage": usage}
    place = {"item_id": "m", "output_index": 0, "content_index": 0}
    raw = [
        event({"type": "response.output_text.delta", "delta": "Hi.", **place}),
        event({"type": "response.completed", "response": whole}),
    ]
    replies = [Reply("busy", status=503), Reply(raw=raw)]
    async with served(oxy.OpenAILLM, replies, use_responses_api=True) as system:
        response = await ask_model(system)
    assert (response.output, response.extra["usage"]) == ("Hi.", usage)
    assert system.server.paths == ["/v1/responses"] * 2
