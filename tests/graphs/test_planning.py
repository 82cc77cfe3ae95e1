import json
from types import SimpleNamespace

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM
from tests.graphs.support import DOWN, asked, chat, converse, scripted, shown

PLANNER, EXECUTOR, REPLANNER = "planner_agent", "executor_agent", "replanner_agent"
TWO_STEPS = '{"steps": ["boil", "pour"]}'


def flow(plans, results, decisions=None, **fields):
    top = oxy.PlanAndSolve(name="top", enable_replanner=decisions is not None, **fields)
    return [top, *chat(PLANNER, plans), *chat(EXECUTOR, results), *chat(REPLANNER, decisions or [])]


def agent(own, plans, results, **fields):
    top = scripted(oxy.PlanAndSolveAgent, "top", own, **fields)
    planner = chat(PLANNER, plans, prompt="${past_plan}|${past_steps}")
    return [*top, *planner, *chat(EXECUTOR, results)]


def action(**fields):
    return json.dumps({"action": fields})


# PlanAndSolve


async def test_each_step_sees_the_earlier_results_and_the_last_one_answers(watched, speakers):
    mas = await watched(*flow([TWO_STEPS], ["hot", "tea"]))
    assert await mas.call("top", {"query": "Make tea."}) == "tea"
    assert speakers == [PLANNER, EXECUTOR, EXECUTOR]
    assert asked(mas, PLANNER)[0].startswith("Make tea.")
    assert '{"steps"' in asked(mas, PLANNER)[0]
    first, second = asked(mas, EXECUTOR)
    assert first.endswith("boil") and "Make tea." in first and "pour" not in first
    assert second.endswith("pour") and "1. boil\nResult: hot" in second


async def test_the_replanner_changes_the_plan_and_answers(watched, speakers):
    decisions = [action(steps=["buy a kettle"]), action(response="Tea.")]
    mas = await watched(*flow([TWO_STEPS], [DOWN, "bought"], decisions))
    assert await mas.call("top", {"query": "Make tea."}) == "Tea."
    assert speakers == [PLANNER, EXECUTOR, REPLANNER, EXECUTOR, REPLANNER]
    assert "1. boil\nIt failed:" in asked(mas, REPLANNER)[0]
    assert "Still planned:\n1. pour" in asked(mas, REPLANNER)[0]
    assert asked(mas, EXECUTOR)[1].endswith("buy a kettle")


async def test_without_a_replanner_a_failed_step_fails_the_flow(start):
    mas = await start(*flow([TWO_STEPS], [DOWN]))
    response = await converse(mas, "Make tea.")
    assert response.state is OxyState.FAILED
    assert "no such key" in response.output


async def test_a_given_plan_needs_no_planner(start):
    top = oxy.PlanAndSolve(name="top", pre_plan_steps=["boil", "pour"])
    mas = await start(top, *chat(EXECUTOR, ["hot", "tea"] * 2))
    assert (await converse(mas, "Tea.", "More tea.")).output == "tea"
    assert [query[-4:] for query in asked(mas, EXECUTOR)] == ["boil", "pour"] * 2


async def test_an_empty_plan_makes_the_request_the_only_step(start):
    mas = await start(*flow(['{"steps": []}'], ["Hello."]))
    assert await mas.call("top", {"query": "Say hi."}) == "Hello."
    assert asked(mas, EXECUTOR)[0].endswith(": Say hi.")


async def test_spent_rounds_end_in_a_closing_call(start):
    llm = ScriptedLLM(replies=["Only hot water."])
    mas = await start(*flow([TWO_STEPS], ["hot"], max_replan_rounds=0), llm)
    response = await converse(mas, "Make tea.")
    assert (response.output, response.extra["reached_max_rounds"]) == ("Only hot water.", True)
    assert "Result: hot\n\nStill planned:\n1. pour" in llm.requests[0][-1]["content"]


async def test_with_no_model_to_close_the_results_are_the_answer(start):
    mas = await start(*flow([TWO_STEPS], ["hot"], [action(steps=[])]))
    response = await converse(mas, "Make tea.")
    assert "1. boil\nResult: hot" in response.output
    assert "reached_max_rounds" not in response.extra


async def test_an_unreadable_plan_is_asked_for_again_and_the_count_starts_over(start):
    plans, decisions = ["Hmm.", '{"steps": 3}', TWO_STEPS], ["?", "?", '{"response": "Tea."}']
    mas = await start(*flow(plans, ["hot"], decisions))
    assert await mas.call("top", {"query": "Make tea."}) == "Tea."
    _, second, third = asked(mas, PLANNER)
    assert second.startswith("Make tea.") and "Hmm." in second and "no complete JSON" in second
    assert "steps: Input should be a valid list" in third
    assert "could not be read" not in asked(mas, REPLANNER)[0]


