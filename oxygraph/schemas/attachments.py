"""How a text refers to a stored file: by a name such as `upload:1f0c9a7be2d4c685/chart.png`.

A name is all that queries, memories and checkpoints hold. A model's request gets the content.
"""

import re
from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict

from oxygraph.support.codec import to_text

PREFIX = "upload:"
NAME = re.compile(r"upload:(?P<id>[0-9a-f]{16})/[\w.-]+")
_MENTION = re.compile(rf"\[Attached: ({NAME.pattern})\]")


class DeliveredFile(TypedDict):
    """A file that a turn has handed to its user."""

    name: str
    """Its stored name, for `GET /upload?file_name=` and for a later turn's `attachments`."""
    file_name: str
    """What to call it when it is shown or saved. It has no folders."""
    mime_type: str
    """Its media type: by its content for an image, and otherwise by its name."""
    size: int
    """Its length in bytes."""


def files_in(extra: Mapping[str, Any]) -> list[DeliveredFile]:
    """Returns a turn's delivered files. A program may keep something else under the same key."""
    files = extra.get("files")
    keys = DeliveredFile.__required_keys__
    is_ours = isinstance(files, list) and all(type(f) is dict and keys <= f.keys() for f in files)
    return extra["files"] if is_ours else []


def with_attachments(query: Any, attachments: Any) -> Any:
    """The query, with a line for each attachment that it does not mention yet."""
    if not attachments or not isinstance(attachments, list):
        return query
    text = to_text(query)
    mentions = dict.fromkeys(f"[Attached: {to_text(name)}]" for name in attachments)
    lines = "\n".join(mention for mention in mentions if mention not in text)
    if not lines:
        return query
    if is_parts(query):
        return [*query, {"type": "text", "text": lines}]
    return f"{text}\n\n{lines}" if text else lines


def split_attachments(query: Any) -> tuple[Any, list[str]]:
    """The reverse of `with_attachments`, for stored files."""
    names = [match[1] for match in _MENTION.finditer(to_text(query))]
    if names and isinstance(query, str):
        query = _MENTION.sub("", query).rstrip()
    elif names and is_parts(query):
        query = [part for part in query if not _MENTION.match(to_text(part.get("text")))]
    return query, names


def is_parts(query: Any) -> bool:
    """Returns whether a query is a list of content parts."""
    return isinstance(query, list) and all(isinstance(p, dict) and "type" in p for p in query)
