"""Reads the cells of formats 1 to 4. No value is rebuilt, so no application's class is needed."""

import json
from base64 import b64decode
from typing import Any

import orjson
from ormsgpack import Ext

from oxygraph.storage.messages.cells import PACKED, parsed
from oxygraph.storage.migrations import compression
from oxygraph.storage.migrations.schema import Run
from oxygraph.storage.packing import pack, unpack

COPIED_CHECKPOINT = b"format-1-checkpoint:"
COPIED_METADATA = b"format-1-metadata:"
_RECIPE = b"\0recipe:"  # then a list of bytes, and of the large values that go between them
_BOX = "oxygraph.boxed"  # the key of a dict around a value that JSONB could not hold


async def bytes_of(run: Run, cell: bytes | None) -> bytes | None:
    """Returns a cell's bytes, decompressed and with its large values put back."""
    if cell and cell.startswith(compression.MARK):
        return compression.decompressed(cell)
    if not (cell and cell.startswith(_RECIPE)):
        return cell
    pieces = []
    for span in unpack(cell[len(_RECIPE) :]):
        if isinstance(span, bytes):
            pieces.append(span)
            continue
        digest, _, is_escaped = span
        parts = await run("SELECT data FROM oxy_values WHERE digest = ? ORDER BY part", (digest,))
        pieces += [_escaped(data) if is_escaped else data for (data,) in parts]
    return b"".join(pieces)


def _escaped(data: bytes) -> bytes:
    """The inside of a JSON string. As Latin-1, UTF-8 passes through wherever it has been cut."""
    return json.dumps(data.decode("latin-1"), ensure_ascii=False)[1:-1].encode("latin-1")


async def with_earlier_turns(run: Run, thread_id: str, input: bytes) -> bytes:
    """Returns a call's input with its earlier turns in place of their hashes."""
    if b"\0" not in input:
        return input
    before, digests, after = input.split(b"\0")
    turns = []
    for digest in digests.decode().split():
        sql = "SELECT turn FROM oxy_memories WHERE thread_id = ? AND digest = ?"
        turns += [compression.decompressed(turn) for (turn,) in await run(sql, (thread_id, digest))]
    return before + b",".join(turns) + after


def whole_inputs(inputs: dict[str, bytes]) -> dict[str, dict[str, Any]]:
    """Returns a trace's arguments by call key. A prompt held only what it added to another."""
    stored = {key: orjson.loads(input) for key, input in inputs.items()}
    for last in stored.values():
        chain = [last]
        while "base" in chain[-1]:
            chain.append(stored.get(chain[-1].pop("base"), {"arguments": {}}))
        for link, base in zip(chain[-2::-1], chain[::-1], strict=False):
            for name, count in link["shared"].items():
                link["arguments"][name][:0] = base["arguments"].get(name, [])[:count]
    return {key: link["arguments"] for key, link in stored.items()}


def with_whole_inputs(calls: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Does the same for the calls in a copy of a pause, which no migration of ours can reach."""
    whole = whole_inputs({c["call_key"]: c["input"] for c in calls if type(c["input"]) is bytes})
    return [call | {"input": whole.get(call["call_key"], call["input"])} for call in calls]


def result_from_output(state: int, output: bytes) -> bytes:
    """Returns a call's result where the column held only `=`."""
    return pack({"state": state} | orjson.loads(output))


def tree_of(packed: bytes) -> Any:
    """Returns a checkpoint, its metadata or a write in MessagePack's own types."""
    if packed.startswith(COPIED_METADATA):
        return json.loads(packed.removeprefix(COPIED_METADATA))
    if packed.startswith(COPIED_CHECKPOINT):
        return _copied_checkpoint(*json.loads(packed.removeprefix(COPIED_CHECKPOINT)))
    if not packed.startswith(PACKED):  # None or bytes
        value = unpack(packed)
        return tree_of(pack([value]))[0]
    return parsed(packed.removeprefix(PACKED), Ext)


def _copied_checkpoint(checkpoint: dict[str, Any], blobs: dict[str, str]) -> object:
    for name, blob in blobs.items():
        value = tree_of(b64decode(blob))
        is_boxed = isinstance(value, dict) and _BOX in value
        checkpoint["channel_values"][name] = value[_BOX] if is_boxed else value
    # A version was a counter and a random suffix, as text.
    for versions in (checkpoint["channel_versions"], *checkpoint["versions_seen"].values()):
        versions |= {name: int(str(v).partition(".")[0]) for name, v in versions.items()}
    return checkpoint
