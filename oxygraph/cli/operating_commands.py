"""`runs`, `usage` and `backup`. Only a retry starts the system: the rest open its storage alone."""

import json
from argparse import Namespace
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from oxygraph.errors import ConfigError, NotFound, OxyGraphError
from oxygraph.mas import MAS
from oxygraph.nodes.observing.usage import add_up, dollars_text
from oxygraph.runtime.runs.overview import RunSummary, find_runs, run_filter, total_usage_by
from oxygraph.runtime.runs.retrying_many import open_failures
from oxygraph.schemas import OxyResponse
from oxygraph.storage.backend import open_storage
from oxygraph.storage.backup import back_up
from oxygraph.storage.database import Database
from oxygraph.storage.runs import run_error_of
from oxygraph.support.notices import harmless, tell

_PAGE = 50
_NO_USER = "-"


async def runs(mas: MAS, arguments: Namespace) -> int | None:
    """Prints one page of turns, or retries the failed ones."""
    if arguments.retry:
        return await _retry(mas, arguments)
    wanted = run_filter(arguments.state, arguments.user, arguments.since, arguments.until)
    limit, offset = arguments.limit or _PAGE, arguments.offset or 0
    async with _database_of(mas) as database:
        found = await find_runs(database, wanted, limit, offset)
        has_more = len(found) == limit and await find_runs(database, wanted, 1, offset + limit)
    if arguments.json:
        _print_json([run.to_dict() for run in found])
    elif found:
        header = ("TRACE", "CHANGED (UTC)", "USER", "AGENT", "STATE", "TOKENS", "COST", "")
        _print_table([header, *map(_run_row, found)])
    else:
        tell("No turn matches.")
    if has_more:
        tell(f"There are more. Add --offset {offset + limit}.")
    return None


async def _retry(mas: MAS, arguments: Namespace) -> int:
    if arguments.state not in (None, "FAILED") or arguments.limit or arguments.offset:
        raise ConfigError("--retry takes all failed turns. Choose by --user, --since and --until.")
    filters = {name: getattr(arguments, name) for name in ("user", "since", "until")}
    async with _database_of(mas) as database:
        failures = await open_failures(database, run_filter("FAILED", **filters))
    outcomes = {}
    if failures:
        tell(f"Retrying {len(failures):,} failed turn{'' if len(failures) == 1 else 's'}.")
        mas.wakes_turns = False  # the waiting ones are the servers' to go on with
        async with mas:
            outcomes = await mas.retry_failed(**filters)
    undoing = {run.trace_id for run in failures if run.callees("failed_undos")}
    rows = [_retry_row(id, outcome, id in undoing) for id, outcome in outcomes.items()]
    if arguments.json:
        _print_json([row._asdict() for row in rows])
    elif rows:
        texts = ([cell or "" for cell in row] for row in rows)
        _print_table([("TRACE", "RETRIED AS", "STATE", ""), *texts])
    else:
        tell("No failed turn is left to retry.")
    return int(any(row.error is not None for row in rows))


class _Retry(NamedTuple):
    trace_id: str
    retried_as: str | None
    state: str
    error: str | None


def _retry_row(trace_id: str, outcome: OxyResponse | OxyGraphError, was_undoing: bool) -> _Retry:
    if isinstance(outcome, OxyGraphError):
        return _Retry(trace_id, None, "REFUSED", str(outcome))
    if was_undoing and "failed_undos" not in outcome.extra:
        return _Retry(trace_id, None, "UNDONE", None)
    error = run_error_of(outcome)
    return _Retry(trace_id, outcome.oxy_request.current_trace_id, outcome.state.name, error)


def _run_row(run: RunSummary) -> Sequence[str]:
    notes = (
        run.retry_of and f"[retry of {run.retry_of}]",
        run.retried_as and f"[retried as {run.retried_as}]",
        run.unknown_outcomes and f"[unknown outcome: {', '.join(run.unknown_outcomes)}]",
        run.held_undos and f"[not undone until cancelled: {', '.join(run.held_undos)}]",
        run.error,
    )
    return (
        *(run.trace_id, f"{run.updated:%Y-%m-%d %H:%M:%S}", run.user or _NO_USER, run.agent),
        *(run.state.name, f"{run.usage.get('total_tokens', 0):,}", _cost(run.usage)),
        " ".join(str(note) for note in notes if note),
    )


async def usage(mas: MAS, arguments: Namespace) -> None:
    """Prints the tokens and dollars of each user, agent, model or day."""
    wanted = run_filter(None, arguments.user, arguments.since, arguments.until)
    async with _database_of(mas) as database:
        totals = await total_usage_by(database, arguments.by, wanted)
    if arguments.json:
        _print_json(totals)
    elif totals:
        rows = [_usage_row(name or _NO_USER, spent) for name, spent in totals.items()]
        header = (arguments.by.upper(), "TOKENS IN", "TOKENS OUT", "COST")
        _print_table([header, *rows, _usage_row("TOTAL", add_up(totals.values()))])
    else:
        tell("No model call matches.")


def _usage_row(name: str, spent: Mapping[str, Any]) -> Sequence[str]:
    tokens = (f"{spent.get(key, 0):,}" for key in ("input_tokens", "output_tokens"))
    return (name, *tokens, _cost(spent))


def _cost(spent: Mapping[str, Any]) -> str:
    return dollars_text(spent) or ("no price" if spent else "-")


async def backup(mas: MAS, arguments: Namespace) -> None:
    """Copies a SQLite database, which may be in use."""
    if mas.storage_url.startswith("postgres"):
        raise ConfigError(
            "This command is for SQLite. Back PostgreSQL up with its own tool, which also works "
            "while it is in use: pg_dump --format=custom --file=FILE URL. pg_restore restores it."
        )
    if (source := sqlite_file(mas.storage_url)) is None:
        raise ConfigError("Only a SQLite file can be backed up. Name one with --storage.")
    turns = back_up(source, arguments.file)
    print(harmless(f"Backed up {turns:,} turn{'' if turns == 1 else 's'} to {arguments.file}."))
    if mas._checkpointer is not None or mas._store is not None:
        tell("The APP's own checkpointer or store is not in this file. Back that up too.")


def sqlite_file(storage_url: str) -> Path | None:
    """The file that a SQLite URL names. It must exist, since opening it would make an empty one."""
    scheme, _, path = storage_url.partition(":///")
    if scheme != "sqlite":
        return None
    if not (file := Path(path).expanduser()).is_file():
        raise NotFound(f"There is no database {path}. Name one with --storage, or name its APP.")
    return file


@asynccontextmanager
async def _database_of(mas: MAS) -> AsyncIterator[Database]:
    if mas.storage_url == "memory":
        raise ConfigError('The storage "memory" ends with its process. Name one with --storage.')
    sqlite_file(mas.storage_url)
    async with AsyncExitStack() as resources:
        yield (await open_storage(mas.storage_url, resources)).database


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    """Each row takes one line, so that no user's or model's text can pose as another row."""
    cells = [[harmless(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _print_json(value: object) -> None:
    print(json.dumps(value, indent=2))  # ASCII, so it has no character that a terminal obeys
