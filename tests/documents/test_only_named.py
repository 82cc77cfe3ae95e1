"""An agent whose models are not ours gets no file's content, and the user is told."""

from pathlib import Path

import pytest
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import OxyResponse, OxyState, oxy


class Far(oxy.RemoteAgent):
    async def exchange(self, visit):
        return OxyResponse(state=OxyState.COMPLETED, output="Read.")


def own_graph():
    builder = StateGraph(MessagesState).add_node("say", lambda _: {"messages": [("ai", "Read.")]})
    return oxy.GraphAgent(name="a", graph=builder.add_edge(START, "say").compile())


@pytest.mark.parametrize("agent", [own_graph, lambda: Far(name="a", server_url="http://127.0.0.1")])
async def test_the_file_is_reported_as_unread(start, agent):
    Path("list.txt").write_text("Two atlases")
    mas = await start(agent(), storage="memory")
    response = await mas.chat_with_agent({"query": "Read", "attachments": ["list.txt"]})
    (file,) = response.extra["unread_files"]
    assert file["file_name"] == "list.txt" and "only the file's name" in file["reason"]
    assert "unread_files" not in (await mas.chat_with_agent({"query": "Hi"})).extra
