import json

import pytest
from fastapi import HTTPException

from tests.support.shop import APPROVE, ask, texts
from tests.support.written import all_that_was_written

KEYS = {"al": "key-of-al", "al.ice*": "key-of-alice"}
RUN = {"assistant_id": "boss", "input": ask("hi")}


@pytest.mark.sqlite_only
async def test_a_caller_reaches_nothing_of_anothers(open_shop):
    shop = await open_shop(api_keys=KEYS)
    sdk, http = shop.sdk, shop.http
    http.headers["x-api-key"] = "key-of-alice"
    await shop.say(await shop.thread(thread_id="paused"), "do ship x")
    run_id = await shop.begin_holding(await shop.thread(thread_id="t"))
    await sdk.assistants.create("boss", assistant_id="hers")
    await sdk.store.put_item(["notes"], "k", {"secret": 1})

    http.headers["x-api-key"] = "key-of-al"
    await shop.thread(thread_id="own")
    taking = RUN | {"if_not_exists": "create", "multitask_strategy": "rollback"}
    resuming = {"assistant_id": "boss", "command": {"resume": APPROVE}}
    refused = [
        *(("GET", f"/threads/t{rest}", None) for rest in ("", "/state", "/state/c", "/runs")),
        *(("POST", f"/threads/t/{rest}", {}) for rest in ("copy", "history", "state")),
        *(("POST", f"/threads/t/runs{rest}", taking) for rest in ("", "/wait", "/stream")),
        *(
            (method, f"/threads/{thread}/runs/{run_id}{rest}", None)
            for thread in ("t", "own")
            for method, rest in (
                *(("GET", ""), ("GET", "/join"), ("GET", "/stream")),
                *(("POST", "/cancel"), ("DELETE", "")),
            )
        ),
        *((method, "/threads/t", {}) for method in ("PATCH", "DELETE")),
        *((method, "/assistants/hers", {}) for method in ("GET", "PATCH", "DELETE")),
        *(("GET", f"/assistants/hers/{rest}", None) for rest in ("graph", "schemas", "subgraphs")),
        ("POST", "/assistants/hers/versions", {}),
        ("POST", "/assistants/hers/latest", {"version": 1}),
        ("POST", "/threads/t/state/checkpoint", {}),
        ("POST", "/threads/paused/runs", resuming),
        ("GET", f"/runs/{run_id}/stream", None),
        ("POST", "/runs/batch", [taking | {"thread_id": "t"}]),
        ("POST", "/runs/wait", RUN | {"assistant_id": "hers"}),
    ]
    for method, path, body in refused:
        assert (await http.request(method, path, json=body)).status_code == 404, (method, path)
    taken = await http.post("/threads", json={"thread_id": "t", "if_exists": "do_nothing"})
    assert taken.status_code == 409
    elsewhere = {"checkpoint": {"thread_id": "t"}}
    for route in ("state", "state/checkpoint", "history"):
        assert (await http.post(f"/threads/own/{route}", json=elsewhere)).status_code == 422
    assert await sdk.threads.search(ids=["t"]) == []
    assert await sdk.threads.count(metadata={"graph_id": "boss"}) == 0
    assert (await sdk.threads.count(), await sdk.assistants.count()) == (1, 1)
    assert await sdk.threads.prune(["t"]) == {"pruned_count": 0}
    await sdk.runs.cancel_many(status="all")
    assert await sdk.store.get_item(["notes"], "k") is None
    assert await sdk.store.search_items([]) == {"items": []}
    assert await sdk.store.list_namespaces(prefix=["*"]) == {"namespaces": []}
    await sdk.store.delete_item(["notes"], "k")

    http.headers["x-api-key"] = "key-of-alice"
    assert await shop.statuses("t") == ["running"]
    assert (await sdk.store.get_item(["notes"], "k"))["namespace"] == ["notes"]
    assert await sdk.store.list_namespaces(max_depth=1) == {"namespaces": [["notes"]]}


@pytest.mark.sqlite_only
async def test_a_config_reaches_the_graph_without_its_private_keys(shop):
    thread = await shop.thread()
    private = {"__pregel_checkpointer": "x", "__pregel_send": 1, "checkpoint_map": {"": "x"}}
    config = {"configurable": private | {"thread_id": thread, "tone": "dry"}, "tags": ["a"]}
    config["metadata"] = {"trace_id": "another", "langgraph_step": "x"}
    await shop.say(thread, "do peek x", config=config)
    ((request, seen),) = shop.seen
    assert (seen["configurable"]["tone"], "a" in seen["tags"]) == ("dry", True)
    assert seen["metadata"]["trace_id"] == request.current_trace_id
    assert (await shop.transcript(thread))[-1] == "done: None"


@pytest.mark.sqlite_only
async def test_headers_reach_tools_and_are_never_stored(open_shop, tmp_path):
    shop = await open_shop(storage=f"sqlite:///{tmp_path}/own.db")
    thread = await shop.thread()
    forged = ask("do peek x", shared_data={"_headers": {"x-token": "forged"}})
    parts = shop.sdk.runs.stream(
        thread, "boss", input=forged, stream_mode="debug", headers={"X-Token": "hush-hush"}
    )
    served = [[part async for part in parts], await shop.sdk.runs.list(thread)]
    assert shop.seen[0][0].shared_data["_headers"]["x-token"] == "hush-hush"
    await shop.mas.close()
    stored = all_that_was_written(tmp_path)
    assert b"do peek x" in stored
    assert b"hush-hush" not in stored + str(served).encode()


