"""Guards see all the text that comes from a caller, and all that can reach one."""

import json

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from oxygraph import OxyResponse, OxyState, oxy
from oxygraph.errors import Blocked
from oxygraph.testing import tool_call
from tests.nodes.policies.test_guards import CARD, echo, mask, no_secrets
from tests.support.agents import YES, agent, prompts_of, tool
from tests.support.serving import followed, post
from tests.support.written import all_that_was_written

pytestmark = pytest.mark.sqlite_only

GUARDS = [mask, no_secrets]
KEYS = {"ann": "ann-key", "oncall": "oncall-key"}
ONCALL = {"x-api-key": KEYS["oncall"]}
MODES = ["values", "updates", "messages", "tasks", "checkpoints", "debug", "tools", "custom"]
HI = {"messages": [{"role": "user", "content": "Hi"}]}


@pytest.fixture
def serve(start, connect):
    """Gives the client of a user."""

    async def serve(*components):
        mas = await start(*components)
        client = await connect(mas, api_keys=KEYS, operators=["oncall"])
        client.headers.update({"x-api-key": KEYS["ann"], "content-type": "application/json"})
        return mas, client

    return serve


def is_clean(seen):
    return CARD not in str(seen) and "swordfish" not in str(seen)


# From the caller


async def test_every_text_in_a_payload_is_guarded(start):
    mas = await start(*agent("a", echo, oxy.ChatAgent, input_guards=GUARDS))
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    for word in (CARD, "swordfish"):
        queries = [{word: 1}, [{"a": [{word: None}]}], [{"type": "text_url", "note": word}]]
        queries += [[picture, {"type": word}], [{"type": "file", "file": {word: "x"}}, "and"]]
        memories = [[{"role": role, "content": word}] for role in ("system", "user", "assistant")]
        for query in queries:
            await mas.chat_with_agent({"query": query})
        for memory in memories:
            assert is_clean(await mas.call("a", {"query": "Hi", "short_memory": memory}))
    assert (
        await mas.call("a", {"query": {"card": int(CARD), "n": 2}})
    ) == '{"card":"[card]","n":2}'
    assert is_clean(prompts_of(mas, "a")) and is_clean(all_that_was_written())


async def test_a_history_is_guarded_in_every_role(serve):
    fields = {"input_guards": GUARDS, "is_discard_react_memory": False}
    mas, client = await serve(*agent("a", lambda messages: "Done", **fields))
    for word in (CARD, "swordfish"):
        call = {"name": word, "args": {word: word}, "id": word}
        said = [
            {"role": "user", "content": "One"},
            {"role": "assistant", "content": word, "tool_calls": [call]},
            {"role": "tool", "content": word, "tool_call_id": word, "name": word},
            {"role": "system", "content": word},
            {"role": "assistant", "content": word},
            {"role": "user", "content": "Two"},
        ]
        for headers in (None, ONCALL):
            state = await post(
                client, "/runs/wait", 200, headers, assistant_id="a", input={"messages": said}
            )
            assert state["messages"][-1]["content"] == "Done"
            await post(client, "/v1/chat/completions", 200, headers, model="a", messages=said[3:])
    assert len(prompts_of(mas, "a")) == 8
    assert is_clean(prompts_of(mas, "a")) and is_clean(all_that_was_written())


async def test_the_text_of_an_attachment_is_guarded(serve):
    mas, client = await serve(*agent("a", echo, oxy.ChatAgent, input_guards=GUARDS))
    del client.headers["content-type"]

    async def upload(text):
        reply = await client.post("/upload", files={"file": ("note.csv", text.encode())})
        return reply.json()["data"]["file_name"]

    masked, blocked = await upload(f"Pay with {CARD}"), await upload("swordfish")
    assert (await post(client, "/chat", query="Hi", attachments=[blocked]))["blocked"] == "input"
    assert (await post(client, "/chat", query=f"Read {blocked}"))["blocked"] == "input"
    await post(client, "/chat", query="Hi", attachments=[masked])
    await post(client, "/chat", query=f"Read {masked}")
    assert str(prompts_of(mas, "a")).count("Pay with [card]") == 2
    assert is_clean(prompts_of(mas, "a"))


