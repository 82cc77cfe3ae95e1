"""What the requests and replies of all resources are made of."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import orjson
from fastapi import Path, Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from oxygraph.errors import InvalidRequest, suggest
from oxygraph.support.codec import plain

MAX_PAGE = 1000


def _without_nul(value: object) -> object:
    """Replaces each NUL character.

    PostgreSQL's JSON cannot hold one, and every storage must give the same answer.
    """
    if isinstance(value, dict):
        return {_without_nul(key): _without_nul(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_nul(item) for item in value]
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


def _refuse_unless_empty(value: object) -> None:
    if value:
        raise ValueError("This server does not support it. Leave it out.")


_ID = r"^[^\x00-\x1f\x7f/]+$"
Id = Annotated[str, Field(max_length=200, pattern=_ID)]
PathId = Annotated[str, Path(max_length=200, pattern=_ID)]
Json = Annotated[dict[str, Any], AfterValidator(_without_nul)]
Unsupported = SkipJsonSchema[Annotated[Any, AfterValidator(_refuse_unless_empty)]]
Limit = Annotated[int, Field(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Field(ge=0, le=2**30)]
IfExists = Literal["raise", "do_nothing"]
SortOrder = Literal["asc", "desc"]
QueryList = Annotated[list[str], Query(default_factory=list)]


class Payload(BaseModel):
    """A request's body. A null stands for the field's default."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _clean(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in plain(given).items() if value is not None}


class CheckpointAddress(Payload):
    """Names a checkpoint of a thread, or of one of its subgraphs."""

    thread_id: Id | None = None
    checkpoint_ns: Annotated[str, Field(max_length=10_000, pattern=r"^[^\x00]*$")] = ""
    checkpoint_id: Id | None = None
    checkpoint_map: dict[str, Any] = {}  # it repeats what the checkpoint itself records

    def check(self, thread_id: str, *, is_written: bool = False) -> None:
        """Refuses another thread's checkpoint, and a write to a subgraph's."""
        if self.thread_id not in (None, thread_id):
            raise InvalidRequest("checkpoint.thread_id is not this thread's. Leave it out.")
        if is_written and self.checkpoint_ns:
            raise InvalidRequest(
                "checkpoint.checkpoint_ns: a subgraph's checkpoint can only be read. "
                "Name a checkpoint of the thread itself."
            )


def query_list(name: str, given: list[str]) -> list[str]:
    """Reads a query parameter that is a list.

    Python's SDK repeats a parameter, or leaves it empty. JavaScript's sends a JSON array.
    """
    if len(given) != 1 or not given[0].startswith("["):
        return [item for item in given if item]
    try:
        return [str(item) for item in orjson.loads(given[0])]
    except orjson.JSONDecodeError:
        raise InvalidRequest(f"{name} is neither a name nor a JSON array.") from None


def check_choices(name: str, given: Sequence[str], valid: Collection[str]) -> None:
    """Raises `InvalidRequest` for the first value that is not among the valid ones."""
    for choice in given:
        if choice not in valid:
            raise InvalidRequest(f"{name}: there is no {choice[:80]!r}. {suggest(choice, valid)}")


def selected(record: Mapping[str, object], select: Sequence[str]) -> Mapping[str, object]:
    """Returns the keys of a record that `select` names, or all if it names none."""
    return {key: record[key] for key in select} if select else record


def contains(whole: object, part: object) -> bool:
    """Whether a filter matches: objects by the keys that it has, and arrays by its items."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            key in whole and contains(whole[key], value) for key, value in part.items()
        )
    if isinstance(part, list):
        return isinstance(whole, list) and all(
            any(contains(item, wanted) for item in whole) for wanted in part
        )
    return bool(whole == part) and isinstance(whole, bool) == isinstance(part, bool)


def timestamp(seconds: float) -> str:
    """Formats a Unix time as ISO 8601, in UTC."""
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="microseconds")