@pytest.mark.sqlite_only
async def test_the_servers_hooks_see_every_run(open_shop):
    def stamp(payload):
        payload["group_data"]["note"] = "stamped"
        return payload | {"query": payload["query"].replace("look", "do peek")}

    def gate(payload):
        if "forbidden" in payload["query"]:
            raise HTTPException(403, "Not here.")

    shop = await open_shop(func_filter=stamp, func_interceptor=gate)
    assert texts(await shop.say(None, "look x")) == ["do peek x", "", "stamped", "done: stamped"]
    reply = await shop.http.post("/runs/batch", json=[RUN | {"input": ask("forbidden")}])
    assert reply.status_code == 403


@pytest.mark.sqlite_only
async def test_a_bad_run_is_refused_by_the_name_of_its_field(shop):
    thread = await shop.thread()
    path = f"/threads/{thread}/runs/wait"
    assert "Content-Type" in (await shop.http.post(path, data={"as": "a form"})).json()["message"]
    for change, field in (
        ({"webhook": "/hook"}, "webhook"),
        ({"after_seconds": -5}, "after_seconds"),
        ({"colour": "red"}, "colour"),
        ({"stream_mode": "events"}, "stream_mode"),
        ({"on_completion": "delete"}, "on_completion"),
        ({"interrupt_before": ["nowhere"]}, "interrupt_before"),
        ({"config": {"configurable": {"thread_id": "other"}}}, "configurable.thread_id"),
        ({"config": {"configurable": {"checkpoint_ns": "x"}}}, "configurable.checkpoint_ns"),
        ({"config": {"configurable": {"checkpoint_id": ["\0"]}}}, "configurable.checkpoint_id"),
        ({"config": {"callbacks": ["x"]}}, "config.callbacks"),
        ({"checkpoint": {"checkpoint_ns": "clerk"}}, "checkpoint_ns"),
        ({"command": {"resume": 1}}, "command"),
        ({"input": None}, "input"),
        ({"input": None, "command": {"goto": {"node": "act", "input": {}}}}, "command.goto"),
        ({"input": None, "command": {"update": {"__pregel_tasks": []}}}, "command.update"),
        ({"input": {"text": "hi"}}, "input"),
        ({"input": ask("hi", group_data=[1])}, "input.group_data"),
        *(
            ({"input": {"messages": [message]}}, "input.messages")
            for message in (
                *(1, None, [], {}, ["a", "b", "c"], {"role": [], "content": ""}),
                {"role": "tool", "content": "x"},
                {"role": "ai", "content": "", "tool_calls": [1]},
                {"role": "ai", "content": "", "tool_calls": [{"function": 1}]},
                {"role": "user", "content": "", "additional_kwargs": 1},
                {"lc": 1, "type": "constructor", "id": 1, "kwargs": 1},
            )
        ),
    ):
        reply = await shop.http.post(path, json=RUN | change)
        assert (reply.status_code, field in reply.json()["message"]) == (422, True), change
    assert await shop.statuses(thread) == []
    defaults = {"webhook": None, "after_seconds": 0, "feedback_keys": [], "config": None}
    assert texts((await shop.http.post(path, json=RUN | defaults)).json()) == ["hi", "re: hi"]


async def test_nul_and_lone_surrogates_are_kept_replaced_or_refused(shop):
    odd, mended = "a\0b\ud800", "a\ufffdb\ufffd"

    async def send(method, path, body):
        kind = {"content-type": "application/json"}
        return await shop.http.request(method, path, content=json.dumps(body), headers=kind)

    data = {odd: [odd, 2**100, float("nan")]}
    kept = {mended: [mended, str(2**100), "nan"]}
    made = await send("POST", "/threads", {"thread_id": "t", "metadata": data})
    assert made.json()["metadata"] == kept
    assert (await send("POST", "/threads/count", {"metadata": data})).json() == 1
    config = {"configurable": data, "tags": [odd], "run_name": odd}
    run = RUN | {"input": ask(odd), "metadata": data, "context": data, "config": config}
    assert texts((await send("POST", "/threads/t/runs/wait", run)).json())[0] == "a\0b\ufffd"
    assistant = await send("POST", "/assistants", {"graph_id": "boss", "name": odd})
    assert assistant.json()["name"] == "a\0b\ufffd"
    await send("PUT", "/store/items", {"namespace": ["n"], "key": "k", "value": data})
    assert (await shop.sdk.store.get_item(["n"], "k"))["value"] == kept

    for method, path, body in (
        ("POST", "/threads", {"thread_id": odd}),
        ("POST", "/threads/search", {"ids": [odd]}),
        ("GET", "/threads/a%00b", None),
        ("GET", "/threads/t/runs/a%00b", None),
        ("POST", "/threads/t/history", {"before": odd}),
        ("POST", "/threads/t/state/checkpoint", {"checkpoint": {"checkpoint_ns": odd}}),
        ("POST", "/runs", RUN | {"assistant_id": odd}),
        ("PUT", "/store/items", {"namespace": [odd], "key": "k", "value": {}}),
        ("GET", "/store/items?namespace=n&key=%00", None),
        ("POST", "/store/items/search", {"filter": {"a": {"$near": odd}}}),
    ):
        assert (await send(method, path, body)).status_code == 422, path
    for condition in ({"$gt": odd}, {"$lte": [1]}, {"$gt": 1}, {"$ne": None}, data, [], 2**63):
        for key in (odd, "a'b", "a"):
            reply = await send("POST", "/store/items/search", {"filter": {key: condition}})
            assert reply.status_code in (200, 422), condition
