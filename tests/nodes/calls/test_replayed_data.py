"""`shared_data` and `group_data` under replay: each change counts once, and reads stay the same."""

import asyncio
from itertools import count

import pytest
from langgraph.types import interrupt

from oxygraph import OxyRequest
from tests.support.app_client import client_of
from tests.support.flows import call, finish, flow_with_tools

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def open_flow(start):
    return lambda *functions, **fields: start(*flow_with_tools(*functions, **fields))


# Pauses. A question's text is checked on each replay, so asking with a value checks that value.


async def test_an_object_that_the_code_holds_shows_a_callees_change(open_flow):
    async def flow(request):
        items = request.shared_data["items"]
        interrupt(list(items))
        for item in "ab":
            await call(request, "append", key="items", item=item)
            interrupt(list(items))
        return items

    assert await finish(await open_flow(flow), shared_data={"items": []}) == ["a", "b"]


async def test_a_held_object_that_a_callee_has_replaced_no_longer_changes_the_entry(open_flow):
    async def flow(request):
        old = request.shared_data["items"]
        interrupt("first")
        await call(request, "assign", key="items", value=["new"])
        old.append("lost")
        interrupt(list(old))
        old.append("lost too")
        return [old, request.shared_data["items"]]

    output = await finish(await open_flow(flow), shared_data={"items": ["old"]})
    assert output == [["old", "lost", "lost too"], ["new"]]


async def test_a_held_object_that_another_task_has_replaced_is_left_out_too(open_flow):
    async def flow(request):
        old = request.shared_data["items"]
        interrupt("Go on?")
        await asyncio.create_task(call(request, "assign", key="items", value=["new"]))
        old.append("lost")
        return request.shared_data["items"]

    assert await finish(await open_flow(flow), shared_data={"items": []}) == ["new"]


async def test_an_object_that_was_handed_to_a_callee_shows_its_change(open_flow):
    def fill(items: object):
        items.append("filled")

    async def flow(request):
        items = request.shared_data["items"]
        await call(request, "fill", items=items)
        interrupt(list(items))
        return items

    assert await finish(await open_flow(flow, fill), shared_data={"items": []}) == ["filled"]


async def test_a_read_that_only_the_replay_makes_gets_the_value_of_that_time(open_flow):
    attempts = count(1)

    async def flow(request):
        seen = [request.shared_data["n"] for _ in range(next(attempts))]
        await call(request, "assign", key="n", value=5)
        interrupt("Go on?")
        return seen

    assert await finish(await open_flow(flow), shared_data={"n": 0}) == [0, 0]


async def test_a_value_that_differs_on_replay_reads_as_it_was_first_written(open_flow):
    numbers = count()

    async def flow(request):
        request.shared_data["id"] = next(numbers)
        used = await call(request, "echo", value=request.shared_data["id"])
        interrupt("Go on?")
        return [used, request.shared_data["id"]]

    assert await finish(await open_flow(flow)) == [0, 0]


async def test_replayed_code_finds_the_keys_that_it_first_found(open_flow):
    async def flow(request):
        data = request.shared_data
        interrupt(list(data))
        await call(request, "assign", key="b", value=2)
        interrupt(dict(data))
        del data["a"]
        interrupt(["a" in data, len(data)])
        return dict(data)

    assert await finish(await open_flow(flow), shared_data={"a": 1}) == {"b": 2}


async def test_a_handler_that_a_pause_passes_through_changes_nothing(open_flow):
    async def flow(request):
        try:
            interrupt("Go on?")
        finally:
            request.shared_data["n"] += 1
            request.shared_data["log"].append("done")
        return dict(request.shared_data)

    output = await finish(await open_flow(flow), shared_data={"n": 0, "log": []})
    assert output == {"n": 1, "log": ["done"]}


async def test_a_long_loop_of_writes_is_applied_once(open_flow):
    async def flow(request):
        for _ in range(100):
            request.shared_data["n"] += 1
        interrupt(request.shared_data["n"])
        return request.shared_data["n"]

    assert await finish(await open_flow(flow), shared_data={"n": 0}) == 100


