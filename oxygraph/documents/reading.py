"""Has a child process read each document, so that no file can stall or exhaust this process.

Every function raises `Unreadable` with the cause. `owner` is whose share of the readers is used.
"""

import asyncio
import base64
import json
import marshal
import os
import signal
import sys
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import anyio
from anyio.lowlevel import RunVar

from oxygraph.documents.excerpt import Excerpt, Kind
from oxygraph.documents.file_types import Unreadable, refuse_old_office

MAX_MEMORY_BYTES = 512 * 2**20
MAX_PROCESSOR_SECONDS = 10  # after half of them, a reader stops and gives what it has
MAX_SECONDS = 60  # by the clock, which also runs while a busy machine does other work
READERS_PER_OWNER = 2
MAX_READERS = 8

# The child needs these to start. It gets no other variable, and so no key.
_VARIABLES = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPYCACHEPREFIX")


@dataclass
class _Readers:
    """The places for child processes. An owner waits for one of their own, then for any."""

    total: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MAX_READERS))
    by_owner: WeakValueDictionary[str, asyncio.Semaphore] = field(
        default_factory=WeakValueDictionary
    )


_readers = RunVar[_Readers]("document readers")


async def read_document(
    data: bytes, length: int, owner: str, expected: Kind | None = None, selection: str = ""
) -> Excerpt:
    """Up to `length` characters. `selection` is a range of pages or a sheet's name."""
    refuse_old_office(data)
    seconds = MAX_PROCESSOR_SECONDS / 2
    return Excerpt(**await _in_child(owner, "read", data, length, seconds, expected, selection))


async def describe_pdf(data: bytes, owner: str) -> dict[str, Any]:
    """A PDF's `page_count` and `metadata`."""
    return dict(await _in_child(owner, "describe", data))


async def join_pdfs(sources: list[tuple[bytes, str]], owner: str) -> tuple[bytes, int]:
    """A new PDF with a range of pages from each source, and its number of pages."""
    encoded, count = await _in_child(owner, "join", sources)
    return base64.b64decode(encoded), count


async def _in_child(owner: str, job: str, *arguments: Any) -> Any:
    if (readers := _readers.get(None)) is None:
        _readers.set(readers := _Readers())
    share = readers.by_owner.setdefault(owner, asyncio.Semaphore(READERS_PER_OWNER))
    limits = (str(MAX_MEMORY_BYTES), str(MAX_PROCESSOR_SECONDS))
    environment = {name: os.environ[name] for name in _VARIABLES if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(map(str, sys.path))
    too_slow = f"Reading it takes more than {MAX_PROCESSOR_SECONDS} s. Split it up."
    async with share, readers.total:
        with anyio.move_on_after(MAX_SECONDS) as clock:
            child = await anyio.run_process(
                [sys.executable, "-P", "-m", "oxygraph.documents.child", *limits],
                input=marshal.dumps((job, arguments)),
                env=environment,
                check=False,
            )
    if clock.cancelled_caught or (sys.platform != "win32" and child.returncode == -signal.SIGXCPU):
        raise Unreadable(too_slow)
    if child.returncode:
        raise Unreadable(
            f"Reading it takes more than {MAX_MEMORY_BYTES >> 20} MiB of memory, or it is "
            "damaged. Split it up, or save it anew."
        )
    reply = json.loads(child.stdout)
    if "problem" in reply:
        raise Unreadable(reply["problem"])
    return reply["result"]
