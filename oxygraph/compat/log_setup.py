"""`setup_logging`, for a program that writes lines of its own."""

import logging

from oxygraph.logs import configure_logging

__all__ = ["setup_logging"]


def setup_logging() -> logging.Logger:
    """A logger whose lines go where `Config` sends oxygraph's, also before a MAS has started."""
    configure_logging(may_write_files=True)
    return logging.getLogger("oxygraph.app")