async def test_a_branch_that_a_pause_cut_short_adds_its_change_to_later_ones(open_flow):
    has_paused = False

    async def late(request):
        items = request.shared_data["items"]
        items.append("early")
        await asyncio.sleep(0.01 if has_paused else 60)
        items.append("late")

    async def asking(request):
        nonlocal has_paused
        await call(request, "append", key="items", item="other")
        has_paused = True
        interrupt("Go on?")

    async def flow(request):
        async with asyncio.TaskGroup() as group:
            group.create_task(late(request))
            group.create_task(asking(request))
        return request.shared_data["items"]

    output = await finish(await open_flow(flow), shared_data={"items": []})
    assert output == ["early", "other", "late"]


async def test_what_a_resume_adds_is_seen_from_then_on_and_given_once(open_flow):
    async def flow(request):
        interrupt(request.shared_data["n"])
        request.shared_data["n"] += 1
        interrupt(request.shared_data["n"])
        return request.shared_data["n"]

    mas = await open_flow(flow)
    paused = await mas.chat_with_agent(
        {"query": "", "current_trace_id": "t", "shared_data": {"n": 0}}
    )
    (first,) = paused.extra["interrupts"]
    async with client_of(mas) as client:
        body = {"trace_id": "t", "answers": {first["id"]: "yes"}, "shared_data": {"n": 10}}
        (await client.post("/resume", json=body)).raise_for_status()
    (second,) = (await mas.trace("t")).interrupts
    assert (await mas.resume("t", {second["id"]: "yes"})).output == second["value"] == 11


# Retries


@pytest.mark.parametrize(
    ("start_value", "change", "by_callee", "expected"),
    [
        (0, lambda n, tried: n + 1, 11, 11),
        (0, lambda n, tried: n + tried, 11, 12),
        ([], lambda items, tried: [*items, tried], [1, "c"], [1, "c", 2]),
        (["x"], lambda items, tried: items if tried < 2 else [], ["x", "c"], ["c"]),
        (set(), lambda items, tried: items | {tried}, {1, "c"}, {1, 2, "c"}),
        ({}, lambda old, tried: old | {"try": tried}, {"try": 1, "c": 0}, {"try": 2, "c": 0}),
        ("", lambda text, tried: f"try {tried}", "callee", "try 2"),
    ],
)
async def test_a_retry_adds_only_what_is_new_in_its_change(
    open_flow, start_value, change, by_callee, expected
):
    tries = count(1)

    async def flow(request):
        tried = next(tries)
        request.shared_data["v"] = change(request.shared_data["v"], tried)
        await call(request, "assign", key="v", value=by_callee)
        if tried == 1:
            raise ConnectionError("down")

    mas = await open_flow(flow, retries=2, delay=0)
    response = await mas.chat_with_agent({"query": "", "shared_data": {"v": start_value}})
    assert response.oxy_request.shared_data["v"] == expected


async def test_a_retry_that_assigns_a_number_without_reading_sets_that_number(open_flow):
    tries = count(1)

    async def flow(request):
        request.shared_data["limit"] = (tried := next(tries)) * 100
        await call(request, "assign", key="limit", value=11)
        if tried == 1:
            raise ConnectionError("down")

    mas = await open_flow(flow, retries=2, delay=0)
    assert (await mas.chat_with_agent({"query": ""})).oxy_request.shared_data["limit"] == 200


async def test_a_retry_reads_what_a_call_that_now_succeeds_has_changed(open_flow):
    tries = count(1)

    def log_in(request: OxyRequest):
        if next(tries) == 1:
            raise ConnectionError("down")
        request.shared_data["token"] = "valid"

    async def flow(request):
        await call(request, "log_in")
        token = await call(request, "echo", value=request.shared_data["token"])
        if token != "valid":
            raise ConnectionError("not logged in")
        return token

    mas = await open_flow(flow, log_in, retries=2, delay=0)
    assert await finish(mas, shared_data={"token": "none"}) == "valid"


async def test_a_retry_that_only_polls_reads_the_value_anew(open_flow):
    async def flow(request):
        is_ready, shared[:] = request.shared_data["is_ready"], [request.shared_data]
        if not is_ready:
            failed.set()
            raise ConnectionError("not yet")
        return "ready"

    async def make_ready():
        await failed.wait()
        shared[0]["is_ready"] = True

    shared, failed = [], asyncio.Event()
    mas = await open_flow(flow, retries=2, delay=0.01)
    output, _ = await asyncio.gather(finish(mas, shared_data={"is_ready": False}), make_ready())
    assert output == "ready"
