"""/v1/responses, through OpenAI's own client."""

import asyncio
import json
from itertools import count

import openai
import pytest
from langgraph.types import interrupt
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import BaseModel, TypeAdapter

from oxygraph import oxy
from oxygraph.graphs.turns import UNFINISHED
from oxygraph.server.agent_api import temporary
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support.serving import Gate, approving, calling, echo, payment, workflow

sqlite_only = pytest.mark.sqlite_only
KEYS = {"ann": "key", "bob": "key-of-bob"}
EVENT = TypeAdapter(ResponseStreamEvent)


def clerk():
    def reply(messages):
        last = messages[-1]["content"]
        if last.endswith("Find"):
            return f"One moment.\n{tool_call('find')}"
        return "Found." if last.startswith("Tool") else f"re: {last}"

    numbers = count(1)
    find = oxy.FunctionTool(name="find", func_process=lambda: f"order-{next(numbers)}")
    return ScriptedLLM(replies=reply), find, oxy.ReActAgent(name="bot", tools=["find"])


def ask(client, input, after=None, **fields):
    if after:
        fields["previous_response_id"] = after.id
    return client.responses.create(**{"model": "bot", "input": input} | fields)


def decision(request, approve=True, **fields):
    about = {"type": "mcp_approval_response", "approval_request_id": request.id}
    return about | {"approve": approve, **fields}


async def streamed(client, **fields):
    """A stream's final response and events, which must be whole by OpenAI's own types."""
    async with client.responses.stream(model="bot", **fields) as stream:
        async for _ in stream:
            pass
        final = await stream.get_final_response()
    events = [event async for event in await client.responses.retrieve(final.id, stream=True)]
    assert [event.sequence_number for event in events] == [*range(len(events))]
    for event in events:
        EVENT.validate_python(event.to_dict())
    return final, events


async def until_ended(client, id):
    async with asyncio.timeout(60):
        while (response := await client.responses.retrieve(id)).status == "in_progress":
            await asyncio.sleep(0.02)
    return response


async def test_a_conversation_goes_on_and_branches_after_a_restart_for_its_user_alone(sdk):
    client = await sdk(*clerk(), keys=KEYS)
    first = await ask(client, "Find", instructions="Be brief", metadata={"ticket": "7"})
    Response.model_validate(first.to_dict())
    assert (first.output_text, first.status, first.instructions) == (
        "Found.",
        "completed",
        "Be brief",
    )
    assert first.usage.total_tokens == first.usage.input_tokens + first.usage.output_tokens > 0
    second = await ask(client, "Blue", first, instructions="Be kind")
    await client.mas.close()

    llm, *others = clerk()
    client = await sdk(llm, *others, keys=KEYS)
    assert await client.responses.retrieve(first.id) == first
    assert first.metadata == {"ticket": "7"}
    await ask(client, "Red", first)
    shown = str(llm.requests[-1])
    assert "order-1" in shown and "Blue" not in shown and "Be brief" not in shown
    third = await ask(client, "More", second, instructions="Be kind")
    shown = str(llm.requests[-1])
    assert "Blue" in shown and "Red" not in shown and "Be brief" not in shown
    asked = [message["content"] for message in llm.requests[-1] if message["role"] == "user"]
    assert (asked[0], *asked[-2:]) == ("Find", "Blue", "Be kind\n\nMore")

    bob = client.with_options(api_key=KEYS["bob"])
    calls = (bob.responses.retrieve, bob.responses.cancel, bob.responses.delete)
    for call in (*calls, lambda _: ask(bob, "Mine?", first)):
        with pytest.raises(openai.NotFoundError, match="no response"):
            await call(first.id)

    alone = await ask(client, "Hello")
    for response in (third, alone):
        await client.responses.delete(response.id)
        with pytest.raises(openai.NotFoundError):
            await ask(client, "Still there?", response)
    assert (await ask(client, "And?", second)).output_text == "re: And?"


