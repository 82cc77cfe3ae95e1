"""Sends the "oxygraph" logger to the terminal and a file, as `Config` says."""

import glob
import logging
import os
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from oxygraph.config import Config, settings
from oxygraph.errors import StorageError
from oxygraph.support.codec import to_json_line
from oxygraph.support.folders import make_private_file, writing

logger = logging.getLogger("oxygraph")

LOG_FILE_BYTES = 20 * 2**20

_ANSI_COLORS = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_LEVEL_COLORS = {"WARNING": "MAGENTA", "ERROR": "RED", "CRITICAL": "RED"}
_NAME_OR_ID = re.compile(r"[\w.-]{1,64}")


class TextFormatter(logging.Formatter):
    """Formats a log record as a line of text."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        trace = getattr(record, "trace_id", "")[:8] or "-"
        clock = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        return f"{clock} {record.levelname:<7} {trace:<8} {record.message}"


class ColorFormatter(TextFormatter):
    """Colours a line by its record's `color`, or else by its level."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        line, log = super().formatMessage(record), settings.log
        color = getattr(record, "color", None) or _LEVEL_COLORS.get(record.levelname, "")
        name = str(getattr(color, "name", color)).upper()
        if name not in _ANSI_COLORS:
            return line
        code = _ANSI_COLORS.index(name) + (40 if log.color_is_on_background else 30)
        start = len(line) - len(record.message) if log.only_message_color else 0
        return f"{line[:start]}\x1b[{'1;' if log.is_bright else ''}{code}m{line[start:]}\x1b[0m"


def _shows_colors() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or sys.stderr.isatty()


class JsonFormatter(logging.Formatter):
    """Formats a log record as one JSON object."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {"time": record.created, "level": record.levelname, "message": record.getMessage()}
        entry |= {key: vars(record)[key] for key in ("trace_id", "node_id") if key in vars(record)}
        if record.exc_text:
            entry["exception"] = record.exc_text
        elif record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return to_json_line(entry).decode()


class _Terminal(logging.Handler):
    """Looks `sys.stderr` up for each line, since notebooks and progress bars replace it."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            sys.stderr.write(f"{self.format(record)}\n")
        except (OSError, ValueError):  # a closed terminal must not fail the call that logs
            self.handleError(record)


def _without_text(record: logging.LogRecord) -> logging.LogRecord:
    """A copy of one of our records, with nothing in it that a user or a model may have written.

    Our messages are constants, and what varies is in their arguments. One at a message's very
    end is a cause, which may be a single word. A record may bring its own `without_text`.
    """
    record = copy(record)
    if line := getattr(record, "without_text", None):
        record.msg, record.args = line, ()
    elif record.args:
        values = record.args if isinstance(record.args, tuple) else (record.args,)
        *others, last = values
        ends_in_cause = isinstance(last, str) and str(record.msg).endswith("%s")
        record.args = (*map(_harmless, others), "…" if ends_in_cause else _harmless(last))
    if record.exc_info and (error := record.exc_info[1]):
        frames = "".join(traceback.format_tb(error.__traceback__))
        record.exc_text = f"Traceback (most recent call last):\n{frames}{_harmless(error)}"
    return record


def _harmless(value: object) -> object:
    if isinstance(value, int | float | Path | StorageError):
        return value
    if isinstance(value, BaseException):
        return type(value).__name__
    return value if isinstance(value, str) and _NAME_OR_ID.fullmatch(value) else "…"


class _File(RotatingFileHandler):
    """The log file. It outlasts deleted conversations, so by default it gets none of their text."""

    _lines = -1

    def _open(self) -> TextIOWrapper:
        make_private_file(Path(self.baseFilename))
        return super()._open()

    def format(self, record: logging.LogRecord) -> str:
        is_whole = record.name != logger.name
        return super().format(record if is_whole else _without_text(record))

    def shouldRollover(self, record: logging.LogRecord) -> bool:
        """Checks one line in a hundred: the check costs more than the writing."""
        self._lines += 1
        return self._lines % 100 == 0 and bool(super().shouldRollover(record))


_terminal = _Terminal()
_users = 0  # how many systems are open
_as_found = ExitStack()


@contextmanager
def logging_configured(may_write_files: bool) -> Iterator[None]:
    """Sets the logger up, and puts it back as it was when the last such block has ended."""
    global _users
    _users += 1
    try:
        _configure(may_write_files)
        yield
    finally:
        _users -= 1
        if not _users:
            _as_found.close()


def _configure(may_write_files: bool) -> None:
    """A program that has set logging up keeps its own levels and its own terminal output."""
    log = settings.log
    _as_found.close()
    # Decided here and now, since mcp's server calls `basicConfig`, which would double each line.
    is_set_up = logger.hasHandlers()
    handlers: list[logging.Handler] = [] if is_set_up else [_terminal]
    _terminal.setLevel(log.level_terminal)
    if log.path or may_write_files:
        handlers.append(_log_file())
    if not is_set_up:
        _as_found.callback(setattr, logger, "propagate", logger.propagate)
        logger.propagate = False
    if "level_root" in log.model_fields_set or not (is_set_up or logger.level):
        _as_found.callback(logger.setLevel, logger.level)
        logger.setLevel(log.level_root)
    for handler in handlers:
        for_text = ColorFormatter if handler is _terminal and _shows_colors() else TextFormatter
        handler.setFormatter(JsonFormatter() if log.format == "json" else for_text())
        logger.addHandler(handler)
        _as_found.callback(handler.close)
        _as_found.callback(logger.removeHandler, handler)


def _log_file() -> _File:
    path = Path(Config.get_log_path()).absolute()
    setter = "Config.set_log_path" if settings.log.path else "Config.set_cache_save_dir"
    with writing("the log", path, f"choose another place with {setter}"):
        file = _File(path, maxBytes=LOG_FILE_BYTES, backupCount=2, encoding="utf-8")
        for older in path.parent.glob(f"{glob.escape(path.name)}.[12]"):
            make_private_file(older)
    file.setLevel(settings.log.level_file)
    return file


@contextmanager
def quiet_terminal() -> Iterator[None]:
    """Shows only errors in the terminal, for modes that print the calls themselves.

    A level that the program has chosen is respected.
    """
    level = _terminal.level
    if "level_terminal" not in settings.log.model_fields_set:
        _terminal.setLevel(logging.ERROR)
    try:
        yield
    finally:
        _terminal.setLevel(level)
