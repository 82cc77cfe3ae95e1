import json
import os
import re
import signal
import sys
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from xml.sax.saxutils import escape

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph.schemas import LLMState
from oxygraph.testing import ScriptedServer, tool_call
from tests.support.paths import ROOT

EXAMPLE = "examples.advanced.demo_custom_llm_parser"


def parse(reply):
    return import_module(EXAMPLE).parse_llm_response(reply)  # importing it creates local_file/


def xml_call(name, **arguments):
    inner = "".join(f"\n    <{key}>{value}</{key}>" for key, value in arguments.items())
    return (
        f"<tool>\n  <think>Next, {name}.</think>\n  <tool_name>{name}</tool_name>\n"
        f"  <arguments>{inner}\n  </arguments>\n</tool>"
    )


def model(messages):
    """Knows only what it is shown: the file from the prompt, and the time from the tool."""
    system, query, last = (messages[index]["content"] for index in (0, 1, -1))
    if "<tool_name>" not in system:
        return last.partition("result: ")[2] or tool_call("note_agent", query=query)
    if last == query:
        return xml_call("get_current_time", timezone="Asia/Shanghai")
    if now := re.search(r"\d{4}-\d\d-\d\dT[\d:]+\+08:00", last):
        path = re.search(r"local_file/note\.txt", system)[0]
        call = xml_call("write_file", path=path, content=f"[{now[0]}] {query.partition(': ')[2]}")
        return f"Saving it now.\n```xml\n{call}\n```"
    return "<answer><think>It is written.</think>Your memo is saved.</answer>"


def test_the_example_saves_a_memo_through_real_mcp_servers(spawn):
    started = datetime.now(UTC).replace(microsecond=0)
    with ScriptedServer(model) as server:
        llm = {"API_KEY": "key", "BASE_URL": server.url, "MODEL_NAME": "model"}
        environment = os.environ | {f"DEFAULT_LLM_{name}": value for name, value in llm.items()}
        environment["PYTHONPATH"] = str(ROOT)
        child = spawn("--port", 0, program=[sys.executable, "-m", EXAMPLE], env=environment)
        with httpx.Client(base_url=child.url(), timeout=100, trust_env=False) as client:
            query = client.get("/get_first_query").json()["data"]["first_query"]
            frames = client.post("/sse/chat", json={"query": query}).text
        child.send_signal(signal.SIGINT)
        assert child.wait() == 0

    events = [json.loads(data) for data in re.findall(r"^data: (\{.*)", frames, re.M)]
    calls = [event["content"]["callee"] for event in events if event["type"] == "tool_call"]
    assert [name for name in calls if name != "default_llm"] == [
        *("master_agent", "note_agent", "get_current_time", "write_file")
    ]
    assert (events[-1]["type"], events[-1]["content"]) == ("answer", "Your memo is saved.")
    assert not any("<" in e["content"]["delta"] for e in events if e["type"] == "stream")
    assert server.requests[0]["temperature"] == 0.1
    when, memo = re.fullmatch(r"\[(.+)\] (.+)", Path("local_file/note.txt").read_text()).groups()
    assert memo == "team standup at 3 PM in room 618"
    assert started <= datetime.fromisoformat(when) <= datetime.now(UTC)


SAVE = xml_call("save", text="x")


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        (f'Sure!\n```xml\n<?xml version="1.0"?>\n{SAVE}\n```\nDone.', "x"),
        (f"<think>Not {xml_call('wipe')} or <answer>.</think>{SAVE}", "x"),
        (f"{SAVE}\nTool [save] execution result: ok\n{xml_call('wipe')}<answer>Ok</answer>", "x"),
        (f"{xml_call('wipe')} would be wrong.</think>{SAVE}", "x"),
        (SAVE.removeprefix("<tool>").removesuffix("</tool>"), "x"),
        (xml_call("save", text="R&D: 1 < 2, <b>ask</b> <a@b.c>"), "R&D: 1 < 2, <b>ask</b> <a@b.c>"),
        (xml_call("save", text="&lt;北京&gt; &amp; &#233;"), "<北京> & é"),
        (xml_call("save", text=" <![CDATA[a </text> &amp;]]> "), "a </text> &amp;"),
        (xml_call("save", text="\n      one\ntwo\n    "), "one\ntwo"),
        (xml_call("save", text="a line\n"), "a line\n"),
    ],
)
def test_calls_as_models_write_them(reply, text):
    parsed = parse(reply)
    assert parsed.state is LLMState.TOOL_CALL
    assert parsed.output == {"tool_name": "save", "arguments": {"text": text}}


def test_several_calls_and_calls_without_arguments():
    reply = f"{SAVE}\n<tool><tool_name> a </tool_name></tool><tool><tool_name>b</tool_name>"
    calls = parse(f"{reply}<arguments/></tool>").output
    assert [tuple(call.values()) for call in calls] == [
        ("save", {"text": "x"}),
        ("a", {}),
        ("b", {}),
    ]


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>\n  <think>Hm, no <tool>.</think>\n  Q&A is at 3 < 4.\n</answer>",
        "```xml\n<answer>Q&amp;A is at 3 &lt; 4.</answer>\n```",
        "<think>Easy.</think>Q&A is at 3 < 4.",
        "<answer>Q&A is at 3 < 4.",
    ],
)
def test_answers_as_models_write_them(reply):
    parsed = parse(reply)
    assert (parsed.state, parsed.output) == (LLMState.ANSWER, "Q&A is at 3 < 4.")


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "<answer><think>Hm</think></answer>",
        tool_call("save", text="x"),
        "<tool><tool_name>save</tool_name><text>x</text></tool>",
        '<tool><tool_name>save</tool_name><arguments>{"text": "x"}</arguments></tool>',
        xml_call("save", text="x</text><text>y"),
    ],
)
def test_an_unreadable_reply_goes_back_to_the_model(reply):
    parsed = parse(reply)
    assert parsed.state is LLMState.ERROR_PARSE and "<tool_name>" in parsed.output


def test_a_call_that_is_cut_off_never_runs():
    for length in range(SAVE.index("</arguments>") + len("</arguments>")):
        assert parse(SAVE[:length]).state is LLMState.ERROR_PARSE, SAVE[:length]


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"a北&<> \n", "</text>", "&amp;", "]]>", "<![CDATA["])))
def test_any_escaped_value_is_read_back(pieces):
    text = "".join(pieces).strip()
    assert parse(xml_call("save", text=escape(text))).output["arguments"] == {"text": text}
