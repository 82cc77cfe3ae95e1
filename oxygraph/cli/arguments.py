"""The command line's grammar."""

from argparse import SUPPRESS, Action, ArgumentParser
from collections.abc import Callable
from pathlib import Path

from oxygraph.cli import eval_arguments as evals
from oxygraph.cli import operating_arguments as operating
from oxygraph.cli.options import add_reading_options, number

APP_HELP = "a Python file or module that defines oxy_space, or an unstarted mas = MAS(...)"


class _ShowVersion(Action):
    """Looks the version up only when it is asked for, since that reads the package's metadata."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"oxygraph {version('oxygraph')}")
        parser.exit()


def parser() -> ArgumentParser:
    """Returns the parser of the `oxygraph` command."""
    root = ArgumentParser(
        prog="oxygraph",
        description="Runs a multi-agent system. Every command first reads ./.env, if there is one.",
    )
    root.add_argument(
        "--version", action=_ShowVersion, nargs=0, default=SUPPRESS, help="show the version"
    )
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, *options: Callable[[ArgumentParser], None]) -> None:
        added = commands.add_parser(name, help=summary, description=summary)
        for add_options in options:
            add_options(added)

    command("init", "make a small project that runs with no key", _init)
    command("demo", "save a memo with two agents, then serve them", _address, _storage)
    command("serve", "serve the web page and the HTTP APIs", _app, _address, _serve, _storage)
    command("chat", "chat in the terminal", _app, _agent, _chat, _storage)
    command("batch", "run a file of queries, or go on with one", _app, _batch, _agent, _storage)
    scoring = (_app, evals.cases, _agent, _storage)
    command("eval", "score an agent on cases; its tools really run", *scoring, evals.evaluate)
    command("optimize", "propose a better prompt; tools really run", *scoring, evals.optimize)
    command("export", "write rated traces as cases or chats", _app, evals.export, _storage)
    command("reports", "list the reports of evals", _app, evals.reports, _storage)
    command("drafts", "list the proposed prompts", _app, evals.drafts, _storage)
    command("publish", "make a draft the live prompt", _app, evals.publish, _storage)
    command("revert", "go back to an earlier live prompt", _app, _agent, evals.revert, _storage)
    command("graph", "print an agent's graph as Mermaid", _app, _agent)
    command("worker", "take runs from the PostgreSQL queue", _app, _worker, _storage)
    command("runs", "list turns, or retry those that failed", _app, operating.runs, _storage)
    command("usage", "add up tokens and dollars", _app, operating.usage, _storage)
    command("backup", "copy the SQLite database, also in use", _app, operating.backup, _storage)
    command("prune", "delete the conversations that have been idle", _prune, _storage, _stored_by)
    command("delete", "delete one conversation", _delete, _storage, _stored_by)
    return root


def _init(command: ArgumentParser) -> None:
    command.add_argument("name", metavar="NAME", type=Path, help="a new or existing folder")


def _app(command: ArgumentParser) -> None:
    command.add_argument("app", metavar="APP", help=APP_HELP)


def _stored_by(command: ArgumentParser) -> None:
    command.add_argument("--app", help="use the storage and the checkpointer of this APP")


def _storage(command: ArgumentParser) -> None:
    command.add_argument(
        "--storage",
        metavar="URL",
        help="memory, sqlite:///file.db or postgresql://host/database "
        "(default: the APP's own, else $OXYGRAPH_STORAGE, else SQLite in ./cache_dir)",
    )


def _agent(command: ArgumentParser) -> None:
    command.add_argument("--agent", metavar="NAME", help="default: the master agent")


def _address(command: ArgumentParser) -> None:
    command.add_argument("--host", help="default: 127.0.0.1")
    command.add_argument(
        "--port", type=number(int, 0, 65535), help="0 takes a free one (default: 8080)"
    )
    command.add_argument(
        "--allow-unauthenticated",
        action="store_true",
        help="serve beyond loopback with no API key: whoever can connect can run the agents",
    )


def _serve(command: ArgumentParser) -> None:
    command.add_argument(
        "--reload", action="store_true", help="restart when a Python file or .env changes"
    )
    command.add_argument(
        "--no-worker", action="store_true", help="on PostgreSQL, leave the runs to other processes"
    )


def _worker(command: ArgumentParser) -> None:
    command.add_argument(
        "--port", type=number(int, 1, 65535), help="answer /ready and /metrics on this port"
    )


def _chat(command: ArgumentParser) -> None:
    command.add_argument(
        "--resume", metavar="TRACE_ID", help="take up a paused, crashed or finished turn"
    )


def _batch(command: ArgumentParser) -> None:
    add = command.add_argument
    add("input", metavar="INPUT", type=Path, help="a .txt, .csv, .tsv or .jsonl file of queries")
    add(
        "-o",
        "--output",
        metavar="FILE",
        type=Path,
        help="a .jsonl or .csv file; if it exists, the batch goes on from it "
        "(default: NAME.results.jsonl beside INPUT)",
    )
    add_reading_options(command, "INPUT")
    add("--concurrency", metavar="N", type=number(int, 1), default=16, help="default: 16")
    add("--retry-failed", action="store_true", help="also run again the queries that failed")


def _prune(command: ArgumentParser) -> None:
    command.add_argument(
        "--older-than",
        metavar="DAYS",
        type=number(float, 0),
        required=True,
        help="how long a conversation must have been idle",
    )


def _delete(command: ArgumentParser) -> None:
    command.add_argument("id", metavar="ID", help="its group id, or the id of one of its traces")
