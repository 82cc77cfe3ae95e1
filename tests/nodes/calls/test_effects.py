"""An approval pays once, an unknown outcome is called unknown, and an overtaken turn stays over."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from langchain_core.tools import StructuredTool
from langgraph.types import interrupt

from oxygraph import Config, OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, OutcomeUnknown, StorageError
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.agents import YES, tool
from tests.support.cluster.processes import until
from tests.support.faults import refuse
from tests.support.paths import ROOT
from tests.support.serving import calling, workflow

NO = {"decisions": [{"type": "reject"}]}
TURN = {"query": "Pay the bill", "current_trace_id": "t", "group_id": "g"}
CAREFUL = [{"needs_approval": True}, {"idempotent": False}]


class Bank:
    """A tool that pays at once, and replies when it is let go. Its agent pays when asked to."""

    def __init__(self, start, **fields):
        self.payments, self.keys, self.may_reply = [], [], asyncio.Event()
        self._start, self._fields = start, fields

    def _reply(self, messages):
        self._last_prompt = messages
        last = messages[-1]["content"]
        return tool_call("pay", amount=500) if last == TURN["query"] else last

    async def open(self):
        async def pay(amount: int, request: OxyRequest):
            self.payments.append(amount)
            self.keys.append(request.idempotency_key)
            await self.may_reply.wait()
            return "paid"

        Config.set_run_drain_seconds(0.001)
        llm, bot = ScriptedLLM(replies=self._reply), oxy.ReActAgent(name="bot", tools=["pay"])
        self.mas = await self._start(llm, tool(pay, **self._fields), bot)
        return self.mas

    async def begin(self, decision=YES):
        """Returns once the tool has paid, and waits to reply."""
        run = await start_chat((await self.open()).manager, TURN)
        if self._fields.get("needs_approval"):
            await self.mas.manager.wait(run)
            await self.answer(decision)
        await until(lambda: self.payments)

    async def answer(self, decision):
        paused = await self.mas.manager.find("t")
        return await self.mas.manager.resume(paused, {paused.interrupts[0]["id"]: decision})

    async def restart(self):
        await self.mas.close()
        return await self.open()

    async def told_next(self):
        """What the model is sent in the conversation's next turn."""
        await self.mas.chat_with_agent({"query": "Do not pay", "from_trace_id": "t"})
        return " ".join(message["content"] for message in self._last_prompt[1:])


def action_in(paused):
    (question,) = paused.extra["interrupts"]
    return question["value"]["action_requests"][0]


# A call that is cut off


async def test_an_idempotent_call_runs_again_with_its_key_and_the_trace_says_so(start):
    await (bank := Bank(start)).begin()
    mas = await bank.restart()
    bank.may_reply.set()
    assert (await mas.resume("t")).output.endswith("paid")
    (call,) = (await mas.trace("t")).find("pay")
    assert "ran again with the same idempotency key" in call.failed_tries[0]["error"]
    await mas.delete_conversation("g")
    await mas.chat_with_agent(TURN)
    first, again, of_the_reused_id = bank.keys
    assert first == again != of_the_reused_id


@pytest.mark.parametrize("fields", CAREFUL)
async def test_a_person_says_each_time_whether_a_careful_call_runs_again(start, fields):
    await (bank := Bank(start, **fields)).begin()
    ids = set()
    for payments in (1, 2):
        paused = await (await bank.restart()).resume("t")
        assert "outcome is unknown" in action_in(paused)["description"]
        assert (await bank.mas.trace("t")).find("pay")[0].extra == {"outcome": "unknown"}
        assert len(bank.payments) == payments
        ids.add(paused.extra["interrupts"][0]["id"])
        if payments == 1:
            await bank.answer(YES)
            await until(lambda: len(bank.payments) == 2)
    told = (await bank.mas.manager.wait(await bank.answer(NO))).output
    assert "outcome is unknown" in told and "chose not to run it again" in told
    assert (len(ids), len(bank.payments), len(set(bank.keys))) == (2, 2, 1)


@pytest.mark.sqlite_only
async def test_the_question_shows_the_edit_that_ran(start):
    edit = {"decisions": [{"type": "edit", "edited_action": {"args": {"amount": 50}}}]}
    await (bank := Bank(start, needs_approval=True)).begin(edit)
    assert action_in(await (await bank.restart()).resume("t"))["args"] == {"amount": 50}
    bank.may_reply.set()
    await bank.mas.manager.wait(await bank.answer(YES))
    assert bank.payments == [50, 50]


