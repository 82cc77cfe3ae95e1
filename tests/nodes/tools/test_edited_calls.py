import pytest

from oxygraph import evals, oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

ASKED = {"to": "alice", "amount": 500}
EDIT = {"decisions": [{"type": "edit", "edited_action": {"args": {"to": "bob", "amount": 50}}}]}
NOTE = 'changed this call before it ran. Your arguments were not used. It ran with {"to":"bob",'


def paying(is_native=False, fails=False, **fields):
    def pay(to: str, amount: int):
        if fails:
            raise ValueError("The bank is shut.")
        return "ok"

    def model(messages):
        if messages[-1]["content"] != "Pay":
            return "Done."
        return Reply(calls=[("pay", ASKED)]) if is_native else tool_call("pay", **ASKED)

    return (
        ScriptedLLM(replies=model, tool_calling="native" if is_native else "text"),
        oxy.FunctionTool(name="pay", func_process=pay, needs_approval=True),
        oxy.ReActAgent(name="clerk", tools=["pay"], **fields),
    )


async def edited_turn(mas):
    paused = await mas.chat_with_agent({"query": "Pay", "current_trace_id": "t"})
    (question,) = paused.extra["interrupts"]
    return await mas.resume("t", {question["id"]: EDIT})


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize("is_native", [False, True])
async def test_the_model_a_branch_and_an_export_show_what_ran(start, is_native, fails):
    llm, *others = paying(is_native, fails)
    mas = await start(llm, *others)
    await edited_turn(mas)
    told = llm.requests[-1][-1]
    assert NOTE in told["content"]

    answering = (await mas.trace("t")).find("default_llm")[-1]
    await mas.chat_with_agent({"restart_node_id": answering.node_id})
    assert len(llm.requests) == 3 and llm.requests[-1][-1] == told

    (row,) = await evals.export_chats(mas, trace_ids=["t"])
    assert row["messages"][-2] == told


async def test_the_model_and_the_trace_name_who_decided(start, connect):
    llm, *others = paying()
    mas = await start(llm, *others)
    client, ada = await connect(mas, api_keys={"ada": "a", "eve": "e"}), {"X-Api-Key": "a"}
    turn = {"query": "Pay", "current_trace_id": "t", "group_id": "g"}
    (question,) = (await client.post("/chat", json=turn, headers=ada)).json()["interrupts"]
    answer = {"trace_id": "t", "answers": {question["id"]: EDIT}}
    await client.post("/resume", json=answer, headers=ada)

    assert "A person (ada) changed" in llm.requests[-1][-1]["content"]
    (call,) = (await mas.trace("t")).find("pay")
    assert call.extra["edited_call"] == {"arguments": {"to": "bob", "amount": 50}, "by": "ada"}


async def test_a_trusted_result_is_the_answer_without_the_note(start):
    mas = await start(*paying(trust_mode=True))
    assert (await edited_turn(mas)).output == "ok"
