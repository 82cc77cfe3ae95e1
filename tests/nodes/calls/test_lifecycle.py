import asyncio
import logging
import sys
import threading
from decimal import Decimal

import numpy
import pytest

from oxygraph import Config, Oxy, OxyRequest, OxyResponse, OxyState, oxy
from oxygraph.errors import CallFailed
from oxygraph.testing import Reply, ScriptedLLM, tool_call

STAGES = [
    *("_pre_process", "_pre_log", "_pre_save_data", "_format_input", "_pre_send_message"),
    *("_before_execute", "_execute", "_after_execute", "_post_process", "_post_log"),
    *("_post_save_data", "_format_output", "_post_send_message"),
]


def done(output):
    return OxyResponse(state=OxyState.COMPLETED, output=output)


def tool(name, function, **fields):
    return oxy.FunctionTool(name=name, func_process=function, **fields)


async def run(mas, callee, **arguments):
    return await mas.chat_with_agent({"callee": callee, **arguments})


async def test_middleware_and_stages_run_in_order(start):
    order = []

    def noting(stage):
        async def method(self, value):
            order.append(stage)
            return done("") if stage == "_execute" else await getattr(Oxy, stage)(self, value)

        return method

    def middleware(label):
        async def wrap(request, call_next):
            order.append(f"{label} in")
            response = await call_next(request)
            order.append(f"{label} out")
            return response

        return wrap

    noisy = type("Noisy", (Oxy,), {"__module__": __name__} | {s: noting(s) for s in STAGES})
    component = noisy(name="noisy", node_middleware=[middleware("own")])
    mas = await start(component, node_middleware=[middleware("shared")])
    await mas.call("noisy", {})
    assert order == ["shared in", "own in", *STAGES, "own out", "shared out"]


async def test_the_record_holds_the_processed_input_and_the_unformatted_output(start):
    def add_to_query(suffix):
        return lambda request: request.clone_with(arguments={"query": request.get_query() + suffix})

    def add_to_output(suffix):
        async def hook(response):
            response.output += suffix
            return response

        return hook

    component = Oxy(
        name="echo",
        func_process_input=add_to_query("1"),
        func_format_input=add_to_query("2"),
        func_execute=lambda request: done(request.get_query() + "3"),
        func_process_output=add_to_output("4"),
        func_format_output=add_to_output("5"),
    )
    mas = await start(component)
    assert (await run(mas, "echo", query="0", current_trace_id="t")).output == "012345"
    (node,) = (await mas.trace("t")).nodes
    assert (node.input, node.output) == ({"query": "01"}, "01234")


@pytest.mark.parametrize("hook", ["func_process_input", "func_execute", "func_format_output"])
@pytest.mark.parametrize(
    ("behaviour", "cause"), [(lambda _: 1 / 0, "ZeroDivision"), (str, "must return")]
)
async def test_a_broken_hook_fails_the_call_with_its_cause(start, hook, behaviour, cause):
    fields = {"func_execute": lambda request: done("ok"), hook: behaviour}
    mas = await start(Oxy(name="x", friendly_error_text="Sorry.", **fields))
    response = await run(mas, "x", current_trace_id="t")
    # After the work, the hook has cost the call its result, and the caller must hear of its effect.
    effect = " The work of 'x' was done before the failure." * (hook == "func_format_output")
    assert (response.state, response.output) == (OxyState.FAILED, f"Sorry.{effect}")
    assert cause in response.extra["error"]
    assert (await mas.trace("t")).nodes[0].state is OxyState.FAILED


async def test_semaphore_and_timeout(start):
    running, most = 0, 0
    two_are_in = asyncio.Event()

    async def work():
        nonlocal running, most
        running += 1
        most = max(most, running)
        if running == 2:
            two_are_in.set()
        await two_are_in.wait()
        await asyncio.sleep(0.01)
        running -= 1

    mas = await start(
        tool("work", work, semaphore=2), tool("hang", lambda: asyncio.sleep(60), timeout=0.01)
    )
    await asyncio.gather(*(mas.call("work") for _ in range(6)))
    assert most == 2
    with pytest.raises(CallFailed, match=r"'hang' timed out after 0\.01 s"):
        await mas.call("hang")


async def test_a_tool_is_retried_only_when_asked(start):
    attempts = []

    def flaky(request: OxyRequest):
        attempts.append((request.callee, request.node_id))
        raise OSError("down")

    mas = await start(tool("once", flaky), tool("thrice", flaky, retries=3, delay=0))
    for name in ("once", "thrice"):
        with pytest.raises(CallFailed, match="OSError: down"):
            await mas.call(name)
    assert [name for name, _ in attempts] == ["once", "thrice", "thrice", "thrice"]
    assert len(set(attempts)) == 2


@pytest.mark.parametrize("callee", ["bot", "outer"])
async def test_an_agent_s_retry_repeats_no_finished_call(start, callee):
    paid = []
    llm = ScriptedLLM(replies=[tool_call("pay"), Reply(status=400), "done"])

    async def delegate(request):
        return (await request.call(callee="bot")).output

    mas = await start(
        llm,
        tool("pay", lambda: paid.append(1)),
        oxy.ReActAgent(name="bot", tools=["pay"], retries=2, delay=0),
        oxy.WorkflowAgent(name="outer", sub_agents=["bot"], func_workflow=delegate),
    )
    assert await mas.call(callee, {"query": "pay"}) == "done"
    assert (paid, len(llm.requests)) == ([1], 3)


