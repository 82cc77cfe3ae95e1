"""A recorded conversation, played through a default agent by `benchmarks.replay`."""

import json

import pytest

from benchmarks.replay import PROTOCOLS, Player
from oxygraph import Config


def said(user, answer, *calls):
    messages = [{"role": "user", "content": user}]
    for name, arguments, result in calls:
        function = {"name": name, "arguments": json.dumps(arguments)}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": name, "function": function}]},
            {"role": "tool", "tool_call_id": name, "content": json.dumps(result)},
        ]
    return [*messages, {"role": "assistant", "content": answer}]


# The loan's id is only in the first result, and the card's number only in the first question.
CONVERSATION = [
    {"role": "system", "content": "You work at a library's desk."},
    *said(
        "My card is K-4471. What have I borrowed?",
        "An atlas.",
        ("find_loans", {"card": "K-4471"}, [{"loan": "L-90210", "title": "Atlas"}]),
    ),
    *(message for day in range(12) for message in said(f"Are you open on day {day}?", "Yes.")),
    *said(
        "Renew it, and tell me my fees.",
        "It is renewed, and you owe nothing.",
        ("renew", {"loan": "L-90210"}, "renewed"),
        ("find_fees", {"card": "K-4471"}, []),
    ),
]


@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_no_call_is_blind_and_no_prefix_is_spoilt(protocol):
    counts = await Player(CONVERSATION, protocol).play()
    assert +counts == {"calls": 3, "prompts": 17}


async def test_the_benchmark_sees_an_agent_that_forgets():
    Config.set_agent_short_memory_size(10)
    counts = await Player(CONVERSATION, "text").play()
    assert (counts["blind"], counts["spoilt"]) == (2, 3)
