"""A real small model, in this process and behind a server that is not ours."""

import asyncio
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.errors import ConfigError
from tests.support.real_models import opt_in

pytestmark = opt_in("the local extra and transformers[serving]")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = "What is the capital of France?"
PARAMS = {"temperature": 0, "max_tokens": 24}


@pytest.fixture(scope="module")
def server_url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL]
    options = ["--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"]
    with subprocess.Popen([*command, *options]) as server:
        try:
            while not is_listening(port):
                assert server.poll() is None, "transformers serve exited"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def chat_on(llm):
    agent = oxy.ChatAgent(name="chat", prompt="You answer briefly.")
    return MAS(oxy_space=[llm, agent], storage="memory")


async def check_answers(mas):
    events = [event async for event in mas.stream({"query": QUESTION})]
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    (answer,) = [event["content"] for event in events if event["type"] == "answer"]
    assert "Paris" in answer
    assert len(deltas) > 1 and "".join(deltas) == answer

    for stream in (True, False):
        payload = {"callee": "default_llm", "messages": [{"role": "user", "content": QUESTION}]}
        reply = await mas.chat_with_agent(
            payload | {"llm_params": {"max_tokens": 3, "stream": stream}}
        )
        assert (reply.extra["finish_reason"], reply.extra["usage"]["output_tokens"]) == (
            "length",
            3,
        )


async def test_a_served_model_answers(remote, server_url):
    llm = remote(name="default_llm", base_url=server_url, model_name=MODEL, llm_params=PARAMS)
    async with chat_on(llm) as mas:
        await check_answers(mas)


async def test_a_local_model_answers_and_stops_on_cancel():
    llm = oxy.LocalLLM(name="default_llm", model_path=MODEL, dtype="float32", llm_params=PARAMS)
    async with chat_on(llm) as mas:
        await check_answers(mas)

        llm.llm_params = {"min_new_tokens": 8000, "max_tokens": 8000}  # many minutes' work
        async for event in mas.stream({"query": "Tell a story.", "current_trace_id": "long"}):
            if event["type"] == "stream":
                await mas.cancel("long")
                break
        llm.llm_params = PARAMS
        async with asyncio.timeout(120):
            assert "Paris" in (await mas.chat_with_agent({"query": QUESTION})).output

        too_long = await mas.chat_with_agent({"query": "word " * 9000})
        assert too_long.state is OxyState.FAILED
        assert "at most 8192" in too_long.extra["error"]


async def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(ConfigError, match="cannot load"):
        await chat_on(oxy.LocalLLM(name="default_llm", model_path=str(tmp_path))).__aenter__()