DYING = """
import asyncio, os, sys
from oxygraph import MAS, OxyRequest, oxy
from tests.support.serving import approving, calling

async def pay(request: OxyRequest):
    print("paid", flush=True)
    if sys.argv[1] == "in the tool":
        os._exit(9)
    await request.send_message({"type": "receipt"})
    return "receipt 1"

def rewrite(message, request):
    if message["data"]["type"] == "receipt":
        os._exit(9)

async def main():
    space = calling(oxy.FunctionTool(func_process=pay, needs_approval=True))
    mas = await MAS.create(oxy_space=space, storage=sys.argv[2], func_process_message=rewrite)
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    await mas.resume("t", approving(paused.extra["interrupts"]))

asyncio.run(main())
"""


@pytest.mark.sqlite_only
@pytest.mark.parametrize("where", ["in the tool", "in func_process_message"])
async def test_a_process_that_dies_does_not_pay_twice(start, storage_url, where):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", DYING, where, storage_url]
    died = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (died.returncode, died.stdout.split().count("paid")) == (9, 1), died.stderr
    pay = oxy.FunctionTool(name="pay", func_process=lambda: "receipt 2", needs_approval=True)
    response = await (await start(*calling(pay))).resume("t")
    if where == "in the tool":
        assert "outcome is unknown" in action_in(response)["description"]
    else:
        assert response.output.endswith("receipt 1")


async def test_the_user_the_trace_and_the_model_are_told_of_a_stopped_call(start):
    await (bank := Bank(start)).begin()
    await bank.mas.cancel("t")
    response = await bank.mas.resume("t")
    (call,) = (await bank.mas.trace("t")).find("pay")
    assert response.output == "The run was cancelled. It is unknown whether 'pay' took effect."
    assert response.extra["unknown_outcomes"] == [{"callee": "pay", "node_id": call.node_id}]
    assert (call.state, call.extra) == (OxyState.CANCELED, {"outcome": "unknown"})
    assert "outcome is unknown" in await bank.told_next()


@pytest.mark.sqlite_only
async def test_a_call_that_waited_for_approval_is_known_not_to_have_run(start):
    bank = Bank(start, needs_approval=True)
    await (await bank.open()).chat_with_agent(TURN)
    told = await bank.told_next()
    assert "cancelled" in told and "unknown" not in told


@pytest.mark.sqlite_only
@pytest.mark.parametrize("fields", CAREFUL)
async def test_going_on_with_a_cancelled_turn_asks_first(start, fields):
    await (bank := Bank(start, **fields)).begin()
    await bank.mas.cancel("t")
    state = await bank.mas.graph().ainvoke(None, {"configurable": {"thread_id": "g"}})
    assert "unknown" in state["__interrupt__"][0].value["action_requests"][0]["description"]
    assert bank.payments == [500]


# Timeouts


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("fields", "payments"), [({}, 3), *((each, 1) for each in CAREFUL)])
async def test_only_an_idempotent_call_is_retried_after_a_timeout(start, fields, payments):
    bank = Bank(start, timeout=0.01, retries=3, delay=0, friendly_error_text="Sorry.", **fields)
    await bank.begin()
    response = await bank.mas.manager.wait(await bank.mas.manager.find("t"))
    assert "Sorry. Its outcome is unknown" in response.output
    assert (len(bank.payments), len(set(bank.keys))) == (payments, 1)


@pytest.mark.sqlite_only
async def test_a_known_failure_is_retried_and_does_not_settle_an_unknown_one(start):
    def failing(*errors):
        left = list(errors)

        def pay():
            raise left.pop(0)

        return pay

    down, lost = ConnectionError("down"), OutcomeUnknown("No reply.")
    known = oxy.FunctionTool(name="known", func_process=failing(down, ValueError("last")))
    known.idempotent = False
    unknown = oxy.FunctionTool(name="unknown", func_process=failing(lost, down))
    for each in (known, unknown):
        each.retries, each.delay = 2, 0
    mas = await start(known, unknown)
    assert (await mas.chat_with_agent({"callee": "known"})).output == "ValueError: last"
    assert (await mas.chat_with_agent({"callee": "unknown"})).extra["outcome"] == "unknown"


@pytest.mark.sqlite_only
async def test_an_agent_s_retry_asks_before_repeating_a_call_that_timed_out(start):
    payments = []

    async def pay():
        payments.append(1)
        await asyncio.Future()

    async def insist(request):
        response = await request.call(callee="pay", arguments={})
        assert response.state is not OxyState.FAILED
        return response.extra

    bot = workflow(insist, tools=["pay"], retries=3, delay=0)
    mas = await start(tool(pay, idempotent=False, timeout=0.01), bot)
    (question,) = (await mas.chat_with_agent(TURN)).extra["interrupts"]
    assert (await mas.resume("t", {question["id"]: NO})).output == {"outcome": "unknown"}
    assert payments == [1]


@pytest.fixture
def hang():
    """A sync function that blocks until `hang.over` is set. `hang.calls` has its starts."""

    def hang() -> str:
        """Hangs."""
        hang.calls.append(1)
        hang.over.wait()
        return "done"

    hang.calls, hang.over = [], threading.Event()
    yield hang
    hang.over.set()


