"""PDF, Word and Excel files, within one folder. They need the "documents" extra."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from oxygraph.config import settings
from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.preset_tools import files
from oxygraph.preset_tools.files import MAX_FILE_BYTES, MAX_REPLY_CHARACTERS, FilePath, Files
from oxygraph.storage.file_types import Unreadable
from oxygraph.storage.office_text import Kind, explained, kind_of, open_pdf, read_office

Pages = Annotated[str, Field(description='Such as "1-3,7". Empty for all.')]


def make_document_tools(root: str | os.PathLike[str] | None = None, **fields: Any) -> FunctionHub:
    """Tools that stay inside `root`, or else the working folder. They also read attachments.

    `fields` are the hub's, such as `name` or `needs_approval`.
    """
    tools = _Documents(Files(root))
    fields = {"name": "document_tools", "desc": "Reads PDF, Word and Excel files."} | fields
    hub = FunctionHub(**fields)
    readers = (tools.extract_pdf_text, tools.get_pdf_info, tools.read_docx, tools.read_excel)
    for method in (*readers, tools.merge_pdfs, tools.split_pdf):
        hub.tool(method)
    return hub


class _Documents:
    """The document tools. Each public method is one, and a model reads its docstring."""

    def __init__(self, folder: Files) -> None:
        self._folder = folder

    def extract_pdf_text(self, path: FilePath, page_range: Pages = "") -> str:
        """Read the text of a PDF, or of some of its pages."""
        with self._opened(path, "PDF") as data:
            return _text(data, "PDF", _numbers(page_range, len(open_pdf(data).pages)))

    def get_pdf_info(self, path: FilePath) -> dict[str, Any]:
        """Give a PDF's number of pages, and its title, author and the like."""
        with self._opened(path, "PDF") as data:
            reader = open_pdf(data)
            about = {key.lstrip("/"): str(reader.metadata[key]) for key in reader.metadata or ()}
            return {"page_count": len(reader.pages), "metadata": about}

    def read_docx(self, path: FilePath) -> str:
        """Read the text and the tables of a Word file."""
        with self._opened(path, "Word") as data:
            return _text(data, "Word")

    def read_excel(self, path: FilePath, sheet_name: Annotated[str, "Empty for all."] = "") -> str:
        """Read the sheets of an Excel file, as CSV."""
        with self._opened(path, "Excel") as data:
            return _text(data, "Excel", [sheet_name] if sheet_name else [])

    def merge_pdfs(
        self, pdf_paths: Annotated[list[FilePath], Field(min_length=1)], output_path: FilePath
    ) -> str:
        """Write a new PDF with the pages of several, in order."""
        return self._write([(path, "") for path in pdf_paths], output_path)

    def split_pdf(self, path: FilePath, page_range: Pages, output_path: FilePath) -> str:
        """Write a new PDF with some pages of another."""
        return self._write([(path, page_range)], output_path)

    def _write(self, sources: list[tuple[str, str]], output_path: str) -> str:
        pages = []
        for path, page_range in sources:
            with self._opened(path, "PDF") as data:
                held = open_pdf(data).pages
                pages += [held[number - 1] for number in _numbers(page_range, len(held))]
        from pypdf import PdfWriter

        writer, written = PdfWriter(), BytesIO()
        for page in pages:
            writer.add_page(page)
        writer.write(written)
        with files.explained(output_path):
            target = self._folder.locate(output_path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:  # never in place of another
                file.write(written.getvalue())
        return f"Wrote {len(pages)} pages to {output_path}."

    @contextmanager
    def _opened(self, path: str, kind: Kind) -> Iterator[bytes]:
        with files.explained(path):
            copies = Path(settings.cache.save_dir, "attachments").resolve()
            is_attachment = Path(path).resolve().is_relative_to(copies)
            file = Path(path) if is_attachment else self._folder.locate(path)
            if file.stat().st_size > MAX_FILE_BYTES or not file.is_file():
                raise CallFailed(f"{path!r} must be a file of at most {MAX_FILE_BYTES >> 20} MiB.")
            data = file.read_bytes()
        try:
            if (found := kind_of(data)) != kind:
                raise Unreadable(f"It is no {kind} file{f', but a {found} file' if found else ''}.")
            with explained(kind):
                yield data
        except Unreadable as problem:
            raise CallFailed(f"Cannot read {path!r}. {problem}") from None


def _text(data: bytes, kind: Kind, parts: Iterable[Any] = ()) -> str:
    found = read_office(data, kind, MAX_REPLY_CHARACTERS, parts)
    cut = "The file goes on. Ask for later pages, or for one sheet." if found.is_cut else ""
    return "\n".join([found.text, *(f"[{note}]" for note in (found.gap, cut) if note)])


def _numbers(page_range: str, count: int) -> list[int]:
    numbers: list[int] = []
    for part in (page_range.strip() or f"1-{count}").split(","):
        span = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
        first, last = (int(span[1]), int(span[2] or span[1])) if span else (0, 0)
        if not 1 <= first <= last <= count:
            raise Unreadable(f'It has the pages 1 to {count}, and not {part!r}. Write "1-3,7".')
        numbers += range(first, last + 1)
    return numbers


document_tools = make_document_tools()
"""Tools that read documents in the working folder. `make_document_tools` makes others."""