@sqlite_only
async def test_a_stream_sets_drafts_apart_and_a_history_finds_its_tool_results(sdk):
    script = [Reply("Half", cut=True), "A whole reply", Reply("In many pieces", chunk_delay=0.02)]
    client = await sdk(ScriptedLLM(replies=script), oxy.ChatAgent(name="bot"))
    final, events = await streamed(client, input="Hi")
    assert final.output_text == "A whole reply"
    done = [event.item for event in events if event.type == "response.output_item.done"]
    assert [(i.phase, i.content[0].text) for i in done] == [
        ("commentary", "Half"),
        (None, "A whole reply"),
    ]
    deltas = [e.delta for e in events if e.type.endswith("text.delta") and e.item_id == done[1].id]
    assert "".join(deltas) == "A whole reply"
    rest = await client.responses.retrieve(final.id, stream=True, starting_after=4)
    assert [event async for event in rest] == events[5:]
    stream = await ask(client, "More", final, stream=True)
    deltas = [event.delta async for event in stream if event.type.endswith("text.delta")]
    assert "".join(deltas) == "In many pieces" and len(deltas) > 1

    llm, *others = clerk()
    client = await sdk(llm, *others, storage="memory")
    history = [{"role": "user", "content": "Find"}]
    found, _ = await streamed(client, input=history, instructions="It is noon.")
    history += [found.output[0].to_dict(), {"role": "user", "content": "Cancel it"}]
    await ask(client, history, instructions="It is night.")
    assert "order-1" in str(llm.requests[-1]) and "noon" not in str(llm.requests[-1])
    assert llm.requests[-1][0]["content"].endswith("It is night.")


async def test_an_approval_is_answered_once_by_its_user_after_a_restart(sdk):
    paid = []
    client = await sdk(*calling(payment(paid), amount=5), keys=KEYS)
    paused, _ = await streamed(client, input="Pay")
    _, request = paused.output
    assert paused.output_text.startswith('May I call pay with {"amount":5}?')
    assert (request.name, json.loads(request.arguments)) == ("pay", {"amount": 5})
    await client.mas.close()

    client = await sdk(*calling(payment(paid), amount=5), keys=KEYS)
    with pytest.raises(openai.NotFoundError):
        await ask(client.with_options(api_key=KEYS["bob"]), [decision(request)])
    with pytest.raises(openai.UnprocessableEntityError, match="answers alone"):
        await ask(client, [decision(request), {"role": "user", "content": "Hi"}], paused)
    with pytest.raises(openai.UnprocessableEntityError, match="temperature: an answer goes on"):
        await ask(client, [decision(request)], paused, temperature=1)
    done = await ask(client, [decision(request)], paused)
    assert "paid" in done.output_text and paid == [5]
    total = (await client.mas.trace(done.trace_id)).usage["total_tokens"]
    assert paused.usage.total_tokens + done.usage.total_tokens == total
    with pytest.raises(openai.ConflictError, match=done.id):
        await ask(client, [decision(request)], paused)
    assert (await client.responses.retrieve(paused.id)).output[1].id == request.id

    again = await ask(client, "Pay", done)
    refused = await ask(client, [decision(again.output[1], False, reason="Too dear")], again)
    assert "Too dear" in refused.output_text
    await ask(client, "Yes.", await ask(client, "Pay", refused))
    assert paid == [5, 5]

    # Other words begin a new turn, whose question is a new one.
    dropped = await ask(client, "Pay")
    await ask(client, "Yes, but tomorrow", dropped)
    with pytest.raises(openai.ConflictError, match="not open"):
        await ask(client, [decision(dropped.output[1])], dropped)
    assert paid == [5, 5]


@sqlite_only
async def test_questions_are_calls_and_their_answers_pass_the_guards(sdk):
    async def book(request):
        async def answer_to(question):
            return interrupt(question)

        city, seats = await asyncio.gather(answer_to("Which city?"), answer_to("Seats?"))
        return f"{city}, {seats['n']}, {interrupt('Code?')!r}"

    guards = [lambda text, request: text.replace("secret", "***")]
    client = await sdk(workflow(book, input_guards=guards))
    paused, _ = await streamed(client, input="Book", instructions="A secret")
    assert paused.instructions == "A ***"
    calls = {json.loads(call.arguments)["question"]: call.call_id for call in paused.output[1:]}
    answers = [
        {"type": "function_call_output", "call_id": calls[question], "output": output}
        for question, output in (("Which city?", "secret Rome"), ("Seats?", '{"n": 2}'))
    ]
    last = await ask(client, answers, paused)
    assert last.output_text == "Code?"
    assert (await ask(client, "007", last)).output_text == "*** Rome, 2, '007'"
    assert "secret" not in str(await client.mas.storage.runs.of_trace(last.trace_id))
    assert len((await ask(client, "Book", parallel_tool_calls=False)).output) == 2


