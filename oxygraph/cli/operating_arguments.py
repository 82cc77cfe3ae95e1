"""The grammar of `runs`, `usage` and `backup`."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from datetime import UTC, datetime, timedelta
from pathlib import Path

from oxygraph.cli.options import number

_STATES = ("CREATED", "RUNNING", "COMPLETED", "FAILED", "PAUSED", "SKIPPED", "CANCELED")
_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def _moment(text: str) -> datetime:
    try:
        if ago := re.fullmatch(r"(\d+)([mhd])", text):
            return datetime.now(UTC) - timedelta(**{_UNITS[ago[2]]: int(ago[1])})
        moment = datetime.fromisoformat(text)
    except (ValueError, OverflowError):
        raise ArgumentTypeError(
            f"{text!r} is not like 30m, 12h, 7d, 2026-03-01 or 2026-03-01T22:00"
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _filters(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--user", metavar="NAME", help="only this user's")
    add("--since", metavar="TIME", type=_moment, help="such as 12h, 7d or 2026-03-01T22:00 (UTC)")
    add("--until", metavar="TIME", type=_moment, help="only before this time")
    add("--json", action="store_true", help="print JSON in place of a table")


def runs(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph runs`."""
    state = command.add_mutually_exclusive_group().add_argument
    state("--failed", dest="state", action="store_const", const="FAILED", help="only failed turns")
    state("--state", type=str.upper, choices=_STATES, help="only turns in this state")
    _filters(command)
    add = command.add_argument
    add("--limit", metavar="N", type=number(int, 1, 1000), help="turns on a page (default: 50)")
    add("--offset", metavar="N", type=number(int, 0), help="how many to pass over")
    add("--retry", action="store_true", help="retry each failed turn that matches and has no retry")


def usage(command: ArgumentParser) -> None:
    """Adds the options of `oxygraph usage`."""
    groups = ("user", "agent", "model", "day")
    command.add_argument("--by", choices=groups, default="user", help="default: user")
    _filters(command)


def backup(command: ArgumentParser) -> None:
    """Adds the arguments of `oxygraph backup`."""
    command.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")
