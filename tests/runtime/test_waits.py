"""Sleeps, events and approvals that run out."""

import asyncio
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest
from langgraph.types import interrupt

from oxygraph import MAS, OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, Forbidden, InvalidRequest, NotFound
from oxygraph.storage.mailbox import Mailbox
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.flows import call, flow_with_tools
from tests.support.waiting import ended, until, without_timers

DAY = 86_400
SOON = 0.15
APPROVE = {"decisions": [{"type": "approve"}]}


async def begin(mas, user=None, **payload):
    turn = {"query": "go", "current_trace_id": "t"} | payload
    return await mas.chat_with_agent(turn, user=user)


def values(paused):
    return [each["value"] for each in paused.extra["interrupts"]]


def shop(workflow, done, **fields):
    """A workflow with the tools `note`, and `refund`, which needs approval."""

    def note(text: str):
        done.append(text)

    def refund():
        done.append("refund")
        return "refunded"

    *tools, flow = flow_with_tools(workflow, note)
    asks = oxy.FunctionTool(name="refund", func_process=refund, needs_approval=True, **fields)
    flow.tools = [*flow.tools, "refund"]
    return [*tools, asks, flow]


async def paying(request: OxyRequest):
    return await request.wait_for("paid", timeout=DAY)


async def test_a_sleep_pauses_and_another_mas_wakes_it(start):
    done = []

    async def flow(request: OxyRequest):
        await call(request, "note", text="before")
        await request.sleep(datetime.now(UTC) + timedelta(seconds=0.4))
        await call(request, "note", text="after")
        return "woke"

    first = await start(*shop(flow, done))
    paused = await begin(first)
    await first.close()
    assert [value["type"] for value in values(paused)] == ["sleep"]
    mas = await start(*shop(flow, done))
    assert (await ended(mas)).output == "woke"
    assert done == ["before", "after"]
    assert await mas.prune(0) == 1


async def test_events_are_kept_taken_in_order_and_counted_once(start):
    async def flow(request: OxyRequest):
        await request.wait_for("go")
        first, second = [await request.wait_for("part") for _ in range(2)]
        try:
            return await request.wait_for("part", timeout=SOON)
        except TimeoutError:
            return [first, second]

    mas = await start(*shop(flow, []))
    paused = await begin(mas)
    assert values(paused) == [{"type": "event", "name": "go", "until": None, "from_users": False}]
    assert await mas.prune(0) == 0
    assert await mas.send_event("t", "part", (1, 2), id="a")
    assert not await mas.send_event("t", "part", "again", id="a")
    await mas.send_event("t", "part", None)
    await mas.send_event("t", "go")
    assert (await ended(mas)).output == [(1, 2), None]
    assert not await mas.send_event("t", "part", id="a")
    with pytest.raises(Conflict, match="is COMPLETED"):
        await mas.send_event("t", "part")


@pytest.mark.parametrize("is_in_time", [True, False])
async def test_a_race_has_the_same_winner_however_late_it_is_woken(start, storage_url, is_in_time):
    async def flow(request: OxyRequest):
        waits = (request.sleep(0.3), request.wait_for("paid"))
        done, _ = await asyncio.wait(map(asyncio.create_task, waits), return_when="FIRST_COMPLETED")
        return [task.result() for task in done]

    sender = await start(name="webhooks")
    async with without_timers(shop(flow, []), storage_url) as first:
        deadline = datetime.fromisoformat(values(await begin(first))[0]["until"]).timestamp()
        await asyncio.sleep(0 if is_in_time else 0.3)
        await sender.send_event("t", "paid", "money")
    (event,) = await Mailbox(sender.storage.database, "t").read()
    await asyncio.sleep(deadline - time.time())
    mas = await start(*shop(flow, []))
    assert (await ended(mas)).output == ["money" if event.sent < deadline else None]


