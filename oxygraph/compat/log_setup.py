"""`setup_logging`, for a program that writes lines of its own."""

import logging
from contextlib import ExitStack

from oxygraph.logs import logging_configured

__all__ = ["setup_logging"]

_for_good = ExitStack()  # never closed, so that the lines go on after the last MAS has


def setup_logging() -> logging.Logger:
    """A logger whose lines go where `Config` sends oxygraph's, also before a MAS has started."""
    _for_good.enter_context(logging_configured(may_write_files=True))
    return logging.getLogger("oxygraph.app")
