"""Runs a model's commands and code apart from the host."""

from oxygraph.nodes.sandbox.bubblewrap import BubblewrapRunner
from oxygraph.nodes.sandbox.runner import Outcome, Runner

__all__ = ["BubblewrapRunner", "Outcome", "Runner"]