async def test_tasks_go_on_beside_a_wait(start):
    done = []

    async def flow(request: OxyRequest):
        async def prepare():
            for step in "abc":
                await call(request, "note", text=step)
                await asyncio.sleep(0.01)

        return await asyncio.gather(paying(request), prepare(), request.wait_for("packed"))

    mas = await start(*shop(flow, done))
    assert [value["name"] for value in values(await begin(mas))] == ["paid", "packed"]
    assert done == ["a", "b", "c"]
    await mas.send_event("t", "packed", 2)
    await mas.send_event("t", "paid", 1)
    assert (await ended(mas)).output == [1, None, 2]
    assert done == ["a", "b", "c"]


async def test_reminders_go_out_until_the_approval_comes(start):
    done = []

    async def flow(request: OxyRequest):
        async def remind():
            for seconds in (SOON, SOON, DAY):
                await request.sleep(seconds)
                await call(request, "note", text="look up")
                await call(request, "note", text="remind")

        reminding = asyncio.create_task(remind())
        refunded = await call(request, "refund")
        reminding.cancel()
        return [refunded, await request.wait_for("closed")]

    mas = await start(*shop(flow, done))
    (approval,) = [q for q in (await begin(mas)).extra["interrupts"] if "until" not in q["value"]]

    async def has_reminded():
        return (await mas.trace("t")).interrupts and len(done) == 4

    await until(has_reminded)
    assert [v["name"] for v in values(await mas.resume("t", {approval["id"]: APPROVE}))] == [
        "closed"
    ]
    await mas.send_event("t", "closed", "ok")
    assert (await ended(mas)).output == ["refunded", "ok"]
    assert done == ["look up", "remind"] * 2 + ["refund"]


@pytest.mark.sqlite_only
async def test_a_sleep_that_wins_a_race_withdraws_the_approval(start):
    async def flow(request: OxyRequest):
        refund = asyncio.create_task(call(request, "refund"))
        late = asyncio.create_task(request.sleep(SOON))
        await asyncio.wait([refund, late], return_when="FIRST_COMPLETED")
        refund.cancel()
        await request.sleep(SOON)
        return "gave up"

    mas = await start(*shop(flow, done := []))
    await begin(mas)
    assert (await ended(mas)).output == "gave up"
    assert not done
    assert (await mas.trace("t")).find("refund")[0].state is OxyState.CANCELED


@pytest.mark.sqlite_only
async def test_a_task_sleeps_on_beside_an_open_question(start):
    done = []

    async def flow(request: OxyRequest):
        async def ask():
            return interrupt("Which?")

        async def remind():
            await request.sleep(SOON)
            await call(request, "note", text="remind")

        return await asyncio.gather(ask(), remind())

    mas = await start(*shop(flow, done))
    await begin(mas)

    async def only_asks():
        return done and (await mas.trace("t")).interrupts

    (question,) = await until(only_asks)
    assert (await mas.resume("t", {question["id"]: "this"})).output == ["this", None]


async def test_an_agents_tool_waits_and_an_approval_runs_out(start):
    async def await_payment(request: OxyRequest):
        return await paying(request)

    llm = ScriptedLLM(replies=[tool_call("await_payment"), tool_call("ship"), "Sorry"])
    mas = await start(
        llm,
        oxy.FunctionTool(name="await_payment", func_process=await_payment),
        oxy.FunctionTool(
            name="ship", func_process=lambda: 1 / 0, needs_approval=True, approval_timeout=SOON
        ),
        oxy.ReActAgent(name="clerk", tools=["await_payment", "ship"]),
    )
    await begin(mas)
    await mas.send_event("t", "paid", "42 euros")
    assert (await ended(mas)).output == "Sorry"
    trace = await mas.trace("t")
    told = str(trace.find(llm.name)[-1].input)
    assert "42 euros" in told
    assert "Nobody decided on this call in time" in told
    assert trace.find("ship")[0].extra["expired"]


