"""The keys of a LangGraph config that no client sets."""

from collections.abc import Mapping

# LangGraph and the engine find their place by these. RemoteGraph sends its own graph's along.
_RESERVED_PREFIXES = ("__", "langgraph_", "checkpoint_")
_RESERVED = {"thread_id", "task_id", "run_id", "trace_id", "counters_since_delta_snapshot"}


def without_reserved(entries: Mapping[str, object]) -> dict[str, object]:
    """Returns the entries of `configurable` or `metadata` that reach the graph."""
    return {
        key: value
        for key, value in entries.items()
        if key not in _RESERVED and not key.startswith(_RESERVED_PREFIXES)
    }