async def test_answers_are_guarded_and_a_blocked_one_leaves_its_question_open(start):
    def pay(to: str):
        return "paid"

    async def work(request):
        paid = await request.call(callee="pay", arguments={"to": "ann"})
        return f"{paid.output} {interrupt('Which card?')}"

    desk = oxy.WorkflowAgent(name="desk", func_workflow=work, tools=["pay"], input_guards=GUARDS)
    mas = await start(desk, tool(pay, needs_approval=True))
    paused = await mas.chat_with_agent({"query": "Pay"})

    def answer(given):
        (question,) = paused.extra["interrupts"]
        return mas.resume(paused.oxy_request.current_trace_id, {question["id"]: given})

    edit = {"type": "edit", "edited_action": {"args": {"to": CARD}}}
    for decision in (edit, {"type": "reject", "message": "swordfish"}):
        with pytest.raises(Blocked):
            await answer({"decisions": [decision]})
    paused = await answer({"decisions": [{"type": "reject", "message": CARD}]})
    with pytest.raises(Blocked):
        await answer("swordfish")
    assert (await answer(CARD)).output == "A person rejected this call: [card] [card]"
    assert is_clean(all_that_was_written())


async def test_a_user_cannot_carry_text_from_one_agent_s_guards_to_another_s(serve):
    public = [*agent("faq", echo, is_public=True), *agent("twin", echo, is_public=True)]
    mas, client = await serve(*agent("a", echo, input_guards=GUARDS), *public)
    await post(client, "/chat", query="swordfish", callee="faq", group_id="g")
    await post(client, "/threads/g/runs/wait", assistant_id="twin", input=HI)
    refusal = await post(client, "/threads/g/runs", 409, assistant_id="a", input=HI)
    assert "guards differ" in refusal["message"]

    await post(client, "/threads", thread_id="t", metadata={"graph_id": "faq"})
    await post(client, "/threads/t/state", values={"messages": [("user", CARD)]})
    await post(client, "/threads/t/runs/wait", assistant_id="a", input=HI)
    assert "[card]" in str(prompts_of(mas, "a")) and is_clean(prompts_of(mas, "a"))


# To the caller


class Reply(BaseModel):
    text: str
    notes: dict[str, list[str]] = {}


def escaped(word):
    return "".join(f"\\u{ord(letter):04x}" for letter in word)


async def test_a_typed_answer_is_guarded_as_it_is_decoded(start):
    replies = [
        f'{{"text": "{escaped("swordfish")}"}}',
        f'An odd " {{"text": "ok", "notes": {{"{escaped(CARD)}": ["{escaped(CARD)}"]}}}}',
        "no JSON",
        f'{{"text": "{escaped("swordfish")}"}}',
    ]
    mas = await start(*agent("a", replies, oxy.ChatAgent, output_type=Reply, output_guards=GUARDS))
    blocked, masked, repaired = [await mas.chat_with_agent({"query": "Hi"}) for _ in range(3)]
    assert blocked.extra["blocked"] == repaired.extra["blocked"] == "output"
    assert masked.output == Reply(text="ok", notes={"[card]": ["[card]"]})


async def test_a_workflow_s_values_are_guarded_without_their_escapes(start):
    def one_line(text, request):
        return text.replace("\n", " ")

    flow = oxy.WorkflowAgent(
        name="desk", func_workflow=lambda request: {"a": ["x\ny", 1]}, output_guards=[one_line]
    )
    assert await (await start(flow)).call("desk", {"query": "Hi"}) == {"a": ["x y", 1]}


