"""The forms of a cell, which is the bytes in one column of one row.

A cell is JSON or a packed value. If it refers to stored texts or lists, it is a mark followed by
MessagePack, in which each reference is an extension. A long cell of any form is a Zstandard frame.
"""

import threading
from collections.abc import Callable
from typing import Any

import ormsgpack
from zstandard import FRAME_HEADER, ZstdCompressor, ZstdDecompressor

PACKED = b"msgpack:"
JSON_WITH_REFERENCES, PACKED_WITH_REFERENCES = b"J", b"P"

# The extension codes of references. Those of values are lower.
TEXT = 64  # the digest of a string
BYTES = 65  # the digest of a byte string
JSON = 66  # the digest of a structure's JSON
LIST = 67  # [first item, the digest of the items between, last item]
NESTED = 68  # a packed value that is held as bytes, with references of its own


def parsed(data: bytes, extension: Callable[[int, bytes], object]) -> Any:
    """Reads MessagePack. Each extension becomes what `extension` makes of its code and bytes."""
    return ormsgpack.unpackb(data, ext_hook=extension, option=ormsgpack.OPT_NON_STR_KEYS)


def written(tree: object) -> bytes:
    """The reverse of `parsed`."""
    return ormsgpack.packb(tree, option=ormsgpack.OPT_NON_STR_KEYS)


class _Zstandard(threading.local):
    """One pair for each thread, since they keep their working memory from one use to the next."""

    def __init__(self) -> None:
        self.compressor, self.decompressor = ZstdCompressor(level=1), ZstdDecompressor()


_zstandard = _Zstandard()


def compressed(cell: bytes, shortest: int = 200) -> bytes:
    """Returns a Zstandard frame, or the cell itself if it is short and does not look like one."""
    is_kept = len(cell) < shortest and not cell.startswith(FRAME_HEADER)
    return cell if is_kept else _zstandard.compressor.compress(cell)


def decompressed(cell: bytes) -> bytes:
    """The reverse of `compressed`."""
    return _zstandard.decompressor.decompress(cell) if cell.startswith(FRAME_HEADER) else cell
