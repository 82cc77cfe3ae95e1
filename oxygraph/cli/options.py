"""What the options of several commands share."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def number(
    kind: Callable[[str], float], lowest: int, highest: float = math.inf
) -> Callable[[str], float]:
    """Returns an argparse type that reads a number of that kind within the bounds."""

    def number(text: str) -> float:
        if not lowest <= (value := kind(text)) <= highest:
            limit = "up" if highest == math.inf else f"to {highest}"
            raise ArgumentTypeError(f"{text} is not from {lowest} {limit}")
        return value

    return number


def add_reading_options(command: ArgumentParser, file: str) -> None:
    """Adds the options that say how to read the queries in the argument named `file`."""
    add = command.add_argument
    add("--column", metavar="NAME", default="query", help="where the query is (default: query)")
    add("--format", choices=("text", "csv", "jsonl"), help=f"default: by the extension of {file}")
    add("--encoding", metavar="NAME", help=f"of {file}, if not Unicode: gbk, cp1252 and so on")
