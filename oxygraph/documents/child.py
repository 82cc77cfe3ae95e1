"""The child process that reads one document. It limits itself before it looks at the file.

Its input is a job's name and arguments. Its output is JSON, with a "result" or a "problem".
"""

import base64
import json
import marshal
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from oxygraph.documents.file_types import Unreadable
from oxygraph.documents.formats import excerpt_of, identify


def main(max_bytes: int, max_seconds: int) -> None:
    _limit(max_bytes, max_seconds)
    try:
        job, arguments = marshal.load(sys.stdin.buffer)
        reply = {"result": _JOBS[job](*arguments)}
    except Unreadable as problem:
        reply = {"problem": str(problem)}
    except ModuleNotFoundError as error:
        advice = "In oxygraph's folder, run: pip install '.[documents]'"
        reply = {"problem": f"Reading a PDF needs the 'documents' extra ({error}). {advice}"}
    except MemoryError:
        os._exit(1)  # the parent reports this as it does a library's own abort
    except Exception as error:
        reply = {"problem": f"The file is damaged ({type(error).__name__}). Save it anew."}
    print(json.dumps(reply), flush=True)
    os._exit(0)  # freeing a large document object by object would only cost time


def _limit(max_bytes: int, max_seconds: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    os.nice(10)  # turns come first
    limits = {
        resource.RLIMIT_DATA: max_bytes,
        resource.RLIMIT_CPU: max_seconds,
        resource.RLIMIT_CORE: 0,
    }
    for name, limit in limits.items():
        with suppress(ValueError):  # the system has set a lower one, or has no such limit
            resource.setrlimit(name, (limit, resource.getrlimit(name)[1]))


def _read(*arguments: Any) -> object:
    return asdict(excerpt_of(*arguments))


def _describe(data: bytes) -> object:
    from oxygraph.documents.pdf import pdf_facts

    identify(data, "PDF")
    return pdf_facts(data)


def _join(sources: list[tuple[bytes, str]]) -> object:
    from oxygraph.documents.pdf import joined_pages

    for data, _ in sources:
        identify(data, "PDF")
    joined, count = joined_pages(sources)
    return base64.b64encode(joined).decode(), count


_JOBS: dict[str, Any] = {"read": _read, "describe": _describe, "join": _join}

if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
