"""What each command does."""

import asyncio
import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, redirect_stdout
from pathlib import Path

from dotenv import load_dotenv

from oxygraph.cli import operating_commands as operating
from oxygraph.cli.app import load_app
from oxygraph.cli.batch import run_file
from oxygraph.cli.reloading import RESTARTS_VARIABLE
from oxygraph.config import Config
from oxygraph.errors import ConfigError, NotFound, OxyGraphError
from oxygraph.mas import MAS
from oxygraph.support.notices import harmless
from oxygraph.support.signals import on_signals
from oxygraph.terminal.chat import chat_in_terminal


def run(arguments: Namespace) -> int:
    """Runs a command, and returns its exit status.

    An `OxyGraphError` is shown as one message. An error in the APP's own code keeps its traceback.
    """
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if arguments.command in ("serve", "worker"):
        # A run holds about a thousand objects until it ends. At Python's default, a burst of runs
        # sets off one pass over the whole heap after another, and each pass stalls every stream.
        gc.set_threshold(10_000)
    try:
        _read_dotenv()
        return asyncio.run(_COMMANDS[arguments.command](_system(arguments), arguments)) or 0
    except OxyGraphError as error:
        print(f"oxygraph: {harmless(str(error))}", file=sys.stderr)
        return 1
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM


def _read_dotenv() -> None:
    try:
        load_dotenv(".env", encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise ConfigError(f".env cannot be read as UTF-8 text: {error}") from None


def _system(arguments: Namespace) -> MAS:
    app = "oxygraph.demo" if arguments.command == "demo" else arguments.app
    with redirect_stdout(sys.stderr):  # stdout may be on its way to a file
        mas = load_app(app) if app else MAS()
    storage = getattr(arguments, "storage", "memory")
    mas.storage_url = storage or mas.storage_url
    return mas


def _cancelled_by_sigterm() -> AbstractContextManager[None]:
    """Within it, SIGTERM cancels the command, which then closes its system in good order."""
    task = asyncio.current_task()
    assert task is not None
    return on_signals(task.cancel, signal.SIGTERM)


@asynccontextmanager
async def _running(mas: MAS) -> AsyncIterator[None]:
    with _cancelled_by_sigterm():
        async with mas:
            yield


async def _demo(mas: MAS, arguments: Namespace) -> None:
    from oxygraph.demo import save_first_memo

    async with mas:
        await save_first_memo(mas.manager)
        await _serve_started(mas, arguments)


async def _serve(mas: MAS, arguments: Namespace) -> None:
    if arguments.reload and os.environ[RESTARTS_VARIABLE] != "0":
        Config.set_server_auto_open_webpage(False)  # the first server has opened the page
    if arguments.no_worker:
        Config.set_run_worker(False)
    async with mas:
        await _serve_started(mas, arguments)


async def _serve_started(mas: MAS, arguments: Namespace) -> None:
    if arguments.allow_unauthenticated:
        mas.server_options["allow_unauthenticated"] = True
    await mas.start_web_service(host=arguments.host, port=arguments.port)


async def _chat(mas: MAS, arguments: Namespace) -> None:
    async with _running(mas):
        await chat_in_terminal(mas.manager, agent=arguments.agent, resume=arguments.resume)


async def _batch(mas: MAS, arguments: Namespace) -> int:
    from oxygraph.batches.queries import read_queries
    from oxygraph.cli.results import open_results

    source: Path = arguments.input
    queries = read_queries(source, arguments.format, arguments.column, arguments.encoding)
    output: Path = arguments.output or source.with_suffix(".results.jsonl")
    if output.exists() and output.samefile(source):
        raise ConfigError(f"The results cannot go to the input, {source}. Name another --output.")
    with open_results(output, queries) as results:
        async with _running(mas):
            is_complete = await run_file(
                mas.manager,
                queries,
                results,
                agent=arguments.agent,
                concurrency=arguments.concurrency,
                retry_failed=arguments.retry_failed,
            )
    return 0 if is_complete else 1


async def _graph(mas: MAS, arguments: Namespace) -> None:
    mas.wakes_turns = False
    async with mas:
        print(mas.graph(arguments.agent).get_graph(xray=True).draw_mermaid())


async def _worker(mas: MAS, arguments: Namespace) -> None:
    from oxygraph.runtime.cluster.dispatching import has_queue, work
    from oxygraph.server.upkeep.timers import start_timers

    if arguments.port:
        Config.set_telemetry_worker_port(arguments.port)
    async with mas:
        if has_queue(mas.storage):
            start_timers(mas.manager)
        await work(mas.manager)


async def _prune(mas: MAS, arguments: Namespace) -> None:
    async with _for_upkeep(mas):
        count = await mas.prune(arguments.older_than)
    print(f"Deleted {count} conversation{'' if count == 1 else 's'}.")


async def _delete(mas: MAS, arguments: Namespace) -> None:
    async with _for_upkeep(mas):
        group_id = arguments.id
        if not await mas.storage.threads.get(group_id):
            run = await mas.storage.runs.latest(arguments.id)
            if run is None:
                raise NotFound(f"There is no conversation or trace {arguments.id!r}.")
            group_id = run.thread_id
        await mas.delete_conversation(group_id)
    print(f"Deleted the conversation {harmless(group_id)}.")


def _for_upkeep(mas: MAS) -> MAS:
    """Prepares a MAS that takes no runs, and refuses a SQLite path that does not exist."""
    mas.wakes_turns = False
    Config.set_run_worker(not mas.storage_url.startswith("postgres"))
    operating.sqlite_file(mas.storage_url)
    return mas


async def _evals(mas: MAS, arguments: Namespace) -> int | None:
    from oxygraph.cli import eval_commands

    name = "evaluate" if arguments.command == "eval" else arguments.command
    with _cancelled_by_sigterm():
        status: int | None = await getattr(eval_commands, name)(mas, arguments)
    return status


async def _operate(mas: MAS, arguments: Namespace) -> int | None:
    with _cancelled_by_sigterm():
        status: int | None = await getattr(operating, arguments.command)(mas, arguments)
    return status


_COMMANDS = {
    **dict.fromkeys(("runs", "usage", "backup"), _operate),
    **dict.fromkeys(
        ("eval", "optimize", "export", "reports", "drafts", "publish", "revert"), _evals
    ),
    "demo": _demo,
    "serve": _serve,
    "chat": _chat,
    "batch": _batch,
    "graph": _graph,
    "worker": _worker,
    "prune": _prune,
    "delete": _delete,
}
