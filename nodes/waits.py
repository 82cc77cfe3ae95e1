"""The values of pauses that wait for a time or for an event, and not for a person's answer."""

import math
import time
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from oxygraph.errors import InvalidRequest

Duration = float | timedelta | datetime

SLEEP, EVENT = "sleep", "event"
EXPIRES = "expires"  # in an approval: when it is rejected unless someone has decided it
_KEYS = {SLEEP: {"type", "until"}, EVENT: {"type", "name", "until", "from_users"}}
_MAX_NAME_LENGTH = 200


def sleep_value(duration: Duration) -> dict[str, Any]:
    """Returns the value of a sleep that begins now."""
    return {"type": SLEEP, "until": moment_after(duration, "A sleep")}


def event_value(name: str, timeout: Duration | None, from_users: bool) -> dict[str, Any]:
    """Returns the value of a wait for an event that begins now."""
    check_name(name, "An event's name")
    until = None if timeout is None else moment_after(timeout, "timeout")
    return {"type": EVENT, "name": name, "until": until, "from_users": bool(from_users)}


def check_name(name: object, what: str) -> None:
    """Raises `InvalidRequest` unless this may be the name or the id of an event."""
    if not (isinstance(name, str) and 0 < len(name) <= _MAX_NAME_LENGTH and name.isprintable()):
        raise InvalidRequest(f"{what} must be a text of 1 to {_MAX_NAME_LENGTH} characters.")


def moment_after(duration: Duration, what: str) -> str:
    """Returns the end of a duration that begins now, as ISO 8601 in UTC."""
    if isinstance(duration, datetime) and duration.utcoffset() is None:
        raise InvalidRequest(
            f"{what} has a datetime with no time zone, which machines would read differently. "
            "Give it one, as in datetime.now(UTC)."
        )
    try:
        if isinstance(duration, datetime):
            return duration.astimezone(UTC).isoformat()
        span = duration if isinstance(duration, timedelta) else timedelta(seconds=duration)
        return (datetime.fromtimestamp(time.time(), UTC) + span).isoformat()
    except OverflowError:
        raise InvalidRequest(
            f"{what} of {duration!r} would end outside the years 1 to 9999. Give a shorter one."
        ) from None
    except (TypeError, ValueError):
        raise InvalidRequest(
            f"{what} takes a finite number of seconds, a timedelta or a datetime, not {duration!r}."
        ) from None


def is_wait(value: object) -> bool:
    """Returns whether a pause's value is that of a sleep, or of a wait for an event."""
    return isinstance(value, dict) and value.keys() == _KEYS.get(str(value.get("type")))


def deadline_of(value: Any) -> float:
    """Returns when a wait or an approval runs out, in seconds since the epoch, or infinity."""
    try:
        return datetime.fromisoformat(value["until" if is_wait(value) else EXPIRES]).timestamp()
    except (KeyError, TypeError, ValueError):  # it has none, or is a user's own question
        return math.inf


def waits_among(interrupts: Iterable[Mapping[str, Any]]) -> list[Any]:
    """Returns the interrupts that time or an event will end."""
    return [each for each in interrupts if is_wait(each["value"])]


def questions_among(interrupts: Iterable[Mapping[str, Any]]) -> list[Any]:
    """Returns the interrupts that a person is to answer."""
    return [each for each in interrupts if not is_wait(each["value"])]


def only_waits(interrupts: list[dict[str, Any]]) -> bool:
    """Returns whether a pause asks nobody anything, and ends by itself."""
    return bool(interrupts) and not questions_among(interrupts)


def in_words(interrupts: Iterable[Mapping[str, Any]]) -> str:
    """Says what a turn waits for, as in "waits for the event 'paid' until 2030-01-01 09:00:00"."""
    return " and ".join(_phrase(each["value"]) for each in waits_among(interrupts))


def still_waiting(trace_id: str, interrupts: Iterable[Mapping[str, Any]]) -> str:
    """Tells a caller that a turn has no answer yet, and needs none from them."""
    return f"The turn {trace_id!r} {in_words(interrupts)}, and then goes on by itself."


def _phrase(value: Mapping[str, Any]) -> str:
    until = f" until {value['until'][:19].replace('T', ' ')} UTC" if value["until"] else ""
    return (
        "sleeps" if value["type"] == SLEEP else f"waits for the event {value['name']!r}"
    ) + until
