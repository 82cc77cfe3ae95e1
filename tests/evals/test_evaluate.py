import asyncio
import json
from pathlib import Path

import httpx
import pytest
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from oxygraph import MAS, Config, OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.evals import Report, evaluate, get_report, list_reports, read_cases
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support.router import CASES, echo, refunder, router

BOTH = pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])


def scores(report):
    return [case.score for case in report.cases]


def client_of(mas, **headers):
    transport = httpx.ASGITransport(mas.create_app())
    return httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=headers)


def workflow(function):
    return oxy.WorkflowAgent(name="flow", func_workflow=function)


async def test_a_report_has_the_score_its_interval_the_cost_and_each_trace(start):
    mas = await start(*router(price={"input": 1e6, "output": 0}))
    report = await evaluate(mas, [*CASES[:9], {"query": "Hi", "expected": " SHIPPING\n"}])

    assert report.score == 0.4
    assert report.interval == pytest.approx((0.1682, 0.6873), abs=1e-4)  # Wilson's, for 4 of 10
    assert report.model_calls == 10
    assert report.usage["usd"] == report.usage["input_tokens"] > 0
    trial = report.failures[0].trials[0]
    trace = await mas.trace(trial.trace_ids[0])
    assert trace.roots[0].input["query"] == "About my invoice, number 0"
    assert f"#/{trace.group_id}/{trace.trace_id}" in str(report)
    assert "expected 'billing', got 'shipping'" in str(report)


async def test_a_crashed_case_or_scorer_is_a_failure(start):
    def scorer(outcome):
        return {"fine": True, "half": (0.5, "so-so"), "odd": "yes"}[outcome.text]

    def reply(messages):
        return Reply("no", status=400) if echo(messages) == "crash" else echo(messages)

    mas = await start(*router(reply))
    report = await evaluate(mas, ["fine", "half", "crash", "other", "odd"], scorers=scorer)

    assert scores(report) == [1, 0.5, 0, 0, 0]
    assert report.counts == {"cases": 5, "passed": 1, "errors": 3}
    assert all(word in str(report) for word in ("so-so", "400", "KeyError", "must return a bool"))


async def test_repeats_are_averaged_and_do_not_narrow_the_interval(start):
    mas = await start(*router(["a", "b", "a", "a"]))
    report = await evaluate(mas, [{"query": "?", "expected": "a"}], repeat=4, concurrency=1)
    assert report.score == 0.75
    assert report.interval[0] < 0.2


async def test_cases_run_at_once_up_to_the_limit(start):
    together, inside, peak = asyncio.Barrier(3), set(), []

    async def reply(messages):
        inside.add(echo(messages))
        peak.append(len(inside))
        await together.wait()
        inside.remove(echo(messages))
        return "shipping"

    await evaluate(await start(*router(reply)), CASES[:6], concurrency=3)
    assert max(peak) == 3


async def test_typed_outputs_and_contains(start):
    class Ticket(BaseModel):
        team: str
        amount: float
        urgent: bool
        tags: list[str]

    mas = await start(workflow(lambda _: Ticket(team="Billing", amount=5, urgent=True, tags=["a"])))
    checks = [
        (1, {"fields": {"team": "billing", "amount": 5, "urgent": True}}),
        (1, {"fields": '{"amount": "5", "tags": ["A"]}'}),
        (1, {"expected": {"team": "billing", "amount": 5, "urgent": True, "tags": ["a"]}}),
        (1, {"contains": ["BILLING", "urgent"]}),
        (0, {"fields": {"urgent": 1}}),
        (0, {"fields": {"tags": []}}),
        (0, {"fields": {"owner": None}}),
        (0, {"expected": {"team": "billing"}}),
        (0, {"contains": ["billing", "shipping"]}),
    ]
    report = await evaluate(mas, [{"query": "?"} | check for _, check in checks])
    assert scores(report) == [score for score, _ in checks]


async def test_an_accent_is_the_same_however_it_is_saved(start):
    mas = await start(*router(replies=["Caf\u00e9", "Cafe"]))
    cases = [{"query": q, "expected": "cafe\u0301", "contains": "e\u0301"} for q in "ab"]
    assert [case.score for case in (await evaluate(mas, cases, concurrency=1)).cases] == [1, 0]


async def test_the_calls_of_tools_are_checked(start):
    one, two = (tool_call("refund", order=order, amount=5) for order in (1, 2))
    first = {"name": "refund", "arguments": {"order": 1}}
    cases = [
        (1, {"query": one, "tools": [first]}),
        (1, {"query": f"{one}\n{two}", "tools": ["refund", first]}),
        (1, {"query": "Hi", "tools": [], "no_tools": "refund"}),
        (0, {"query": two, "tools": [first]}),
        (0, {"query": f"{one}\n{two}", "tools": "refund"}),
        (0, {"query": one, "tools": []}),
        (0, {"query": one, "no_tools": ["refund"]}),
        (0, {"query": tool_call("refund", order="x"), "tools": "refund"}),
    ]
    report = await evaluate(await start(*refunder([])), [case for _, case in cases])
    assert scores(report) == [score for score, _ in cases]
    assert 'expected refund({"order":1}), got refund({"order":2,"amount":5})' in str(report)


