"""Runs the Studio files of docs/composition.md under LangGraph's own server."""

import re
from pathlib import Path

from langgraph_sdk import get_client

from tests.support.paths import ROOT
from tests.support.shop import APPROVE


async def test_an_approval_under_langgraph_dev(langgraph_dev):
    page = (ROOT / "docs/composition.md").read_text().partition("## LangGraph Studio")[2]
    for name, language in (("agent.py", "python"), ("langgraph.json", "json")):
        Path(name).write_text(re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1])
    async with get_client(url=langgraph_dev(), api_key=None) as client:
        thread = (await client.threads.create())["thread_id"]
        paused = await client.runs.wait(thread, "support", input={"messages": ["My money, please"]})
        assert paused["__interrupt__"][0]["value"]["action_requests"][0]["args"] == {"order": 7}
        assert (await client.threads.get_state(thread))["next"] == ["act"]

        options = {"command": {"resume": APPROVE}, "stream_mode": "messages-tuple"}
        parts = [part async for part in client.runs.stream(thread, "support", **options)]
        shown = "".join(part.data[0]["content"] for part in parts if part.event == "messages")
        assert shown == "Order 7 refunded.It is refunded."
        (newest, *_) = await client.threads.get_history(thread)
        assert newest["values"] == (await client.threads.get(thread))["values"]
