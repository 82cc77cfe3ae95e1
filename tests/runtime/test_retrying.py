import asyncio

import pytest
from langgraph.types import interrupt

from oxygraph import OxyState
from oxygraph.errors import Conflict, OutcomeUnknown
from oxygraph.testing import tool_call
from tests.support.agents import agent, approve, prompts_of
from tests.support.orders import Orders, do, flow, id_of

GO = {"query": "go"}
DOWN = RuntimeError("down")
one_database = pytest.mark.sqlite_only


async def test_retries_of_one_failure_go_on_from_its_call_once_with_the_same_key(start):
    shop = Orders(ship=DOWN)
    mas = await start(flow(), *shop.tools(undo=False))
    failed = id_of(await mas.chat_with_agent(GO))
    assert (await mas.retry(failed)).state is OxyState.FAILED
    shop.broken.clear()

    retries = [*await asyncio.gather(mas.retry(failed), mas.retry(failed)), await mas.retry(failed)]

    assert {(each.output, id_of(each)) for each in retries} == {("shipped", id_of(retries[0]))}
    assert shop.done == ["reserve tea", "charge 5", "mail thanks", "ship tea"]
    assert len(shop.keys["ship"]) == 3 and len(set(shop.keys["ship"])) == 1
    before = (await mas.trace(id_of(retries[0]))).retry_of
    assert retries[0].extra["retry_of"] == before and (await mas.trace(before)).retry_of == failed
    with pytest.raises(Conflict, match="is COMPLETED"):
        await mas.retry(id_of(retries[0]))


async def test_a_retry_makes_undone_calls_anew_and_keeps_the_rest_and_the_answers(start):
    async def order(request):
        await do(request, "charge", amount=5)
        await do(request, "mail", text=interrupt("Which text?"))
        await do(request, "ship", item="tea")

    shop = Orders(ship=DOWN)
    mas = await start(flow(order), *shop.tools())
    paused = await mas.chat_with_agent(GO)
    await mas.resume(id_of(paused), {paused.extra["interrupts"][0]["id"]: "hi"})
    await mas.retry(id_of(paused))
    shop.broken.clear()

    assert (await mas.retry(id_of(paused))).state is OxyState.COMPLETED
    assert shop.done == [
        *("charge 5", "mail hi", "refund 5 1"),
        *("charge 5", "refund 5 2"),
        *("charge 5", "ship tea"),
    ]
    assert len(set(shop.keys["charge"])) == 3 and len(set(shop.keys["ship"])) == 1


