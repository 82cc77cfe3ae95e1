"""Each turn, branch, restart, retry and copy sees the files as they were at its point."""

from pathlib import Path

import pytest
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import MAS, OxyState, oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.workspace import clerk, edit, listed, read, stored, turn, write

EMPTY = "The workspace is empty."


@pytest.fixture
async def mas(start):
    return await start(*clerk(runs_code=False))


async def test_a_branch_sees_the_files_of_its_own_past(mas):
    first = await turn(mas, write("a.txt", "one"))
    idle = await turn(mas, after=first)
    second = await turn(mas, edit("a.txt", "one", "two"), write("b.txt", "b"), after=idle)
    assert (await turn(mas, read("a.txt"), after=second)).output == ["two"]
    branch = await turn(mas, read("a.txt"), listed(), after=first)
    assert branch.output == ["one", "a.txt (3 bytes)"]
    assert (await turn(mas, listed())).output == [EMPTY]


async def test_a_pause_outlasts_the_process_and_repeats_no_change(storage_url):
    async with MAS(oxy_space=clerk(runs_code=False), storage=storage_url) as mas:
        paused = await turn(mas, write("a", "x"), edit("a", "x", "xy"), "ask", read("a"))
    async with MAS(oxy_space=clerk(runs_code=False), storage=storage_url) as mas:
        answers = {paused.extra["interrupts"][0]["id"]: "yes"}
        resumed = await mas.resume(paused.oxy_request.current_trace_id, answers)
    assert resumed.output[-1] == "xy"


@pytest.mark.sqlite_only
async def test_no_commit_has_a_result_without_its_changes(start):
    mas = await start(*clerk(runs_code=False, func_process_output=lambda response: response))
    database, seen = mas.storage.database, set()

    async def commit_and_look():
        await commit()
        calls, entries = mas.storage.calls.of_trace("t"), mas.storage.journal.of_trace("t")
        has_result = any(call.result for call in await calls if call.callee == "write_file")
        seen.add((has_result, any(entry[0] == "files" for entry in await entries)))

    commit, database.commit = database.commit, commit_and_look
    await turn(mas, write("a", "x"), current_trace_id="t")
    database.commit = commit
    assert seen == {(False, False), (True, True)}


async def test_a_turn_that_overtakes_a_pause_gets_its_files(mas):
    paused = await turn(mas, write("a", "x"), "ask", after=await turn(mas, write("b", "y")))
    later = await turn(mas, read("a"), after=paused)
    assert (await turn(mas, read("a"), read("b"), after=later)).output == ["x", "y"]


async def test_a_restart_leaves_the_later_changes_behind(mas):
    first = await turn(
        mas, write("a", "1"), listed(), edit("a", "1", "12"), write("b", ""), read("a")
    )
    calls = await mas.storage.calls.of_trace(first.oxy_request.current_trace_id)
    for callee in ("list_files", "edit_file"):
        target = next(call for call in calls if call.callee == callee)
        again = await mas.chat_with_agent({"restart_node_id": target.node_id})
        assert again.output == first.output


async def test_a_retry_makes_each_change_once(start):
    answers = iter([OxyState.FAILED, OxyState.COMPLETED])

    async def flow(request):
        await request.call(callee="write_file", arguments={"path": "a", "content": "<1>"})
        checked = await request.call(callee="check", arguments={})
        change = {"path": "a", "old_text": ">", "new_text": "2>"}
        await request.call(callee="edit_file", arguments=change)
        assert checked.state is OxyState.COMPLETED
        return (await request.call(callee="read_file", arguments={"path": "a"})).output

    def check():
        assert next(answers) is OxyState.COMPLETED

    mas = await start(
        preset_tools.make_workspace_tools(runs_code=False),
        oxy.FunctionTool(func_process=check),
        oxy.WorkflowAgent(name="flow", tools=["workspace_tools", "check"], func_workflow=flow),
    )
    failed = await mas.chat_with_agent({"query": "go"})
    assert failed.state is OxyState.FAILED
    assert (await mas.retry(failed.oxy_request.current_trace_id)).output == "<12>"


async def test_a_copy_outlives_its_original_and_deletion_leaves_nothing(mas, connect):
    Path("sales.csv").write_text("pens,12")
    first = await turn(
        mas, write("a", "x" * 5000), write("b", "x" * 5000), attachments=["sales.csv"]
    )
    client, original = await connect(mas), first.oxy_request.group_id
    copy = (await client.post(f"/threads/{original}/copy")).json()["thread_id"]
    assert (await stored(mas))[0].count(5000) == 1
    await mas.delete_conversation(original)
    later = await turn(mas, read("b"), read("sales.csv"), from_group_id=copy)
    assert later.output == ["x" * 5000, "pens,12"]
    await mas.delete_conversation(copy)
    assert await stored(mas) == ([], 0)


async def test_calls_at_once_lose_nothing(mas):
    letters = "abcdefgh"
    edits = [edit("all", letter, letter.upper()) for letter in letters]
    writes = [write(letter, letter) for letter in letters]
    done = await turn(mas, write("all", letters), [*edits, *writes], read("all"), listed())
    assert done.output[2] == letters.upper()
    assert len(done.output[3].splitlines()) == 1 + len(letters)


@pytest.mark.sqlite_only
async def test_a_long_conversation_keeps_every_file(mas):
    last = None
    for number in range(36):
        last = await turn(mas, write(f"{number}.txt", "x"), after=last)
    assert len((await turn(mas, listed(), after=last)).output[0].splitlines()) == 36


def _scribe():
    def model(messages):
        query = next(m["content"] for m in reversed(messages) if m["content"].startswith("do "))
        if messages[-1]["content"] != query:
            return messages[-1]["content"]
        name = query.split()[1]
        return (
            tool_call("list_files")
            if name == "list"
            else tool_call("write_file", path=name, content="x")
        )

    agent = oxy.ReActAgent(name="scribe", is_master=True, tools=["workspace_tools"])
    return ScriptedLLM(replies=model), preset_tools.make_workspace_tools(runs_code=False), agent


async def test_time_travel_finds_the_files_of_its_checkpoint(start):
    graph, config = (await start(*_scribe())).graph(), {"configurable": {"thread_id": "t"}}
    for name in ("first", "second", "third"):
        await graph.ainvoke({"messages": [("user", f"do {name}")]}, config)
    history = [state async for state in graph.aget_state_history(config)]
    wrote = next(s for s in history if s.next and "to second" in s.values["messages"][-1].text)
    await graph.ainvoke(None, wrote.config)
    answer = (await graph.ainvoke({"messages": [("user", "do list")]}, config))["messages"][-1].text
    assert answer.endswith("first (1 bytes)\nsecond (1 bytes)")


async def test_an_agent_in_a_users_graph_keeps_its_files(start):
    mas = await start(*_scribe())
    graph = StateGraph(MessagesState).add_node("scribe", mas.graph()).add_edge(START, "scribe")
    host, messages = graph.compile(), []
    for name in ("first", "second", "list"):
        messages = (await host.ainvoke({"messages": [*messages, ("user", f"do {name}")]}))[
            "messages"
        ]
    assert messages[-1].text.endswith("first (1 bytes)\nsecond (1 bytes)")
