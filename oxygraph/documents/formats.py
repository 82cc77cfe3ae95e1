"""Tells a document's kind from its content, and collects text from the reader of that kind."""

import time
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from oxygraph.documents.excerpt import Excerpt, Gaps, Kind
from oxygraph.documents.file_types import NOT_TEXT, Unreadable, is_pdf
from oxygraph.documents.parts import Part
from oxygraph.documents.slides import slides_text
from oxygraph.documents.word import word_text
from oxygraph.documents.workbook import workbook_text

MAX_UNPACKED_BYTES = 100 * 2**20

_FOLDERS: dict[str, Kind] = {"word": "Word", "xl": "Excel", "ppt": "PowerPoint"}


def excerpt_of(
    data: bytes, length: int, seconds: float, expected: Kind | None, selection: str
) -> Excerpt:
    """Reads until it has `length` characters, or has used `seconds` of the processor."""
    gaps = Gaps()
    found, size, is_cut = [], 0, False
    for piece in _pieces(data, gaps, expected, selection):
        if piece:
            found.append(piece)
            size += len(piece) + 1
        if is_cut := size - 1 > length or time.process_time() > seconds:
            break
    if not found and is_cut:
        raise Unreadable(f"No text was found in it within {seconds:g} seconds. Split it up.")
    if not found:
        advice = "If it is a scan, run OCR on it or attach its pages as images."
        raise Unreadable(f"No text was found in it. {advice} {gaps}".strip())
    return Excerpt("\n".join(found)[:length], is_cut, str(gaps))


def identify(data: bytes, expected: Kind | None) -> tuple[Kind, Part | None]:
    """Returns a document's kind and, for an Office file, its main part."""
    kind: Kind
    kind, main = ("PDF", None) if is_pdf(data) else _office_file(data)
    if expected and kind != expected:
        raise Unreadable(f"It is no {expected} file, but a {kind} file.")
    return kind, main


def _pieces(data: bytes, gaps: Gaps, expected: Kind | None, selection: str) -> Iterator[str]:
    kind, main = identify(data, expected)
    if main is None:
        from oxygraph.documents.pdf import pdf_text

        return pdf_text(data, gaps, selection)
    if kind == "Excel":
        return workbook_text(main, gaps, selection)
    return word_text(main, gaps) if kind == "Word" else slides_text(main, gaps)


def _office_file(data: bytes) -> tuple[Kind, Part]:
    try:
        archive = ZipFile(BytesIO(data))
    except BadZipFile:
        raise Unreadable(NOT_TEXT) from None
    unpacked = sum(each.file_size for each in archive.filelist if each.filename.endswith(".xml"))
    if unpacked > MAX_UNPACKED_BYTES:
        raise Unreadable(f"Unpacked, it is over {MAX_UNPACKED_BYTES >> 20} MiB. Split it up.")
    for main in Part(archive).related("officeDocument"):
        if (kind := _FOLDERS.get(main.name.partition("/")[0])) and main.name.endswith(".xml"):
            return kind, main
    raise Unreadable(NOT_TEXT)
