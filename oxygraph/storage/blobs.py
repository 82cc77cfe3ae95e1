"""The forms in which a column holds bytes: as they are, compressed, or with large values apart."""

from collections.abc import Sequence

from oxygraph.storage import compression, large_values
from oxygraph.storage.database import Database, Row, Writer, current_writer
from oxygraph.storage.large_values import Holder
from oxygraph.storage.spans import LARGE

_SHORT = 64  # compressing fewer bytes gains next to nothing


def stored(
    database: Database, holder: Holder, blob: bytes | None, writer: Writer | None = None
) -> bytes | None:
    """What a column holds for these bytes. Its large values are enqueued, ahead of the row."""
    if blob is None or len(blob) < _SHORT:
        return blob
    if len(blob) < LARGE:
        return compression.compressed(blob)
    writer = writer or current_writer.get()
    # A trace is not deleted while it is written, so what it holds need not be sent again.
    sent = writer.sent_values if writer and holder.kind == "trace" else {}
    writes, recipe = large_values.set_apart(holder, blob, sent)
    for write in writes:
        database.enqueue(*write, writer)
    return recipe


async def restored(database: Database, cell: bytes) -> bytes:
    """The reverse of `stored`."""
    if cell.startswith(compression.MARK):
        return compression.decompressed(cell)
    if cell.startswith(large_values.MARK):
        return await large_values.put_together(database, cell)
    return cell


async def fetch(database: Database, sql: str, params: Sequence[object] = ()) -> list[Row]:
    """`Database.fetch`, with each cell restored."""
    return [
        tuple([await restored(database, cell) if type(cell) is bytes else cell for cell in row])
        for row in await database.fetch(sql, params)
    ]
