"""The text of a workspace's files, documents included, and the search through it."""

import asyncio
import time
from collections.abc import Mapping
from itertools import islice

from oxygraph.documents.file_types import Unreadable, is_document, read_text
from oxygraph.documents.reading import read_document
from oxygraph.nodes.workspace.listing import File
from oxygraph.nodes.workspace.state import Workspace
from oxygraph.nodes.workspace.text import matching_lines
from oxygraph.support.codec import clean_text

MOST_MATCHES = 50
_DOCUMENT_LENGTH = 2_000_000  # characters
_KEPT_LENGTH = 16 * _DOCUMENT_LENGTH
_SECONDS_FOR_DOCUMENTS = 30
_MOST_NAMED = 5


async def text_of(workspace: Workspace, file: File, data: bytes) -> str:
    """Returns a file's text. Raises `Unreadable`."""
    if not is_document(data):
        return await asyncio.to_thread(read_text, data)
    text, gaps = await _document(workspace, file, data)
    return "\n".join([text, *(f"[{gap}]" for gap in gaps)])


async def _document(workspace: Workspace, file: File, data: bytes) -> tuple[str, list[str]]:
    """Returns a document's own text, and our notes on what that lacks."""
    texts = workspace.texts
    if (known := texts.get(file.digest)) is None:
        found = await read_document(data, _DOCUMENT_LENGTH, workspace.owner)
        gaps = [found.gap, "The rest is too long to be read." if found.is_cut else ""]
        known = clean_text(found.text), [clean_text(gap) for gap in gaps if gap]
        if sum(len(text) for text, _ in texts.values()) < _KEPT_LENGTH:
            texts[file.digest] = known
    return known


async def search(workspace: Workspace, files: Mapping[str, File], words: str) -> str:
    """Lists the lines that have the words, and says which files were not searched."""
    lines: list[str] = []
    unreadable: list[str] = []
    partial: list[str] = []
    put_off: list[str] = []
    deadline = time.monotonic() + _SECONDS_FOR_DOCUMENTS

    def search_text(path: str, text: str) -> None:
        found = islice(matching_lines(text, words), MOST_MATCHES + 1 - len(lines))
        lines.extend(f"{path}:{number}: {line}" for number, line in found)

    def search_plain(contents: Mapping[str, bytes]) -> None:
        for path, data in contents.items():
            try:
                search_text(path, read_text(data))
            except Unreadable:
                unreadable.append(path)

    async for batch, contents in workspace.batches(files):
        plain = {path: contents[file.digest] for path, file in batch.items()}
        documents = {path: plain.pop(path) for path in batch if is_document(plain[path])}
        await asyncio.to_thread(search_plain, plain)
        for path, data in documents.items():
            if len(lines) > MOST_MATCHES:
                break
            if time.monotonic() > deadline and batch[path].digest not in workspace.texts:
                put_off.append(path)
                continue
            try:
                text, gaps = await _document(workspace, batch[path], data)
                partial += [path] if gaps else []
                await asyncio.to_thread(search_text, path, text)
            except Unreadable:
                unreadable.append(path)
        if len(lines) > MOST_MATCHES:
            lines[MOST_MATCHES:] = ["[There are more. Give a path, or more exact words.]"]
            break
    lines = lines or ["No line has those words."]
    if unreadable:
        lines.append(f"[These have no text that could be searched: {some_of(unreadable)}.]")
    if partial:
        lines.append(f"[Parts of these were not searched, as read_file says: {some_of(partial)}.]")
    if put_off:
        lines.append(f"[There was no time yet to read {some_of(put_off)}. Search again.]")
    return "\n".join(lines)


def some_of(paths: list[str]) -> str:
    """Names the first few paths, and counts the others."""
    named = ", ".join(path if path.isprintable() else ascii(path) for path in paths[:_MOST_NAMED])
    return f"{named} and {len(paths) - _MOST_NAMED:,} more" if paths[_MOST_NAMED:] else named
