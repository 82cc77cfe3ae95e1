"""The log file outlasts deleted conversations, so it gets none of their text."""

from pathlib import Path

import pytest

from oxygraph import Config, oxy
from oxygraph.errors import CallFailed
from oxygraph.testing import ScriptedLLM, tool_call

pytestmark = pytest.mark.sqlite_only


async def chat(start):
    def look_up(word: str):
        raise CallFailed(word) if word.islower() else ValueError(word)

    calls = [tool_call("look_up", word=word) for word in ("psoriasis", "Psoriasis")]
    mas = await start(
        ScriptedLLM(replies=[*calls, "It is psoriasis."]),
        oxy.FunctionTool(name="look_up", func_process=look_up, retries=2, delay=0),
        oxy.ReActAgent(name="doctor", tools=["look_up"]),
    )
    await mas.chat_with_agent({"query": "Is it psoriasis?", "current_trace_id": "visit-1"})
    return Path("cache_dir/app.log").read_text()


@pytest.mark.parametrize("format", ["text", "json"])
async def test_the_file_tells_what_ran_and_failed_but_not_what_was_said(start, format, caplog):
    Config.set_log_level("DEBUG")
    Config.set_log_format(format)
    Config.set_message_is_show_in_terminal(True)
    written = await chat(start)
    assert "soriasis" not in written
    for fact in ("visit-1", "doctor > look_up failed", "look_up is tried again", "ValueError"):
        assert fact in written
    assert "ValueError: Psoriasis" in caplog.text
