"""Tells what a file is from its bytes, since its name and its sender may be wrong."""

import codecs
import mimetypes
import re

# The formats that both browsers and model providers take.
_IMAGES = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # a file with a password starts with these bytes too
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

NOT_UTF8 = (
    "Its encoding is not UTF-8, and another one (such as GBK or Windows-1252) cannot be told for "
    'certain. Save it as UTF-8, in Excel as "CSV UTF-8", and attach it again.'
)
NOT_TEXT = "It is no PDF, .docx, .xlsx, .pptx or UTF-8 text. Save it as one of those."


class Unreadable(ValueError):
    """A file's text cannot be read. The message gives its owner the cause and the fix."""


def image_type(data: bytes) -> str | None:
    """Returns an image's media type, from its first bytes, or None if it is no image."""
    return next((kind for kind, signature in _IMAGES.items() if signature.match(data)), None)


def is_pdf(data: bytes) -> bool:
    """Returns whether the bytes begin as a PDF does."""
    return data[:1024].lstrip().startswith(b"%PDF-")


def is_document(data: bytes) -> bool:
    """Returns whether the bytes begin as a PDF or an Office file does."""
    return is_pdf(data) or data.startswith((_ZIP, _OLD_OFFICE))


def refuse_old_office(data: bytes) -> None:
    """Raises `Unreadable` for a .doc, .xls or .ppt file, and an Office file with a password."""
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(
            "It is in Office's old format, or has a password. "
            "Save it as .docx, .xlsx or .pptx, with none."
        )


def type_by_name(file_name: str) -> str:
    """Guesses a file's media type from its name."""
    return mimetypes.guess_type(file_name)[0] or "application/octet-stream"


def read_text(data: bytes) -> str:
    """The text of a file in UTF-8, or UTF-16 with a BOM. Raises `Unreadable` for any other."""
    try:
        text = data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8-sig")
    except UnicodeError:
        raise Unreadable(NOT_TEXT if b"\0" in data else NOT_UTF8) from None
    if "\0" in text:
        raise Unreadable(NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")
