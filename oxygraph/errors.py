"""Every error that oxygraph raises on purpose, and the helpers that word them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError


class OxyGraphError(Exception):
    """The base class of oxygraph's errors. The message names the cause, and usually the fix."""


class ConfigError(OxyGraphError, ValueError):
    """A declaration or a setting is wrong, so the system cannot start."""


class InvalidRequest(OxyGraphError, ValueError):
    """A payload or an argument is wrong."""


class NotFound(OxyGraphError, LookupError):
    """There is no such component, trace, call or conversation."""


class Conflict(OxyGraphError):
    """The run or conversation is not in a state that allows this."""


class Forbidden(OxyGraphError):
    """The caller is not among those who may decide this."""


class Blocked(OxyGraphError):
    """Raise it in a guard to stop a text. Its message is what the user is told."""


class Overloaded(OxyGraphError):
    """A limit on waiting runs is reached."""


class DailyLimitReached(Overloaded):
    """A user has used up one of the system's `daily_limits`."""

    def __init__(self, message: str, limit: str, resets_at: datetime) -> None:
        super().__init__(message, limit, resets_at)
        self.limit = limit
        """The name of that field of `Limits`."""
        self.resets_at = resets_at
        """The next midnight in UTC."""

    def __str__(self) -> str:
        return str(self.args[0])


class StorageError(OxyGraphError):
    """The database cannot be opened, read or written."""


class Superseded(StorageError):
    """Another process has taken the run over, so this attempt may write nothing more."""


class NotStored(OxyGraphError):
    """Code has used a value that could not be stored, or whose class this process lacks."""


class CallFailed(OxyGraphError):
    """Raise it to end the current call as `FAILED` with this message. No traceback is logged.

    `mas.call` raises it, with the cause, for a call that has failed.
    """

    extra: Mapping[str, Any] = {}
    """More entries for the failed response's `extra`, such as the tokens that were spent."""

    @property
    def kind(self) -> str | None:
        """A word for the cause, if it is a common one. It becomes `extra["error_kind"]`."""
        return None


class OutcomeUnknown(CallFailed):
    """Raise it in a tool that cannot tell whether its effect has happened, as after a lost reply.

    The caller is told so, and the response has `extra["outcome"] == "unknown"`.
    """

    extra: Mapping[str, Any] = {"outcome": "unknown"}


def suggest(name: str, valid: Iterable[str]) -> str:
    """A sentence that offers the nearest valid name, or else lists some."""
    names = sorted(valid)
    # For `system_prompt`, a word of it such as `prompt` is likelier than a mere look-alike.
    words = [word for word in reversed(name.split("_")) if word in names and word != name]
    close = get_close_matches(name[:200], names, n=1, cutoff=0.8)
    if nearest := close or words or get_close_matches(name[:200], names, n=1, cutoff=0.5):
        return f"Did you mean {nearest[0]!r}?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:20])}{', …' if len(names) > 20 else ''}."


def describe(error: BaseException) -> str:
    """One line that says what went wrong."""
    if isinstance(error, BaseExceptionGroup):
        return "; ".join(describe(inner) for inner in error.exceptions)
    if isinstance(error, OxyGraphError):
        return str(error)
    if isinstance(error, ValidationError):
        return "; ".join(
            f"{'.'.join(map(str, problem['loc'])) or 'value'}: "
            + problem["msg"].removeprefix("Value error, ")
            for problem in error.errors()
        )
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Wraps the import of an optional dependency, to name what to install if it is missing."""
    try:
        yield
    except ImportError as error:
        raise ConfigError(
            f"{feature} needs the {extra!r} extra ({error}). "
            f"In oxygraph's folder, run: pip install '.[{extra}]'"
        ) from error
