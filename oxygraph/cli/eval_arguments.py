"""The options of the commands that measure and improve an agent."""

from argparse import ArgumentParser
from pathlib import Path

from oxygraph.cli.options import add_reading_options, number


def cases(command: ArgumentParser) -> None:
    """Adds the options that `eval` and `optimize` share."""
    add = command.add_argument
    add("cases", metavar="CASES", type=Path, help="a .jsonl or .csv file with query and expected")
    add_reading_options(command, "CASES")
    add(
        "--scorer",
        action="append",
        default=[],
        help="how an answer is held against `expected`: equals (the default), contains, judge, or "
        "your function as FILE.py:NAME or MODULE:NAME; may be given several times",
    )
    add("--rubric", metavar="TEXT", default="", help="what a judge must find true of each answer")
    add("--judge", metavar="MODEL", help="the model that judges (default: the agent's own)")
    add("--concurrency", metavar="N", type=number(int, 1), default=8, help="default: 8")


def evaluate(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph eval`."""
    add = command.add_argument
    add("--repeat", metavar="N", type=number(int, 1), default=1, help="run each case N times")
    add("--min-score", metavar="SCORE", type=number(float, 0, 1), help="exit with 1 below it")
    add("--report", metavar="FILE", type=Path, help="also write the report as JSON")
    add("--compare", metavar="REPORT", help="an earlier report: its file, its id, or `last`")
    tape = command.add_mutually_exclusive_group().add_argument
    tape("--record", metavar="TAPE", type=Path, help="write the models' replies to this file")
    tape("--replay", metavar="TAPE", type=Path, help="take the models' replies from this file")
    add(
        "--record-tools", action="store_true", help="record tool results too, so a replay runs none"
    )
    add(
        "--record-ignore",
        metavar="REGEX",
        action="append",
        default=[],
        help="text in requests that changes from run to run, such as a date",
    )


def optimize(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph optimize`."""
    add = command.add_argument
    add("--prompt-of", metavar="NAME", help="whose prompt (default: the agent that is asked)")
    add("--method", choices=("few-shot", "gepa"), default="few-shot", help="default: few-shot")
    add("--max-calls", metavar="N", type=number(int, 1), help="model calls in all (default: 1000)")
    add("--max-usd", metavar="USD", type=number(float, 0), help="dollars in all")
    add("--examples", metavar="N", type=number(int, 1), default=8, help="for few-shot (default: 8)")
    add("--reflection-model", metavar="MODEL", help="for gepa (default: the agent's own)")
    add(
        "--holdout",
        metavar="SHARE",
        type=number(float, 0, 1),
        default=0.4,
        help="the cases that are kept from the search, to measure its result (default: 0.4)",
    )
    add("--seed", metavar="N", type=int, default=0, help="for the split and the search")
    add("--fresh", action="store_true", help="do not go on with an interrupted search")


def export(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph export`."""
    add = command.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="a new .jsonl file (default: stdout)")
    add("--chats", action="store_true", help="write chats for fine-tuning, not cases")
    add("--trace", metavar="ID", action="append", help="this trace, not the rated ones; repeatable")
    add("--rating", choices=("like", "dislike"), help="only the turns with this rating")


def reports(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph reports`."""
    command.add_argument("id", metavar="ID", nargs="?", help="show this one")


def drafts(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph drafts`."""
    command.add_argument("id", metavar="ID", nargs="?", help="show this one, with its diff")


def publish(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph publish`."""
    command.add_argument("id", metavar="ID", help="the draft's id")
    command.add_argument(
        "--force", action="store_true", help="even if the prompt has changed since"
    )


def revert(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph revert`."""
    command.add_argument(
        "--to",
        metavar="VERSION",
        type=number(int, 1),
        help="1 is the prompt in the code (default: the version before the current one)",
    )
