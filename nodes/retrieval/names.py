"""Identifiers as words."""

import re

_BREAK = re.compile(r"[_.-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def spelled_out(identifier: str) -> str:
    """Splits an identifier into words: `get_HTTPStatus` gives `get HTTP Status`."""
    return _BREAK.sub(" ", identifier).strip()
