"""Tools that keep something which their agent's model must not lose sight of."""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import Field

from oxygraph.nodes.tools.function import FunctionTool
from oxygraph.schemas import OxyRequest

TODOS_OF = "_todos/"  # with an agent's name, the key of its to-do list in `group_data`
STATE_OF = "_state/"  # with a caller's and an agent's names, the key of a graph's kept state


def without_agents_own(group_data: dict[str, Any]) -> dict[str, Any]:
    """Returns `group_data` for another system, which has its own agents, lists and states."""
    own = (TODOS_OF, STATE_OF)
    return {key: group_data[key] for key in group_data if not str(key).startswith(own)}


class RemindingTool(FunctionTool):
    """A tool with a text that is in each prompt of an agent that may call it."""

    func_reminder: Callable[[OxyRequest], Awaitable[str]] = Field(repr=False)
    """Given the agent's request, returns the text, or "" if there is nothing to say."""
