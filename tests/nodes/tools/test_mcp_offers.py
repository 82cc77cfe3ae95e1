"""What a server has beside its tools: instructions, resources, progress and a revision."""

import base64

import pytest

from oxygraph import oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, tool_call


@pytest.fixture
def client(desk):
    def client(name="desk", path="/open/mcp", **fields):
        return oxy.StreamableMCPClient(name=name, server_url=desk.url + path, **fields)

    return client


async def test_instructions_reach_the_models_that_have_the_tools(running, client):
    llm = ScriptedLLM(replies=lambda _: "Fine.")
    tools = {"whole": ["desk"], "part": ["desk.cook"], "replaced": ["other"], "without": []}
    agents = [oxy.ReActAgent(name=name, tools=names) for name, names in tools.items()]
    system = await running(llm, client(), client("other", instructions="Say ${query}."), *agents)
    for name in tools:
        await system.output(name, query="Hello")
    prompts = [request[0]["content"] for request in llm.requests]
    assert [prompt.count("'desk':\nBook before noon.") for prompt in prompts] == [1, 1, 0, 0]
    assert prompts[2].endswith("'other':\nSay ${query}.")


async def test_resources_are_read_with_a_tool(running, client, mcp_service):
    llm = ScriptedLLM(replies=[tool_call("desk_read_resource", uri="desk://menu"), "Soup it is."])
    bare = oxy.StreamableMCPClient(name="counter", server_url=f"{mcp_service.url}/mcp")
    tools = await running(llm, client(), bare, oxy.ReActAgent(name="clerk", tools=["desk"]))
    await tools.output("clerk", query="What is there?")
    assert "desk://menu: Today's dishes" in llm.requests[0][0]["content"]
    assert llm.requests[1][-1]["content"].endswith("Soup")
    listed = await tools.output("desk_read_resource")
    assert listed == "desk://tables/{number}: table\ndesk://menu: Today's dishes"
    (image,) = (await tools.output("desk_read_resource", uri="desk://tables/7")).attachments
    assert base64.b64decode(image["base64"]) == b"table 7"
    assert "Unknown resource" in await tools.error("desk_read_resource", uri="desk://cellar")
    assert "is no URI" in await tools.error("desk_read_resource", uri="the menu")
    assert "counter_read_resource" not in tools.mas.oxy_name_to_oxy


async def test_progress_becomes_events(running, client):
    tools = await running(client())
    start, *steps, end, _ = [event async for event in tools.mas.stream({"callee": "cook"})]
    place = {"node_id": start["content"]["node_id"], "callee": "cook", "total": 2}
    assert steps == [
        {"type": "progress", "content": place | {"progress": 1, "message": "Chopping"}},
        {"type": "progress", "content": place | {"progress": 2, "message": ""}},
    ]
    assert end["content"]["output"] == "served"


@pytest.mark.parametrize("status", [200, 400])
async def test_a_server_of_a_newer_revision_is_explained(running, client, status):
    with pytest.raises(ConfigError, match=r"no revision.*supports 2026-07-28.*mcp<2\. Let the"):
        await running(client(path=f"/newer?status={status}"))
