"""Stores the earlier turns in a conversation's prompts once, though each is in many prompts.

In a call's stored input, the hashes of those turns take their place, between two zero bytes. JSON
has none. The turns last as long as their conversation.
"""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import pairwise

from oxygraph.errors import StorageError
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage.compression import compressed, decompressed
from oxygraph.storage.database import Database
from oxygraph.storage.spans import LARGE
from oxygraph.support.codec import to_json

MARK = b"\0"
_DIGEST_BYTES = 10
_WORTH_STORING_APART = 512  # bytes
_LONGEST_PROMPT = 2**23  # bytes, or about two million tokens
_MAX_TURNS = 200  # each takes two parameters of one statement
_BLOCK = 32  # messages


def set_apart(
    database: Database, trace_id: str, arguments: bytes, memory: Sequence[ChatMessage]
) -> bytes:
    """Enqueues the memory's turns if this JSON holds them, and returns it with their hashes."""
    if not _WORTH_STORING_APART < len(arguments) < _LONGEST_PROMPT:
        return arguments
    turns = _turns_of(memory)[-_MAX_TURNS:]
    whole = b",".join(turns)
    is_rest_large = len(arguments) - len(whole) > LARGE // 2  # `large_values` stores such a row
    if len(whole) < _WORTH_STORING_APART or is_rest_large or whole not in arguments:
        return arguments
    digests = [blake2b(turn, digest_size=_DIGEST_BYTES).hexdigest() for turn in turns]
    rows = zip(digests, map(compressed, turns), strict=True)
    database.enqueue(
        "INSERT INTO oxy_memories SELECT thread_id, column1, column2 "
        f"FROM oxy_runs, (VALUES {', '.join(['(?, ?)'] * len(turns))}) AS turns "
        "WHERE run_id = ? ON CONFLICT DO NOTHING",
        [*(cell for row in rows for cell in row), trace_id],
    )
    return arguments.replace(whole, MARK + " ".join(digests).encode() + MARK, 1)


async def put_back(database: Database, trace_id: str, arguments: bytes) -> bytes:
    """The reverse of `set_apart`, for JSON that has a `MARK`."""
    before, listed, after = arguments.split(MARK)
    digests = listed.decode().split()
    rows = await database.fetch(
        "SELECT digest, turn FROM oxy_memories "
        "WHERE thread_id = (SELECT thread_id FROM oxy_runs WHERE run_id = ?) "
        f"AND digest IN ({', '.join('?' * len(digests))})",
        (trace_id, *digests),
    )
    turns = {digest: decompressed(turn) for digest, turn in rows}
    if not turns.keys() >= set(digests):
        raise StorageError("A prompt was deleted with its conversation as it was read.")
    return before + b",".join(turns[digest] for digest in digests) + after


def _turns_of(memory: Sequence[ChatMessage]) -> list[bytes]:
    """The messages in blocks and, after the last whole block, in twos, as they stand in a list."""
    in_blocks = len(memory) - len(memory) % _BLOCK
    starts = [*range(0, in_blocks, _BLOCK), *range(in_blocks, len(memory), 2), len(memory)]
    return [to_json(memory[start:end])[1:-1] for start, end in pairwise(starts)]
