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
_BINARY = re.compile(rb"\A%PDF-|[\x00-\x06\x0e-\x19]")


def image_type(data: bytes) -> str | None:
    return next((kind for kind, signature in _IMAGES.items() if signature.match(data)), None)


def type_by_name(file_name: str) -> str:
    return mimetypes.guess_type(file_name)[0] or "application/octet-stream"


def read_text(data: bytes, length: int) -> tuple[str, str] | None:
    """The first `length` characters, and their encoding if it is a guess. None if it is no text."""
    sample = data[: 4 * length + 4]
    is_whole = len(sample) == len(data)
    is_utf16 = sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not is_utf16 and _BINARY.search(sample):
        return None
    decoder = codecs.getincrementaldecoder("utf-16" if is_utf16 else "utf-8-sig")()
    try:
        text, guess = decoder.decode(sample, final=is_whole), ""
    except UnicodeError:
        from charset_normalizer import from_bytes

        # A character that is cut in two would rule its encoding out.
        best = from_bytes(sample if is_whole else sample.rpartition(b"\n")[0] or sample).best()
        if best is None:
            return None
        text, guess = str(best), best.encoding
    return text.replace("\r\n", "\n")[:length], guess
