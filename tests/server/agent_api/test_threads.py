import asyncio

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph_sdk.errors import ConflictError, NotFoundError, UnprocessableEntityError

from tests.support.shop import APPROVE, ask, texts


async def test_threads_are_found_by_metadata_status_values_and_id(shop):
    threads = shop.sdk.threads
    for name, text in (("a", "hello"), ("b", "do ship x"), ("c", "fail")):
        await shop.thread(thread_id=name, metadata={"tags": [name, "all"]})
        await shop.say(name, text, raise_error=False)
    await shop.begin_holding(await shop.thread(thread_id="d"))

    async def ids(**query):
        return "".join(thread["thread_id"] for thread in await threads.search(**query))

    assert await ids() == "dcba"
    assert await ids(sort_by="thread_id", sort_order="asc", limit=2, offset=1) == "bc"
    for status, name in (("idle", "a"), ("interrupted", "b"), ("error", "c"), ("busy", "d")):
        assert await ids(status=status) == name
        assert await threads.count(status=status) == 1
    assert await ids(metadata={"tags": ["all"], "graph_id": "boss"}, offset=1) == "ba"
    assert await ids(values={"messages": [{"content": "re: hello"}]}) == "a"
    assert await threads.search(ids=["a", "z"], select=["status"]) == [{"status": "idle"}]
    assert await threads.count(metadata={"tags": ["b"]}) == 1
    ((interrupt,),) = (await threads.get("b"))["interrupts"].values()
    assert interrupt["value"]["action_requests"][0]["name"] == "ship"

    await threads.delete("d")
    assert shop.was_stopped.is_set()
    assert await threads.prune(["a", "z"]) == {"pruned_count": 1}
    assert await ids() == "cb"
    with pytest.raises(NotFoundError):
        await threads.get_state("a")


@pytest.mark.sqlite_only
async def test_a_filter_reads_past_its_first_page(shop):
    for n in range(120):
        await shop.mas.storage.threads.create(f"t{n}", "", {"odd": n % 2 == 1})
    assert await shop.sdk.threads.count(metadata={"odd": True}) == 60
    assert await shop.sdk.threads.count(metadata={"odd": 1}) == 0


async def test_metadata_updates_made_at_once_are_all_kept(shop):
    threads, thread = shop.sdk.threads, await shop.thread(metadata={"first": 0})
    await asyncio.gather(*(threads.update(thread, metadata={f"k{n}": n}) for n in range(5)))
    assert await threads.update(thread, metadata={"first": 1}, return_minimal=True) is None
    again = await threads.create(thread_id=thread, if_exists="do_nothing")
    assert again["metadata"] == {"first": 1} | {f"k{n}": n for n in range(5)}
    with pytest.raises(ConflictError):
        await threads.create(thread_id=thread)


@pytest.mark.sqlite_only
async def test_history_is_paged_and_any_checkpoint_can_be_read_or_forked(shop):
    threads, thread = shop.sdk.threads, await shop.thread()
    assert await threads.get_history(thread) == []
    await shop.say(thread, "one", metadata={"turn": 1})
    first = (await threads.get_state(thread))["checkpoint"]
    await shop.say(thread, "two")

    history = await threads.get_history(thread, limit=100)
    assert history[0] == await threads.get_state(thread)
    assert await threads.get_history(thread, before=history[1]["checkpoint"]) == history[2:]
    (old,) = await threads.get_history(thread, metadata={"turn": 1}, limit=1)
    assert old == await threads.get_state(thread, first)
    picked = await threads.get_state(
        thread, checkpoint_id=first["checkpoint_id"], select=["values.messages", "next"]
    )
    assert picked == {"values": {"messages": old["values"]["messages"]}, "next": []}

    forked = await shop.say(thread, "other", checkpoint=first)
    assert texts(forked) == ["one", "re: one", "other", "re: other"]
    before_answer = (await threads.get_state(thread))["parent_checkpoint"]
    again = await shop.sdk.runs.wait(thread, "boss", checkpoint=before_answer)
    assert texts(again) == texts(forked)
    assert again["messages"][-1]["id"] != forked["messages"][-1]["id"]
    with pytest.raises(NotFoundError, match="no checkpoint"):
        await threads.get_state(thread, checkpoint_id="nowhere")


@pytest.mark.sqlite_only
async def test_state_is_edited_and_a_bad_edit_leaves_the_thread_sound(shop):
    threads, thread = shop.sdk.threads, await shop.thread()
    await shop.say(thread, "do note keys")
    question, *steps, answer = (await threads.get_state(thread))["values"]["messages"]
    edits = [{"type": "remove", "id": step["id"]} for step in steps]
    edits.append({"type": "ai", "id": answer["id"], "content": "edited"})
    written = await threads.update_state(thread, {"messages": edits})
    assert written["checkpoint"] == (await threads.get_state(thread))["checkpoint"]

    for values, node, cause in (
        ({"messages": [{"type": "remove", "id": "nothing"}]}, None, "values.messages"),
        ({"messages": [{"role": "alien", "content": "x"}]}, None, "values.messages"),
        ({"mesages": []}, None, "Did you mean 'messages'"),
        ({"messages": []}, "nowhere", "nowhere"),
    ):
        with pytest.raises(UnprocessableEntityError, match=cause):
            await threads.update_state(thread, values, as_node=node)
    assert await shop.transcript(thread) == [question["content"], "edited"]
    assert texts(await shop.say(thread, "do peek x"))[-1] == "done: keys"

    await shop.begin_holding(thread)
    with pytest.raises(ConflictError, match="busy"):
        await threads.update_state(thread, ask("late"))
    with pytest.raises(ConflictError, match="busy"):
        await threads.copy(thread)


