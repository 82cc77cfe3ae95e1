"""PDF, Word and Excel files, within one folder. PDF needs the "documents" extra."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import Field

from oxygraph.documents.excerpt import Kind
from oxygraph.documents.file_types import Unreadable
from oxygraph.documents.reading import describe_pdf, join_pdfs, read_document
from oxygraph.errors import CallFailed
from oxygraph.nodes.policies.trust import current_trust
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.preset_tools import files
from oxygraph.preset_tools.files import MAX_FILE_BYTES, MAX_REPLY_CHARACTERS, FilePath
from oxygraph.preset_tools.roots import Root

_MAX_JOINED_BYTES = 2 * MAX_FILE_BYTES

Pages = Annotated[str, Field(description='Such as "1-3,7". Empty for all.')]


def make_document_tools(root: str | os.PathLike[str] | None = None, **fields: Any) -> FunctionHub:
    """Tools that stay inside `root`, as those of `make_file_tools` do. They also read attachments.

    `fields` are the hub's, such as `name` or `needs_approval`.
    """
    tools = _Documents(Root(root))
    fields = {"name": "document_tools", "desc": "Reads PDF, Word and Excel files."} | fields
    hub = FunctionHub(**fields)
    readers = (tools.extract_pdf_text, tools.get_pdf_info, tools.read_docx, tools.read_excel)
    for method in (*readers, tools.merge_pdfs, tools.split_pdf):
        hub.tool(method)
    return hub


class _Documents:
    """The document tools. Each public method is one, and a model reads its docstring."""

    def __init__(self, root: Root) -> None:
        self._root = root

    async def extract_pdf_text(self, path: FilePath, page_range: Pages = "") -> str:
        """Read the text of a PDF, or of some of its pages."""
        return await self._text(path, "PDF", page_range)

    async def get_pdf_info(self, path: FilePath) -> dict[str, Any]:
        """Give a PDF's number of pages, and its title, author and the like."""
        with _reading(path):
            data = await asyncio.to_thread(self._load, path)
            return await describe_pdf(data, current_trust().user)

    async def read_docx(self, path: FilePath) -> str:
        """Read the text and the tables of a Word file."""
        return await self._text(path, "Word")

    async def read_excel(
        self, path: FilePath, sheet_name: Annotated[str, "Empty for all."] = ""
    ) -> str:
        """Read the sheets of an Excel file, as CSV."""
        return await self._text(path, "Excel", sheet_name)

    async def merge_pdfs(
        self, pdf_paths: Annotated[list[FilePath], Field(min_length=1)], output_path: FilePath
    ) -> str:
        """Write a new PDF with the pages of several, in order."""
        return await self._join(pdf_paths, "", output_path)

    async def split_pdf(self, path: FilePath, page_range: Pages, output_path: FilePath) -> str:
        """Write a new PDF with some pages of another."""
        return await self._join([path], page_range, output_path)

    async def _text(self, path: str, kind: Kind, selection: str = "") -> str:
        with _reading(path):
            data = await asyncio.to_thread(self._load, path)
            user = current_trust().user
            found = await read_document(data, MAX_REPLY_CHARACTERS, user, kind, selection)
        cut = "The file goes on. Ask for later pages, or for one sheet." if found.is_cut else ""
        return "\n".join([found.text, *(f"[{note}]" for note in (found.gap, cut) if note)])

    async def _join(self, paths: list[str], page_range: str, output_path: str) -> str:
        sources, size = [], 0
        for path in paths:
            data = await asyncio.to_thread(self._load, path)
            if (size := size + len(data)) > _MAX_JOINED_BYTES:
                raise CallFailed(f"Together the files are over {_MAX_JOINED_BYTES >> 20} MiB.")
            sources.append((data, page_range))
        with _reading(*paths):
            joined, count = await join_pdfs(sources, current_trust().user)
        await asyncio.to_thread(self._create, output_path, joined)
        return f"Wrote {count} pages to {output_path}."

    def _create(self, path: str, data: bytes) -> None:
        with files.explained(path):
            target = self._root.to_write(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:  # never in place of another
                file.write(data)

    def _load(self, path: str) -> bytes:
        with files.explained(path):
            file = self._root.to_read(path)
            if file.stat().st_size > MAX_FILE_BYTES or not file.is_file():
                raise CallFailed(f"{path!r} must be a file of at most {MAX_FILE_BYTES >> 20} MiB.")
            return file.read_bytes()


@contextmanager
def _reading(*paths: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as problem:
        raise CallFailed(f"Cannot read {' or '.join(map(repr, paths))}. {problem}") from None


document_tools = make_document_tools()
"""Tools that read documents in the working folder, or a user's own."""
