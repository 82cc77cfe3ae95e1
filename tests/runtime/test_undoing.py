import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from langchain_core.messages import HumanMessage
from langgraph.types import interrupt

from oxygraph import Limits, OxyState, oxy
from oxygraph.errors import CallFailed, ConfigError, Conflict, OutcomeUnknown
from oxygraph.testing import tool_call
from tests.support.agents import agent, prompts_of
from tests.support.orders import Orders, do, flow, id_of, order

GO = {"query": "go"}
DOWN = RuntimeError("down")
ASKS = {"ship": {"needs_approval": True}}
DONE = ["reserve tea", "charge 5", "mail thanks"]
UNDOS = ["refund 5 1", "release tea"]
one_database = pytest.mark.sqlite_only


async def test_a_failed_turn_is_undone_in_reverse_and_says_so(start):
    shop = Orders(ship=DOWN)
    mas = await start(flow(), *shop.tools())

    failed = await mas.chat_with_agent(GO)

    assert shop.done == DONE + UNDOS
    assert failed.state is OxyState.FAILED and failed.output.endswith(
        "Undone: 'charge', 'reserve'."
    )
    (charge,) = (await mas.trace(id_of(failed))).find("charge")
    (refund,) = charge.children
    assert failed.extra["undone"][0] == {
        "callee": "charge",
        "node_id": charge.node_id,
        "undo": "refund",
    }
    assert charge.extra["undone"] and refund.extra["undoes"] == "charge"


@pytest.mark.parametrize("how", ["paused", "running", "followed"])
async def test_a_cancelled_turn_is_undone(start, how):
    async def order(request):
        if request.get_query() == "go":
            await do(request, "charge", amount=5)
            await (request.break_task() if how == "running" else do(request, "ship", item="tea"))

    shop = Orders()
    mas = await start(flow(order), *shop.tools(**ASKS))
    trace_id = id_of(await mas.chat_with_agent(GO))
    if how == "paused":
        assert shop.done == ["charge 5"] and await mas.cancel(trace_id)
    elif how == "followed":
        await mas.chat_with_agent({"query": "never mind", "from_trace_id": trace_id})

    ended = await mas.resume(trace_id)
    assert shop.done == ["charge 5", "refund 5 1"]
    assert ended.state is OxyState.CANCELED and "Undone: 'charge'" in ended.output


async def test_a_failed_undo_is_shown_and_a_retry_tries_only_that(start):
    shop = Orders(ship=DOWN, refund=RuntimeError("bank closed"))
    mas = await start(flow(), *shop.tools())
    failed = await mas.chat_with_agent(GO)
    (undo,) = failed.extra["failed_undos"]
    assert undo["callee"] == "charge" and "bank closed" in undo["error"]
    assert "Undoing 'charge' failed" in failed.output and shop.done == [*DONE, "release tea"]
    shop.broken.clear()

    again = await mas.retry(id_of(failed))

    assert again.state is OxyState.FAILED and "failed_undos" not in again.extra
    assert shop.done[3:] == ["release tea", "refund 5 1"] and len(set(shop.keys["refund"])) == 1
    assert (await mas.retry(id_of(failed))).output == "shipped"


@one_database
async def test_an_undo_of_unknown_outcome_that_is_not_idempotent_needs_force(start):
    shop = Orders(ship=DOWN, refund=OutcomeUnknown("no reply"))
    mas = await start(flow(), *shop.tools(refund={"idempotent": False}))
    failed = await mas.chat_with_agent(GO)
    assert failed.extra["failed_undos"][0]["outcome"] == "unknown"
    shop.broken.clear()

    with pytest.raises(Conflict, match="unknown whether 'refund' has undone 'charge'"):
        await mas.retry(id_of(failed))
    assert "failed_undos" not in (await mas.retry(id_of(failed), force=True)).extra
    assert shop.done.count("refund 5 1") == 1


@one_database
async def test_a_call_whose_output_hook_fails_has_had_its_effect_and_is_undone(start):
    shop = Orders()
    broken = {"func_process_output": lambda response: 1 / 0, "idempotent": False}
    mas = await start(flow(), *shop.tools(charge=broken))
    failed = await mas.chat_with_agent(GO)
    assert shop.done == ["reserve tea", "charge 5", "refund 5 1", "release tea"]
    assert failed.output.endswith("Undone: 'charge', 'reserve'.")
    assert "unknown_outcomes" not in failed.extra


@one_database
async def test_an_undo_that_asks_a_question_fails(start):
    shop = Orders(ship=DOWN)
    asks = {"func_process_input": lambda request: interrupt("Sure?")}
    mas = await start(flow(), *shop.tools(refund=asks))
    failed = await mas.chat_with_agent(GO)
    assert "cannot pause" in failed.extra["failed_undos"][0]["error"]


KILLED = """
import asyncio, os, sys
from oxygraph import MAS
from tests.support.orders import Orders, flow

class Dying(Orders):
    def act(self, name, request, *details):
        super().act(name, request, *details)
        if name == "release":
            print(request.idempotency_key, flush=True)
            os.kill(os.getpid(), 9)

async def main():
    space = [flow(), *Dying(ship=RuntimeError("down")).tools()]
    async with MAS(oxy_space=space, storage=sys.argv[1]) as mas:
        await mas.chat_with_agent({"query": "go", "current_trace_id": "t"})

asyncio.run(main())
"""