@pytest.mark.sqlite_only
async def test_a_thread_can_begin_with_given_messages(shop):
    greeting = {"messages": [{"type": "ai", "content": "Welcome"}]}
    steps = [[(ask("hi"), "__start__")], [(greeting, "reason")]]
    supersteps = [{"updates": [{"values": v, "as_node": n} for v, n in step]} for step in steps]
    thread = await shop.thread(graph_id="clerk", supersteps=supersteps)
    assert texts(await shop.say(thread, "so")) == ["hi", "Welcome", "so", "re: so"]
    assert (await shop.sdk.threads.get(thread))["metadata"]["graph_id"] == "boss"

    empty = await shop.thread()
    await shop.sdk.threads.update_state(empty, ask("later"))
    assert texts(await shop.sdk.runs.wait(empty, "boss")) == ["later", "re: later"]


@pytest.mark.sqlite_only
async def test_a_paused_sub_agents_state_can_be_read(shop):
    thread = await shop.thread()
    await shop.say(thread, "do clerk do ship x")
    (task,) = (await shop.sdk.threads.get_state(thread, subgraphs=True))["tasks"]
    assert (task["name"], task["state"]["next"]) == ("clerk", ["act"])
    (task,) = (await shop.sdk.threads.get_state(thread))["tasks"]
    inner = await shop.sdk.threads.get_state(thread, task["checkpoint"])
    assert texts(inner["values"])[0] == "do ship x"


@pytest.mark.parametrize("saver", [None, InMemorySaver])
async def test_a_copy_keeps_data_and_memory_and_outlives_the_original(open_shop, saver):
    shop = await open_shop(checkpointer=saver and saver())
    original = await shop.thread(metadata={"topic": "tea"})
    await shop.say(original, "do note keys; clerk remember me; shout a; shout b; shout c")
    paused = await shop.say(original, "do shout d; clerk do ship x")
    before = await shop.sdk.threads.get(original)
    copy = await shop.sdk.threads.copy(original)
    await shop.sdk.threads.delete(original)

    for key in ("values", "metadata", "status", "interrupts"):
        assert copy[key] == before[key]
    thread = copy["thread_id"]
    assert copy["interrupts"].popitem()[1] == paused["__interrupt__"]
    asked = len(shop.llm.requests)
    await shop.sdk.runs.wait(thread, "boss", command={"resume": APPROVE})
    assert (shop.shipped, len(shop.llm.requests) - asked) == (["x"], 2)
    assert texts(await shop.say(thread, "do peek x"))[-1] == "done: keys"
    await shop.say(thread, "do clerk again")
    assert "re: remember me" in [message["content"] for message in shop.llm.requests[-2]]

    await shop.sdk.threads.delete(thread)
    assert [saved async for saved in shop.mas.storage.checkpointer.alist(None)] == []


@pytest.mark.sqlite_only
async def test_a_conversation_goes_back_and_forth_between_the_dialects(shop):
    first = (await shop.mas.chat_with_agent({"query": "one"})).oxy_request
    (thread,) = await shop.sdk.threads.search(metadata={"graph_id": "boss"})
    assert (thread["thread_id"], texts(thread["values"])) == (first.group_id, ["one", "re: one"])

    joined = shop.sdk.runs.join_stream(first.group_id, first.current_trace_id)
    parts = [part async for part in joined]
    assert "".join(p.data[0]["content"] for p in parts if p.event == "messages") == "re: one"
    assert parts[-3].data["type"] == "answer"
    assert texts(parts[-2].data) == ["one", "re: one"]

    run = await shop.sdk.runs.create(first.group_id, "boss", input=ask("two"))
    await shop.sdk.runs.join(first.group_id, run["run_id"])
    await shop.http.post("/chat", json={"query": "do ship x", "from_trace_id": run["run_id"]})
    done = await shop.sdk.runs.wait(first.group_id, "boss", command={"resume": APPROVE})
    assert texts(done)[:5] == ["one", "re: one", "two", "re: two", "do ship x"]
    assert texts(done)[-1] == "done: shipped x"


async def test_an_update_cannot_take_the_place_of_a_question_that_waits(shop):
    thread = (await shop.http.post("/threads", json={})).json()["thread_id"]
    route, run = f"/threads/{thread}", {"assistant_id": "boss"}
    await shop.http.post(f"{route}/runs/wait", json=run | {"input": {"messages": ["do ship a"]}})
    update = {"values": {"messages": ["Thanks"]}}
    assert (await shop.http.post(f"{route}/state", json=update)).status_code == 409
    approval = {"resume": {"decisions": [{"type": "approve"}]}}
    await shop.http.post(f"{route}/runs/wait", json=run | {"command": approval})
    assert shop.shipped == ["a"]
    assert (await shop.http.post(f"{route}/state", json=update)).is_success
