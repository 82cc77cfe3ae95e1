import asyncio
import re

import pytest

from oxygraph import MAS, oxy
from oxygraph.errors import CallFailed, ConfigError, Conflict, InvalidRequest
from oxygraph.evals import list_drafts, list_reports, optimize, publish, revert
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.evals.test_evaluate import BOTH, client_of
from tests.support.router import CASES, route, router

GEPA = {"method": "gepa", "reflection_model": "writer"}
INVOICE = {"query": "My invoice"}


def learn(messages):
    """Adds a rule for each failure that it is shown, and carelessly drops the placeholder."""
    question = messages[0]["content"]
    rules = re.findall(r"\w+ -> \w+", question)
    for topic, team in re.findall(
        r"Input: About my (\w+).*\n.*\nGrade: expected '(\w+)'", question
    ):
        rules.append(f"{topic} -> {team}")
    return "Here:\n```\nRoute it.\n" + "\n".join(sorted(set(rules))) + "\n```"


def writer(replies=learn):
    return ScriptedLLM(name="writer", replies=replies)


def in_memory(*components):
    return MAS(oxy_space=components, storage="memory")


@BOTH
async def test_a_draft_goes_live_only_when_published_and_can_be_reverted(start):
    llm, agent = router()
    mas = await start(llm, agent)
    result = await optimize(mas, CASES, examples=3)

    assert (result.before.score, result.after.score) == (pytest.approx(1 / 3), 1)
    assert result.model_calls == len(llm.requests)
    held_out = {case.query for case in result.before.cases}
    assert not any(query in m[0]["content"] for query in held_out for m in llm.requests)
    assert sum(messages[-1]["content"] in held_out for messages in llm.requests) == 2 * len(
        held_out
    )
    assert "+Answer: billing" in str(result)
    assert await list_drafts(mas) == [result.draft]
    assert result.draft.scores["after"]["report"] == (await list_reports(mas))[0]["id"]

    assert await mas.call("router", INVOICE) == "shipping"
    assert await publish(mas, result.draft) == await publish(mas, result.draft) == 2
    assert await mas.call("router", INVOICE) == "billing"
    assert await revert(mas) == 3
    assert await mas.call("router", INVOICE) == "shipping"

    async with client_of(mas) as client:
        await client.put("/api/prompts/router_prompt", json={"prompt_content": "A person's edit."})
        (draft,) = (await client.get("/api/drafts")).json()["data"]
        assert draft["diff"] == result.draft.diff
        assert (await client.post(f"/api/drafts/{draft['id']}/publish")).status_code == 409
        forced = await client.post(f"/api/drafts/{draft['id']}/publish?force=true")
        assert forced.json()["data"]["published_as"] == 5


async def test_gepa_rewrites_from_training_failures_and_keeps_placeholders():
    strong = writer()
    mas = in_memory(*router(prompt="Route the ticket.\nThe shop is ${shop}."), strong)
    result = await optimize(mas, CASES, **GEPA)

    assert result.after.score == 1
    assert result.draft.content.count("The shop is ${shop}.") == 1
    assert not any(case.query in str(strong.requests) for case in result.before.cases)


@pytest.mark.parametrize("reply", ["```\nNo better.\n```", "invoice -> billing ${secret}", ""])
async def test_gepa_ends_with_no_gain_if_no_proposal_is_usable(reply):
    result = await optimize(in_memory(*router(), writer(lambda _: reply)), CASES[:9], **GEPA)
    assert (result.draft, result.gain, result.is_out_of_budget) == (None, 0, False)
    assert "No gain" in str(result)


async def test_a_gain_that_does_not_hold_on_unseen_cases_makes_no_draft(start):
    asked = []

    def overfitted(messages):
        """Examples help only with the first queries that it is asked, those of validation."""
        asked.append(query := messages[-1]["content"])
        return route(messages) if query in asked[:4] else "shipping"

    mas = await start(*router(overfitted))
    result = await optimize(mas, CASES)
    assert result.after.score == result.before.score
    assert "No gain: the search's best did not hold up" in str(result)
    assert await list_drafts(mas) == []


