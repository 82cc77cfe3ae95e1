"""A late round of a ReAct loop does no more work than an early one, and sends the same prompt."""

import json
import re
import sys
from functools import partial
from itertools import count

import pytest

from oxygraph import oxy, testing
from oxygraph.nodes.llms import memo
from oxygraph.nodes.llms.base import BaseLLM, Reply
from oxygraph.testing import ScriptedLLM, tool_call


def step(n: int):
    return f"result {n}"


def agent(**fields):
    tool = oxy.FunctionTool(name="step", func_process=step)
    return tool, oxy.ReActAgent(name="looper", tools=["step"], max_react_rounds=500, **fields)


class LineCounter:
    """Counts the lines of Python that this thread runs, in any library."""

    def __init__(self):
        self.lines, self._earlier = 0, sys.gettrace()
        sys.settrace(self._trace)

    def _trace(self, frame, event, argument):
        self.lines += event == "line"
        return self._trace

    def stop(self):
        sys.settrace(self._earlier)
        return self.lines


@pytest.mark.parametrize(("protocol", "window"), [("text", None), ("native", 1_000_000)])
async def test_a_late_round_runs_no_more_lines_than_an_early_one(
    start, monkeypatch, protocol, window
):
    rounds, counters, lines = count(), [], {}

    async def generate(self, prompt, live):  # `ScriptedLLM` would copy each prompt
        n = next(rounds)
        if counters:
            lines[n] = counters.pop().stop()
        if n % 100 in (10, 11, 12) and n > 100:
            counters.append(LineCounter())
        if n == 215:
            return Reply("Done.")
        if protocol == "text":
            return Reply(f'{{"tool_name": "step", "arguments": {{"n": {n}}}}}')
        return Reply(tool_calls=[{"id": f"c{n}", "name": "step", "arguments": f'{{"n": {n}}}'}])

    monkeypatch.setattr(oxy.MockLLM, "generate", generate)
    llm = oxy.MockLLM(name="default_llm", tool_calling=protocol, context_window=window)
    mas = await start(llm, *agent())
    assert (await mas.chat_with_agent({"query": "Go"})).output == "Done."
    early, late = (min(lines[n] for n in range(first, first + 3)) for first in (111, 211))
    assert late - early < 100, "one line for each of the 200 further messages would be more"


async def prompts_of(start, protocol, **fields):
    """Rounds of one to three calls, of which the third fails, and rejected answers."""

    def reply(n):
        calls = [("step", {"n": n}), ("step", {"n": -n}), ("nothing", {})][: n % 4]
        if protocol == "native" and calls:
            return testing.Reply(calls=calls)
        return "\n".join(tool_call(name, **arguments) for name, arguments in calls) or "Too early"

    replies = [*map(reply, range(40)), "Done."]
    llm = ScriptedLLM(replies=replies, tool_calling=protocol, **fields)
    looper = agent(func_reflexion=lambda text, request: None if text == "Done." else "Go on")
    mas = await start(llm, *looper, storage="memory")
    response = await mas.chat_with_agent({"query": "Go"})
    assert response.output == "Done."
    return json.loads(re.sub(r"call_\w{12}", "random id", json.dumps(llm.requests)))


@pytest.mark.parametrize("protocol", ["text", "native"])
async def test_remembered_rounds_give_the_prompts_that_a_whole_conversion_gives(
    start, monkeypatch, protocol
):
    remembered = await prompts_of(start, protocol)
    assert len(remembered[-1]) > 1.5 * memo.MIN_LENGTH
    monkeypatch.setattr(memo, "MIN_LENGTH", sys.maxsize)
    assert remembered == await prompts_of(start, protocol)


def stamp(request):
    for message in request.arguments["messages"]:
        message["content"] += " [seen]"
    return request


async def stamping(request, call_next):
    return await call_next(stamp(request))


@pytest.mark.parametrize("fields", [{"func_format_input": stamp}, {"node_middleware": [stamping]}])
async def test_what_a_hook_changes_in_place_does_not_reach_the_next_round(start, fields):
    last = (await prompts_of(start, "text", **fields))[-1]
    assert {message["content"].count("[seen]") for message in last} == {1}


def count_stamps(request):
    """Calls a tool until the prompt is long, and then says how often it was stamped."""
    messages = stamp(request).arguments["messages"]
    stamps = {message["content"].count("[seen]") for message in messages}
    return tool_call("step", n=1) if len(messages) < 70 else str(stamps)


class Stamping(BaseLLM):
    async def generate(self, prompt, live):
        return Reply(count_stamps(prompt.request))


@pytest.mark.parametrize("model", [Stamping, partial(oxy.MockLLM, func_mock_process=count_stamps)])
async def test_what_a_model_changes_in_place_does_not_reach_the_next_round(start, model):
    mas = await start(model(name="default_llm"), *agent())
    assert (await mas.chat_with_agent({"query": "Go"})).output == "{1}"
