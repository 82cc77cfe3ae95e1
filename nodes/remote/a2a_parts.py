"""Values as the parts of an A2A message, and back. The client and the server share this."""

import json
from collections.abc import Iterable
from typing import Any

from a2a.helpers import new_data_part
from a2a.types import Part, TaskState
from google.protobuf.json_format import MessageToDict

from oxygraph.schemas import OxyOutput
from oxygraph.support.codec import plain, to_text

WAITING = (TaskState.TASK_STATE_INPUT_REQUIRED, TaskState.TASK_STATE_AUTH_REQUIRED)
BUSY = (
    TaskState.TASK_STATE_UNSPECIFIED,
    TaskState.TASK_STATE_SUBMITTED,
    TaskState.TASK_STATE_WORKING,
)


def to_parts(value: object) -> list[Part]:
    """Converts a value to A2A parts: a dict becomes data, and anything else text."""
    if isinstance(value, OxyOutput):
        return [*to_parts(value.result), *to_parts({"attachments": value.attachments})]
    data = plain(value)
    return [new_data_part(data) if isinstance(data, dict) else Part(text=to_text(value))]


def data_in(parts: Iterable[Part], key: str) -> Any:
    """The value under `key`, in the first data part that has it."""
    objects = (_data_of(part) for part in parts if part.HasField("data"))
    return next((data[key] for data in objects if isinstance(data, dict) and key in data), None)


def from_parts(parts: Iterable[Part]) -> object:
    """Text, or the value of a lone data part. With files, an `OxyOutput` that has them."""
    values, files = list[Any](), []
    for part in parts:
        if part.HasField("text"):
            values.append(part.text)
        elif part.HasField("data"):
            values.append(_data_of(part))
        else:
            files.append(MessageToDict(part))
            values.append(f"[File: {part.url or part.filename or part.media_type}]")
    value = values[0] if len(values) == 1 else "\n".join(map(to_text, values))
    return OxyOutput(result=value, attachments=files) if files else value


def _data_of(part: Part) -> object:
    """Returns a part's data with its whole numbers restored, which protobuf makes floats."""
    return json.loads(json.dumps(MessageToDict(part.data)), parse_float=_number)


def _number(text: str) -> float:
    return int(text[:-2]) if text.endswith(".0") else float(text)
