"""A scripted model and a scripted model server, to test agents without a key or a network."""

from oxygraph.testing.llm import ScriptedLLM
from oxygraph.testing.script import Reply, tool_call
from oxygraph.testing.server import ScriptedServer

__all__ = ["Reply", "ScriptedLLM", "ScriptedServer", "tool_call"]
