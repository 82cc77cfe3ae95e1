"""Keeps configured credentials out of the error text that another program sends back."""

import re
from collections.abc import Iterable, Mapping
from typing import Self
from urllib.parse import parse_qsl, urlsplit

PLAIN_HEADERS = ("accept", "accept-language", "content-type", "range", "user-agent")
MIN_LENGTH = 8  # masking a value such as "1" or "debug" would only garble the message
_CREDENTIAL = re.compile(r"authorization|cookie|api[_-]?key|token|secret|passw", re.IGNORECASE)


class Mask:
    """Replaces known secrets in a text."""

    def __init__(self, values: Iterable[str]) -> None:
        self._secrets: list[str] = []
        self.add(*values)

    def add(self, *values: str) -> None:
        """Makes more secrets known."""
        # Word by word, to catch the token of "Bearer TOKEN" where it stands alone.
        words = {word for value in values for word in (value, *value.split())}
        known = {*self._secrets, *(word for word in words if len(word) >= MIN_LENGTH)}
        self._secrets = sorted(known, key=len, reverse=True)

    @classmethod
    def of_request(cls, url: str, headers: Mapping[str, str]) -> Self:
        """Makes the mask for a request's header values, and its URL's password and query."""
        parts = urlsplit(url)
        values = [value for name, value in headers.items() if name.lower() not in PLAIN_HEADERS]
        return cls([*values, parts.password or "", *(text for _, text in parse_qsl(parts.query))])

    @classmethod
    def of_credentials(cls, headers: Mapping[str, str]) -> Self:
        """Makes a mask for results, where another header's value, such as a tenant, may belong."""
        return cls(value for name, value in headers.items() if _CREDENTIAL.search(name))

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text
