"""The `llm_params` that a user may send: sampling parameters, within the program's bounds."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from oxygraph.config import settings
from oxygraph.errors import Forbidden, describe
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.llms.exchange import LENGTH_PARAMS

# What providers call the longest reply.
_LENGTH_NAMES = (*LENGTH_PARAMS, "max_output_tokens", "max_new_tokens", "num_predict")


class _UsersParams(BaseModel):
    """No field takes a null, which would remove the program's own value."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    temperature: float = Field(default=1, ge=0, le=2)
    top_p: float = Field(default=1, ge=0, le=1)
    presence_penalty: float = Field(default=0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0, ge=-2, le=2)
    max_tokens: int = Field(default=1, ge=1)
    max_completion_tokens: int = Field(default=1, ge=1)
    seed: int = 0
    stop: str | Annotated[list[str], Field(max_length=16)] = ""


def check_sampling(params: object, agent: BaseFlow) -> None:
    """Raises `Forbidden` unless a user may send these `llm_params` to the agent."""
    try:
        given = _UsersParams.model_validate(params)
    except ValidationError as error:
        rule = f"A user's llm_params may set only {', '.join(_UsersParams.model_fields)}."
        if all(fault["loc"] and fault["type"] != "extra_forbidden" for fault in error.errors()):
            rule = "A user may not send that value."
        raise Forbidden(f"{rule} {describe(error)[:1000]}") from None
    bound = min(_length_bounds(agent), default=None)
    if bound and max(given.max_tokens, given.max_completion_tokens) > bound:
        raise Forbidden(f"A user may not raise max_tokens above this program's {bound}.")


def _length_bounds(agent: BaseFlow) -> Iterator[int]:
    """Yields what the program has set, for any agent or model that the parameters may reach."""
    for oxy in agent.reachable():
        if isinstance(oxy, BaseFlow) and oxy.limits and oxy.limits.tokens:
            yield oxy.limits.tokens
        elif oxy.category == "llm":
            chat_model = getattr(oxy, "model", None)  # LangChain's has settings of its own
            own = {name: getattr(chat_model, name, None) for name in _LENGTH_NAMES}
            own |= (settings.llm.model_extra or {}) | getattr(oxy, "llm_params", {})
            yield from (n for name in _LENGTH_NAMES if isinstance(n := own[name], int) and n > 0)
