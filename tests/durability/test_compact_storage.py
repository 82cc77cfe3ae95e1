"""What is stored compressed, or once for a whole conversation, reads back as it was written."""

from pydoc_data.topics import topics
from random import Random

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import interrupt

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.storage import compression, deletion
from oxygraph.testing import ScriptedLLM, tool_call

ENGLISH = " ".join(" ".join(topics.values()).split())
ANSWERS = [f'{n} "北京\0\\ {ENGLISH[n * 600 :][:600]}' for n in range(30)]


async def chat(start, answers=ANSWERS):
    llm = ScriptedLLM(replies=answers)
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    for n in range(len(answers)):
        turn = {"query": f"Part {n}", "current_trace_id": f"t{n}", "from_group_id": "talk"}
        await mas.chat_with_agent(turn)
    return mas, llm


async def prompts_in(mas, group_id):
    calls = await mas.find_calls(group_id=group_id, node_type="llm", newest_first=False)
    return [call.input["messages"] for call in calls]


async def number(mas, sql):
    return (await mas.storage.database.fetch(sql))[0][0]


async def test_each_turn_is_stored_once_for_all_the_prompts_that_hold_it(start):
    mas, llm = await chat(start)
    assert len(llm.requests[-1]) == 2 * len(ANSWERS)
    assert await prompts_in(mas, "talk") == llm.requests
    assert await number(mas, "SELECT count(*) FROM oxy_memories") == len(ANSWERS) - 1
    assert await number(mas, "SELECT max(length(input)) FROM oxy_calls") < len(ANSWERS[0])


async def test_turns_that_are_all_alike_keep_their_places(start):
    llm = ScriptedLLM(replies=ANSWERS[:1] * 4)
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    for _ in range(4):
        await mas.chat_with_agent({"query": "Again", "from_group_id": "talk"})
    assert await prompts_in(mas, "talk") == llm.requests


async def test_prompts_outlast_a_deleted_turn_and_a_copy_outlasts_its_original(start):
    mas, llm = await chat(start, ANSWERS[:5])
    assert await deletion.delete_trace(mas.storage.database, await mas.manager.find("t1"))
    kept = llm.requests[:1] + llm.requests[2:]
    assert await prompts_in(mas, "talk") == kept

    copy_id = await copy_conversation(mas.manager, await mas.storage.threads.get("talk"))
    await mas.delete_conversation("talk")
    assert await number(mas, "SELECT count(*) FROM oxy_memories") == 0
    assert await prompts_in(mas, copy_id) == kept


@pytest.mark.parametrize("result", [ENGLISH[:400], {"text": ENGLISH[:400], "on": b"\1"}])
async def test_a_result_that_its_json_cannot_give_back_is_kept_beside_it(start, result):
    mas = await start(oxy.FunctionTool(name="read", func_process=lambda: result))
    await mas.call("read", current_trace_id="t")
    (record,) = await mas.storage.calls.of_trace("t")
    assert record.stored_response().output == result
    is_kept = await number(mas, "SELECT length(result) FROM oxy_calls") > 1
    assert is_kept is isinstance(result, dict)


async def test_group_data_that_was_emptied_does_not_come_back_through_turns_with_none(start):
    seen = []

    def take(request: OxyRequest):
        seen.append(request.group_data.get("colour"))
        if len(seen) == 3:
            request.group_data.clear()

    llm = ScriptedLLM(replies=[tool_call("take"), "Taken."] * 5)
    mas = await start(
        llm, oxy.FunctionTool(func_process=take), oxy.ReActAgent(name="a", tools=["take"])
    )
    for given in ({}, {"colour": "red"}, {}, {}, {}):
        await mas.chat_with_agent({"query": "Go", "from_group_id": "talk", "group_data": given})
    assert seen == [None, "red", "red", None, None]


@pytest.mark.parametrize("garbage", [b"\1garbage", b"msgpack:\xc1", b"garbage"])
async def test_a_damaged_journal_fails_its_run_with_that_cause(start, garbage):
    mas = await start(oxy.Workflow(name="ask", func_workflow=lambda request: interrupt("Go on?")))
    paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    await mas.storage.database.execute("UPDATE oxy_journal SET entries = ?", (garbage,))
    response = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "yes"})
    assert response.state is OxyState.FAILED
    assert "is damaged" in response.output


@pytest.mark.sqlite_only
async def test_a_turn_with_no_data_does_not_hand_on_that_of_a_lost_turn_with_its_id(start):
    saver, seen = InMemorySaver(), []

    def look(request: OxyRequest):
        seen.append(request.group_data.get("colour"))

    for group_id, given in (("old", {"colour": "red"}), ("new", {})):
        llm = ScriptedLLM(replies=["Hello.", tool_call("look"), "Seen."])
        parts = oxy.FunctionTool(func_process=look), oxy.ReActAgent(name="a", tools=["look"])
        mas = await start(llm, *parts, storage="memory", checkpointer=saver)
        turn = {"query": "Hi", "group_id": group_id, "current_trace_id": "t", "group_data": given}
        await mas.chat_with_agent(turn)
        await mas.chat_with_agent({"query": "Look", "from_trace_id": "t"})
    assert seen == ["red", None]


def test_any_bytes_come_back_from_compression():
    random = Random(0)
    for size in (0, 1, 399, 400, 5000, 130_000):
        for blob in (random.randbytes(size), ENGLISH.encode()[:size], b"\1" * size):
            assert compression.decompressed(compression.compressed(blob)) == blob


async def test_the_turns_of_a_long_prompt_are_stored_once_too(start):
    answers = [f"{n} {Random(n).randbytes(10_000).hex()}" for n in range(20)]
    llm = ScriptedLLM(replies=answers)
    mas = await start(llm, oxy.ChatAgent(name="bot", memory_budget=10**6))
    for n in range(len(answers)):
        await mas.chat_with_agent({"query": f"Part {n}", "from_group_id": "talk"})
    assert await prompts_in(mas, "talk") == llm.requests
    assert await number(mas, "SELECT count(*) FROM oxy_values") == 0