@sqlite_only
async def test_words_answer_in_a_history_too_and_decide_all_approvals(sdk):
    def reply(messages):
        if messages[-1]["content"] == "Pay":
            return f"{tool_call('pay', amount=1)}\n{tool_call('pay', amount=2)}"
        if messages[-1]["content"] == "Wrap":
            return f"{tool_call('pay', amount=3)}\n{tool_call('wrap')}"
        return "Done."

    async def wrap():
        return interrupt("In paper?")

    paid, llm = [], ScriptedLLM(replies=reply)
    tools = payment(paid), oxy.FunctionTool(name="wrap", func_process=wrap)
    client = await sdk(llm, *tools, oxy.ReActAgent(name="bot", tools=["pay", "wrap"]), keys=KEYS)
    history = []

    async def say(text):
        history.append({"role": "user", "content": text})
        history.extend((response := await ask(client, history)).output)
        return response

    assert (await say("Pay")).output_text.count("May I") == 1
    bob = client.with_options(api_key=KEYS["bob"])
    await ask(bob, [*history, {"role": "user", "content": "approve"}])
    assert paid == []
    await say("Approve.")
    assert sorted(paid) == [1, 2]
    await say("Thanks")
    shown = str(llm.requests[-1])
    assert "paid" in shown and "May I" not in shown

    mixed = await ask(client, "Wrap")
    with pytest.raises(openai.UnprocessableEntityError, match="asks several things"):
        await ask(client, "yes", mixed)
    (request,) = (item for item in mixed.output if item.type == "mcp_approval_request")
    history[:] = [*(await ask(client, [decision(request)], mixed)).output]
    await say("Red")
    assert "Red" in llm.requests[-1][-1]["content"] and paid[2:] == [3]


@sqlite_only
async def test_a_question_shows_its_schema_and_why_an_answer_was_refused(sdk):
    class Address(BaseModel):
        city: str

    async def ship(request):
        return interrupt("Where to?", response_schema=Address).city

    client = await sdk(workflow(ship))
    asked = await ask(client, "Ship")
    assert asked.output_text.startswith("Where to?") and '"city"' in asked.output_text
    again = await ask(client, '{"town": "Rome"}', asked)
    assert again.output_text.startswith("That answer does not fit. city: Field required. Where")
    assert json.loads(again.output[1].arguments) == {"question": again.output_text}
    assert (await ask(client, '{"city": "Rome"}', again)).output_text == "Rome"


@sqlite_only
async def test_a_query_that_was_cancelled_does_not_join_the_next(sdk):
    reached = asyncio.Event()

    async def reply(messages):
        if messages[-1]["content"] == "Wire it":
            reached.set()
            await asyncio.Event().wait()
        return "Hello."

    llm = ScriptedLLM(replies=reply)
    client = await sdk(llm, oxy.ChatAgent(name="bot"))
    stopped = await ask(client, "Wire it", background=True)
    await reached.wait()
    await client.responses.cancel(stopped.id)
    await ask(client, "More", await ask(client, "Hi", stopped))
    said = [message["content"] for message in llm.requests[-1][1:]]
    assert said == ["Wire it", UNFINISHED, "Hi", "Hello.", "More"]


@sqlite_only
async def test_a_response_stays_in_progress_while_others_are_waited_for(sdk):
    async def ship(request):
        await request.call(callee="pay", arguments={"amount": 5})
        return f"Sent to {await request.wait_for('address')}"

    pay = oxy.FunctionTool(
        name="pay", func_process=lambda amount: "paid", needs_approval=True, approvers=["bob"]
    )
    client = await sdk(pay, workflow(ship, tools=["pay"]), keys=KEYS)
    with pytest.raises(openai.ConflictError, match=r"decision by bob.*Retrieve 'resp_") as waits:
        await ask(client, "Ship")
    trace_id = waits.value.response.headers["x-trace-id"]
    waiting = await client.responses.retrieve(f"resp_{trace_id}_0")
    assert (waiting.status, waiting.output) == ("in_progress", [])
    with pytest.raises(openai.ConflictError, match="in progress"):
        await ask(client, "Well?", waiting)
    await client.mas.resume(trace_id, approving((await client.mas.trace(trace_id)).interrupts))
    await client.mas.send_event(trace_id, "address", "Rome")
    assert (await until_ended(client, waiting.id)).output_text == "Sent to Rome"


