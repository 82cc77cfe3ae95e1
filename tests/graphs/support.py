"""Agents that each have a scripted model of their own."""

import json

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM

DOWN = Reply("no such key", status=401)
GOOD = json.dumps({"is_satisfactory": True, "evaluation_reason": "fine"})


def scripted(kind, name, replies, **fields):
    """An agent and its model, which is named `NAME_llm`."""
    llm = ScriptedLLM(name=f"{name}_llm", replies=replies)
    return [kind(name=name, llm_model=llm.name, **fields), llm]


def chat(name, replies, **fields):
    return scripted(oxy.ChatAgent, name, replies, **fields)


def shown(mas, agent):
    """For each request to the agent's model, the contents of its messages."""
    requests = mas.oxy_name_to_oxy[f"{agent}_llm"].requests
    return [[message["content"] for message in messages] for messages in requests]


def asked(mas, agent):
    """The last message of each request to the agent's model."""
    return [contents[-1] for contents in shown(mas, agent)]


async def converse(mas, *queries, **payload):
    """Sends the queries as turns of one conversation, and returns the last response."""
    for query in queries:
        response = await mas.chat_with_agent({"query": query, **payload})
        payload["from_trace_id"] = response.oxy_request.current_trace_id
    return response
