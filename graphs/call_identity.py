"""What tells one call of a LangChain model or tool from another, in any run of its node."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from datetime import date
from enum import Enum
from numbers import Number
from pathlib import PurePath
from typing import Any
from uuid import UUID

from langchain_core.messages import BaseMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import Runtime
from pydantic import BaseModel

from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest
from oxygraph.support.private_names import private_attribute

_DEPTH = 5  # an injected object may hold itself


def tool_call(tool: BaseTool, input: Any, options: dict[str, Any]) -> object:
    """Describes a call. Its injected arguments may be secrets, so it has only their digest."""
    call = {"tool": tool.name, "id": options.get("tool_call_id"), "input": input}
    if isinstance(input, dict):
        shown = private_attribute(tool, "_filter_injected_args", "langchain-core")(input)
        call |= {"input": shown, "injected": _digest_of_rest(input, shown)}
    return call


def model_call(model: Any, input: Any, options: dict[str, Any]) -> object:
    """Describes a call, without the messages' ids, which a node may make up."""
    given = input.to_messages() if isinstance(input, PromptValue) else input
    messages = convert_to_messages([given] if isinstance(given, str) else given)
    said = [[each.type, each.content, getattr(each, "tool_calls", ())] for each in messages]
    address = getattr(model, "openai_api_base", None) or getattr(model, "base_url", None)
    return [model.asdict(), model.name, _data(address, 1), options | {"config": None}, said]


def own_settings(configurable: dict[str, Any], graphs: Mapping[str, Any]) -> str:
    """Returns a digest of what a node has added to the graph's `configurable` for one call."""
    same = [
        key
        for key, value in configurable.items()
        if key.startswith(("__", "checkpoint_")) or value is graphs.get(key)
    ]
    return _digest_of_rest(configurable, dict.fromkeys(same))


def _digest_of_rest(values: dict[str, Any], others: Mapping[str, Any]) -> str:
    rest = {key: value for key, value in values.items() if key not in others}
    return digest(to_json(_data(rest, _DEPTH), sort_keys=True))


def _data(value: object, depth: int) -> object:
    """Leaves out connections and the like, which are other objects in each run."""
    if isinstance(value, str | bytes | Number | UUID | date | PurePath | Enum):
        return repr(value)
    if not depth or isinstance(value, BaseMessage | ToolRuntime | Runtime):
        return None
    if isinstance(value, BaseModel) or is_dataclass(value):
        names = getattr(value, "__dataclass_fields__", None) or vars(value)
        value = {name: getattr(value, name, None) for name in names}
    if isinstance(value, Mapping):
        return {str(key): _data(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_data(item, depth - 1) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(str(_data(item, depth - 1)) for item in value)
    return None