@sqlite_only
async def test_only_a_background_turn_outlasts_its_stream_and_a_cancel_stops_it(sdk):
    gate = Gate()
    client = await sdk(*calling(gate.tool))
    async with await ask(client, "Go", stream=True) as stream:
        closed = (await anext(stream)).response
        await gate.reached.wait()
    assert (await until_ended(client, closed.id)).status == "cancelled"
    begun = await ask(client, "Go", background=True)
    assert (await client.responses.cancel(begun.id)).status == "cancelled"
    async with await ask(client, "Go", stream=True, background=True) as stream:
        kept = (await anext(stream)).response
    gate.opened.set()
    assert "opened" in (await until_ended(client, kept.id)).output_text


@sqlite_only
async def test_a_turn_that_is_not_to_be_stored_is_deleted(sdk, monkeypatch):
    monkeypatch.setattr(temporary, "KEPT_SECONDS", 0.1)
    client = await sdk(*echo())
    response = await ask(client, "Hi", store=False)
    with pytest.raises(openai.NotFoundError):
        await client.responses.retrieve(response.id)
    async with asyncio.timeout(60):
        while await client.mas.storage.runs.get(response.trace_id):
            await asyncio.sleep(0.02)


@sqlite_only
async def test_a_failure_is_an_error_that_is_not_sent_again(sdk):
    llm = ScriptedLLM(replies=lambda _: Reply("Bad key", status=401))
    client = await sdk(llm, oxy.ChatAgent(name="bot"))
    with pytest.raises(openai.InternalServerError, match="Bad key"):
        await ask(client, "Hi")
    assert len(llm.requests) == 1
    events = []
    with pytest.raises(openai.APIError, match="Bad key"):
        async for event in await ask(client, "Hi", stream=True):
            events.append(event)
    assert (events[-1].type, events[-1].response.error.code) == ("response.failed", "server_error")
    assert (await client.responses.retrieve(events[0].response.id)).status == "failed"


@sqlite_only
async def test_each_field_works_or_is_refused_with_the_fix(sdk):
    llm = oxy.MockLLM(
        name="default_llm",
        llm_params={"max_tokens": 100, "reasoning_effort": "medium"},
        func_mock_process=lambda r: json.dumps(r.arguments["llm_params"]),
    )
    bots = oxy.ChatAgent(name="bot", is_master=True), oxy.ChatAgent(name="private")
    client = await sdk(llm, *bots, keys=KEYS)
    clock = [{"type": "function", "name": "clock", "parameters": {}}]
    usual = {"truncation": "auto", "include": ["reasoning.encrypted_content"], "top_p": None}
    usual |= {"tools": clock, "tool_choice": "none", "reasoning": {}, "user": "ann"}
    response = await ask(client, "Hi", temperature=0.5, max_output_tokens=9, **usual)
    assert json.loads(response.output_text) == {"temperature": 0.5, "max_tokens": 9}
    # An effort is lowered and never raised, and a model that has no such setting is sent none.
    for wanted, got in (("low", "low"), ("high", "medium")):
        levels = {"reasoning": {"effort": wanted, "summary": "auto"}, "text": {"verbosity": "low"}}
        eased = await ask(client, "Hi", **levels)
        assert json.loads(eased.output_text) == {"reasoning_effort": got}
        assert eased.reasoning.effort == got
    said = [{"role": "user", "content": "Hi"}]
    chat = await client.chat.completions.create(model="bot", messages=said, reasoning_effort="low")
    assert json.loads(chat.choices[0].message.content) == {"reasoning_effort": "low"}

    linked = {"type": "input_file", "file_url": "https://example.com/a.pdf"}
    misspelt = {"type": "input_text", "content": "Hi"}
    for fields, fix in [
        ({"tools": clock}, "Give it the tool on the server"),
        ({"tool_choice": "required"}, "send 'auto'"),
        ({"conversation": "conv_1", "previous_response_id": response.id}, "either that or"),
        ({"reasoning": {"summary": "detailed"}}, "no reasoning items"),
        ({"input": " "}, "it is empty"),
        ({"input": [{"role": "user", "content": ""}]}, "it is empty"),
        ({"text": {"format": {"type": "json_object"}}}, "output_type"),
        ({"top_logprobs": 2}, "top_logprobs: .* Leave it out"),
        ({"store": False, "background": True}, "Leave store out"),
        ({"input": [{"role": "assistant", "content": "Hi"}]}, "role is .?'user"),
        ({"input": [{"type": "item_reference", "id": "msg_1"}]}, "Send it whole"),
        ({"input": [{"role": "user", "content": [linked]}]}, r"0\.content\.0: file_url.*file_data"),
        ({"input": [{"role": "user", "content": [misspelt]}]}, "lacks its field 'text'"),
        ({"input": [{"role": "user"}]}, r"body\.input\.0\.content: Field required"),
    ]:
        with pytest.raises(openai.UnprocessableEntityError, match=fix) as refused:
            await ask(client, **{"input": "Hi"} | fields)
        assert refused.value.type == "invalid_request_error"
    for fields in ({"model": "private"}, {"max_output_tokens": 101}):
        with pytest.raises(openai.PermissionDeniedError):
            await ask(client, "Hi", response, **fields)
    with pytest.raises(openai.PermissionDeniedError, match=r"that value\. temperature: .* 2"):
        await ask(client, "Hi", temperature=9)
    with pytest.raises(openai.NotFoundError, match=r"no route GET .*/input_items\. Of OpenAI"):
        await client.responses.input_items.list(response.id)


