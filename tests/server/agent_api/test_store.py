import pytest
from langgraph.store.memory import InMemoryStore
from langgraph_sdk.errors import UnprocessableEntityError


async def test_items_are_put_found_listed_and_deleted(shop):
    store = shop.sdk.store
    await store.put_item(["notes", "tea"], "green", {"cups": 2, "名": "绿茶"})
    await store.put_item(["notes", "tea"], "black", {"cups": 5})
    await store.put_item(["other"], "x", {})
    item = await store.get_item(["notes", "tea"], "green")
    assert (item["namespace"], item["value"]["名"]) == (["notes", "tea"], "绿茶")
    assert (await shop.mas.storage.store.aget(("notes", "tea"), "black")).value == {"cups": 5}
    found = await store.search_items(["notes"], filter={"cups": {"$gt": 3}})
    assert [item["key"] for item in found["items"]] == ["black"]
    assert await store.list_namespaces(max_depth=1) == {"namespaces": [["notes"], ["other"]]}
    assert await store.list_namespaces(suffix=["tea"]) == {"namespaces": [["notes", "tea"]]}
    await store.delete_item(["notes", "tea"], "green")
    assert await store.get_item(["notes", "tea"], "green") is None
    with pytest.raises(UnprocessableEntityError, match="query: this store has no semantic index"):
        await store.search_items([], query="tea")


@pytest.mark.sqlite_only
async def test_a_store_with_an_index_is_searched_by_meaning(open_shop):
    def letters(texts):
        return [[text.count(letter) for letter in "acefm"] for text in texts]

    index = {"dims": 5, "embed": letters}
    store = (await open_shop(store=InMemoryStore(index=index))).sdk.store
    for drink in ("tea", "coffee", "milk"):
        await store.put_item(["drinks"], drink, {"name": drink}, index=["name"])
    (best,) = (await store.search_items(["drinks"], query="coffees", limit=1))["items"]
    assert (best["key"], best["score"]) == ("coffee", pytest.approx(1))
    with pytest.raises(UnprocessableEntityError, match="ttl"):
        await store.put_item(["drinks"], "juice", {}, ttl=5)