@one_database
async def test_undoing_goes_on_after_a_kill_with_the_same_key(start, storage_url):
    root = Path(__file__).parents[2]
    program = f"import sys; sys.path.insert(0, {str(root)!r})\n{KILLED}"
    killed = subprocess.run([sys.executable, "-c", program, storage_url], capture_output=True)
    shop = Orders()
    mas = await start(flow(), *shop.tools())

    ended = await mas.resume("t")

    assert shop.done == ["release tea"]  # neither the refund again, nor the shipping
    assert shop.keys["release"] == killed.stdout.decode().split()[-1:]
    assert ended.state is OxyState.FAILED and len(ended.extra["undone"]) == 2


@one_database
@pytest.mark.parametrize("how", ["chat", "graph"])
async def test_the_next_turn_s_models_are_told_what_was_undone(start, how):
    shop = Orders()
    to_clerk = tool_call("clerk", query="pay")
    mas = await start(
        *agent("boss", [to_clerk, None, to_clerk, "ok"], sub_agents=["clerk"]),
        *agent("clerk", [tool_call("charge", amount=5), "Charged.", "Hm."], tools=["charge"]),
        *shop.tools(),
    )
    if how == "chat":
        failed = await mas.chat_with_agent(GO)
        await mas.chat_with_agent({"query": "And now?", "from_trace_id": id_of(failed)})
    else:
        config = {"configurable": {"thread_id": "t"}}
        with pytest.raises(CallFailed):
            await mas.graph().ainvoke({"messages": [HumanMessage("go")]}, config)
        with pytest.raises(Conflict, match="have been undone"):
            await mas.graph().ainvoke(None, config)
        await mas.graph().ainvoke({"messages": [HumanMessage("And now?")]}, config)

    for name in ("boss", "clerk"):
        prompt = str(prompts_of(mas, name)[-1])
        assert "Charged." in prompt and "'charge' in this turn were undone" in prompt.replace(
            "\\", ""
        )


@one_database
async def test_changed_code_undoes_nothing_and_neither_does_a_restart_what_it_reuses(start):
    async def order(request):
        await do(request, "charge", amount=amount)
        interrupt("Go on?")
        await do(request, "ship", item="tea")

    shop, amount = Orders(), 5
    mas = await start(flow(order), *shop.tools())
    paused = await mas.chat_with_agent(GO)
    amount = 6
    stopped = await mas.resume(id_of(paused), {paused.extra["interrupts"][0]["id"]: 1})
    assert stopped.extra["mismatch"]
    amount = 5
    assert (await mas.retry(id_of(paused))).state is OxyState.COMPLETED

    shop.broken["ship"] = DOWN
    (ship,) = (await mas.trace(id_of(paused))).find("ship")
    assert (await mas.chat_with_agent({"restart_node_id": ship.node_id})).state is OxyState.FAILED
    assert shop.done == ["charge 5", "ship tea"]


@one_database
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"charge": {"undo": "refnud"}}, "undo of 'charge'.*'refund'"),
        ({"charge": {"undo": "flow"}}, "Name a single tool"),
        ({"charge": {"undo": "ship"}}, "requires 'item'.*only amount, result"),
        ({"charge": {"is_save_data": False}}, "is_save_data"),
        ({"refund": {"needs_approval": True}}, "cannot wait"),
    ],
)
async def test_an_undo_that_could_not_run_fails_at_start_up(start, fields, message):
    with pytest.raises(ConfigError, match=message):
        await start(flow(), *Orders().tools(**fields))


@one_database
async def test_a_hub_names_the_undos_of_its_tools(start):
    hub, done = oxy.FunctionHub(name="desk", undo={"book": "unbook"}), []
    hub.tool(name="book")(lambda: "seat 7")
    hub.tool(name="unbook")(lambda result: done.append(result))

    async def trip(request):
        await do(request, "book")
        raise DOWN

    mas = await start(oxy.WorkflowAgent(name="trip", func_workflow=trip, tools=["desk"]), hub)
    await mas.chat_with_agent(GO)
    assert done == ["seat 7"]


@one_database
async def test_an_undo_is_retried_after_a_later_turn_which_stays_the_last(start):
    async def only_once(request):
        return await order(request) if request.get_query() == "go" else "hi"

    shop = Orders(ship=DOWN, refund=DOWN)
    mas = await start(flow(only_once), *shop.tools())
    failed = await mas.chat_with_agent(GO)
    more = {"query": "more", "from_group_id": failed.oxy_request.group_id}
    later = await mas.chat_with_agent(more)
    shop.broken.clear()

    await asyncio.gather(mas.retry(id_of(failed)), mas.retry(id_of(failed)))

    assert shop.done == [*DONE, "release tea", "refund 5 1"]
    assert (await mas.chat_with_agent(more)).oxy_request.from_trace_id == id_of(later)


@one_database
async def test_an_agent_s_limits_do_not_hold_its_undos_back(start):
    shop = Orders()
    mas = await start(flow(limits=Limits(tool_calls=3)), *shop.tools())
    await mas.chat_with_agent(GO)
    assert shop.done == DONE + UNDOS
