"""What a release stored opens, whole, in this one."""

import shutil
from pathlib import Path

import pytest

from oxygraph import MAS
from tests.durability.formats.library import client_of, oxy_space


@pytest.fixture
def effects():
    return []


@pytest.fixture(params=[1])
async def mas(request, effects):
    shutil.copy(Path(__file__).parent / "formats" / f"version_{request.param}.db", "stored.db")
    async with MAS(oxy_space=oxy_space(effects), storage="sqlite:///stored.db") as mas:
        yield mas


async def test_a_conversation_goes_on_with_its_memories_files_and_data(mas):
    async def ask(query):
        return (await mas.chat_with_agent({"query": query, "from_trace_id": "second"})).output

    assert mas.global_data == {"last": "北京"}
    shown = await ask("Well?")
    assert shown.startswith("Be quiet.")
    assert "| clerk do count | 1 | Read" in shown
    assert "Two atlases" in shown
    assert (await ask("clerk Well?")).endswith("| do count | 1 | Well?")
    assert await ask("clerk do count") == "2"


async def test_a_paused_and_a_crashed_run_end_with_nothing_repeated(mas, effects):
    (question,) = (await mas.trace("paused")).interrupts
    approval = {question["id"]: {"decisions": [{"type": "approve"}]}}
    assert (await mas.resume("paused", approval)).output.endswith("lent")
    assert (await mas.resume("crashed")).output.endswith("shelved")
    assert effects == ["lend", "shelve"]


async def test_traces_events_ratings_assistants_and_the_store_are_read(mas):
    async with client_of(mas) as client:
        nodes = (await client.get("/view?item_id=first")).json()["data"]["nodes"]
        assert [n["callee"] for n in nodes if n["node_type"] != "llm"] == ["head", "clerk", "count"]
        events = await client.post("/async/trace", json={"trace_id": "first"})
        assert '{"type":"answer","content":"1"' in events.text
        assert '"content":"clerk do count"' in (await client.get("/ratings/export")).text
        assistants = (await client.post("/assistants/search", json={})).json()
        assert "night shift" in [assistant["name"] for assistant in assistants]
    assert (await mas.storage.store.aget(("readers",), "7")).value == {"fines": 0}


async def test_a_stored_trace_restarts_from_a_call(mas, effects):
    async with client_of(mas) as client:
        nodes = (await client.get("/view?item_id=first")).json()["data"]["nodes"]
    (count,) = [node["node_id"] for node in nodes if node["callee"] == "count"]
    edited = await mas.chat_with_agent({"restart_node_id": count, "restart_node_output": "9"})
    assert edited.output == "9"
    assert "count" not in effects
