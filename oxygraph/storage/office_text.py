"""The text of PDF, Word and Excel files. The libraries, of the "documents" extra, load on use."""

import csv
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any, Literal
from zipfile import BadZipFile, ZipFile

from oxygraph.errors import ConfigError, needs_extra
from oxygraph.storage.file_types import Unreadable

MAX_UNPACKED_BYTES = 100 * 2**20
MAX_SECONDS = 20

Kind = Literal["PDF", "Word", "Excel"]

_MAIN_PARTS: dict[str, Kind] = {"word/document.xml": "Word", "xl/workbook.xml": "Excel"}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # a file with a password starts with these bytes too
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_COPY_FOR_OLD_READERS = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_BESIDE_THE_BODY = ("header", "footer", "footnotes", "endnotes")
_SPACES = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


@dataclass(slots=True)
class Excerpt:
    """What could be read of a file."""

    text: str
    is_cut: bool = False
    gap: str = ""  # what is missing within it, and why


def kind_of(data: bytes) -> Kind | None:
    """Tells a document's kind from its content.

    It raises `Unreadable` for an Office file that is too old or too large.
    """
    if data[:1024].lstrip().startswith(b"%PDF-"):
        return "PDF"
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(
            "It is in Office's old format, or has a password. Save it as .docx or .xlsx, with none."
        )
    sizes: dict[str, int] = {}
    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(BytesIO(data)) as archive:
        sizes = {part.filename: part.file_size for part in archive.filelist}
    kind = next((kind for name, kind in _MAIN_PARTS.items() if name in sizes), None)
    if kind and sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise Unreadable(f"Unpacked, it is over {MAX_UNPACKED_BYTES >> 20} MiB. Split it up.")
    return kind


def read_office(data: bytes, kind: Kind, length: int, parts: Iterable[Any] = ()) -> Excerpt:
    """Up to `length` characters. `parts` are page numbers or sheet names; by default, all."""
    scanned: list[int] = []
    deadline = time.monotonic() + MAX_SECONDS
    found, size, is_cut = [], 0, False
    with explained(kind):
        readers = {
            "PDF": lambda: _pages(data, parts, scanned),
            "Word": lambda: _paragraphs(data),
            "Excel": lambda: _sheets(data, parts),
        }
        for piece in readers[kind]():
            if piece:
                found.append(piece)
                size += len(piece) + 1
            if is_cut := size - 1 > length or time.monotonic() > deadline:
                break
    if not found:
        raise Unreadable(
            "No text was found in it. If it is a scan, run OCR on it or attach its pages as images."
        )
    pages = ", ".join(map(str, scanned[:20])) + ("…" if len(scanned) > 20 else "")
    gap = pages and f"These pages have no text, and may be scans that need OCR: {pages}."
    return Excerpt("\n".join(found)[:length], is_cut, gap)


@contextmanager
def explained(kind: Kind) -> Iterator[None]:
    """Turns whatever a library makes of a bad file into `Unreadable`."""
    try:
        with needs_extra("documents", f"Reading a {kind} file"):
            yield
    except Unreadable:
        raise
    except ConfigError as error:
        raise Unreadable(str(error)) from None
    except Exception as error:
        cause = type(error).__name__
        raise Unreadable(f"This {kind} file is damaged ({cause}). Save it anew.") from None


def open_pdf(data: bytes) -> Any:
    """A `PdfReader`. Use it within `explained`."""
    from pypdf import PdfReader

    reader = PdfReader(BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable("It has a password. Save a copy without one.")
    return reader


def _pages(data: bytes, numbers: Iterable[int], scanned: list[int]) -> Iterator[str]:
    pages = open_pdf(data).pages
    for number in numbers or range(1, len(pages) + 1):
        page = pages[number - 1]
        if not (text := page.extract_text().strip()) and page.get_contents() is not None:
            scanned.append(number)
        yield text and f"[Page {number}]\n{text}"


def _paragraphs(data: bytes) -> Iterator[str]:
    """Yields the text of a Word file.

    It walks the XML, as python-docx's own text lacks tracked insertions, fields and notes.
    """
    from docx import Document
    from docx.oxml.parser import parse_xml

    document = Document(BytesIO(data))
    yield from _blocks(document.element.body)
    for link in document.part.rels.values():
        if (role := link.reltype.rpartition("/")[2]) in _BESIDE_THE_BODY and not link.is_external:
            text = "\n".join(filter(None, _blocks(parse_xml(link.target_part.blob))))
            yield text and f"[{role.capitalize()}]\n{text}"


def _blocks(parent: Any) -> Iterator[str]:
    for element in parent:
        if element.tag == f"{_W}p":
            yield "".join(_characters(element)).strip()
        elif element.tag == f"{_W}tr":
            yield " | ".join(" ".join(_blocks(cell)) for cell in element.iterfind(f"{_W}tc"))
        else:
            yield from _blocks(element)


def _characters(parent: Any) -> Iterator[str]:
    for element in parent:
        if element.tag == f"{_W}t":
            yield element.text or ""
        elif element.tag not in (_COPY_FOR_OLD_READERS, f"{_W}pPr", f"{_W}moveFrom"):
            yield "\n" if element.tag == f"{_W}p" else _SPACES.get(element.tag, "")
            yield from _characters(element)


def _sheets(data: bytes, names: Iterable[str]) -> Iterator[str]:
    """Yields each sheet as CSV. A formula with no stored result is shown as it is written."""
    from openpyxl import load_workbook

    with (
        closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(BytesIO(data), read_only=True)) as formulas,
    ):
        titles = [sheet.title for sheet in values.worksheets]
        for title in names or titles:
            if title not in titles:
                raise Unreadable(f"It has no sheet {title!r}, only {', '.join(titles)}.")
            yield f"[Sheet {title}]"
            for row, written in zip(_rows(values[title]), _rows(formulas[title]), strict=True):
                pairs = zip(row, written, strict=True)
                yield _line([formula if value is None else value for value, formula in pairs])


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # many programs write a wrong size, which would hide cells
    return sheet.iter_rows(values_only=True)


def _line(cells: list[Any]) -> str:
    while cells and cells[-1] is None:
        cells.pop()
    line = StringIO()
    shown = (str(c).removesuffix(" 00:00:00") if isinstance(c, datetime) else c for c in cells)
    csv.writer(line).writerow(shown)
    return line.getvalue().removesuffix("\r\n")
