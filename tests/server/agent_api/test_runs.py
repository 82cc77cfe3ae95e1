import asyncio

import pytest
from langgraph.types import interrupt
from langgraph_sdk.errors import ConflictError, NotFoundError, UnprocessableEntityError

from oxygraph.runtime.attempt.cut_off import CUT_OFF
from oxygraph.server.agent_api import temporary
from tests.support.shop import APPROVE, ask, texts, until


async def test_a_background_run_is_listed_joined_and_deleted(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    await shop.say(thread, "do note keys")
    run_id = await shop.begin_holding(thread, metadata={"by": "me"})
    run = await runs.get(thread, run_id)
    assert (run["status"], run["metadata"]) == ("running", {"by": "me"})
    assert await runs.list(thread, status="running", select=["run_id"]) == [{"run_id": run_id}]
    with pytest.raises(ConflictError, match="Cancel it first"):
        await runs.delete(thread, run_id)

    shop.release.set()
    assert texts(await runs.join(thread, run_id))[-1] == "done: released"
    with pytest.raises(ConflictError, match="ended already"):
        await runs.cancel(thread, run_id)
    with pytest.raises(NotFoundError):
        await runs.get(await shop.thread(), run_id)
    for run in await runs.list(thread):
        await runs.delete(thread, run["run_id"])
    assert await runs.list(thread) == []
    assert texts(await shop.say(thread, "do peek x"))[-1] == "done: keys"
    await shop.sdk.threads.delete(thread)
    assert [saved async for saved in shop.mas.storage.checkpointer.alist(None)] == []


@pytest.mark.sqlite_only
async def test_a_failed_run_says_why_and_can_be_tried_again(shop):
    with pytest.raises(NotFoundError):
        await shop.sdk.runs.create("new", "boss", input=ask("fail"))
    with pytest.raises(Exception, match=r"CallFailed: .*no credit"):
        await shop.say("new", "fail", if_not_exists="create")
    shop.llm.replies = lambda messages: "paid up"
    assert texts(await shop.sdk.runs.wait("new", "boss")) == ["fail", "paid up"]
    assert await shop.statuses("new") == ["error", "success"]


async def test_a_run_without_a_thread_leaves_none_unless_asked(shop, monkeypatch):
    monkeypatch.setattr(temporary, "KEPT_SECONDS", 0.2)
    assert texts(await shop.say(None, "one")) == ["one", "re: one"]
    assert texts((await shop.stream(None, "two"))[-2].data) == ["two", "re: two"]
    assert await shop.sdk.threads.count() == 0

    batch = [{"assistant_id": "boss", "input": ask("kept"), "on_completion": "keep"}]
    with pytest.raises(NotFoundError):
        await shop.sdk.runs.create_batch([*batch, {"assistant_id": "nobody"}])
    assert await shop.sdk.threads.count() == 0
    batch.append({"assistant_id": "clerk", "input": ask("do hold it")})
    kept, passing = await shop.sdk.runs.create_batch(batch)
    await asyncio.sleep(0.4)  # a sweep passes, and spares the run that goes on
    assert (await shop.sdk.threads.get(passing["thread_id"]))["status"] == "busy"
    shop.release.set()

    async def is_swept():
        return await shop.sdk.threads.count() == 1

    await until(is_swept)
    assert texts(await shop.sdk.runs.join(kept["thread_id"], kept["run_id"]))[-1] == "re: kept"


# A second run on a busy thread


@pytest.mark.sqlite_only
async def test_reject_refuses_it_and_enqueue_runs_it_afterwards(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    await shop.begin_holding(thread)
    with pytest.raises(ConflictError, match="busy"):
        await runs.create(thread, "boss", input=ask("no"), multitask_strategy="reject")
    second = await runs.create(thread, "boss", input=ask("next"))
    assert await shop.statuses(thread) == ["running", "pending"]
    shop.release.set()
    ending = texts(await runs.join(thread, second["run_id"]))[-3:]
    assert ending == ["done: released", "next", "re: next"]


@pytest.mark.sqlite_only
async def test_interrupt_stops_all_before_it_and_keeps_their_progress(shop):
    thread = await shop.thread()
    await shop.begin_holding(thread)
    await shop.sdk.runs.create(thread, "boss", input=ask("queued"))
    with pytest.raises(UnprocessableEntityError):
        await shop.sdk.runs.create(thread, "boss", input={"x": 1}, multitask_strategy="interrupt")
    assert await shop.statuses(thread) == ["running", "pending"]

    values = await shop.say(thread, "now", multitask_strategy="interrupt")
    assert texts(values) == ["do hold it", "", CUT_OFF, "now", "re: now"]
    assert await shop.statuses(thread) == ["interrupted", "interrupted", "success"]


@pytest.mark.parametrize("earlier", [[], ["do note keys"]])
@pytest.mark.parametrize("by", ["strategy", "cancel"])
@pytest.mark.sqlite_only
async def test_rollback_leaves_nothing_of_the_run(shop, earlier, by):
    thread, before = await shop.thread(), []
    for text in earlier:
        before = texts(await shop.say(thread, text))
    run_id = await shop.begin_holding(thread, "do note lost; hold it")
    if by == "cancel":
        await shop.sdk.runs.cancel(thread, run_id, action="rollback")
        state = await shop.sdk.threads.get_state(thread)
        assert (texts(state["values"]), state["next"]) == (before, [])
    strategy = "rollback" if by == "strategy" else "reject"
    values = await shop.say(thread, "do peek x", multitask_strategy=strategy)
    note = "keys" if earlier else "None"
    assert texts(values) == [*before, "do peek x", "", note, f"done: {note}"]
    assert await shop.statuses(thread) == ["success"] * (len(earlier) + 1)


@pytest.mark.parametrize("strategy", ["reject", "interrupt", "rollback"])
async def test_of_runs_posted_at_once_one_is_left_running(shop, strategy):
    thread = await shop.thread()
    body = {"assistant_id": "boss", "input": ask("do hold it"), "multitask_strategy": strategy}
    posts = (shop.http.post(f"/threads/{thread}/runs", json=body) for _ in range(4))
    codes = sorted(reply.status_code for reply in await asyncio.gather(*posts))
    assert codes == ([200, 409, 409, 409] if strategy == "reject" else [200] * 4)
    assert len(await shop.mas.storage.runs.active(thread)) == 1


@pytest.mark.sqlite_only
async def test_runs_are_cancelled_in_bulk(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    first = await shop.begin_holding(thread, "do hold it; ship x")
    second = (await runs.create(thread, "boss", input=ask("queued")))["run_id"]
    await runs.cancel_many(status="pending")
    assert (await runs.join(thread, second))["__error__"]["error"] == "Cancelled"
    assert await shop.statuses(thread) == ["running", "interrupted"]
    await runs.cancel_many(thread_id=thread, run_ids=[second])

    shop.release.set()
    assert "__interrupt__" in await runs.join(thread, first)
    assert (await shop.sdk.threads.get(thread))["status"] == "interrupted"
    await runs.wait(thread, "boss", command={"resume": APPROVE})
    assert shop.shipped == ["x"]


# Pauses


async def test_the_same_resume_posted_twice_at_once_runs_the_tool_once(shop):
    thread = await shop.thread()
    await shop.say(thread, "do ship x")
    body = {"assistant_id": "boss", "command": {"resume": APPROVE}}
    body["multitask_strategy"] = "interrupt"
    posts = (shop.http.post(f"/threads/{thread}/runs/wait", json=body) for _ in range(2))
    won, lost = sorted(await asyncio.gather(*posts), key=lambda reply: reply.status_code)
    assert (texts(won.json())[-1], lost.status_code) == ("done: shipped x", 409)
    assert shop.shipped == ["x"]


@pytest.mark.sqlite_only
async def test_two_pauses_are_answered_by_id(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    parts = await shop.stream(thread, "do ship a; ship b")
    asked = parts[-2].data["__interrupt__"]
    ids = {one["value"]["action_requests"][0]["args"]["query"]: one["id"] for one in asked}
    for answer, cause in ((APPROVE, "by id"), ({ids["a"]: "yes"}, "decisions")):
        with pytest.raises(UnprocessableEntityError, match=cause):
            await runs.create(thread, "boss", command={"resume": answer})

    await runs.wait(thread, "boss", command={"resume": {ids["b"]: APPROVE}})
    (head,) = await shop.sdk.threads.get_history(thread, limit=1)
    assert [one["id"] for task in head["tasks"] for one in task["interrupts"]] == [ids["a"]]
    await runs.wait(thread, "boss", command={"resume": APPROVE}, checkpoint=head["checkpoint"])
    assert shop.shipped == ["b", "a"]


@pytest.mark.sqlite_only
async def test_a_cancelled_pause_is_no_longer_offered(shop):
    thread = await shop.thread()
    await shop.say(thread, "do ship x")
    (run,) = await shop.sdk.runs.list(thread)
    await shop.sdk.runs.cancel(thread, run["run_id"], wait=True)
    after = await shop.sdk.threads.get(thread)
    assert (after["status"], after["interrupts"]) == ("idle", {})
    with pytest.raises(ConflictError):
        await shop.sdk.runs.create(thread, "boss", command={"resume": APPROVE})


@pytest.mark.sqlite_only
async def test_a_pause_in_an_agents_hook_shows_in_the_state(open_shop):
    def review(response):
        response.output = interrupt(response.output)
        return response

    shop = await open_shop(boss={"func_process_output": review})
    thread = await shop.thread()
    asked = (await shop.stream(thread, "do note keys"))[-2].data["__interrupt__"]
    (task,) = (await shop.sdk.threads.get_state(thread))["tasks"]
    assert [one["value"] for one in (*asked, *task["interrupts"])] == ["done: noted"] * 2
    done = await shop.sdk.runs.wait(thread, "boss", command={"resume": "checked"})
    assert texts(done)[-1] == "checked"
    assert (await shop.say(thread, "do peek x"))["__interrupt__"][0]["value"] == "done: keys"


@pytest.mark.sqlite_only
async def test_a_breakpoint_stops_the_run_until_it_is_sent_on(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    await shop.say(thread, "do shout a", interrupt_before=["act"], durability="exit")
    state = await shop.sdk.threads.get(thread)
    assert (state["status"], texts(state["values"])) == ("interrupted", ["do shout a", ""])
    assert texts(await runs.wait(thread, "boss"))[-1] == "done: A"

    command = {"update": ask("by command"), "goto": "reason"}
    assert texts(await runs.wait(thread, "boss", command=command))[-1] == "re: by command"
