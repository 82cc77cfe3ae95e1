"""The library leaves its process as it found it."""

import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, gc, logging, sys
logger = logging.getLogger("oxygraph")
exec(sys.argv[1])

def state():
    factory = asyncio.get_running_loop().get_task_factory()
    return gc.get_threshold(), factory, logger.level, logger.propagate, logger.handlers[:]

async def main():
    asyncio.get_running_loop().set_task_factory(lambda loop, work, **k: asyncio.Task(work, **k))
    found = state()
    from oxygraph import MAS, oxy

    def system():
        return MAS.create(oxy_space=[oxy.MockLLM(name="default_llm"), oxy.ChatAgent(name="a")])

    first, second = await system(), await system()
    await first.close()
    await second.chat_with_agent({"query": "Hello there"})
    assert gc.get_threshold() == found[0]
    await second.close()
    assert state() == found

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("set_up", "lines"),
    [
        ("", 1),
        ("logging.basicConfig(level='INFO')", 1),
        ("logging.basicConfig(level='WARNING')", 0),
        ("logger.setLevel('ERROR')", 0),
        ("logger.addHandler(logging.NullHandler())", 0),
    ],
)
def test_the_collector_the_loop_and_the_log_are_the_program_s(set_up, lines):
    ran = subprocess.run([sys.executable, "-c", PROGRAM, set_up], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert ran.stderr.count("user > a <<") == lines
