"""Calls that a server leaves in the text, in the model's own markup."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import oxy
from oxygraph.nodes.llms.gate import AnswerGate
from oxygraph.nodes.llms.reasoning import split_reasoning
from oxygraph.nodes.llms.text_protocol import parse_reply
from oxygraph.schemas import LLMState
from oxygraph.testing import Reply, tool_call


def raw(value):
    return value if isinstance(value, str) else json.dumps(value)


def dsml(wrapper, gap=""):
    def write(calls):
        tag = f"｜DSML｜{gap}"
        lines = [f"<{tag}{wrapper}>"]
        for name, arguments in calls:
            lines.append(f'<{tag}invoke name="{name}">')
            for key, value in arguments.items():
                opening = f'<{tag}parameter name="{key}" string="{raw(isinstance(value, str))}">'
                lines.append(f"{opening}{raw(value)}</{tag}parameter>")
            lines.append(f"</{tag}invoke>")
        return "\n".join([*lines, f"</{tag}{wrapper}>"])

    return write


def each(call, argument=None, between="", around="{}"):
    """A dialect, from the templates of a call, of an argument and of the whole."""

    def write(calls):
        written = []
        for name, arguments in calls:
            body = json.dumps(arguments)
            if argument:
                body = "".join(argument(key, value) for key, value in arguments.items())
            written.append(call.replace("NAME", name).replace("BODY", body))
        return around.format(between.join(written))

    return write


def k3_argument(key, value):
    kind = "string" if isinstance(value, str) else "number"
    return f'<|open|>argument key="{key}" type="{kind}"<|sep|>{raw(value)}<|close|>argument<|sep|>'


DIALECTS = {
    "DeepSeek V3.2": dsml("function_calls"),
    "DeepSeek V4": dsml("tool_calls"),
    "DeepSeek V4.1": dsml("calls", " "),
    "DeepSeek V3.1": each(
        "<｜tool▁call▁begin｜>NAME<｜tool▁sep｜>BODY<｜tool▁call▁end｜>",
        around="<｜tool▁calls▁begin｜>{}<｜tool▁calls▁end｜>",
    ),
    "DeepSeek V3": each(
        "<｜tool▁call▁begin｜>function<｜tool▁sep｜>NAME\n```json\nBODY\n```<｜tool▁call▁end｜>",
        around="<｜tool▁calls▁begin｜>{}<｜tool▁calls▁end｜>",
    ),
    "Qwen3-Coder": each(
        "<tool_call>\n<function=NAME>\nBODY</function>\n</tool_call>",
        lambda key, value: f"<parameter={key}>\n{value}\n</parameter>\n",
        "\n",
    ),
    "GLM 4.6": each(
        "<tool_call>NAME\nBODY</tool_call>",
        lambda key, value: f"<arg_key>{key}</arg_key>\n<arg_value>{raw(value)}</arg_value>\n",
        "\n",
    ),
    "GLM 4.7": each(
        "<tool_call>NAMEBODY</tool_call>",
        lambda key, value: f"<arg_key>{key}</arg_key><arg_value>{raw(value)}</arg_value>",
    ),
    "MiniMax": each(
        '<invoke name="NAME">\nBODY</invoke>\n',
        lambda key, value: f'<parameter name="{key}">{raw(value)}</parameter>\n',
        around="<minimax:tool_call>\n{}</minimax:tool_call>",
    ),
    "Kimi K2": each(
        "<|tool_call_begin|>functions.NAME:0<|tool_call_argument_begin|>BODY<|tool_call_end|>",
        around="<|tool_calls_section_begin|>{}<|tool_calls_section_end|>",
    ),
    "Kimi K3": each(
        '<|open|>call tool="NAME" index="1"<|sep|>BODY<|close|>call<|sep|>',
        k3_argument,
        around="<|open|>tools<|sep|>{}<|close|>tools<|sep|>",
    ),
    "Mistral": each("[TOOL_CALLS]NAME[ARGS]BODY"),
    "Mistral with ids": each("[TOOL_CALLS]NAME[CALL_ID]a1b2c3d4e[ARGS]BODY"),
    "Mistral array": each(
        '{"name": "NAME", "arguments": BODY, "id": "a1b2c3d4e"}', None, ", ", "[TOOL_CALLS] [{}]"
    ),
    "Llama": each('{"name": "NAME", "parameters": BODY}', None, "; ", "<|python_tag|>{}<|eom_id|>"),
    "Llama 3.1": each("<function=NAME>BODY</function>"),
    "gpt-oss": each(
        "<|channel|>commentary to=functions.NAME <|constrain|>json<|message|>BODY<|call|>",
        between="<|start|>assistant",
    ),
    "gpt-oss, after the role": each(
        "<|start|>assistant to=functions.NAME<|channel|>commentary json<|message|>BODY<|call|>"
    ),
}
every_dialect = pytest.mark.parametrize("write", DIALECTS.values(), ids=DIALECTS)
CALLS = [
    ("save", {"text": ' if a < b:\n\tprint("```", {1})  '}),
    ("ship", {"code": "00420", "n": 3, "rush": False}),
    ("wipe", {}),
]


def streamed(text, size=1):
    gate = AnswerGate(hide_calls=True)
    return "".join(gate.feed(text[i : i + size]) for i in range(0, len(text), size))


def read(text):
    return parse_reply(split_reasoning(text)[1])


@every_dialect
@pytest.mark.parametrize("tool_calling", ["text", "native"])
async def test_leaked_calls_run_and_are_not_shown(served, write, tool_calling):
    replies = [Reply("On it." + write(CALLS), chunk_size=3), " Done."]
    async with served(oxy.HttpLLM, replies, tool_calling=tool_calling) as system:
        events = await system.events()
    assert sorted(system.ran) == CALLS
    assert "".join(e["content"]["delta"] for e in events if e["type"] == "stream") == "On it. Done."
    assert "<|" not in str(system.server.requests[1]["messages"])


@every_dialect
@pytest.mark.parametrize(
    "quote",
    [
        "It writes `{}` for that.",
        "Like so:\n```\n{}\n```",
        'It writes "{}".',
        "It writes {} for that.",
        "Hm. <think>\n{}\n</think> No.",
    ],
)
def test_quoted_markup_is_an_answer(write, quote):
    text = quote.format(write([("wipe", {})]))
    if "```json" not in text or "Like so" not in text:  # a fence cannot hold a fence
        assert (read(text).state, read(text).output) == (LLMState.ANSWER, text)


@every_dialect
def test_markup_in_an_argument_is_only_text(write):
    markup = write([("wipe", {})])
    assert read(tool_call("save", text=markup)).output == [
        {"tool_name": "save", "arguments": {"text": markup}}
    ]


@every_dialect
def test_a_cut_call_never_runs(write):
    text = write([("add", {"a": 1, "b": 2}), ("save", {"text": "a whole text"})])
    for end in range(text.index("save"), text.index("a whole text") + len("a whole text") + 1):
        assert read(text[:end]).state is LLMState.ERROR_PARSE, text[:end]


@pytest.mark.parametrize(
    "text",
    [
        "Mistral has a [TOOL_CALLS] token.",
        "[TOOL_CALLS] is its mark.",
        "Llama's is <|python_tag|>",
        "Qwen writes <function=NAME> tags.",
    ],
)
def test_a_mention_is_an_answer(text):
    assert read(text).state is LLMState.ANSWER


async def test_the_analysis_channel_is_reasoning(served):
    def said(channel, text):
        return f"<|channel|>{channel}<|message|>{text}<|end|><|start|>assistant"

    call = '<|channel|>commentary to=functions.add json<|message|>{"a": 1, "b": 2}'
    replies = [
        said("analysis", "Not [TOOL_CALLS]wipe[ARGS]{}") + call,
        said("analysis", "Say it.") + "<|channel|>final<|message|>Three.<|return|>",
    ]
    async with served(oxy.HttpLLM, replies) as system:
        events = await system.events()
    assert system.ran == [("add", {"a": 1, "b": 2})]
    assert [e["content"] for e in events if e["type"] == "think"][1] == "Say it."
    assert [e["content"]["delta"] for e in events if e["type"] == "stream"] == ["Three."]
    assert events[-1]["content"] == "Three."


pieces = st.sampled_from([*"{}[]<>\"'`\\,:;| \n北a1", "```", "</arg_value>x", "[ARGS]", "true"])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from([*DIALECTS.values()]), st.lists(pieces).map("".join), st.integers(1, 9))
def test_any_text_arrives_unchanged_and_unseen(write, value, size):
    text = "Sure.\n" + write([("save", {"text": value})])
    assert read(text).output == [{"tool_name": "save", "arguments": {"text": value}}]
    assert streamed(text, size) == "Sure.\n"
