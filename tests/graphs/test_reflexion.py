import json

import pytest

from oxygraph import OxyOutput, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM
from tests.graphs.support import DOWN, GOOD, asked, chat, converse

WORKER, CRITIC = "worker_agent", "reflexion_agent"
POOR = json.dumps(
    {"is_satisfactory": False, "evaluation_reason": "flat", "improvement_suggestions": ["rhyme"]}
)


def flow(drafts, verdicts, **fields):
    return [oxy.Reflexion(name="top", **fields), *chat(WORKER, drafts), *chat(CRITIC, verdicts)]


async def test_a_draft_is_revised_until_the_critic_is_content(watched, speakers):
    mas = await watched(*flow(["first", " second\n"], [POOR, f"Fine.\n```json\n{GOOD}\n```"]))
    response = await converse(mas, "A {poem}.")
    assert response.output == "second"
    assert speakers == [WORKER, CRITIC] * 2
    assert response.extra["reflexion_rounds"] == 2
    assert response.extra["final_evaluation"]["evaluation_reason"] == "fine"
    assert "reached_max_rounds" not in response.extra
    original, revision = asked(mas, WORKER)
    assert original == "A {poem}."
    assert all(part in revision for part in ["A {poem}.", "first", "rhyme"])
    assert all(part in asked(mas, CRITIC)[1] for part in ["A {poem}.", "second", "is_satisfactory"])


async def test_when_rounds_are_spent_the_last_draft_is_the_answer(start):
    mas = await start(*flow(["first", "second"], [POOR] * 2, max_reflexion_rounds=1), ScriptedLLM())
    response = await converse(mas, "A poem.")
    assert (response.output, response.extra["reached_max_rounds"]) == ("second", True)


async def test_a_named_model_makes_a_last_revision(start):
    llm = ScriptedLLM(name="editor", replies=["edited"])
    mas = await start(*flow(["first"], [POOR], max_reflexion_rounds=0, llm_model="editor"), llm)
    assert await mas.call("top", {"query": "A poem."}) == "edited"
    assert "rhyme" in llm.requests[0][-1]["content"]


async def test_templates_and_parsers_are_the_user_s(start):
    fields = {
        "evaluation_template": "{query}/{answer}",
        "improvement_template": "{original_query}/{previous_answer}/{improvement_suggestions}",
        "func_parse_worker_response": str.upper,
        "func_parse_reflexion_response": lambda text: {
            "is_satisfactory": text == "yes",
            "evaluation_reason": text,
        },
    }
    mas = await start(*flow(["a", "b"], ["no", "yes"], **fields))
    assert await mas.call("top", {"query": "Q"}) == "B"
    assert (asked(mas, WORKER), asked(mas, CRITIC)) == (["Q", "Q/A/no"], ["Q/A", "Q/B"])


def test_a_bad_template_is_refused_at_once():
    with pytest.raises(ConfigError, match=r"evaluation_template.*query, answer.*doubled"):
        oxy.Reflexion(name="top", evaluation_template='Reply {"ok": true} for {answer}')


async def test_an_unreadable_verdict_costs_no_new_draft(watched, speakers):
    mas = await watched(*flow(["first"], ["Nice!", GOOD]))
    assert await mas.call("top", {"query": "A poem."}) == "first"
    assert speakers == [WORKER, CRITIC, CRITIC]


@pytest.mark.parametrize(
    ("drafts", "verdicts", "cause"),
    [([DOWN], [], "no such key"), (["first"], ["{}"] * 3, "is_satisfactory: Field required")],
)
async def test_it_fails_with_the_cause(start, drafts, verdicts, cause):
    response = await converse(await start(*flow(drafts, verdicts)), "A poem.")
    assert response.state is OxyState.FAILED
    assert cause in response.output


async def test_a_draft_keeps_its_attachments(start):
    chart = OxyOutput(result="A chart.", attachments=["chart.png"])
    worker = oxy.Workflow(name=WORKER, func_workflow=lambda request: chart)
    mas = await start(oxy.Reflexion(name="top"), worker, *chat(CRITIC, [GOOD]))
    assert await mas.call("top", {"query": "Plot."}) == chart


async def test_math_reflexion_has_its_own_agents_and_template(start):
    agents = [*chat("math_expert_agent", ["5", "4"]), *chat("math_checker_agent", [POOR, GOOD])]
    mas = await start(oxy.MathReflexion(name="top"), *agents)
    assert await mas.call("top", {"query": "2 + 2"}) == "4"
    assert "The problem:\n2 + 2\n\nThe solution:\n5" in asked(mas, "math_checker_agent")[0]