@sqlite_only
async def test_a_conversation_with_an_id_has_its_turns_and_pauses_for_its_user_alone(sdk):
    def recall(request):
        said = [message["content"] for message in request.get_short_memory()]
        return (
            interrupt("Sure?") if request.get_query() == "Ask" else " ".join(["Had:", *said[::2]])
        )

    client = await sdk(workflow(recall), keys=KEYS)
    made = await client.conversations.create(metadata={"topic": "tea"})
    first = await ask(client, "Zero", conversation=made.id)
    await client.responses.delete(first.id)
    first = await ask(client, "One", conversation=made.id)
    assert first.conversation.id == made.id
    assert (await ask(client, "Aside", first)).conversation is None
    asked = await ask(client, "Ask", conversation={"id": made.id})
    answer = {"type": "function_call_output", "call_id": asked.output[1].call_id, "output": "Yes"}
    assert (await ask(client, [answer], conversation=made.id)).output_text == "Yes"
    assert (await ask(client, "So?", conversation=made.id)).output_text == "Had: Zero One Ask"

    once = client.with_options(max_retries=0)
    racing = (ask(once, word, conversation=made.id) for word in ("Left", "Right"))
    ends = await asyncio.gather(*racing, return_exceptions=True)
    had = (await ask(client, "So?", conversation=made.id)).output_text
    for word, end in zip(("Left", "Right"), ends, strict=True):
        assert (word in had) != isinstance(end, openai.ConflictError)

    await client.conversations.update(made.id, metadata={"for": "ann"})
    assert (await client.conversations.retrieve(made.id)).metadata == {"for": "ann"}
    with pytest.raises(openai.UnprocessableEntityError, match="input of its first response"):
        await client.conversations.create(items=[{"role": "user", "content": "Hi"}])
    bob = client.with_options(api_key=KEYS["bob"])
    for refused in (ask(bob, "Hi", conversation=made.id), bob.conversations.delete(made.id)):
        with pytest.raises(openai.NotFoundError):
            await refused
    assert (await client.conversations.delete(made.id)).deleted
    with pytest.raises(openai.NotFoundError):
        await client.responses.retrieve(first.id)


@sqlite_only
async def test_no_error_names_a_private_agent_to_a_user(sdk):
    bots = oxy.ChatAgent(name="bot", is_master=True), oxy.ChatAgent(name="payroll")
    client = await sdk(echo()[0], *bots, keys=KEYS)
    root = str(client.base_url).removesuffix("/v1/")
    for refused in (
        ask(client, "Hi", model="zzz"),
        client.models.retrieve("zzz"),
        client.post(f"{root}/chat", body={"query": "Hi", "callee": "zzz"}, cast_to=object),
        client.get(f"{root}/assistants/zzz", cast_to=object),
        client.post(f"{root}/assistants", body={"graph_id": "zzz"}, cast_to=object),
        client.get(f"{root}/api/graph?agent=zzz", cast_to=object),
    ):
        with pytest.raises(openai.NotFoundError, match=r"Choose from: bot\."):
            await refused
    with pytest.raises(openai.NotFoundError):
        await client.models.retrieve("payroll")