async def test_a_judge_reads_the_rubric_and_must_give_a_verdict(start):
    def verdict(messages):
        assert "Is polite." in messages[0]["content"]
        replies = {"kind": "It is.\n**PASS**", "rude": "It would not PASS.\nFAIL", "odd": "Hm."}
        return replies[json.loads(messages[1]["content"])["answer"]]

    mas = await start(*router(echo), ScriptedLLM(name="judge", replies=verdict))
    report = await evaluate(mas, ["kind", "rude", "odd"], rubric="Is polite.", judge="judge")

    assert scores(report) == [1, 0, 0]
    assert report.model_calls == 6
    assert "neither PASS nor FAIL" in report.cases[2].trials[0].error


@BOTH
async def test_a_case_scripts_its_approvals_and_leaves_none_waiting(start):
    refunds = []
    mas = await start(*refunder(refunds, needs_approval=True, approvers=["manager"]))
    edit = {"refund": {"type": "edit", "edited_action": {"args": {"order": 30}}}}
    scripts = [
        {"approvals": "approve", "tools": "refund"},
        {"approvals": {"refund": "reject"}, "tools": []},
        {"approvals": edit, "tools": [{"name": "refund", "arguments": {"order": 30}}]},
        {"tools": []},
    ]
    cases = [{"query": tool_call("refund", order=n)} | s for n, s in enumerate(scripts, 1)]
    report = await evaluate(mas, cases)

    assert (scores(report), sorted(refunds)) == ([1, 1, 1, 0], [1, 30])
    unanswered = report.cases[3].trials[0]
    assert "'refund' waits for approval" in unanswered.error
    assert (await mas.trace(unanswered.trace_ids[0])).state is OxyState.CANCELED
    assert await mas.storage.documents("approval", "manager").items() == {}


async def test_the_models_within_a_graph_are_counted(start):
    usage = {"input_tokens": 3, "output_tokens": 1, "total_tokens": 4}
    model = FakeMessagesListChatModel(responses=[AIMessage(t, usage_metadata=usage) for t in "ab"])

    async def twice(state):
        return {"messages": [await model.ainvoke("?"), await model.ainvoke("?")]}

    graph = StateGraph(MessagesState).add_node(twice).add_edge(START, "twice").compile()
    mas = await start(oxy.GraphAgent(name="graph", graph=graph))
    report = await evaluate(mas, [{"query": "?", "expected": "b"}])
    assert (report.score, report.model_calls, report.usage["total_tokens"]) == (1, 2, 8)


async def test_other_questions_take_the_answers_in_order(start):
    async def ask(request):
        return interrupt("First?") + interrupt("Second?")

    cases = [{"query": "?", "answers": given, "expected": "ab"} for given in (["a", "b"], ["a"])]
    report = await evaluate(await start(workflow(ask)), cases)
    assert scores(report) == [1, 0]
    assert "Second?" in report.cases[1].trials[0].error


async def test_a_case_skips_sleeps_and_gives_events_from_its_answers(start):
    async def order(request):
        await request.sleep(86_400)
        return await request.wait_for("paid")

    cases = [{"query": "?", "answers": ["cash"], "expected": "cash"}]
    assert scores(await evaluate(await start(workflow(order)), cases)) == [1]


async def test_later_turns_continue_the_conversation_and_the_model_sees_no_check(start):
    llm, agent = router(lambda messages: str(len(messages)), prompt="${city} ${expected}")
    then = [{"query": "B"}, {"query": "C", "expected": 6}]
    cases = [{"query": "A", "city": "Oslo", "expected": n, "then": then} for n in (2, 3)]
    report = await evaluate(await start(llm, agent), cases)

    assert scores(report) == [1, 0]
    assert report.cases[1].trials[0].faults == ["turn 1: expected '3', got '2'"]
    assert {messages[0]["content"] for messages in llm.requests} == {"Oslo ${expected}"}


@BOTH
async def test_an_eval_stays_out_of_conversations_and_global_data(start):
    async def count(request):
        request.get_global_data("seen").append(request.get_query())
        request.set_global_data("last", request.get_query())
        if request.get_query() == "outer":
            await request.mas.call("flow", {"query": "inner"})
        return len(request.get_global_data("seen"))

    mas = await start(workflow(count), global_data={"seen": []})
    await mas.manager.recover()  # as a server does, which then shares its runs with all workers
    await mas.call("flow", {"query": "real"})
    cases = [{"query": "a", "expected": 2}, {"query": "outer", "expected": 3}]
    report = await evaluate(mas, cases, repeat=2)

    assert report.score == 1
    assert mas.global_data == {"seen": ["real"], "last": "real"}
    assert (await start(workflow(count))).global_data == mas.global_data
    async with client_of(mas) as client:
        listed = (await client.get("/api/conversations")).json()["data"]["conversations"]
        assert [conversation["title"] for conversation in listed] == ["real"]
        assert len((await client.post("/threads/search", json={})).json()) == 1
        linked = await client.get(f"/api/conversations/{report.cases[0].trials[0].group_id}")
        assert linked.json()["data"]["turns"][0]["query"] == "a"


