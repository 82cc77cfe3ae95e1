"""Opens PDF files with PDFium, of the "documents" extra, and reads or copies their pages."""

import re
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any

from pypdfium2 import PdfDocument, PdfiumError, raw

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.file_types import Unreadable
from oxygraph.documents.pdf_page import page_text


def pdf_text(data: bytes, gaps: Gaps, page_range: str = "") -> Iterator[str]:
    """Yields the pages of a range such as "1-3,7", or else all of them."""
    document = _opened(data)
    document.init_forms()
    if document.get_formtype() == raw.FORMTYPE_XFA_FULL:
        gaps.add("Its XFA form is left out; print it to a new PDF in Adobe Reader")
    if document.count_attachments():
        gaps.add("The files that are attached to it are left out")
    for number in _numbers(page_range, len(document)):
        gaps.place = f"page {number}"
        with closing(document[number - 1]) as page:
            text = page_text(page, gaps)
        yield text and f"[Page {number}]\n{text}"


def pdf_facts(data: bytes) -> dict[str, object]:
    """The number of pages, and the title, the author and the like."""
    document = _opened(data)
    return {"page_count": len(document), "metadata": document.get_metadata_dict(skip_empty=True)}


def joined_pages(sources: list[tuple[bytes, str]]) -> tuple[bytes, int]:
    """A new PDF with a range of pages from each source, and its number of pages."""
    joined = PdfDocument.new()
    for data, page_range in sources:
        document = _opened(data)
        joined.import_pages(document, [n - 1 for n in _numbers(page_range, len(document))])
    joined.save(written := BytesIO())
    return written.getvalue(), len(joined)


def _opened(data: bytes) -> Any:
    try:
        return PdfDocument(data)
    except PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("It has a password. Save a copy without one.") from None
        raise


def _numbers(page_range: str, count: int) -> list[int]:
    numbers: list[int] = []
    for part in (page_range.strip() or f"1-{count}").split(","):
        span = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
        first, last = (int(span[1]), int(span[2] or span[1])) if span else (0, 0)
        if not 1 <= first <= last <= count:
            raise Unreadable(f'It has the pages 1 to {count}, and not {part!r}. Write "1-3,7".')
        numbers += range(first, last + 1)
    return numbers
