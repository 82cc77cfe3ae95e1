import httpx
import pytest

from tests.runtime.test_overview import desk

KEYS = {name: f"key-of-{name}" for name in ("ann", "bob", "oncall")}


@pytest.fixture
async def clients(start):
    mas = await start(*desk(), api_keys=KEYS, operators=["oncall"])
    transport = httpx.ASGITransport(mas.create_app())
    return [
        httpx.AsyncClient(
            transport=transport, base_url="http://localhost", headers={"X-Api-Key": key}
        )
        for key in KEYS.values()
    ]


async def data(client, path, **params):
    return (await client.get(path, params=params)).json()["data"]


async def test_an_operator_sees_every_user_and_a_user_only_themselves(clients):
    ann, bob, oncall = clients
    reply = (await ann.post("/chat", json={"query": "fail"})).json()
    await bob.post("/chat", json={"query": "both"})
    view = await data(oncall, "/view", item_id=reply["current_trace_id"])
    assert reply["user"] == view["user"] == "ann"

    (run,) = (await data(oncall, "/runs", state="FAILED", since="2020-01-01"))["runs"]
    assert (run["user"], run["state"], run["error"]) == ("ann", "FAILED", reply["error"])
    assert run["usage"] == view["usage"]
    assert (await data(ann, "/runs"))["runs"] == [run]
    assert (await data(oncall, "/runs", user="ann"))["runs"] == [run]
    assert (await data(bob, "/runs", state="FAILED"))["runs"] == []

    assert [*(await data(oncall, "/usage"))["usage"]] == ["ann", "bob"]
    assert (await data(ann, "/usage", by="model"))["usage"] == {"priced": run["usage"]}
    for path in ("/runs", "/usage"):
        assert (await bob.get(path, params={"user": "ann"})).status_code == 403
        assert (await bob.get(path, params={"user": ""})).status_code == 403
        assert (await oncall.get(path, params={"since": "today"})).status_code == 422
        assert (await oncall.get(path, params={"user": "\0"})).status_code == 200
        assert "'status'" in (await oncall.get(path, params={"status": "FAILED"})).json()["message"]
    assert "PAUSED" in (await oncall.get("/runs", params={"state": "x"})).json()["message"]


async def test_only_an_operator_retries_many_and_no_filter_is_passed_over(clients):
    ann, bob, oncall = clients
    failed = (await ann.post("/chat", json={"query": "fail"})).json()["current_trace_id"]
    await bob.post("/chat", json={"query": "fail"})
    assert (await ann.post("/retry_failed")).status_code == 403
    assert (await oncall.post("/retry_failed", json={"user": "ann"})).is_client_error
    assert (await oncall.post("/retry_failed", params={"owner": "ann"})).is_client_error

    reply = (await oncall.post("/retry_failed", params={"user": "ann"})).json()["data"]
    assert ([*reply["started"]], reply["refused"]) == ([failed], {})
    view = await data(ann, "/view", item_id=reply["started"][failed])
    assert (view["retry_of"], view["user"]) == (failed, "ann")