async def test_a_server_does_not_finish_the_run_of_an_eval_that_died(start):
    began, tries = asyncio.Event(), []

    async def hang(request):
        tries.append(request.current_trace_id)
        began.set()
        await asyncio.Future()

    Config.set_run_drain_seconds(0.01)
    first = await start(workflow(hang))
    running = asyncio.create_task(evaluate(first, [{"query": "?", "expected": "!"}]))
    await began.wait()
    await first.close()
    await asyncio.gather(running, return_exceptions=True)

    server = await start(workflow(hang))
    (orphan,) = await server.manager.recover()
    assert (await server.manager.wait(orphan)).state is OxyState.CANCELED
    assert len(tries) == 1


@BOTH
async def test_reports_are_stored_listed_and_compared(start):
    mas = await start(*router(), api_keys={"ann": "key-of-ann", "bob": "key-of-bob"})
    Config.set_live_prompt_editors(["ann"])
    before = await evaluate(mas, CASES[:4], name="first")
    agent = mas.oxy_name_to_oxy["router"]
    await agent.prompt_versions.add("invoice -> billing\nparcel -> lost", [agent.code_prompt], None)
    after = await evaluate(mas, CASES[1:5][::-1])

    change = after.compare(before)
    assert [case.query for case in change.better] == [CASES[1]["query"]]
    assert [case.query for case in change.worse] == [CASES[3]["query"]]
    assert (change.shared, len(change.added), len(change.removed), change.p_value) == (3, 1, 1, 1)
    assert [summary["id"] for summary in await list_reports(mas)] == [after.id, before.id]
    assert await get_report(mas, before.id) == before
    async with client_of(mas, authorization="Bearer key-of-ann") as client:
        assert (await client.get("/api/evals")).json()["data"][1]["score"] == 0.5
        assert (await client.get(f"/api/evals/{before.id}")).json()["data"]["cases"][0][
            "score"
        ] == 1
        compared = await client.get(f"/api/evals/{after.id}/compare/{before.id}")
        assert compared.json()["data"] == change.model_dump(mode="json")
        await client.delete(f"/api/evals/{before.id}")
        assert (await client.get(f"/api/evals/{before.id}")).status_code == 404
    async with client_of(mas, authorization="Bearer key-of-bob") as client:
        assert (await client.get("/api/evals")).status_code == 403


async def test_a_private_report_stays_private_when_it_is_replaced():
    report = await evaluate(MAS(oxy_space=router(), storage="memory"), CASES[:1])
    file = Path("out/report.json")
    report.save(file)
    file.chmod(0o600)
    report.save(file)
    assert file.stat().st_mode & 0o777 == 0o600
    assert [*file.parent.iterdir()] == [file]


async def test_a_report_s_file_replaces_only_a_report():
    report = await evaluate(MAS(oxy_space=router(), storage="memory"), CASES[:1])
    report.save("out/report.json")
    report.save("out/report.json")
    assert Report.load("out/report.json") == report
    Path("notes.json").write_text("{}")
    with pytest.raises(Conflict, match="is no report"):
        report.save("notes.json")


@pytest.mark.parametrize(
    ("case", "options", "message"),
    [
        ({"answer": "x"}, {}, "nothing to check"),
        ({"expeted": "x"}, {}, "did you mean 'expected'"),
        ({"expected": "x", "group_id": "real"}, {}, "leave group_id out"),
        ({"no_tools": "refnd"}, {}, "Did you mean 'refund'"),
        ({"expected": "x", "approvals": "maybe"}, {}, "a decision is"),
        ({"fields": "{team"}, {}, "begins like JSON"),
        ({"expected": "x", "id": "first"}, {}, "as an earlier one does"),
        ({"expected": "x"}, {"scorers": "equal"}, "Did you mean 'equals'"),
        ({"rubric": "x"}, {"judge": "refund"}, "no model 'refund'"),
    ],
)
async def test_a_mistake_is_found_before_anything_runs(case, options, message):
    llm, *others = refunder([])
    cases = [{"id": "first", "query": "Hi", "expected": "Hi"}, {"query": "?"} | case]
    with pytest.raises((InvalidRequest, NotFound), match=message):
        await evaluate(MAS(oxy_space=[llm, *others], storage="memory"), cases, **options)
    assert llm.requests == []


def test_a_spreadsheet_s_cells_are_read_as_checks():
    table = "Cases;;;\r\nQuery;Expected ;Tools;contains;City\r\n"
    table += 'Hi;;a, b;"[""x"", 1]";Oslo\r\nHo;007;;[1] x;\r\n'
    Path("cases.csv").write_text(table, encoding="utf-16", newline="")
    first, second = read_cases("cases.csv")
    assert ([call.name for call in first.tools], first.contains) == (["a", "b"], ["x", "1"])
    assert (first.expected, first.arguments) == (None, {"City": "Oslo"})
    assert (second.expected, second.tools, second.contains) == ("007", None, ["[1] x"])