@pytest.mark.sqlite_only
async def test_a_late_approval_is_refused_though_nothing_has_woken_the_turn(storage_url):
    async def flow(request: OxyRequest):
        return await call(request, "refund")

    async with without_timers(shop(flow, [], approval_timeout=SOON), storage_url) as mas:
        (question,) = (await begin(mas)).extra["interrupts"]
        await asyncio.sleep(SOON)
        with pytest.raises(Conflict, match="ran out at"):
            await mas.resume("t", {question["id"]: APPROVE})


async def test_a_user_cannot_forge_an_event(start):
    async def flow(request: OxyRequest):
        return [await request.wait_for("address", from_users=True), await paying(request)]

    mas = await start(*shop(flow, []))
    await begin(mas, "ann")
    await mas.send_event("t", "paid", "forged early", id="p1", user="ann")
    with pytest.raises(NotFound):
        await mas.send_event("t", "address", "Bob's", user="bob")
    await mas.send_event("t", "address", "Ann's", user="ann")

    async def waits_for_payment():
        return [q for q in (await mas.trace("t")).interrupts if q["value"]["name"] == "paid"]

    (wait,) = await until(waits_for_payment)
    with pytest.raises(Forbidden, match="from_users=True"):
        await mas.send_event("t", "paid", "forged", user="ann")
    with pytest.raises(Forbidden, match="waits for the event 'paid'"):
        await mas.resume("t", {wait["id"]: "forged"}, user="ann")
    assert await mas.send_event("t", "paid", "real", id="p1")
    assert (await ended(mas)).output == ["Ann's", "real"]


async def test_only_a_cancel_ends_a_waiting_turn(start):
    async def flow(request: OxyRequest):
        return await call(request, "echo", value=1) and await paying(request)

    mas = await start(*shop(flow, []))
    await begin(mas)
    node_id = (await mas.trace("t")).find("echo")[0].node_id
    for payload in ({"query": "any news?", "from_trace_id": "t"}, {"restart_node_id": node_id}):
        with pytest.raises(Conflict, match="waits for the event 'paid' until"):
            await mas.chat_with_agent(payload)
    assert (await mas.resume("t")).state is OxyState.PAUSED
    assert await mas.cancel("t")
    assert await mas.prune(0) == 1


@pytest.mark.sqlite_only
@pytest.mark.parametrize("limit", ["wait_for", "timeout", "wait"])
@pytest.mark.parametrize("pause", ["approval", "event"])
async def test_asyncios_limits_around_a_pause_say_what_to_use(start, limit, pause):
    async def flow(request: OxyRequest):
        waiting = call(request, "refund") if pause == "approval" else paying(request)
        if limit == "wait_for":
            return await asyncio.wait_for(waiting, DAY)
        if limit == "wait":
            (done,), _ = await asyncio.wait([asyncio.create_task(waiting)], timeout=DAY)
            return done.result()
        async with asyncio.timeout(DAY):
            return await waiting

    response = await begin(await start(*shop(flow, [])))
    assert response.state is OxyState.FAILED
    assert f"asyncio.{limit}" in response.output
    assert "approval_timeout" in response.output


@pytest.mark.sqlite_only
async def test_bad_input_names_its_fix(start):
    async def flow(request: OxyRequest):
        errors = []
        for duration in (datetime(2030, 1, 1), "3 days", float("nan")):
            try:
                await request.sleep(duration)
            except InvalidRequest as error:
                errors.append(str(error))
        return errors

    mas = await start(*shop(flow, []))
    no_zone, text, nan = (await begin(mas)).output
    assert "no time zone" in no_zone
    assert "not '3 days'" in text
    assert "finite" in nan
    with pytest.raises(InvalidRequest, match="name must be"):
        await mas.send_event("t", "")


