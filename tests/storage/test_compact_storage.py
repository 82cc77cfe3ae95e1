"""A message is stored once for its whole conversation, and reads back as it was written."""

from functools import reduce
from pydoc_data.topics import topics
from random import Random

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import interrupt
from zstandard import FRAME_HEADER

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.storage import deletion
from oxygraph.storage.messages.reading import read_rows
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.packing import pack
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json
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
    texts = [text for (text,) in await mas.storage.database.fetch("SELECT text FROM oxy_texts")]
    assert [texts.count(answer.encode()) for answer in ANSWERS] == [1] * len(ANSWERS)
    assert await number(mas, "SELECT max(length(input)) FROM oxy_calls") < 250
    assert await number(mas, "SELECT max(length(added)) FROM oxy_lists") < 250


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
    for table in ("oxy_texts", "oxy_lists"):
        assert await number(mas, f"SELECT count(*) FROM {table} WHERE thread_id = 'talk'") == 0
    assert await prompts_in(mas, copy_id) == kept


@pytest.mark.parametrize("result", [ENGLISH[:400], {"text": ENGLISH[:400], "on": b"\1"}])
async def test_a_result_keeps_the_types_that_its_json_lacks(start, result):
    mas = await start(oxy.FunctionTool(name="read", func_process=lambda: result))
    await mas.call("read", current_trace_id="t")
    (record,) = await mas.storage.calls.of_trace("t")
    assert record.stored_response().output == result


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


@pytest.mark.parametrize(
    "garbage", [FRAME_HEADER + b"garbage", b"P\xc1", b"msgpack:\xc1", b"garbage"]
)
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


async def test_a_prompt_is_recorded_as_it_was_sent_though_its_messages_are_changed_later(start):
    async def work(request):
        messages = [{"role": role, "content": "first"} for role in ("user", "assistant") * 2]
        messages.append({"role": "user", "content": "Well?"})
        for word in ("second", "third"):
            await request.call(callee="default_llm", arguments={"messages": messages})
            messages[2]["content"] = word

    mas = await start(
        ScriptedLLM(replies=["A", "B"]), oxy.WorkflowAgent(name="w", func_workflow=work)
    )
    await mas.chat_with_agent({"query": "Go", "group_id": "g"})
    assert [prompt[2]["content"] for prompt in await prompts_in(mas, "g")] == ["first", "second"]


async def test_deleting_the_checkpoints_leaves_the_messages_that_calls_refer_to(start):
    mas, llm = await chat(start, ANSWERS[:4])
    await mas.storage.checkpointer.adelete_thread("talk")
    assert await prompts_in(mas, "talk") == llm.requests


async def test_a_refused_run_stores_no_text(start):
    mas, _ = await chat(start, ANSWERS[:1])
    before = await number(mas, "SELECT count(*) FROM oxy_texts")
    intruder = RunRecord("r", "r", 0, "talk", "mallory", spec={"query": ENGLISH[:5000]})
    assert not await mas.storage.runs.insert(intruder)
    assert await number(mas, "SELECT count(*) FROM oxy_texts") == before


def random_value(random, depth=0):
    texts = [ENGLISH[:100], ENGLISH[:99], '"\\\n\0中😀' * 30, "short"]
    keys = ["messages", "tools", "output", "delta", "other"]
    kind = random.randrange(3 if depth < 4 else 1)
    if kind == 1:
        return [random_value(random, depth + 1) for _ in range(random.randrange(7))]
    if kind == 2:
        return {key: random_value(random, depth + 1) for key in random.sample(keys, 3)}
    return random.choice([*texts, None, True, -1, 0.1, 2**64 - 1])


@pytest.mark.parametrize("seed", range(5))
async def test_any_value_comes_back_from_its_cell(start, seed):
    database, random = (await start()).storage.database, Random(seed)
    messages = MessageWriter("thread")
    deep = reduce(lambda inner, _: [inner], range(252), ENGLISH[:200])
    # Bytes that look like a packed value: with a reference, in a longer form, and cut short.
    forged = b"msgpack:\x92\xd8\x40" + b"0" * 16 + b"\xd9\x64" + b"x" * 100
    look_alikes = [forged, b"msgpack:\xda\x00\x64" + b"x" * 100, forged[:-1]]
    look_alikes.append(FRAME_HEADER * 30)
    for value in [deep, *(random_value(random) for _ in range(60))]:
        json = {"messages": value}
        packed = pack([value, (value, {1: value}), pack(value), look_alikes, "\ud800" * 100])
        cells = (
            messages.json_cell(to_json(json), "trace"),
            messages.arguments_cell(json, "trace"),
            messages.packed_cell(packed, "trace"),
        )
        database.enqueue_messages(messages)
        assert await read_rows(database, [cells]) == [(json, json, packed)]


async def test_an_operator_can_query_owners_states_errors_and_costs(start):
    def broken():
        raise ValueError("the shelf is empty")

    llm = ScriptedLLM(replies=[tool_call("broken"), "Sorry."], price={"input": 1, "output": 2})
    parts = (
        oxy.FunctionTool(func_process=broken, retries=1),
        oxy.ReActAgent(name="a", tools=["broken"]),
    )
    mas = await start(llm, *parts)
    usage = (await mas.chat_with_agent({"query": "Go", "group_id": "g"})).extra["usage"]
    await copy_conversation(mas.manager, await mas.storage.threads.get("g"))  # which costs nothing
    fetch = mas.storage.database.fetch
    ((tokens, usd),) = await fetch("SELECT sum(input_tokens), sum(usd) FROM oxy_calls")
    assert (tokens, usd) == (usage["input_tokens"], pytest.approx(usage["usd"]))
    failed = "SELECT DISTINCT caller, callee, error FROM oxy_calls JOIN oxy_states USING (state)"
    ((caller, callee, error),) = await fetch(f"{failed} WHERE name = 'FAILED'")
    assert (caller, callee, "the shelf is empty" in error) == ("a", "broken", True)
    assert await fetch("SELECT DISTINCT agent, error FROM oxy_runs") == [("a", None)]
