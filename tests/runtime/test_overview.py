"""`mas.find_runs`, `mas.usage` and `mas.retry_failed`."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest
from langgraph.types import interrupt

from oxygraph import OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.nodes.observing.usage import add_up
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.testing import Reply, ScriptedLLM
from tests.support.paths import ROOT

PRICE = {"input": 1000, "output": 2000}


def desk():
    """`desk` asks a model with a price, and for "both" also one without."""

    async def work(request):
        query = request.get_query()
        await request.call(callee="clerk", arguments={"query": query})
        if query == "both":
            await request.call(callee="intern", arguments={"query": query})
        if query == "ask":
            interrupt("Sure?")
        if query == "fail":
            raise ValueError("no stock")
        return "done"

    return (
        ScriptedLLM(name="priced", replies=lambda _: "Yes", price=PRICE),
        ScriptedLLM(name="local", replies=lambda _: "No"),
        oxy.WorkflowAgent(name="desk", func_workflow=work, sub_agents=["clerk", "intern"]),
        oxy.ChatAgent(name="clerk", llm_model="priced"),
        oxy.ChatAgent(name="intern", llm_model="local"),
    )


async def ask(mas, query, user=None):
    return await mas.chat_with_agent({"query": query}, user=user)


def ids(*responses):
    return [response.oxy_request.current_trace_id for response in responses]


def spent(*responses):
    return pytest.approx(add_up(response.extra["usage"] for response in responses))


async def test_turns_are_found_by_state_user_and_time_in_pages(start):
    mas = await start(*desk())
    done, failed = await ask(mas, "both", "ann"), await ask(mas, "fail", "bob")
    between = datetime.now(UTC)
    paused, own = await ask(mas, "ask", "ann"), await ask(mas, "fail")

    async def found(**filters):
        return [run.trace_id for run in await mas.find_runs(**filters)]

    assert await found() == ids(own, paused, failed, done)
    assert await found(limit=2, offset=1) == ids(paused, failed)
    assert await found(state="FAILED") == ids(own, failed)
    assert await found(state=OxyState.FAILED, user="") == ids(own)
    assert await found(user="ann", since=between) == ids(paused)
    assert await found(since=timedelta(hours=1), until=between) == ids(failed, done)
    assert await found(since=datetime.min, until=datetime.max) == await found()

    runs = await mas.find_runs()
    assert [run.usage for run in runs] == [spent(each) for each in (own, paused, failed, done)]
    assert [(run.user, run.agent, run.error) for run in runs[2:]] == [
        ("bob", "desk", failed.extra["error"]),
        ("ann", "desk", None),
    ]
    assert "no stock" in runs[2].error

    resumed = await mas.resume(*ids(paused), {paused.extra["interrupts"][0]["id"]: "yes"})
    assert await found(state="PAUSED") == []
    assert await found(user="ann") == ids(paused, done)
    assert (await mas.find_runs(limit=1))[0].started == runs[1].started
    assert (await mas.usage())["ann"] == spent(done, resumed)

    assert done.extra["user"] == resumed.oxy_request.user == "ann"
    assert "user" not in own.extra
    assert (await mas.trace(*ids(failed))).user == "bob"


async def test_a_running_turn_is_listed_with_what_it_has_spent(start):
    async def work(request):
        await request.call(
            callee="default_llm", arguments={"messages": [{"role": "user", "content": "Hi"}]}
        )
        (run,) = await request.mas.find_runs(state="running")
        return [run.usage, (await request.mas.usage())[""]]

    llm = ScriptedLLM(replies=["Yes"], price=PRICE)
    mas = await start(llm, oxy.WorkflowAgent(name="desk", func_workflow=work))
    response = await ask(mas, "Hi")
    assert response.output == [spent(response)] * 2


async def test_usage_is_the_sum_of_the_responses_and_no_unpriced_model_is_free(start):
    mas = await start(*desk())
    first = await ask(mas, "both", "ann")
    between = datetime.now(UTC)
    later = await asyncio.gather(ask(mas, "both", "ann"), ask(mas, "fail", "bob"))

    assert await mas.usage() == {"ann": spent(first, later[0]), "bob": spent(later[1])}
    assert add_up((await mas.usage("day")).values()) == spent(first, *later)
    assert await mas.usage(since=between) == {"ann": spent(later[0]), "bob": spent(later[1])}
    assert await mas.usage(until=between) == {"ann": spent(first)}
    assert await mas.usage(since=timedelta()) == {}
    for since in (None, between):
        models = await mas.usage("model", user="ann", since=since)
        assert "usd" not in models["local"]
        assert await mas.usage("agent", user="ann", since=since) == {
            "clerk": models["priced"],
            "intern": models["local"],
        }
        total = (await mas.usage(since=since))["ann"]
        assert total["unpriced_tokens"] == models["local"]["total_tokens"] > 0
    assert [*await mas.usage("day", until=between)] == [f"{between:%Y-%m-%d}"]


async def test_a_reused_or_copied_call_is_paid_once_and_a_deleted_one_stays_paid(start):
    mas = await start(*desk())
    first = await ask(mas, "both", "ann")
    (call,) = (await mas.trace(*ids(first))).find("intern")
    again = await mas.chat_with_agent({"restart_node_id": call.node_id}, user="ann")
    group_id = first.oxy_request.group_id
    await copy_conversation(mas.manager, await mas.storage.threads.get(group_id))
    assert await mas.usage() == {"ann": spent(first, again)}
    await mas.delete_conversation(group_id)
    assert await mas.usage(since=timedelta(hours=1)) == {"ann": spent(first, again)}


async def test_a_refusal_stops_no_other_retry_and_none_is_made_twice(start):
    shipped, outage = [], {"is_on": True}

    async def work(request):
        await request.call(callee="clerk", arguments={"query": "Ship?"})
        if outage["is_on"]:
            raise ConnectionError("no carrier")
        shipped.append((request.user, request.get_query()))

    llm = ScriptedLLM(replies=lambda _: "Yes", price=PRICE)
    orders = oxy.WorkflowAgent(name="orders", func_workflow=work, sub_agents=["clerk"])
    mas = await start(llm, orders, oxy.ChatAgent(name="clerk"))
    followed, copied, plain = ids(*[await ask(mas, query, "ann") for query in "abc"])
    group_id = (await mas.trace(copied)).group_id
    await copy_conversation(mas.manager, await mas.storage.threads.get(group_id))
    outage["is_on"] = False
    await mas.chat_with_agent({"query": "a again", "from_trace_id": followed}, user="ann")
    assert await mas.retry_failed(user="bob") == {}

    outcomes, rivals = await asyncio.gather(mas.retry_failed(), mas.retry_failed())
    outcomes |= {id: each for id, each in rivals.items() if not isinstance(each, Conflict)}
    assert sorted(shipped) == [("ann", "a again"), ("ann", "b"), ("ann", "c")]
    refused = {id for id, outcome in outcomes.items() if isinstance(outcome, Conflict)}
    assert followed in refused and outcomes.keys() - refused == {copied, plain}
    assert (await mas.retry_failed()).keys() == refused

    runs = {run.trace_id: run for run in await mas.find_runs()}
    retry = runs[runs[plain].retried_as]
    assert (retry.retry_of, retry.user, retry.state) == (plain, "ann", OxyState.COMPLETED)
    assert retry.usage == outcomes[plain].extra.get("usage", {})
    assert (await mas.usage())["ann"] == pytest.approx(add_up(run.usage for run in runs.values()))


async def test_a_fallback_counts_for_the_agent(start):
    down = ScriptedLLM(replies=lambda _: Reply(status=500), fallbacks=["spare"], retries=1)
    mas = await start(down, ScriptedLLM(name="spare", replies=["Hi"]), oxy.ChatAgent(name="bot"))
    response = await ask(mas, "Hello")
    assert await mas.usage("agent") == {"bot": spent(response)}
    assert await mas.usage("model") == {"spare": spent(response)}


@pytest.mark.sqlite_only
async def test_a_wrong_filter_is_named(start):
    mas = await start(*desk())
    wrong = {"state": "BROKEN", "user": 7, "since": "today", "until": -timedelta(1), "limit": 5000}
    for name, value in wrong.items():
        with pytest.raises(InvalidRequest, match=f"^{name} "):
            await mas.find_runs(**{name: value})
    with pytest.raises(InvalidRequest, match="'model', 'day'"):
        await mas.usage(by="tenant")


@pytest.mark.sqlite_only  # it names its own storage
async def test_on_postgres_no_process_waits_for_another_s_sum(start, postgres_url):
    from psycopg import AsyncConnection

    mas = await start(*desk(), storage=postgres_url)
    first = await ask(mas, "one", "ann")
    async with await AsyncConnection.connect(postgres_url) as other:
        await other.execute("SELECT 1 FROM oxy_usage FOR UPDATE")
        second = await ask(mas, "two", "ann")
    assert await mas.usage() == {"ann": spent(first, second)}


async def test_the_on_call_guide_s_queries_run(start):
    mas = await start(*desk())
    await ask(mas, "fail", "ann")
    queries = re.findall(r"```sql\n(.*?);", (ROOT / "docs/on-call.md").read_text(), re.DOTALL)
    found = [await mas.storage.database.fetch(query) for query in queries]
    assert found == [[], [("ann", "FAILED", 1)]]
