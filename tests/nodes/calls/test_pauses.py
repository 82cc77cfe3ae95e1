import asyncio

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

from oxygraph import Config, OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.runtime.runs.replies import send_feedback
from oxygraph.testing import ScriptedLLM, tool_call

APPROVE = {"decisions": [{"type": "approve"}]}


@pytest.fixture
def paid():
    return []


@pytest.fixture
def pay(paid):
    def pay(amount: int):
        paid.append(amount)
        return f"paid {amount}"

    return lambda **fields: oxy.FunctionTool(name="pay", func_process=pay, **fields)


def once(*calls, name="default_llm"):
    """A model that makes the calls, then answers with what came back."""

    def model(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool [") else "\n".join(calls)

    return ScriptedLLM(name=name, replies=model)


def asked(response):
    assert response.state is OxyState.PAUSED, response
    return response.extra["interrupts"]


async def answer(mas, response, *values):
    answers = {
        question["id"]: value for question, value in zip(asked(response), values, strict=False)
    }
    return await mas.resume(response.oxy_request.current_trace_id, answers)


@pytest.mark.parametrize(
    ("decision", "payments", "result"),
    [
        ({"type": "approve"}, [5], "paid 5"),
        (
            {"type": "edit", "edited_action": {"name": "pay", "args": {"amount": "2"}}},
            [2],
            "paid 2",
        ),
        ({"type": "reject", "message": "too much"}, [], "rejected this call: too much"),
    ],
)
async def test_an_approval_is_answered_after_a_restart(
    start, pay, paid, decision, payments, result
):
    def system():
        agent = oxy.ReActAgent(name="bot", tools=["pay"])
        return once(tool_call("pay", amount="5")), pay(needs_approval=True), agent

    mas = await start(*system())
    paused = await mas.chat_with_agent({"query": "pay"})
    assert asked(paused)[0]["value"]["action_requests"] == [{"name": "pay", "args": {"amount": 5}}]
    await mas.close()

    done = await answer(await start(*system()), paused, {"decisions": [decision]})
    assert result in done.output
    assert paid == payments


async def test_a_bad_answer_is_refused_and_the_run_stays_paused(start, pay, paid):
    llm = once(tool_call("pay", amount=1))
    mas = await start(llm, pay(needs_approval=True), oxy.ReActAgent(name="bot", tools=["pay"]))
    paused = await mas.chat_with_agent({"query": "pay", "current_trace_id": "t"})
    with pytest.raises(InvalidRequest, match="decisions"):
        await answer(mas, paused, "yes")
    for answers in (None, APPROVE, {"0" * 32: APPROVE}):
        with pytest.raises(InvalidRequest, match=asked(paused)[0]["id"]):
            await mas.resume("t", answers)
    await answer(mas, paused, APPROVE)
    assert paid == [1]


async def test_parallel_pauses_get_their_own_answers_one_at_a_time(start):
    tool = oxy.FunctionTool(name="ask", func_process=lambda what: f"{what}={interrupt(what)}")
    llm = once(tool_call("ask", what="a"), tool_call("ask", what="b"))
    mas = await start(llm, tool, oxy.ReActAgent(name="bot", tools=["ask"]))
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    ids = {question["value"]: question["id"] for question in asked(paused)}
    assert len(set(ids.values())) == 2
    paused = await mas.resume("t", {ids["b"]: 2})
    assert asked(paused) == [{"id": ids["a"], "value": "a"}]
    done = await mas.resume("t", {ids["a"]: 1})
    assert [line.split()[-1] for line in done.output.split("\n\n")] == ["a=1", "b=2"]


async def test_a_sub_agent_s_finished_work_is_not_repeated(start, pay, paid):
    def system(clerk):
        ask = oxy.FunctionTool(name="ask", func_process=lambda: interrupt("sure?"), retries=3)
        return (
            *(once(tool_call("clerk", query="x")), clerk, pay(), ask),
            oxy.ReActAgent(name="boss", sub_agents=["clerk"]),
            oxy.ReActAgent(name="clerk", llm_model="small", tools=["pay", "ask"]),
        )

    before = ScriptedLLM(name="small", replies=[tool_call("pay", amount=1), tool_call("ask")])
    mas = await start(*system(before))
    paused = await mas.chat_with_agent({"query": "go"})
    await mas.close()

    after = ScriptedLLM(name="small", replies=["settled"])
    mas = await start(*system(after))
    assert (await answer(mas, paused, "yes")).output.endswith("settled")
    assert paid == [1]
    assert after.requests[0][-1]["content"].endswith("yes")
    trace = await mas.trace(paused.oxy_request.current_trace_id)
    assert {node.state for node in trace.nodes} == {OxyState.COMPLETED}
    assert len(trace.find("small")[-1].input["messages"]) == 6


async def test_of_two_resumes_at_once_one_wins(start, pay, paid):
    def system():
        agent = oxy.ReActAgent(name="bot", tools=["pay"])
        return once(tool_call("pay", amount=1)), pay(needs_approval=True), agent

    one, other = await start(*system()), await start(*system())
    paused = await one.chat_with_agent({"query": "pay"})
    resumes = (answer(mas, paused, APPROVE) for mas in (one, other, one))
    outcomes = await asyncio.gather(*resumes, return_exceptions=True)
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 2
    assert paid == [1]


async def test_each_call_of_a_workflow_needs_its_own_approval(start, pay, paid):
    async def workflow(request):
        for amount in (1, 2, 2):
            request.shared_data["calls"] = request.shared_data.get("calls", 0) + 1
            await request.call(callee="pay", arguments={"amount": amount})
        return interrupt("last word?"), request.shared_data["calls"]

    flow = oxy.WorkflowAgent(name="flow", tools=["pay"], func_workflow=workflow)
    mas = await start(pay(needs_approval=True), flow)
    response = await mas.chat_with_agent({"query": ""})
    for decision, payments in (("approve", [1]), ("reject", [1]), ("approve", [1, 2])):
        response = await answer(mas, response, {"decisions": [{"type": decision}]})
        assert paid == payments
    assert list((await answer(mas, response, "bye")).output) == ["bye", 3]


@pytest.mark.parametrize("swallows", [False, True])
async def test_gathered_agents_that_pause_keep_their_own_answers(start, swallows):
    order = ["a", "b"]

    async def workflow(request):
        calls = [request.call(callee="asker", arguments={"query": name}) for name in order]
        responses = await asyncio.gather(*calls, return_exceptions=swallows)
        return {name: getattr(r, "output", None) for name, r in zip(order, responses, strict=True)}

    async def ask(request):
        await asyncio.sleep(0.02 if request.get_query() == "b" else 0)
        return interrupt(request.get_query())

    mas = await start(
        oxy.WorkflowAgent(name="flow", sub_agents=["asker"], func_workflow=workflow),
        oxy.WorkflowAgent(name="asker", func_workflow=ask),
    )
    paused = await mas.chat_with_agent({"query": ""})
    order.reverse()
    done = await answer(mas, paused, *(q["value"].upper() for q in asked(paused)))
    assert done.output == {"a": "A", "b": "B"}


async def test_hooks_pause_at_any_level_without_repeating_the_work(start):
    runs = []

    def before(request):
        request.set_query(interrupt("before"))

    def after(response):
        response.output += "/" + interrupt(f"after {response.oxy_request.callee}")

    def work():
        value = interrupt("inside")
        runs.append(value)
        return value

    llm = once(tool_call("work"))
    mas = await start(
        llm,
        oxy.FunctionTool(name="work", func_process=work, func_process_output=after),
        oxy.ReActAgent(
            name="bot", tools=["work"], func_process_input=before, func_format_output=after
        ),
    )
    response = await mas.chat_with_agent({"query": "old"})
    for question, value in {
        "before": "1",
        "inside": "2",
        "after work": "3",
        "after bot": "4",
    }.items():
        assert [q["value"] for q in asked(response)] == [question]
        response = await answer(mas, response, value)
    assert response.output == "Tool [work] execution result: 2/3/4"
    assert runs == ["2"]
    assert [request[1]["content"] for request in llm.requests] == ["1", "1"]


async def test_a_paused_branch_resumes_after_another_branch_has_moved_on(start, pay, paid):
    def model(messages):
        last = messages[-1]["content"]
        return tool_call("pay", amount=1) if last == "pay" else f"re: {last}"

    llm = ScriptedLLM(replies=model)
    mas = await start(llm, pay(needs_approval=True), oxy.ReActAgent(name="bot", tools=["pay"]))
    await mas.chat_with_agent({"query": "hi", "current_trace_id": "root"})
    paused = await mas.chat_with_agent(
        {"query": "pay", "from_trace_id": "root", "current_trace_id": "p"}
    )
    await mas.chat_with_agent({"query": "else", "from_trace_id": "root"})
    assert (await answer(mas, paused, APPROVE)).output.endswith("paid 1")
    await mas.chat_with_agent({"query": "next", "from_trace_id": "p"})
    given = [m["content"] for m in llm.requests[-1] if m["role"] == "user"]
    assert given == ["hi", "pay", "Tool [pay] execution result: paid 1", "next"]
    assert paid == [1]


async def test_a_tool_that_is_called_directly_pauses_too(start, pay, paid):
    mas = await start(pay(needs_approval=True))
    paused = await mas.chat_with_agent({"callee": "pay", "amount": 3})
    assert (await answer(mas, paused, APPROVE)).output == "paid 3"
    with pytest.raises(Conflict, match=r"mas\.resume"):
        await mas.call("pay", {"amount": 4})
    assert paid == [3]


@pytest.mark.parametrize("channel", [None, "desk"])
async def test_feedback_arrives_in_pieces_across_a_restart(start, channel):
    async def listen(request: OxyRequest):
        return [piece async for piece in request.get_feedback_stream(channel)]

    mas = await start(oxy.FunctionTool(name="listen", func_process=listen))
    await mas.chat_with_agent({"callee": "listen", "current_trace_id": "t"})
    await mas.manager.wait(await send_feedback(mas.manager, channel or "t", "one"))
    await mas.close()

    mas = await start(oxy.FunctionTool(name="listen", func_process=listen))
    for piece in ("two", "three", ""):
        run = await send_feedback(mas.manager, channel or "t", piece)
    assert (await mas.manager.wait(run)).output == ["one", "two", "three"]
    with pytest.raises(Conflict, match="COMPLETED"):
        await send_feedback(mas.manager, channel or "t", "late")


def values(questions):
    return [question["value"] for question in questions]


def tool(function, **fields):
    return oxy.FunctionTool(name=function.__name__, func_process=function, **fields)


def gathering(*branches, tools):
    async def workflow(request):
        return [each.output for each in await asyncio.gather(*(b(request) for b in branches))]

    flow = oxy.WorkflowAgent(name="flow", tools=[t.name for t in tools], func_workflow=workflow)
    return flow, *tools


async def test_an_answer_waits_for_a_branch_that_is_slow_to_ask_again(start):
    late_has_asked, is_late_held = asyncio.Event(), False

    async def early():
        await late_has_asked.wait()
        return interrupt("early")

    async def late():
        late_has_asked.set()
        return interrupt("late")

    async def late_branch(request):
        if is_late_held:
            await asyncio.Future()
        return await request.call(callee="late", arguments={})

    def early_branch(request):
        return request.call(callee="early", arguments={})

    mas = await start(*gathering(early_branch, late_branch, tools=[tool(early), tool(late)]))
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    ids = {question["value"]: question["id"] for question in asked(paused)}
    is_late_held = True
    assert values(asked(await mas.resume("t", {ids["late"]: "L"}))) == ["early"]
    is_late_held = False
    assert (await mas.resume("t", {ids["early"]: "E"})).output == ["E", "L"]


async def test_an_answer_is_not_given_to_the_next_question_after_a_crash(start):
    Config.set_run_drain_seconds(0.001)
    go_on, is_at_second = asyncio.Event(), asyncio.Event()

    async def twice():
        first = interrupt("first")
        is_at_second.set()
        return [first, interrupt("second")]

    async def slow():
        interrupt("slow")
        await go_on.wait()

    branches = [
        lambda r, name=name: r.call(callee=name, arguments={}) for name in ("twice", "slow")
    ]
    mas = await start(*gathering(*branches, tools=[tool(twice), tool(slow)]))
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    resuming = asyncio.create_task(answer(mas, paused, "yes", "yes"))
    await is_at_second.wait()
    await mas.close()
    await asyncio.gather(resuming, return_exceptions=True)

    go_on.set()
    mas = await start(*gathering(*branches, tools=[tool(twice), tool(slow)]))
    assert values(asked(await mas.resume("t"))) == ["second"]
    (question,) = (await mas.trace("t")).interrupts
    assert (await mas.resume("t", {question["id"]: "no"})).output == [["yes", "no"], None]
    assert (await mas.trace("t")).interrupts == []


async def test_a_tool_s_retry_keeps_its_answers(start):
    used = []

    def flaky():
        used.append(interrupt("sure?"))
        if len(used) == 1:
            raise ConnectionError
        return "done"

    mas = await start(tool(flaky, retries=2, delay=0))
    paused = await mas.chat_with_agent({"callee": "flaky"})
    assert (await answer(mas, paused, "yes")).output == "done"
    assert used == ["yes", "yes"]


async def test_an_earlier_yes_does_not_overrule_a_no_to_an_agent_s_retry(start):
    used = []

    def flaky():
        used.append(decision := interrupt("sure?"))
        if decision == "yes":
            raise ConnectionError
        return "left alone"

    async def insist(request):
        response = await request.call(callee="flaky", arguments={})
        assert response.state is OxyState.COMPLETED
        return response

    mas = await start(
        tool(flaky),
        oxy.WorkflowAgent(
            name="top", sub_agents=["sub"], func_workflow=lambda r: r.call(callee="sub")
        ),
        oxy.WorkflowAgent(name="sub", tools=["flaky"], func_workflow=insist, retries=2, delay=0),
    )
    response = await answer(mas, await mas.chat_with_agent({"callee": "top", "query": ""}), "yes")
    while response.state is OxyState.PAUSED:
        response = await answer(mas, response, "no")
    assert (response.output, used) == ("left alone", ["yes", "no"])


async def test_questions_and_answers_beyond_json_stay_as_they_are(start):
    flow = oxy.Workflow(name="flow", func_workflow=lambda _: [interrupt(2**100), interrupt("")])
    mas = await start(flow)
    paused = await mas.chat_with_agent({"query": ""})
    assert values(asked(paused)) == [2**100]
    done = await answer(mas, await answer(mas, paused, 2**100), None)
    assert done.output == [2**100, None]


@pytest.mark.sqlite_only
async def test_a_pause_inside_a_user_s_graph_is_answered_only_through_that_graph(start):
    def workflow(request):
        return interrupt(request.current_trace_id)

    mas = await start(oxy.Workflow(name="flow", func_workflow=workflow))
    builder = StateGraph(MessagesState).add_node("flow", mas.graph()).add_edge(START, "flow")
    host, config = builder.compile(InMemorySaver()), {"configurable": {"thread_id": "1"}}
    (question,) = (await host.ainvoke({"messages": ["go"]}, config))["__interrupt__"]
    with pytest.raises(Conflict, match="your own graph"):
        await mas.resume(question.value, {question.id: "here"})
    assert (await host.ainvoke(Command(resume="there"), config))["messages"][-1].text == "there"


@pytest.mark.sqlite_only
async def test_a_list_that_grows_between_pauses_keeps_every_item(start):
    def note(item: int, request: OxyRequest):
        request.shared_data.setdefault("items", []).append(item)

    async def workflow(request):
        for item in range(3):
            await request.call(callee="note", arguments={"item": item})
            interrupt(item)
        return request.shared_data["items"]

    mas = await start(
        tool(note), oxy.WorkflowAgent(name="flow", tools=["note"], func_workflow=workflow)
    )
    response = await mas.chat_with_agent({"query": ""})
    for _ in range(3):
        response = await answer(mas, response, "go on")
    assert response.output == [0, 1, 2]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("fast_callee", ["count", "sub"])
async def test_parallel_changes_to_one_key_come_back_as_they_were(start, fast_callee):
    async def count(name: str, request: OxyRequest):
        data = request.shared_data
        while name == "slow" and not await has_counted(request):
            await asyncio.sleep(0.002)
        data["n"] = data.get("n", 0) + 1
        if "names" not in data:
            data["names"] = []
        data["names"].append(name)

    async def has_counted(request):
        return any(node.finished for node in (await mas.trace("t")).find("count"))

    async def sub(request):
        await request.call(callee="count", arguments={"name": "fast"})
        interrupt("sub")

    async def top(request):
        await asyncio.gather(
            request.call(callee="count", arguments={"name": "slow"}),
            request.call(callee=fast_callee, arguments={"name": "fast"}),
        )
        if fast_callee == "count":
            interrupt("top")
        return dict(request.shared_data)

    mas = await start(
        tool(count),
        oxy.WorkflowAgent(name="top", tools=["count"], sub_agents=["sub"], func_workflow=top),
        oxy.WorkflowAgent(name="sub", tools=["count"], func_workflow=sub),
    )
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    assert (await answer(mas, paused, "go on")).output == {"n": 2, "names": ["fast", "slow"]}


@pytest.mark.sqlite_only
async def test_gathered_branches_see_their_data_as_they_first_did(start):
    steps, fast_is_done = [], asyncio.Event()

    async def step(name: str, number: int):
        steps.append((name, number))
        if name == "slow":
            await fast_is_done.wait()

    async def branch(request, name):
        for _ in range(2):
            number = request.shared_data.get(name, 0)
            await request.call(callee="step", arguments={"name": name, "number": number})
            request.shared_data[name] = request.shared_data.get(name, 0) + 1
        fast_is_done.set()

    async def workflow(request):
        await asyncio.gather(branch(request, "slow"), branch(request, "fast"))
        interrupt("")
        return dict(request.shared_data)

    mas = await start(
        tool(step), oxy.WorkflowAgent(name="flow", tools=["step"], func_workflow=workflow)
    )
    done = await answer(mas, await mas.chat_with_agent({"query": ""}), "go on")
    assert (done.output, len(steps)) == ({"slow": 2, "fast": 2}, 4)


@pytest.mark.parametrize("callee", ["flow", "boss"])
async def test_a_finished_workflow_s_data_outlasts_a_pause_in_its_output_hook(start, pay, callee):
    async def workflow(request):
        request.group_data["runs"] = request.group_data.get("runs", 0) + 1
        request.shared_data["receipt"] = (
            await request.call(callee="pay", arguments={"amount": 5})
        ).output
        return "done"

    def review(response):
        interrupt("Send it?")

    mas = await start(
        once(tool_call("flow", query="go")),
        pay(),
        oxy.WorkflowAgent(
            name="flow", func_workflow=workflow, tools=["pay"], func_process_output=review
        ),
        oxy.ReActAgent(name="boss", sub_agents=["flow"]),
    )
    paused = await mas.chat_with_agent({"query": "go", "callee": callee, "current_trace_id": "t"})
    request = (await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "yes"})).oxy_request
    assert (request.group_data, request.shared_data) == ({"runs": 1}, {"receipt": "paid 5"})
