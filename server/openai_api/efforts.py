"""How much a client wants a model to think and to say.

Only some models have such a setting, and the others refuse it. So a client can lower one that the
program has made, which also keeps the cost within the program's bounds.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from oxygraph.config import settings
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.oxy import Oxy

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Verbosity = Literal["low", "medium", "high"]

_LEVELS = get_args(Effort)


def efforts_for(agent: BaseFlow, wanted: Mapping[str, str | None]) -> dict[str, str]:
    """Returns the `llm_params` for those of the wanted levels that the agent's models have."""
    efforts = {}
    for name, level in wanted.items():
        own = [_setting(model, name) for model in _models(agent, set())] if level else []
        if own and all(each in _LEVELS for each in own):
            efforts[name] = str(min([level, *own], key=_LEVELS.index))
    return efforts


def _models(oxy: Oxy, seen: set[str]) -> Iterator[Oxy]:
    """Yields the models that a turn's `llm_params` may reach."""
    seen.add(oxy.name)
    if oxy.category == "llm":
        yield oxy
    by_field = oxy.other_names()
    names = [*by_field.get("llm_model", ()), *by_field.get("handoffs", ())]
    for name in (*names, *getattr(oxy, "fallbacks", ())):
        if name not in seen and name in oxy.mas.oxy_name_to_oxy:
            yield from _models(oxy.mas.oxy_name_to_oxy[name], seen)


def _setting(model: Oxy, name: str) -> object:
    params = (settings.llm.model_extra or {}) | getattr(model, "llm_params", {})
    return params.get(name, getattr(getattr(model, "model", None), name, None))  # or LangChain's
