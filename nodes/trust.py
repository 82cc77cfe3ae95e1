"""Who a system answers to, and whose turn is running."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from oxygraph.errors import ConfigError
from oxygraph.nodes.calls.branches import current_branch


@dataclass(frozen=True, slots=True)
class Audience:
    """Who can reach a system from this process. `create_app` widens it."""

    operators: frozenset[str] = frozenset()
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
        return bool(identity) and identity not in self.operators


@dataclass(frozen=True, slots=True)
class Trust:
    """How far a turn is trusted. It is stored with the turn, so every worker sees the same."""

    user: str = ""  # as `request.user`
    is_user: bool = False  # False in an operator's turn, and in the program's own
    is_served: bool = False


def current_trust() -> Trust:
    """Returns the trust of the turn whose tool, hook or workflow is running.

    Outside any turn the caller is the program. Code that has a request reads
    `request.frame.run.trust`.
    """
    branch = current_branch.get()
    return branch.block.run.trust if branch else Trust()