async def all_that_a_user_sees(client, agent):
    """Runs a turn in each dialect that shows its steps, and reads all that there is of them."""
    turn = (await client.post("/chat", json={"query": "Hi", "group_id": "g"})).json()
    seen = [json.dumps(turn), await followed(client, turn["current_trace_id"])]
    modes = {"stream_mode": [*MODES, "messages-tuple"], "stream_subgraphs": True}
    run = {"assistant_id": agent, "input": HI}
    posts = [("/threads/g/runs/stream", run | modes), ("/threads/g/runs/wait", run)]
    posts += [("/threads/search", {}), ("/threads/g/history", {"limit": 100})]
    gets = ["/threads/g", "/threads/g/state?subgraphs=true", "/threads/g/runs"]
    gets += [f"/view?item_id={turn['current_trace_id']}", "/api/conversations/g"]
    replies = [await client.post(path, json=body) for path, body in posts]
    for state in replies[-1].json():
        for place in filter(None, (task["checkpoint"] for task in state["tasks"])):
            inner = await client.post("/threads/g/history", json={"checkpoint": place})
            seen.append(inner.text)
    replies += [await client.get(path) for path in gets]
    assert all(reply.is_success for reply in replies)
    return turn, "\n".join([*seen, *(reply.text for reply in replies)])


@pytest.mark.parametrize("how", ["raises", "returns", "hook", "guard"])
async def test_an_error_is_guarded(serve, how):
    def work(request):
        if how == "returns":
            return OxyResponse(state=OxyState.FAILED, output="swordfish", extra={"error": CARD})
        if how == "guard":
            return "swordfish"
        raise ValueError("The word is swordfish")

    fields = {"func_workflow": work, "output_guards": GUARDS, "retries": 2, "delay": 0}
    fields |= {"func_process_input": work} if how == "hook" else {}
    fields |= {"output_guards": [lambda text, request: int(text)]} if how == "guard" else {}
    _, client = await serve(oxy.WorkflowAgent(name="desk", **fields))
    turn, seen = await all_that_a_user_sees(client, "desk")
    told = "An output guard of 'desk' raised" if how == "guard" else "We do not talk about that."
    assert turn["state"] == "FAILED" and turn["answer"].startswith(told)
    assert is_clean(seen)


def delegating(to):
    def reply(messages):
        is_done = messages[-1]["content"].startswith("Tool")
        return "Done" if is_done else tool_call(to, query="swordfish?")

    return reply


def inner_graph(*said):
    builder = StateGraph(MessagesState)
    builder.add_node("talk", lambda state: {"messages": [each.model_copy() for each in said]})
    return builder.add_edge(START, "talk").compile()


def guarded_system(kind):
    def look(query: str):
        return CARD

    guards = {"output_guards": GUARDS}
    clerk = agent("clerk", lambda messages: f"swordfish {CARD}")
    graph = inner_graph(HumanMessage(CARD), AIMessage("swordfish"), AIMessage("Done"))
    if kind == "sub-agent":
        return [*agent("a", delegating("clerk"), sub_agents=["clerk"], **guards), *clerk]
    if kind == "inner graph":
        return [oxy.GraphAgent(name="a", graph=graph, **guards)]
    if kind == "preceding":
        return [*agent("a", lambda _: "Done", preceding_oxy=["clerk"], **guards), *clerk]
    if kind == "handoff":
        front = agent("a", lambda _: tool_call("transfer_to_back"), handoffs=["back"], **guards)
        return [*front, *agent("back", delegating("look"), tools=["look"]), tool(look)]
    if kind == "guarded target":
        front = agent("a", lambda _: tool_call("transfer_to_back"), handoffs=["back"])
        return [*front, *agent("back", delegating("look"), tools=["look"], **guards), tool(look)]
    middle = agent("middle", delegating("look"), tools=["look"], **guards)

    def boss(messages):
        is_done = messages[-1]["content"].startswith("Tool")
        return "Done" if is_done else tool_call("middle", query="Go")

    return [*agent("a", boss, sub_agents=["middle"]), *middle, tool(look)]


@pytest.mark.parametrize(
    "kind", ["sub-agent", "inner graph", "preceding", "guarded below", "handoff", "guarded target"]
)
async def test_nothing_said_under_an_output_guard_shows_in_a_stream_or_a_state(serve, kind):
    mas, client = await serve(*guarded_system(kind))
    turn, seen = await all_that_a_user_sees(client, "a")
    chunks = [c async for c in mas.graph().astream(HI, stream_mode=MODES, subgraphs=True)]
    assert turn["answer"] == (await mas.graph().ainvoke(HI))["messages"][-1].content == "Done"
    assert is_clean(seen) and is_clean(chunks)
    if kind in ("sub-agent", "inner graph"):
        assert not is_clean((await client.get("/threads/g/state", headers=ONCALL)).text)


