"""An output that a person has edited, in the types and the form of a real result of its call."""

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, get_type_hints

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from oxygraph.errors import InvalidRequest, describe
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.llms.native_calls import ID_LENGTH
from oxygraph.nodes.observing.reporting import send_tool_call
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.approval import EDITED_CALL
from oxygraph.nodes.tools.function import FunctionTool
from oxygraph.runtime.spec import Edit
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import response_fields, response_from, unpack
from oxygraph.support.codec import is_same_json, plain, to_json, to_text
from oxygraph.support.digests import digest
from oxygraph.support.faults import pydantic_faults, with_faults

_JSON_TYPES = (str, int, float, bool, list, dict, type(None))


def edited_fields(
    target: CallRecord, oxy: Oxy | None, edit: Edit, *, must_fit: bool
) -> dict[str, object]:
    """Returns the stored fields of the response that the edited call is to give.

    A value that does not fit the result's class raises if `must_fit` is set, and else stays JSON.
    """
    stored = unpack(target.result) if target.result else {"output": None, "extra": {}}
    was_completed = target.state is OxyState.COMPLETED
    original = stored.get("unformatted", stored) if was_completed else {"output": None}
    given = response_fields(OxyResponse(state=OxyState.COMPLETED, output=edit.output))
    if "attachments" in original and _has_attachments(edit.output):
        given |= {"output": edit.output["result"], "attachments": edit.output["attachments"]}
    fields = {key: original[key] for key in original.keys() & {"attachments"}} | given
    try:
        fields["output"] = _as_declared(oxy, _like(original["output"], fields["output"]))
    except ValidationError as error:
        if must_fit:
            refusal = InvalidRequest(
                f"The edit does not fit {error.title}, which {target.callee!r} returns. "
                + describe(error)
            )
            raise with_faults(refusal, pydantic_faults(error)) from None
    what_ran = {key: stored["extra"][key] for key in stored["extra"].keys() & {EDITED_CALL}}
    mark = "reused" if _changes_nothing(target, fields, edit) else "edited"
    fields["extra"] = {mark: True} | what_ran | _native_calls(target, edit, stored["extra"])
    return fields


def has_edited(restart: Mapping[str, Any] | None) -> bool:
    """Returns whether a restart gives its call another output than the call had given."""
    return bool(restart and "output" in restart and "reused" not in restart.get("extra", ()))


async def give_edit(restart: dict[str, Any], request: OxyRequest) -> OxyResponse:
    """Takes the place of the call's work. A run's `restart` holds the `edited_fields`."""
    fields: dict[str, Any] = {"state": OxyState.COMPLETED.value, "extra": {"edited": True}}
    fields |= deepcopy(restart)
    oxy: Oxy = request.frame.oxy
    if approved := fields["extra"].get(EDITED_CALL):  # the caller's own arguments never ran
        request.arguments = approved["arguments"]
        request.frame.recorder.record_input(request)
        if oxy.is_send_tool_call:
            send_tool_call(request, is_edited=True)
    return oxy.revived(response_from(fields))


def is_unused(restart: Mapping[str, object] | None, journal: Journal) -> bool:
    """Returns whether the run has an edit, and never reached the edited call."""
    return bool(restart and "output" in restart and restart["call_key"] not in journal.records)


def _changes_nothing(target: CallRecord, fields: dict[str, Any], edit: Edit) -> bool:
    """Whether the edit is the call's own result, as the trace shows that."""
    if target.state is not OxyState.COMPLETED or not target.output:
        return False
    shown = target.recorded_response()
    output = response_from({"extra": {}} | fields).output
    calls = [(c["name"], _parsed(c["arguments"])) for c in shown.extra.get("tool_calls", ())]
    edited_calls = [(call.name, call.arguments) for call in edit.tool_calls]
    is_same = is_same_json([output, edited_calls], [shown.output, calls])
    return is_same and "edited" not in shown.extra


def _parsed(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}")
    except (TypeError, ValueError):
        return arguments


def _has_attachments(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == OxyOutput.model_fields.keys()


def _like(example: Any, value: Any) -> Any:
    """Returns the JSON value, with the types that the example has in the same places."""
    if type(example) is dict and type(value) is dict:
        keys = {str(key): key for key in example}
        pairs = ((keys.get(name, name), item) for name, item in value.items())
        return {key: _like(example.get(key), item) for key, item in pairs}
    if type(example) in (list, tuple, set, frozenset) and type(value) is list:
        examples = list(example) or [None]
        return type(example)(
            _like(examples[min(n, len(examples) - 1)], item) for n, item in enumerate(value)
        )
    if type(example) in _JSON_TYPES or type(value) is not type(shown := plain(example)):
        return value
    if value == shown:  # also for what JSON only stands for, such as bytes
        return example
    try:
        return TypeAdapter(type(example)).validate_json(to_json(value), by_name=True)
    except PydanticUserError:
        return value


def _as_declared(oxy: Oxy | None, value: object) -> object:
    """A function's annotation gives the type where no stored result does, as after a failure."""
    if not isinstance(oxy, FunctionTool) or oxy.func_process_output or oxy.func_execute:
        return value
    if value is None or value != plain(value):  # the value has its Python types already
        return value
    try:
        adapter = TypeAdapter(get_type_hints(oxy.func_process).get("return", Any))
    except (NameError, TypeError, PydanticUserError):
        return value
    try:
        typed = adapter.validate_json(to_json(value), strict=True, by_name=True)
    except ValidationError as error:
        # A value of another kind is deliberate, but one with a wrong field is a mistake.
        if all(problem["loc"] for problem in error.errors()) and _builds_objects(adapter):
            raise
        return value
    return value if typed == plain(typed) else typed


def _builds_objects(adapter: TypeAdapter[Any]) -> bool:
    return adapter.core_schema["type"] in ("model", "dataclass")


def _native_calls(target: CallRecord, edit: Edit, extra: dict[str, Any]) -> dict[str, Any]:
    """Edited tool calls keep their ids and signed reasoning, which the provider wants back."""
    if not edit.tool_calls:
        return {}
    if target.node_type != "llm":
        raise InvalidRequest(f"tool_calls: {target.callee!r} is no model, so it makes none.")
    ids = dict(enumerate(call.get("id") for call in extra.get("tool_calls", ())))
    calls = [
        {
            "id": ids.get(n) or digest(target.node_id, str(n))[:ID_LENGTH],
            "name": call.name,
            "arguments": to_text(call.arguments),
        }
        for n, call in enumerate(edit.tool_calls)
    ]
    return {"tool_calls": calls} | {key: extra[key] for key in extra.keys() & {"echo"}}
