"""Reading calls, answers and reasoning from a model's text, whole and as it streams."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oxygraph.nodes.llms.gate import AnswerGate
from oxygraph.nodes.llms.json_text import MAX_NESTING, json_spans
from oxygraph.nodes.llms.reasoning import split_reasoning
from oxygraph.nodes.llms.text_protocol import parse_reply
from oxygraph.schemas import LLMState
from oxygraph.testing import tool_call

ADD = tool_call("add", a=1, b=2)
WIPE = tool_call("wipe")
ADDED = ("add", {"a": 1, "b": 2})
WIPED = ("wipe", {})


def save(raw):
    return '{"tool_name": "save", "arguments": {"text": ' + raw + "}}"


def saved(text):
    return [("save", {"text": text})]


CALLS = [
    (f"[{ADD}, {WIPE}]", [ADDED, WIPED]),
    (f"```\n[\n{ADD},\n{WIPE},\n]\n```", [ADDED, WIPED]),
    (f"I'll add them [1], using {{x}} and it's done: {ADD}", [ADDED]),
    (f"First:\n{ADD}\nand then:\n{WIPE}", [ADDED, WIPED]),
    (f"I will call `{ADD}`", [ADDED]),
    (f"\ufeff```JSON\r\n{ADD}\r\n```\r\n", [ADDED]),
    (f"```json\n{ADD}", [ADDED]),
    (f"```python\n{ADD}\n```", [ADDED]),
    (f"{ADD}}}", [ADDED]),
    ("{'tool_name': 'add', 'arguments': {'a': 1, 'b': 2}}", [ADDED]),
    ("{tool_name: add, arguments: {a: 1 b: 2}}", [ADDED]),
    ("{“tool_name”: “wipe”}", [WIPED]),
    ('{\n"tool_name": "add", // sum }\n"arguments": {"a": 1, /* " */ "b": 2 # two\n}}', [ADDED]),
    ('{"tool_name": "add"\n"arguments": {"a": 1, "b": 2}}', [ADDED]),
    ('{"arguments": {"a": 1, "b": 2}, "tool_name": "add"}', [ADDED]),
    (r'{"tool_name": "add", "arguments": "{\"a\": 1, \"b\": 2}"}', [ADDED]),
    ('{"tool_name": "wipe", "arguments": null}', [WIPED]),
    ('<tool_call>{"name": "add", "parameters": {"a": 1, "b": 2}}</tool_call>', [ADDED]),
    ('<tool_call>\n{"name": "wipe"}\n</tool_call>\n<tool_call>\n{"name": "wipe"}', [WIPED] * 2),
    ('{"name": "add", "arguments": {"a": 1, "b": 2}}', [ADDED]),
    (f'{{"think": "Both.", "tool_calls": [{ADD}, {WIPE}]}}', [ADDED, WIPED]),
    (f"<thinking>Not {WIPE}.</thinking>\n{ADD}", [ADDED]),
    (save("[True, None, (1, 'x'),]"), saved([True, None, [1, "x"]])),
    (save('"one\n\ttwo \n",'), saved("one\n\ttwo \n")),
    (save('"He said "hi", then left"'), saved('He said "hi", then left')),
    (save('"print("a", "b")"'), saved('print("a", "b")')),
    (save('"a 5" nail"'), saved('a 5" nail')),
    (save("'it's Bo\\'s'"), saved("it's Bo's")),
    (save(r'"\d+ \u5317"'), saved("\\d+ 北")),
    (save("00420"), saved("00420")),
    (save(WIPE), saved(json.loads(WIPE))),
    (save(json.dumps(WIPE)), saved(WIPE)),
    (f"{ADD}\nObservation: 4\n{WIPE}\nFinal answer: 4", [ADDED]),
    (f"{ADD}\nTool [add] execution result: 4\n{WIPE[:20]}", [ADDED]),
    (f'{ADD}\n{{"result": 4}}\n{WIPE}', [ADDED]),
    (f"<tool_call>{ADD}</tool_call><tool_response>4</tool_response><tool_call>{WIPE}", [ADDED]),
]
ANSWERS = [
    "Plain words.",
    "  Spaces are kept.\n",
    '{"name": "Ada", "arguments": ["one", "two"]}',
    'The user is:\n```json\n{"name": "add", "age": 3}\n```',
    '{"tools": [{"tool_name": "wipe"}]}',
    'Each call needs a "tool_name": the name of a tool.',
    'Send {"tool_name": ..., "arguments": ...} to call one.',
    f"Sending `{WIPE}` would erase it all.",
    f"```python\npayload = {WIPE}\n```",
    f"Well. <think>Maybe {WIPE}</think> Nothing to do.",
    "Qwen wraps calls in `<tool_call>` tags.",
    "```js\nif (a < b) { return {x: f(1)}; }\n```\nSee [the docs](https://example.com) and [1].",
    "The interval [0, 1) and the set {1, 2}.",
    "A block opens with {",
    '{"city": "Par',
]
REFUSED = [
    "",
    " \n",
    ADD[:-1],
    f"{ADD}\n{WIPE[:-4]}",
    f"[{ADD}, {WIPE}",
    f"```json\n{ADD[:-2]}\n```",
    f"{ADD[:-3]}\n{ADD}",
    '{"think": "I should call',
    '{"tool_na',
    '<tool_call>\n{"na',
    "<tool_call>add(1, 2)</tool_call>",
    '{"tool_name": null}',
    '{"tool_name": "add", "a": 1, "b": 2}',
    '{"tool_name": "add", "arguments": [1, 2]}',
    r'{"tool_name": "add", "arguments": "{\"a\": 1"}',
    '{"tool_name"： "wipe"}',
    ADD.replace("{", "{{").replace("}", "}}"),
    save('"""one\ntwo"""'),
    save(""),
    save("..."),
    save("1 + 2"),
    save("[1, 2, ...]"),
    save('"{"a": "b", "c": "d"}"'),
    save(f'..., "then": {WIPE}'),
    save("[" * MAX_NESTING + "]" * MAX_NESTING),
]


def json_values(text):
    return [span.value for span in json_spans(text) if span.state == "whole"]


def calls_in(text):
    reply = parse_reply(text)
    assert reply.state is LLMState.TOOL_CALL, reply.output
    return [(call["tool_name"], call["arguments"]) for call in reply.output]


def streamed(text, size=1, hide_calls=True):
    gate = AnswerGate(hide_calls=hide_calls)
    return "".join(gate.feed(text[i : i + size]) for i in range(0, len(text), size)), gate.shut


@pytest.mark.parametrize(("text", "calls"), CALLS)
def test_calls_are_read_and_never_streamed(text, calls):
    assert calls_in(text) == calls
    shown, shut = streamed(text + " " * 40)
    assert shut
    assert "tool_" not in shown and "arguments" not in shown


@pytest.mark.parametrize("text", ANSWERS)
def test_answers_are_left_as_they_are(text):
    reply = parse_reply(text)
    assert (reply.state, reply.output) == (LLMState.ANSWER, text)
    assert text.startswith(streamed(text)[0])


@pytest.mark.parametrize("text", REFUSED)
def test_missing_content_is_never_invented(text):
    assert parse_reply(text).state is LLMState.ERROR_PARSE


def test_a_call_keeps_its_remarks_and_loses_what_was_invented_after_it():
    call = '```json\n{"think": "Sum.", "tool_name": "add", "trust_mode": 1}\n```'
    reply = parse_reply(call + "\nObservation: 4\nIt is 4.")
    assert reply.output == [{"tool_name": "add", "arguments": {}, "think": "Sum.", "trust_mode": 1}]
    assert reply.ori_response == call


def test_json_values_are_the_whole_outermost_ones():
    text = 'Plan {x}:\n```json\n{\'steps\': [\'a\', \'b\',]}\n```\nor ["c"], or {"steps": ["d"], "e'
    assert json_values(text) == [{"steps": ["a", "b"]}, ["c"]]


@pytest.mark.parametrize(
    ("text", "reasoning", "rest"),
    [
        ("\n<think>\nHm.\n</think>\n\nYes.", "Hm.", "Yes."),
        ("<think>a</think> <think>b</think>Yes.", "a\nb", "Yes."),
        (f"<think>Maybe {WIPE}", f"Maybe {WIPE}", ""),
        (f"Maybe {WIPE}. No.</think>\nYes.", f"Maybe {WIPE}. No.", "Yes."),
        ("Say {a: b c</think>Yes.", "Say {a: b c", "Yes."),
    ],
)
def test_reasoning_is_split_off(text, reasoning, rest):
    assert split_reasoning(text) == (reasoning, rest)


@pytest.mark.parametrize(
    "text",
    [
        " No reasoning. ",
        save('"a </think> b"'),
        save('"a </think> b"')[:-3],
        "It ends with `</think>`.",
        "The tag </think> ends it.",
        "```xml\n</think>\n```",
        "Write <think>this</think> first.",
        "<tool><think>Sum.</think><tool_name>add</tool_name></tool>",
        "<answer><think>Easy.</think>3</answer>",
    ],
)
def test_other_think_tags_stay(text):
    assert split_reasoning(text) == ("", text)


@pytest.mark.parametrize(
    "text",
    [
        "Use {x}, a[0], `code`, a < b and [a link](https://example.com).",
        '```python\nd = {"a": 1}\n```\nDone.',
        '```json\n{"name": "Ada"}\n```\nDone.',
        "<answer><think>Easy.</think>3</answer>",
    ],
)
def test_the_gate_releases_what_turns_out_not_to_be_a_call(text):
    assert streamed(text) == (text, False)


def test_the_gate_drops_reasoning_whether_or_not_it_hides_calls():
    assert streamed(f" <think>{WIPE}</think>\n{ADD}", hide_calls=False) == (ADD, False)
    assert streamed("Hm.</think>Yes.") == ("Hm.", True)


@pytest.mark.parametrize("unit", ["{", "[", '{"a":', '["a" ', "{/*", "`", "<think>", '{"a":"\\'])
def test_hostile_text_is_read_without_recursion_or_a_stall(unit):
    text = unit * (100_000 // len(unit))
    assert parse_reply(split_reasoning(text + "</think>")[1]).state is not LLMState.TOOL_CALL
    assert text.startswith(streamed(text, 50)[0])


quick = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
FRAGMENTS = [*"{}[]()\"'`\\,:#<> \na1北", "```", "json", "//", "/*", "true", "tool_name", '"a":']
TAGS = ["<think>", "</think>", "<tool_call>"]
tricky = st.lists(st.sampled_from(FRAGMENTS + TAGS), max_size=12).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | tricky,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(tricky, inner, max_size=3),
    max_leaves=6,
)
arguments = st.dictionaries(tricky, values, max_size=3)
spellings = st.sampled_from([json.dumps, repr, lambda call: json.dumps(call, indent=1)[:-1] + ",}"])
wrappers = st.sampled_from(["%s", "Sure.\n```json\n%s\n```", "<think>x</think>%s", "<tool_call>%s"])


@quick
@given(arguments, spellings, wrappers, st.integers(1, 9))
def test_any_arguments_arrive_unchanged_and_unseen(arguments, spell, wrapper, size):
    text = wrapper % spell({"arguments": arguments, "tool_name": "f"})
    assert calls_in(split_reasoning(text)[1]) == [("f", arguments)]
    assert streamed(text, size)[0] in ("", "Sure.\n")


@quick
@given(arguments, spellings)
def test_no_prefix_of_a_call_runs(arguments, spell):
    text = spell({"tool_name": "f", "arguments": arguments})
    for end in range(0, len(text), 1 + len(text) // 40):
        assert parse_reply(text[:end]).state is LLMState.ERROR_PARSE, text[:end]


@settings(quick, max_examples=300)
@given(
    st.sampled_from(["", "<think>x</think> ", " <think>"]),
    st.lists(st.sampled_from([*FRAGMENTS, "<think>", "<tool_call>", ADD]), max_size=25),
    st.integers(1, 9),
    st.booleans(),
)
def test_the_gate_shows_a_prefix_of_the_answer(opening, fragments, size, hide_calls):
    text = opening + "".join(fragments)
    rest = split_reasoning(text)[1]
    shown, _ = streamed(text, size, hide_calls)
    assert rest.startswith(shown)
    if hide_calls and parse_reply(rest).state is LLMState.TOOL_CALL:
        assert not any(
            isinstance(value, dict) and "tool_name" in value for value in json_values(shown)
        )
