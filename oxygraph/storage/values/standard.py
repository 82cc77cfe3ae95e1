"""The standard types that are rebuilt from arguments. Stored data can call nothing else."""

import ipaddress
import re
from collections import deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PosixPath, PurePosixPath, PureWindowsPath, WindowsPath
from types import MappingProxyType
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from langgraph.types import Send
from pydantic_core import MultiHostUrl, TzInfo, Url

_FROM_TEXT = (
    *(Decimal, Fraction, UUID, Url, MultiHostUrl),
    *(PosixPath, WindowsPath, PurePosixPath, PureWindowsPath),
    *(ipaddress.IPv4Address, ipaddress.IPv4Interface, ipaddress.IPv4Network),
    *(ipaddress.IPv6Address, ipaddress.IPv6Interface, ipaddress.IPv6Network),
)


def _send(node: str, arg: object, timeout: Any = None) -> Send:
    return Send(node, arg, timeout=timeout)


ARGUMENTS: dict[type, Callable[[Any], list[Any]]] = {
    **dict.fromkeys(_FROM_TEXT, lambda value: [str(value)]),
    bytearray: lambda value: [bytes(value)],
    complex: lambda value: [value.real, value.imag],
    range: lambda value: [value.start, value.stop, value.step],
    slice: lambda value: [value.start, value.stop, value.step],
    MappingProxyType: lambda value: [dict(value)],
    re.Pattern: lambda value: [value.pattern, value.flags],
    timezone: lambda value: [*value.__getinitargs__()],
    TzInfo: lambda value: [value.utcoffset(None).total_seconds()],
    ZoneInfo: lambda value: [value.key],
    Send: lambda value: [value.node, value.arg, *([value.timeout] if value.timeout else ())],
}
"""For each type, the arguments that its constructor needs to make an equal value."""

_ONLY_READ = (Path, set, frozenset, deque, date, time, timedelta)  # in formats 1 to 3
_CONSTRUCTORS: dict[tuple[str, str], Callable[..., object]] = {
    (cls.__module__.partition(".")[0], cls.__name__): cls for cls in (*ARGUMENTS, *_ONLY_READ)
}
_CONSTRUCTORS |= {
    ("re", "Pattern"): re.compile,
    ("re", "compile"): re.compile,
    ("datetime", "datetime"): datetime.fromisoformat,
    ("langgraph", "Send"): _send,
}


def constructor_of(module: str, name: str) -> Callable[..., object] | None:
    """Looks only at the package, since a type may move within it, as `Path` did in Python 3.13."""
    return _CONSTRUCTORS.get((module.partition(".")[0], name))
