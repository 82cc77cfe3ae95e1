"""`python -m benchmarks [NAME ...]` runs those benchmarks, or all of them."""

import os
import platform
import resource
import sys
from functools import partial

from benchmarks import cpu, growth, streams, waiting
from benchmarks.processes import model_server
from benchmarks.stored_bytes import stored_bytes

BENCHMARKS = {
    "cpu": cpu.against_peers,
    "quiet": partial(cpu.against_peers, has_logs=False),
    "scaling": cpu.scaling,
    "start": cpu.first_answer,
    "streams": streams.concurrent_streams,
    "conversations": growth.many_conversations,
    "turns": growth.long_conversation,
    "bytes": stored_bytes,
    "search": growth.thread_search,
    "queue": growth.queued_turns,
    "waiting": waiting.waiting_runs,
    "view": growth.trace_view,
}

chosen = sys.argv[1:] or list(BENCHMARKS)
if not set(chosen) <= BENCHMARKS.keys():
    sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
print(f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores")
with model_server() as url:
    for name in chosen:
        BENCHMARKS[name](url)
