"""What the page's chat needs of the server: no unasked fork, a stop's place, and the workspace."""

import ast
import asyncio
import re
from importlib.resources import files
from pathlib import Path

import pytest

import oxygraph
from oxygraph import oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.page.test_page_routes import ALICE, BOB, KEYS, chat, data
from tests.support.serving import Gate, echo, workflow


async def test_of_messages_that_race_for_one_place_one_is_taken(start, connect):
    client = await connect(await start(*echo()), api_keys=KEYS)
    first = await chat(client, "Hello", ALICE)
    payload = {"query": "Refund", "from_trace_id": first["current_trace_id"], "known_turns": 1}
    replies = await asyncio.gather(
        *(client.post("/chat", json=payload, headers=ALICE) for _ in range(5))
    )
    won, *lost = sorted(replies, key=lambda reply: reply.status_code)
    assert [reply.status_code for reply in lost] == [409] * 4
    assert "more turns than known_turns" in lost[0].json()["message"]

    changes = f"/api/changes/{first['group_id']}"
    ids = [turn["current_trace_id"] for turn in (first, won.json())]
    assert [id for id, _ in await data(client, changes, ALICE)] == ids
    assert await data(client, changes, BOB) == []
    assert (await data(client, "/api/conversations", ALICE))["conversations"][0]["status"] is None


@pytest.mark.sqlite_only
async def test_a_stopped_turn_names_what_it_would_repeat(start, connect):
    gates, charges = [Gate(), Gate()], []
    gates[1].tool.name, gates[1].tool.idempotent = "ship", False

    async def work(request):
        await request.call(callee="charge", arguments={})
        await asyncio.gather(*(request.call(callee=g.tool.name, arguments={}) for g in gates))
        return "Done"

    charge = oxy.FunctionTool(name="charge", func_process=lambda: charges.append(1) or "Charged")
    agent = workflow(work, tools=["charge", "gate", "ship"])
    mas = await start(agent, charge, *(gate.tool for gate in gates))
    client = await connect(mas)
    await client.post("/async/chat", json={"query": "Go", "current_trace_id": "t"})
    for gate in gates:
        await gate.reached.wait()
    await mas.cancel("t")
    stop = await data(client, "/api/turns/t/stop")
    assert stop["repeated"] == ["ship"]
    for gate in gates:
        gate.opened.set()
    again = await client.post("/chat", json={"restart_node_id": stop["node_id"]})
    assert (again.json()["answer"], charges) == ("Done", [1])


async def test_a_workspace_is_its_users_unless_a_guard_would_be_bypassed(start, connect):
    def reply(messages):
        said = messages[-1]["content"]
        return "Done" if "Tool [" in said else tool_call("write_file", path=said, content="<p>")

    def agent(name, **fields):
        return oxy.ReActAgent(name=name, tools=["workspace_tools"], is_public=True, **fields)

    mas = await start(
        ScriptedLLM(replies=reply),
        preset_tools.make_workspace_tools(runs_code=False),
        agent("plain"),
        agent("guarded", output_guards=[lambda text, request: None]),
        operators=["oncall"],
    )
    client = await connect(mas, api_keys=KEYS | {"oncall": "key-of-oncall"})
    oncall = {"X-Api-Key": "key-of-oncall"}

    async def paths(trace_id, headers):
        listed = await data(client, f"/api/turns/{trace_id}/workspace", headers)
        return [file["path"] for file in listed["files"]]

    def get(trace_id, path, headers):
        url = f"/api/turns/{trace_id}/workspace/file"
        return client.get(url, params={"path": path}, headers=headers)

    await chat(client, "a.html", ALICE, current_trace_id="one")
    await chat(client, "b/c.svg", ALICE, current_trace_id="two", from_trace_id="one")
    assert await paths("one", ALICE) == ["a.html"]
    assert await paths("two", ALICE) == await paths("two", oncall) == ["a.html", "b/c.svg"]
    file = await get("two", "a.html", ALICE)
    assert (file.text, file.headers["content-type"]) == ("<p>", "application/octet-stream")
    assert file.headers["content-disposition"].startswith("attachment")
    assert (await get("one", "b/c.svg", ALICE)).status_code == 404
    assert (await get("two", "a.html", BOB)).status_code == 404
    assert (await client.get("/api/turns/two/workspace", headers=BOB)).status_code == 404

    await chat(client, "secret.txt", ALICE, current_trace_id="three", callee="guarded")
    assert (await paths("three", ALICE), await paths("three", oncall)) == ([], ["secret.txt"])
    assert (await get("three", "secret.txt", ALICE)).status_code == 403


def test_the_page_translates_the_reasons_that_the_server_gives_for_a_file():
    root = Path(oxygraph.__file__).parent
    sources = [*root.glob("documents/*.py"), *root.glob("nodes/files/*.py")]
    sources += [root / "storage/uploads.py", root / "nodes/llms/media.py"]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    written = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    script = (files("oxygraph.server") / "web/file_reasons.js").read_text("utf-8")
    phrases = [phrase for _, phrase in re.findall(r"""^  (["'])(.+?)\1:""", script, re.MULTILINE)]
    assert [part for each in phrases for part in each.split("{}") if part not in written] == []
    gaps = [
        node.args[0].value
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("gaps.add")
        if isinstance(node.args[0], ast.Constant)
    ]
    assert gaps and set(gaps) <= set(phrases)
