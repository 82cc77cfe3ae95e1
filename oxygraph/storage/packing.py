"""Values as bytes, with their Python types kept as far as LangGraph's serializer keeps them."""

import logging
from contextvars import ContextVar
from typing import Any

from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from oxygraph.codec import plain
from oxygraph.schemas import OxyOutput, OxyResponse, OxyState

SERDE = JsonPlusSerializer()

_is_unpacking: ContextVar[bool] = ContextVar("is_unpacking", default=False)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Drops LangGraph's advice to register a class, for our own reads only.

    Any class may be a tool's result, so there is no list to give. Its strict mode still holds.
    """
    return not (_is_unpacking.get() and str(record.msg).startswith("Deserializing unregistered"))


logging.getLogger(JsonPlusSerializer.__module__).addFilter(_is_worth_logging)


def pack_exactly(value: object, serde: SerializerProtocol = SERDE) -> bytes:
    """Raises `TypeError` for what cannot be stored, such as a lock or a 100-bit integer."""
    kind, data = serde.dumps_typed(value)
    return b"%b:%b" % (kind.encode(), data)


def pack(value: object) -> bytes:
    """Serializes a value. It never fails: `plain` converts the parts that cannot be stored."""
    try:
        return pack_exactly(value)
    except TypeError:
        return pack_exactly(storable(value))


def unpack(packed: bytes, serde: SerializerProtocol = SERDE) -> Any:
    """Reads a value that `pack` wrote."""
    kind, _, data = packed.partition(b":")
    token = _is_unpacking.set(True)
    try:
        return serde.loads_typed((kind.decode(), data))
    finally:
        _is_unpacking.reset(token)


def storable(value: object, _depth: int = 0) -> Any:
    """The value itself if a checkpoint can hold it, else the nearest thing that it can."""
    try:
        pack_exactly(value)
    except TypeError:
        if isinstance(value, dict) and _depth < 3:  # one bad entry costs the others nothing
            return {plain(str(key)): storable(item, _depth + 1) for key, item in value.items()}
        return plain(value)
    return value


def response_fields(response: OxyResponse) -> dict[str, object]:
    """A response as built-in types, so that stored data names none of our classes."""
    fields = {"state": response.state.value, "output": response.output, "extra": response.extra}
    if isinstance(response.output, OxyOutput):
        fields |= {"output": response.output.result, "attachments": response.output.attachments}
    return fields


def response_from(fields: dict[str, Any]) -> OxyResponse:
    """Rebuilds a response from its stored fields."""
    output = fields["output"]
    if "attachments" in fields:
        output = OxyOutput(result=output, attachments=fields["attachments"])
    return OxyResponse(state=OxyState(fields["state"]), output=output, extra=fields["extra"])
