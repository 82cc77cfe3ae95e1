"""The queries behind the operators' screens, on both databases."""

from langgraph.types import interrupt

from oxygraph import oxy

KEYS = {"oncall": "oncall-key", "acme": "acme-key"}


def work(request):
    if request.get_query() == "fail":
        raise ValueError("Only 100% will do.")
    return interrupt("Sure?")


async def test_operators_alone_list_add_up_and_retry_everyones_turns(start, connect):
    mas = await start(oxy.WorkflowAgent(name="desk", func_workflow=work), operators=["oncall"])
    for query in ("fail", "wait", "end"):
        paused = await mas.chat_with_agent({"query": query, "current_trace_id": query}, user="acme")
    await mas.resume("end", {paused.extra["interrupts"][0]["id"]: "Yes"})
    # Each run takes 2 s, and the pause between the two of "end" an hour.
    await mas.storage.database.execute(
        "UPDATE oxy_runs SET updated = updated - 3600 WHERE trace_id = 'end' AND segment = 0"
    )
    await mas.storage.database.execute("UPDATE oxy_runs SET created = updated - 2")
    client = await connect(mas, api_keys=KEYS)

    async def ask(path, method="GET", **params):
        reply = await client.request(method, f"/api/{path}", params=params)
        return reply.raise_for_status().json()["data"]

    async def listed(path="runs", **params):
        return [run["query"] for run in (await ask(path, **params))["runs"]]

    client.headers["X-Api-Key"] = KEYS["acme"]
    for path in ("runs", "runs/again?trace_id=fail", "totals?days=1"):
        assert (await client.get(f"/api/{path}")).status_code == 403
    assert (await client.post("/api/runs/retry")).status_code == 403

    client.headers["X-Api-Key"] = KEYS["oncall"]
    assert await listed(user="acme", agent="desk", since=1) == ["end", "wait", "fail"]
    assert await listed(cause="only 100%") == ["fail"]
    assert await listed(cause="o%y") == await listed(user="") == await listed(page=2) == []
    assert await listed("runs/again", trace_id=["wait", "gone"]) == ["wait"]
    totals = await ask("totals", days=2)
    ended = {"turns": 2, "failures": 1, "timed": 2, "seconds": 6, "usage": {}}
    assert totals["user"] == [{"name": "acme"} | ended]
    assert totals["agent"] == [{"name": "desk"} | ended]
    assert len(totals["day"]) == 2 and sum(day["turns"] for day in totals["day"]) == 2
    assert await ask("runs/retry", "POST", agent="other") == {"started": {}, "refused": {}}
    assert [*(await ask("runs/retry", "POST", cause="100%"))["started"]] == ["fail"]