@one_database
async def test_a_model_is_asked_anew_after_an_undone_call_and_no_other_tool_runs_twice(start):
    calls = [tool_call("charge", amount=5), tool_call("mail", text="thanks")]
    shop, is_down = Orders(), [True]

    def model(messages):
        if (step := len(messages) // 2 - 1) < 2:
            return calls[step]
        if is_down:
            raise DOWN
        return "done"

    mas = await start(*agent("clerk", model, tools=["charge", "mail"]), *shop.tools())
    failed = await mas.chat_with_agent(GO)
    is_down.clear()

    assert (await mas.retry(id_of(failed))).output == "done"
    assert shop.done == ["charge 5", "mail thanks", "refund 5 1", "charge 5"]
    assert '"payment":2' in str(prompts_of(mas, "clerk")[-1]).replace(" ", "")


@one_database
@pytest.mark.parametrize("idempotent", [True, False])
async def test_a_call_of_unknown_outcome_keeps_its_key_and_may_need_a_person(start, idempotent):
    shop = Orders(charge=OutcomeUnknown("no reply"))
    mas = await start(flow(), *shop.tools(charge={"idempotent": idempotent}))
    failed = await mas.chat_with_agent(GO)
    assert [call["callee"] for call in failed.extra["unknown_outcomes"]] == ["charge"]
    assert shop.done == ["reserve tea", *(["release tea"] if idempotent else [])]
    shop.broken.clear()

    retried = await mas.retry(id_of(failed))
    if not idempotent:
        assert "outcome is unknown" in str(retried.extra["interrupts"])
        retried = await approve(mas, retried)

    assert retried.output == "shipped"
    assert len(shop.keys["charge"]) == 2 and len(set(shop.keys["charge"])) == 1


async def refunding(request):
    paid = await do(request, "charge", amount=5)
    try:
        await do(request, "ship", item="tea")
    except RuntimeError:
        await do(request, "refund", amount=5, result=paid)
        raise


@one_database
async def test_leaving_out_calls_made_after_the_failure_needs_force(start):
    shop = Orders(ship=DOWN)
    mas = await start(flow(refunding), *shop.tools(undo=False))
    failed = id_of(await mas.chat_with_agent(GO))
    restart = {"restart_node_id": (await mas.trace(failed)).find("ship")[0].node_id}

    for refused in (mas.retry(failed), mas.chat_with_agent(restart)):
        with pytest.raises(Conflict, match=r"called 'refund' after its failure.*force=True"):
            await refused
    await mas.retry(failed, force=True)
    assert shop.done == ["charge 5", "refund 5 1"]  # it failed again, and refunded no second time
    shop.broken.clear()
    await mas.chat_with_agent(restart | {"force": True})
    assert shop.done[2:] == ["ship tea"]


@one_database
async def test_the_turn_s_own_refund_counts_as_the_undo(start):
    shop = Orders(ship=DOWN)
    mas = await start(flow(refunding), *shop.tools())
    failed = await mas.chat_with_agent(GO)
    shop.broken.clear()

    await mas.retry(id_of(failed))

    assert shop.done == ["charge 5", "refund 5 1", "charge 5", "ship tea"]


@one_database
async def test_a_retry_after_a_fault_in_the_code_or_in_parallel_calls_repeats_nothing(start):
    async def order(request):
        await do(request, "charge", amount=5)
        assert is_mended
        calls = [do(request, "ship", item="tea"), do(request, "mail", text="hi")]
        assert await asyncio.gather(*calls, return_exceptions=True) == [None, None]

    shop, is_mended = Orders(ship=DOWN, mail=DOWN), False
    mas = await start(flow(order), *shop.tools(undo=False))
    failed = id_of(await mas.chat_with_agent(GO))
    is_mended = True
    await mas.retry(failed)
    shop.broken.clear()

    assert (await mas.retry(failed)).state is OxyState.COMPLETED
    assert sorted(shop.done) == ["charge 5", "mail hi", "ship tea"]


@one_database
async def test_a_restart_reuses_no_undone_call_and_a_retry_after_it_is_refused(start):
    shop = Orders(ship=DOWN)
    mas = await start(flow(), *shop.tools())
    failed = id_of(await mas.chat_with_agent(GO))
    shop.broken.clear()
    shop.done.clear()

    await mas.chat_with_agent(
        {"restart_node_id": (await mas.trace(failed)).find("ship")[0].node_id}
    )

    assert shop.done == ["reserve tea", "charge 5", "ship tea"]
    with pytest.raises(Conflict, match="has gone on from this one"):
        await mas.retry(failed)


@one_database
async def test_a_user_retries_only_their_own_turns_and_cannot_insist(start, connect):
    shop = Orders(ship=DOWN)
    mas = await start(flow(), *shop.tools())
    client = await connect(mas, api_keys={"ann": "a" * 32, "bob": "b" * 32})
    ann, bob = ({"Authorization": f"Bearer {letter * 32}"} for letter in "ab")
    failed = (await client.post("/chat", json=GO, headers=ann)).json()
    assert [call["callee"] for call in failed["undone"]] == ["charge", "reserve"]
    body = {"trace_id": failed["current_trace_id"]}
    shop.broken.clear()

    assert (await client.post("/retry", json=body, headers=bob)).status_code == 404
    assert (
        await client.post("/retry", json=body | {"force": True}, headers=ann)
    ).status_code == 403
    done = (await client.post("/retry", json=body, headers=ann)).json()
    assert (done["answer"], done["retry_of"]) == ("shipped", body["trace_id"])


async def test_a_retry_has_the_turn_s_events_and_waits_anew_for_one_that_never_came(start):
    async def order(request):
        paid = await request.wait_for("paid")
        await do(request, "charge", amount=paid)
        await do(request, "ship", item=await request.wait_for("item"))
        return await request.wait_for("signed", timeout=patience)

    shop, patience = Orders(charge=DOWN), 0
    mas = await start(flow(order), *shop.tools(undo=False))
    first = id_of(await mas.chat_with_agent(GO))
    await mas.send_event(first, "item", "tea")
    await mas.send_event(first, "paid", 5)
    while (await mas.trace(first)).state is not OxyState.FAILED:
        await asyncio.sleep(0.02)
    shop.broken.clear()
    assert "did not come" in (await mas.retry(first)).output
    patience = 1000

    waiting = await mas.retry(first)
    await mas.send_event(first, "signed", "Ann")

    while (await mas.trace(id_of(waiting))).state is not OxyState.COMPLETED:
        await asyncio.sleep(0.02)
    assert (await mas.retry(first)).output == "Ann" and shop.done == ["charge 5", "ship tea"]


@one_database
async def test_a_finally_block_after_a_fault_in_the_code_is_not_left_out_either(start):
    async def order(request):
        await do(request, "reserve", item="tea")
        try:
            raise KeyError("total")
        finally:
            await do(request, "release", item="tea", count=1)

    mas = await start(flow(order), *Orders().tools(undo=False))
    with pytest.raises(Conflict, match="called 'release' after its failure"):
        await mas.retry(id_of(await mas.chat_with_agent(GO)))


@one_database
async def test_a_retry_goes_on_within_a_sub_agent_and_changes_the_data_once(start):
    async def outer(request):
        request.shared_data["orders"] = request.shared_data.get("orders", 0) + 1
        await do(request, "charge", amount=7)
        return await do(request, "flow", query="tea"), request.shared_data["orders"]

    shop = Orders(ship=DOWN)
    mas = await start(flow(outer, "outer", sub_agents=["flow"]), flow(), *shop.tools())
    failed = id_of(await mas.chat_with_agent(GO))
    shop.broken.clear()
    shop.done.clear()

    assert (await mas.retry(failed)).output == ("shipped", 1)
    assert shop.done == ["charge 7", "reserve tea", "charge 5", "ship tea"]
    assert len(set(shop.keys["ship"])) == 1