async def test_an_answer_waits_for_a_reminder_that_is_being_sent(start):
    is_sending, may_end = asyncio.Event(), asyncio.Event()

    async def remind():
        is_sending.set()
        await may_end.wait()

    async def flow(request: OxyRequest):
        async def later():
            await request.wait_for("late")
            await call(request, "remind")

        return await asyncio.gather(call(request, "refund"), later())

    *others, agent = shop(flow, [])
    agent.tools = [*agent.tools, "remind"]
    mas = await start(*others, agent, oxy.FunctionTool(name="remind", func_process=remind))
    (approval,) = [q for q in (await begin(mas)).extra["interrupts"] if "until" not in q["value"]]
    await mas.send_event("t", "late")
    await is_sending.wait()
    answering = asyncio.create_task(mas.resume("t", {approval["id"]: APPROVE}))
    await asyncio.sleep(0.05)
    may_end.set()
    assert (await answering).output == ["refunded", None]


async def test_a_queued_follow_up_does_not_end_a_turn_that_begins_to_wait(start):
    has_begun, may_wait = asyncio.Event(), asyncio.Event()

    async def flow(request: OxyRequest):
        has_begun.set()
        await may_wait.wait()
        return await paying(request)

    mas = await start(*shop(flow, []))
    first = asyncio.create_task(begin(mas))
    await has_begun.wait()
    second = asyncio.create_task(begin(mas, current_trace_id="u", from_trace_id="t"))
    await until(lambda: mas.storage.runs.get("u"))
    may_wait.set()
    assert [(await turn).state.name for turn in (first, second)] == ["PAUSED", "CANCELED"]
    await mas.send_event("t", "paid", 30)
    assert (await ended(mas)).output == 30


async def test_of_two_systems_one_wakes_each_turn_and_a_stranger_none(start):
    done = []

    async def flow(request: OxyRequest):
        await request.sleep(0.5)
        await call(request, "note", text=request.current_trace_id)

    first = await start(*shop(flow, done))
    await asyncio.gather(*(begin(first, current_trace_id=id) for id in "abcd"))
    await first.close()
    await start(oxy.WorkflowAgent(name="other", func_workflow=flow))
    await start(*shop(flow, wrong := []), name="another application")
    one, _ = await asyncio.gather(start(*shop(flow, done)), start(*shop(flow, done)))
    for id in "abcd":
        assert (await ended(one, id)).state is OxyState.COMPLETED
    assert (sorted(done), wrong) == ([*"abcd"], [])


KILLED_AS_IT_WAKES = """
import asyncio, os, sys
from oxygraph import MAS, oxy
from oxygraph.runtime.runs import waking

waking._SECONDS_TO_CHECK_ON_A_RUN = 0.3

async def flow(request):
    await request.wait_for("paid")
    os.kill(os.getpid(), 9)

async def main():
    space = [oxy.WorkflowAgent(name="flow", func_workflow=flow)]
    async with MAS(oxy_space=space, storage=sys.argv[1]) as mas:
        await mas.chat_with_agent({"query": "go", "current_trace_id": "t"})
        await mas.send_event("t", "paid", 30)
        await asyncio.sleep(30)

asyncio.run(main())
"""


async def test_a_plain_mas_goes_on_with_a_turn_whose_waker_was_killed(start, storage_url):
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", KILLED_AS_IT_WAKES, storage_url
    )
    assert await child.wait() == -9
    assert (await ended(await start(*shop(paying, [])))).output == 30


@pytest.mark.sqlite_only
async def test_the_terminal_sits_out_a_sleep(start, monkeypatch, capsys, tmp_path):
    async def flow(request: OxyRequest):
        await request.sleep(SOON)
        return "Good morning"

    mas = await start(*shop(flow, []))
    (tmp_path / "typed").write_text("")
    with (tmp_path / "typed").open() as typed:
        monkeypatch.setattr(sys, "stdin", typed)
        await mas.start_cli_mode("go")
    shown = capsys.readouterr().out
    assert "sleeps until" in shown
    assert "Good morning" in shown
    assert "Answer:" not in shown


