"""The garbage collector runs less often while a MAS is open, unless the program has tuned it."""

import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, gc, sys
if sys.argv[1] != "default":
    gc.set_threshold(int(sys.argv[1]))
own = gc.get_threshold()
from oxygraph import MAS

async def main():
    assert gc.get_threshold() == own
    first, second = await MAS.create(storage="memory"), await MAS.create(storage="memory")
    await first.close()
    print(gc.get_threshold()[0])
    await second.close()
    assert gc.get_threshold() == own

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("own", "while_open"), [("default", 10_001), ("500", 500), ("50000", 50_000), ("0", 0)]
)
def test_the_threshold_is_raised_until_the_last_mas_closes(own, while_open):
    assert int(subprocess.check_output([sys.executable, "-c", PROGRAM, own])) == while_open
