"""The `deps` that a graph's caller has given, in place of the MAS's own."""

from contextvars import ContextVar

given_deps: ContextVar[object] = ContextVar("given_deps", default=None)
"""Set while a turn is submitted and while it runs, so the turns that it starts get them too."""
