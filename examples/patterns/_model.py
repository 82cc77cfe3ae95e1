"""The model of these examples."""

import os

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM


def default_llm(*replies):
    """A real model if the DEFAULT_LLM_* variables are set. Otherwise it gives `replies` in turn."""
    if "DEFAULT_LLM_BASE_URL" not in os.environ:
        return ScriptedLLM(replies=replies)
    return oxy.HttpLLM(
        name="default_llm",
        api_key=os.getenv("DEFAULT_LLM_API_KEY"),
        base_url=os.getenv("DEFAULT_LLM_BASE_URL"),
        model_name=os.getenv("DEFAULT_LLM_MODEL_NAME"),
    )