async def test_a_guarded_thread_shows_its_steps_and_keeps_the_callers_own_messages(serve):
    mas, client = await serve(*guarded_system("sub-agent"))
    said = [("user", "One"), ("assistant", "Two"), ("user", "Three")]
    await post(client, "/threads", thread_id="t")
    state = await post(client, "/threads/t/runs/wait", assistant_id="a", input={"messages": said})
    assert [m["content"] for m in state["messages"]] == ["One", "Two", "Three", "", "", "Done"]
    assert state["messages"][3]["tool_calls"][0]["name"] == "clerk"
    again = {"messages": [*state["messages"], *HI["messages"]]}
    await post(client, "/threads/t/runs/wait", assistant_id="a", input=again)
    stored = (await client.get("/threads/t/state", headers=ONCALL)).json()["values"]["messages"]
    assert stored[4]["content"] == f"swordfish {CARD}"

    host = StateGraph(MessagesState).add_node("a", mas.graph()).add_edge(START, "a").compile()
    hosted = await host.ainvoke({"messages": said})
    assert [m.content for m in hosted["messages"]] == ["One", "Two", "Three", "", "", "Done"]


async def test_a_user_s_streams_hold_no_prompt(serve):
    graph = inner_graph(SystemMessage("swordfish"), AIMessage("Done"))
    _, client = await serve(oxy.GraphAgent(name="a", graph=graph))
    assert is_clean((await all_that_a_user_sees(client, "a"))[1])


@pytest.mark.parametrize("where", ["workflow", "hook", "tool"])
async def test_a_question_is_guarded_and_its_answer_still_arrives(serve, where):
    async def moderate(text, request):
        await request.call(callee="moderator", arguments={"query": "Is it fit?"})

    def ask(request=None):
        return f"Chose {interrupt({'text': f'Pay with {CARD}?', 'why': 'swordfish'})}"

    async def hook(request):
        request.arguments["query"] = ask()

    async def flow(request):
        if where == "tool":
            return (await request.call(callee="asker", arguments={})).output
        return ask() if where == "workflow" else request.get_query()

    desk = oxy.WorkflowAgent(
        name="a",
        func_workflow=flow,
        func_process_input=hook if where == "hook" else None,
        tools=["asker", "moderator"],
        output_guards=[*GUARDS, moderate],
    )
    asker = oxy.FunctionTool(name="asker", func_process=lambda: ask())
    _, client = await serve(desk, asker, oxy.FunctionTool(name="moderator", func_process=echoed))
    turn, seen = await all_that_a_user_sees(client, "a")
    assert turn["interrupts"][0]["value"]["why"] == "We do not talk about that."
    assert is_clean(seen)
    turn = await post(client, "/chat", query="Hi")
    answers = {turn["interrupts"][0]["id"]: "A"}
    done = await post(client, "/resume", trace_id=turn["current_trace_id"], answers=answers)
    assert done["answer"] == "Chose A"


def echoed(query: str):
    return query


async def test_only_an_approver_sees_the_arguments_that_will_run(serve):
    ran = []

    def look(query: str):
        ran.append(query)

    looking = oxy.FunctionTool(func_process=look, approvers=["oncall"])
    _, client = await serve(
        *agent("a", delegating("look"), tools=["look"], output_guards=GUARDS), looking
    )
    assert is_clean((await all_that_a_user_sees(client, "a"))[1])
    (waiting,) = (await client.get("/approvals", headers=ONCALL)).json()["data"]
    assert waiting["action_requests"][0]["args"] == {"query": "swordfish?"}
    await client.post(f"/approvals/{waiting['id']}", json=YES, headers=ONCALL)
    assert ran == ["swordfish?"]
