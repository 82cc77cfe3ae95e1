import pytest
from langgraph_sdk.errors import ConflictError, NotFoundError

from tests.support.shop import ask

pytestmark = pytest.mark.sqlite_only


async def test_each_agent_is_an_assistant_with_a_graph_and_schemas(shop):
    assistants = shop.sdk.assistants
    found = await assistants.search(sort_by="name", sort_order="asc")
    assert [one["graph_id"] for one in found] == ["boss", "clerk"]
    assert await assistants.get("clerk") == await assistants.get(found[1]["assistant_id"])
    assert found[1]["description"] == "Does errands."
    page = await assistants.search(limit=1, select=["name"], response_format="object")
    assert page == {"assistants": [{"name": "boss"}], "next": "1"}
    assert await assistants.count(name="CLE") == 1

    for xray, node in ((False, "clerk"), (True, "clerk:reason"), (1, "clerk:act")):
        graph = await assistants.get_graph("boss", xray=xray)
        assert node in [one["id"] for one in graph["nodes"]]
    schemas = await assistants.get_schemas("boss")
    assert schemas["input_schema"]["required"] == ["messages"]
    assert "messages" in schemas["state_schema"]["properties"]
    subgraphs = await assistants.get_subgraphs("boss", recurse=True)
    assert subgraphs == await assistants.get_subgraphs("boss", "clerk")
    assert subgraphs["clerk"]["graph_id"] == "clerk"

    with pytest.raises(ConflictError, match="built-in"):
        await assistants.delete("boss")
    with pytest.raises(NotFoundError, match="Did you mean 'boss'"):
        await assistants.create("bos")
    with pytest.raises(NotFoundError, match="no assistant or graph 'shout'"):
        await assistants.get("shout")


async def test_a_saved_assistant_has_versions_and_configures_its_runs(shop):
    assistants = shop.sdk.assistants
    config = {"configurable": {"tone": "dry", "size": 1}}
    made = await assistants.create(
        "boss", config, context={"shop": "north"}, metadata={"a": 1}, assistant_id="mine"
    )
    assert await assistants.create("clerk", assistant_id="mine", if_exists="do_nothing") == made
    with pytest.raises(ConflictError):
        await assistants.create("clerk", assistant_id="mine")
    second = await assistants.update("mine", name="North", metadata={"b": 2})
    assert (second["version"], second["config"]) == (2, config)
    assert await assistants.search(metadata={"a": 1, "b": 2}) == [second]

    thread, other = await shop.thread(), await shop.thread()
    own = {"configurable": {"size": 2}}
    await shop.sdk.runs.wait(thread, "mine", input=ask("do peek x"), config=own, context={"n": 1})
    ((request, seen),) = shop.seen
    assert (seen["configurable"]["tone"], seen["configurable"]["size"]) == ("dry", 2)
    assert (request.shared_data["shop"], request.shared_data["n"]) == ("north", 1)

    assert await assistants.set_latest("mine", 1) == made
    assert (await assistants.update("mine", name="Third"))["version"] == 3
    assert [one["version"] for one in await assistants.get_versions("mine")] == [3, 2, 1]
    await assistants.delete("mine", delete_threads=True)
    assert await assistants.count() == 2
    assert [one["thread_id"] for one in await shop.sdk.threads.search()] == [other]


async def test_the_server_says_what_it_is(shop):
    assert (await shop.http.get("/ok")).json() == {"ok": True}
    assert (await shop.http.get("/info")).json()["flags"]["crons"] is True
