"""Replies that real models give, through a ReAct agent and a model server."""

import json

import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

ADD = tool_call("add", a=1, b=2)
WIPE = tool_call("wipe")
ADDED = ("add", {"a": 1, "b": 2})
ADDED_AGAIN = ("add", {"a": 3, "b": 4})
CODE = "```py\nx = {}\n```"
JSON_ANSWER = '{"city": "北京", "ok": true}'


def fenced(text):
    return f"```json\n{text}\n```"


def streamed_text(events):
    return "".join(event["content"]["delta"] for event in events if event["type"] == "stream")


# The replies, and the calls that run. Then the model says "done".
CALLS = {
    "fenced": ([fenced(ADD)], [ADDED]),
    "closing think tag in an argument": (
        ["<think>x</think>" + tool_call("save", text="a </think> b")],
        [("save", {"text": "a </think> b"})],
    ),
    "fence in an argument, brace in later prose": (
        [fenced(tool_call("save", text=CODE)) + "\nUse {x} next."],
        [("save", {"text": CODE})],
    ),
    "two fenced": (
        [fenced(ADD) + "\n" + fenced(tool_call("add", a=3, b=4))],
        [ADDED, ADDED_AGAIN],
    ),
    "trailing commas": ([ADD[:-2] + ",},}"], [ADDED]),
    "cut off, then whole": (
        [tool_call("save", text="half")[:-4], tool_call("save", text="half")],
        [("save", {"text": "half"})],
    ),
    "no arguments key": (['{"tool_name": "wipe"}'], [("wipe", {})]),
    "wrong argument name, then right": ([tool_call("add", x=1, b=2), ADD], [ADDED]),
    "the schema decides the types": (
        [tool_call("ship", code="00420", n="3", rush="false")],
        [("ship", {"code": "00420", "n": 3, "rush": False})],
    ),
    "tool_call tags": (
        ['<tool_call>\n{"name": "add", "arguments": {"a": 1, "b": 2}}\n</tool_call>'],
        [ADDED],
    ),
    "native though none was asked for": ([Reply(calls=[ADDED])], [ADDED]),
}
# The replies, and the answer.
ANSWERS = {
    "think block never opened": ([f"maybe {WIPE} no</think>Nothing to do."], "Nothing to do."),
    "JSON": ([JSON_ANSWER], JSON_ANSWER),
    "a call in the reasoning field": ([Reply("Kept.", reasoning=f"Not {WIPE}.")], "Kept."),
    "429, then an answer": ([Reply("slow down", status=429), "Here."], "Here."),
    "a stream that stops early": (
        [Reply("The total is 1", cut=True), "The total is 125."],
        "The total is 125.",
    ),
}


@pytest.mark.parametrize(("replies", "ran"), CALLS.values(), ids=CALLS)
async def test_calls_run(served, remote, replies, ran):
    async with served(remote, [*replies, "done"]) as system:
        response = await system.ask()
    assert (response.state, response.output) == (OxyState.COMPLETED, "done")
    assert sorted(system.ran, key=repr) == ran
    assert len(system.server.requests) == len(replies) + 1


@pytest.mark.parametrize(("replies", "answer"), ANSWERS.values(), ids=ANSWERS)
async def test_answers_run_nothing(served, remote, replies, answer):
    async with served(remote, replies) as system:
        response = await system.ask()
    assert (response.state, response.output) == (OxyState.COMPLETED, answer)
    assert system.ran == []
    assert len(system.server.requests) == len(replies)


@pytest.mark.parametrize(
    ("call", "finish_reason"),
    [
        (("add", "one and two"), None),
        (("save", '{"text": "hal'), "length"),
        (("wipe", ""), "length"),
    ],
)
async def test_unreadable_native_arguments_go_back_by_call_id(served, call, finish_reason):
    replies = [Reply(calls=[ADDED, call], finish_reason=finish_reason), "done"]
    async with served(oxy.HttpLLM, replies, tool_calling="native") as system:
        assert (await system.ask()).output == "done"
    assert system.ran == [ADDED]
    asked, *results = system.server.requests[1]["messages"][-3:]
    told = {result["tool_call_id"]: result["content"] for result in results}
    good, bad = asked["tool_calls"]
    assert told[good["id"]] == "3"
    assert "JSON" in told[bad["id"]] or "cut" in told[bad["id"]]
    assert isinstance(json.loads(bad["function"]["arguments"]), dict)  # or servers refuse it


