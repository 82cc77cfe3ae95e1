"""A router whose scripted model knows only what its prompt tells it."""

import re

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM

TEAMS = {"parcel": "shipping", "invoice": "billing", "password": "account"}
CASES = [
    {"query": f"About my {topic}, number {number}", "expected": team}
    for number in range(5)
    for topic, team in TEAMS.items()
]


def route(messages):
    """It follows a rule or an example that names the ticket's topic. Else it says "shipping"."""
    topic = re.search("|".join(TEAMS), messages[-1]["content"])
    taught = topic and re.search(rf"{topic[0]}(?: ->|.*\nAnswer:) (\w+)", messages[0]["content"])
    return taught[1] if taught else "shipping"


def router(replies=route, prompt="Route the ticket.", **model_fields):
    agent = oxy.ChatAgent(name="router", prompt=prompt, use_live_prompt=True)
    return ScriptedLLM(replies=replies, **model_fields), agent


def echo(messages):
    return messages[-1]["content"]


def refunder(refunds, **tool_fields):
    """Its model repeats the query, so a query that is a tool call makes that call."""

    def refund(order: int, amount: float = 0) -> str:
        refunds.append(order)
        return f"Refunded {order}."

    tool = oxy.FunctionTool(name="refund", desc="Refunds.", func_process=refund, **tool_fields)
    return ScriptedLLM(replies=echo), tool, oxy.ReActAgent(name="clerk", tools=["refund"])
