"""The `oxygraph` command. Nothing heavy is imported until its arguments have been read."""

import os
import sys
from collections.abc import Sequence

from oxygraph.cli.arguments import parser


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    arguments = parser().parse_args(argv)
    try:
        if arguments.command == "init":
            from oxygraph.cli.new_project import init

            return init(arguments.name)
        if getattr(arguments, "reload", False):
            from oxygraph.cli.reloading import RESTARTS_VARIABLE, serve_and_reload

            if RESTARTS_VARIABLE not in os.environ:
                return serve_and_reload(arguments, sys.argv[1:] if argv is None else argv)
        from oxygraph.cli.commands import run

        return run(arguments)
    except KeyboardInterrupt:
        return 130
