"""Plans and verdicts, as models really write them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph.graphs.plan_and_solve_agent import read_verdict
from oxygraph.graphs.plans import Plan
from oxygraph.graphs.structured import Unreadable, read


@pytest.mark.parametrize(
    "reply",
    [
        '["a", "b"]',
        'Sure!\r\n```json\r\n{"steps": ["a", "b"],}\r\n```\r\nGood luck [1].',
        "\ufeff{'steps': ['a', '', 'b']}",
        'Not {"steps": ["x"]} but {"steps": ["a", "b"]}, using ["hammer"].',
        '["a", "b"] and nothing is left over: []',
        {"steps": ["a", "b"]},
    ],
)
async def test_a_plan_is_found(reply):
    assert (await read(Plan, reply)).steps == ["a", "b"]


async def test_a_step_may_be_an_object():
    assert (await read(Plan, '[{"do": "a"}]')).steps == ['{"do":"a"}']


@pytest.mark.parametrize(
    "reply",
    ["", "- [ ] a\n- [ ] b", '{"steps": ["a", "b', '["x"], no: ["a", "b', "See [1].", '{"a": 1}'],
)
async def test_a_plan_is_never_invented(reply):
    with pytest.raises(Unreadable):
        await read(Plan, reply)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.text(min_size=1), max_size=4), st.sampled_from(["{}", "Here:\n```\n{}\n```\nOk"])
)
async def test_any_steps_survive_a_wrapping(steps, wrapping):
    reply = wrapping.format(json.dumps({"steps": steps}))
    assert (await read(Plan, reply)).steps == steps


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Completed.", "complete"),
        ("```\nreplan\n```", "replan"),
        ('{"verdict": "complete"}', "complete"),
        ("Step 1 is complete, so continue.", "continue"),
        ("Completed steps look right.\nContinue with the next.", "continue"),
    ],
)
def test_a_verdict_is_found(reply, verdict):
    assert read_verdict(reply) == verdict


@pytest.mark.parametrize("reply", ["", "It is not complete.", "Don't continue", "continue/replan"])
def test_a_verdict_is_never_guessed(reply):
    with pytest.raises(Unreadable):
        read_verdict(reply)
