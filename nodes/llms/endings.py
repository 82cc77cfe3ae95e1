"""What the finish reason of a reply means. A reply is used only if it is known to be whole."""

from oxygraph.nodes.llms.errors import ModelError
from oxygraph.nodes.llms.exchange import LENGTH_PARAMS
from oxygraph.schemas import OxyRequest

PAUSED = "pause_turn"
"""Claude has interrupted a long turn of its own tools, and goes on if it is sent that turn."""

_GOOD = frozenset(
    {"stop", "end_turn", "stop_sequence", "eos", "eos_token", "end", "complete", "normal"}
    | {"tool_calls", "tool_call", "tool_use", "function_call"}
)
_CUT = (
    *("max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"),
    *("token_limit", "error_limit", "incomplete"),
)
_FILTERED = (
    *("safety", "recitation", "prohibited_content", "blocklist", "spii", "sensitive"),
    *("image_safety", "content_filtered", "guardrail_intervened", "error_toxic"),
)
_USUAL_NAMES = {
    **dict.fromkeys(("completed", "finished", "done"), "stop"),
    **dict.fromkeys(_CUT, "length"),
    **dict.fromkeys(_FILTERED, "content_filter"),
}
# Gateways report these as `stop` or `length`, and give the provider's own reason beside that.
_DISGUISED = frozenset(
    {PAUSED, "abort", "error", "network_error", "malformed_function_call", "malformed_response"}
    | {"unexpected_tool_call", "too_many_tool_calls", "missing_thought_signature"}
)


def ending(reason: str, original: object = None) -> str:
    """Returns a finish reason under OpenAI's name, if it means a cut or filtered reply.

    `original` is the provider's own reason, where a gateway has translated it.
    """
    if isinstance(original, str) and original.lower() in _DISGUISED:
        reason = original
    reason = reason.lower().partition(":")[0]  # Gemini adds the filter's name
    return _USUAL_NAMES.get(reason, reason)


def ending_error(name: str, reason: str, text: str, request: OxyRequest) -> ModelError | None:
    """Returns the error for a reply that must not be used, or None."""
    if reason in _GOOD or (reason == "length" and _expects_a_cut(request)):
        return None
    if reason == "length":
        cut = ModelError(
            f"The reply of the model {name!r} was cut off at its token limit (finish reason: "
            "length). Raise max_tokens in its llm_params. To accept a cut reply, pass max_tokens "
            "in the llm_params of the call."
        )
        cut.extra = {"partial_output": text}
        return cut
    if reason == "content_filter":
        return ModelError(f"The reply of the model {name!r} was stopped by a content filter.")
    if reason == "refusal":
        return ModelError(f"The model {name!r} refused to answer. {text}".strip()).without(())
    message = f"The model {name!r} did not finish its reply (finish reason: {reason})."
    return ModelError(message, transient=True, status=200)


def _expects_a_cut(request: OxyRequest) -> bool:
    """An agent asks again for a cut reply, and a call that sets its own limit has asked for one."""
    own = request.arguments.get("llm_params") or {}
    return request.frame.is_agents_prompt or any(own.get(name) for name in LENGTH_PARAMS)
