"""Finds email addresses and URLs in a text. Each tool answers with JSON."""

import re

from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.support.codec import to_text

# ASCII only, since Chinese text runs up to an address with no space. Every repeat is bounded.
_EMAIL = re.compile(
    r"(?<![\w%+-])[\w%+-][\w.%+-]{0,63}(?<!\.)@(?:[a-z0-9][a-z0-9-]{0,62}\.){1,8}[a-z]{2,63}",
    re.ASCII | re.IGNORECASE,
)
_URL = re.compile(r"https?://[\w.~:/?#\[\]@!$&'()*+,;=%-]{1,4096}", re.ASCII | re.IGNORECASE)
_OPENERS = {")": "(", "]": "["}

string_tools = FunctionHub(name="string_tools", desc="Finds email addresses and URLs.")
"""Tools that find email addresses and URLs in a text."""


@string_tools.tool
def extract_emails(text: str) -> str:
    """List the email addresses in a text, each once."""
    return to_text([*dict.fromkeys(_EMAIL.findall(text))])


@string_tools.tool
def extract_urls(text: str) -> str:
    """List the http and https URLs in a text, each once."""
    # In a Markdown link, the text in brackets may be a URL too.
    return to_text([*dict.fromkeys(map(_trimmed, _URL.findall(text.replace("](", "] ("))))])


@string_tools.tool
def validate_email(email: str) -> str:
    """Say whether a text has the form of an email address."""
    is_valid = _EMAIL.fullmatch(email) is not None and ".." not in email
    return to_text({"email": email, "is_valid": is_valid})


def _trimmed(url: str) -> str:
    """Removes the surrounding sentence's punctuation from the end of a URL."""
    while url[-1] in ".,;:!?'*" or (
        url[-1] in _OPENERS and url.count(url[-1]) > url.count(_OPENERS[url[-1]])
    ):
        url = url[:-1]
    return url
