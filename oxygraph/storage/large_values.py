"""Stores a large value once, however many rows hold it.

One result is in its call's record, in an event and in a checkpoint. Each such row keeps a recipe
in place of its bytes: their short spans, and the digests of the long ones. A value lasts for as
long as a trace or a thread of checkpoints is listed as its holder.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from oxygraph.errors import StorageError
from oxygraph.storage.database import Database, Write
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.storage.spans import LARGE, Span, escaped, spans_of, unescaped

Stored = tuple[str, int, bool]  # a value's digest and size, and whether the row has it escaped
Sent = dict[tuple[str, str, bool], Stored]  # by a holder's id, and a span's digest and kind

MARK = b"\0recipe:"
"""How a recipe begins. Neither JSON nor a packed value does."""

_PART_BYTES = 2**20  # a database's driver copies a row several times
_PARTS_PER_READ = 8
_ADD_PART = "INSERT INTO oxy_values VALUES (?, ?, ?) ON CONFLICT (digest, part) DO "
# On PostgreSQL, adding a holder and dropping one take turns, since both first update part 0.
_ADD_FIRST_PART = _ADD_PART + "UPDATE SET part = 0"
_ADD_HOLDER = "INSERT INTO oxy_value_holders VALUES (?, ?, ?) ON CONFLICT DO NOTHING"


class Holder(NamedTuple):
    """What a row is deleted with."""

    kind: Literal["trace", "thread"]
    id: str


def set_apart(holder: Holder, blob: bytes, sent: Sent) -> tuple[list[Write], bytes]:
    """The writes that store the blob's large values, and the recipe that takes its place.

    What is in `sent` needs no write. The rest is added to it.
    """
    writes: list[Write] = []

    def store(span: Span) -> Stored:
        digest = sha256(span.data).hexdigest()
        if (key := (holder.id, digest, span.is_string)) not in sent:
            if span.is_string and (text := unescaped(span.data)):
                sent[key] = (store(Span(text))[0], len(text), True)
            else:
                writes.extend(_storing(holder, digest, span.data))
                sent[key] = (digest, len(span.data), False)
        return sent[key]

    spans = [store(s) if len(s.data) >= LARGE else bytes(s.data) for s in spans_of(blob)]
    return writes, MARK + pack_exactly(spans)


def _storing(holder: Holder, digest: str, data: memoryview) -> Iterator[Write]:
    for part, start in enumerate(range(0, len(data), _PART_BYTES)):
        sql = _ADD_PART + "NOTHING" if part else _ADD_FIRST_PART
        yield sql, (digest, part, data[start : start + _PART_BYTES])
    yield _ADD_HOLDER, (*holder, digest)


async def put_together(database: Database, recipe: bytes) -> bytes:
    """The bytes that a recipe stands for."""
    pieces = []
    for span in unpack(recipe[len(MARK) :]):
        pieces += [span] if isinstance(span, bytes) else await _parts(database, *span)
    return b"".join(pieces)


async def _parts(database: Database, digest: str, size: int, is_escaped: bool) -> list[bytes]:
    parts: list[bytes] = []
    while size > 0:
        rows = await database.fetch(
            "SELECT data FROM oxy_values WHERE digest = ? AND part >= ? "
            f"ORDER BY part LIMIT {_PARTS_PER_READ}",
            (digest, len(parts)),
        )
        if not rows:
            raise StorageError("A large value was deleted with its conversation as it was read.")
        size -= sum(len(data) for (data,) in rows)
        parts += [escaped(data) if is_escaped else data for (data,) in rows]
    return parts


def release(kind: Literal["trace", "thread"], ids: str, params: Sequence[object]) -> list[Write]:
    """The writes that drop holders, and the values that only they held.

    `ids` is SQL for the inside of `IN (...)`, and `params` are its parameters.
    """
    is_dropped = f"kind = '{kind}' AND holder IN ({ids})"
    is_theirs = f"digest IN (SELECT digest FROM oxy_value_holders WHERE {is_dropped})"
    has_another_holder = (
        "EXISTS (SELECT 1 FROM oxy_value_holders "
        f"WHERE digest = oxy_values.digest AND NOT ({is_dropped}))"
    )
    return [
        (f"UPDATE oxy_values SET part = 0 WHERE part = 0 AND {is_theirs}", params),
        (f"DELETE FROM oxy_values WHERE {is_theirs} AND NOT {has_another_holder}", [*params] * 2),
        (f"DELETE FROM oxy_value_holders WHERE {is_dropped}", params),
    ]