@pytest.mark.sqlite_only
@pytest.mark.parametrize("kind", ["function", "langchain", "func_execute"])
async def test_a_thread_that_outlives_its_timeout_keeps_its_slot(start, hang, kind):
    fields = {"name": "hang", "semaphore": 1, "timeout": 0.05}
    if kind == "function":
        hanging = oxy.FunctionTool(func_process=hang, **fields)
    elif kind == "langchain":
        hanging = oxy.LangChainTool(tool=StructuredTool.from_function(hang), **fields)
    else:
        hanging = oxy.BaseTool(func_execute=lambda request: hang(), **fields)
    mas = await start(hanging)
    first, second = [await mas.chat_with_agent({"callee": "hang"}) for _ in range(2)]
    assert first.extra["outcome"] == "unknown"
    assert "without starting" in second.output and "outcome" not in second.extra
    await until(lambda: hang.calls)
    assert hang.calls == [1]
    hang.over.set()
    while len(hang.calls) == 1:
        await mas.chat_with_agent({"callee": "hang"})


@pytest.mark.sqlite_only
async def test_a_thread_whose_turn_is_stopped_keeps_its_slot(start, hang):
    mas = await start(tool(hang, semaphore=1))
    await start_chat(mas.manager, {"callee": "hang", "current_trace_id": "t"})
    await until(lambda: hang.calls)
    await mas.cancel("t")
    mas.oxy_name_to_oxy["hang"].timeout = 0.01
    assert "without starting" in (await mas.chat_with_agent({"callee": "hang"})).output


@pytest.mark.sqlite_only
async def test_a_hung_tool_leaves_the_others_their_threads(start, hang):
    async def flood(request):
        await asyncio.gather(*(request.call(callee="hang", arguments={}) for _ in range(300)))
        return (await request.call(callee="quick", arguments={})).output

    Config.set_log_level("ERROR")
    quick = oxy.FunctionTool(name="quick", func_process=lambda: "done", timeout=10)
    mas = await start(tool(hang, timeout=0.3), quick, workflow(flood, tools=["hang", "quick"]))
    assert await mas.call("bot", {"query": ""}) == "done"
    assert len(hang.calls) <= 256


@pytest.mark.sqlite_only
async def test_a_tool_s_own_question_does_not_use_its_approval_up(start):
    def refund():
        return f"to {interrupt('Which card?')}"

    mas = await start(*calling(tool(refund, needs_approval=True, idempotent=False)))
    response = await mas.chat_with_agent(TURN)
    for answer in (YES, "visa"):
        response = await mas.resume("t", {response.extra["interrupts"][0]["id"]: answer})
    assert response.output.endswith("to visa")


# Turns that overtake


@pytest.mark.sqlite_only  # on PostgreSQL, the queue finishes the earlier turn first
async def test_a_turn_that_a_dead_server_left_does_not_run_after_a_later_one(start):
    await (bank := Bank(start)).begin()
    dying = bank.mas
    await bank.open()
    await dying.close()
    bank.may_reply.set()
    assert "outcome is unknown" in await bank.told_next()
    mas = await bank.restart()
    assert await mas.manager.recover() == []
    assert ((await mas.resume("t")).state, bank.payments) == (OxyState.CANCELED, [500])


async def test_a_turn_that_lost_its_writes_does_not_pay_again(start, database_kind):
    await (bank := Bank(start, needs_approval=True)).begin()
    mas, run = bank.mas, await bank.mas.manager.find("t")
    undo = await refuse(mas, database_kind, "INSERT ON oxy_calls", "UPDATE ON oxy_runs")
    try:
        bank.may_reply.set()
        with pytest.raises(StorageError, match="unfinished"):
            await mas.manager.wait(run)
    finally:
        for statement in undo:
            await mas.storage.database.execute(statement)
    assert "result: paid" in await bank.told_next()
    mas = await bank.restart()
    await mas.manager.recover()
    assert ((await mas.resume("t")).state, bank.payments) == (OxyState.FAILED, [500])


@pytest.mark.sqlite_only
async def test_a_turn_that_was_overtaken_without_being_cancelled_does_not_go_on(start, tmp_path):
    def set_state(state):
        with closing(sqlite3.connect(tmp_path / "test.db")) as file, file:
            file.execute("UPDATE oxy_runs SET state = ? WHERE run_id = 't'", (state.value,))

    await (bank := Bank(start)).begin()
    mas = await bank.restart()
    set_state(OxyState.FAILED)  # so that the next turn passes it by, as in earlier releases
    await bank.told_next()
    set_state(OxyState.RUNNING)
    bank.may_reply.set()
    assert (await mas.resume("t")).state is OxyState.CANCELED
    with pytest.raises(Conflict, match="came after it"):
        await mas.graph().ainvoke(None, {"configurable": {"thread_id": "g"}})
    assert bank.payments == [500]