async def test_permissions_and_unknown_names(start):
    async def workflow(request):
        names = ("listed", "unlisted", "open", "lsited")
        return [await request.call(callee=name, arguments={}) for name in names]

    mas = await start(
        tool("listed", lambda: 1),
        tool("unlisted", lambda: 2),
        tool("open", lambda: 3, is_permission_required=False),
        tool("flow", workflow_tool(workflow), permitted_tool_name_list=["listed"]),
    )
    responses = await mas.call("flow")
    assert [r.state.name for r in responses] == ["COMPLETED", "SKIPPED", "COMPLETED", "FAILED"]
    assert "Did you mean 'listed'?" in responses[-1].output


def workflow_tool(workflow):
    async def function(request: OxyRequest):
        return await workflow(request)

    return function


async def test_endless_recursion_is_refused(start):
    async def again(request: OxyRequest):
        return (await request.call(callee="again")).output

    mas = await start(tool("again", again, is_permission_required=False))
    assert "nested more than 64 deep" in await mas.call("again")


async def test_preceding_outputs_fill_the_prompt(start):
    llm = ScriptedLLM(replies=["ok"])
    agent = oxy.ChatAgent(name="bot", prompt="Know: ${preceding_text}", preceding_oxy=["a", "b"])
    mas = await start(llm, agent, tool("a", lambda query: query * 2), tool("b", lambda: "B"))
    await mas.call("bot", {"query": "q"})
    assert llm.requests[0][0]["content"] == "Know: qq\nB"


async def test_usage_adds_up_and_a_record_has_the_full_prompt(start):
    llm = ScriptedLLM(replies=[tool_call("t"), tool_call("t"), "done"])
    mas = await start(llm, tool("t", lambda: "r"), oxy.ReActAgent(name="bot", tools=["t"]))
    response = await run(mas, "bot", query="q", current_trace_id="t")
    trace = await mas.trace("t")
    calls = trace.find("default_llm")
    assert [call.input["messages"] for call in calls] == llm.requests
    total = sum(call.extra["usage"]["total_tokens"] for call in calls)
    assert (
        response.extra["usage"]["total_tokens"] == trace.roots[0].usage["total_tokens"] == total > 0
    )


async def test_events_can_be_added_silenced_and_rewritten(start):
    async def speak(request: OxyRequest):
        await request.send_message({"type": "note", "content": "北京"})

    async def sign(message, request):
        message["data"]["by"] = request.callee
        return message

    Config.set_message_is_send_observation(False)
    mas = await start(tool("speak", speak, is_send_tool_call=False), func_process_message=sign)
    events = [event async for event in mas.stream({"callee": "speak"})]
    assert [(event["type"], event["by"]) for event in events] == [
        ("note", "speak"),
        ("answer", "speak"),
    ]
    assert events[0]["content"] == "北京"


async def test_a_call_waits_for_those_that_it_started(start):
    effects = []

    async def later():
        await asyncio.sleep(0.01)
        effects.append("later")

    async def starter(request: OxyRequest):
        await request.call_async(callee="later", arguments={})
        effects.append("first")

    mas = await start(tool("later", later), tool("starter", starter, permitted_oxy=["later"]))
    await mas.call("starter")
    assert effects == ["first", "later"]


async def test_a_log_line_is_one_line(start, caplog):
    mas = await start(tool("t", lambda text: text))
    with caplog.at_level(logging.INFO, logger="oxygraph"):
        await mas.call("t", {"text": "a\nb\x1b[2J"})
    assert caplog.messages[-1] == "user > t >> a b [2J"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (threading.Lock(), "lock object"),
        (Decimal("1.10"), "1.10"),
        ({"n": 2**100}, str(2**100)),
        ({"城市": "北京🙂"}, '{"城市":"北京🙂"}'),
        ("nul\0 and \ud800", "nul\0 and \ufffd"),
        ({"k\ud800": [b"\xff", {1, 2}, float("nan")]}, "k\ufffd"),
    ],
    ids=["lock", "decimal", "huge", "chinese", "surrogate", "mixed"],
)
async def test_any_value_leaves_the_conversation_usable(start, value, text):
    def odd(request: OxyRequest):
        request.group_data["odd"] = request.shared_data["odd"] = value
        return value

    llm = ScriptedLLM(replies=[tool_call("odd"), "one", "two"])
    mas = await start(
        llm,
        tool("odd", odd),
        oxy.ReActAgent(name="bot", tools=["odd"]),
        oxy.Workflow(name="flow", func_workflow=lambda request: value),
    )
    first = await run(mas, "bot", query=value, extra=value, current_trace_id="1")
    assert first.output == "one"
    assert text in llm.requests[-1][-1]["content"]
    assert (
        await run(mas, "flow", query="", from_trace_id="1", current_trace_id="2")
    ).state is OxyState.COMPLETED
    assert (await run(mas, "bot", query="\0\ud800", from_trace_id="2")).output == "two"
    assert len((await mas.trace("1")).nodes) == 4


@pytest.mark.sqlite_only
async def test_a_tool_that_exits_fails_its_call_and_not_the_process(start):
    response = await run(await start(tool("quit", lambda: sys.exit(2))), "quit")
    assert response.state is OxyState.FAILED
    assert "sys.exit(2)" in response.output


@pytest.mark.sqlite_only
async def test_a_numpy_number_is_replayed_as_a_number(start):
    mas = await start(tool("count", lambda: numpy.int64(3)))
    await run(mas, "count", current_trace_id="t")
    assert (await mas.resume("t")).output == 3
