"""How often tool retrieval offers the right one of 200 tools.

A model wrote the tools and the queries, and labelled each query with one tool.
"""

import csv
from pathlib import Path

from langchain_core.embeddings import Embeddings

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

TOP_K = 5
FOLLOW_UPS = {"English": "Yes, go ahead.", "Chinese": "好的，就这样。"}


def rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def toolbox() -> oxy.FunctionHub:
    hub = oxy.FunctionHub(name="toolbox")
    for row in rows("tools.tsv"):
        hub.tool(row["description"], name=row["name"])(lambda: "done")
    return hub


async def recall(embeddings: Embeddings | None, language: str) -> dict[str, float]:
    """By situation, the share of queries whose tool is among those that the model is sent."""
    llm = ScriptedLLM(replies=lambda messages: "Shall I?", tool_calling="native")
    agent = oxy.ReActAgent(name="agent", tools=["toolbox"], top_k_tools=TOP_K)
    cases = [row for row in rows("queries.tsv") if row["language"] == language]
    hits = {"first turn": 0, "follow-up": 0, "new subject": 0}
    async with MAS(
        oxy_space=[llm, toolbox(), agent], embeddings=embeddings, storage="memory"
    ) as mas:
        for number, case in enumerate(cases):
            unrelated = cases[number - len(cases) // 2]["query"]
            conversations = {
                "first turn": [case["query"]],
                "follow-up": [case["query"], FOLLOW_UPS[language]],
                "new subject": [unrelated, case["query"]],
            }
            for situation, queries in conversations.items():
                trace_id = ""
                for query in queries:
                    response = await mas.chat_with_agent(
                        {"query": query, "from_trace_id": trace_id}
                    )
                    assert response.output == "Shall I?", response.output
                    trace_id = response.oxy_request.current_trace_id
                offered = [tool["function"]["name"] for tool in llm.tools[-1]]
                hits[situation] += case["tool"] in offered
    return {situation: count / len(cases) for situation, count in hits.items()}
