"""The small helpers that OxyGent's programs import from its `utils`."""

import hashlib
import os
import re
import secrets
import time
from datetime import datetime
from typing import Any

from oxygraph.nodes.llms.json_text import json_values
from oxygraph.support.codec import to_text

__all__ = [
    "chunk_list",
    "clean_ansi_codes",
    "extract_first_json",
    "extract_json_str",
    "generate_uuid",
    "get_env",
    "get_format_time",
    "get_md5",
    "get_timestamp",
    "to_json",
]

to_json = to_text


def generate_uuid(length: int = 16) -> str:
    """A random id of letters and digits."""
    return secrets.token_hex(length)[:length]


def get_timestamp() -> float:
    """Milliseconds since the epoch."""
    return time.time() * 1000


def get_format_time(seconds: float | None = None) -> str:
    """The local time, now or `seconds` after the epoch, with nine decimal places."""
    return f"{datetime.fromtimestamp(seconds or time.time()):%Y-%m-%d %H:%M:%S.%f}000"


def get_md5(arg_str: str) -> str:
    """The text's MD5 digest, in hexadecimal."""
    return hashlib.md5(arg_str.encode(), usedforsecurity=False).hexdigest()


def chunk_list(lst: list[Any], chunk_size: int = 2) -> list[list[Any]]:
    """The list in pieces of that size."""
    return [lst[start : start + chunk_size] for start in range(0, len(lst), chunk_size)]


def clean_ansi_codes(text: str) -> str:
    """The text without a terminal's colour and cursor codes."""
    return re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", text)


def extract_first_json(text: str) -> str:
    """The first JSON object in a reply, as valid JSON. Empty if there is none."""
    return next((to_text(value) for value in json_values(text) if isinstance(value, dict)), "")


def extract_json_str(text: str) -> str:
    """Returns the first JSON object in a text, or raises `ValueError`."""
    if found := extract_first_json(text):
        return found
    raise ValueError("The text holds no complete JSON object.")


def get_env(key: str, default_val: Any = None) -> Any:
    """An environment variable, or the default if it is unset or empty."""
    return os.environ.get(key) or default_val
