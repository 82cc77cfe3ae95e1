"""Passes a file for the user through the output guards, so that it is no way around them."""

import asyncio
from collections.abc import Iterator
from pathlib import PurePosixPath

from oxygraph.documents.file_types import Unreadable, is_document, read_text
from oxygraph.documents.reading import read_document
from oxygraph.errors import Blocked
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.policies.guards import OutputCheck

_MAX_DOCUMENT_TEXT = 2_000_000


async def guarded_file(call: CallContext, file_name: str, data: bytes) -> tuple[str, bytes]:
    """Returns a file as the guards of a call and of its callers leave it, or raises `Blocked`."""
    if not any(_checks(call)):
        return file_name, data
    file_name = await guarded_name(call, file_name)
    if is_document(data):
        text = await _document_text(call, data)
        if not _is_intact(text, await _checked(call, text) if text else text):
            raise Blocked("An output guard would change this document. Deliver it as text.")
        return file_name, data
    try:
        text = await asyncio.to_thread(read_text, data)
    except Unreadable:  # such as a picture
        return file_name, data
    if _is_intact(text, passed := await _checked(call, text)):
        return file_name, data
    # What they put around the name, which they leave as it is, they put around any text.
    before, found, after = (await _checked(call, file_name)).partition(file_name)
    return file_name, (
        passed.removeprefix(before).removesuffix(after) if found else passed
    ).encode()


async def guarded_name(call: CallContext, file_name: str) -> str:
    """Returns a name that the guards leave intact, or else a neutral one. Raises `Blocked`."""
    if _is_intact(file_name, await _checked(call, file_name)):
        return file_name
    return f"file{PurePosixPath(file_name).suffix[:6]}"  # what they made need not be a name


def _is_intact(text: str, passed: str) -> bool:
    """A guard that only adds to a text, as a disclaimer does, withholds nothing of it."""
    return text.strip() in passed


async def _checked(call: CallContext, text: str) -> str:
    for check in _checks(call):
        text = await check(text)
    return text


def _checks(call: CallContext) -> Iterator[OutputCheck]:
    """Yields each check once. That of a call which answers for its caller has the caller's."""
    each: CallContext | None = call
    is_included = False
    while each:
        if each.output_check and not is_included:
            yield each.output_check
        is_included = each.role in ("answer", "fallback", "handoff")
        each = each.parent


async def _document_text(call: CallContext, data: bytes) -> str:
    try:
        found = await read_document(data, _MAX_DOCUMENT_TEXT, call.request.user)
    except Unreadable:
        return ""
    if found.is_cut:
        raise Blocked("This document is too long for the output guards. Deliver it in parts.")
    return found.text
