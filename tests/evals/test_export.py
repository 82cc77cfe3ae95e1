import json
from pathlib import Path

import pytest

from oxygraph import oxy, preset_tools
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.evals import evaluate, export_cases, export_chats, rate
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.testing import ScriptedLLM, tool_call
from tests.evals.test_evaluate import BOTH, client_of
from tests.support.router import refunder, router


async def ask(mas, query, **payload):
    response = await mas.chat_with_agent({"query": query, **payload})
    return response.oxy_request.current_trace_id


async def correct(mas, trace_id, callee, output):
    node = (await mas.trace(trace_id)).find(callee)[-1]
    return await ask(mas, "", restart_node_id=node.node_id, restart_node_output=output)


@BOTH
@pytest.mark.parametrize("edited", ["default_llm", "router"])
async def test_rated_turns_become_cases_and_chats_with_their_corrections(start, edited):
    mas = await start(*router(), api_keys={"ann": "key-of-ann"})
    await ask(mas, "Never rated")
    liked = (
        run := await start_chat(mas.manager, {"query": "My parcel", "city": "Oslo"}, "ann")
    ).trace_id
    await mas.manager.wait(run)
    async with client_of(mas, authorization="Bearer key-of-ann") as client:
        await client.post("/rating", json={"trace_id": liked, "rating_type": "like"})
    wrong = await ask(mas, "My invoice", from_trace_id=await ask(mas, "Hello"))
    await rate(mas, wrong, "dislike", "Wrong team")
    await correct(mas, wrong, edited, "billing")
    await rate(mas, hopeless := await ask(mas, "My password"), "dislike")

    then = [{"query": "My invoice", "expected": "billing"}]
    assert await export_cases(mas, "cases.jsonl") == [
        {"id": liked, "query": "My parcel", "arguments": {"city": "Oslo"}, "expected": "shipping"},
        {"id": wrong, "query": "Hello", "then": then, "note": "Wrong team"},
    ]
    assert [case.score for case in (await evaluate(mas, "cases.jsonl")).cases] == [1, 0]

    await export_chats(mas, "chats.jsonl")
    chats = [json.loads(line)["messages"] for line in Path("chats.jsonl").read_text().splitlines()]
    assert [[message["content"] for message in chat] for chat in chats] == [
        ["Route the ticket.", "My parcel", "shipping"],
        ["Route the ticket.", "Hello", "shipping", "My invoice", "billing"],
    ]
    to_label = await export_cases(mas, trace_ids=[hopeless])
    assert to_label[0]["expected"] is None
    with pytest.raises(InvalidRequest, match="nothing to check"):
        await evaluate(mas, to_label)
    with pytest.raises(Conflict, match="exists"):
        await export_cases(mas, "cases.jsonl")


async def test_a_correction_that_is_disliked_in_turn_is_not_expected(start):
    mas = await start(*router())
    await rate(mas, wrong := await ask(mas, "My invoice"), "dislike")
    await rate(mas, second := await correct(mas, wrong, "default_llm", "account"), "dislike")
    assert await export_cases(mas) == await export_chats(mas, trace_ids=[second]) == []
    await correct(mas, second, "default_llm", "billing")
    assert [case["expected"] for case in await export_cases(mas)] == ["billing"]


async def test_a_chosen_trace_keeps_its_approvals_and_its_tool_rounds(start):
    mas = await start(*refunder([], needs_approval=True))
    trace_id = await ask(mas, tool_call("refund", order=7))
    (question,) = (await mas.trace(trace_id)).interrupts
    await mas.resume(trace_id, {question["id"]: {"decisions": [{"type": "approve"}]}})

    cases = await export_cases(mas, trace_ids=[trace_id])
    assert cases[0]["approvals"] == {"refund": {"type": "approve"}}
    assert (await evaluate(mas, cases)).score == 1
    (chat,) = await export_chats(mas, trace_ids=[trace_id])
    assert [message["role"] for message in chat["messages"]] == [
        "system",
        *["user", "assistant"] * 2,
    ]


async def test_a_chat_has_the_files_that_were_read_and_no_weight_on_a_disliked_turn(start):
    Path("menu.txt").write_text("Soup: 4 euros")
    llm = ScriptedLLM(replies=["Hello.", tool_call("clock"), "Nine.", "Four."])
    clock = oxy.FunctionTool(name="clock", func_process=lambda: "9:00")
    mas = await start(llm, clock, oxy.ReActAgent(name="waiter", tools=["clock"]))
    await ask(mas, "Hi", from_group_id="g")
    await rate(
        mas, await ask(mas, "Price?", attachments=["menu.txt"], from_group_id="g"), "dislike"
    )
    await rate(mas, await ask(mas, "No, the soup's.", from_group_id="g"), "like")

    (chat,) = await export_chats(mas)
    weights = [m.get("weight") for m in chat["messages"] if m["role"] == "assistant"]
    assert weights == [None, 0, 0, None]
    assert [m["content"] for m in chat["messages"][:-1]] == [m["content"] for m in llm.requests[-1]]
    assert "Soup: 4 euros" in chat["messages"][3]["content"]


@pytest.mark.sqlite_only
async def test_a_chat_holds_as_much_of_a_file_as_the_model_was_sent(start):
    def shout(response):
        response.output = "No model's words"
        return response

    Path("sales.csv").write_text("amount\n" + "5\n" * 5000)
    llm = ScriptedLLM(replies=lambda _: "Seen.")
    strict = ScriptedLLM(name="strict", replies=["Too big."], max_file_size_bytes=100)
    mas = await start(
        llm,
        strict,
        preset_tools.make_workspace_tools(runs_code=False),
        oxy.ReActAgent(name="analyst", is_master=True, tools=["workspace_tools"]),
        oxy.ReActAgent(name="hooked", tools=["workspace_tools"], func_format_output=shout),
        oxy.ChatAgent(name="reader", llm_model="strict"),
    )
    for callee, model in (("analyst", llm), ("hooked", llm), ("reader", strict)):
        turn = await ask(mas, "The total?", attachments=["sales.csv"], callee=callee)
        (chat,) = await export_chats(mas, trace_ids=[turn])
        assert chat["messages"][-2] == model.requests[-1][-1]
        assert len(chat["messages"][-2]["content"]) < 1000