@pytest.mark.sqlite_only
async def test_a_retry_keeps_the_event_and_does_not_sleep_again(start):
    failures = [1]

    def ship():
        if failures and failures.pop():
            raise RuntimeError("No van")
        return "shipped"

    async def flow(request: OxyRequest):
        paid = await paying(request)
        await request.sleep(SOON)
        shipped = await request.call(callee="ship", arguments={})
        assert shipped.state is OxyState.COMPLETED
        return [paid, shipped.output]

    tool = oxy.FunctionTool(name="ship", func_process=ship)
    mas = await start(tool, oxy.WorkflowAgent(name="flow", func_workflow=flow, tools=["ship"]))
    await begin(mas)
    await mas.send_event("t", "paid", 30)
    assert (await ended(mas)).state is OxyState.FAILED
    assert (await mas.retry("t")).output == [30, "shipped"]


@pytest.mark.sqlite_only
async def test_a_hook_and_a_sub_agent_wait_within_a_task_group(start):
    async def held_back(request: OxyRequest):
        await request.wait_for("open")
        return request

    async def flow(request: OxyRequest):
        async with asyncio.TaskGroup() as group:
            paid = group.create_task(call(request, "till", query=""))
            packed = group.create_task(request.wait_for("packed"))
        return f"{paid.result()} {packed.result()}"

    till = oxy.WorkflowAgent(name="till", func_workflow=paying, func_process_input=held_back)
    guards = [lambda text, request: text.upper()]
    master = oxy.WorkflowAgent(
        name="flow", func_workflow=flow, sub_agents=["till"], output_guards=guards
    )
    mas = await start(master, till)
    assert {value["name"] for value in values(await begin(mas))} == {"open", "packed"}
    await mas.send_event("t", "open")
    await mas.send_event("t", "paid", "cash")
    await mas.send_event("t", "packed", "box")
    assert (await ended(mas)).output == "CASH BOX"


@pytest.mark.sqlite_only
async def test_an_event_ends_a_wait_while_a_call_beside_it_runs(start):
    has_begun = asyncio.Event()

    async def search():
        has_begun.set()
        await asyncio.Future()

    async def flow(request: OxyRequest):
        searching = asyncio.create_task(call(request, "search"))
        why = await request.wait_for("stop")
        searching.cancel()
        return why

    mas = await start(*flow_with_tools(flow, search))
    turn = asyncio.create_task(begin(mas))
    await has_begun.wait()
    await mas.send_event("t", "stop", "enough")
    assert (await turn).output == "enough"


@pytest.mark.sqlite_only
async def test_a_shutdown_does_not_leave_work_until_the_wait_beside_it_ends(start):
    has_begun, may_end, done = asyncio.Event(), asyncio.Event(), []

    async def pack(item: str):
        has_begun.set()
        await may_end.wait()
        done.append(item)

    async def flow(request: OxyRequest):
        async def pack_all():
            for item in "ab":
                await call(request, "pack", item=item)

        await asyncio.gather(pack_all(), paying(request))

    first = await start(*flow_with_tools(flow, pack))
    turn = asyncio.create_task(begin(first))
    await has_begun.wait()
    asyncio.get_running_loop().call_later(0.05, may_end.set)
    await asyncio.gather(first.close(), turn, return_exceptions=True)
    mas = await start(*flow_with_tools(flow, pack))
    assert (await mas.resume("t")).state is OxyState.PAUSED
    assert done == ["a", "b"]


def test_a_blocking_mas_sends_events():
    with MAS(oxy_space=shop(paying, []), storage="memory").blocking() as mas:
        mas.chat_with_agent({"query": "go", "current_trace_id": "t"})
        assert mas.send_event("t", "paid", 30)
        assert mas.run(lambda: ended(mas._mas)).output == 30


@pytest.mark.sqlite_only
async def test_cancelling_a_waiting_turn_runs_its_finally_blocks(start):
    done = []

    async def flow(request: OxyRequest):
        try:
            await asyncio.gather(paying(request), request.sleep(DAY), call(request, "refund"))
        finally:
            await call(request, "note", text="release")

    mas = await start(*shop(flow, done))
    await begin(mas)
    assert not done
    assert await mas.cancel("t")
    assert done == ["release"]