async def test_a_sub_agent_s_examples_are_its_own_runs_that_passed():
    async def shout(request):
        return (await request.call(callee="router")).output + "!"

    def with_any_example(messages):
        return route(
            [
                {"content": "invoice -> billing" * ("Answer:" in messages[0]["content"])},
                messages[-1],
            ]
        )

    flow = oxy.WorkflowAgent(name="flow", func_workflow=shout, sub_agents=["router"])
    llm, agent = ScriptedLLM(replies=with_any_example), oxy.ChatAgent(name="router")
    cases = [case | {"expected": f"{case['expected']}!"} for case in CASES]
    async with in_memory(flow, llm, agent) as mas:
        result = await optimize(mas, cases, prompt_of="router")
        assert set(re.findall("Answer: (.*)", result.draft.content)) == {"shipping"}
        with pytest.raises(ConfigError, match="use_live_prompt=True"):
            await publish(mas, result.draft)


async def test_an_example_of_a_handoff_shows_the_transfer():
    def reply(messages):
        prompt, query = messages[0]["content"], messages[-1]["content"]
        if prompt == "Pay.":
            return "paid"
        is_taught = "(You call transfer_to_billing.)" in prompt
        return tool_call("transfer_to_billing") if is_taught or int(query) % 2 else "no idea"

    triage = oxy.ReActAgent(name="triage", handoffs=["billing"])
    mas = in_memory(
        ScriptedLLM(replies=reply), triage, oxy.ChatAgent(name="billing", prompt="Pay.")
    )
    cases = [{"query": str(n), "expected": "paid", "tools": "billing"} for n in range(10)]
    result = await optimize(mas, cases)
    assert result.after.score == 1
    assert "paid" not in result.draft.content


@pytest.mark.parametrize("budget", [{"max_calls": 36}, {"max_usd": 108.0}])
async def test_the_budget_holds_and_leaves_enough_to_measure_the_result(budget):
    def three_tokens(messages):
        return route(messages).ljust(8)

    llm, agent = router(three_tokens, price={"input": 0, "output": 1e6})
    result = await optimize(in_memory(llm, agent), CASES, examples=2, **budget)

    assert result.is_out_of_budget and result.after
    assert result.usage["usd"] == 3 * len(llm.requests) <= 108


async def test_a_budget_that_scored_no_new_prompt_is_named_as_the_cause():
    result = await optimize(in_memory(*router(), writer()), CASES, max_calls=29, **GEPA)
    assert result.candidates == 0
    assert "the budget ran out before any new prompt" in str(result)


@pytest.mark.parametrize("options", [{"examples": 3}, GEPA])
async def test_an_interrupted_search_goes_on_where_it_was(start, options):
    whole = await optimize(in_memory(*router(), writer()), CASES, concurrency=1, **options)
    reached = asyncio.Event()

    async def stall(messages):
        if len(llm.requests) == 17:
            reached.set()
            await asyncio.Future()
        return route(messages)

    llm, agent = router(stall)
    mas = await start(llm, agent, writer())
    search = asyncio.create_task(optimize(mas, CASES, concurrency=1, **options))
    await reached.wait()
    search.cancel()
    await asyncio.wait([search])
    await mas.close()

    again, agent = router()
    resumed = await optimize(await start(again, agent, writer()), CASES, **options)
    assert resumed.draft.content == whole.draft.content
    assert resumed.model_calls == whole.model_calls + 1  # the one that was cut short
    assert len(again.requests) <= whole.model_calls - 16


@pytest.mark.parametrize(
    ("replies", "options", "message"),
    [
        (route, {"max_usd": 1}, "no price is known for 'default_llm'"),
        (route, {"max_calls": 20}, "takes 27 model calls or more"),
        (route, {"prompt_of": "unused"}, "No case's trace has a call of 'unused'"),
        (route, {"method": "gepa", "reflection_model": "router"}, "no model 'router'"),
        (route, GEPA, "higher max_tokens"),
        (lambda _: Reply("down", status=400), {}, "No case could be run.*down"),
    ],
)
async def test_a_search_that_cannot_work_says_why(replies, options, message):
    cut = writer(lambda _: Reply("Well", finish_reason="length"))
    mas = in_memory(*router(replies), cut, oxy.ChatAgent(name="unused"))
    with pytest.raises((InvalidRequest, CallFailed, LookupError), match=message):
        await optimize(mas, CASES, **options)


async def test_there_is_nothing_to_revert_at_first():
    with pytest.raises(Conflict, match="has had no edit"):
        await revert(in_memory(*router()))
