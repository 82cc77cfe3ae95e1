"""A LangGraph whose private parts have changed stops a system at its start, or else works."""

import inspect
import re

import pytest
from langgraph import types

from oxygraph import oxy
from oxygraph.errors import ConfigError
from oxygraph.support.langgraph_internals import check_langgraph
from tests.support.paths import ROOT

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def rewrite_interrupt(monkeypatch):
    def rewrite(old, new):
        source, names = inspect.getsource(types.interrupt), dict(vars(types))
        assert old in source
        exec("from __future__ import annotations\n" + source.replace(old, new), names)
        monkeypatch.setattr(types.interrupt, "__code__", names["interrupt"].__code__)
        check_langgraph.cache_clear()

    yield rewrite
    check_langgraph.cache_clear()


async def test_a_line_that_has_moved_into_a_helper_does_no_harm(start, rewrite_interrupt):
    rewrite_interrupt(
        "scratchpad.interrupt_counter()", "(lambda s: s.interrupt_counter())(scratchpad)"
    )
    mas = await start(oxy.Workflow(name="a", func_workflow=lambda _: types.interrupt("Sure?")))
    paused = await mas.chat_with_agent({"query": "Go"})
    assert paused.extra["interrupts"][0]["value"] == "Sure?"


@pytest.mark.parametrize(
    ("old", "new"),
    [("adapter", "validator"), ("idx", "index"), ("scratchpad.interrupt_counter()", "0")],
)
async def test_any_other_change_is_refused_at_the_start(start, rewrite_interrupt, old, new):
    rewrite_interrupt(old, new)
    with pytest.raises(ConfigError, match="cannot pause runs with langgraph"):
        await start()


def test_only_the_adapter_names_a_private_part():
    private = re.compile(r"from langgraph\S*(\._\w+\S* import| import .*\b_)|\"__pregel_|f_locals")
    files = {
        f.resolve()
        for d in ("oxygraph", "nodes", "graphs", "server")
        for f in (ROOT / d).rglob("*.py")
    }
    # `asyncio_limits.py` reads the frames of asyncio's public functions, and none of LangGraph's.
    allowed = {"langgraph_internals.py", "asyncio_limits.py"}
    assert {f.name for f in files if private.search(f.read_text())} == allowed
