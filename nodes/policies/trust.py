"""Who a system answers to, and whose turn is running."""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from oxygraph.errors import ConfigError

if TYPE_CHECKING:
    from oxygraph.nodes.oxy import Oxy


@dataclass(frozen=True, slots=True)
class Audience:
    """Who can reach a system from this process. `create_app` widens it."""

    operators: frozenset[str] = frozenset()
    key_holder: str = ""  # the name of the server's only key, whose holder is an operator too
    is_served: bool = False
    has_users: bool = False  # whether its server admits anyone who is not an operator

    @classmethod
    def of(cls, operators: Iterable[str] | None) -> Self:
        """Returns the audience of a system that is not served."""
        if isinstance(operators, str):
            raise ConfigError(f"operators is a list of names. Write operators=[{operators!r}].")
        return cls(frozenset(operators or ()))

    def is_user(self, identity: str | None) -> bool:
        """Returns whether an identity is a user's. No identity is the program or its operator."""
        return bool(identity) and identity not in self.operators and identity != self.key_holder


@dataclass(frozen=True, slots=True)
class Trust:
    """How far a turn is trusted. It is stored with the turn, so every worker sees the same."""

    user: str = ""  # as `request.user`
    is_user: bool = False  # False in an operator's turn, and in the program's own
    is_served: bool = False


turn_trust: ContextVar[Trust | None] = ContextVar("turn_trust", default=None)
"""Set for the task that makes a turn's first call, and so for all of the turn's code."""


def current_trust() -> Trust:
    """Returns the trust of the turn whose tool, hook or workflow is running.

    Outside any turn the caller is the program. Code that has a request reads
    `request.frame.run.trust`.
    """
    return turn_trust.get() or Trust()


def users_arguments(oxy: "Oxy", arguments: Mapping[str, object]) -> dict[str, object]:
    """Returns the arguments of a call that its turn's user may see.

    A model's are its prompt. An agent's fill its prompt, unless its schema names them.
    """
    if oxy.category == "llm":
        return {}
    names = {"query", "attachments", *oxy.input_schema.get("properties", ())}
    return {name: value for name, value in arguments.items() if name in names}