async def test_three_unreadable_plans_fail_the_turn_but_not_the_next(start):
    mas = await start(*flow(["Hmm."] * 4 + [TWO_STEPS], ["hot", "tea"]))
    failed = await converse(mas, "Make tea.")
    assert failed.state is OxyState.FAILED
    assert "'planner_agent' gave 3 unreadable replies" in failed.output
    again = await converse(mas, "Try again.", from_trace_id=failed.oxy_request.current_trace_id)
    assert again.output == "tea"


async def test_custom_parsers_replace_the_json_format(start):
    async def decide(text):
        return SimpleNamespace(action=SimpleNamespace(response=text.upper()))

    parsers = {"func_parse_planner_response": str.split, "func_parse_replanner_response": decide}
    mas = await start(*flow(["boil pour"], ["hot"], ["tea"], **parsers))
    assert await mas.call("top", {"query": "Make tea."}) == "TEA"
    assert asked(mas, PLANNER) == ["Make tea."]
    assert "JSON" not in asked(mas, REPLANNER)[0]


async def test_one_agent_may_have_every_role(start):
    roles = dict.fromkeys([f"{PLANNER}_name", f"{EXECUTOR}_name", f"{REPLANNER}_name"], "solo")
    top = oxy.PlanAndSolve(name="top", enable_replanner=True, **roles)
    mas = await start(top, *chat("solo", [TWO_STEPS, "hot", action(response="Tea.")]))
    assert await mas.call("top", {"query": "Make tea."}) == "Tea."
    assert list(dict(mas.graph().get_subgraphs())) == ["solo", "solo_execute", "solo_replan"]


async def test_a_missing_agent_is_named_with_its_field(start):
    with pytest.raises(ConfigError, match="executor_agent_name of 'top'"):
        await start(oxy.PlanAndSolve(name="top"), *chat(PLANNER, []))


# PlanAndSolveAgent


async def test_the_supervisor_continues_replans_and_completes(watched, speakers):
    plans = ['["boil", "pour", "stir"]', '["fetch a cup", "pour again"]']
    own = ["continue", "Replan.", "**complete**", "Tea."]
    mas = await watched(*agent(own, plans, ["hot", "no cup", "cup"], prompt="Be polite."))
    assert await mas.call("top", {"query": "Make tea."}) == "Tea."
    assert speakers == [PLANNER, EXECUTOR, "top", EXECUTOR, "top", PLANNER, EXECUTOR, "top", "top"]
    assert shown(mas, PLANNER) == [
        ["|", "Make tea."],
        [f"{plans[0]}|boil\nResult: hot\npour\nResult: no cup", "Make tea."],
    ]
    first, *_, last = shown(mas, "top")
    assert "one word" in first[0] and "Still planned:\n1. pour\n2. stir" in first[1]
    assert last[0] == "Be polite." and "3. fetch a cup\nResult: cup" in last[1]


async def test_verdicts_are_not_streamed_as_the_answer(start):
    mas = await start(*agent(["continue", "Tea."], ['["boil", "pour"]'], ["hot", "tea"]))
    streamed = [e["content"] async for e in mas.stream({"query": "Tea?"}) if e["type"] == "stream"]
    assert "".join(piece["delta"] for piece in streamed if piece["agent"] == "top") == "Tea."


async def test_with_an_empty_plan_the_agent_just_answers(start):
    mas = await start(*agent(["Hello."], ["[]"], []))
    assert await mas.call("top", {"query": "Hi."}) == "Hello."
    assert asked(mas, "top") == ["Hi."]


async def test_replanning_stops_at_the_limit(watched, speakers):
    own, plans = ["replan", "replan", "I gave up."], ['["a", "b"]'] * 2
    mas = await watched(*agent(own, plans, ["x", DOWN], max_replan_rounds=1))
    response = await converse(mas, "Go.")
    assert (response.output, response.extra["reached_max_rounds"]) == ("I gave up.", True)
    assert speakers == [PLANNER, EXECUTOR, "top"] * 2 + ["top"]
    assert "It failed" in asked(mas, "top")[-1]


async def test_an_unreadable_plan_or_verdict_is_asked_for_again(start):
    mas = await start(*agent(["Well."] * 3, ["First boil.", '["boil", "pour"]'], ["hot"]))
    response = await converse(mas, "Go.")
    assert '{"steps"' in asked(mas, PLANNER)[1]
    assert "one of the words" in asked(mas, "top")[1]
    assert response.state is OxyState.FAILED
    assert "'top_llm' gave 3 unreadable replies" in response.output


async def test_a_planner_whose_prompt_has_no_place_for_the_finished_steps_is_told_them(start):
    top = scripted(oxy.PlanAndSolveAgent, "top", ["replan", "Tea."])
    planner = chat(PLANNER, ['["boil", "pour"]', '["steep"]'], prompt="Plan.")
    mas = await start(*top, *planner, *chat(EXECUTOR, ["hot", "strong"]))
    assert await mas.call("top", {"query": "Make tea."}) == "Tea."
    first, again = asked(mas, PLANNER)
    assert first == "Make tea." and '["boil", "pour"]' in again and "Result: hot" in again
