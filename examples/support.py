"""A support desk: triage hands off to billing, and a large refund waits for a manager.

Serve it with `oxygraph serve examples/support.py`. It runs on fixed rules, or on a real model
if the DEFAULT_LLM_* variables are set. For keys of your own, set CUSTOMER_KEY and MANAGER_KEY.
"""

import os
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from oxygraph import MAS, Limits, OxyRequest, oxy
from oxygraph.testing import ScriptedLLM, tool_call


class Ticket(BaseModel):
    status: Literal["refunded", "declined", "open"]
    reply: str


def mask_cards(text: str, request: OxyRequest) -> str:
    return re.sub(r"\b\d(?:[ -]?\d){12,18}\b", "[card]", text)


def refund(order: int, amount: float, oxy_request: OxyRequest) -> str:
    """Refunds an amount of an order."""
    if not amount > 0:
        raise ValueError("The amount must be above 0.")
    with oxy_request.deps["ledger"].open("a") as ledger:
        ledger.write(f"{oxy_request.user} {order} {amount:g}\n")
    return f"Refunded {amount:g} for order {order}."


def rules(messages: list[dict]) -> str:
    """Stands in for a model."""
    prompt, last = messages[0]["content"], messages[-1]["content"]
    if "transfer_to_billing" in prompt:
        return tool_call("transfer_to_billing") if "refund" in last.lower() else "How can I help?"
    if last.startswith("Tool"):
        result = last.partition(": ")[2]
        ticket = Ticket(status="refunded" if "Refunded" in result else "declined", reply=result)
        return ticket.model_dump_json()
    if asked := re.search(r"(\d+) (?:for|on) order (\d+)", last):
        return tool_call("refund", amount=asked[1], order=asked[2])
    return Ticket(status="open", reply="How much, and for which order?").model_dump_json()


price = {"input": 3, "output": 15}  # US dollars for a million tokens
model: oxy.BaseLLM
if "DEFAULT_LLM_BASE_URL" in os.environ:
    model = oxy.HttpLLM(
        name="default_llm",
        base_url=os.environ["DEFAULT_LLM_BASE_URL"],
        model_name=os.getenv("DEFAULT_LLM_MODEL_NAME"),
        api_key=os.getenv("DEFAULT_LLM_API_KEY"),
        price=price,
    )
else:
    model = ScriptedLLM(replies=rules, price=price)

keys = {"customer": "example-customer-key", "manager": "example-manager-key"}
if os.environ.keys() & {"CUSTOMER_KEY", "MANAGER_KEY"}:  # no example key stays beside a real one
    keys = {"customer": os.environ["CUSTOMER_KEY"], "manager": os.environ["MANAGER_KEY"]}

mas = MAS(
    name="support",
    deps={"ledger": Path("refunds.txt")},
    api_keys=keys,
    oxy_space=[
        model,
        oxy.FunctionTool(
            name="refund",
            func_process=refund,
            needs_approval=lambda request: request.arguments["amount"] > 100,
            approvers=["manager"],
            idempotent=False,
        ),
        oxy.ReActAgent(
            name="triage",
            is_master=True,
            prompt="You are the front desk of a shop. Leave payments and refunds to billing.",
            handoffs=["billing"],
            input_guards=[mask_cards],
            limits=Limits(usd=0.05),
        ),
        oxy.ReActAgent(
            name="billing",
            desc="Handles payments and refunds.",
            prompt="You handle a shop's refunds. Ask for the order and amount if need be.",
            tools=["refund"],
            output_type=Ticket,
        ),
    ],
)