async def test_an_invented_observation_is_dropped(served):
    invented = f"{ADD}\nObservation: 77777\n{WIPE}\nFinal answer: 77777"
    async with served(oxy.HttpLLM, [invented, "It is 3."]) as system:
        events = await system.events()
    assert system.ran == [ADDED]
    assert "77777" not in str(system.server.requests[1])
    assert streamed_text(events) == "It is 3."


async def test_native_names_are_legal_on_the_wire_and_map_back():
    def model(messages):
        if messages[-1]["role"] == "tool":
            return " ".join(sorted(m["content"] for m in messages if m["role"] == "tool"))
        names = [tool["function"]["name"] for tool in llm.tools[0]]
        assert all(n.isascii() and n.replace("-", "_").isidentifier() for n in names)
        return Reply(calls=[(name, {"query": "?"}) for name in names])

    def read(query: str):
        return "a"

    def agent(name, answer):
        return oxy.ChatAgent(name=name, llm_model=answer)

    llm = ScriptedLLM(replies=model, tool_calling="native")
    space = [
        llm,
        *(ScriptedLLM(name=answer, replies=[answer]) for answer in "bcd"),
        oxy.FunctionTool(name="fs.read", desc="Reads.", func_process=read),
        agent("天气", "b"),
        agent("新闻", "c"),
        agent("my agent", "d"),
        oxy.ReActAgent(
            name="master",
            is_master=True,
            tools=["fs.read"],
            sub_agents=["天气", "新闻", "my agent"],
        ),
    ]
    async with MAS(oxy_space=space, storage="memory") as mas:
        assert (await mas.chat_with_agent({"query": "Go."})).output == "a b c d"


@pytest.mark.parametrize("tool_calling", ["text", "native"])
async def test_the_model_sees_characters_not_escapes(served, tool_calling):
    replies = [Reply(calls=[("save", {"text": "北京🙂"})]), "done"]
    async with served(oxy.HttpLLM, replies, tool_calling=tool_calling) as system:
        await system.ask()
    assert "北京🙂" in system.server.requests[1]["messages"][-1]["content"]


async def test_reasoning_is_a_think_event_only(served, remote):
    replies = [Reply(ADD, reasoning="Sum them."), "<think>It is done.</think>\nThree."]
    async with served(remote, replies) as system:
        events = await system.events()
    assert [e["content"] for e in events if e["type"] == "think"] == ["Sum them.", "It is done."]
    assert streamed_text(events) == "Three."


async def test_a_retried_stream_shows_no_text_twice(served):
    replies = [Reply("The total is 1", cut=True), "The total is 125."]
    async with served(oxy.HttpLLM, replies) as system:
        assert streamed_text(await system.events()) == "The total is 125."


async def test_the_messages_stream_has_the_answer_and_no_raw_call(served, remote):
    async with served(remote, [fenced(ADD), "<think>Hm.</think>It is 3."]) as system:
        stream = system.mas.graph("agent").astream(
            {"messages": [("user", "Go.")]}, stream_mode="messages", subgraphs=True
        )
        said = [
            message async for _, (message, _) in stream if message.type not in ("human", "tool")
        ]
    assert "".join(message.text for message in said) == "It is 3."


async def test_text_that_proves_to_be_reasoning_is_withdrawn(served):
    async with served(
        oxy.HttpLLM, [Reply("Let me see.</think>Three.", chunk_delay=0.02)]
    ) as system:
        events = await system.events()
    withdrawals = [n for n, e in enumerate(events) if "discarded" in str(e["content"])]
    assert streamed_text(events[max(withdrawals, default=0) :]) == "Three."
