"""Runs the queries that arrive on standard input, and reports their answers and CPU time."""

import asyncio
import json
import logging
import os
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any

OPTIONS: dict[str, Any] = json.loads(sys.argv[1])
URL: str = OPTIONS["url"]
AIDES = [f"aide_{n}" for n in range(OPTIONS.get("aides", 8))]

_reports = os.fdopen(os.dup(1), "w", buffering=1)
os.dup2(2, 1)  # banners and logs stay out of the reports
if not OPTIONS.get("has_logs", True):
    logging.disable()


async def add(a: int, b: int) -> int:
    """Adds two numbers."""
    return a + b


async def drive(ask: Callable[[str], Awaitable[str]]) -> None:
    while line := await asyncio.to_thread(sys.stdin.readline):
        query, times = json.loads(line)
        began = time.process_time()
        answers = {(await ask(query)).strip() for _ in range(times)}
        answered = time.process_time()
        await asyncio.sleep(OPTIONS.get("settle", 0.05))  # for what is written behind
        cpu = [(end - began) / times for end in (answered, time.process_time())]
        print(json.dumps({"cpu": cpu, "answers": list(answers)}), file=_reports)
