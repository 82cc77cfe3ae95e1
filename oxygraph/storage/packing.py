"""Values and responses as bytes, and in the state of a graph."""

from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from oxygraph.schemas import OxyOutput, OxyResponse, OxyState
from oxygraph.storage.values.reader import Reader
from oxygraph.storage.values.writer import Writer
from oxygraph.support.codec import plain
from oxygraph.support.langgraph_internals import CHECKPOINTER

_PACKED = "oxygraph.packed"


def pack_exactly(value: object) -> bytes:
    """Raises `CannotStore`, a `TypeError`, if a part of the value cannot be stored."""
    return _packed(value, Writer(may_lose=False))


def pack(value: object) -> bytes:
    """Never fails: a part that cannot be stored, such as a lock, comes back as `Unstored`."""
    return _packed(value, Writer(may_lose=True))


def _packed(value: object, writer: Writer) -> bytes:
    if value is None:
        return b"null:"
    if type(value) in (bytes, bytearray):
        return b"%b:%b" % (type(value).__name__.encode(), value)  # type: ignore[str-format]
    return b"msgpack:" + writer.write(value)


def unpack(packed: bytes, source: str = "") -> Any:
    """Reads a packed value. `source` says whose it is, for the error that a lost part raises."""
    kind, _, data = packed.partition(b":")
    match kind:
        case b"msgpack":
            return Reader(source).read(data)
        case b"null":
            return None
        case b"bytes":
            return data
        case b"bytearray":
            return bytearray(data)
    raise ValueError(f"The stored value is of an unknown kind: {kind[:40]!r}")


# A user's checkpointer has a serializer of its own, which changes some values and refuses others.


def sealed(value: object) -> object:
    """The value in a form that any checkpointer keeps as it is."""
    return {_PACKED: pack(value)}


def unsealed(value: Any, source: str = "") -> Any:
    """The reverse of `sealed`. Any other value is returned as it is."""
    is_sealed = type(value) is dict and type(value.get(_PACKED)) is bytes
    return unpack(value[_PACKED], source) if is_sealed else value


def has_users_checkpointer() -> bool:
    """Whether a graph is running whose checkpointer is not ours."""
    saver = (var_child_runnable_config.get() or {}).get("configurable", {}).get(CHECKPOINTER)
    return bool(saver) and not hasattr(saver, "packs_values")


def storable(value: object) -> Any:
    """A question or a query as it is, or as JSON if LangGraph's serializer would refuse it."""
    try:
        JsonPlusSerializer().dumps_typed(value)
    except TypeError:
        return plain(value)
    return value


def fields_for_state(response: OxyResponse) -> dict[str, Any]:
    """`response_fields` for the state of a graph, whatever its checkpointer."""
    fields = response_fields(response)
    is_ours = var_child_runnable_config.get() and not has_users_checkpointer()
    if not is_ours and (packed := pack(fields)) != pack(json := plain(fields)):
        return dict(json, **{_PACKED: packed})
    return fields


def response_fields(response: OxyResponse) -> dict[str, object]:
    """A response as built-in types, so that stored data names none of our classes."""
    fields = {"state": response.state.value, "output": response.output, "extra": response.extra}
    if isinstance(response.output, OxyOutput):
        fields |= {"output": response.output.result, "attachments": response.output.attachments}
    return fields


def response_from(fields: dict[str, Any]) -> OxyResponse:
    """Rebuilds a response from its stored fields."""
    fields = unsealed(fields, "an agent's answer")
    output = fields["output"]
    if "attachments" in fields:
        output = OxyOutput(result=output, attachments=fields["attachments"])
    return OxyResponse(state=OxyState(fields["state"]), output=output, extra=fields["extra"])
