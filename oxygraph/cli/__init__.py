"""The `oxygraph` command. Nothing heavy is imported until its arguments have been read."""

from collections.abc import Sequence

from oxygraph.cli.arguments import parser


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    arguments = parser().parse_args(argv)
    try:
        from oxygraph.cli.commands import run

        return run(arguments)
    except KeyboardInterrupt:
        return 130
