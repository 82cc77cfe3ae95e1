"""A deleted or rolled-back run leaves no rows, and nobody can take its place by its id."""

import asyncio

import pytest
from langgraph_sdk.errors import ConflictError

from oxygraph.errors import Conflict, NotFound
from oxygraph.storage.messages.writing import MessageWriter
from tests.support.serving import approving
from tests.support.shop import APPROVE, ask, texts

TRACE_TABLES = ("oxy_calls", "oxy_journal", "oxy_events", "oxy_runs")


def chat(shop, trace_id, thread_id, text="hello", **more):
    payload = {"query": text, "current_trace_id": trace_id, "group_id": thread_id}
    return shop.mas.chat_with_agent(payload | more)


async def tables_with(shop, trace_id):
    fetch = shop.mas.storage.database.fetch
    return [
        table
        for table in TRACE_TABLES
        if await fetch(f"SELECT 1 FROM {table} WHERE trace_id = ?", (trace_id,))
    ]


async def remove(shop, how, thread_id, trace_id):
    if how == "delete":
        await shop.sdk.runs.delete(thread_id, trace_id)
    else:
        await shop.sdk.runs.cancel(thread_id, trace_id, wait=True, action="rollback")


@pytest.mark.parametrize("how", ["delete", "rollback"])
async def test_its_rows_go_and_its_id_stays_taken_until_its_thread_goes(shop, how):
    await chat(shop, "kept", "mine")
    await chat(shop, "gone", "mine", "do ship it", from_trace_id="kept")
    for trace_id in ("kept", "gone"):
        shop.mas.storage.journal.append(trace_id, 10**6, [], MessageWriter("thread"))
    await remove(shop, how, "mine", "gone")
    assert await tables_with(shop, "gone") == []
    assert await tables_with(shop, "kept") == list(TRACE_TABLES)
    for thread_id in ("mine", "theirs"):
        with pytest.raises(Conflict, match=r"deleted.*Use a new id"):
            await chat(shop, "gone", thread_id)

    await shop.mas.delete_conversation("mine")
    assert await tables_with(shop, "kept") == []
    assert (await chat(shop, "gone", "theirs")).output == "re: hello"


async def test_a_run_that_is_going_on_is_not_deleted(shop):
    thread_id = await shop.thread()
    run_id = await shop.begin_holding(thread_id)
    with pytest.raises(ConflictError, match="Cancel it first"):
        await shop.sdk.runs.delete(thread_id, run_id)
    shop.release.set()
    assert texts(await shop.sdk.runs.join(thread_id, run_id))[-1] == "done: released"


async def test_a_rollback_takes_the_last_turn_only_and_what_it_handed_on(shop):
    turn = asyncio.create_task(chat(shop, "t", "mine", "do hold", group_data={"note": "my card"}))
    await shop.is_holding.wait()
    later = await shop.sdk.runs.create("mine", "boss", input=ask("later"))
    refusal = await shop.http.post("/threads/mine/runs/t/cancel?wait=1&action=rollback")
    assert (refusal.status_code, "Later runs build on" in refusal.text) == (409, True)
    for trace_id in (later["run_id"], "t"):
        await remove(shop, "rollback", "mine", trace_id)
    await turn
    stored = [saved async for saved in shop.mas.storage.checkpointer.alist(None)]
    assert "my card" not in str([saved.checkpoint for saved in stored])


async def test_a_deleted_turn_hands_its_data_to_its_thread_and_its_copy_alone(shop):
    await chat(shop, "t", "mine", group_data={"note": "my card"})
    await shop.sdk.runs.delete("mine", "t")
    copy = (await shop.sdk.threads.copy("mine"))["thread_id"]
    await shop.say("mine", "do peek")
    await shop.mas.delete_conversation("mine")
    await chat(shop, "t", "theirs", "do peek")
    await shop.say("theirs", "do note their card")
    await shop.say(copy, "do peek")
    notes = [request.group_data.get("note") for request, _ in shop.seen]
    assert notes == ["my card", None, "my card"]


async def test_the_id_of_a_deleted_answer_stays_taken_too(shop):
    await chat(shop, "t", "mine", "do ship it")
    await shop.sdk.runs.wait("mine", "boss", command={"resume": APPROVE})
    answer_id = (await shop.mas.manager.find("t")).run_id
    await shop.sdk.runs.delete("mine", answer_id)
    with pytest.raises(Conflict, match="Use a new id"):
        await chat(shop, answer_id, "theirs")


async def test_an_answer_that_comes_as_its_trace_is_deleted_runs_nothing(shop):
    paused = await chat(shop, "t", "mine", "do ship it")
    run = await shop.mas.manager.find("t")
    await shop.sdk.runs.delete("mine", "t")
    with pytest.raises(NotFound):
        await shop.mas.manager.resume(run, approving(paused.extra["interrupts"]))
    assert (shop.shipped, await tables_with(shop, "t")) == ([], [])


async def test_metadata_cannot_name_another_thread_s_trace_as_the_previous_turn(shop):
    await chat(shop, "t", "mine", group_data={"note": "my card"})
    theirs, named = await shop.thread(metadata={"trace_id": "t"}), {"trace_id": "t"}
    await shop.say(
        theirs, "hello", metadata=named, config={"metadata": named, "configurable": named}
    )
    await shop.sdk.threads.update_state(theirs, {"messages": [("assistant", "edit")]})
    await shop.say(theirs, "do peek")
    assert shop.seen[0][0].group_data == {}
