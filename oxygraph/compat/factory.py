"""`OxyFactory`: a component from its class's name, which may come from an untrusted source."""

from typing import Any

from oxygraph import oxy
from oxygraph.errors import ConfigError

__all__ = ["OxyFactory", "SecurityError"]

_MODELS = ("HttpLLM", "LiteLLM", "OpenAILLM")


class SecurityError(ConfigError):
    """The class may not be made by name."""


class OxyFactory:
    """Makes models only, since a tool or an agent could run commands."""

    @staticmethod
    def create_oxy(operator_class_name: str, **kwargs: Any) -> Any:
        """A new component of that class, with `kwargs` as its fields."""
        if operator_class_name not in _MODELS:
            raise SecurityError(
                f"{operator_class_name!r} is not allowed here. Choose from: {', '.join(_MODELS)}."
            )
        return getattr(oxy, operator_class_name)(**kwargs)
