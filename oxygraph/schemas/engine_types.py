"""The types of `request.mas` and `request.frame`, for editors and type checkers.

Both classes live in higher layers, so nothing here is imported when a program runs.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from oxygraph.mas import MAS
    from oxygraph.nodes.context import CallContext
else:
    MAS = CallContext = Any

UNSET: Any = None  # the value of such a field until the engine fills it in

__all__ = ["MAS", "UNSET", "CallContext"]
