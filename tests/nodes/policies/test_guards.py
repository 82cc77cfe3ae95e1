import re

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import Blocked, CallFailed
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.agents import agent, approve, prompts_of, tool
from tests.support.written import all_that_was_written

CARD = "4111111111111111"


def mask(text, request):
    return re.sub(r"\d{16}", "[card]", text)


async def no_secrets(text, request):
    if "swordfish" in text:
        raise Blocked("We do not talk about that.")


def echo(messages):
    return " | ".join(message["content"] for message in messages[1:])


async def events_of(mas, query):
    return [event async for event in mas.stream({"query": query, "from_group_id": "g"})]


async def test_only_the_guarded_query_is_stored_or_shown(start):
    mas = await start(*agent("a", echo, input_guards=[mask, no_secrets]))
    masked = await events_of(mas, [{"type": "text", "text": f"Pay with {CARD}"}])
    blocked = await events_of(mas, "The password is swordfish")
    later = await events_of(mas, "Hello")
    assert masked[-1]["content"] == "Pay with [card]"
    assert (blocked[-1]["content"], blocked[-1]["blocked"]) == (
        "We do not talk about that.",
        "input",
    )
    assert "We do not talk about that. | Hello" in later[-1]["content"]
    assert len(prompts_of(mas, "a")) == 2
    seen = f"{masked}{blocked}{later}".encode() + all_that_was_written()
    assert CARD.encode() not in seen and b"swordfish" not in seen


@pytest.mark.sqlite_only
async def test_input_guards_hold_for_every_way_in(start, connect):
    mas = await start(*agent("a", echo, input_guards=[mask, no_secrets]))
    client = await connect(mas)
    history = [("user", "swordfish"), ("assistant", "No."), ("user", CARD)]
    messages = [{"role": role, "content": content} for role, content in history]
    reply = await client.post("/v1/chat/completions", json={"model": "a", "messages": messages})
    assert reply.json()["choices"][0]["message"]["content"].endswith("No. | [card]")

    thread = (await client.post("/threads", json={})).json()["thread_id"]
    run, said = f"/threads/{thread}/runs/wait", {"messages": messages[-1:]}
    await client.post(run, json={"assistant_id": "a", "input": said})
    await client.post(f"/threads/{thread}/state", json={"values": said})
    command = {"update": said, "goto": "reason"}
    last = await client.post(run, json={"assistant_id": "a", "command": command})
    assert [m["content"] for m in last.json()["messages"] if m["type"] == "human"] == ["[card]"] * 3
    assert CARD.encode() not in all_that_was_written()


@pytest.mark.sqlite_only
async def test_an_input_guard_can_ask_a_model_and_knows_the_user(start):
    async def moderate(text, request):
        messages = [{"role": "user", "content": text}]
        verdict = await request.call(callee="moderator", arguments={"messages": messages})
        if verdict.output == "unsafe":
            raise Blocked(f"No, {request.user}. Call {request.deps}.")

    moderator = ScriptedLLM(name="moderator", replies=["unsafe"])
    mas = await start(*agent("a", [], input_guards=[moderate]), moderator, deps="support")
    response = await mas.chat_with_agent({"query": "swordfish"}, user="ada")
    assert (response.state, response.output) == (OxyState.SKIPPED, "No, ada. Call support.")
    assert b"swordfish" not in all_that_was_written()


@pytest.mark.sqlite_only
async def test_a_guard_that_breaks_lets_nothing_through(start):
    mas = await start(*agent("a", echo, input_guards=[lambda text, request: int(text)]))
    with pytest.raises(CallFailed, match=r"guard of 'a' raised ValueError.$"):
        await mas.chat_with_agent({"query": "swordfish"})


@pytest.mark.sqlite_only
async def test_a_sub_agent_s_guard_checks_what_its_caller_sends(start):
    def boss(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool") else tool_call("clerk", query=last)

    clerk = agent("clerk", echo, input_guards=[mask, no_secrets])
    mas = await start(*agent("boss", boss, sub_agents=["clerk"]), *clerk)
    assert (await mas.call("boss", {"query": CARD})).endswith("[card]")
    assert (await mas.call("boss", {"query": "swordfish"})).endswith("talk about that.")


async def test_only_the_guarded_answer_is_stored_or_shown(start):
    checked = []

    def pay():
        return "paid"

    def note(text, request):
        checked.append(text)

    replies = [f"Using {CARD}.\n{tool_call('pay')}", f"Paid with {CARD}", "swordfish", "Hello"]
    guards = {"output_guards": [mask, no_secrets, note], "retries": 2}
    mas = await start(*agent("a", replies, tools=["pay"], **guards), tool(pay, needs_approval=True))
    paid = await approve(mas, await mas.chat_with_agent({"query": "Pay", "group_id": "g"}))
    blocked, later = await events_of(mas, "The password?"), await events_of(mas, "Hi")
    assert paid.output == "Paid with [card]"
    assert (blocked[-1]["content"], blocked[-1]["blocked"]) == (
        "We do not talk about that.",
        "output",
    )
    assert checked == ["Using [card].", "Paid with [card]", "Hello"]
    seen = f"{blocked}{later}{prompts_of(mas, 'a')}".encode() + all_that_was_written()
    assert CARD.encode() not in seen and b"swordfish" not in seen


@pytest.mark.sqlite_only
async def test_what_a_guarded_agent_s_callees_say_is_not_streamed(start):
    async def relay(request):
        return (await request.call(callee="clerk")).output

    own = {"func_workflow": relay, "sub_agents": ["clerk"], "output_guards": [mask]}
    mas = await start(oxy.WorkflowAgent(name="desk", **own), *agent("clerk", lambda _: CARD))
    events = await events_of(mas, "Which card?")
    modes = ["values", "updates", "messages"]
    chunks = [c async for c in mas.graph().astream({"messages": ["Which?"]}, stream_mode=modes)]
    assert events[-1]["content"] == "[card]"
    assert CARD not in f"{events}{chunks}"


@pytest.mark.sqlite_only
async def test_the_first_agent_s_guards_hold_after_a_handoff(start):
    guards = {"input_guards": [mask], "output_guards": [no_secrets]}
    triage = agent("triage", [tool_call("transfer_to_billing")], handoffs=["billing"], **guards)
    mas = await start(*triage, *agent("billing", ["Hello", "swordfish"]))
    await events_of(mas, "Hi")
    assert (await events_of(mas, CARD))[-1]["content"] == "We do not talk about that."
    assert CARD.encode() not in all_that_was_written()
    assert b"swordfish" not in all_that_was_written()
