"""OxyGent's fields of components and requests that configure a part which is replaced here."""

from typing import Any

from pydantic import BaseModel

from oxygraph.support.replaced import warn_replaced

_DERIVED = "it is worked out from the component's other fields"
_MEMORY = "memory_max_tokens keeps the newest turns, and then their newest rounds"
_RETRIEVAL = "only a ReActAgent searches its tools"
_POLLING = "a task is followed to its end, for as long as the agent's timeout allows"
_NO_HEADERS = 'a child process takes no headers; use params["env"]'

# By the name of a class, its fields and what replaces each.
_COMPONENT_FIELDS = {
    "Oxy": {
        **dict.fromkeys(("class_name", "desc_for_llm", "system_args"), _DERIVED),
        "is_entrance": "is_master marks the agent that takes the user's queries",
    },
    # OxyGent passes over these on other patterns, and its own examples set them there.
    "BaseFlow": dict.fromkeys(
        ("is_discard_react_memory", "max_react_rounds", "memory_max_tokens", "trust_mode"),
        "only a ReActAgent has rounds",
    ),
    "Workflow": {"llm_model": "the function calls a model by its name"},
    "LocalAgent": {
        "is_multimodal_supported": "set it on the agent's model",
        "is_attachment_processing_enabled": "attachments are always named in the query",
        "top_k_tools": _RETRIEVAL,
        "is_sourcing_tools": _RETRIEVAL,
        "is_retain_subagent_in_toolset": _RETRIEVAL,
        "is_retrieve_even_if_tools_scarce": _RETRIEVAL,
    },
    "ReActAgent": dict.fromkeys(
        ("weight_short_memory", "weight_react_memory", "func_map_memory_order"), _MEMORY
    ),
    "SkillAgent": {"enable_selector": "the model chooses a skill, and reads it with read_skill"},
    "RemoteAgent": {"org": "it is read from the remote server"},
    "A2AClientAgent": {
        "enable_task_polling": _POLLING,
        "task_poll_interval_seconds": _POLLING,
        "task_poll_max_wait_seconds": _POLLING,
        "task_terminal_states": _POLLING,
        "append_stream_suffix_to_url": "the agent's card says where to stream from",
    },
    "FunctionTool": {"needs_oxy_request": _DERIVED},
    "FunctionHub": {"func_dict": "add functions with @hub.tool"},
    "BaseMCPClient": {
        "included_tool_name_list": "the server lists its tools; leave some out with except_tools",
        "middlewares": "node_middleware stands around each call",
    },
    "StdioMCPClient": dict.fromkeys(
        ("headers", "is_dynamic_headers", "is_inherit_headers"), _NO_HEADERS
    ),
    "BankClient": {"included_bank_name_list": "the server lists its banks"},
    "BankTool": {"is_retrievable": "an agent with top_k_tools searches all its tools"},
}

# For these fields, OxyGent takes None to mean the default.
_OPTIONAL = {
    *("prompt", "additional_prompt", "tools", "except_tools", "sub_agents", "banks"),
    *("preceding_oxy", "headers", "metadata"),
}

_MAS_FIELDS = {
    "message_prefix": "each run has a stored event log",
    **dict.fromkeys(("es_client", "redis_client"), "pass MAS(storage=...)"),
    "vearch_client": "pass MAS(embeddings=...)",
    **dict.fromkeys(
        ("a2a_server_name", "a2a_server_desc", "a2a_target_agent_name"),
        "the A2A card has the master's name and desc",
    ),
}

_REQUEST_FIELDS = {
    **dict.fromkeys(
        (
            *("parallel_id", "parallel_dict", "pre_node_ids", "latest_node_ids", "node_id_stack"),
            *("root_trace_ids", "create_time", "update_time", "input_md5", "original_payload"),
        ),
        "the run records the order and the times of its calls; see mas.trace",
    ),
    **dict.fromkeys(
        (
            *("restart_node_id", "restart_node_output", "restart_node_order"),
            *("reference_trace_id", "copied_node_id"),
        ),
        "put restart_node_id in the payload of mas.chat_with_agent",
    ),
    "is_async_storage": "a call's result is always committed before it is used",
}


def without_component_fields(kind: type[BaseModel], fields: dict[str, Any]) -> dict[str, Any]:
    """Removes OxyGent's replaced fields from a component's, and warns of them."""
    replaced = {
        field: replacement
        for base in kind.__mro__
        for field, replacement in _COMPONENT_FIELDS.get(base.__name__, {}).items()
        if field not in kind.__pydantic_fields__
    }
    kept = _without(replaced, fields)
    return {name: v for name, v in kept.items() if v is not None or name not in _OPTIONAL}


def without_mas_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Removes OxyGent's replaced fields from those of a `MAS`, and warns of them."""
    return _without(_MAS_FIELDS, fields)


def without_request_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Removes OxyGent's replaced fields from a request's, and warns of them."""
    return _without(_REQUEST_FIELDS, fields)


def _without(replaced: dict[str, str], fields: dict[str, Any]) -> dict[str, Any]:
    warn_replaced({name: replaced[name] for name in fields if name in replaced})
    return {name: value for name, value in fields.items() if name not in replaced}
